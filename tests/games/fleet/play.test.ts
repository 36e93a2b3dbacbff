import { describe, expect, it } from 'vitest';
import type { Desk } from '../../../src/engine/desk/desk.ts';
import { botPlayer, playOut, simulate } from '../../../src/engine/simulation/play-out.ts';
import { fleet } from '../../../src/games/fleet/index.ts';
import type { FleetOrderContext } from '../../../src/games/fleet/orders/clauses.ts';
import { deskFaults, deskPages } from '../desks.ts';
import { builtIn, Table } from './table.ts';

function expectSound(station: FleetOrderContext, pages: Map<string, Desk>): void {
  expect(deskFaults(fleet, station, pages)).toEqual([]);
  expect([...pages.values()].flatMap(({ rows }) => rows).filter(({ choices }) => choices.length === 0)).toEqual([]);
}

describe('the desk', () => {
  it('offers only what is accepted at set-up', () => {
    const station = new Table(builtIn('weihaiwei')).station('china');
    const pages = deskPages(fleet, station);
    expect([...pages.keys()].filter((cursor) => /^(mines|place)/.test(cursor))).toHaveLength(3);
    expectSound(station, pages);
  });

  it('reaches each of the 43 ships at Tsushima in one press', () => {
    const table = new Table(builtIn('tsushima')).until('advantage');
    const headings = ['japan', 'russia'].flatMap((side) => {
      const station = table.station(side);
      return fleet
        .desk(station, '')
        .rows.flatMap(({ choices }) =>
          choices.flatMap(({ cursor }) => (cursor ? [fleet.desk(station, cursor).heading] : [])),
        );
    });
    expect(table.scenario.setting.ships.filter(({ name }) => headings.includes(name))).toHaveLength(43);
  });

  it('builds a move press by press, and previews it', () => {
    const table = new Table(builtIn('opening-engagement'));
    for (const id of ['speed-5', 'ahead', 'ahead', 'port']) {
      const choice = fleet
        .desk(table.station('japan'), 'helm.2')
        .rows.flatMap(({ choices }) => choices)
        .find((each) => each.id === id);
      table.order('japan', choice?.orders ?? '');
    }
    expect(fleet.desk(table.station('japan'), 'helm.2').lines).toContain(
      'Yoshino: speed 5, ahead 2, port 1, fire at will',
    );
    const plot = fleet.preview(table.station('japan'), 'helm.2').marks.find(({ kind }) => kind === 'plot');
    table.load(/^japan/, 2).until('gunnery');
    expect(plot).toMatchObject({ path: table.ship('yoshino').wake.map(({ hex }) => hex), facing: 5 });
  });

  it('goes home from a cursor that leads nowhere', () => {
    const station = new Table(builtIn('opening-engagement')).station('japan');
    for (const cursor of ['helm.5', 'guns.99', 'nonsense'])
      expect(fleet.desk(station, cursor)).toEqual(fleet.desk(station, ''));
  });
});

describe('the players', () => {
  it('have a side that only presses Ready hunt down a fleeing enemy', () => {
    const { lost } = simulate(fleet, builtIn('opening-engagement'), {
      games: 10,
      seed: '1',
      playerOf: () => () => undefined,
    });
    expect(lost.china?.units).toBeGreaterThan(0.5);
  });

  it('have charge come to close quarters', () => {
    const scenario = builtIn('even-match', [], 5);
    const reasons = new Set<string>();
    playOut(
      fleet,
      scenario,
      '1',
      (side) => botPlayer(fleet, 'charge', side),
      ({ events }) => {
        for (const event of events)
          if (event.type === 'attack') for (const { reason } of event.modifiers) reasons.add(reason);
      },
    );
    expect(reasons).toContain('short range');
  });
});
