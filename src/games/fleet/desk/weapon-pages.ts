import { buttons, type Choice, type DeskRow, menu, usable } from '../../../engine/desk/desk.ts';
import { distance, printHex } from '../../../lib/hex/coordinates.ts';
import { capitalised, count, hexCount, lowestBy, percent } from '../../../lib/numbers.ts';
import type { Calibre } from '../model/log.ts';
import { AT_WILL, HOLD, OPPOSITE, ordersOf } from '../model/plan.ts';
import { afloat, enemiesOf, findShip, hasPassed, type Ship } from '../model/situation.ts';
import { type FleetOrderContext, fireClause } from '../orders/clauses.ts';
import { enemiesByRange } from '../orders/repertoire.ts';
import { enemyGroupsOf, shipsUnder, subjectName } from '../orders/subjects.ts';
import { rangesIn } from '../rules/combat/batteries.ts';
import { chanceToHit, columnOf } from '../rules/combat/chart.ts';
import { chanceOfAny, modelOf, prospectOf } from '../rules/combat/combat.ts';
import { belongsTo, choicesIn } from '../rules/combat/fire-orders.ts';
import { isMassed, massedWith } from '../rules/combat/massed-fire.ts';
import { MINES } from '../rules/combat/mines.ts';
import { NETS } from '../rules/combat/nets.ts';
import { broadside, type Salvo } from '../rules/combat/salvos.ts';
import { torpedoModifiers } from '../rules/combat/torpedoes.ts';
import { FURTHEST } from '../rules/detailed/values.ts';
import { estimatesRanges } from '../rules/detailed/volleys.ts';
import type { TurnForecast } from '../rules/helm/forecast.ts';
import { aimPoints, launchBar } from '../rules/helm/launches.ts';
import { isDetailed } from '../rules/options/in-force.ts';
import { chooser, cursorTo, GUN_PAGES, hurtOf, salvosExpected, tagOf } from './page.ts';

const MOST_AIM_POINTS = 10;

/** A menu lists only so many of the nearest enemies, as each entry is checked against every ship that it orders. */
const MOST_ENEMIES = 36;

/** So many ships head a menu of targets, which keeps the enemy's lines on its first page. */
const BEFORE_THE_LINES = 12;

/** A subject's ships, where their orders will leave them. */
export function afterMove(context: FleetOrderContext, { after }: TurnForecast, subject: string): Ship[] {
  const ids = shipsUnder(context, subject).map(({ id }) => id);
  return after.ships.filter((ship) => ids.includes(ship.id) && afloat(ship));
}

/** What some ships would fire at one enemy under the chart, beside the fire that the rest of the side has been ordered. */
function salvosAt(
  context: FleetOrderContext,
  ahead: TurnForecast,
  ships: readonly Ship[],
  ordered: (calibre: Calibre) => boolean,
  target: Ship,
): Salvo[] {
  const then = ahead.atGunnery;
  const others = salvosExpected(context, ahead).filter(
    ({ ship, battery }) => !ordered(battery.calibre) || !ships.some(({ id }) => id === ship.id),
  );
  const salvos = ships
    .flatMap((ship) => broadside(then, ship, target))
    .filter(({ battery }) => ordered(battery.calibre));
  return massedWith(then.setting, others, salvos);
}

/** The range and this turn's chance, for some ships' guns at one enemy, from where all are expected to be. */
export function shotAt(
  context: FleetOrderContext,
  ahead: TurnForecast,
  ships: readonly Ship[],
  calibre: Calibre | 'all',
  target: Ship,
): { chance: number; range: number; words: string } {
  const { view, plan, side } = context;
  const model = modelOf(view.setting);
  const allowed = ships.filter(
    ({ id, hex }) => distance(hex, target.hex) <= (ordersOf(plan, id).within ?? Number.POSITIVE_INFINITY),
  );
  const then = ahead.atGunnery;
  const clear = allowed.filter((ship) => !model.blocked(then, ship, target));
  const ordered = (each: Calibre): boolean => calibre === 'all' || each === calibre;
  const charted = isDetailed(view.setting) ? undefined : salvosAt(context, ahead, clear, ordered, target);
  const salvos =
    charted?.map(prospectOf) ??
    clear.flatMap((ship) => model.prospects(then, ship, target)).filter((each) => ordered(each.calibre));
  const chance = chanceOfAny(salvos);
  const range = Math.min(...ships.map(({ hex }) => distance(hex, target.hex)));
  const estimating = estimatesRanges(view.setting);
  const reloading = salvos.some((each) => each.reloading);
  const combining = salvos.some((each) => each.combining);
  const words = (): string => {
    if (estimating && hasPassed(view, 'speed')) return 'for next turn';
    if (chance === 0 && combining) return 'a shot only if guns combine';
    if (chance === 0) return reloading ? 'reloading' : allowed.length < ships.length ? 'beyond your limit' : 'no shot';
    const proviso = view.holdingFire.includes(side) ? ' if free to fire' : estimating ? ' if well ranged' : '';
    if (charted?.some(isMassed)) return `${percent(chance)} to hit${proviso}, lowered by massed fire`;
    return `${percent(chance)} to hit${proviso}${reloading ? ', some reloading' : combining ? ', more if guns combine' : ''}`;
  };
  return { chance, range, words: words() };
}

