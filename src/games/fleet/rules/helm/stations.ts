import type { SideId } from '../../../../engine/contract/game.ts';
import { distance, type Pose, sameHex, step } from '../../../../lib/hex/coordinates.ts';
import { memoize } from '../../../../lib/memoize.ts';
import { minBy } from '../../../../lib/numbers.ts';
import { type Helm, ordersOf, type Plan } from '../../model/plan.ts';
import { divisionOf, findAfloat, membersOf, type Ship, type Situation, shipsOf } from '../../model/situation.ts';
import type { Division } from '../../model/state.ts';
import { topSpeed } from '../condition.ts';
import { formingOrder, INTERVAL } from '../formation.ts';
import { shipsIn, wantsToJoin } from '../joining.ts';
import { hexesLeft, straight, trace } from '../movement.ts';

function guideIn(helm: Helm | undefined): string | undefined {
  return helm?.kind === 'follow' ? helm.ship : undefined;
}

/** The ship or division that a unit is ordered to follow. */
export function followedBy(plan: Plan, unit: string): string | undefined {
  return guideIn(ordersOf(plan, unit).helm);
}

const GUIDES = new WeakMap<Plan['units'], Set<string | undefined>>();

/** So that finding a line costs no more in a large battle. */
function isFollowed(plan: Plan, unit: string): boolean {
  return memoize(GUIDES, plan.units, () => new Set(Object.values(plan.units).map(({ helm }) => guideIn(helm)))).has(
    unit,
  );
}

/** A division, then those that follow it, each with its own followers astern of it. Seniors take station first. */
export function lineFrom(now: Situation, plan: Plan, van: Division): Division[] {
  const line: Division[] = [];
  const take = (division: Division): void => {
    line.push(division);
    if (now.retreating.includes(van.side) || !isFollowed(plan, division.id)) return;
    for (const other of now.divisions) {
      if (followedBy(plan, other.id) === division.id && !line.includes(other) && membersOf(now, other).length > 0)
        take(other);
    }
  };
  take(van);
  return line;
}

/** A side's divisions as lines of battle, each from van to rear. One that follows nobody, and leads nobody, is a line. */
export function linesOf(now: Situation, plan: Plan, side: SideId): Division[][] {
  const divisions = now.divisions.filter((division) => division.side === side);
  const follows = (division: Division): boolean => {
    const guide = followedBy(plan, division.id);
    return guide !== undefined && divisions.some(({ id }) => id === guide);
  };
  const lines: Division[][] = [];
  const placed = new Set<Division>();
  for (const van of [...divisions.filter((each) => !follows(each)), ...divisions.filter(follows)]) {
    if (placed.has(van)) continue;
    const line = membersOf(now, van).length > 0 ? lineFrom(now, plan, van).filter((each) => !placed.has(each)) : [van];
    for (const division of line) placed.add(division);
    lines.push(line);
  }
  return lines;
}

/** The ship on whose track a follower keeps station. */
export function rearOf(now: Situation, division: Division): Ship | undefined {
  const ships = membersOf(now, division);
  const [first] = ships;
  if (!first || division.formation === 'line') return ships.at(-1);
  const farAstern = step(first.hex, first.facing, -100);
  return minBy(ships, ({ hex }) => distance(hex, farAstern));
}

/** The best speed that the divisions astern of one can keep. It waits for them, unless told to leave stragglers. */
export function lineSpeed(now: Situation, plan: Plan, van: Division): number {
  const astern = ordersOf(plan, van.id).leaveStragglers ? [] : lineFrom(now, plan, van).slice(1);
  const speeds = astern.map((division) => {
    const tops = membersOf(now, division).map((ship) => topSpeed(now.setting, ship));
    return ordersOf(plan, division.id).leaveStragglers ? Math.max(...tops) : Math.min(...tops.filter(Boolean));
  });
  return Math.min(...speeds.filter(Boolean));
}

/** A place so many hexes astern of a guide, on her track. */
export interface Berth {
  guide: Ship;
  astern: number;
}

/** A division's berth in a line of battle. */
export interface LineBerth extends Berth {
  /** The ships ahead of it in the line, of which it must keep clear. */
  ahead: Ship[];
  /** The track on which it turns by the signal of the division ahead, with no roll of its own. */
  signalled: Pose[];
}

/** How far astern of a ship her track is taken to run straight, before this turn's move. */
const WAKE = 12;

