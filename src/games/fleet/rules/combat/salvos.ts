import { arcOf, distance } from '../../../../lib/hex/coordinates.ts';
import { crossesACentre, squarelyBetween } from '../../../../lib/hex/lines.ts';
import { neighbourhoods } from '../../../../lib/hex/neighbourhood.ts';
import { count } from '../../../../lib/numbers.ts';
import { BANDS, type Band, type Modifier } from '../../model/fields.ts';
import type { Battery } from '../../model/log.ts';
import { afloat, type Ship, type Situation, specialRules } from '../../model/situation.ts';
import { hasLowFreeboard } from '../condition.ts';
import { keepsSilent } from '../options/in-force.ts';
import { isCapital, isFort, isMultiShip, isSingleShip } from '../ship-types.ts';
import { canSee, isLit } from '../sighting.ts';
import { bandAt, gunsBearing, PENETRATION_SHIFTS, RANGE_SHIFTS, rangesIn } from './batteries.ts';
import { crewModifier, type Steps, shiftAt, targetSpeedModifier, telling } from './chart.ts';

export const GUN_COUNT: Steps = [
  { from: 1, shift: -2 },
  { from: 2, shift: -1 },
  { from: 3, shift: 0 },
  { from: 5, shift: 1 },
  { from: 8, shift: 2 },
];

export const TARGET_SPEED: Steps = [
  { from: 0, shift: 2 },
  { from: 1, shift: 1 },
  { from: 3, shift: 0 },
];

export const GUNNERY_SHIFTS = {
  quickfire: 1,
  smallTarget: -2,
  fires: -1,
  outOfFormation: -1,
  lowFreeboard: -1,
  heavySea: -1,
  dark: -2,
  lit: 2,
} as const;

/** One roll on the chart: a battery, or several combined, at one target. */
export interface Salvo {
  ship: Ship;
  target: Ship;
  battery: Battery;
  /** The places in the ship's log of the batteries that fire. */
  batteries: number[];
  guns: number;
  band: Band;
  penetration: number;
  modifiers: Modifier[];
}

export function isMortar(ship: Ship): boolean {
  return ship.spec.log.type === 'mortar-battery';
}

function platformOf(ship: Ship): 'ship' | 'coastal' {
  return isFort(ship) ? 'coastal' : 'ship';
}

/** A5.0 spares multi-ship counters, and a force that was never a division has no formation to be out of. */
export function outOfFormation({ setting }: Situation, ship: Ship): boolean {
  if (ship.inFormation || !isSingleShip(ship)) return false;
  return setting.forces.some(({ id, formation }) => id === ship.spec.force && formation !== 'none');
}

function rangeShift(ship: Ship, { calibre }: Battery, band: Band): number | null {
  // A8.3.
  if (isMortar(ship) && (band === 'short' || band === 'extreme')) return null;
  return RANGE_SHIFTS[platformOf(ship)][calibre === 'tertiary' ? 'light' : 'heavy'][band];
}

function modifiersOf(now: Situation, ship: Ship, target: Ship, battery: Battery, guns: number, band: Band): Modifier[] {
  const { sea, night } = now.setting;
  const { log, side, crew } = ship.spec;
  const heavy = battery.calibre !== 'tertiary';
  const modifiers = [
    { reason: `${band} range`, shift: rangeShift(ship, battery, band) ?? 0 },
    { reason: count(guns, 'gun'), shift: shiftAt(GUN_COUNT, guns) },
    crewModifier(crew),
    targetSpeedModifier(TARGET_SPEED, target.speed),
  ];
  const add = (applies: boolean, reason: string, shift: number): void => {
    if (applies) modifiers.push({ reason, shift });
  };
  add(battery.quickfire, 'quickfire', GUNNERY_SHIFTS.quickfire);
  add(heavy && (isFort(ship) ? !isCapital(target) : isMultiShip(target)), 'small target', GUNNERY_SHIFTS.smallTarget);
  add(ship.fires >= 2, 'fires aboard', GUNNERY_SHIFTS.fires);
  add(outOfFormation(now, ship), 'out of formation', GUNNERY_SHIFTS.outOfFormation);
  add(sea >= 2 && hasLowFreeboard(ship), 'low freeboard', GUNNERY_SHIFTS.lowFreeboard);
  add(sea === 3 && heavy, 'heavy sea', GUNNERY_SHIFTS.heavySea);
  add(night && isLit(now, target), 'target lit', GUNNERY_SHIFTS.lit);
  add(night && !isLit(now, target), 'darkness', GUNNERY_SHIFTS.dark);
  if (battery.calibre === 'primary') {
    add(true, 'old guns', log.primaryShift);
    for (const rule of specialRules(now.setting, 'gunnery-bonus', side)) {
      add(rule.types.includes(log.type) && rule.bands.includes(band), 'gunnery training', rule.shift);
    }
  }
  return telling(modifiers);
}

