import { quote } from '../../../lib/names.ts';
import { mapOk, ok, type Result, refuse } from '../../../lib/result.ts';
import {
  type Helm,
  isSequel,
  lastsOneMove,
  ordersOf,
  type Plan,
  STEADY,
  withOrders,
  without,
  withSequel,
} from '../model/plan.ts';
import { divisionOf, type Ship } from '../model/situation.ts';
import { isGone } from '../rules/combat/fire-orders.ts';
import { wouldStrikeFlag } from '../rules/joining.ts';
import { isFort } from '../rules/ship-types.ts';
import {
  ALL,
  altersTheMove,
  type Clause,
  type ClauseOf,
  type DetailOrder,
  type FleetOrderContext,
  MINES,
  type Order,
  type Orders,
} from './clauses.ts';
import { orderFlag, orderHurry } from './command-orders.ts';
import { orderDetail, orderPace, turnNamedIn, writeAhead } from './detail-orders.ts';
import { orderHelm, orderSpeed, withMovesCut } from './helm-orders.ts';
import { printClause, printHelm } from './print.ts';
import { orderDeployment, orderMinefield, orderShip } from './ship-orders.ts';
import {
  alone,
  asOne,
  enemiesNamedIn,
  groupsOf,
  inPlay,
  isRejoining,
  laysMines,
  type Steered,
  shipsUnder,
  steeredBy,
  subjectName,
} from './subjects.ts';

/** Clauses are taken in this order, whatever order they were written in: a move depends on the speed. */
const PRECEDENCE: readonly Clause['kind'][] = ['deploy', 'detach', 'stragglers', 'speed'];

/** An order for one kind of gun, or a limit on the range, comes after one for all guns, which would undo it. */
function rank(clause: Clause): number {
  if (PRECEDENCE.includes(clause.kind)) return PRECEDENCE.indexOf(clause.kind);
  if (clause.kind === 'within') return PRECEDENCE.length + 2;
  return PRECEDENCE.length + (clause.kind === 'fire' && clause.calibre !== 'all' ? 1 : 0);
}

/** Gives a clause to each of several units. It is refused only if none of them can obey. */
function toEach<T>(
  context: FleetOrderContext,
  units: readonly T[],
  give: (context: FleetOrderContext, unit: T) => Result<Plan>,
): Result<Plan> {
  let { plan } = context;
  let obeyed = false;
  let refusal: Result<Plan> | undefined;
  for (const unit of units) {
    const result = give({ ...context, plan }, unit);
    if (result.ok) plan = result.value;
    else refusal ??= result;
    obeyed ||= result.ok;
  }
  return obeyed ? ok(plan) : (refusal ?? refuse('There is no ship there that can do that.'));
}

/** The same, for an order that touches only each ship's own entry. It spares a large fleet a copy of the plan for each. */
function toEachShip(
  context: FleetOrderContext,
  subject: string,
  give: (context: FleetOrderContext, ship: Ship) => Result<Plan>,
): Result<Plan> {
  const { plan } = context;
  const units = { ...plan.units };
  return toEach(context, shipsUnder(context, subject), (_, ship) => {
    const own = Object.hasOwn(units, ship.id) ? { [ship.id]: ordersOf(plan, ship.id) } : {};
    const given = give({ ...context, plan: { ...plan, units: own } }, ship);
    return mapOk(given, (after) => ({ ...plan, units: Object.assign(units, after.units) }));
  });
}

/** A speed or helm order to a flagship steers her division; to any other ship in formation, it detaches her. */
export function steeredAs(context: FleetOrderContext, subject: string): Steered[] {
  const { view, plan } = context;
  const ship = view.ships.find(({ id }) => id === subject);
  if (ship) {
    const division = divisionOf(view, ship);
    const whole = division && asOne(context, division);
    const leads = wouldStrikeFlag(view, ship) || whole?.ships.length === 1;
    if (whole && leads && !ordersOf(plan, ship.id).detach) return [whole];
    return isFort(ship) ? [] : [alone(ship)];
  }
  if (subject === ALL) return steeredBy(context).filter((unit) => !isRejoining(context, unit));
  const division = view.divisions.find(({ id }) => id === subject);
  if (!division) return steeredBy(context).filter(({ leader }) => leader.spec.force === subject);
  const whole =
    division.side === context.side && context.commands.includes(division.command) && asOne(context, division);
  return whole ? [whole] : [];
}

