import { count, sum } from '../../../lib/numbers.ts';
import { ok, type Result, refuse } from '../../../lib/result.ts';
import { copyOf } from '../model/copies.ts';
import {
  type Helm,
  type Leg,
  lastsOneMove,
  ordersOf,
  type Plan,
  withOrders,
  without,
  withSequel,
} from '../model/plan.ts';
import { hasPassed } from '../model/situation.ts';
import { cannotSteer, topSpeed } from '../rules/condition.ts';
import { lineSpeed } from '../rules/helm/stations.ts';
import { WEST } from '../rules/helm/steering.ts';
import { barred, MANOEUVRES, type Manoeuvre, manoeuvreFor } from '../rules/manoeuvres.ts';
import {
  atAnchor,
  fitLegs,
  type Handling,
  handlingOf,
  helmOfLegs,
  layOut,
  speedRange,
  standOffRange,
} from '../rules/movement.ts';
import { mayStillSteer } from '../rules/options/general.ts';
import { atBattleSpeed, pacesOf } from '../rules/options/in-force.ts';
import { isFort, isMultiShip, isSingleShip } from '../rules/ship-types.ts';
import type { ClauseOf, FleetOrderContext } from './clauses.ts';
import { followFault, guideMeant } from './command-orders.ts';
import { wayOf } from './print.ts';
import { asOne, inPlay, type Steered, steeredBy, subjectName } from './subjects.ts';

export function bestSpeed({ view, plan }: FleetOrderContext, { id, ships }: Steered): number {
  const speeds = ships.map((ship) => topSpeed(view.setting, ship));
  return ordersOf(plan, id).leaveStragglers ? Math.max(...speeds) : Math.min(...speeds);
}

/** The speed at which a unit will make the next move that it can still be given orders for. */
export function comingSpeed(context: FleetOrderContext, unit: Steered): number {
  const { view, plan, side } = context;
  const { leader } = unit;
  if (atAnchor(view, leader) && mayStillSteer(view, side)) return 0;
  const present =
    leader.fate === 'coming'
      ? (view.setting.forces.find(({ id }) => id === leader.spec.force)?.speed ?? 0)
      : leader.speed;
  if (hasPassed(view, 'speed') && mayStillSteer(view, side)) return present;
  const { speed = present } = atBattleSpeed(view.setting, unit.ships, ordersOf(plan, unit.id));
  // 303: ships that cannot keep a battle speed are left behind.
  const paced = pacesOf(view.setting, unit.ships) ? { ...unit, ships: [leader] } : unit;
  const ranges = paced.ships.map((ship) => speedRange(view.setting, copyOf(ship, { speed: present })));
  const most = Math.min(bestSpeed(context, paced), ...ranges.map((range) => Math.max(range.most, present)));
  const line = unit.division ? lineSpeed(view, plan, unit.division) : most;
  return Math.min(most, Math.max(Math.min(speed === 'full' ? most : speed, line), ...ranges.map(({ least }) => least)));
}

export function comingHandling(context: FleetOrderContext, unit: Steered): Handling {
  const { view, side } = context;
  const leader = mayStillSteer(view, side) ? unit.leader : { ...unit.leader, run: 0, swung: 0 };
  return handlingOf(copyOf(leader, { speed: comingSpeed(context, unit) }), unit.ships);
}

/** `lenient` is for an order to several units at once, each of which does what it can. */
export function orderSpeed(
  context: FleetOrderContext,
  unit: Steered,
  { speed }: ClauseOf<'speed'>,
  lenient: boolean,
): Result<Plan> {
  const { plan, view, side } = context;
  if (speed === 'hold') return ok(without(plan, unit.id, 'speed'));
  if (speed !== 'full' && view.retreating.includes(side))
    return refuse('A fleet in retreat runs at its best speed. Try “full speed”.');
  const best = Math.max(...unit.ships.map((ship) => topSpeed(view.setting, ship)));
  if (speed !== 'full' && speed > best && !lenient) {
    const why = unit.ships.some((ship) => ship.nets || ship.netWork > 0) ? ' with nets out' : '';
    return refuse(`${unit.name} can make no more than speed ${best}${why}. Try “speed ${best}”.`);
  }
  return ok(withOrders(plan, unit.id, { speed: speed === 'full' ? speed : Math.min(speed, best) }));
}

function legsFault(context: FleetOrderContext, unit: Steered, legs: readonly Leg[]): string | undefined {
  const handling = comingHandling(context, unit);
  const turns = legs.flatMap((leg) => (leg.kind === 'turn' ? [leg.by] : []));
  const [first = 1] = turns;
  if (turns.length > 0 && cannotSteer(unit.leader)) {
    return `${unit.leader.spec.name} cannot turn until her steering is repaired. Try “steady”.`;
  }
  if (sum(turns.map(Math.abs)) > handling.hexsides) {
    const nearest = handling.hexsides > 0 ? `${wayOf(first)} ${handling.hexsides}` : 'steady';
    return `${unit.name} can turn only ${count(handling.hexsides, 'hexside')} in this move. Try “${nearest}”, or a course such as “course north”, which takes as many turns as it needs.`;
  }
  const { needs } = layOut(legs, handling);
  if (needs <= handling.hexes) return undefined;
  const nearest = handling.hexes === 0 ? 'speed 1' : turns.length > 0 ? `${wayOf(first)} 1` : `ahead ${handling.hexes}`;
  return `That move takes ${count(needs, 'hex', 'hexes')}, and ${unit.name} will move ${handling.hexes}. Try “${nearest}”.`;
}

