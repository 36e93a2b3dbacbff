import { distance } from '../../../lib/hex/coordinates.ts';
import { clamp, minBy, sum } from '../../../lib/numbers.ts';
import type { Setting } from '../model/scenario.ts';
import { enemiesOf, hasPassed, nearestTo, type Ship, shipsOf } from '../model/situation.ts';
import type { FleetOrderContext } from '../orders/clauses.ts';
import { rangesIn } from '../rules/combat/batteries.ts';
import { bracketAt } from '../rules/detailed/values.ts';
import { dangerZone, estimatesRanges } from '../rules/detailed/volleys.ts';
import { isDetailed } from '../rules/options/in-force.ts';
import { isFort } from '../rules/ship-types.ts';
import { isIdle, unitsOf } from './conduct.ts';
import { EFFORT, type Effort, inGreatBattle } from './effort.ts';
import { broadsideAt, type Firepower, firepowerIn } from './firepower.ts';
import { CAUTION, ENEMY, FORCING, TEMPERS, type Temper } from './judgement.ts';
import { leadOf, stakesIn } from './stakes.ts';

/** How the admiral sees the battle as a whole. */
export interface Evaluation {
  context: FleetOrderContext;
  effort: Effort;
  friends: Ship[];
  enemies: Ship[];
  firepower(firer: Ship, target: Ship): Firepower;
  /** The victory points that hang on one of a ship's boxes. */
  stake(ship: Ship): number;
  lead: number;
  /** Whether there are too many ships to try everything. */
  great: boolean;
  temper: Temper;
  /** The enemy's ships that are making no attempt to close. In a great battle he has no eye for them. */
  idlers: Ship[];
  /** Whether to pile the fire on one ship, and take risks to do it. */
  forcing: boolean;
  /** What a point lost weighs beside a point won. */
  caution: number;
}

/** How many of the nearest enemies one unit takes into account. */
export const WATCHED = 8;

/** The most ships with which everything is tried. */
const SMALL_BATTLE = 16;

export function isGreat({ ships }: Setting): boolean {
  return ships.length > SMALL_BATTLE;
}

/** Before the dice are rolled, he plans for the worse case. */
export function movesSecond({ view, side }: FleetOrderContext): boolean {
  return hasPassed(view, 'advantage') && view.advantage === side;
}

function temperIn(setting: Setting): Temper {
  return TEMPERS[isGreat(setting) ? 'great' : 'small'];
}

type Guns = Pick<Evaluation, 'firepower' | 'stake'>;

/** The points a turn that some ships would score, broadside on at a range, each at her best target. */
export function scoring(
  { firepower, stake }: Guns,
  ships: readonly Ship[],
  targets: readonly Ship[],
): (range: number) => number {
  const stakes = targets.map(stake);
  const powers = ships.map((ship) => targets.map((target) => firepower(ship, target)));
  return (range) => {
    let points = 0;
    for (const against of powers)
      points += against.reduce((best, power, at) => Math.max(best, (stakes[at] ?? 0) * broadsideAt(power, range)), 0);
    return points;
  };
}

/** A side that is ahead guards its lead. One that is not must fight, at worse odds as the time runs out. */
function cautionOf({ view }: FleetOrderContext, guns: Guns, friends: Ship[], enemies: Ship[], lead: number): number {
  const { year, turns } = view.setting;
  const most = isGreat(view.setting) && isDetailed(view.setting) ? CAUTION.mostInGreatDetailed : CAUTION.most;
  const gone = view.turn / turns;
  if (lead > 0) {
    const guarded = Math.min(most, 1 + (temperIn(view.setting).ahead * lead) / (1 + Math.sqrt(turns - view.turn)));
    const safe = clamp(lead / CAUTION.safeLead - 1, 0, 1);
    return guarded + safe * (Math.min(most, CAUTION.safe) - guarded);
  }
  const [, medium] = rangesIn(year);
  const power = (ships: Ship[], targets: Ship[]): number =>
    sum(
      ships.map((ship) => {
        const target = nearestTo(ship.hex, targets);
        return target ? guns.stake(target) * broadsideAt(guns.firepower(ship, target), medium) : 0;
      }),
    );
  const odds = (power(friends, enemies) + 0.01) / (power(enemies, friends) + 0.01);
  return clamp(odds, CAUTION.outgunned, 1) * (1 - CAUTION.late * gone);
}

export function evaluate(context: FleetOrderContext, full = EFFORT.admiral): Evaluation {
  const { view, side } = context;
  const [friends, enemies] = [shipsOf(view, side), enemiesOf(view, side)];
  const great = isGreat(view.setting);
  const idlers = great ? [] : unitsOf(view, enemies).flatMap((ships) => (isIdle(view, ships, friends) ? ships : []));
  const forcing = isDetailed(view.setting) && idlers.length > FORCING.idlers * enemies.length;
  const stakes = stakesIn(context, forcing);
  const guns = { firepower: firepowerIn(view), stake: ({ id }: Ship): number => stakes.get(id) ?? 0 };
  const lead = leadOf(context);
  const caution = cautionOf(context, guns, friends, enemies, lead) * (forcing && lead <= 0 ? FORCING.caution : 1);
  const temper = { ...temperIn(view.setting), ...(forcing && FORCING.temper) };
  const effort = great ? inGreatBattle(full) : full;
  return { context, effort, friends, enemies, ...guns, lead, great, temper, idlers, forcing, caution };
}

/** Where ranges are estimated, a force that keeps altering course is hard to hit, unless it is very near. */
export function accuracyWith(zone: number): number {
  return zone > 1 ? ENEMY.wideZone : ENEMY.narrowZone;
}

function accuracyAt(setting: Setting, range: number): number {
  return estimatesRanges(setting) ? accuracyWith(dangerZone(setting, [], bracketAt(range))) : 1;
}

export function byRange(from: Ship, ships: readonly Ship[]): Ship[] {
  return ships.toSorted((a, b) => distance(from.hex, a.hex) - distance(from.hex, b.hex));
}

/** A force's doctrine: the nearest that it will seek, which is the range in its opening orders unless the scenario says. */
export function instructedRange({ view }: FleetOrderContext, ship: Ship): number {
  const force = view.setting.forces.find(({ id }) => id === ship.spec.force);
  const helm = force?.standing.helm;
  return force?.botRange ?? (helm?.kind === 'close' ? helm.range : 1);
}

/** The far edge of the band in which an exchange with the nearest enemies goes best, and its points a turn. */
export function bestRange(seen: Evaluation, leader: Ship, ships: readonly Ship[]): { range: number; gain: number } {
  const { context, caution } = seen;
  const foes = byRange(
    leader,
    seen.enemies.filter((enemy) => !isFort(enemy)),
  ).slice(0, WATCHED);
  const nearest = instructedRange(context, leader);
  const share = Math.min(1, ships.length / Math.max(1, Math.min(seen.friends.length, foes.length)));
  const [ours, theirs] = [scoring(seen, ships, foes), scoring(seen, foes, ships)];
  const exchanges = rangesIn(context.view.setting.year).map((edge) => {
    const range = Math.max(edge - 1, nearest);
    const won = ours(range);
    return {
      range,
      won,
      gain: won - caution * share * accuracyAt(context.view.setting, range) * theirs(range),
    };
  });
  // A range at which her own guns do nothing wins nothing.
  const useful = exchanges.filter(({ won }) => won > 0);
  return minBy(useful, ({ gain }) => -gain) ?? { range: Math.max(nearest, exchanges[1]?.range ?? 0), gain: 0 };
}
