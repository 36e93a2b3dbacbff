import { type Aim, concerns } from '../../../engine/scenario/aims.ts';
import { sum } from '../../../lib/numbers.ts';
import { afloat, opponentOf, type Ship } from '../model/situation.ts';
import type { FleetView } from '../model/view.ts';
import type { FleetOrderContext } from '../orders/clauses.ts';
import { boxesBuilt, health, soundSpeed } from '../rules/condition.ts';
import { placesOf } from '../rules/sealed/places.ts';
import { tagsOf } from '../rules/sealed/scoring.ts';
import { pointsFor, pointsOf, VICTORY_POINTS } from '../rules/victory.ts';
import { FORCING, STAKE } from './judgement.ts';

const SUNK = Math.max(...VICTORY_POINTS.map(({ points }) => points));

/** Where the battle turns on a few ships, each counts this many times as much, and any other this share. */
const PRIZE = { wanted: 2, other: 0.15 } as const;

const WRECKED = 0.45;

function boxesOf({ spec }: Ship): number {
  return boxesBuilt(spec) * spec.vessels;
}

/** Ships that one side must sink, and the other save, where the scenario turns on them. */
export function prizesIn({ setting: { victory }, ships }: FleetView): Ship[] {
  return victory.kind === 'sink' ? ships.filter((ship) => afloat(ship) && victory.ships.includes(ship.id)) : [];
}

/** Ships that will score by breaking out, unless they are slowed. */
export function runnersIn({ setting: { victory, turns }, ships, retreating, turn }: FleetView): Ship[] {
  const terms = victory.kind === 'points' ? victory.breakout : undefined;
  if (!terms || retreating.includes(terms.side)) return [];
  return ships.filter(
    (ship) =>
      afloat(ship) &&
      ship.spec.side === terms.side &&
      ship.spec.log.type === terms.type &&
      soundSpeed(ship) === ship.spec.log.speed &&
      ship.hex.q - ship.entered + (turns - turn + 1) * ship.spec.log.speed >= terms.hexes,
  );
}

export function shipsMeantBy({ view, side }: FleetOrderContext, aim: Aim): Ship[] {
  return view.ships.filter(({ spec }) => concerns(aim, side, { side: spec.side, tags: tagsOf(spec) }));
}

/** The points that hang on each box of the ships that a secret aim still turns on. */
function stakesOfAim(context: FleetOrderContext, aim: Aim): [Ship, number][] {
  const { condition, every, limit } = aim;
  const meant = shipsMeantBy(context, aim);
  const wanted = Math.min(meant.length, every * (limit ?? meant.length));
  const points = Math.abs(aim.points) / every;
  const share = (ship: Ship, left: number): number => points / Math.max(2, (health(ship) - left) * boxesOf(ship));
  switch (condition.kind) {
    case 'crippled': {
      const left = 1 - condition.lost;
      const sound = meant.filter((ship) => health(ship) > left + 1e-9);
      return sound
        .map((ship): [Ship, number] => [ship, share(ship, left)])
        .sort((a, b) => b[1] - a[1])
        .slice(0, Math.max(0, wanted - (meant.length - sound.length)));
    }
    case 'preserved': {
      const kept = meant.filter((ship) => afloat(ship) && health(ship) >= condition.left);
      const spare = Math.max(0, kept.length - wanted);
      return kept.length < every
        ? []
        : kept.map((ship) => [ship, (every * share(ship, condition.left)) / (1 + spare) ** 2]);
    }
    case 'kept-from': {
      // A ship that is slowed gets nowhere, so the fire goes to the one that is nearest.
      const place = placesOf(context.view.setting).find(({ id }) => id === condition.place);
      const [first] = place ? meant.filter(afloat).sort((a, b) => place.gap(a.hex) - place.gap(b.hex)) : [];
      return first && aim.whose === 'enemy' ? [[first, every * share(first, 0)]] : [];
    }
    case 'reached':
    case 'captured':
      return [];
  }
}

/** What a box is worth when there is time only for the nearest bands of victory points. */
function lastStake(ship: Ship, turnsLeft: number): number {
  const stakes = VICTORY_POINTS.map(({ lost, points }) => {
    const boxes = Math.ceil((lost - 1 + health(ship)) * boxesOf(ship) - 1e-9);
    return (
      ((points * (ship.spec.worth ?? 1) - pointsFor(ship)) / Math.max(2, boxes)) *
      Math.exp(-boxes / (STAKE.boxesATurn * turnsLeft))
    );
  });
  return Math.max(...stakes);
}

/** The victory points that hang on one box of each ship afloat. The more she has lost, the more the next box counts. */
export function stakesIn(context: FleetOrderContext, forcing: boolean): Map<string, number> {
  const { view } = context;
  const { victory } = view.setting;
  const [prizes, runners] = [prizesIn(view), runnersIn(view)];
  const turnsLeft = view.setting.turns - view.turn + 1;
  const ending = Math.max(0, 1 - turnsLeft / (forcing ? FORCING : STAKE).lastTurns);
  const stakes = new Map<string, number>();
  for (const ship of view.ships.filter(afloat)) {
    const [enemy, lost] = [ship.spec.side !== context.side, 1 - health(ship)];
    const wrecked = ship.detail && enemy && health(ship) < WRECKED;
    const marked = forcing && enemy ? 1 + FORCING.hurt * Math.min(1, lost / FORCING.firstLoss) : 1;
    const plain =
      ((SUNK * (ship.spec.worth ?? 1)) / boxesOf(ship)) *
      (wrecked ? STAKE.wreck : marked * (STAKE.fresh + STAKE.hurt * lost));
    const late = ending > 0 ? ending * (lastStake(ship, turnsLeft) - plain) : 0;
    const box = victory.kind === 'points' ? plain + late : plain * (prizes.includes(ship) ? PRIZE.wanted : PRIZE.other);
    const breakout = victory.kind === 'points' && runners.includes(ship) ? (victory.breakout?.points ?? 0) : 0;
    stakes.set(ship.id, box + (STAKE.runner * breakout) / ship.spec.log.ds.boxes);
  }
  for (const [ship, points] of view.aims.flatMap(({ aim }) => stakesOfAim(context, aim))) {
    stakes.set(ship.id, (stakes.get(ship.id) ?? 0) + points);
  }
  return stakes;
}

/** How many points the side is ahead by, as far as it can see. A ship that looks like breaking out counts for half. */
export function leadOf({ view, side }: FleetOrderContext): number {
  const { victory } = view.setting;
  if (victory.kind !== 'points') return victory.attacker === side ? -SUNK : SUNK;
  const { hexes = 0, points = 0 } = victory.breakout ?? {};
  const hopes = runnersIn(view)
    .filter(({ hex, entered }) => hex.q - entered < hexes)
    .map(({ spec }) => (spec.side === side ? points : -points) / 2);
  return pointsOf(view, side) - pointsOf(view, opponentOf(view.setting, side).id) + sum(hopes);
}
