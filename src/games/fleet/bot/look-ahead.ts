import { minBy, sum } from '../../../lib/numbers.ts';
import { copyOf } from '../model/copies.ts';
import { bestSpeed } from '../orders/helm-orders.ts';
import type { Steered } from '../orders/subjects.ts';
import { rangesIn } from '../rules/combat/batteries.ts';
import { handlingOf } from '../rules/movement.ts';
import { type Candidate, candidatesFor } from './candidates.ts';
import { coursesFor, gapTo, type Place, placeOf, sailed } from './courses.ts';
import type { EnemyUnit } from './enemy.ts';
import { byRange, type Evaluation, scoring, WATCHED } from './evaluation.ts';
import { Exchange, type Others } from './exchange.ts';
import { COST, ENEMY, FORESIGHT } from './judgement.ts';
import type { Goal } from './tasks.ts';
import { knowsTheRuns, torpedoWatch } from './torpedo-watch.ts';

/** The move chosen, and where it should lead next turn. */
export interface Choice {
  candidate: Candidate;
  next: Place[];
  points: number;
}

/** The hexes within which one division supports another. */
const SUPPORT = 4;

/** Whole units, nearest first. */
function watchedBy({ leader }: Steered, enemy: readonly EnemyUnit[]): EnemyUnit[] {
  let ships = 0;
  return enemy
    .toSorted((a, b) => gapTo(leader.hex, a.places) - gapTo(leader.hex, b.places))
    .filter(({ places }) => {
      ships += places.length;
      return ships - places.length < WATCHED;
    });
}

/** The points that usually change hands in a turn between a unit and its like number: the scale of its other costs. */
function turnsFire(seen: Evaluation, { leader, ships }: Steered): number {
  const [, medium] = rangesIn(seen.context.view.setting.year);
  const foes = byRange(leader, seen.enemies).slice(0, ships.length);
  return Math.max(0.02, (scoring(seen, ships, foes)(medium) + scoring(seen, foes, ships)(medium)) / 2);
}

/**
 * The best move for a unit, two turns deep. Every candidate is tried with the next move straight on, and the best few
 * again with each turn that might follow. `supports` are the ships that it should keep near.
 */
export function bestMove(
  seen: Evaluation,
  unit: Steered,
  goal: Goal,
  field: { enemy: readonly EnemyUnit[]; others: Others; supports: readonly Place[] },
): Choice | undefined {
  const { context, effort } = seen;
  const { leader, ships } = unit;
  const { others, supports } = field;
  const watched = watchedBy(unit, field.enemy);
  const fire = turnsFire(seen, unit);
  const exchange = new Exchange(seen, ships, others);
  const torpedoes = knowsTheRuns(seen) ? torpedoWatch(seen, ships) : undefined;
  const foresight = effort.depth > 1 && context.view.turn < context.view.setting.turns ? 1 : 0;
  const handling = handlingOf(copyOf(leader, { run: 0, swung: 0 }), ships);
  const fastest = bestSpeed(context, unit);
  const doubtful = effort.doubts && watched.some(({ conduct }) => conduct.presses);
  const guesses = doubtful
    ? [
        { closes: false, weight: 1 - ENEMY.closes },
        { closes: true, weight: ENEMY.closes },
      ]
    : [{ closes: true, weight: 1 }];

  const tried = (candidate: Candidate, turning: boolean): Choice => {
    const { places, speed, slower, together, hazard } = candidate;
    const onward = Math.min(fastest, speed + 1);
    const courses = coursesFor({ ...handling, hexes: onward }, 2);
    const sequels = (turning ? courses : courses.slice(0, 1)).map((script) => {
      // A turn right about has a hexside still to go.
      const ends = sailed(places, Math.abs(together) === 3 ? script.with(0, Math.sign(together)) : script);
      const van = ends[0] ?? placeOf(leader);
      const apart = goal.hurries || supports.length === 0 ? 0 : Math.max(0, gapTo(van.hex, supports) - SUPPORT);
      const risk = ships.length > 1 ? seen.temper.manoeuvre * sum(script) ** 2 : 0;
      return { ends, van, cost: foresight * risk + COST.unsupported * apart };
    });
    let points = -hazard - fire * (COST.slowing * slower + (together === 0 ? 0 : seen.temper.echelon));
    points += torpedoes?.(candidate) ?? 0;
    let next = places;
    for (const { closes, weight } of guesses) {
      const first = watched.map((each) => (closes ? each.closing(places, others.now) : each.standingOn()));
      let later = Number.NEGATIVE_INFINITY;
      let steady: number | undefined;
      for (const { ends, van, cost } of sequels) {
        const second = first.map((each) => (closes ? each.closing(ends, others.next) : each.standingOn()));
        const value =
          (foresight && exchange.points(ends, second, 'next', onward)) - fire * (cost + goal.shortfall(van, second));
        steady ??= value;
        if (value > later) next = ends;
        later = Math.max(later, value);
      }
      points +=
        weight *
        (exchange.points(places, first, 'now', speed) +
          FORESIGHT.best * later +
          (1 - FORESIGHT.best) * (steady ?? later));
    }
    return { candidate, next, points };
  };

  const weighed = (candidates: readonly Candidate[], turning: boolean): Choice[] => {
    const choices = candidates.map((candidate) => tried(candidate, turning));
    return choices.map(({ candidate, next, points }) => {
      const { made, disorganised } = candidate.odds;
      const failed = choices.find((other) => other.candidate === candidate.failing)?.points ?? points;
      return {
        candidate,
        next,
        points: made * points + (1 - made) * failed - disorganised * seen.temper.disorder * fire,
      };
    });
  };

  const candidates = candidatesFor(seen, unit, others.now, goal.hurries ? { ...effort, slowings: 0 } : effort);
  const ranked = weighed(candidates, false).sort((a, b) => b.points - a.points);
  if (effort.shortlist === 0) return ranked[0];
  const shortlist = ranked
    .slice(0, effort.shortlist)
    .flatMap(({ candidate }) => [candidate.failing ?? candidate, candidate]);
  return minBy(weighed([...new Set(shortlist)], true), ({ points }) => -points);
}
