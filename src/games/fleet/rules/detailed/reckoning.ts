import type { SideId } from '../../../../engine/contract/game.ts';
import { step } from '../../../../lib/hex/coordinates.ts';
import { type Battle, planOf } from '../../model/battle.ts';
import { copyOf } from '../../model/copies.ts';
import { ordersOf, type Plan, without } from '../../model/plan.ts';
import { afloat, hasPassed, type Knowledge, shipsOf } from '../../model/situation.ts';
import { outlookOf } from '../../model/view.ts';
import { tellOwner } from '../combat/weapon-news.ts';
import { forecast, type TurnForecast } from '../helm/forecast.ts';
import { hexesLeft } from '../movement.ts';
import { hooksAt } from '../options/in-force.ts';
import { estimateFor, laidOrders, volleysOf } from './targets.ts';
import type { Volley } from './values.ts';
import { estimatesRanges, hitDiceOf, volleyChance } from './volleys.ts';

/** Where gunnery officers expect everyone to be: their own ships by their orders, and each enemy straight ahead. */
export function expectation(
  now: Knowledge,
  plan: Plan,
  side: SideId,
  { after } = forecast(now, plan, side),
): Knowledge {
  if (hasPassed(now, 'second-move')) return after;
  const ships = after.ships.map((ship) =>
    ship.spec.side === side || !afloat(ship)
      ? ship
      : copyOf(ship, { hex: step(ship.hex, ship.facing, hexesLeft(ship)) }),
  );
  return { ...after, ships };
}

/** The plan with this turn's targets, shell and ranges written down, as they are with the speeds. */
function withReckoning(now: Knowledge, plan: Plan, side: SideId, expected = expectation(now, plan, side)): Plan {
  const guns = shipsOf(now, side).map(({ id }) => {
    const { fire, within, shell, range } = ordersOf(plan, id);
    return {
      ship: id,
      ...(fire && { fire }),
      ...(within !== undefined && { within }),
      ...(shell && { shell }),
      ...(range !== undefined && { range }),
    };
  });
  const places = expected.ships.filter(afloat).map(({ id, hex }) => ({ ship: id, hex }));
  return guns.reduce<Plan>((spent, { ship }) => without(spent, ship, 'range'), {
    ...plan,
    reckoning: { turn: now.turn, places, guns },
  });
}

/** Called before either side's speed is set, so that no estimate can know of the enemy's. */
export function layGuns(battle: Battle): void {
  if (!estimatesRanges(battle.setting)) return;
  for (const { id } of battle.setting.sides) {
    const plan = planOf(battle, id);
    const ranged = shipsOf(battle, id).filter((ship) => ordersOf(plan, ship.id).range !== undefined);
    for (const ship of ranged) tellOwner(battle, ship, { why: 'range-spent' });
    battle.plans[id] = withReckoning(outlookOf(battle, id), plan, id);
  }
}

export interface ExpectedVolley {
  volley: Volley;
  /** The range that will be on its sights. */
  estimate: number | undefined;
  /** Of a hit, if the salvo is in the zone. */
  chance: number;
}

/** What some ships will fire this turn if the forecast holds. The estimates are their officers', and may be wrong. */
export function expectedFire(
  now: Knowledge,
  plan: Plan,
  side: SideId,
  ships: readonly string[],
  ahead: TurnForecast,
): ExpectedVolley[] {
  const { setting } = now;
  const then = ahead.atGunnery;
  const estimating = estimatesRanges(setting);
  const laid =
    estimating && !hasPassed(now, 'speed') ? withReckoning(now, plan, side, expectation(now, plan, side, ahead)) : plan;
  // 405: one ship's dice depend on what the others fire.
  const [pool] = hooksAt(setting, 'poolChances');
  const volleys = shipsOf(then, side)
    .filter(({ id }) => pool || ships.includes(id))
    .flatMap((ship) => volleysOf(then, laidOrders(then, laid, ship), ship));
  const extraDice = pool?.(volleys.map((volley) => ({ volley, dice: hitDiceOf(setting, volley).dice })));
  return volleys
    .map((volley, place) => ({
      volley,
      estimate: estimating ? estimateFor(then, laid, volley) : undefined,
      chance: volleyChance(then, volley, extraDice?.[place]),
    }))
    .filter(({ volley }) => ships.includes(volley.ship.id));
}
