import { buttons, type Choice, DESK_WORDS, type Desk, type DeskRow, menu, usable } from '../../../engine/desk/desk.ts';
import { printHex } from '../../../lib/hex/coordinates.ts';
import { capitalised, count } from '../../../lib/numbers.ts';
import { conditionsOf } from '../draw/log-scene.ts';
import { AT_WILL, HOLD, STEADY } from '../model/plan.ts';
import { isLegal, steeredAs } from '../orders/amend.ts';
import { ALL, type FleetOrderContext, FULL_SPEED, fireClause, helmClause, MINES } from '../orders/clauses.ts';
import { fightingRange } from '../orders/grammar.ts';
import { hazardsIn } from '../orders/hazards.ts';
import { standingOrders } from '../orders/intentions.ts';
import { print } from '../orders/print.ts';
import { closing } from '../orders/repertoire.ts';
import { forecastFor } from '../orders/shared-forecast.ts';
import { isSettingUp, minesLeft } from '../orders/ship-orders.ts';
import { alone, laysMines, shipsCommanded, shipsUnder, steeredBy, subjectName } from '../orders/subjects.ts';
import type { TurnForecast } from '../rules/helm/forecast.ts';
import { isDetailed } from '../rules/options/in-force.ts';
import { isFort, typeOf } from '../rules/ship-types.ts';
import { courseOf, helmRows } from './helm-page.ts';
import { detailLines } from './laying.ts';
import { chooser, cursorTo, GUN_PAGES, hurtOf, type Page, readCursor, tagOf } from './page.ts';
import { provisionalLines } from './preview.ts';
import { mineRows, placeRows } from './set-up-pages.ts';
import { shellRows } from './shell-page.ts';
import { firePlanLink, firePlanRows, gunRows, sundryRows, targetChoices, tubeRows } from './weapon-pages.ts';

const GUIDE = 'Orders stand until you change them. “Close to 4” steers to fight at 4 hexes; “steady” is straight on.';

const FIRE_PLAN = 'Give all these guns one target, and you can add a second choice for those that cannot fire at her.';

function link(
  context: FleetOrderContext,
  page: Page,
  subject: string,
  label: string,
  more: Partial<Choice> = {},
): Choice {
  return { id: `to-${page}-${tagOf(context, subject)}`, label, cursor: cursorTo(context, page, subject), ...more };
}

/** Divisions and lone ships first, then every other ship. */
function unitLinks(context: FleetOrderContext): Choice[] {
  const page = context.view.phase === 'gunnery' ? 'guns' : 'helm';
  const units = steeredBy(context);
  const others = shipsCommanded(context).filter((ship) => !units.some(({ id }) => id === ship.id));
  return [
    ...units.map((unit) => link(context, page, unit.id, unit.name, { detail: capitalised(courseOf(unit)) })),
    ...others.map((ship) =>
      link(context, ship.guns.length > 0 ? 'guns' : 'tubes', ship.id, ship.spec.name, {
        detail: `${capitalised(typeOf(ship).name)}${ship.division === null ? '' : ` in ${subjectName(context, ship.division)}`}, ${hurtOf(ship)}`,
      }),
    ),
  ];
}

function setUpRows(context: FleetOrderContext): DeskRow[] {
  const { view, side, commands } = context;
  if (!isSettingUp(context)) return [];
  const movable = view.setting.forces.filter(
    ({ side: owner, command, entry }) =>
      owner === side && commands.includes(command) && entry.kind === 'placed' && entry.leeway > 0,
  );
  return menu('Set up…', [
    ...(laysMines(context)
      ? [link(context, 'mines', MINES, 'Lay mines', { detail: `${count(minesLeft(context), 'factor')} to place` })]
      : []),
    ...movable.map(({ id, name }) => link(context, 'place', id, `Shift ${name}`)),
  ]);
}

/** One press here gives the whole command something sensible to do. */
function homeRows(context: FleetOrderContext, ahead: TurnForecast): DeskRow[] {
  const { view } = context;
  const choose = chooser(context, ALL);
  const helm = buttons([
    choose('close', 'All close in', [FULL_SPEED, closing(fightingRange(view.setting.year))]),
    choose('steady', 'All straight on', helmClause(STEADY)),
    choose('keep-away', 'All keep away', [FULL_SPEED, helmClause({ kind: 'keep-away' })]),
  ]);
  const weapons = buttons(
    usable([
      choose('at-will', 'All fire at will', fireClause(AT_WILL)),
      choose('hold', 'All hold fire', fireClause(HOLD)),
      link(context, 'shell', ALL, 'Shell, repairs…', { disabled: !isDetailed(view.setting) }),
      link(context, 'tubes', ALL, 'Torpedoes…', { disabled: !hasPage(context, ahead, 'tubes', ALL) }),
      link(context, 'more', ALL, 'More…', { disabled: !hasPage(context, ahead, 'more', ALL) }),
    ]),
  );
  const units = menu(DESK_WORDS.pick, unitLinks(context));
  const setUp = setUpRows(context);
  if (setUp.length > 0) return [...setUp, ...helm, ...units, ...weapons];
  const enemies = usable(targetChoices(context, ahead, ALL, 'all'));
  const targets = menu('Every gun on…', enemies.length > 0 ? [...enemies, firePlanLink(context, ALL)] : []);
  return context.view.phase === 'gunnery'
    ? [...targets, ...weapons, ...units, ...helm]
    : [...helm, ...units, ...targets, ...weapons];
}