function manoeuvreFault(context: FleetOrderContext, unit: Steered, manoeuvre: Manoeuvre): string | undefined {
  const { division, name, ships } = unit;
  const what = MANOEUVRES[manoeuvre].name;
  if (!division || ships.length < 2)
    return `Only a division of two ships or more makes a ${what}. Try “port 1” or “starboard 1”.`;
  if (manoeuvre === 'form-line' && division.formation !== 'echelon')
    return `${name} is already ${division.formation === 'line' ? 'in' : 'forming'} line.`;
  if (manoeuvre === 'turn-away' && division.formation !== 'line')
    return `A battle turn-away starts from line. Try “form line”.`;
  if (manoeuvre === 'together' && division.formation === 'forming')
    return `${name} is still forming line. Try “port 1” or “starboard 1”.`;
  if (comingSpeed(context, unit) === 0) return `${name} must be moving to manoeuvre. Try “speed 1” first.`;
  return undefined;
}

function joinFault(context: FleetOrderContext, { leader, name }: Steered, host: string): string | undefined {
  const { view } = context;
  if (!isSingleShip(leader)) return `${name} is a multi-ship counter, and is never part of a division. Try “follow”.`;
  const ship = view.ships.find(({ id }) => id === host);
  const division = view.divisions.find(({ id }) => id === host);
  const valid = ship ? inPlay(ship) && isSingleShip(ship) && ship !== leader : division && asOne(context, division);
  if (!valid) return `${name} cannot join ${subjectName(context, host)}. Name a division, or another single ship.`;
  const loose = [leader, ...(ship ? [ship] : [])].find(({ spec }) =>
    view.setting.forces.some(({ id, formation }) => id === spec.force && formation === 'none'),
  );
  return loose && `${loose.spec.name} does not sail in formation in this scenario. Try “follow”.`;
}

function helmFault(context: FleetOrderContext, unit: Steered, helm: Helm): string | undefined {
  const { view, side } = context;
  const { division, leader, name } = unit;
  if (view.retreating.includes(side) && !(helm.kind === 'course' && WEST.some((facing) => facing === helm.facing))) {
    return 'Your fleet is in retreat, and may only make for the west. Try “course south-west” or “course north-west”.';
  }
  switch (helm.kind) {
    case 'legs':
      return legsFault(context, unit, helm.legs);
    case 'together':
      if (Math.abs(helm.by) > 2) return `A turn together is of 1 or 2 hexsides. Try “turn away ${wayOf(helm.by)}”.`;
      return manoeuvreFault(context, unit, 'together');
    case 'turn-away':
    case 'form-line':
      return manoeuvreFault(context, unit, helm.kind);
    case 'follow':
      return followFault(context, unit, helm.ship);
    case 'join':
      return division
        ? `Ships join a division one by one. Give “join” to each ship, or try “follow ${subjectName(context, helm.unit)}”.`
        : joinFault(context, unit, helm.unit);
    case 'ram':
      if (division) return 'A division cannot ram. Give “ram” to one ship.';
      if (isMultiShip(leader)) return `${name} is a multi-ship counter, and cannot ram. Try “torpedoes at will”.`;
      if (view.setting.ships.some((spec) => spec.id === helm.target && isFort({ spec })))
        return 'A coastal battery cannot be rammed. Try “fire at will”.';
      return standOffRange(view, side) === undefined
        ? undefined
        : `Your ships must stay out of short range in this battle, so they cannot ram. Try “close to ${standOffRange(view, side)}”.`;
    case 'steady':
    case 'course':
    case 'make-for':
    case 'close':
    case 'keep-away':
      return undefined;
  }
}

function barredFault({ view, side }: FleetOrderContext, { division, ships }: Steered, helm: Helm): string | undefined {
  if (!division || ships.length < 2 || !lastsOneMove(helm) || helm.kind === 'legs' || !mayStillSteer(view, side))
    return undefined;
  return barred(view, division, manoeuvreFor(division, 1, true))
    ? `With no admiral, ${division.name} can make only manoeuvres of difficulty 0 this turn. Try “port 1” or “starboard 1”.`
    : undefined;
}

export function orderHelm(context: FleetOrderContext, unit: Steered, given: Helm): Result<Plan> {
  const { view, side } = context;
  const helm = given.kind === 'follow' ? { ...given, ship: guideMeant(context, unit, given.ship) } : given;
  const fault = helmFault(context, unit, helm) ?? barredFault(context, unit, helm);
  if (fault) return refuse(fault);
  const plan = withOrders(context.plan, unit.id, { helm });
  if (!mayStillSteer(view, side)) return ok(plan);
  // A11: a new order at half-way replaces the rest of the plot.
  return ok({ ...plan, plots: Object.fromEntries(Object.entries(plan.plots).filter(([id]) => id !== unit.id)) });
}

/** The moves written out before a change of plan that no longer fit the speed after it, and what is left of each. */
export function cutMoves(context: FleetOrderContext, before: Plan): { unit: Steered; was: Helm; now: Helm }[] {
  if (!Object.values(before.units).some(({ helm }) => helm?.kind === 'legs')) return [];
  return steeredBy(context).flatMap((unit) => {
    const { helm: was } = ordersOf(before, unit.id);
    if (was?.kind !== 'legs' || comingSpeed(context, unit) >= comingSpeed({ ...context, plan: before }, unit))
      return [];
    const legs = fitLegs(was.legs, comingHandling(context, unit));
    return legs === was.legs ? [] : [{ unit, was, now: withSequel(helmOfLegs(legs), was.afterwards) }];
  });
}

/** A lower speed cuts the move that was written for the higher. */
export function withMovesCut(context: FleetOrderContext, before: Plan): Plan {
  return cutMoves(context, before).reduce(
    (plan, { unit, was, now }) =>
      ordersOf(plan, unit.id).helm === was ? withOrders(plan, unit.id, { helm: now }) : plan,
    context.plan,
  );
}
