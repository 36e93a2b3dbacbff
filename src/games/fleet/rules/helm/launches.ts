import { arcOf, distance, type Hex, type Pose, sameHex } from '../../../../lib/hex/coordinates.ts';
import { ray } from '../../../../lib/hex/lines.ts';
import { minBy } from '../../../../lib/numbers.ts';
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
  track: TorpedoTrack;
}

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

/** Launches that would cross a target, should she hold her course, and no friend. */
export function aimPoints(now: Situation, ship: Ship, targets: readonly Ship[]): AimPoint[] {
  if (tubeCount(ship.tubes) === 0) return [];
  const { range } = TORPEDOES[ship.spec.log.torpedo];
  const near = (other: Ship): boolean =>
    distance(ship.hex, other.hex) <= range + ship.speed + other.speed && !isFort(other);
  const inReach = targets.filter(near);
  if (inReach.length === 0) return [];
  const friends = shipsOf(now, ship.spec.side)
    .filter((other) => other !== ship && near(other))
    .map(expectedTrack);
  const move = expectedTrack(ship);
  return inReach.flatMap((target) => {
    const theirs = expectedTrack(target);
    const points: AimPoint[] = [];
    for (const [step, pose] of move.entries()) {
      for (const hex of hexesFrom(theirs, step === 0 ? 0 : step / (move.length - 1))) {
        const track = distance(pose.hex, hex) <= range ? trackOf(now, ship, step, hex, move) : undefined;
        if (track && meets(track, theirs) && !friends.some((friend) => meets(track, friend)))
          points.push({ step, hex, target, track });
      }
    }
    return points;
  });
}

/** Lower is better: the best column, then the point that the target has least time to avoid, then the shortest run. */
export function aimCost(ship: Ship, { hex, target, track }: AimPoint): number {
  return -10 * columnOf(torpedoModifiers(ship, target)) + distance(target.hex, hex) + distance(track.from, hex) / 10;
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
  const targets = enemiesOf(now, ship.spec.side).filter((enemy) =>
    order.kind === 'ship' ? enemy.id === order.target : isSingleShip(enemy),
  );
  return minBy(aimPoints(now, ship, targets), (point) => aimCost(ship, point))?.track;
}