/** A straight track of so many hexes, which ends just astern of a place. */
function runUpTo({ hex, facing }: Pose, hexes: number): Pose[] {
  return trace({ hex: step(hex, facing, -hexes - 1), facing }, straight(Math.max(0, hexes)));
}

/** A ship's whole move this turn as far as it can be told: what she has made of it, and then straight on. */
export function expectedTrack(ship: Ship): Pose[] {
  const made = ship.run > 0 ? ship.wake.slice(-ship.run - 1) : [{ hex: ship.hex, facing: ship.facing }];
  const [first = ship] = made;
  const unseen = ship.run + 1 - made.length;
  return runUpTo(first, unseen).concat(made, trace(ship, straight(hexesLeft(ship))));
}

export function berthPose({ guide, astern }: Berth): Pose {
  const track = expectedTrack(guide);
  const [first = guide] = track;
  const index = track.length - 1 - astern;
  return track[index] ?? { hex: step(first.hex, first.facing, index), facing: first.facing };
}

/** The track that a guide leaves for her follower, as far as the berth. */
export function wakeTo(berth: Berth): Pose[] {
  const length = WAKE + berth.guide.speed;
  const track = expectedTrack(berth.guide);
  return [...runUpTo(track[0] ?? berth.guide, WAKE), ...track].slice(0, length + 1 - berth.astern);
}

export function isOn(track: readonly Pose[], pose: Pose | undefined): boolean {
  return pose !== undefined && track.some(({ hex, facing }) => facing === pose.facing && sameHex(hex, pose.hex));
}

/** The berth of a division astern of some others. It leaves room for strays that are about to rejoin them. */
export function berthAstern(now: Situation, plan: Plan, ahead: readonly Division[]): LineBerth | undefined {
  const next = ahead.findLast((division) => membersOf(now, division).length > 0);
  const guide = next && rearOf(now, next);
  if (!guide) return undefined;
  const joining = shipsOf(now, next.side).filter(
    (ship) => wantsToJoin(now, plan, ship) === next && distance(ship.hex, guide.hex) <= guide.run + 2 * INTERVAL,
  );
  const berth = { guide, astern: 1 + joining.length };
  return {
    ...berth,
    ahead: ahead.flatMap((division) => membersOf(now, division)),
    // A lone ship makes no signals.
    signalled: membersOf(now, next).length > 1 ? wakeTo({ guide, astern: 0 }) : [],
  };
}

/** The ship that is meant by an order to follow a ship, or a division: the last of its whole line. */
function guideNamed(now: Situation, plan: Plan, ship: Ship, named: string): Ship | undefined {
  const found = findAfloat(now, named);
  if (found) return found;
  const rear = linesOf(now, plan, ship.spec.side)
    .find((line) => line.some(({ id }) => id === named))
    ?.at(-1);
  return rear && rearOf(now, rear);
}

/** Where a ship is trying to be, if she is following another, joining a division or forming line. */
export function berthOf(now: Situation, plan: Plan, ship: Ship): Berth | undefined {
  const division = divisionOf(now, ship);
  if (division) {
    const order = division.formation === 'forming' ? formingOrder(now, division) : [];
    const [guide] = order;
    return guide && guide !== ship ? { guide, astern: order.indexOf(ship) } : undefined;
  }
  const friends = (): Ship[] => shipsOf(now, ship.spec.side);
  const { helm } = ordersOf(plan, ship.id);
  if (helm?.kind === 'follow') {
    const guide = guideNamed(now, plan, ship, helm.ship);
    const queue = friends().filter((other) => followedBy(plan, other.id) === helm.ship);
    return guide && { guide, astern: queue.indexOf(ship) + 1 };
  }
  const host = wantsToJoin(now, plan, ship);
  const guide = host && shipsIn(now, host).at(-1);
  if (!guide) return undefined;
  return {
    guide,
    astern:
      friends()
        .filter((other) => wantsToJoin(now, plan, other) === host)
        .indexOf(ship) + 1,
  };
}

/** Visits each ship after the one that she follows. Ships that follow in a ring are taken as they come. */
export function guidesFirst(
  ships: readonly Ship[],
  berth: (ship: Ship) => Berth | undefined,
  visit: (ship: Ship, berth: Berth | undefined) => void,
): void {
  const waiting = new Set(ships);
  const take = (ship: Ship): void => {
    if (!waiting.delete(ship)) return;
    const place = berth(ship);
    if (place) take(place.guide);
    visit(ship, place);
  };
  ships.forEach(take);
}
