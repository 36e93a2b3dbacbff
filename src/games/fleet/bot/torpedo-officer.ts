import { distance } from '../../../lib/hex/coordinates.ts';
import { minBy, sum } from '../../../lib/numbers.ts';
import { enemiesOf, findAfloat, hasPassed, type Ship } from '../model/situation.ts';
import type { TorpedoTrack } from '../model/state.ts';
import { ALL, type FleetOrderContext, type Order, type Orders } from '../orders/clauses.ts';
import { isSettingUp } from '../orders/ship-orders.ts';
import { shipsCommanded } from '../orders/subjects.ts';
import { TORPEDOES } from '../rules/combat/torpedoes.ts';
import { tubeCount } from '../rules/condition.ts';
import { forecastMoves } from '../rules/helm/forecast.ts';
import { aimPoints, crosses, launchOf } from '../rules/helm/launches.ts';
import { isSingleShip } from '../rules/ship-types.ts';
import type { Effort } from './effort.ts';
import { evaluate } from './evaluation.ts';
import { type PredictedPositions, predictPositions } from './gunlayer.ts';

const AT_WILL: Order = { subject: ALL, clauses: [{ kind: 'torpedo', launch: { kind: 'at-will' } }] };

/** How much likelier to cross an enemy's track a launch must be, to be worth binding the ship to her move. */
const WORTH_NAMING = 0.3;

/**
 * A captain who moves first launches as if his target would stand on. Where the admiral expects her to turn, and so
 * that torpedo to be wasted, he names the hex.
 */
function aimedLaunches(context: FleetOrderContext, effort: Effort): Orders {
  const { view, plan, side } = context;
  if (view.phase !== 'speed' || view.advantage === side || !effort.torpedoes) return [];
  const enemies = enemiesOf(view, side);
  const inReach = ({ hex, speed, spec }: Ship): boolean =>
    enemies.some((enemy) => distance(hex, enemy.hex) <= TORPEDOES[spec.log.torpedo].range + speed + enemy.speed);
  const armed = shipsCommanded(context).filter((ship) => tubeCount(ship.tubes) > 0 && inReach(ship));
  if (armed.length === 0) return [];
  const { after } = forecastMoves(view, plan, side);
  const launches = armed.flatMap(({ id }) => {
    const ship = findAfloat(after, id);
    const unaided = ship && launchOf(after, ship, { kind: 'at-will' });
    return unaided ? [{ ship, unaided }] : [];
  });
  const predictions = launches.length > 0 ? predictPositions(evaluate(context, effort), after) : [];
  const targetsIn = (predicted: PredictedPositions): Ship[] => enemiesOf(predicted.after, side).filter(isSingleShip);
  const chance = (track: TorpedoTrack): number =>
    sum(
      predictions
        .filter((each) => targetsIn(each).some((target) => crosses(track, target)))
        .map(({ weight }) => weight),
    );
  return launches.flatMap(({ ship, unaided }): Orders => {
    const needed = chance(unaided) + WORTH_NAMING;
    const points = needed > 1 ? [] : predictions.flatMap((each) => aimPoints(each.after, ship, targetsIn(each)));
    const best = minBy(points, ({ track }) => -chance(track));
    if (!best || chance(best.track) < needed) return [];
    return [
      { subject: ship.id, clauses: [{ kind: 'torpedo', launch: { kind: 'aimed', hex: best.hex, step: best.step } }] },
    ];
  });
}

export function torpedoOrders(context: FleetOrderContext, effort: Effort): Orders {
  if (!effort.launches || isSettingUp(context) || hasPassed(context.view, 'speed')) return [];
  return [AT_WILL, ...aimedLaunches(context, effort)];
}
