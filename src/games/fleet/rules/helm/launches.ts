import { arcOf, distance, type Hex, type Pose, sameHex } from '../../../../lib/hex/coordinates.ts';
import { ray } from '../../../../lib/hex/lines.ts';
import type { LaunchBar } from '../../model/events.ts';
import type { Launch } from '../../model/plan.ts';
import { enemiesOf, type Ship, type Situation, shipsOf } from '../../model/situation.ts';
import type { TorpedoTrack } from '../../model/state.ts';
import { columnOf } from '../combat/chart.ts';
import { hexesFrom, TORPEDOES, torpedoModifiers } from '../combat/torpedoes.ts';
import { tubeCount } from '../condition.ts';
import { waterAt } from '../land.ts';
import { hooksAt } from '../options/in-force.ts';
import { isFort, isSingleShip } from '../ship-types.ts';
import { expectedTrack } from './stations.ts';

export interface AimPoint {
  step: number;
  hex: Hex;
  target: Ship;
  /** Lower is better: the best column, then the point that the target has least time to avoid, then the shortest run. */
  cost: number;
  track: TorpedoTrack;
}

type UncheckedAim = Omit<AimPoint, 'track'> & { course: Pose[] };

/** The track of a launch at one step of a ship's move, if she has a tube that bears. */
function trackOf(
  now: Situation,
  ship: Ship,
  step: number,
  hex: Hex,
  move = expectedTrack(ship),
): TorpedoTrack | undefined {
  const pose = move[step];
  if (!pose || sameHex(pose.hex, hex)) return undefined;
  const arc = arcOf(pose, hex);
  if (ship.tubes[arc] === 0) return undefined;
  const run = ray(pose.hex, hex, TORPEDOES[ship.spec.log.torpedo].range);
  const ashore = run.findIndex((each) => waterAt(now.setting, each) === 'land');
  const path = ashore < 0 ? run : run.slice(0, ashore);
  const share = step === 0 ? 0 : step / (move.length - 1);
  return { ship: ship.id, side: ship.spec.side, arc, from: pose.hex, path, share, result: 'running', seen: false };
}

function meets({ path, share }: TorpedoTrack, move: Pose[]): boolean {
  return hexesFrom(move, share).some((hex) => path.some((each) => sameHex(each, hex)));
}

export function crosses(track: TorpedoTrack, ship: Ship): boolean {
  return meets(track, expectedTrack(ship));
}

/** Whether another ship may come within her torpedoes' run this turn. */
function withinRunOf({ hex, speed, spec }: Ship): (other: Ship) => boolean {
  const reach = TORPEDOES[spec.log.torpedo].range + speed;
  return (other) => distance(hex, other.hex) <= reach + other.speed && !isFort(other);
}

/** The hexes of the targets' tracks that are within a run, at each step of her move, with what each costs. */
function aimsWithinRun(ship: Ship, move: readonly Pose[], targets: readonly Ship[]): UncheckedAim[] {
  const { range } = TORPEDOES[ship.spec.log.torpedo];
  const aims: UncheckedAim[] = [];
  for (const target of targets.filter(withinRunOf(ship))) {
    const course = expectedTrack(target);
    const column = columnOf(torpedoModifiers(ship, target));
    for (const [step, pose] of move.entries()) {
      for (const hex of hexesFrom(course, step === 0 ? 0 : step / (move.length - 1))) {
        const run = distance(pose.hex, hex);
        if (run <= range)
          aims.push({ step, hex, target, course, cost: -10 * column + distance(target.hex, hex) + run / 10 });
      }
    }
  }
  return aims;
}

/** The launches at some aims that would cross the target, should she hold her course, and no friend. */
function* checkedAims(now: Situation, ship: Ship, move: Pose[], aims: readonly UncheckedAim[]): Generator<AimPoint> {
  const near = withinRunOf(ship);
  let friends: Pose[][] | undefined;
  for (const { step, hex, target, course, cost } of aims) {
    const track = trackOf(now, ship, step, hex, move);
    if (!track || !meets(track, course)) continue;
    friends ??= shipsOf(now, ship.spec.side)
      .filter((other) => other !== ship && near(other))
      .map(expectedTrack);
    if (!friends.some((friend) => meets(track, friend))) yield { step, hex, target, cost, track };
  }
}

export function aimPoints(now: Situation, ship: Ship, targets: readonly Ship[]): AimPoint[] {
  if (tubeCount(ship.tubes) === 0) return [];
  const move = expectedTrack(ship);
  return [...checkedAims(now, ship, move, aimsWithinRun(ship, move, targets))];
}

/** What keeps a ship from launching at all. */
export function launchBar(now: Situation, ship: Ship): LaunchBar | undefined {
  if (tubeCount(ship.tubes) === 0) return 'no-torpedo';
  if (now.holdingFire.includes(ship.spec.side)) return 'forbidden';
  return hooksAt(now.setting, 'holdsTorpedoes').some((holds) => holds(ship)) ? 'heavy-sea' : undefined;
}

/** Why a launch aimed at one step of her move gave no track. */
export function whyNoLaunch(now: Situation, ship: Ship, step: number): LaunchBar {
  return launchBar(now, ship) ?? (step < expectedTrack(ship).length ? 'no-tube' : 'short-move');
}

/** What a ship launches under an order, once her move is made. At will, she spares her torpedoes for proper ships. */
export function launchOf(now: Situation, ship: Ship, order: Launch): TorpedoTrack | undefined {
  if (launchBar(now, ship)) return undefined;
  if (order.kind === 'aimed') return trackOf(now, ship, order.step, order.hex);
  const near = withinRunOf(ship);
  const targets = enemiesOf(now, ship.spec.side).filter((enemy) =>
    order.kind === 'ship' ? enemy.id === order.target : near(enemy) && isSingleShip(enemy),
  );
  if (targets.length === 0) return undefined;
  const move = expectedTrack(ship);
  const aims = aimsWithinRun(ship, move, targets).sort((a, b) => a.cost - b.cost);
  const [best] = checkedAims(now, ship, move, aims);
  return best?.track;
}