/** Why no gun of a ship can fire at a target, if that is so. */
export function obstacle(now: Situation, ship: Ship, target: Ship): 'range' | 'unseen' | Ship | undefined {
  if (!bandAt(now.setting.year, platformOf(ship), distance(ship.hex, target.hex))) return 'range';
  return maskOf(now, ship, target);
}

/** What hides a target that is in range. */
export function maskOf(now: Situation, ship: Ship, target: Ship): 'unseen' | Ship | undefined {
  if (!canSee(now, ship, target)) return 'unseen';
  if (isMortar(ship) || !crossesACentre(ship.hex, target.hex)) return undefined;
  return now.ships.find(
    (other) => squarelyBetween(ship.hex, target.hex, other.hex) && afloat(other) && isSingleShip(other),
  );
}

/** Cuts a battle down to the ships in one ship's reach. At night a far light may show her a target, so all are kept. */
export function fieldsOfFire(now: Situation): (ship: Ship, reach: number) => Situation {
  if (now.setting.night) return () => now;
  const near = neighbourhoods(now.ships);
  return (ship, reach) => ({ ...now, ships: near(ship.hex, reach) });
}

export function reachOf({ setting }: Situation, ship: Ship): number {
  return rangesIn(setting.year, platformOf(ship))[3];
}

/** What one battery can fire at a target to which there is no obstacle. */
export function salvoOf(now: Situation, ship: Ship, index: number, target: Ship): Salvo | undefined {
  const battery = ship.spec.log.batteries[index];
  const guns = battery && gunsBearing(battery.mount, ship.guns[index] ?? 0, arcOf(ship, target.hex));
  if (!guns) return undefined;
  const band = bandAt(now.setting.year, platformOf(ship), distance(ship.hex, target.hex));
  if (!band || rangeShift(ship, battery, band) === null) return undefined;
  if (battery.calibre === 'primary' && ship.salvos === 0) return undefined;
  if (keepsSilent(now.setting, ship, battery, BANDS.indexOf(band))) return undefined;
  const penetration = Math.max(0, battery.penetration + PENETRATION_SHIFTS[band]);
  const modifiers = modifiersOf(now, ship, target, battery, guns, band);
  return { ship, target, battery, batteries: [index], guns, band, penetration, modifiers };
}

function alike({ battery: a, target }: Salvo, { battery: b, target: other }: Salvo): boolean {
  return (
    target === other &&
    a.calibre === b.calibre &&
    a.penetration === b.penetration &&
    a.damage === b.damage &&
    a.quickfire === b.quickfire
  );
}

/** A7.2: one ship's like batteries at one target fire as one. */
export function combine(now: Situation, salvos: readonly Salvo[]): Salvo[] {
  const combined: Salvo[] = [];
  for (const salvo of salvos) {
    const twin = combined.find((other) => alike(other, salvo));
    if (twin) {
      twin.guns += salvo.guns;
      twin.batteries = [...twin.batteries, ...salvo.batteries];
      twin.modifiers = modifiersOf(now, twin.ship, twin.target, twin.battery, twin.guns, twin.band);
    } else combined.push({ ...salvo });
  }
  return combined;
}

/** Everything that a ship could fire at one target, were there no obstacle. */
export function broadside(now: Situation, ship: Ship, target: Ship): Salvo[] {
  const salvos = ship.guns.map((_, index) => salvoOf(now, ship, index, target));
  return combine(
    now,
    salvos.filter((salvo) => salvo !== undefined),
  );
}
