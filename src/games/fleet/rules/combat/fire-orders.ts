import { distance } from '../../../../lib/hex/coordinates.ts';
import type { Calibre } from '../../model/log.ts';
import { AT_WILL, type GunAim, HOLD, OPPOSITE, type UnitOrders } from '../../model/plan.ts';
import { enemiesOf, findShip, nearestTo, type Ship, type Situation, shipsOf } from '../../model/situation.ts';
import { isCapital, isFort, isSingleShip } from '../ship-types.ts';

/** What a ship's guns have been told, under either model. */
export type FireOrders = Pick<UnitOrders, 'fire' | 'within' | 'shell' | 'range'>;

/** The targets that an aim names, first choice first. */
export function choicesIn(aim: GunAim | undefined): string[] {
  return (typeof aim === 'string' ? [aim] : (aim ?? [])).filter((choice) => choice !== AT_WILL && choice !== HOLD);
}

/** The aim that has these choices. */
export function aimAt(choices: readonly string[]): GunAim {
  return choices.length > 1 ? [...choices] : (choices[0] ?? AT_WILL);
}

export function belongsTo(ship: Ship, group: string): boolean {
  return ship.division === group || ship.spec.force === group;
}

/** The ships that the id of a ship or a division stands for, whether or not they are in sight. */
export function shipsNamed({ setting, ships }: Situation, id: string): string[] {
  const built = setting.ships.filter((spec) => spec.id === id || spec.force === id);
  return [...built, ...ships.filter(({ division }) => division === id)].map((ship) => ship.id);
}

/** Whether a side knows that a ship, or the whole of a division, is out of the battle. `now` holds the wrecks that it has seen. */
export function isGone(now: Situation, id: string): boolean {
  const fates = shipsNamed(now, id).map((each) => findShip(now, each)?.fate);
  return fates.length > 0 && fates.every((fate) => fate === 'sunk' || fate === 'withdrawn');
}

/** Her division from van to rear, then its strays. Under fog the enemy's stations are secret, so his order of battle stands. */
function lineOf(ships: readonly Ship[], { division, spec }: Ship): Ship[] {
  return ships
    .filter((ship) => (ship.division ?? ship.spec.force) === (division ?? spec.force))
    .sort((a, b) => Number(b.inFormation) - Number(a.inFormation) || a.astern.length - b.astern.length);
}

/** The ship in her own place in the nearest enemy line, of her own kind for choice. A longer line doubles up from the van. */
export function oppositeNumber(now: Situation, ship: Ship): Ship | undefined {
  const ours = lineOf(shipsOf(now, ship.spec.side), ship);
  const centre = ours[Math.floor((ours.length - 1) / 2)] ?? ship;
  const enemies = enemiesOf(now, ship.spec.side).filter((enemy) => !isFort(enemy));
  const alike = enemies.filter((enemy) => [isCapital, isSingleShip].every((is) => is(enemy) === is(centre)));
  const nearest = nearestTo(centre.hex, alike) ?? nearestTo(centre.hex, enemies);
  const theirs = nearest ? lineOf(enemies, nearest) : [];
  return theirs[ours.findIndex(({ id }) => id === ship.id) % theirs.length];
}

/** Those among some enemies that one choice of a ship's stands for. `now` is all that her side sees. */
export function meantBy(now: Situation, ship: Ship, choice: string, enemies: readonly Ship[]): Ship[] {
  const id = choice === OPPOSITE ? oppositeNumber(now, ship)?.id : choice;
  return enemies.filter((enemy) => enemy.id === id || belongsTo(enemy, choice));
}

/**
 * What one battery fires under her orders: at the first choice that it can, and otherwise at will. `best` gives its best
 * shot among some of the targets, and is told whether they were named.
 */
export function obeying<Shot>(
  now: Situation,
  { fire, within = Number.POSITIVE_INFINITY }: FireOrders,
  ship: Ship,
  calibre: Calibre,
  targets: readonly Ship[],
  best: (among: readonly Ship[], named: boolean) => Shot | undefined,
): Shot | undefined {
  if (fire?.[calibre] === HOLD) return undefined;
  const near = targets.filter(({ hex }) => distance(ship.hex, hex) <= within);
  for (const choice of near.length > 0 ? choicesIn(fire?.[calibre]) : []) {
    const shot = best(meantBy(now, ship, choice, near), true);
    if (shot) return shot;
  }
  return best(near, false);
}
