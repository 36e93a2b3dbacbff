import {
  type Gesture,
  type Gestures,
  type Handle,
  NO_GESTURES,
  type Reach,
  type Tool,
} from '../../../engine/contract/gestures.ts';
import { type Look, sectorOf, tool, towards } from '../../../engine/desk/gesturer.ts';
import { ARCS, type Arc, COMPASS, sameHex, step, turned } from '../../../lib/hex/coordinates.ts';
import { hexesWithin } from '../../../lib/hex/lines.ts';
import { capitalised, count, hexCount, lowestBy, percent, sum } from '../../../lib/numbers.ts';
import { shapeOf } from '../draw/map-scene.ts';
import { ordersOf } from '../model/plan.ts';
import type { Force } from '../model/scenario.ts';
import { afloat, enemiesOf, findShip, type Ship, sideOf } from '../model/situation.ts';
import type { FleetView } from '../model/view.ts';
import { steeredAs } from '../orders/amend.ts';
import { type Clause, type FleetOrderContext, fireClause, helmClause, MINES } from '../orders/clauses.ts';
import { fightingRange } from '../orders/grammar.ts';
import { forecastFor } from '../orders/shared-forecast.ts';
import { isSettingUp, minesLeft } from '../orders/ship-orders.ts';
import { laysMines, shipsCommanded, shipsUnder, steeredBy, subjectName } from '../orders/subjects.ts';
import { rangesIn } from '../rules/combat/batteries.ts';
import { mineZone } from '../rules/combat/mines.ts';
import { broadside } from '../rules/combat/salvos.ts';
import { stationsOf } from '../rules/deployment.ts';
import { volleysAt } from '../rules/detailed/targets.ts';
import { BRACKET_HEXES, BRACKETS } from '../rules/detailed/values.ts';
import { deployed } from '../rules/helm/forecast.ts';
import { isDetailed } from '../rules/options/in-force.ts';
import { isFort } from '../rules/ship-types.ts';
import { gesture, moveGestures } from './move-gestures.ts';
import { cursorTo, hurtOf } from './page.ts';
import { LOT } from './set-up-pages.ts';
import { afterMove, shotAt } from './weapon-pages.ts';

/** Only so many of the nearest enemies can be touched, as each is checked against every ship in hand. */
const MOST_TARGETS = 60;

/** The forces that a player may still shift before the battle. */
function movableForces(context: FleetOrderContext): Force[] {
  const { view, side, commands } = context;
  return (isSettingUp(context) ? view.setting.forces : []).filter(
    ({ side: owner, command, entry }) =>
      owner === side && commands.includes(command) && entry.kind === 'placed' && entry.leeway > 0,
  );
}

function handlesOf(context: FleetOrderContext): Handle[] {
  const ships = shipsCommanded(context);
  const listed = [
    ...(isSettingUp(context) && laysMines(context) ? [MINES] : []),
    ...[...movableForces(context), ...steeredBy(context), ...ships.filter(isFort)].map(({ id }) => id),
  ];
  return [...new Set([...listed, ...ships.map(({ id }) => id)])].map((id) => ({
    id,
    name: subjectName(context, id),
    units: shipsUnder(context, id).map((ship) => ship.id),
    listed: listed.includes(id),
  }));
}

function targetGestures(context: FleetOrderContext, subject: string): Gesture[] {
  const { view, side } = context;
  const ahead = forecastFor(context);
  const ships = afterMove(context, ahead, subject);
  if (ships.length === 0) return [];
  const shots = enemiesOf(ahead.atGunnery, side).map((target) => ({
    target,
    ...shotAt(context, ahead, ships, 'all', target),
  }));
  const range = fightingRange(view.setting.year);
  return lowestBy(shots, (shot) => shot.range, MOST_TARGETS).flatMap(({ target, chance, range: off, words }) => {
    const { id: on, spec } = target;
    const give = (clause: Clause, look: Omit<Look, 'on'>): Gesture[] =>
      gesture(context, { subject, clauses: [clause] }, { on, ...look });
    const when = target.run > (findShip(view, on)?.run ?? 0) ? ' if she stands on' : '';
    return [
      ...give(fireClause(on), {
        label: `Fire at ${spec.name}`,
        detail: `${hexCount(off)}${when}, ${words}; ${hurtOf(target)}.`,
        ...(chance > 0 && { badge: percent(chance) }),
      }),
      ...give(helmClause({ kind: 'close', range, target: on }), { label: `Close on her to ${range}` }),
      ...give({ kind: 'torpedo', launch: { kind: 'ship', target: on } }, { label: 'Torpedo her' }),
      ...give({ kind: 'light', aim: on }, { label: 'Light her' }),
      ...give(helmClause({ kind: 'ram', target: on }), { label: 'Ram her', risk: 'danger' }),
    ];
  });
}

function battleTool(context: FleetOrderContext, subject: string): Tool[] {
  const [unit, another] = steeredAs(context, subject);
  const steered = unit && !another && !context.view.retreating.includes(context.side) ? unit : undefined;
  const moves = steered ? moveGestures(context, steered) : [];
  return tool({
    id: 'battle',
    label: 'Move and fire',
    hint: moves.length > 0 ? 'Pick a marked hex to move there, or an enemy to fire at.' : 'Pick an enemy to fire at.',
    gestures: [...moves, ...targetGestures(context, subject)],
    elsewhere: steered ? [towards(subjectName(context, subject), 'Make for')] : [],
  });
}

