import { forecastTurn, type TurnForecast } from '../rules/helm/forecast.ts';
import type { FleetOrderContext } from './clauses.ts';

let last: { view: FleetOrderContext['view']; key: string; forecast: TurnForecast } | undefined;

/** An order's warnings, the desk and its picture share one forecast, though the plan is stored and read between them. */
export function forecastFor({ view, plan, side }: FleetOrderContext): TurnForecast {
  const key = JSON.stringify([side, plan]);
  if (last?.view !== view || last.key !== key) last = { view, key, forecast: forecastTurn(view, plan, side) };
  return last.forecast;
}
