import { setTimeout as sleep } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { FairQueue, type Owner, type QueueLimits, Unavailable } from './queues.ts';

export interface PoolSettings {
  /** The module whose default export does a job. */
  filename: string;
  threads: number;
  /** A thread that takes longer over one job is replaced, and the job fails. */
  timeLimitMs: number;
  limits: QueueLimits;
  /** V8's default would hold 32 MB in each thread. */
  youngHeapMb: number;
  /** Background threads yield the processor to the others, rest in a backlog, and end when there is no work. */
  background?: boolean;
  /** Told of a thread that failed while it had no job. The thread is replaced. */
  onIdleError: (error: unknown) => void;
}

/** A rest is so many times as long as the job before it, but too short for the thread to end. */
const REST = { times: 2, mostMs: 4000 };

/** Work that was cut short because the program is stopping. */
export class Stopped extends Unavailable {
  constructor() {
    super('I am closed for a restart. Try again in a minute.');
  }
}

/** Worker threads behind a fair queue. They start with the first job. */
export class WorkerPool<Job, Output> {
  readonly #settings: PoolSettings;
  readonly #queue: FairQueue;
  readonly #rests = new AbortController();
  #threads: Piscina<Job, Output> | undefined;
  #stopping: Promise<void> | undefined;

  constructor(settings: PoolSettings) {
    this.#settings = settings;
    this.#queue = new FairQueue(settings.threads, settings.limits);
  }

  run(job: Job, owner: Owner, priority?: number): Promise<Output> {
    return new Promise((resolve, reject) => {
      const paced = async (): Promise<void> => {
        const started = performance.now();
        await this.#work(job).then(resolve, reject);
        // Each result makes work for the main thread, which a low priority cannot hold back.
        if (!this.#settings.background || this.#queue.waiting === 0) return;
        const restMs = Math.min(REST.mostMs, REST.times * (performance.now() - started));
        await sleep(restMs, undefined, { signal: this.#rests.signal });
      };
      this.#queue.run(owner, paced, priority).catch(reject);
    });
  }

  /** Fails the jobs that are waiting or running, and every later one, with `Stopped`. */
  stop(): Promise<void> {
    this.#queue.clear(new Stopped());
    this.#rests.abort();
    this.#stopping ??= this.#threads?.destroy() ?? Promise.resolve();
    return this.#stopping;
  }

  async #work(job: Job): Promise<Output> {
    if (this.#stopping) throw new Stopped();
    const { timeLimitMs } = this.#settings;
    this.#threads ??= this.#start();
    const overrun = new AbortController();
    const timer = setTimeout(() => overrun.abort(), timeLimitMs);
    try {
      return await this.#threads.run(job, { signal: overrun.signal });
    } catch (error) {
      if (this.#stopping) throw new Stopped();
      throw overrun.signal.aborted ? new Error(`A job passed its time limit of ${timeLimitMs} ms`) : error;
    } finally {
      clearTimeout(timer);
    }
  }

  #start(): Piscina<Job, Output> {
    const { filename, threads, youngHeapMb, background, onIdleError } = this.#settings;
    const pool = new Piscina<Job, Output>({
      filename,
      maxThreads: threads,
      ...(background ? { minThreads: 0, idleTimeout: 5000, niceIncrement: 5 } : { minThreads: 1, idleTimeout: 60_000 }),
      resourceLimits: { maxYoungGenerationSizeMb: youngHeapMb },
      // A thread blocked on Atomics neither collects its garbage nor runs the finalisers that free native memory.
      atomics: 'disabled',
    });
    return pool.on('error', onIdleError);
  }
}