function deployTool(context: FleetOrderContext, force: Force): Tool[] {
  const { view, plan } = context;
  const { id: subject, entry } = force;
  const present = ordersOf(plan, subject).deploy?.facing ?? force.facing;
  const facings = new Set([present, ...[0, -1, 1].map((by) => turned(force.facing, by))]);
  const gestures = (entry.kind === 'placed' ? hexesWithin(entry.hex, entry.leeway) : []).flatMap((on) =>
    [...facings].flatMap((facing) => {
      const ghosts = stationsOf(view.setting.ships, force, { hex: on, facing })
        .filter((station) => !isFort(station))
        .map((station) => ({
          unit: station.spec.id,
          path: [station.hex],
          facing: station.facing,
          hull: shapeOf(station),
        }));
      const look = { on, label: `Heading ${COMPASS[facing]}`, ghosts };
      return gesture(context, { subject, clauses: [{ kind: 'deploy', hex: on, facing }] }, look);
    }),
  );
  return tool({ id: 'deploy', label: 'Deploy', hint: 'Pick a marked hex for the leading ship.', gestures });
}

function mineTool(context: FleetOrderContext): Tool[] {
  const { view, plan, side } = context;
  const left = minesLeft(context);
  const gestures = mineZone(view.setting, sideOf(view.setting, side)).flatMap((on) => {
    const laid = plan.mines.find(({ hex }) => sameHex(hex, on))?.factors ?? 0;
    const lay = (factors: number, label: string): Gesture[] =>
      gesture(context, { subject: MINES, clauses: [{ kind: 'lay', hex: on, factors }] }, { on, label });
    const lots = [...new Set([Math.min(LOT, left), Math.min(1, left)])].filter((lot) => lot > 0);
    return [
      ...lots.flatMap((lot) => lay(laid + lot, `${count(laid + lot, 'factor')} here`)),
      ...(laid > 0 ? lay(0, 'Lift them') : []),
    ];
  });
  const hint = `Pick a marked hex to lay mines there. You have ${count(left, 'factor')} left.`;
  return tool({ id: 'mines', label: 'Lay mines', hint, gestures });
}

/** A hexside that lies within each arc, counted from her bow. */
const ABEAM: Record<Arc, number> = { fore: 0, starboard: 1, aft: 3, port: 5 };

/** What each arc's guns can do is asked of the gunnery rules, with the ship herself as the mark. */
function reachOf(view: FleetView, ship: Ship): Reach {
  const { setting } = view;
  const detailed = isDetailed(setting);
  const bands = detailed
    ? BRACKETS.map((name, index) => ({ label: capitalised(name), range: (index + 1) * BRACKET_HEXES }))
    : rangesIn(setting.year, isFort(ship) ? 'coastal' : 'ship').map((range, index) => ({
        label: ['Short', 'Medium', 'Long', 'Extreme'][index] ?? '',
        range,
      }));
  const arcs = ARCS.flatMap((arc) => {
    const bearing = bands.map(({ range }) => {
      const mark = { ...ship, hex: step(ship.hex, turned(ship.facing, ABEAM[arc]), range) };
      const fire = detailed ? volleysAt(view, ship, mark) : broadside(view, ship, mark);
      return { range, guns: sum(fire.map(({ guns }) => guns)) };
    });
    const furthest = bearing.findLast(({ guns }) => guns > 0);
    const label = count(Math.max(...bearing.map(({ guns }) => guns)), 'gun');
    return furthest ? [{ label, range: furthest.range, ...sectorOf(ship.facing, arc) }] : [];
  });
  return { from: ship.hex, arcs, bands: bands.filter(({ range }) => arcs.some((arc) => arc.range >= range)) };
}

export function gestures(view: FleetView, selected: string, context?: FleetOrderContext): Gestures {
  const handles = context ? handlesOf(context) : [];
  const handle = handles.find(({ id }) => id === selected);
  const known = view.ships.some(({ id }) => id === selected) || view.sightings.some(({ ship }) => ship === selected);
  const units = handle?.units ?? (known ? [selected] : []);
  const leader = findShip(context ? deployed(view, context.plan) : view, units[0] ?? null);
  const shown = { ...NO_GESTURES, handles, units, reach: leader && afloat(leader) ? reachOf(view, leader) : undefined };
  if (!context || !handle) return shown;
  if (selected === MINES) return { ...shown, cursor: cursorTo(context, 'mines', MINES), tools: mineTool(context) };
  const force = movableForces(context).find(({ id }) => id === selected);
  // A flagship steers her division, so the plot is the division's.
  const [steered, another] = view.phase === 'gunnery' ? [] : steeredAs(context, selected);
  return {
    ...shown,
    cursor: steered && !another ? cursorTo(context, 'helm', steered.id) : cursorTo(context, 'guns', selected),
    tools: [...(force ? deployTool(context, force) : []), ...battleTool(context, selected)],
  };
}
