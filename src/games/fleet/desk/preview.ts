import { hexesWithin } from '../../../lib/hex/lines.ts';
import { percent } from '../../../lib/numbers.ts';
import { chart } from '../draw/map-scene.ts';
import type { MapScene, Mark } from '../draw/scene.ts';
import { afloat, enemiesOf, hasPassed, membersOf, nearestTo, type Ship, shipsOf, sideOf } from '../model/situation.ts';
import { ALL, type FleetOrderContext, MINES } from '../orders/clauses.ts';
import { forecastFor } from '../orders/shared-forecast.ts';
import { isSettingUp } from '../orders/ship-orders.ts';
import { shipsUnder } from '../orders/subjects.ts';
import { massed } from '../rules/combat/massed-fire.ts';
import { mineZone } from '../rules/combat/mines.ts';
import { deployed, type TurnForecast } from '../rules/helm/forecast.ts';
import { berthOf, lineFrom } from '../rules/helm/stations.ts';
import { isDetailed } from '../rules/options/in-force.ts';
import { chanceOfAnyHit } from '../text/odds.ts';
import { sideIndexOf } from '../text/wording.ts';
import { nightPlotMarks, volleyMarks } from './laying.ts';
import { readCursor, salvosExpected } from './page.ts';

/** The ships that steer by the enemy, and those that keep station on them. */
function provisionalShips({ plan, side }: FleetOrderContext, { after, provisional }: TurnForecast): Set<string> {
  const vans = after.divisions.filter(({ id }) => provisional.some(({ unit }) => unit === id));
  const inLines = vans.flatMap((van) => lineFrom(after, plan, van)).flatMap((division) => membersOf(after, division));
  const ids = new Set([...provisional.flatMap(({ ships }) => ships), ...inLines].map(({ id }) => id));
  const guides = shipsOf(after, side).map((ship) => ({ id: ship.id, guide: berthOf(after, plan, ship)?.guide.id }));
  for (const known of ids) for (const { id, guide } of guides) if (guide === known) ids.add(id);
  return ids;
}

/** The tracks of some ships as the forecast leaves them, and the enemy's tracks on which any of those depend. */
function plotMarks(context: FleetOrderContext, ahead: TurnForecast, ships: readonly Ship[]): Mark[] {
  const { view, side } = context;
  if (!ahead.moving) return [];
  const provisional = provisionalShips(context, ahead);
  const trackOf = (ship: Ship): Extract<Mark, { kind: 'assumed' }>[] => {
    const made = view.ships.find(({ id }) => id === ship.id)?.run ?? 0;
    const path = ship.wake.slice(made - ship.run - 1).map(({ hex }) => hex);
    const sideIndex = sideIndexOf(view.setting, ship.spec.side);
    return path.length > 1 ? [{ kind: 'assumed', sideIndex, path, facing: ship.facing }] : [];
  };
  const plots = ships.flatMap((ship) =>
    trackOf(ship).map(
      (track): Mark => ({ ...track, kind: 'plot', ...(provisional.has(ship.id) && { provisional: true }) }),
    ),
  );
  return ships.some(({ id }) => provisional.has(id))
    ? [...enemiesOf(ahead.atGunnery, side).flatMap(trackOf), ...plots]
    : plots;
}

/** What the plot of some ships takes for granted, if it may yet change. */
export function provisionalLines(context: FleetOrderContext, ahead: TurnForecast, ships: readonly Ship[]): string[] {
  const provisional = provisionalShips(context, ahead);
  if (!ships.some(({ id }) => provisional.has(id))) return [];
  const advantage =
    hasPassed(context.view, 'advantage') || ahead.after.advantage !== context.side ? '' : ' and you win the advantage';
  return [`A dashed course is provisional: it may change unless the enemy stands on${advantage}.`];
}

/** With more ships than this, only the leaders' lines of fire are drawn. */
const MOST_AIMS = 8;

function setUpMarks(context: FleetOrderContext, subject: string): Mark[] {
  const { view, plan, side } = context;
  const { setting } = view;
  if (!isSettingUp(context)) return [];
  const sideIndex = sideIndexOf(setting, side);
  const entry = setting.forces.find(({ id }) => id === subject)?.entry;
  const zone =
    entry?.kind === 'placed'
      ? hexesWithin(entry.hex, entry.leeway)
      : subject === MINES
        ? mineZone(setting, sideOf(setting, side))
        : [];
  return [
    ...(zone.length > 1 ? [{ kind: 'area', sideIndex, hexes: zone } as const] : []),
    ...plan.mines.map(({ hex, factors }): Mark => ({ kind: 'mines', sideIndex, hex, factors, floating: false })),
  ];
}

function plannedMarks(context: FleetOrderContext, ahead: TurnForecast, ships: readonly Ship[]): Mark[] {
  const { view, side } = context;
  const sideIndex = sideIndexOf(view.setting, side);
  const firing =
    ships.length > MOST_AIMS ? ships.filter(({ astern }) => astern.length === 0).slice(0, MOST_AIMS) : ships;
  const fire = isDetailed(view.setting) ? [] : massed(view.setting, salvosExpected(context, ahead));
  const aims = isDetailed(view.setting)
    ? volleyMarks(context, ahead, firing)
    : firing.flatMap((ship) => {
        const salvos = fire.filter((salvo) => salvo.ship.id === ship.id);
        return [...new Set(salvos.map(({ target }) => target))].map((target): Mark => {
          const label = percent(chanceOfAnyHit(salvos.filter((salvo) => salvo.target === target)));
          return { kind: 'aim', sideIndex, from: ship.hex, to: target.hex, label };
        });
      });
  const tracks = ahead.tracks
    .filter((track) => ships.some(({ id }) => id === track.ship))
    .map(({ from, path }): Mark => ({ kind: 'torpedo', sideIndex, path: [from, ...path], result: 'planned' }));
  return [...plotMarks(context, ahead, ships), ...nightPlotMarks(context, ships), ...tracks, ...aims];
}

export function preview(context: FleetOrderContext, cursor: string): MapScene {
  const { view, plan, side } = context;
  const { page, subject } = readCursor(context, cursor) ?? { page: 'home', subject: ALL };
  const ahead = forecastFor(context);
  const ids = shipsUnder(context, subject).map(({ id }) => id);
  const ships = ahead.after.ships.filter((ship) => ids.includes(ship.id) && afloat(ship));
  const scene = chart(
    { ...view, ...deployed(view, plan), shots: [], tracks: view.tracks.filter(({ result }) => result === 'running') },
    subject === ALL ? [] : ids,
  );
  const planned = [
    ...setUpMarks(context, page === 'place' || page === 'mines' ? subject : ALL),
    ...plannedMarks(context, ahead, ships),
  ];
  const enemy = ships[0] && nearestTo(ships[0].hex, enemiesOf(view, side));
  const focus = [
    ...ships.map(({ hex }) => hex),
    ...planned.flatMap((mark) =>
      mark.kind === 'area' ? mark.hexes : mark.kind === 'plot' ? mark.path : mark.kind === 'aim' ? [mark.to] : [],
    ),
    ...(enemy ? [enemy.hex] : []),
  ];
  return {
    ...scene,
    alt: `Your orders, plotted. ${scene.alt}`,
    clock: `Orders for turn ${view.turn}`,
    marks: [...scene.marks, ...planned],
    ...(subject !== ALL && focus.length > 0 && { focus }),
  };
}
