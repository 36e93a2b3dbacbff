import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { visibleTo } from '../../../../src/engine/contract/game.ts';
import { botPlayer, playOut } from '../../../../src/engine/simulation/play-out.ts';
import { fleet } from '../../../../src/games/fleet/index.ts';
import type { Scenario } from '../../../../src/games/fleet/model/scenario.ts';
import { NUMBERED } from '../../../../src/games/fleet/rules/options/in-force.ts';
import { DETAIL_CLAUSES } from '../../../../src/games/fleet/text/rulebook/detailed.ts';
import { sample } from '../../../support/sample.ts';
import { asStored, expectStorable, frozen, RANDOM_GAMES } from '../../contract.ts';
import { deskFaults, deskPages, ordersOffered } from '../../desks.ts';
import { builtIn, IDS, stationOf, Table } from '../table.ts';

describe('choosing options', () => {
  const chosen = (id: string, ...options: string[]) => {
    const result = fleet.configure(builtIn(id), { options });
    return result.ok ? result.value.setting.options : result.reason;
  };

  it('takes names, numbers and presets, and turns on what they need', () => {
    expect(chosen('tsushima', '403', 'Shimose')).toEqual(['detailed', 'concentrated-fire', 'bonus-hits', 'shimose']);
    expect(chosen('yalu', '302', '408')).toEqual(['breakdowns', 'fast-fire']);
    expect(chosen('yalu', 'simple')).toEqual(['detailed', 'simple-patterns', 'tube-dice', 'fast-fire']);
    expect(chosen('yalu', 'advanced', 'mixed-fleets')).toEqual([
      'detailed',
      'adjusted-rof',
      'bonus-hits',
      'light-flooding',
      'thin-shields',
    ]);
    expect(builtIn('yalu', ['night']).setting).toMatchObject({
      night: true,
      options: ['detailed', 'dark', 'night-command', 'night-movement', 'collisions', 'night-gunnery'],
    });
  });

  it.each([
    [['shimoes'], 'Did you mean 503 Shimose shells?'],
    [['405', '407'], 'tube-dice (405) and wide-danger-zones (407) cannot be used together'],
    [['402'], 'is fought by day. Add “dark”'],
    [['508'], 'is for Spain, which has no ships'],
    [['seaways=stromy'], 'Did you mean stormy?'],
    [['seaways=rough+stormy'], 'cannot be both rough and stormy'],
    [['404=2'], 'has no variations'],
  ])('refuses %j with the reason', (options, reason) => {
    expect(chosen('yalu', ...options)).toContain(reason);
  });

  it('takes an option off with those that need it', () => {
    const night = builtIn('yalu', ['night', '301=dice']);
    expect(fleet.withoutOptions?.(night, ['dark']).setting).toEqual(builtIn('yalu', ['detailed', '305']).setting);
    expect(fleet.withoutOptions?.(builtIn('port-arthur', ['night']), ['detailed']).setting).toMatchObject({
      night: true,
      options: ['collisions'],
    });
  });

  it('explains each in a line that fits a menu', () => {
    expect(NUMBERED).toHaveLength(26);
    expect(fleet.options.filter(({ summary }) => summary.length > 100)).toEqual([]);
  });
});

it('reads every clause on the rule page, and prints it back', () => {
  const station = new Table(builtIn('yalu', ['night'])).station('japan');
  for (const [clause] of DETAIL_CLAUSES) {
    const orders = fleet.parse(station, `Yoshino: ${clause}`);
    expect(orders.ok && fleet.print(station, orders.value)).toBe(`Yoshino: ${clause}`);
  }
  expect(new Table(builtIn('yalu')).attempt('japan', 'Yoshino: load HE')).toEqual({
    refusal: expect.stringContaining('the option “detailed”'),
  });
});

function playChecked(scenario: Scenario, seed: string): void {
  const { sides } = frozen(scenario).setting;
  fleet.stored.scenario.parse(asStored(scenario));
  const styles = seed.length % 2 === 0 ? (['random', 'admiral'] as const) : (['charge', 'random'] as const);
  const playerOf = (side: string) => botPlayer(fleet, styles[side === sides[0].id ? 0 : 1], seed + side);
  const { verdict, rolls } = playOut(fleet, scenario, seed, playerOf, (step) => {
    const { state, plans, events } = frozen(step);
    for (const event of events) fleet.stored.event.parse(asStored(event));
    const viewer = [null, ...sides.map(({ id }) => id)][state.turn % 3] ?? null;
    if (events.length === 0) return;
    const view = fleet.view(scenario, state, viewer);
    const report = fleet.narrate(view, visibleTo(viewer, events));
    expect(JSON.stringify([report, fleet.logs(view, report.hurt)])).not.toMatch(/undefined|NaN|Infinity|null| [.,:]/);
    if (state.phase !== 'advantage') return;
    expectStorable(fleet, step);
    if (viewer === null || state.turn !== 4) return;
    const station = stationOf(scenario, state, plans[viewer], viewer);
    const intentions = fleet.intentions(station);
    expect(intentions === '' || fleet.parse(station, intentions).ok).toBe(true);
    expect(fleet.preview(station, '').alt).toContain('Your orders');
  });
  expect(verdict.text).toMatch(/\.$/);
  expect(new Set(rolls.map(({ key }) => key)).size).toBe(rolls.length);
}

// The games are cut short, and the great battles most, to spare the suite.
describe.each(sample(IDS, (id) => ['weihaiwei', 'port-arthur', 'even-match'].includes(id)))('%s', (id) => {
  const base = builtIn(id, [], builtIn(id).setting.ships.length < 15 ? 10 : 6);

  it('reaches a verdict under detailed combat', () => playChecked(builtIn(id, ['detailed'], base.setting.turns), 'a'));

  it('reaches a verdict under random sets of options', () => {
    const texts = NUMBERED.flatMap(({ id: option, variants = [], side }) => [
      side ? `${option}=${base.setting.sides[0].id}` : option,
      ...variants.flatMap(Object.keys).map((variant) => `${option}=${variant}`),
    ]);
    const property = fc.property(
      fc.boolean(),
      fc.shuffledSubarray(['fog', 'plotted', ...texts], { minLength: 12, maxLength: 24 }),
      fc.nat(),
      (dark, options, seed) => {
        const scenario = [...(dark ? ['dark'] : []), ...options].reduce((before, option) => {
          const next = fleet.configure(before, { options: [option] });
          return next.ok ? next.value : before;
        }, base);
        playChecked(scenario, String(seed));
      },
    );
    fc.assert(property, { seed: IDS.indexOf(id), numRuns: RANDOM_GAMES, endOnFailure: true });
  });
});

it('offers only what is accepted on the desk', () => {
  const table = new Table(builtIn('santiago-fleet', ['night', '303', '503=usa+choice']))
    .load(/^usa\/1$/, ...new Array<number>(10).fill(2))
    .turns(2);
  for (const side of ['spain', 'usa']) {
    const station = table.station(side);
    const pages = new Map([...deskPages(fleet, station)].filter(([cursor]) => /^(shell|guns|$)/.test(cursor)));
    expect(ordersOffered(pages.values())).toContainEqual(expect.stringMatching(/range \d/));
    expect(deskFaults(fleet, station, pages)).toEqual([]);
  }
});