function detached(plan: Plan, ship: Ship): Plan {
  return withOrders(plan, ship.id, { detach: true, helm: ordersOf(plan, ship.id).helm ?? STEADY });
}

function steerOne(
  context: FleetOrderContext,
  unit: Steered,
  clause: ClauseOf<'speed' | 'helm'>,
  lenient: boolean,
): Result<Plan> {
  if (unit.division && !context.commands.includes(unit.division.command))
    return refuse(`${unit.name} is not under your command.`);
  const result =
    clause.kind === 'speed' ? orderSpeed(context, unit, clause, lenient) : orderHelm(context, unit, clause.helm);
  return result.ok && !unit.division && unit.leader.inFormation ? ok(detached(result.value, unit.leader)) : result;
}

/** An order to join the division that a ship is still in takes back her detachment. */
function stayPut({ view, plan }: FleetOrderContext, subject: string, helm: Helm): Plan | undefined {
  const ship = view.ships.find(({ id }) => id === subject);
  if (helm.kind !== 'join' || !ship?.inFormation) return undefined;
  const host = view.ships.find(({ id, inFormation }) => id === helm.unit && inFormation && id !== subject);
  return (host?.division ?? helm.unit) === ship.division
    ? without(plan, subject, 'detach', 'helm', 'speed')
    : undefined;
}

function applyHelm(context: FleetOrderContext, { subject, clauses }: Order, clause: ClauseOf<'helm'>): Result<Plan> {
  const { helm } = clause;
  const stays = stayPut(context, subject, helm);
  if (stays) return ok(stays);
  // A follower takes her speed from her guide, unless she is given one with the order.
  const follows = (helm.kind === 'follow' || helm.kind === 'join') && !clauses.some(({ kind }) => kind === 'speed');
  return toEach(context, steeredAs(context, subject), (now, unit) => {
    const result = steerOne(now, unit, clause, false);
    return result.ok && follows ? ok(without(result.value, unit.id, 'speed')) : result;
  });
}

function applyDetail(context: FleetOrderContext, subject: string, order: DetailOrder): Result<Plan> {
  // The turn is dealt with last, once the move that it dates has been checked.
  if (order.kind === 'on-turn') return ok(context.plan);
  if (order.kind === 'pace')
    return toEach(context, steeredAs(context, subject), (now, unit) => orderPace(now, unit, order.pace));
  return toEachShip(context, subject, (now, ship) => orderDetail(now, ship, order));
}

