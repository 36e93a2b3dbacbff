import { chmodSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate as breathe, setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { type Client, createClient, LibsqlError } from '@libsql/client';
import { sql } from 'drizzle-orm';
import type { BatchItem } from 'drizzle-orm/batch';
import { drizzle, type LibSQLDatabase } from 'drizzle-orm/libsql';
import { migrate } from 'drizzle-orm/libsql/migrator';
import { checkWritable, packagePath } from '../lib/files.ts';
import { memoize } from '../lib/memoize.ts';
import { rootCause } from '../lib/result.ts';
import { type DatabaseSettings, fileOf, placeOf } from './location.ts';

export type Statement = BatchItem<'sqlite'>;
type Work<T> = (orm: LibSQLDatabase) => PromiseLike<T>;

/** libsql waits for a lock on the event loop, so it waits briefly, and the longer waiting is done here. */
const BLOCKING_WAIT_MS = 20;
const PAUSE_MS = 80;
const ATTEMPTS = 600;
/** A server's client has no time limit of its own. */
const SERVER_WAIT_MS = 15_000;

/** Rewriting a file holds up every match, so a larger one than this is rewritten only as it is closed. */
const QUICK_VACUUM_BYTES = 64 * 2 ** 20;
export const OWNER_ONLY = 0o600;

function adviceOn({ encryptionKey }: DatabaseSettings, cause: string): string {
  if (/HTTP status (401|403)/.test(cause)) return '. Check DATABASE_AUTH_TOKEN.';
  if (!cause.includes('file is not a database')) return '';
  return encryptionKey === undefined
    ? '. If it is encrypted, set DATABASE_ENCRYPTION_KEY.'
    : '. Check DATABASE_ENCRYPTION_KEY. If the file is not encrypted yet, “backup --encrypt” makes a copy that is.';
}

export class DatabaseUnusable extends Error {
  constructor(settings: DatabaseSettings, error: unknown) {
    const cause = rootCause(error);
    super(`The database at ${placeOf(settings)} cannot be used: ${cause}${adviceOn(settings, cause)}`);
  }
}

function openClient(settings: DatabaseSettings): Client {
  const file = fileOf(settings);
  if (file === undefined) {
    const timely = (request: Request) => fetch(request, { signal: AbortSignal.timeout(SERVER_WAIT_MS) });
    // A server answers HTTP at its WebSocket's address, and only a request can be given a time limit.
    return createClient({ url: settings.url.replace(/^ws/, 'http'), authToken: settings.authToken, fetch: timely });
  }
  // SQLite says only that it cannot open a file, and opens a read-only one without a word until the first write.
  const files = ['', '-wal', '-shm'].map((suffix) => file + suffix);
  for (const each of files) checkWritable(each);
  mkdirSync(dirname(file), { recursive: true });
  // SQLite gives the log and its index the mode of the database.
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: OWNER_ONLY });
  for (const each of files) {
    try {
      chmodSync(each, OWNER_ONLY);
    } catch {
      // It is absent, or another user's. `doctor` reports a file that others can read.
    }
  }
  const { url, encryptionKey } = settings;
  return createClient({ url, encryptionKey, concurrency: 1, timeout: BLOCKING_WAIT_MS });
}

/** Moves the log's contents into the file. False if another process kept it from being emptied. */
async function checkpoint(orm: LibSQLDatabase): Promise<boolean> {
  const [result] = await orm.values<[number]>(sql`PRAGMA wal_checkpoint(TRUNCATE)`);
  return result?.[0] === 0;
}

/** For a query that every input makes. Drizzle takes longer to write its SQL than SQLite takes to run it. */
export function prepared<Query>(build: (orm: LibSQLDatabase) => { prepare(): Query }): (orm: LibSQLDatabase) => Query {
  const built = new WeakMap<LibSQLDatabase, Query>();
  return (orm) => memoize(built, orm, () => build(orm).prepare());
}

/** Drizzle wraps the error of a single query, and not that of a batch. */
export function libsqlError(error: unknown): LibsqlError | undefined {
  return [error, error instanceof Error ? error.cause : undefined].find((cause) => cause instanceof LibsqlError);
}

/**
 * A file has one connection, used by one operation at a time. After SQLITE_BUSY a libsql connection reports later
 * writes as done and loses them, so it is replaced before anything else can use it; for the same reason there are no
 * transactions, only batches. A server gives each operation a connection of its own, so those run side by side.
 */
export class Database {
  readonly #client: Client;
  readonly #orm: LibSQLDatabase;
  readonly #isFile: boolean;
  #needsPragmas = true;
  #hasErased = false;
  #last: Promise<unknown> = Promise.resolve();

  private constructor(client: Client) {
    this.#client = client;
    this.#orm = drizzle(client);
    this.#isFile = client.protocol === 'file';
  }

  /** Opens the database, creating it if need be, and leaves its tables as they are. */
  static connect(settings: DatabaseSettings): Promise<Database> {
    return Database.#start(settings, (database) => database.isEmpty());
  }