/** Enemies, with the odds from where the moves should end, the best shots first; then the enemy's lines. */
export function targetChoices(
  context: FleetOrderContext,
  ahead: TurnForecast,
  subject: string,
  calibre: Calibre | 'all',
): Choice[] {
  const { view, side } = context;
  const choose = chooser(context, subject);
  const ships = afterMove(context, ahead, subject);
  const then = ahead.atGunnery;
  const enemies = enemiesOf(then, side);
  const rangeTo = ({ hex }: Ship): number => Math.min(...ships.map((ship) => distance(ship.hex, hex)));
  const singles = (enemies.length > MOST_ENEMIES ? lowestBy(enemies, rangeTo, MOST_ENEMIES) : enemies)
    .map((target) => ({ target, ...shotAt(context, ahead, ships, calibre, target) }))
    .sort((a, b) => b.chance - a.chance || a.range - b.range || 0)
    .map(({ target, range, words }) => {
      const moves = target.run > (findShip(view, target.id)?.run ?? 0);
      const when = moves ? ' if she stands on' : ahead.moving ? ' after your move' : '';
      const detail = `${ships.length > 0 ? `${hexCount(range)}${when}, ` : ''}${words}; ${hurtOf(target)}`;
      return choose(`fire-${tagOf(context, target.id)}`, target.spec.name, fireClause(target.id, calibre), { detail });
    });
  const groups = enemyGroupsOf(context).flatMap(({ id, name }, place) => {
    const seen = enemies.filter((enemy) => belongsTo(enemy, id)).length;
    const detail = `Each battery takes its best shot among its ${seen} in sight`;
    return seen > 1 ? [choose(`fire-group-${place}`, `The enemy's ${name}`, fireClause(id, calibre), { detail })] : [];
  });
  const opposite = choose('fire-opposite', 'Opposite numbers', fireClause(OPPOSITE, calibre), {
    detail: 'Ship against ship, down the nearest enemy line',
  });
  const lines = enemies.length > 1 ? [opposite, ...groups] : [];
  return [...singles.slice(0, BEFORE_THE_LINES), ...lines, ...singles.slice(BEFORE_THE_LINES)];
}

/** A second choice for guns that all have the same first, and a limit on the range. */
export function firePlanRows(context: FleetOrderContext, ahead: TurnForecast, subject: string): DeskRow[] {
  const { view, plan } = context;
  const choose = chooser(context, subject);
  const ships = shipsUnder(context, subject);
  const firsts = new Set(
    ships.flatMap(({ id, spec }) =>
      spec.log.batteries.map(({ calibre }) => choicesIn(ordersOf(plan, id).fire?.[calibre])[0]),
    ),
  );
  const others = [
    ...enemiesByRange(context, afterMove(context, ahead, subject)[0])
      .slice(0, MOST_ENEMIES)
      .map(({ id }) => id),
    ...enemyGroupsOf(context).map(({ id }) => id),
  ];
  const seconds = [...firsts].flatMap((first) =>
    first === undefined || firsts.size > 1
      ? []
      : others
          .filter((id) => id !== first)
          .map((id) =>
            choose(`then-${others.indexOf(id)}`, `Then ${subjectName(context, id)}`, fireClause([first, id])),
          ),
  );
  const furthest = isDetailed(view.setting) ? FURTHEST : rangesIn(view.setting.year)[3];
  const limits = Array.from({ length: Math.floor((furthest - 1) / 2) }, (_, place) => 2 * (place + 1));
  return [
    ...menu('Second choice…', seconds),
    ...menu('Fire only within…', [
      ...limits.map((hexes) => choose(`within-${hexes}`, `Within ${hexCount(hexes)}`, { kind: 'within', hexes })),
      choose('any-range', 'At any range', { kind: 'within', hexes: null }),
    ]),
  ];
}

/** The way to that page, from a row of buttons or the end of a menu. */
export function firePlanLink(context: FleetOrderContext, subject: string): Choice {
  return {
    id: 'to-plan',
    label: 'Fire plan…',
    detail: 'A second choice, or a limit on the range',
    cursor: cursorTo(context, 'plan', subject),
  };
}

