import type { Gesture, Ghost } from '../../../engine/contract/gestures.ts';
import { gesturer, type Look } from '../../../engine/desk/gesturer.ts';
import { COMPASS, type Pose, printHex, sameHex } from '../../../lib/hex/coordinates.ts';
import { capitalised, percent, sum } from '../../../lib/numbers.ts';
import { shapeOf } from '../draw/map-scene.ts';
import { findShip, hasPassed, type Ship } from '../model/situation.ts';
import { type Clause, type FleetOrderContext, helmClause } from '../orders/clauses.ts';
import { hazardsIn, pilotageHazards } from '../orders/hazards.ts';
import { bestSpeed, comingHandling } from '../orders/helm-orders.ts';
import { forecastFor } from '../orders/shared-forecast.ts';
import type { Steered } from '../orders/subjects.ts';
import { ORDER_BOOK } from '../orders/submit.ts';
import { deployed, forecastMoves } from '../rules/helm/forecast.ts';
import { scriptsFor } from '../rules/helm/steering.ts';
import { manoeuvreOdds, turnAt } from '../rules/manoeuvres.ts';
import { helmOfLegs, legsOf, type Script, standOffRange, trace } from '../rules/movement.ts';
import { mayStillSteer } from '../rules/options/general.ts';
import { isMultiShip } from '../rules/ship-types.ts';

export const gesture = gesturer(ORDER_BOOK);

interface Move {
  /** The speed to order, unless it is too late for that. */
  speed: Clause[];
  script: Script;
  end: Pose;
}

/** Fewer turns first. A division rolls for each, and best of all for single hexsides that lie far apart. */
function awkwardness(script: Script, { ships }: Steered): number {
  const turns = script.flatMap((by, index) => (by === 0 ? [] : index));
  const hexsides = sum(script.map(Math.abs));
  if (ships.length === 1) return hexsides;
  const sharp = turns.filter((index) => Math.abs(turnAt(script, index).by) > 1).length;
  return hexsides + sharp / 10 - ((turns.at(-1) ?? 0) - (turns[0] ?? 0)) / 1000;
}

/** The easiest move to each place and heading, the easiest of all first. */
function movesOf(context: FleetOrderContext, unit: Steered): Move[] {
  const { view, plan } = context;
  const from = findShip(deployed(view, plan), unit.leader.id) ?? unit.leader;
  const speeds: Clause[][] = hasPassed(view, 'speed')
    ? [[]]
    : Array.from({ length: bestSpeed(context, unit) + 1 }, (_, speed) => [{ kind: 'speed', speed }]);
  const moves = speeds.flatMap((speed, hexes) => {
    const paced = ORDER_BOOK.amend(context, [{ subject: unit.id, clauses: speed }]);
    if (!paced.ok) return [];
    const handling = comingHandling({ ...context, plan: paced.value }, unit);
    if (speed.length > 0 && handling.hexes !== hexes) return [];
    return scriptsFor(handling).map((script) => ({ speed, script, cost: awkwardness(script, unit) }));
  });
  const easiest = new Map<string, Move>();
  for (const { speed, script } of moves.sort((a, b) => a.cost - b.cost)) {
    const end = trace(from, script).at(-1);
    const key = end && `${printHex(end.hex)} ${end.facing}`;
    if (end && key && !easiest.has(key)) easiest.set(key, { speed, script, end });
  }
  return [...easiest.values()];
}

/** The battle less the ships that cannot affect a move written out, as a hundred forecasts of a whole fleet are slow. */
function narrowed({ view, side }: FleetOrderContext, { leader }: Steered): FleetOrderContext['view'] {
  const matters = (ship: Ship): boolean =>
    ship.spec.side === side
      ? ship.id === leader.id || (leader.inFormation && ship.division === leader.division)
      : standOffRange(view, side) !== undefined;
  const divisions = view.divisions.filter((each) => each.side !== side || each.id === leader.division);
  return { ...view, ships: view.ships.filter(matters), divisions };
}

function lookOf(context: FleetOrderContext, unit: Steered, { end, script }: Move): Look | undefined {
  const ahead = forecastMoves(context.view, context.plan, context.side);
  const ships = unit.ships.flatMap(({ id }) => findShip(ahead.after, id) ?? []);
  const [leader] = ships;
  if (!leader || !sameHex(leader.hex, end.hex) || leader.facing !== end.facing) return undefined;
  if (ahead.manoeuvres.some(({ barred }) => barred)) return undefined;
  const odds = ahead.manoeuvres.map(({ modifiers }) => manoeuvreOdds(modifiers));
  const made = odds.reduce((chance, each) => chance * each.made, 1);
  const perilous =
    odds.some(({ disorganised }) => disorganised > 0) || pilotageHazards(context, ahead, ships).length > 0;
  const detail = hazardsIn(context, ahead, (ship) => ships.includes(ship)).join(' ');
  const ghosts = ships.map((ship): Ghost => {
    const path = ship.wake.slice(ship === leader ? -script.length - 1 : -1).map(({ hex }) => hex);
    return { unit: ship.id, path, facing: ship.facing, hull: shapeOf(ship) };
  });
  return {
    on: end.hex,
    label: `${capitalised(COMPASS[end.facing])}, speed ${leader.speed}`,
    ...(detail && { detail, risk: perilous ? 'danger' : 'doubt' }),
    ...(made < 1 && { badge: percent(made) }),
    ghosts,
  };
}

const RISKS = [undefined, 'doubt', 'danger'];

/** Every place and heading in which a division or a ship can end this turn's move. At each place, the safest is first. */
export function moveGestures(context: FleetOrderContext, unit: Steered): Gesture[] {
  if (!mayStillSteer(context.view, context.side) || unit.leader.fate === 'coming') return [];
  const view = narrowed(context, unit);
  // A5.0: two counters of several boats cannot share a hex.
  const taken = isMultiShip(unit.leader)
    ? forecastFor(context).after.ships.filter(
        (ship) => ship.spec.side === context.side && ship.id !== unit.id && isMultiShip(ship),
      )
    : [];
  return movesOf(context, unit)
    .filter(({ end }) => !taken.some(({ hex }) => sameHex(hex, end.hex)))
    .flatMap((move) => {
      const clauses = [...move.speed, helmClause(helmOfLegs(legsOf(move.script)))];
      return gesture(context, { subject: unit.id, clauses }, (after) => lookOf({ ...after, view }, unit, move));
    })
    .sort((a, b) => RISKS.indexOf(a.risk) - RISKS.indexOf(b.risk));
}