function apply(context: FleetOrderContext, order: Order, clause: Clause): Result<Plan> {
  const { subject } = order;
  if ((subject === MINES) !== (clause.kind === 'lay')) {
    return refuse('Moored mines have a subject of their own, and no other order. Try “Mines: lay 2 at 21/14”.');
  }
  switch (clause.kind) {
    case 'lay':
      return orderMinefield(context, clause);
    case 'deploy':
      return orderDeployment(context, subject, clause);
    case 'speed': {
      const units = steeredAs(context, subject);
      return toEach(context, units, (now, unit) => steerOne(now, unit, clause, units.length > 1));
    }
    case 'helm':
      return applyHelm(context, order, clause);
    case 'afterwards':
      return toEach(context, steeredAs(context, subject), (now, unit) => {
        const { helm = STEADY } = ordersOf(now.plan, unit.id);
        const next = lastsOneMove(helm) ? withSequel(helm, clause.helm) : clause.helm;
        return steerOne(now, unit, { kind: 'helm', helm: next }, false);
      });
    case 'hurry':
      return toEach(context, steeredAs(context, subject), (now, unit) => orderHurry(now, unit, clause.on));
    case 'flag':
      return orderFlag(context, subject, clause.ship);
    case 'stragglers':
      return toEach(context, steeredAs(context, subject), ({ plan }, { id, name, division }) =>
        division && context.commands.includes(division.command)
          ? ok(withOrders(plan, id, { leaveStragglers: clause.leave }))
          : refuse(`${name} is not a division of yours.`),
      );
    case 'detach': {
      const ship = context.view.ships.find(({ id }) => id === subject);
      if (!ship) return refuse('Ships are detached one by one. Give “detach” to a ship.');
      return ship.division === null
        ? refuse(`${ship.spec.name} is not in a division.`)
        : ok(detached(context.plan, ship));
    }
    case 'detail':
      return applyDetail(context, subject, clause.order);
    case 'fire':
    case 'within':
    case 'torpedo':
    case 'drop':
    case 'nets':
    case 'light':
      return toEachShip(context, subject, (now, ship) => orderShip(now, ship, clause));
  }
}

function subjectFault(context: FleetOrderContext, { subject, clauses }: Order): string | undefined {
  const { view, commands } = context;
  const name = subjectName(context, subject);
  if (subject === MINES) return laysMines(context) ? undefined : 'Only the senior command lays the moored mines.';
  const ship = view.ships.find(({ id }) => id === subject);
  const command = ship?.spec.command ?? groupsOf(context).find(({ id }) => id === subject)?.command;
  if (command !== undefined && !commands.includes(command)) return `${name} is not under your command.`;
  if (ship && !inPlay(ship)) return `${name} is out of the battle.`;
  if (
    ship &&
    isFort(ship) &&
    clauses.some(({ kind }) => kind === 'speed' || kind === 'helm' || kind === 'afterwards')
  ) {
    return `${name} is a coastal battery, and cannot move. Try “fire at will”.`;
  }
  const [first, second] = clauses.flatMap((clause) => (clause.kind === 'helm' ? [clause.helm] : []));
  if (!first || !second) return undefined;
  const said = (helm: Helm): string => quote(printHelm(context, helm));
  const both =
    lastsOneMove(first) && isSequel(second) ? ` For one after the other, try ${said(withSequel(first, second))}.` : '';
  return `${name} can obey one helm order at a time. Choose ${said(first)} or ${said(second)}.${both}`;
}

/** Checks orders and writes them into the plan: all of them, or none. */
export function amend(context: FleetOrderContext, orders: Orders): Result<Plan> {
  let { plan } = context;
  for (const order of orders) {
    const fault = subjectFault(context, order);
    if (fault) return refuse(fault);
    const before = plan;
    for (const clause of order.clauses.toSorted((a, b) => rank(a) - rank(b))) {
      const gone = enemiesNamedIn(clause).find((id) => isGone(context.view, id));
      const result = gone
        ? refuse(`${subjectName(context, gone)} is out of the battle. Choose another target.`)
        : apply({ ...context, plan }, order, clause);
      if (!result.ok) {
        return refuse(
          `${subjectName(context, order.subject)}, at ${quote(printClause(context, clause))}: ${result.reason}`,
        );
      }
      plan = result.value;
    }
    const turn = turnNamedIn(order);
    if (turn === undefined) {
      if (order.clauses.some(altersTheMove)) plan = withMovesCut({ ...context, plan }, before);
      continue;
    }
    const now = { ...context, plan };
    const written = toEach(now, steeredAs(now, order.subject), (each, unit) =>
      writeAhead(each, before, unit, order, turn),
    );
    if (!written.ok) return refuse(`${subjectName(context, order.subject)}, at “on turn ${turn}”: ${written.reason}`);
    plan = written.value;
  }
  return ok(plan);
}

export function isLegal(context: FleetOrderContext, subject: string, ...clauses: Clause[]): boolean {
  return amend(context, [{ subject, clauses }]).ok;
}