function pageRows(context: FleetOrderContext, ahead: TurnForecast, page: Page, subject: string): DeskRow[] {
  switch (page) {
    case 'home':
      return homeRows(context, ahead);
    case 'helm': {
      const [unit, another] = steeredAs(context, subject);
      return unit && !another ? helmRows(context, unit) : [];
    }
    case 'guns':
    case 'pri':
    case 'sec':
    case 'ter':
      return gunRows(context, ahead, subject, GUN_PAGES.find((tab) => tab.page === page)?.calibre ?? 'all');
    case 'plan':
      return firePlanRows(context, ahead, subject);
    case 'shell':
      return shellRows(context, ahead, subject);
    case 'tubes':
      return tubeRows(context, ahead, subject);
    case 'more':
      return sundryRows(context, ahead, subject);
    case 'place':
      return placeRows(context, subject);
    case 'mines':
      return mineRows(context);
  }
}

/** Whether a page has anything to press. One order tells that for the pages whose menus are costly to make. */
function hasPage(context: FleetOrderContext, ahead: TurnForecast, page: Page, subject: string): boolean {
  if (page === 'guns') return isDetailed(context.view.setting) || isLegal(context, subject, fireClause(AT_WILL));
  if (page === 'tubes') return isLegal(context, subject, { kind: 'torpedo', launch: null });
  if (page === 'more' && isLegal(context, subject, { kind: 'light', aim: HOLD })) return true;
  return pageRows(context, ahead, page, subject).length > 0;
}

const TABS: readonly { page: Page; label: string }[] = [
  { page: 'helm', label: 'Helm' },
  { page: 'guns', label: 'Guns' },
  { page: 'tubes', label: 'Torpedoes' },
  { page: 'more', label: 'More' },
];

function wayOn(context: FleetOrderContext, ahead: TurnForecast, page: Page, subject: string): DeskRow[] {
  const back = link(context, 'home', ALL, DESK_WORDS.back);
  if (page === 'place' || page === 'mines' || subject === ALL) return buttons([back]);
  const here = GUN_PAGES.some((tab) => tab.page === page) ? 'guns' : page;
  // These two pages are reached from the guns, and have no room for every tab.
  const tabs = TABS.filter(
    (tab) =>
      tab.page !== here &&
      ((page !== 'shell' && page !== 'plan') || tab.page !== 'more') &&
      hasPage(context, ahead, tab.page, subject),
  );
  const units = steeredBy(context);
  const next = units[units.findIndex(({ id }) => id === subject) + 1];
  const onward = next && units.some(({ id }) => id === subject) ? [link(context, here, next.id, DESK_WORDS.next)] : [];
  return buttons([back, ...tabs.map((tab) => link(context, tab.page, subject, tab.label)), ...onward]);
}

function situationOf(context: FleetOrderContext, subject: string): string[] {
  const { view } = context;
  if (subject === ALL) return view.turn <= 2 ? [GUIDE] : [];
  if (subject === MINES)
    return [`${count(minesLeft(context), 'factor')} still to place. Any that you leave are scattered over the zone.`];
  const ship = view.ships.find(({ id }) => id === subject);
  const unit = ship ? alone(ship) : steeredBy(context).find(({ id }) => id === subject);
  if (!unit) return [];
  const where = unit.leader.fate === 'coming' ? '' : `At ${printHex(unit.leader.hex)}`;
  const state = [where, isFort(unit.leader) ? '' : courseOf(unit)].filter(Boolean).join(', ');
  const troubles = ship ? conditionsOf(view, ship).map(({ text }) => ` ${text}.`) : [];
  return [`${capitalised(state)}.${troubles.join('')}`];
}

export function desk(context: FleetOrderContext, cursor: string): Desk {
  const { page, subject } = readCursor(context, cursor) ?? { page: 'home', subject: ALL };
  const ahead = forecastFor(context);
  const ships = shipsUnder(context, subject);
  const concerned = [subject, ...ships.flatMap(({ id, division }) => [id, division])];
  // The whole plan is shown beneath every page, so a page repeats only its own subject's part.
  const orders = subject === ALL ? [] : standingOrders(context).filter((order) => concerned.includes(order.subject));
  const rows = pageRows(context, ahead, page, subject);
  return {
    heading: subject === ALL ? DESK_WORDS.home : subjectName(context, subject),
    lines: [
      ...situationOf(context, subject),
      ...(page === 'home' || page === 'helm' ? provisionalLines(context, ahead, ships) : []),
      ...(page === 'plan' ? [FIRE_PLAN] : []),
      ...detailLines(context, ahead, subject, page === 'shell' || page === 'guns'),
      ...orders.map((order) => print(context, [order])),
    ],
    warnings: hazardsIn(context, ahead, ({ id }) => ships.some((ship) => ship.id === id)),
    rows: page === 'home' ? rows : [...rows, ...wayOn(context, ahead, page, subject)],
  };
}
