import { availableParallelism } from 'node:os';
import type { Logger } from 'pino';
import type { BotLevel, Game, OrderContext } from '../../engine/contract/game.ts';
import { packagePath } from '../../lib/files.ts';
import { type Owner, Unavailable } from '../../lib/queues.ts';
import { type Result, refuse } from '../../lib/result.ts';
import { WorkerPool } from '../../lib/worker-pool.ts';
import { LIMITS } from '../match/limits.ts';
import type { BotOrders, BotRequest } from './bot-worker.ts';

const MOST_THREADS = 3;
/** A search cannot be paused, and with more units in sight than this it takes seconds. Such searches have their own thread. */
const LARGE_BATTLE_UNITS = 100;

/** Has the bot think in worker threads. */
export class BotPool {
  readonly #pools: Record<'small' | 'large', WorkerPool<BotRequest, Result<BotOrders>>>;

  constructor(log: Logger) {
    const shared = {
      filename: packagePath('dist/src/referee/play/bot-worker.js'),
      limits: LIMITS.waitingJobs,
      onIdleError: (err: unknown) => log.error({ err }, 'One of the bot’s threads failed, and is replaced'),
    };
    const threads = Math.min(MOST_THREADS, Math.ceil(availableParallelism() / 2));
    this.#pools = {
      small: new WorkerPool({ ...shared, threads, youngHeapMb: 6, timeLimitMs: LIMITS.searchMs.small }),
      large: new WorkerPool({
        ...shared,
        threads: 1,
        youngHeapMb: 12,
        timeLimitMs: LIMITS.searchMs.large,
        background: true,
      }),
    };
  }

  /** A refusal is a fault of the bot's, for the log and not for a player. A full queue or a stop throws `Unavailable`. */
  chooseOrders(
    game: Game,
    context: OrderContext,
    seed: string,
    owner: Owner,
    level: BotLevel = 'admiral',
  ): Promise<Result<BotOrders>> {
    const pool = this.#pools[game.units(context.view).length > LARGE_BATTLE_UNITS ? 'large' : 'small'];
    return pool.run({ rules: game.id, context, level, seed }, owner).catch((error) => {
      if (error instanceof Unavailable) throw error;
      return refuse(String(error?.stack ?? error));
    });
  }

  /** Gives up the questions in hand, and stops the threads. */
  async close(): Promise<void> {
    await Promise.all(Object.values(this.#pools).map((pool) => pool.stop()));
  }
}
