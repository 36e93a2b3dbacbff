import type { Plans } from '../../../engine/contract/game.ts';
import type { Dice } from '../../../lib/dice/dice.ts';
import { openBattle, stateOf } from '../model/battle.ts';
import { shipFrom } from '../model/copies.ts';
import { NO_PLAN, type Plan, withOrders } from '../model/plan.ts';
import type { Force, Scenario, Setting, ShipSpec } from '../model/scenario.ts';
import { type Ship, specialRules } from '../model/situation.ts';
import type { Division, Flag, ShipState, State } from '../model/state.ts';
import { modelOf } from '../rules/combat/combat.ts';
import { checkProvocation } from '../rules/combat/gunnery.ts';
import { formCommand } from '../rules/commands.ts';
import { tubeCount } from '../rules/condition.ts';
import { maySetUp, place } from '../rules/deployment.ts';
import { floatingMines, MINES_ISSUED } from '../rules/options/general.ts';
import { prepareBattle } from '../rules/options/turn-points.ts';
import { isFort, isTorpedoCraft } from '../rules/ship-types.ts';
import { lookOut } from '../rules/sighting.ts';
import { wear } from '../rules/wear.ts';

function blankLog(setting: Setting, spec: ShipSpec): ShipState {
  const { log } = spec;
  const ammunition = specialRules(setting, 'ammunition', spec.side).find(({ type }) => type === log.type);
  return {
    id: spec.id,
    fate: 'coming',
    hex: { q: 0, r: 0 },
    facing: 0,
    speed: 0,
    wake: [],
    run: 0,
    swung: 0,
    entered: 0,
    exit: null,
    division: null,
    inFormation: false,
    astern: [],
    vessels: spec.vessels,
    hull: log.hull.boxes,
    belt: log.belt.boxes,
    guns: log.batteries.map(({ guns }) => guns),
    tubes: log.tubes,
    reloads: log.reloads,
    salvos: ammunition?.salvos ?? null,
    mines: Math.max(spec.mines, setting.options.includes(floatingMines.id) && !isFort({ spec }) ? MINES_ISSUED : 0),
    speedLost: 0,
    fires: 0,
    jammed: false,
    adriftOn: 0,
    aground: false,
    nets: spec.nets,
    netWork: 0,
    fouled: [],
    fresh: null,
    beam: null,
    spotted: false,
    lastSeen: null,
  };
}

function commission(setting: Setting, force: Force, spec: ShipSpec, place: number): ShipState {
  const inFormation = force.formation !== 'none';
  return {
    ...blankLog(setting, spec),
    facing: force.facing,
    division: inFormation ? force.id : null,
    inFormation,
    astern: force.formation === 'line' ? new Array<number>(place).fill(0) : [],
  };
}

/** A ship as she left the yard. */
export function asBuilt(setting: Setting, spec: ShipSpec): Ship {
  const ship = shipFrom(spec, blankLog(setting, spec));
  modelOf(setting).commission(ship);
  return ship;
}

function shipsIn({ ships }: Setting, force: Force): ShipSpec[] {
  return ships.filter((spec) => spec.force === force.id);
}

function divisionsOf({ forces }: Setting): Division[] {
  return forces
    .filter(({ formation }) => formation !== 'none')
    .map(({ id, name, side, command, formation }) => ({
      id,
      name,
      side,
      command,
      formation: formation === 'line' ? 'line' : 'echelon',
      underWay: [],
      swing: null,
      failedOn: 0,
    }));
}

function flagsOf(setting: Setting): Flag[] {
  return setting.forces.flatMap((force) => {
    const { id, side, admiral } = force;
    if (!admiral) return [];
    const chief = setting.forces.find((other) => other.side === side) === force;
    return [{ id, side, ...admiral, chief, ship: shipsIn(setting, force)[0]?.id ?? null, lostOn: null }];
  });
}

/** The scenario's standing orders. Torpedo craft and torpedo batteries launch at will; other ships wait to be told. */
function firstPlan(setting: Setting, side: string): Plan {
  let plan = NO_PLAN;
  for (const force of setting.forces.filter((each) => each.side === side)) {
    const { light, ...steering } = force.standing;
    if (force.formation !== 'none') plan = withOrders(plan, force.id, steering);
    for (const spec of shipsIn(setting, force)) {
      const ship = { spec };
      if (force.formation === 'none' && !isFort(ship)) plan = withOrders(plan, spec.id, steering);
      if (light !== undefined && !isTorpedoCraft(ship)) plan = withOrders(plan, spec.id, { light });
      if ((isTorpedoCraft(ship) || isFort(ship)) && tubeCount(spec.log.tubes) > 0) {
        plan = withOrders(plan, spec.id, { torpedo: { launch: { kind: 'at-will' }, from: 1 } });
      }
    }
  }
  return plan;
}

export function setup({ setting }: Scenario, dice: Dice): { state: State; plans: Plans<Plan> } {
  const sides = setting.sides.map(({ id }) => id);
  const plans = Object.fromEntries(sides.map((side) => [side, firstPlan(setting, side)]));
  const settingUp = setting.sides.some((side) => maySetUp(setting, side));
  const blank: State = {
    turn: 1,
    phase: settingUp ? 'set-up' : 'advantage',
    over: false,
    advantage: null,
    evens: {},
    ships: setting.forces.flatMap((force) =>
      shipsIn(setting, force).map((spec, index) => commission(setting, force, spec, index)),
    ),
    divisions: divisionsOf(setting),
    flags: flagsOf(setting),
    mines: [],
    tracks: [],
    shots: [],
    holdingFire: sides.filter((side) => specialRules(setting, 'hold-fire', side).length > 0),
    retreating: [],
    sighted: [],
    engaged: [],
  };
  const battle = openBattle(setting, blank, plans, dice);
  const placeAll = (forces: readonly Force[]): void => {
    for (const force of forces)
      if (force.entry.kind === 'placed') place(battle, force, { hex: force.entry.hex, facing: force.facing });
  };
  placeAll(setting.forces);
  for (const { id: side, commands } of setting.sides) {
    for (const { id } of commands) {
      const ships = battle.ships.filter(({ spec }) => spec.side === side && spec.command === id);
      formCommand(battle, id, ships);
    }
  }
  prepareBattle(battle);
  for (const ship of battle.ships) wear(battle, ship);
  // Damage may have slowed them.
  placeAll(setting.forces.filter((force) => shipsIn(setting, force).some(({ damage }) => damage)));
  if (!settingUp) {
    lookOut(battle);
    checkProvocation(battle);
  }
  return { state: stateOf(battle), plans: battle.plans };
}
