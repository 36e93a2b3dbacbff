import { randomBytes } from 'node:crypto';
import { and, count, desc, eq, gt, inArray, min, notBetween, type Placeholder, sql } from 'drizzle-orm';
import type { LibSQLDatabase } from 'drizzle-orm/libsql';
import { OUTBOX } from './columns.ts';
import { type Database, prepared, type Statement } from './database.ts';
import { games, outbox } from './schema.ts';

type StoredOutboxRow = typeof outbox.$inferSelect;
export type OutboxRow = Pick<StoredOutboxRow, keyof typeof OUTBOX>;
export type NewOutboxRow = Pick<
  typeof outbox.$inferInsert,
  'matchId' | 'sequence' | 'queue' | 'letter' | 'perishable' | 'slot' | 'once'
>;

/** Spelt out, so that SQLite can use the partial index. */
const PENDING = sql`${outbox.status} = 'pending'`;

/** No message is put off for this long, so a time further ahead is damage, and must not hold its queue. */
const LONGEST_WAIT_MS = 86_400_000;

/** The first message of each queue, if it is due and no process holds it. */
function firstsFree(orm: LibSQLDatabase, { soon, far, limit }: Record<'soon' | 'far' | 'limit', number | Placeholder>) {
  const firsts = orm
    .select({ id: min(outbox.id) })
    .from(outbox)
    .where(PENDING)
    .groupBy(outbox.queue);
  return orm
    .select({ id: outbox.id })
    .from(outbox)
    .where(
      and(inArray(outbox.id, firsts), notBetween(outbox.dueAt, soon, far), notBetween(outbox.claimedUntil, soon, far)),
    )
    .orderBy(outbox.id)
    .limit(limit);
}

const claimable = prepared((orm) =>
  firstsFree(orm, { soon: sql.placeholder('soon'), far: sql.placeholder('far'), limit: sql.placeholder('limit') }),
);
const waiting = prepared((orm) => orm.select({ messages: count() }).from(outbox).where(PENDING));

export function queueMessage(orm: LibSQLDatabase, row: NewOutboxRow): Statement {
  return orm
    .insert(outbox)
    .values({ ...row, queuedAt: Date.now(), nonce: randomBytes(12).toString('hex') })
    .onConflictDoNothing();
}

export class Outbox {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  queue(row: NewOutboxRow): Promise<void> {
    return this.#database.write((orm) => [queueMessage(orm, row)]);
  }

  /** Takes the first message of each queue that is due and that no process holds, until `until`. */
  async claim(now: number, until: number, limit: number): Promise<OutboxRow[]> {
    const bounds = { soon: now + 1, far: now + LONGEST_WAIT_MS, limit };
    // Looking first spares an idle bot the write lock.
    if ((await this.#database.run((orm) => claimable(orm).all(bounds))).length === 0) return [];
    const [rows] = await this.#database.run((orm) =>
      orm.batch([
        orm
          .update(outbox)
          .set({ claimedUntil: until, attempts: sql`${outbox.attempts} + 1` })
          .where(inArray(outbox.id, firstsFree(orm, bounds)))
          .returning(OUTBOX),
      ]),
    );
    return rows;
  }

  renew(ids: number[], until: number): Promise<void> {
    const held = and(inArray(outbox.id, ids), gt(outbox.claimedUntil, 0));
    return this.#database.write((orm) => [orm.update(outbox).set({ claimedUntil: until }).where(held)]);
  }

  /** Records what became of a claimed message, and lets go of it. One that is sent has no more use for its nonce. */
  release(
    id: number,
    fate: Partial<Pick<StoredOutboxRow, 'status' | 'dueAt' | 'channelId' | 'messageId'>>,
  ): Promise<void> {
    return this.#database.write((orm) => [
      orm
        .update(outbox)
        .set({ ...fate, claimedUntil: 0, ...(fate.status === 'sent' && { nonce: '' }) })
        .where(eq(outbox.id, id)),
    ]);
  }

  /** Makes the postponed messages of a server's matches due, or of the match in one of its channels. */
  hurry(guildId: string, channelId?: string): Promise<void> {
    const place = and(eq(games.guildId, guildId), channelId === undefined ? undefined : eq(games.channelId, channelId));
    return this.#database.write((orm) => [
      orm
        .update(outbox)
        .set({ dueAt: 0 })
        .where(and(PENDING, inArray(outbox.matchId, orm.select({ id: games.id }).from(games).where(place)))),
    ]);
  }

  latestInSlot(matchId: string, slot: string, status: StoredOutboxRow['status']): Promise<OutboxRow | undefined> {
    return this.#database.run((orm) =>
      orm
        .select(OUTBOX)
        .from(outbox)
        .where(and(eq(outbox.matchId, matchId), eq(outbox.status, status), eq(outbox.slot, slot)))
        .orderBy(desc(outbox.id))
        .limit(1)
        .get(),
    );
  }

  /** The last message of a kind that was sent through the same queue as this one. */
  sentBefore({ id, matchId }: OutboxRow, kind: string): Promise<OutboxRow | undefined> {
    const ofKind = sql`instr(${outbox.letter}, ${`"kind":"${kind}"`})`;
    return this.#database.run((orm) => {
      const sameQueue = inArray(
        outbox.queue,
        orm.select({ queue: outbox.queue }).from(outbox).where(eq(outbox.id, id)),
      );
      return orm
        .select(OUTBOX)
        .from(outbox)
        .where(and(eq(outbox.matchId, matchId ?? ''), eq(outbox.status, 'sent'), sameQueue, ofKind))
        .orderBy(desc(outbox.id))
        .limit(1)
        .get();
    });
  }

  async waiting(): Promise<number> {
    const row = await this.#database.run((orm) => waiting(orm).get());
    return row?.messages ?? 0;
  }
}
