import type { SideId } from '../../../engine/contract/game.ts';
import type { Awards } from '../../../engine/umpire/phrases.ts';
import { distance, type Hex, type Pose } from '../../../lib/hex/coordinates.ts';
import { memoize } from '../../../lib/memoize.ts';
import { minBy } from '../../../lib/numbers.ts';
import type { Setting, ShipSpec, Side, SpecialRule } from './scenario.ts';
import { type Division, type Flag, type Minefield, PHASES, type Phase, type ShipState } from './state.ts';

/** A ship, a multi-ship counter or a coastal battery. */
export interface Ship extends ShipState {
  spec: ShipSpec;
}

export interface Sighting extends Pose {
  ship: string;
  side: SideId;
  turn: number;
}

/** What the rules need to know. The whole battle is one, and so is each side's view of it. */
export interface Situation {
  setting: Setting;
  turn: number;
  phase: Phase;
  advantage: SideId | null;
  ships: Ship[];
  divisions: Division[];
  flags: Flag[];
  mines: Minefield[];
  holdingFire: SideId[];
  retreating: SideId[];
  awards?: Awards;
}

/** A side's knowledge, from which its captains carry out their standing orders. */
export interface Knowledge extends Situation {
  sightings: Sighting[];
}

export function afloat(ship: Ship): boolean {
  return ship.fate === 'afloat';
}

export function shipsOf({ ships }: Situation, side: SideId): Ship[] {
  return ships.filter((ship) => ship.spec.side === side && afloat(ship));
}

export function enemiesOf({ ships }: Situation, side: SideId): Ship[] {
  return ships.filter((ship) => ship.spec.side !== side && afloat(ship));
}

interface Muster {
  byId: Map<string | null, Ship>;
  byDivision: Map<string | null, Ship[]>;
}

/** So that looking up one ship or division costs no more in a large battle. */
const MUSTERS = new WeakMap<readonly Ship[], Muster>();

function musterOf(ships: readonly Ship[]): Muster {
  const known = MUSTERS.get(ships);
  if (known) return known;
  const muster: Muster = { byId: new Map(), byDivision: new Map() };
  for (const ship of ships) {
    muster.byId.set(ship.id, ship);
    const division = muster.byDivision.get(ship.division) ?? [];
    division.push(ship);
    muster.byDivision.set(ship.division, division);
  }
  MUSTERS.set(ships, muster);
  return muster;
}

/** The one way into a division, so that the muster stays true. */
export function enlist({ ships }: Situation, ship: Ship, { id }: Division): void {
  ship.division = id;
  ship.inFormation = true;
  MUSTERS.delete(ships);
}

export function findShip({ ships }: Situation, id: string | null): Ship | undefined {
  return musterOf(ships).byId.get(id);
}

export function findAfloat(now: Situation, id: string | null): Ship | undefined {
  const ship = findShip(now, id);
  return ship && afloat(ship) ? ship : undefined;
}

export function nearestTo(hex: Hex, ships: readonly Ship[]): Ship | undefined {
  return minBy(ships, (ship) => distance(hex, ship.hex));
}

/** A division's ships, and those that have strayed from it. */
export function rollOf({ ships }: Situation, { id }: { id: string }): Ship[] {
  return (musterOf(ships).byDivision.get(id) ?? []).filter((ship) => ship.division === id && afloat(ship));
}

/** The ships in formation with a division: in a line, from the leader to the rear. */
export function membersOf(now: Situation, division: { id: string }): Ship[] {
  const members = rollOf(now, division).filter((ship) => ship.inFormation);
  // They are nearly always in order, and sorting them takes longer than looking.
  const inOrder = members.every(
    (ship, index) => index === 0 || ship.astern.length >= (members[index - 1]?.astern.length ?? 0),
  );
  return inOrder ? members : members.sort((a, b) => a.astern.length - b.astern.length);
}

/** The division with which a ship is in formation. */
export function divisionOf({ divisions }: Situation, ship: Ship): Division | undefined {
  return ship.inFormation ? divisions.find(({ id }) => id === ship.division) : undefined;
}

export function flagAboard({ flags }: Situation, ship: Ship): Flag | undefined {
  return flags.find((flag) => flag.ship === ship.id);
}

export function sideOf({ sides }: Setting, id: SideId): Side {
  return sides[0].id === id ? sides[0] : sides[1];
}

export function opponentOf({ sides }: Setting, id: SideId): Side {
  return sides[0].id === id ? sides[1] : sides[0];
}

const NAMES = new WeakMap<Setting, Map<string, string>>();

export function nameOf(setting: Setting, id: string): string {
  const everything = (): Map<string, string> =>
    new Map([...setting.forces, ...setting.ships].map((each) => [each.id, each.name]));
  return memoize(NAMES, setting, everything).get(id) ?? id;
}

export function specialRules<Kind extends SpecialRule['kind']>(
  { rules }: Pick<Setting, 'rules'>,
  kind: Kind,
  side: SideId,
): Extract<SpecialRule, { kind: Kind }>[] {
  return rules.filter((rule): rule is Extract<SpecialRule, { kind: Kind }> => rule.kind === kind && rule.side === side);
}

export function hasPassed(now: Pick<Situation, 'phase'>, phase: Phase): boolean {
  return PHASES.indexOf(now.phase) > PHASES.indexOf(phase);
}
