import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FairQueue, KeyedQueue, Unavailable } from '../../src/lib/queues.ts';
import { RemoteClock } from '../../src/lib/remote-clock.ts';
import { Stopped, WorkerPool } from '../../src/lib/worker-pool.ts';

const limits = { user: 3, server: 5, all: 7 };
const owner = { server: 'a' };

function fakeTime() {
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
}

test('servers take turns by the time that they use, and so do the users of a server', async () => {
  fakeTime();
  const queue = new FairQueue(1, limits);
  const order: string[] = [];
  const run = (server: string, user: string, ms: number) =>
    queue.run({ server, user }, async () => {
      vi.advanceTimersByTime(ms);
      order.push(user);
    });
  await Promise.all([
    ...[1, 2, 3].map(() => run('a', 'hog', 1000)),
    run('a', 'neighbour', 10),
    ...[1, 2].map(() => run('b', 'stranger', 10)),
  ]);
  expect(order).toEqual(['hog', 'stranger', 'stranger', 'neighbour', 'hog', 'hog']);
});

test('a full queue refuses at once and says whose limit it is, but takes work that nobody asked for', async () => {
  const queue = new FairQueue(1, limits);
  queue.run(owner, () => new Promise(() => undefined));
  const waiting: Promise<unknown>[] = [];
  const ask = (server: string, user?: string) => queue.run({ server, user }, async () => undefined);
  const fill = (count: number, server: string, user?: string) => {
    for (let n = 0; n < count; n++) waiting.push(ask(server, user).catch((error) => error.message));
  };
  fill(3, 'a', 'ann');
  await expect(ask('a', 'ann')).rejects.toThrow('your requests');
  fill(2, 'a', 'ben');
  await expect(ask('a', 'cat')).rejects.toThrow('this server');
  fill(2, 'b', 'cat');
  await expect(ask('c', 'dan')).rejects.toThrow(Unavailable);
  fill(1, 'a');
  queue.clear(new Error('cleared'));
  expect(await Promise.all(waiting)).toEqual(Array(8).fill('cleared'));
});

test('the jobs of a key run in order, past a failure, while another key’s go by', async () => {
  const queue = new KeyedQueue();
  const order: string[] = [];
  await Promise.allSettled([
    queue.run('a', () => sleep(5).then(() => Promise.reject(order.push('a1')))),
    queue.run('a', async () => order.push('a2')),
    queue.run('b', async () => order.push('b')),
  ]);
  expect(order).toEqual(['b', 'a1', 'a2']);
});

function openPool(background = false) {
  const idleErrors: unknown[] = [];
  const filename = fileURLToPath(new URL('worker.mjs', import.meta.url));
  const onIdleError = (error: unknown) => idleErrors.push(error);
  const pool = new WorkerPool({
    filename,
    threads: 1,
    timeLimitMs: 60_000,
    limits,
    youngHeapMb: 4,
    background,
    onIdleError,
  });
  onTestFinished(() => pool.stop());
  return { pool, idleErrors };
}

test('a pool goes on after a thread dies, at work or idle', async () => {
  const { pool, idleErrors } = openPool();
  await pool.run('first', owner);
  await expect(pool.run('exit', owner)).rejects.toThrow('exited');
  await pool.run('fail later', owner);
  await expect.poll(() => idleErrors, { timeout: 30_000 }).toMatchObject([{ message: 'Failed while idle' }]);
  expect(await pool.run('next', owner)).toBe('next');
});

test('a job that passes its time limit fails, and the next is done', async () => {
  const { pool } = openPool();
  await pool.run('first', owner);
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const spinning = expect(pool.run('spin', owner)).rejects.toThrow('time limit');
  await vi.advanceTimersByTimeAsync(60_000);
  vi.useRealTimers();
  await spinning;
  expect(await pool.run('next', owner)).toBe('next');
});

test('a background pool answers, and then rests before the jobs that wait; a stop ends the rest', async () => {
  const { pool } = openPool(true);
  const [slow, next] = ['slow', 'slow'].map((job) => pool.run(job, owner).then(() => performance.now()));
  const last = pool.run('last', owner).catch((error) => error);
  expect((await next) - (await slow)).toBeGreaterThan(250);
  await pool.stop();
  expect(await last).toEqual(new Stopped());
});

test('a stop ends the job in hand and those behind it', async () => {
  const { pool } = openPool();
  await pool.run('first', owner);
  const jobs = Promise.allSettled([pool.run('spin', owner), pool.run('waiting', owner)]);
  await sleep(10);
  await pool.stop();
  expect(await jobs).toEqual(Array(2).fill({ status: 'rejected', reason: new Stopped() }));
  await expect(pool.run('later', owner)).rejects.toThrow(Stopped);
});

test('a remote clock ignores this machine’s date and late timestamps, and follows a drift', () => {
  fakeTime();
  const clock = new RemoteClock();
  clock.observe(1_000_000);
  vi.advanceTimersByTime(500);
  clock.observe(999_000);
  expect([clock.now(), clock.stale]).toEqual([1_000_500, false]);
  vi.setSystemTime(Date.now() + 3_600_000);
  expect([clock.now(), clock.stale]).toEqual([1_000_500, true]);
  vi.advanceTimersByTime(3_600_000);
  clock.observe(4_599_000);
  expect([clock.now(), clock.stale]).toEqual([4_599_000, false]);
});
