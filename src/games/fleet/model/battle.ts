import type { Plans, SideId } from '../../../engine/contract/game.ts';
import type { Dice } from '../../../lib/dice/dice.ts';
import { shipsAreHidden } from '../rules/options/general.ts';
import { shipFrom, stateOfShip } from './copies.ts';
import type { Audience, Check, FleetEvent, HelmNews, Note } from './events.ts';
import { NO_PLAN, type Plan } from './plan.ts';
import type { Setting } from './scenario.ts';
import type { Ship } from './situation.ts';
import type { State } from './state.ts';

/** The state, with each ship beside her log. */
export interface Truth extends Omit<State, 'ships'> {
  setting: Setting;
  ships: Ship[];
}

/**
 * A working copy of the state, which the rules change while one phase resolves. Ships, divisions, flags, minefields
 * and tracks are copies; anything inside one of them is shared with the old state, so it is replaced, never edited.
 */
export interface Battle extends Truth {
  plans: Plans<Plan>;
  dice: Dice;
  events: FleetEvent[];
  recalls: { side: SideId; reason: string }[];
}

export function truthOf(setting: Setting, state: State): Truth {
  const ships = state.ships.map((ship, index) => {
    const spec = setting.ships[index];
    if (spec?.id !== ship.id) throw new Error(`The scenario has no place for the ship ${ship.id}`);
    return shipFrom(spec, ship);
  });
  return { ...state, setting, ships };
}

export function openBattle(setting: Setting, state: State, plans: Plans<Plan>, dice: Dice): Battle {
  return {
    ...truthOf(setting, state),
    divisions: state.divisions.map((division) => ({ ...division })),
    flags: state.flags.map((flag) => ({ ...flag })),
    mines: state.mines.map((field) => ({ ...field })),
    tracks: state.tracks.map((track) => ({ ...track })),
    plans: { ...plans },
    // Where ships can be hidden, the key of any roll may name one.
    dice: shipsAreHidden(setting)
      ? { roll: (key, count, options) => dice.roll(key, count, { secret: true, ...options }) }
      : dice,
    events: [],
    recalls: [],
  };
}

export function stateOf({ setting, plans, dice, events, recalls, ships, ...rest }: Battle): State {
  return { ...rest, ships: ships.map(stateOfShip) };
}

export function planOf(battle: Battle, side: SideId): Plan {
  return battle.plans[side] ?? NO_PLAN;
}

export function rollDie(battle: Battle, key: string, sides = 6): number {
  const [face = 1] = battle.dice.roll(key, 1, { sides });
  return face;
}

/** Who learns of what happens to a ship: everyone if the enemy can see her, otherwise her own side. */
export function witnesses(ship: Ship): Audience {
  return ship.spotted ? 'public' : [ship.spec.side];
}

export function tell(battle: Battle, ship: Ship, note: Note, audience = witnesses(ship)): void {
  battle.events.push({ type: 'note', audience, ship: ship.id, note });
}

/** Tells a side, and nobody else, what became of a unit's orders to move. */
export function tellOwner(battle: Battle, side: SideId, unit: string, news: HelmNews): void {
  battle.events.push({ type: 'helm', audience: [side], unit, news });
}

/** Rolls one die for a ship, and reports it. */
export function rollCheck(
  battle: Battle,
  ship: Ship,
  check: Check,
  passes: (face: number) => boolean,
  index = 0,
): { face: number; passed: boolean } {
  const face = rollDie(battle, `${ship.id}/${check}/${index + 1}`);
  const passed = passes(face);
  battle.events.push({ type: 'check', audience: witnesses(ship), ship: ship.id, check, face, passed });
  return { face, passed };
}

/** Calls a side back to its orders. Only the first reason of a phase is given. */
export function recall(battle: Battle, side: SideId, reason: string): void {
  if (!battle.recalls.some((entry) => entry.side === side)) battle.recalls.push({ side, reason });
}
