import { type Arc, distance } from '../../../lib/hex/coordinates.ts';
import { clamp, sum } from '../../../lib/numbers.ts';
import { copyOf } from '../model/copies.ts';
import type { Ship, Situation } from '../model/situation.ts';
import type { TorpedoTrack } from '../model/state.ts';
import { CREW_SHIFT, chanceToHit, shiftAt } from '../rules/combat/chart.ts';
import { TORPEDO_SHIFTS, TORPEDO_TARGET_SPEED, TORPEDOES } from '../rules/combat/torpedoes.ts';
import { cannotSteer } from '../rules/condition.ts';
import { crosses, launchOf } from '../rules/helm/launches.ts';
import { hexesLeft, straight, trace } from '../rules/movement.ts';
import type { Candidate } from './candidates.ts';
import type { Evaluation } from './evaluation.ts';
import { TORPEDO } from './judgement.ts';

const LONGEST_RUN = Math.max(...Object.values(TORPEDOES).map(({ range }) => range));

interface Run {
  firer: Ship;
  track: TorpedoTrack;
}

/** The boxes that the torpedoes in one arc of a ship should take from a target at a speed, if they cross her track. */
export function torpedoBoxes({ tubes, vessels, spec }: Ship, arc: Arc, speed: number): number {
  const column = TORPEDO_SHIFTS.column + CREW_SHIFT[spec.crew] + shiftAt(TORPEDO_TARGET_SPEED, speed);
  return tubes[arc] * vessels * chanceToHit(clamp(column, -3, 3)) * TORPEDOES[spec.log.torpedo].points;
}

/** Whether the enemy has made his move, so that every torpedo of this turn can be worked out. */
export function knowsTheRuns({ context: { view }, enemies, effort }: Evaluation): boolean {
  return effort.torpedoes && view.phase === 'second-move' && enemies.every((ship) => hexesLeft(ship) === 0);
}

function afterMove(ship: Ship, { script, together }: Candidate): Ship {
  const turns = together === 0 ? ship.astern.concat(script).slice(0, script.length) : script;
  const track = trace(ship, cannotSteer(ship) ? straight(script.length) : turns);
  return copyOf(ship, { ...track.at(-1), wake: [...ship.wake, ...track], run: ship.run + track.length });
}

function runsOf(now: Situation, firers: readonly Ship[]): Run[] {
  return firers.flatMap((firer) => {
    const track = launchOf(now, firer, { kind: 'at-will' });
    return track ? [{ firer, track }] : [];
  });
}

/**
 * The points that torpedoes should win for a move, less those that they should lose. His are unseen, but a captain
 * launches as if his target would stand on, so their tracks can be guessed and avoided.
 */
export function torpedoWatch(seen: Evaluation, ships: readonly Ship[]): (candidate: Candidate) => number {
  const { context, enemies, stake, caution } = seen;
  const { view } = context;
  const near = (ship: Ship, others: readonly Ship[]): boolean =>
    others.some((other) => distance(ship.hex, other.hex) <= LONGEST_RUN + ship.speed + other.speed);
  const within = enemies.filter((enemy) => near(enemy, ships));
  if (within.length === 0) return () => 0;
  const his = runsOf(view, within);
  const points = (runs: readonly Run[], targets: readonly Ship[]): number =>
    sum(
      runs.map(({ firer, track }) => {
        const target = targets.find((each) => crosses(track, each));
        return target ? stake(target) * torpedoBoxes(firer, track.arc, target.speed) : 0;
      }),
    );
  return (candidate) => {
    const moved = ships.map((ship) => afterMove(ship, candidate));
    const then = { ...view, ships: view.ships.map((ship) => moved.find(({ id }) => id === ship.id) ?? ship) };
    return points(runsOf(then, moved), within) - TORPEDO.tracked * caution * points(his, moved);
  };
}