export function gunRows(
  context: FleetOrderContext,
  ahead: TurnForecast,
  subject: string,
  calibre: Calibre | 'all',
): DeskRow[] {
  const choose = chooser(context, subject);
  const carried = shipsUnder(context, subject).flatMap(({ spec }) =>
    spec.log.batteries.map((battery) => battery.calibre),
  );
  const tabs = GUN_PAGES.filter((tab) => tab.calibre === 'all' || carried.includes(tab.calibre)).map((tab) => ({
    id: `tab-${tab.page}`,
    label: tab.calibre === 'all' ? 'All guns' : capitalised(tab.calibre),
    cursor: cursorTo(context, tab.page, subject),
    selected: tab.calibre === calibre,
  }));
  return [
    ...menu('Fire at…', targetChoices(context, ahead, subject, calibre)),
    ...buttons([
      choose('at-will', 'Fire at will', fireClause(AT_WILL, calibre)),
      choose('hold', 'Hold fire', fireClause(HOLD, calibre)),
      ...(carried.length > 0 ? [firePlanLink(context, subject)] : []),
      ...(isDetailed(context.view.setting)
        ? [{ id: 'to-shell', label: 'Range, shell…', cursor: cursorTo(context, 'shell', subject) }]
        : []),
    ]),
    ...(tabs.length > 2 ? buttons(tabs) : []),
  ];
}

function aimChoices(context: FleetOrderContext, ahead: TurnForecast, ship: Ship): Choice[] {
  const choose = chooser(context, ship.id);
  const points = aimPoints(ahead.atGunnery, ship, enemiesOf(ahead.atGunnery, context.side))
    .map((point) => ({ ...point, target: findShip(ahead.after, point.target.id) ?? point.target }))
    .sort((a, b) => a.cost - b.cost);
  const choices = points.map(({ hex, step, target, track }) =>
    choose(
      `aim-${printHex(hex)}-${step}`,
      `${printHex(hex)} at step ${step}`,
      { kind: 'torpedo', launch: { kind: 'aimed', hex, step } },
      {
        detail: `${capitalised(track.arc)} tubes; ${percent(chanceToHit(columnOf(torpedoModifiers(ship, target))))} on ${target.spec.name} if she stands on`,
      },
    ),
  );
  return choices
    .filter(({ id }, index) => choices.findIndex((other) => other.id === id) === index)
    .slice(0, MOST_AIM_POINTS);
}

export function tubeRows(context: FleetOrderContext, ahead: TurnForecast, subject: string): DeskRow[] {
  const choose = chooser(context, subject);
  const ships = afterMove(context, ahead, subject);
  const targets = enemiesByRange(context, ships[0])
    .slice(0, MOST_ENEMIES)
    .map(({ id, spec }) =>
      choose(
        `torpedo-${tagOf(context, id)}`,
        spec.name,
        { kind: 'torpedo', launch: { kind: 'ship', target: id } },
        { detail: 'Launches at the best moment' },
      ),
    );
  const lone = ships.find(({ id }) => id === subject);
  // After the speeds, an aimed launch would be for next turn's move, which is not yet plotted.
  const aiming = lone && ahead.moving && !hasPassed(context.view, 'speed') && !launchBar(ahead.after, lone);
  return [
    ...menu('Torpedo…', targets),
    ...menu('Or aim at a hex…', aiming ? aimChoices(context, ahead, lone) : []),
    ...buttons([
      choose('at-will', 'At will', { kind: 'torpedo', launch: { kind: 'at-will' } }),
      choose('hold', 'Hold', { kind: 'torpedo', launch: null }),
    ]),
  ];
}

/** Formation, nets, searchlights and floating mines. */
export function sundryRows(context: FleetOrderContext, ahead: TurnForecast, subject: string): DeskRow[] {
  const choose = chooser(context, subject);
  const [first] = afterMove(context, ahead, subject);
  const lights = enemiesByRange(context, first)
    .slice(0, context.view.setting.night ? MOST_ENEMIES : 0)
    .map(({ id, spec }) => choose(`light-${tagOf(context, id)}`, `Light ${spec.name}`, { kind: 'light', aim: id }));
  const factors = Math.min(MINES.mostFloating, first?.mines ?? 0);
  const drops = [...new Set([factors, 1])].flatMap((each) =>
    Array.from({ length: factors > 0 ? (first?.speed ?? 0) + 1 : 0 }, (_, step) =>
      choose(`drop-${each}-${step}`, `Drop ${count(each, 'mine')} at step ${step}`, {
        kind: 'drop',
        factors: each,
        step,
      }),
    ),
  );
  const work = `Takes ${NETS.turns} turns, at speed 1 or less`;
  return [
    ...buttons(
      usable([
        choose('leave', 'Leave slow', { kind: 'stragglers', leave: true }),
        choose('wait', 'Keep together', { kind: 'stragglers', leave: false }),
        choose('detach', 'Detach', { kind: 'detach' }),
        choose('lights-on', 'Lights on', { kind: 'light', aim: AT_WILL }),
        choose('lights-off', 'Lights off', { kind: 'light', aim: HOLD }),
      ]),
    ),
    ...menu('Nets and mines…', [
      choose('nets-out', 'Nets out', { kind: 'nets', out: true }, { detail: work }),
      choose('nets-in', 'Nets in', { kind: 'nets', out: false }, { detail: work }),
      ...drops,
      choose('drop-none', 'Drop no mines', { kind: 'drop', factors: 0, step: 0 }),
    ]),
    ...menu('Searchlight on…', lights),
  ];
}
