import { isUtf8 } from 'node:buffer';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { parse } from 'yaml';
import { z } from 'zod';
import { campaign, PLAYABLE } from '../campaign/index.ts';
import { MOST as CAMPAIGN_LIMITS } from '../campaign/scenario/file.ts';
import type { Game, ScenarioCard } from '../engine/contract/game.ts';
import { SCENARIO_LIMITS } from '../engine/scenario/fields.ts';
import type { Par } from '../engine/scenario/par.ts';
import { FIRST_GAME, GAMES } from '../games/registry.ts';
import { packagePath } from '../lib/files.ts';
import { memoize } from '../lib/memoize.ts';
import { asWord, type Named } from '../lib/names.ts';
import { everyOk, mapOk, ok, type Refusal, type Result, refuse } from '../lib/result.ts';
import { battlesIn } from './battles.ts';
import { readWith } from './corrections.ts';
import { readDocument, type Written } from './document.ts';
import { refusal, warningLines, withWarnings } from './fault.ts';
import { isMapping } from './issues.ts';
import { parIn } from './par.ts';

export interface CatalogueEntry {
  game: Game;
  scenario: unknown;
  card: ScenarioCard;
  /** The file's text. */
  source: string;
  /** For the full length of the game. Empty if it was never measured, or the battle has changed since. */
  pars: Par[];
  /** Changes with anything in the file that could change how the battle goes. */
  fingerprint: string;
  /** For the file's author, a line each. They may quote its secrets. */
  warnings: string[];
}