  /** The same, and brings its tables up to date. */
  static open(settings: DatabaseSettings): Promise<Database> {
    return Database.#start(settings, async (database) => {
      await database.isEmpty();
      const upgrade = (): Promise<void> =>
        database.run((orm) => migrate(orm, { migrationsFolder: packagePath('drizzle') }));
      // Two shards that start together both try; the loser's second try finds the work done.
      await upgrade().catch(upgrade);
    });
  }

  static async #start(
    settings: DatabaseSettings,
    firstUse: (database: Database) => Promise<unknown>,
  ): Promise<Database> {
    let database: Database | undefined;
    try {
      database = new Database(openClient(settings));
      await firstUse(database);
      return database;
    } catch (error) {
      await database?.close();
      throw new DatabaseUnusable(settings, error);
    }
  }

  async run<T>(work: Work<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await (this.#isFile ? this.#inTurn(work) : work(this.#orm));
      } catch (error) {
        if (!isBusy(error) || attempt === ATTEMPTS) throw error;
        await sleep(PAUSE_MS);
      }
    }
  }

  /** All of the statements or none. */
  async write(build: (orm: LibSQLDatabase) => [Statement, ...Statement[]]): Promise<void> {
    await this.run((orm) => orm.batch(build(orm)));
  }

  /** Work that deletes what people have a right to see gone. The file is rid of its last traces as it is closed. */
  erase<T>(work: Work<T>): Promise<T> {
    this.#hasErased = true;
    return this.run(work);
  }

  /** Rids the file and its log of what has been erased, as far as can be done without holding up play. */
  async scrub(): Promise<void> {
    if (!this.#hasErased || !this.#isFile) return;
    const [size] = await this.run((orm) =>
      orm.values<[number]>(sql`SELECT page_count * page_size FROM pragma_page_count, pragma_page_size`),
    );
    await (size && size[0] <= QUICK_VACUUM_BYTES ? this.#rewrite() : this.#emptyLog());
  }

  /** The copy has this database's key, unless it is given another. */
  async copyTo(file: string, key?: string): Promise<void> {
    const target = `${pathToFileURL(file)}${key === undefined ? '' : `?key=${encodeURIComponent(key)}`}`;
    await this.run((orm) => orm.run(sql`VACUUM INTO ${target}`));
  }

  async isEmpty(): Promise<boolean> {
    const tables = await this.run((orm) => orm.values(sql`SELECT 1 FROM sqlite_master WHERE name = 'games'`));
    return tables.length === 0;
  }

  /** SQLite's first complaint about the file, if it has any. A server looks after its own. */
  async damage(): Promise<string | undefined> {
    if (!this.#isFile) return undefined;
    const [first] = await this.run((orm) => orm.values<[string]>(sql`PRAGMA quick_check`));
    return first?.[0] === 'ok' ? undefined : first?.[0];
  }

  async close(): Promise<void> {
    await this.#last;
    try {
      if (!this.#isFile || this.#client.closed) return;
      if (this.#hasErased) await this.#rewrite();
      // libsql leaves the log beside the file. If this fails nothing is lost, and the last process to close does it.
      else await this.#inTurn(checkpoint).catch(() => false);
    } catch (error) {
      throw new Error(`The rows are deleted, but the file could not be rid of their traces: ${rootCause(error)}`);
    } finally {
      this.#client.close();
    }
  }

  /** secure_delete zeroes a row where it stands, but misses copies left by page splits, and those in the log. */
  async #rewrite(): Promise<void> {
    this.#hasErased = false;
    await this.run((orm) => orm.run(sql`VACUUM`));
    await this.#emptyLog();
  }

  #emptyLog(): Promise<void> {
    return this.run(async (orm) => {
      if (!(await checkpoint(orm))) throw new LibsqlError('another process is using the log', 'SQLITE_BUSY');
    });
  }

  #inTurn<T>(work: Work<T>): Promise<T> {
    // libsql's promises settle without leaving the event loop's turn, so a long queue would hold up acknowledgements.
    const result = this.#last.then(() => breathe()).then(() => this.#attempt(work));
    this.#last = result.catch(() => undefined);
    return result;
  }

  async #attempt<T>(work: Work<T>): Promise<T> {
    try {
      if (this.#needsPragmas) {
        // Steps are 1 to 5 KB each, and leave an eighth of a 16 KB page empty. Only a new file takes this size.
        await this.#client.execute('PRAGMA page_size = 32768');
        await this.#client.execute('PRAGMA journal_mode = WAL');
        await this.#client.execute('PRAGMA synchronous = FULL');
        await this.#client.execute('PRAGMA secure_delete = ON');
      }
      this.#needsPragmas = false;
      return await work(this.#orm);
    } catch (error) {
      if (isBusy(error)) {
        await this.#client.reconnect();
        this.#needsPragmas = true;
      }
      throw error;
    }
  }
}

function isBusy(error: unknown): boolean {
  return libsqlError(error)?.code.startsWith('SQLITE_BUSY') ?? false;
}
