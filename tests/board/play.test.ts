import { expect, test } from 'vitest';
import { ALL_SEEING } from '../../src/engine/contract/game.ts';
import { openBoardMatch } from '../support/board.ts';

test('a teammate’s order and the enemy’s readiness wake a page, from this process or another', async () => {
  const match = await openBoardMatch({ battle: 'yalu', junior: 'Flying Squadron' });
  await match.advanceTo('1 speed');
  const elsewhere = await match.anotherReferee();
  const [ann, cat] = [await match.page('ann'), await match.page('cat')];
  const first = await ann.ask('state');

  const plot = await ann.watch();
  expect((await cat.act('Flying Squadron: speed 1')).result).toMatchObject({ ok: true });
  const plotted = await (await plot.news).json();
  expect(plotted.battle.scene.marks).not.toEqual(first.battle?.scene.marks);

  const readiness = await ann.watch();
  await elsewhere.act(match.id, match.sender('ben'), { kind: 'ready' });
  const ready = await (await readiness.news).json();
  expect(ready.sides[1].seats[0]).toMatchObject({ holder: 'player', ready: true });

  // A page that lost its connection before all this is answered at once.
  expect(await ann.ask('state', { after: first.version })).toEqual(ready);
});

test('an input is taken once, can be asked after, and is refused once its phase or its plan has passed', async () => {
  const match = await openBoardMatch();
  const [ann, ben] = [await match.page('ann'), await match.page('ben')];
  const { wait, orders } = await ann.ask('state');
  const id = 'lost-on-the-way';
  expect(await ann.ask('recorded', { id })).toEqual({ recorded: false });
  const { gestures, scene } = await ann.ask('select', { selected: 'yoshino' });
  const taken = await ann.act('Yoshino, make 6 knots', { id, cursor: gestures.cursor });
  expect(taken.result).toMatchObject({ ok: true, echo: 'Yoshino: speed 2' });
  expect(taken.plot).not.toEqual(scene);
  expect(taken.plot).toEqual((await ann.ask('select', { selected: 'yoshino' })).scene);
  expect(await ann.ask('recorded', { id })).toEqual({ recorded: true });
  expect(await ben.ask('recorded', { id })).toEqual({ recorded: false });

  const stored = await match.stored();
  expect((await ann.act('Yoshino, make 6 knots', { id })).result).toMatchObject({ ok: true });
  expect((await ann.act({ kind: 'undo' }, { plan: orders?.plan })).result).toMatchObject({ code: 'desk-changed' });
  expect((await ann.act('Ting Yuen: speed 1')).result).toMatchObject({ ok: false, code: 'bad-orders' });
  expect((await ann.act('x'.repeat(4001))).result).toMatchObject({ ok: false, code: 'orders-too-long' });
  expect((await ann.act({ kind: 'ready', through: -1 })).result).toMatchObject({ ok: false });
  expect(await match.stored()).toEqual(stored);

  await match.advanceTo('2 speed');
  for (const action of ['Yoshino: speed 1', { kind: 'ready' } as const])
    expect((await ann.act(action, { wait })).result).toMatchObject({ ok: false, code: 'stale-button' });
});

test.each(['tsushima', 'suez', 'caribbean-1898', 'nanshan'])(
  'in %s, an input is answered with the plot that is read back afterwards',
  async (battle) => {
    const match = await openBoardMatch({ battle });
    const ann = await match.page('ann');
    const selected = (await ann.ask('select', { selected: '' })).gestures.handles[0].id;
    const { gestures, scene } = await ann.ask('select', { selected });
    const { plot } = await ann.act(gestures.tools[0].gestures.at(-1).orders, { cursor: gestures.cursor });
    expect(plot).not.toEqual(scene);
    expect(plot).toEqual((await ann.ask('select', { selected })).scene);
  },
);

test('the history keeps rewound turns, and opens every view and both sides’ orders only after the verdict', async () => {
  const match = await openBoardMatch({ battle: 'nanshan' });
  const [ann, ben, open] = [await match.page('ann'), await match.page('ben'), await match.page(null)];
  while ((await match.stored()).state?.turn !== 2) await match.act('mod', { kind: 'advance' });
  await match.act('mod', { kind: 'rewind', turn: 1, freshDice: false });

  const { frames, viewers, seen } = await ann.ask('history');
  expect({ viewers: viewers.map(({ id }) => id), seen }).toEqual({ viewers: ['japan'], seen: null });
  expect(frames.at(-1)).toMatchObject({ kind: 'jump', abandoned: false });
  const turn = frames.find(({ kind }) => kind === 'turn') ?? expect.unreachable();
  expect(turn).toMatchObject({ turn: 1, abandoned: true });
  const { wait } = turn;
  const sidesIn = async (page: typeof ann, viewer?: string) => [
    ...new Set((await page.ask('frame', { wait, viewer })).orders.map(({ side }) => side)),
  ];
  expect([await sidesIn(ann), await sidesIn(ben), await sidesIn(open)]).toEqual([['japan'], ['russia'], []]);
  for (const page of [ann, open])
    for (const viewer of ['russia', ALL_SEEING])
      expect(await page.refusal('frame', { wait, viewer })).toBe('403 forbidden');
  expect(await ann.refusal('frame', { wait: 999 })).toBe('404 not-found');
  await ann.ask('seen', { wait });
  await ann.ask('seen', { wait: 1 });
  expect((await ann.ask('history')).seen).toBe(wait);

  const bensOwn = await ben.ask('frame', { wait });
  expect(bensOwn.scene).not.toEqual((await open.ask('frame', { wait })).scene);
  await match.act('ann', { kind: 'resign' });
  expect(await ann.ask('state')).toMatchObject({ stage: 'finished', orders: null, ending: { winner: 'russia' } });
  expect((await open.ask('history')).viewers.map(({ id }) => id)).toEqual(['', 'japan', 'russia', ALL_SEEING]);
  expect(await open.ask('frame', { wait, viewer: 'russia' })).toEqual(bensOwn);
  expect(await sidesIn(open, ALL_SEEING)).toEqual(expect.arrayContaining(['japan', 'russia']));
});

test('the umpire’s page sees everything as it happens, gives no orders, and stops when the umpire leaves', async () => {
  const match = await openBoardMatch({ battle: 'nanshan' });
  await match.act('uma', { kind: 'umpire' });
  for (const user of ['ann', 'ben'])
    for (const { id } of (await match.referee.look(match.id, user))?.requests() ?? [])
      await match.act(user, { kind: 'consent', request: id, agreed: true });
  const [uma, ben, open] = [await match.page('uma'), await match.page('ben'), await match.page(null)];
  const { role, battle, orders } = await uma.ask('state');
  expect({ role, orders }).toEqual({ role: 'umpire', orders: null });
  expect(battle?.directives).toHaveLength(2);
  const known = JSON.stringify((await open.ask('state')).battle?.scene.pieces);
  const hidden = battle?.scene.pieces.find(({ id }) => !known.includes(`"${id}"`)) ?? expect.unreachable();
  expect((await uma.ask('select', { selected: hidden.id })).logs).not.toBeNull();
  expect((await uma.ask('history')).viewers.map(({ id }) => id)).toEqual([ALL_SEEING, 'japan', 'russia']);

  const watch = await uma.watch();
  await ben.act('2nd Maxims: fire within 2');
  expect(await (await watch.news).text()).toContain('fire within 2');
  expect((await uma.act('2nd Maxims: hold')).result).toMatchObject({ ok: false });

  const last = await uma.watch();
  await match.act('uma', { kind: 'leave' });
  expect((await last.news).status).toBe(401);
});
