import { randomBytes } from 'node:crypto';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { GAME, KEY, LINK } from './columns.ts';
import { type Database, prepared } from './database.ts';
import { games, keys, links, steps } from './schema.ts';

export type LinkRow = typeof links.$inferSelect;
export type LinkHolder = Pick<LinkRow, 'matchId' | 'userId' | 'viewer'>;

function newId(): string {
  return randomBytes(12).toString('base64url');
}

function heldBy({ matchId, userId, viewer }: LinkHolder): ReturnType<typeof and> {
  return and(eq(links.matchId, matchId), eq(links.userId, userId), eq(links.viewer, viewer));
}

const linkById = prepared((orm) =>
  orm
    .select(LINK)
    .from(links)
    .where(eq(links.id, sql.placeholder('id'))),
);

export class LinkStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The secret that signs links. The first process to ask makes it. */
  async key(): Promise<string> {
    const name = 'links';
    const [, [row]] = await this.#database.run((orm) =>
      orm.batch([
        orm
          .insert(keys)
          .values({ name, secret: randomBytes(32).toString('base64url') })
          .onConflictDoNothing(),
        orm.select(KEY).from(keys).where(eq(keys.name, name)),
      ]),
    );
    if (!row) throw new Error('The key that signs links was not stored');
    return row.secret;
  }

  /** The id of someone's link, made if they have none. Nothing, if the match has been deleted. */
  async idFor(holder: LinkHolder): Promise<string | undefined> {
    const stored = async (): Promise<string | undefined> =>
      (await this.#database.run((orm) => orm.select(LINK).from(links).where(heldBy(holder)).get()))?.id;
    const known = await stored();
    if (known !== undefined) return known;
    const { matchId, userId, viewer } = holder;
    const row = sql`SELECT ${matchId}, ${userId}, ${viewer}, ${newId()}, NULL FROM ${games} WHERE ${games.id} = ${matchId}`;
    await this.#database.write((orm) => [orm.insert(links).select(row).onConflictDoNothing()]);
    return stored();
  }

  renew(holder: LinkHolder): Promise<void> {
    return this.#database.write((orm) => [orm.update(links).set({ id: newId() }).where(heldBy(holder))]);
  }

  find(id: string): Promise<LinkRow | undefined> {
    return this.#database.run((orm) => linkById(orm).get({ id }));
  }

  noteSeen(id: string, wait: number): Promise<void> {
    const seen = sql`max(coalesce(${links.seen}, 0), ${wait})`;
    return this.#database.write((orm) => [orm.update(links).set({ seen }).where(eq(links.id, id))]);
  }

  /** For each of these matches that exists, a secret text that changes whenever the match or one of its links does. */
  async marks(matchIds: string[]): Promise<Map<string, string>> {
    const latest = sql`(SELECT max(s.sequence) FROM ${steps} s WHERE s.game_id = games.id)`;
    const ids = sql`(SELECT group_concat(l.id) FROM ${links} l WHERE l.game_id = games.id)`;
    const mark = sql<string>`hex(${latest}) || '/' || hex(${ids})`;
    const rows = await this.#database.run((orm) =>
      orm.select({ id: GAME.id, mark }).from(games).where(inArray(games.id, matchIds)),
    );
    return new Map(rows.map((row) => [row.id, row.mark]));
  }
}
