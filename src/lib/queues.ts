import { LRUCache } from 'lru-cache';
/** Runs the jobs of one key one at a time, in the order given. Keys do not wait for each other. */
export class KeyedQueue {
  readonly #last = new Map<string, Promise<unknown>>();

  run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const result = (this.#last.get(key) ?? Promise.resolve()).then(work);
    const last: Promise<unknown> = Promise.allSettled([result]).then(
      () => this.#last.get(key) === last && this.#last.delete(key),
    );
    this.#last.set(key, last);
    return result;
  }
}

/** Whose share a job comes out of. */
export interface Owner {
  server: string;
  /** Absent for work that nobody asked for just now. That is never refused, so its source must bound it. */
  user?: string | undefined;
}

/** The most jobs that may be waiting before a user's next is refused. */
export interface QueueLimits {
  user: number;
  server: number;
  all: number;
}

/** Work that was turned away before it changed anything. The message is fit to show to whoever asked. */
export class Unavailable extends Error {}

const FULL: Record<keyof QueueLimits, string> = {
  user: 'Too many of your requests are still waiting.',
  server: 'Too many requests from this server are waiting.',
  all: 'Too many requests are waiting.',
};

/** Time used counts for half as much after this long. */
const HALF_LIFE_MS = 10_000;

interface Waiting extends Owner {
  priority: number;
  start(): Promise<void>;
  reject(error: Error): void;
}

/**
 * Runs a few jobs at a time. The next is from the server that has used least time of late; within that server, of the
 * highest priority; then from the user who has used least; then the oldest.
 */
export class FairQueue {
  readonly #concurrency: number;
  readonly #limits: QueueLimits;
  readonly #used = new LRUCache<string, { ms: number; at: number }>({ max: 10_000 });
  readonly #waiting: Waiting[] = [];
  #running = 0;

  constructor(concurrency: number, limits: QueueLimits) {
    this.#concurrency = concurrency;
    this.#limits = limits;
  }

  /** Jobs that have not started. */
  get waiting(): number {
    return this.#waiting.length;
  }

  run<T>({ server, user }: Owner, work: () => Promise<T>, priority = 0): Promise<T> {
    return new Promise((resolve, reject) => {
      if (user !== undefined) this.#admit(server, user);
      const start = (): Promise<void> => Promise.resolve().then(work).then(resolve, reject);
      this.#waiting.push({ server, user, priority, start, reject });
      this.#startNext();
    });
  }

  /** Fails every job that has not started. */
  clear(error: Error): void {
    for (const { reject } of this.#waiting.splice(0)) reject(error);
  }

  #admit(server: string, user: string): void {
    const asked = this.#waiting.filter((job) => job.user !== undefined);
    const ahead = {
      user: asked.filter((job) => job.user === user),
      server: asked.filter((job) => job.server === server),
      all: asked,
    };
    for (const scope of ['user', 'server', 'all'] as const) {
      if (ahead[scope].length >= this.#limits[scope]) throw new Unavailable(`${FULL[scope]} Try again in a minute.`);
    }
  }

  #usage(account: string, now: number): number {
    const used = this.#used.peek(account);
    return used ? used.ms * 0.5 ** ((now - used.at) / HALF_LIFE_MS) : 0;
  }

  #startNext(): void {
    if (this.#running === this.#concurrency || this.#waiting.length === 0) return;
    const started = performance.now();
    const usage = (account: string): number => this.#usage(account, started);
    const order = (a: Waiting, b: Waiting): number =>
      usage(a.server) - usage(b.server) || b.priority - a.priority || usage(userAccount(a)) - usage(userAccount(b));
    const job = this.#waiting.reduce((best, each) => (order(each, best) < 0 ? each : best));
    this.#waiting.splice(this.#waiting.indexOf(job), 1);
    this.#running++;
    job.start().then(() => {
      const at = performance.now();
      for (const account of [job.server, userAccount(job)]) {
        this.#used.set(account, { ms: this.#usage(account, at) + at - started, at });
      }
      this.#running--;
      this.#startNext();
    });
  }
}

function userAccount({ server, user }: Owner): string {
  return `${server}/${user ?? ''}`;
}
