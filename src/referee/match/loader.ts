import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { PLAYABLE } from '../../campaign/index.ts';
import type { GameEvent, GameState } from '../../engine/contract/game.ts';
import { measuredSchema } from '../../engine/scenario/par.ts';
import type { Roll } from '../../lib/dice/dice.ts';
import { unpacked } from '../../store/columns.ts';
import type { MatchRow, MatchStateRow, MatchStore } from '../../store/matches.ts';
import { MatchDamaged, MatchDeleted, unlessDamaged } from './damage.ts';
import type { Match, MatchSetup } from './match.ts';
import { type MatchState, matchStateSchema } from './match-state.ts';
import { parseSteps, type Step } from './steps.ts';

/** The version of everything stored as JSON. docs/architecture.md says how to change it. */
export const FORMAT = 1;

export interface Happened {
  events: GameEvent[];
  rolls: Roll[];
  /** Which of the match's seeds made the rolls. */
  seed: number;
}

const rollSchema = z.object({ key: z.string(), sides: z.number(), faces: z.array(z.number()), secret: z.boolean() });
const happenedSchema = z.object({ events: z.array(z.unknown()), rolls: z.array(rollSchema), seed: z.number() });

/** A match as it last stood whole, and what is known of the steps since. */
export interface Recovery {
  /** It has the latest step's sequence, so that new steps follow the damaged ones. */
  match: Match;
  readableStep: number;
  lost: Step[];
  /** The latest that can be read, which is later than the match's where a snapshot is what is damaged. */
  newestState: MatchState;
  row: MatchRow;
}

/** Enough for the matches being played at one moment. A visit to the desk reads the same scenario and state many times. */
const KEPT = { max: 32, ttl: 10 * 60_000, ttlAutopurge: true, updateAgeOnGet: true };

/**
 * Reads matches back from the store. It validates what it reads, and never runs a rule to rebuild it. It fetches the
 * latest step each time, so another process's work is always seen. What it gives is shared, and must not be changed.
 *
 * Where a match cannot be read it throws `MatchDamaged`. Damaged headings and events are passed over, so that an old row
 * cannot stop the match.
 */
export class MatchLoader {
  readonly #store: MatchStore;
  readonly #onDamage: (damage: MatchDamaged) => void;
  readonly #setups = new LRUCache<string, MatchSetup>(KEPT);
  readonly #states = new LRUCache<string, GameState>(KEPT);
  readonly #revisions = new LRUCache<string, Pick<MatchSetup, 'scenario' | 'card'>>(KEPT);
  readonly #ledgers = new LRUCache<string, { row: MatchStateRow; matchState: MatchState }>(KEPT);
  readonly #reported = new LRUCache<string, true>({ max: 1000 });

  /** `onDamage` hears of each damaged part once. */
  constructor(store: MatchStore, onDamage: (damage: MatchDamaged) => void = () => {}) {
    this.#store = store;
    this.#onDamage = onDamage;
  }

