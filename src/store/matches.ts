import { and, between, count, desc, eq, inArray, isNotNull, lte, ne, or, sql } from 'drizzle-orm';
import type { LibSQLDatabase } from 'drizzle-orm/libsql';
import { GAME, STEP } from './columns.ts';
import { type Database, libsqlError, prepared, type Statement } from './database.ts';
import { type NewOutboxRow, queueMessage } from './outbox.ts';
import { games, links, outbox, players, steps } from './schema.ts';

export type MatchRow = typeof games.$inferSelect;
export type StepRow = typeof steps.$inferSelect;
export type NewStep = typeof steps.$inferInsert;
/** The ledger is left packed, for a reader who may know it already. */
export type MatchStateRow = Pick<StepRow, 'sequence' | 'format'> & { ledger: Buffer };
export type HeadingRow = Pick<StepRow, 'sequence' | 'parent' | 'kind' | 'turn' | 'phase' | 'wait' | 'at' | 'input'>;

/** Everything that one input changes. */
export interface Commit {
  matchId: string;
  /** Only when the match is new. */
  setup?: Pick<MatchRow, 'guildId' | 'rules' | 'format' | 'scenario' | 'measured'> | undefined;
  /** Only when a lobby's options have changed it. */
  scenario?: unknown;
  index: Pick<MatchRow, 'channelId' | 'openChannelId' | 'alarmAt' | 'updatedAt'>;
  /** Only when they have changed. */
  players?: string[] | undefined;
  /** People who have lost a seat or changed sides, and whose links to the board stop. */
  unseated?: string[] | undefined;
  steps: NewStep[];
  messages: NewOutboxRow[];
  /** Unsent, perishable messages are held back while their steps are off the live line. */
  lineChange?: { left: number[]; rejoined: number[] } | undefined;
}

export type CommitOutcome = 'done' | 'lost-race' | 'repeated' | 'channel-taken';

const MATCH_STATE = { sequence: STEP.sequence, format: STEP.format, ledger: STEP.packedLedger };

/** A damaged sequence may sort after every other, and must not pass for the latest. */
export const NUMBERED = between(steps.sequence, 0, 1_000_000);

const OF_MATCH = eq(steps.matchId, sql.placeholder('matchId'));
const THAT_STEP = and(OF_MATCH, eq(steps.sequence, sql.placeholder('sequence')));

const latestStep = prepared((orm) =>
  orm.select(MATCH_STATE).from(steps).where(and(OF_MATCH, NUMBERED)).orderBy(desc(steps.sequence)).limit(1),
);
const givenStep = prepared((orm) => orm.select(MATCH_STATE).from(steps).where(THAT_STEP));
const snapshot = prepared((orm) =>
  orm.select({ format: STEP.format, snapshot: STEP.snapshot }).from(steps).where(THAT_STEP),
);
const headings = prepared((orm) => {
  const { sequence, parent, kind, turn, phase, wait, at, input } = STEP;
  return orm
    .select({ sequence, parent, kind, turn, phase, wait, at, input })
    .from(steps)
    .where(and(OF_MATCH, NUMBERED))
    .orderBy(steps.sequence);
});
const stepOfInput = prepared((orm) =>
  orm
    .select({ sequence: STEP.sequence })
    .from(steps)
    .where(eq(steps.inputId, sql.placeholder('inputId'))),
);
const inChannel = prepared((orm) => {
  const channelId = sql.placeholder('channelId');
  return orm
    .select({ id: GAME.id })
    .from(games)
    .where(or(eq(games.channelId, channelId), eq(games.openChannelId, channelId)))
    .orderBy(desc(isNotNull(games.openChannelId)), desc(games.updatedAt))
    .limit(1);
});

const CONFLICTS: [string, CommitOutcome][] = [
  ['steps.input_id', 'repeated'],
  ['steps.game_id', 'lost-race'],
  ['games.id', 'lost-race'],
  ['games.open_channel_id', 'channel-taken'],
];

function statementsOf(
  orm: LibSQLDatabase,
  { matchId, setup, index, lineChange, ...change }: Commit,
): [Statement, ...Statement[]] {
  const pending = and(eq(outbox.matchId, matchId), eq(outbox.status, 'pending'));
  const rest: Statement[] = change.steps.map((step) => orm.insert(steps).values(step));
  // A repeated input is caught by the first step, and a new match's later steps need its row.
  rest.splice(
    1,
    0,
    setup
      ? orm.insert(games).values({ id: matchId, ...setup, ...index })
      : orm.update(games).set(index).where(eq(games.id, matchId)),
  );
  if (change.scenario !== undefined) {
    rest.push(orm.update(games).set({ scenario: change.scenario }).where(eq(games.id, matchId)));
  }
  if (change.players) {
    rest.push(orm.delete(players).where(eq(players.matchId, matchId)));
    rest.push(...change.players.map((userId) => orm.insert(players).values({ matchId, userId })));
  }
  if (change.unseated?.length) {
    rest.push(orm.delete(links).where(and(eq(links.matchId, matchId), inArray(links.userId, change.unseated))));
  }
  if (lineChange) {
    const outdated = and(pending, eq(outbox.perishable, true), inArray(outbox.sequence, lineChange.left));
    const revived = and(
      eq(outbox.matchId, matchId),
      eq(outbox.status, 'outdated'),
      inArray(outbox.sequence, lineChange.rejoined),
    );
    rest.push(orm.update(outbox).set({ status: 'outdated' }).where(outdated));
    rest.push(orm.update(outbox).set({ status: 'pending' }).where(revived));
  }
  rest.push(...change.messages.map((row) => queueMessage(orm, row)));
  // Someone is playing, so whatever blocked the match's messages may have been fixed.
  return [orm.update(outbox).set({ dueAt: 0 }).where(pending), ...rest];
}

