import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { BOARD_LIMITS } from '../../src/board/server/limits.ts';
import { Lane } from '../../src/board/server/pace.ts';
import { Unavailable } from '../../src/lib/queues.ts';
import { EVERY_REQUEST, openBoardMatch } from '../support/board.ts';

test('the page and its files come from this server alone, under a strict policy, with or without the path', async () => {
  const { publicUrl, page } = await openBoardMatch({}, { path: '/war/games' });
  const shell = await fetch(`${publicUrl}/board`);
  expect(shell.url).toBe(`${publicUrl}/board/`);
  const names = [...(await shell.text()).matchAll(/(?:src|href)="([^"]+)"/g)].map(([, name]) => name);
  expect(names).toContain('page.js');
  const files = await Promise.all(names.map((name) => fetch(new URL(`/board/${name}`, publicUrl), { method: 'HEAD' })));
  const missing = await fetch(`${publicUrl}/board/..%2Fsrc%2Fcli%2Fmain.js`);
  const state = await (await page('ann')).send('state');
  expect([...files, missing].map(({ status }) => status)).toEqual([...names.map(() => 200), 404]);
  expect(state.headers.get('Cache-Control')).toBe('no-store');
  for (const { headers } of [shell, ...files, missing, state]) {
    const policy = headers.get('Content-Security-Policy') ?? '';
    expect(policy).toMatch(/^default-src 'none'(; [a-z-]+ '(self|none)')+$/);
    expect(policy).toContain("frame-ancestors 'none'");
    expect([headers.get('Referrer-Policy'), headers.get('X-Content-Type-Options')]).toEqual(['no-referrer', 'nosniff']);
  }
  const again = await fetch(shell.url, { headers: { 'If-None-Match': shell.headers.get('ETag') ?? '' } });
  expect(again.status).toBe(304);
});

test('a request that is unreadable, too large or past a limit is refused, and records nothing', async () => {
  const match = await openBoardMatch({}, { commandsPerMinute: 1 });
  const [ann, ben] = [await match.page('ann'), await match.page('ben')];
  await ann.act('Yoshino: speed 2');
  const before = await match.stored();
  const giving = (action: object) => ({ ...EVERY_REQUEST.act, action });
  expect(await ann.refusal('constructor')).toBe('404 not-found');
  expect(await ann.refusal('state', 'no object')).toBe('400 bad-request');
  expect(await ann.refusal('act', giving({ kind: 'advance' }))).toBe('400 bad-request');
  const text = 'x'.repeat(BOARD_LIMITS.bodyBytes);
  expect(await ann.refusal('act', giving({ kind: 'orders', text }))).toBe('413 bad-request');
  expect(await ann.refusal('act', EVERY_REQUEST.act)).toBe('429 busy');
  expect(await match.stored()).toEqual(before);

  const watches = [];
  while (watches.length < BOARD_LIMITS.pagesPerSeat) watches.push(await ann.watch());
  expect(await ann.refusal('state', { after: (await ann.ask('state')).version })).toBe('429 busy');
  expect((await ben.act({ kind: 'ready' })).result).toMatchObject({ ok: true });
  for (const { news } of watches) expect((await news).status).toBe(200);
});

test('a crowd is let in one at a time, with other work in between, and is refused once too many wait', async () => {
  const lane = Lane.forSeats();
  let admitted = 0;
  const crowd = Array.from({ length: BOARD_LIMITS.waitingRequests }, () => lane.admit().then(() => admitted++));
  expect(() => lane.admit()).toThrow(Unavailable);
  await new Promise(setImmediate);
  expect(admitted).toBeLessThan(3);
  await Promise.all(crowd);
  await lane.admit();
});

test('after an onlooker’s work the lane rests, and other work has the thread', async () => {
  const lane = Lane.forOthers();
  const events: string[] = [];
  const busy = async () => {
    for (const end = performance.now() + 10; performance.now() < end; );
    sleep(5).then(() => events.push('timer'));
  };
  await Promise.all([lane.work('a', 'one', busy), lane.work('a', 'two', async () => events.push('next job'))]);
  expect(events).toEqual(['timer', 'next job']);
});

test('a seat’s queued work leaves the thread free between one job and the next', async () => {
  const lane = Lane.forSeats();
  const done: string[] = [];
  const job = async () => {
    done.push('job');
    setImmediate(() => done.push('other work'));
  };
  await Promise.all([1, 2, 3].map(() => lane.work('game', 'seat', job)));

  expect(done).toEqual(['job', 'other work', 'job', 'other work', 'job']);
});

test('a request that does not state its length is read, and held to the same limit', async () => {
  const { publicUrl, page } = await openBoardMatch();
  const { token } = await page('ann');
  const statusOf = async (padding: number) => {
    const body = new Blob(['{}', ' '.repeat(padding)]).stream();
    const request = { method: 'POST', headers: { Authorization: `Bearer ${token}` }, body, duplex: 'half' };
    return (await fetch(`${publicUrl}/board/api/state`, request)).status;
  };
  expect([await statusOf(10), await statusOf(BOARD_LIMITS.bodyBytes)]).toEqual([200, 413]);
});
