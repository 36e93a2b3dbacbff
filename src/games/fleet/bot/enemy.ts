import { distance, type Hex, step } from '../../../lib/hex/coordinates.ts';
import { sum } from '../../../lib/numbers.ts';
import { copyOf } from '../model/copies.ts';
import { hasPassed, nearestTo } from '../model/situation.ts';
import { rangesIn } from '../rules/combat/batteries.ts';
import { topSpeed } from '../rules/condition.ts';
import { rangeError } from '../rules/helm/aims.ts';
import { atAnchor, type Handling, handlingOf, hexesLeft, speedRange, straight } from '../rules/movement.ts';
import { isComingOn, unitsOf } from './conduct.ts';
import { coursesFor, type Place, placeOf, sailed } from './courses.ts';
import type { Evaluation } from './evaluation.ts';
import { prizesIn, runnersIn } from './stakes.ts';

/** How unwilling an enemy division is to turn one hexside, and two, in hexes of range. */
const RELUCTANCE = [0, 0.7, 2.3] as const;

/** What stays true of an enemy division or lone ship from one move to the next. */
interface Conduct {
  /** Whether he looks as if he means to close. */
  presses: boolean;
  /** A whole move at the best speed that he can work up to. */
  handling: Handling;
}

/** Where an enemy division or lone ship may be, and what it may do from there. Each answer is worked out once. */
export class EnemyUnit {
  readonly leader: Place;
  /** Where the leader will be if she stands on. */
  readonly onward: Hex;
  private straightOn: EnemyUnit | undefined;
  private turning: { choice: EnemyUnit; reluctance: number }[] | undefined;

  constructor(
    readonly places: readonly [Place, ...Place[]],
    readonly conduct: Conduct,
    private readonly hexes: number,
    private readonly handling: Handling,
  ) {
    [this.leader] = places;
    this.onward = step(this.leader.hex, this.leader.facing, hexes);
  }

  private after(script: readonly number[], speed: number): EnemyUnit {
    const [leader = this.leader, ...rest] = sailed(this.places, script);
    return new EnemyUnit([leader, ...rest], this.conduct, speed, this.conduct.handling);
  }

  standingOn(): EnemyUnit {
    this.straightOn ??= this.after(straight(this.hexes), this.leader.ship.speed);
    return this.straightOn;
  }

  /** If he means to close: the move that a captain would make to get alongside the nearest of our ships. */
  closing(ours: readonly Place[], others: readonly Place[]): EnemyUnit {
    if (!this.conduct.presses || this.handling.hexes === 0) return this.standingOn();
    let quarry: Place | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (let index = 0; index < ours.length + others.length; index++) {
      const place = index < ours.length ? ours[index] : others[index - ours.length];
      const gap = place ? distance(this.leader.hex, place.hex) + distance(this.onward, place.hex) : least;
      if (gap < least) quarry = place;
      least = Math.min(least, gap);
    }
    if (!quarry) return this.standingOn();
    this.turning ??= coursesFor(this.handling, 3).map((script) => ({
      choice: this.after(script, this.conduct.handling.hexes),
      reluctance: this.places.length > 1 ? (RELUCTANCE[Math.abs(sum(script))] ?? 0) : 0,
    }));
    const later = step(quarry.hex, quarry.facing, quarry.ship.speed);
    let best: EnemyUnit = this;
    least = Number.POSITIVE_INFINITY;
    for (const { choice, reluctance } of this.turning) {
      const q = choice.onward.q - later.q;
      const r = choice.onward.r - later.r;
      const next = Math.sqrt(q * q + q * r + r * r);
      const cost = reluctance + rangeError(choice.leader, quarry.hex, next, 1, true);
      if (cost < least) best = choice;
      least = Math.min(least, cost);
    }
    return best;
  }
}

/** The enemy's divisions and lone ships as they lie, each with the rest of this turn's move still to make. */
export function enemyUnits({ context: { view }, friends, enemies, idlers }: Evaluation): EnemyUnit[] {
  const { setting } = view;
  const [, medium] = rangesIn(setting.year);
  const fugitives = [...prizesIn(view), ...runnersIn(view)];
  return unitsOf(view, enemies).flatMap((ships) => {
    const [leader, ...astern] = ships;
    if (!leader) return [];
    const nearest = nearestTo(leader.hex, friends) ?? leader;
    const engaged = isComingOn(leader, nearest) || distance(leader.hex, nearest.hex) <= medium;
    const presses = engaged && !idlers.includes(leader) && !ships.some((ship) => fugitives.includes(ship));
    const limits = [speedRange(setting, leader).most, ...ships.map((ship) => topSpeed(setting, ship))];
    const speed = atAnchor(view, leader) ? 0 : Math.min(...limits);
    const handling = handlingOf(copyOf(leader, { speed, run: 0, swung: 0 }), ships);
    const coming = hasPassed(view, 'speed') ? handlingOf(leader, ships) : handling;
    const hexes = Math.min(coming.hexes, hexesLeft(leader));
    return new EnemyUnit([placeOf(leader), ...astern.map(placeOf)], { presses, handling }, hexes, coming);
  });
}