/** How RTF, PDF, HTML, a zipped document (Word, Pages, OpenDocument) and an old Word file begin, read as Latin-1. */
const DOCUMENT = /^\s*(\{\\rtf|%PDF-|<!doctype html|<html|PK\p{Cc}{2}|ÐÏ\p{Cc}à)/iu;
const NOT_PLAIN =
  'The file is a formatted document, such as RTF, Word or PDF. Save it as plain text, in UTF-8. In TextEdit, choose Format, then Make Plain Text.';

/** They hold some megabytes, and after the start are seldom wanted. */
const readers = new LRUCache<Game, z.ZodType>({ ttl: 30_000, ttlAutopurge: true, updateAgeOnGet: true });

export function readerFor(game: Game): z.ZodType {
  return memoize<Game, z.ZodType>(readers, game, () => game.scenarioFile(shipsFileOf(game)));
}

interface Read {
  game: Game;
  scenario: unknown;
  /** The contents of a campaign's scenarios. */
  battles: unknown[];
}

function readCampaign(written: Written): Result<Read> {
  const builtIn = (): (Named & { contents(): unknown })[] =>
    builtInScenarios().map(({ card, source }) => ({
      ...asWord(card.id),
      aliases: [card.title],
      contents: () => parse(source),
    }));
  const parts = battlesIn(written, builtIn, CAMPAIGN_LIMITS.battles);
  if (!parts.ok) return parts;
  const battles = everyOk(parts.value, (part) => readAs(GAMES, part));
  if (!battles.ok) return battles;
  const reader = campaign.scenarioFile(
    battles.value.map(({ game, scenario }) => ({ rules: game.id, value: scenario })),
  );
  return mapOk(readWith(reader, written), (scenario) => ({
    game: campaign,
    scenario,
    battles: parts.value.map(({ contents }) => contents),
  }));
}

function readAs(games: readonly Game[], written: Written): Result<Read> {
  const named = readWith(z.object({ game: z.enum(games.map(({ id }) => id)) }), written);
  if (!named.ok) return named;
  const game = games.find(({ id }) => id === named.value.game);
  if (!game) throw new Error(`No game is called ${named.value.game}`);
  if (game === campaign) return readCampaign(written);
  return mapOk(readWith(readerFor(game), written), (scenario) => ({ game, scenario, battles: [] }));
}

/** Reads a scenario of any game from YAML or JSON. A refusal has a line for each fault. */
export function readScenario(source: string): Result<CatalogueEntry> {
  if (DOCUMENT.test(source)) return refuse(NOT_PLAIN);
  const written = readDocument(source);
  if (!written.ok) return written;
  const { contents, lineOf, warnings } = written.value;
  if (!isMapping(contents)) {
    const message = `expected the fields of a scenario, in YAML or JSON, starting with one such as “game: ${FIRST_GAME.id}”`;
    return refusal([{ line: lineOf([]), message }]);
  }
  const read = readAs(PLAYABLE, written.value);
  if (!read.ok) return withWarnings(read, warnings);
  const { game, scenario, battles } = read.value;
  const { warnings: stale, ...par } = parIn(written.value, battles);
  return ok({
    game,
    scenario,
    card: game.card(scenario),
    source,
    ...par,
    warnings: warningLines([...warnings, ...stale]),
  });
}

const MOST_BYTES = SCENARIO_LIMITS.file.bytes;

export function sizeRefusal(bytes: number): Refusal | undefined {
  return bytes > MOST_BYTES
    ? refuse(`The file is too big: a scenario may be ${MOST_BYTES / 1024} KB at most.`)
    : undefined;
}

/** Reads a scenario as someone has saved it. */
export function readScenarioFile(bytes: Buffer): Result<CatalogueEntry> {
  if (DOCUMENT.test(bytes.toString('latin1', 0, 32))) return refuse(NOT_PLAIN);
  const tooBig = sizeRefusal(bytes.length);
  if (tooBig) return tooBig;
  // UTF-16 with no mark can pass for UTF-8, but is full of zeros.
  if (isUtf8(bytes) && !bytes.includes(0)) return readScenario(bytes.toString());
  return refuse(
    'The file is not in UTF-8: it has another encoding, such as UTF-16 or Windows-1252, or is not text at all. Save it again as YAML or JSON in UTF-8.',
  );
}

/** A game's file in assets/ships, if it has one. */
export function shipsFileOf({ id }: Game): unknown {
  const path = packagePath('assets', 'ships', `${id}.yaml`);
  return existsSync(path) ? parse(readFileSync(path, 'utf8')) : undefined;
}

const shelves = new Map<string, CatalogueEntry[]>();

function loadBuiltIn(folder: string): CatalogueEntry[] {
  const dated = readdirSync(packagePath('assets', folder))
    .filter((file) => file.endsWith('.yaml'))
    .map((file) => {
      const entry = readScenario(readFileSync(packagePath('assets', folder, file), 'utf8'));
      if (!entry.ok) throw new Error(`The built-in scenario ${file} is broken. ${entry.reason}`);
      const { id, lesson } = entry.value.card;
      const rank = lesson ? 2 : id === FIRST_GAME.starter.scenario ? 0 : 1;
      return { entry: entry.value, place: `${rank} ${/^date: *(\S+)/m.exec(entry.value.source)?.[1]} ${id}` };
    });
  return dated.sort((a, b) => (a.place < b.place ? -1 : 1)).map(({ entry }) => entry);
}

/** The single battles that ship with the package: the first, the rest by date, and then the lesson. */
export function builtInScenarios(): CatalogueEntry[] {
  return memoize(shelves, 'scenarios', () => loadBuiltIn('scenarios'));
}

export function builtInCampaigns(): CatalogueEntry[] {
  return memoize(shelves, 'campaigns', () => loadBuiltIn('campaigns'));
}

/** All that can be played by its id. */
export function everyBuiltIn(): CatalogueEntry[] {
  return [...builtInScenarios(), ...builtInCampaigns()];
}

/** What a newcomer is offered before any battle. */
export function firstLesson(): CatalogueEntry {
  const lesson = builtInScenarios().find(({ card }) => card.lesson);
  if (!lesson) throw new Error('No built-in scenario is a lesson');
  return lesson;
}
