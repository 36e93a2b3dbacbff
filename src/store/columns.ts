import { inflateRawSync } from 'node:zlib';
import { type Column, type SQL, sql } from 'drizzle-orm';
import { games, keys, links, outbox, results, steps } from './schema.ts';

/*
 * Columns selected so that one damaged value cannot fail the query for the other rows. libsql aborts the whole process
 * on text that is not UTF-8, and throws on an integer past 2^53. JSON that cannot be read comes out as undefined.
 */

function decoded<T>(column: Column, decode: (bytes: Buffer) => T): SQL<T> {
  return sql`CAST(${column} AS BLOB)`.mapWith(decode);
}

const text = (column: Column): SQL<string> => decoded(column, String);
const optionalText: (column: Column) => SQL<string | null> = text;

/** NaN, if it is not a whole number. */
function integer(column: Column): SQL<number> {
  return decoded(column, (bytes) => (/^-?\d{1,15}$/.test(String(bytes)) ? Number(String(bytes)) : Number.NaN));
}
const optionalInteger: (column: Column) => SQL<number | null> = integer;

/** Reads compressed JSON, unless told how else it is kept. */
export function unpacked(bytes: Buffer, unpack: (bytes: Buffer) => Buffer = inflateRawSync): unknown {
  try {
    return JSON.parse(String(unpack(bytes)));
  } catch {
    return undefined;
  }
}

const json = (column: Column): SQL<unknown> => decoded(column, (bytes) => unpacked(bytes, (plain) => plain));
const packed = (column: Column): SQL<unknown> => decoded(column, unpacked);

export const GAME = {
  id: text(games.id),
  guildId: text(games.guildId),
  rules: text(games.rules),
  format: integer(games.format),
  scenario: packed(games.scenario),
  measured: packed(games.measured),
  channelId: text(games.channelId),
  openChannelId: optionalText(games.openChannelId),
  alarmAt: optionalInteger(games.alarmAt),
  updatedAt: integer(games.updatedAt),
};

export const STEP = {
  matchId: text(steps.matchId),
  sequence: integer(steps.sequence),
  parent: optionalInteger(steps.parent),
  kind: text(steps.kind),
  turn: integer(steps.turn),
  phase: text(steps.phase),
  wait: integer(steps.wait),
  at: integer(steps.at),
  format: integer(steps.format),
  input: json(steps.input),
  ledger: packed(steps.ledger),
  packedLedger: decoded(steps.ledger, (bytes) => bytes),
  happened: packed(steps.happened),
  snapshot: packed(steps.snapshot),
};

export const OUTBOX = {
  id: outbox.id,
  matchId: optionalText(outbox.matchId),
  sequence: optionalInteger(outbox.sequence),
  letter: json(outbox.letter),
  slot: optionalText(outbox.slot),
  nonce: text(outbox.nonce),
  queuedAt: integer(outbox.queuedAt),
  attempts: integer(outbox.attempts),
  channelId: optionalText(outbox.channelId),
  messageId: optionalText(outbox.messageId),
};

export const LINK = {
  matchId: text(links.matchId),
  userId: text(links.userId),
  viewer: text(links.viewer),
  id: text(links.id),
  seen: optionalInteger(links.seen),
};

export const KEY = { secret: text(keys.secret) };

export const RESULT = {
  id: results.id,
  matchId: text(results.matchId),
  guildId: text(results.guildId),
  summary: json(results.summary),
};
