import { sameHex } from '../../../lib/hex/coordinates.ts';
import { clamp } from '../../../lib/numbers.ts';
import { copyOf } from '../model/copies.ts';
import { type Helm, withOrders } from '../model/plan.ts';
import { hasPassed } from '../model/situation.ts';
import type { FleetOrderContext } from '../orders/clauses.ts';
import { comingSpeed } from '../orders/helm-orders.ts';
import type { Steered } from '../orders/subjects.ts';
import { dangerOf } from '../rules/helm/steering.ts';
import { barred, manoeuvreFor, manoeuvreModifiers, manoeuvreOdds, turnAt } from '../rules/manoeuvres.ts';
import { type Handling, handlingOf, legsOf, type Script, trace, trespassOf } from '../rules/movement.ts';
import { hooksAt } from '../rules/options/in-force.ts';
import { coursesFor, type Place, placeOf, sailed, turnIn } from './courses.ts';
import type { Evaluation } from './evaluation.ts';
import { perilOfWaters } from './waters.ts';

/** A move that a unit might be ordered to make. */
export interface Candidate {
  speed: number;
  /** How many steps below its best speed that is. */
  slower: number;
  script: Script;
  /** The hexsides that all its ships turn at once, if they do. */
  together: number;
  places: Place[];
  odds: { made: number; disorganised: number };
  /** The points that it should cost through shoals, mines and collisions. */
  hazard: number;
  /** Straight on at the same speed, which is what a failed roll gives. */
  failing: Candidate | undefined;
}

/** In points: a hex of the helmsman's dread of shoals and mines, two friends that may collide, and a broken rule. */
const HAZARDS = { dread: 0.25, collision: 1, trespass: 100 } as const;

const CERTAIN = { made: 1, disorganised: 0 } as const;

/** Under this speed a ship is an easier target. */
const STEERAGE = 3;

export function helmFor({ script, together }: Candidate): Helm {
  if (Math.abs(together) === 3) return { kind: 'turn-away', way: together > 0 ? 1 : -1 };
  if (together !== 0) return { kind: 'together', by: together };
  const legs = legsOf(script);
  return { kind: 'legs', legs: legs.length > 0 ? legs : [{ kind: 'ahead', hexes: script.length }] };
}

/** Its best speed, and so many steps below it. */
function speedsFor(context: FleetOrderContext, unit: Steered, steps: number): number[] {
  if (hasPassed(context.view, 'speed')) return [unit.leader.speed];
  const at = (speed: number | 'full'): number =>
    comingSpeed({ ...context, plan: withOrders(context.plan, unit.id, { speed }) }, unit);
  const full = at('full');
  const slower = Array.from({ length: clamp(full - STEERAGE, 0, steps) }, (_, index) => at(full - index - 1));
  return [...new Set([full, ...slower])];
}

function oddsOf(
  { view }: FleetOrderContext,
  { division, ships }: Steered,
  script: Script,
  together: number,
): Candidate['odds'] | undefined {
  const start = script.findIndex((by) => by !== 0);
  if (start < 0 || !division || ships.length === 1) return CERTAIN;
  const manoeuvre = manoeuvreFor(division, together || turnAt(script, start).by, together !== 0);
  if (barred(view, division, manoeuvre, start + 1)) return undefined;
  return manoeuvreOdds(manoeuvreModifiers(view, division, manoeuvre, start + 1));
}

/** A straight line may also turn all at once, or right about. */
function turnsTogether(
  { division, ships, leader }: Steered,
  handling: Handling,
): Pick<Candidate, 'script' | 'together'>[] {
  if (division?.formation !== 'line' || ships.length < 2 || ships.some(({ facing }) => facing !== leader.facing))
    return [];
  return [2, -2, 3, -3].flatMap((together) => {
    const script = turnIn(handling, 0, clamp(together, -2, 2));
    return script ? [{ script, together }] : [];
  });
}

/** The moves worth trying, with one manoeuvre at most. `friends` are where our other ships will be. */
export function candidatesFor(
  seen: Evaluation,
  unit: Steered,
  friends: readonly Place[],
  breadth: { slowings: number; turningPoints: number },
): Candidate[] {
  const { context } = seen;
  const { view } = context;
  const { leader, ships } = unit;
  const start = ships.map(placeOf);
  const trespass = trespassOf(view, leader);
  const inTheWay = hooksAt(view.setting, 'afterMoves').length > 0 ? friends : [];
  const open =
    view.mines.length === 0 && view.setting.land.length === 0 && view.setting.sides.every(({ mines }) => !mines);
  const peril = perilOfWaters(seen, ships);
  const candidates: Candidate[] = [];
  for (const [slower, speed] of speedsFor(context, unit, breadth.slowings).entries()) {
    const handling = handlingOf(copyOf(leader, { speed }), ships);
    const inSuccession = coursesFor(handling, breadth.turningPoints).map((script) => ({ script, together: 0 }));
    const first = candidates.length;
    for (const { script, together } of [...inSuccession, ...(slower > 0 ? [] : turnsTogether(unit, handling))]) {
      const odds = oddsOf(context, unit, script, together);
      if (!odds) continue;
      const places = sailed(start, script, together !== 0);
      const end = places[0] ?? leader;
      const path = open ? [] : trace(leader, script);
      const hazard =
        peril(path) +
        HAZARDS.dread * (open ? 0 : dangerOf(view, unit, end, path)) +
        HAZARDS.collision * inTheWay.filter((other) => places.some(({ hex }) => sameHex(other.hex, hex))).length +
        HAZARDS.trespass * trespass(end);
      candidates.push({ speed, slower, script, together, places, odds, hazard, failing: candidates[first] });
    }
  }
  return candidates;
}