  /** Nothing, if there is no such match or it has been deleted. */
  async latest(id: string): Promise<Match | undefined> {
    try {
      const known = this.#setups.get(id);
      if (known)
        return await this.#latest(known, (await this.#store.step(id)) ?? (await this.#missing(id, 'every step')));
      const rows = (await this.#store.game(id)) ?? (await this.#missing(id, 'every step'));
      const setup = await this.setup(rows.game);
      const match = await this.#latest(setup, rows.step);
      // Until the battle starts, the lobby's options can change the scenario.
      if (match.state) this.#setups.set(id, setup);
      return match;
    } catch (error) {
      if (error instanceof MatchDeleted) return undefined;
      throw error;
    }
  }

  /** Nothing, if no step can be read. */
  async lastReadable(id: string): Promise<Recovery | undefined> {
    this.#setups.delete(id);
    const row = await this.#store.row(id);
    if (!row) throw new MatchDeleted(id);
    const setup = await this.setup(row).catch(unlessDamaged);
    if (!setup) return undefined;
    const headings = await this.#headings(id);
    let newestState: MatchState | undefined;
    for (const { sequence } of headings.toReversed()) {
      newestState ??= await this.matchState(setup, sequence).catch(unlessDamaged);
      const match = await this.at(setup, sequence).catch(unlessDamaged);
      if (!match || !newestState) continue;
      return {
        match: { ...match, sequence: headings.length - 1 },
        readableStep: sequence,
        lost: headings.slice(sequence + 1),
        newestState,
        row,
      };
    }
    return undefined;
  }

  async setup({ id, guildId, rules, ...row }: MatchRow): Promise<MatchSetup> {
    const game = PLAYABLE.find((each) => each.id === rules);
    if (!game) throw this.#damaged(id, 'it is played under unknown rules');
    return this.#parse(id, 'its scenario', row, () => {
      const scenario = game.stored.scenario.parse(row.scenario);
      return {
        id,
        guildId,
        game,
        scenario,
        card: game.card(scenario),
        measured: measuredSchema.safeParse(row.measured).data,
      };
    });
  }

  async at({ id, guildId, game, scenario, card, measured, opened }: MatchSetup, sequence: number): Promise<Match> {
    const setup = { id, guildId, game, scenario, card, measured, ...opened };
    return this.#match(setup, sequence, await this.matchState(setup, sequence));
  }

  async matchState(setup: MatchSetup, sequence: number): Promise<MatchState> {
    return this.#readMatchState(setup, await this.#step(setup.id, sequence));
  }

  /** Every step up to the match's own, on any line. */
  async headings({ id, sequence }: Pick<Match, 'id' | 'sequence'>): Promise<Step[]> {
    const steps = await this.#headings(id);
    return steps.length === 0 ? this.#missing(id, 'every step') : steps.slice(0, sequence + 1);
  }

  async happenings(
    { id, game, sequence }: Pick<Match, 'id' | 'game' | 'sequence'>,
    sequences?: number[],
  ): Promise<(Happened & { sequence: number })[]> {
    const rows = await this.#store.happenings(id, sequences);
    return rows
      .filter((row) => row.sequence <= sequence)
      .flatMap((row) => {
        try {
          return this.#parse(id, `what happened in step ${row.sequence}`, row, () => {
            const { events, rolls, seed } = happenedSchema.parse(row.happened);
            return {
              sequence: row.sequence,
              events: events.map((event) => game.stored.event.parse(event)),
              rolls,
              seed,
            };
          });
        } catch (error) {
          return unlessDamaged(error) ?? [];
        }
      });
  }

  async #headings(id: string): Promise<Step[]> {
    return parseSteps(await this.#store.headings(id), (what) => this.#damaged(id, what));
  }

  async #step(id: string, sequence: number): Promise<MatchStateRow> {
    return (await this.#store.step(id, sequence)) ?? this.#missing(id, `step ${sequence}`);
  }

  #readMatchState({ id, game }: MatchSetup, row: MatchStateRow): MatchState {
    return this.#parse(id, `the ledger of step ${row.sequence}`, row, () => {
      const matchState = matchStateSchema.parse(unpacked(row.ledger));
      if (matchState.play) {
        const plans = Object.entries(matchState.play.plans);
        matchState.play.plans = Object.fromEntries(plans.map(([side, plan]) => [side, game.stored.plan.parse(plan)]));
      }
      return matchState;
    });
  }

  #latest(setup: MatchSetup, row: MatchStateRow): Promise<Match> {
    const known = this.#ledgers.get(setup.id);
    const matchState = known && isDeepStrictEqual(known.row, row) ? known.matchState : this.#readMatchState(setup, row);
    this.#ledgers.set(setup.id, { row, matchState });
    return this.#match(setup, row.sequence, matchState);
  }

  async #match(setup: MatchSetup, sequence: number, matchState: MatchState): Promise<Match> {
    const state = matchState.play && (await this.#state(setup, matchState.play.snapshot));
    const revision = matchState.play?.revision;
    const { scenario, card } = setup;
    const revised = revision !== undefined && {
      ...(await this.#revision(setup, revision)),
      opened: { scenario, card },
    };
    return { ...setup, ...revised, sequence, matchState, state };
  }

  async #revision({ id, game }: MatchSetup, sequence: number): Promise<Pick<MatchSetup, 'scenario' | 'card'>> {
    const key = `${id}/${sequence}`;
    const known = this.#revisions.get(key);
    if (known) return known;
    const row = (await this.#store.snapshot(id, sequence)) ?? (await this.#missing(id, `step ${sequence}`));
    const revised = this.#parse(id, `the scenario of step ${sequence}`, row, () => {
      const scenario = game.stored.scenario.parse(row.snapshot);
      return { scenario, card: game.card(scenario) };
    });
    this.#revisions.set(key, revised);
    return revised;
  }

  async #state({ id, game }: MatchSetup, sequence: number): Promise<GameState> {
    const key = `${id}/${sequence}`;
    const known = this.#states.get(key);
    if (known) return known;
    const row = (await this.#store.snapshot(id, sequence)) ?? (await this.#missing(id, `step ${sequence}`));
    const state = this.#parse(id, `the snapshot of step ${sequence}`, row, () => game.stored.state.parse(row.snapshot));
    this.#states.set(key, state);
    return state;
  }

  /** The parser's own complaint is left out, as it may quote a secret. */
  #parse<T>(id: string, what: string, { format }: { format: number }, parse: () => T): T {
    if (format > FORMAT)
      throw this.#damaged(id, `${what} is in format ${format}: it is damaged, or needs a later release of Line Ahead`);
    try {
      return parse();
    } catch {
      throw this.#damaged(id, `${what} is damaged`);
    }
  }

  async #missing(id: string, what: string): Promise<never> {
    throw (await this.#store.row(id)) ? this.#damaged(id, `${what} is missing`) : new MatchDeleted(id);
  }

  #damaged(id: string, what: string): MatchDamaged {
    const damage = new MatchDamaged(id, what);
    if (!this.#reported.has(damage.message)) this.#onDamage(damage);
    this.#reported.set(damage.message, true);
    return damage;
  }
}
