import { expect, test } from 'vitest';
import { openClub } from '../support/club.ts';
import { sample } from '../support/sample.ts';
import { allThatIsShown, twins } from '../support/two-games.ts';

const probes = {
  units: ['Chi Yuan', 'Yoshino'],
  badOrders: ['Yoshino: speed 3', 'Chi Yuan: speed 19', 'Chi Yuan: fire at Nobody', 'Chi Yuan: port 3'],
};

test('two games that differ only in Japan’s secret orders look the same to China, a moderator and the channel', async () => {
  const original = await openClub();
  await original.begin({ deadline: '1 day' });
  await original.playUntil(2);
  const [a, b] = await twins(original);
  const expectAlike = async () => {
    for (const who of ['ben', 'mod'] as const) {
      expect(await allThatIsShown(a, a[who], probes)).toEqual(await allThatIsShown(b, b[who], probes));
    }
  };
  const both = async (play: (club: typeof a) => Promise<unknown>) => {
    for (const club of [a, b]) {
      await play(club);
      await club.settled();
    }
  };

  // Different orders, and a different number of them, with a mistake and a signal besides.
  await a.must(a.ann, 'orders', { text: 'Yoshino: speed 6, fire at Kuang Yi' });
  await b.must(b.ann, 'orders', { text: 'Yoshino: speed 5, ahead 2, port 1, hold fire' });
  await b.must(b.ann, 'orders', { text: 'Naniwa: speed 5; Takachiho: follow Naniwa' });
  await b.ann.command('orders', { text: 'Naniwa: speed 40' });
  await b.must(b.ann, 'signal', { to: 'side', text: 'Keep to the west' });
  await both((club) => club.must(club.ann, 'roll advantage'));
  await both((club) => club.must(club.ben, 'roll advantage'));
  // How far a side has committed is a secret too.
  await a.must(a.ann, 'ready');
  await b.must(b.ann, 'ready', { through: '6' });
  await expectAlike();

  // The test can fail: Japan sees the difference.
  expect(await allThatIsShown(a, a.ann, { units: [], badOrders: [] })).not.toEqual(
    await allThatIsShown(b, b.ann, { units: [], badOrders: [] }),
  );

  // Neither a rewind nor closing the game brings out orders that were never carried out.
  await both((club) => club.must(club.mod, 'mod rewind', { turn: 2, phase: 'speed' }));
  await both((club) => club.must(club.mod, 'mod end'));
  await expectAlike();
}, 300_000);

/** In each, one player gives other orders in each of two games, and then both commit the turn. */
const HIDDEN = [
  {
    what: 'Russia’s mines and unsighted ships at Port Arthur',
    game: { scenario: 'port-arthur', options: 'plotted' },
    hider: 'ben',
    secrets: [
      'Mines: lay 6 at 23/17; Rastoropny: speed 1',
      'Mines: lay 5 at 27/17; Rastoropny: speed 4; Yenisei: drop 2 mines at step 1',
    ],
    orders: 'all: keep away',
    units: ['Shirakumo', 'Rastoropny'],
    badOrders: ['Shirakumo: ram Rastoropny', 'Shirakumo: torpedo Yenisei', 'Mines: lay 2 at 23/17'],
  },
  {
    what: 'Japan’s plots, estimates and dark ships by night',
    game: { scenario: 'port-arthur', options: 'night' },
    hider: 'ann',
    secrets: [
      'Kasumi: speed 5, load HE, range 3; Kasumi: on turn 2, port 1',
      'Kasumi: speed 7, starboard 1, shoot at searchlights, repair floods',
    ],
    units: ['Kasumi'],
    badOrders: ['Askold: range 99', 'Kasumi: range 3'],
  },
  {
    what: 'Russia’s hidden posts at Nanshan',
    game: { scenario: 'nanshan' },
    hider: 'ben',
    secrets: ['all: hold fire; M1: deploy at 7/8', 'all: hold fire; M1: deploy at 12/9; R2: deploy at 8/11'],
    orders: 'infantry: move to 8/2',
    units: ['A Battery', '1st Maxims'],
    badOrders: ['A: fire at M1', '1: step to 7/8', 'M1: hold'],
  },
  {
    what: 'the unseen Spanish in the Caribbean',
    game: { scenario: 'caribbean-1898' },
    hider: 'ann',
    secrets: ['all: hold', 'Vizcaya: detach, sail to San Juan; Cruiser Squadron: sail to R26'],
    orders: 'Atlantic Squadron: sail to A20',
    units: ['Vizcaya'],
    badOrders: ['Vizcaya Force: hold', 'Iowa: join Vizcaya Force', 'all: fire at Vizcaya'],
  },
] as const;

test.each(sample(HIDDEN, ({ game }) => game.scenario === 'caribbean-1898'))(
  '$what change nothing that the enemy or the channel is shown',
  async ({ game, hider, ...row }) => {
    const original = await openClub();
    await original.begin(game);
    const seeker = hider === 'ann' ? 'ben' : 'ann';
    const [shown, maps] = [[], []];
    for (const [index, club] of (await twins(original)).entries()) {
      await club.must(club[hider], 'orders', { text: row.secrets[index] });
      await club.must(club[hider], 'ready', { through: 'turn' });
      if ('orders' in row) await club.must(club[seeker], 'orders', { text: row.orders });
      await club.settled();
      await club.must(club[seeker], 'ready', { through: 'turn' });
      expect((await club.stored()).state?.turn).toBeGreaterThan(1);
      shown.push(await allThatIsShown(club, club[seeker], row));
      maps.push((await club.must(club[hider], 'map')).reply.attachments[0]?.data);
    }
    expect(shown[0]).toEqual(shown[1]);
    // The comparison can fail: the hider sees the difference.
    expect(maps[0]).not.toEqual(maps[1]);
  },
);

test('a salt is made of the ids by which the players joined', async () => {
  const club = await openClub();
  const { ann, ben } = club;
  await club.must(ann, 'game new', { scenario: 'opening-engagement' });
  const joins = [
    await club.must(ann, 'game join', { side: 'japan' }),
    await club.must(ben, 'game join', { side: 'china' }),
  ];
  await club.must(ann, 'game start');
  const { dice } = await club.exported(ben);
  expect(dice).toEqual([{ commitment: expect.any(String), salt: joins.map(({ id }) => id).join(), rolls: [] }]);
  await club.settled();
  expect(club.channelText()).toContain(dice[0].commitment);
});