export class MatchStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** All of them, in order, or none. */
  async commit(first: Commit, ...others: Commit[]): Promise<CommitOutcome> {
    try {
      await this.#database.write((orm) => [
        ...statementsOf(orm, first),
        ...others.flatMap((each) => statementsOf(orm, each)),
      ]);
      return 'done';
    } catch (error) {
      const message = libsqlError(error)?.message ?? '';
      if (message.includes('the game has been deleted')) return 'lost-race';
      const conflict = CONFLICTS.find(([column]) => message.includes(`UNIQUE constraint failed: ${column}`));
      if (!conflict) throw error;
      return conflict[1];
    }
  }

  row(id: string): Promise<MatchRow | undefined> {
    return this.#database.run((orm) => orm.select(GAME).from(games).where(eq(games.id, id)).get());
  }

  /** A match with its latest step, read together: a lobby's options change both. */
  game(id: string): Promise<{ game: MatchRow; step: MatchStateRow } | undefined> {
    return this.#database.run((orm) =>
      orm
        .select({ game: GAME, step: MATCH_STATE })
        .from(games)
        .innerJoin(steps, and(eq(steps.matchId, games.id), NUMBERED))
        .where(eq(games.id, id))
        .orderBy(desc(steps.sequence))
        .limit(1)
        .get(),
    );
  }

  /** The given step, or the latest. */
  step(matchId: string, sequence?: number): Promise<MatchStateRow | undefined> {
    const query = sequence === undefined ? latestStep : givenStep;
    return this.#database.run((orm) => query(orm).get({ matchId, sequence }));
  }

  snapshot(matchId: string, sequence: number): Promise<Pick<StepRow, 'format' | 'snapshot'> | undefined> {
    return this.#database.run((orm) => snapshot(orm).get({ matchId, sequence }));
  }

  headings(matchId: string): Promise<HeadingRow[]> {
    return this.#database.run((orm) => headings(orm).all({ matchId }));
  }

  /** The events and rolls of the given steps, or of all that have any. */
  happenings(matchId: string, sequences?: number[]): Promise<Pick<StepRow, 'sequence' | 'format' | 'happened'>[]> {
    return this.#database.run((orm) =>
      orm
        .select({ sequence: STEP.sequence, format: STEP.format, happened: STEP.happened })
        .from(steps)
        .where(
          and(eq(steps.matchId, matchId), isNotNull(steps.happened), sequences && inArray(steps.sequence, sequences)),
        )
        .orderBy(steps.sequence),
    );
  }

  /** Takes a match that cannot be read out of play, which frees its channel. False if it was finished already. */
  async close(id: string, now: number): Promise<boolean> {
    const open = and(eq(games.id, id), isNotNull(games.openChannelId));
    const unsent = and(eq(outbox.matchId, id), eq(outbox.status, 'pending'));
    const [{ rowsAffected }] = await this.#database.run((orm) =>
      orm.batch([
        orm.update(games).set({ openChannelId: null, alarmAt: null, updatedAt: now }).where(open),
        orm.update(outbox).set({ status: 'dropped' }).where(unsent),
      ]),
    );
    return rowsAffected > 0;
  }

  /** True if the match was recorded as another server's. */
  async repairGuild(id: string, guildId: string): Promise<boolean> {
    const wrong = and(eq(games.id, id), ne(games.guildId, guildId));
    const [{ rowsAffected }] = await this.#database.run((orm) =>
      orm.batch([orm.update(games).set({ guildId }).where(wrong)]),
    );
    return rowsAffected > 0;
  }

  async hasInput(inputId: string): Promise<boolean> {
    return (await this.#database.run((orm) => stepOfInput(orm).get({ inputId }))) !== undefined;
  }

  /** The channel's unfinished match, or else its latest. */
  async inChannel(channelId: string): Promise<string | undefined> {
    return (await this.#database.run((orm) => inChannel(orm).get({ channelId })))?.id;
  }

  /** Unfinished matches first, and the latest first within each kind. */
  ofPlayer(userId: string, limit: number): Promise<{ id: string; openChannelId: string | null }[]> {
    return this.#database.run((orm) =>
      orm
        .select({ id: GAME.id, openChannelId: GAME.openChannelId })
        .from(players)
        .innerJoin(games, eq(games.id, players.matchId))
        .where(eq(players.userId, userId))
        .orderBy(desc(isNotNull(games.openChannelId)), desc(games.updatedAt))
        .limit(limit),
    );
  }

  async openInGuild(guildId: string): Promise<string[]> {
    const rows = await this.#database.run((orm) =>
      orm
        .select({ id: GAME.id })
        .from(games)
        .where(and(eq(games.guildId, guildId), isNotNull(games.openChannelId)))
        .orderBy(desc(games.updatedAt)),
    );
    return rows.map((row) => row.id);
  }

  async alarmsDue(now: number): Promise<string[]> {
    const rows = await this.#database.run((orm) =>
      orm.select({ id: GAME.id }).from(games).where(lte(games.alarmAt, now)).orderBy(games.alarmAt),
    );
    return rows.map((row) => row.id);
  }

  async alarmTimes(until: number): Promise<number[]> {
    const rows = await this.#database.run((orm) =>
      orm.selectDistinct({ at: GAME.alarmAt }).from(games).where(lte(games.alarmAt, until)),
    );
    return rows.map(({ at }) => at || 0);
  }

  async census(): Promise<{ games: number; open: number }> {
    const row = await this.#database.run((orm) =>
      orm
        .select({ games: count(), open: count(games.openChannelId) })
        .from(games)
        .get(),
    );
    return row ?? { games: 0, open: 0 };
  }
}
