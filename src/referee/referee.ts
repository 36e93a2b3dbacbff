import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import { ALL_SEEING } from '../engine/contract/game.ts';
import { KeyedQueue } from '../lib/queues.ts';
import { mapOk, ok, type Result } from '../lib/result.ts';
import { Stopped } from '../lib/worker-pool.ts';
import type { Commit, CommitOutcome, MatchStore } from '../store/matches.ts';
import type { Outbox } from '../store/outbox.ts';
import { applyAction } from './apply-action.ts';
import { rematchOf, secondLegOf } from './club/rematch.ts';
import { behind, commitOf } from './commit.ts';
import type { Action, Receipt, Sender } from './match/actions.ts';
import { MatchDamaged, unlessDamaged } from './match/damage.ts';
import { LIMITS } from './match/limits.ts';
import { MatchLoader } from './match/loader.ts';
import type { Match } from './match/match.ts';
import { MatchTransaction } from './match/transaction.ts';
import { repair } from './moderation/repair.ts';
import { type AddressedMessage, toOutboxRow } from './outbox/messages.ts';
import { enforceClock } from './play/absence.ts';
import type { BotPool } from './play/bot-pool.ts';
import { type NewMatch, newMatchState, start } from './play/lobby.ts';
import { canPlayOn, playOn } from './play/phases.ts';
import { refusal } from './refusals.ts';
import { MatchView } from './views/match-view.ts';

export interface RefereeParts {
  store: MatchStore;
  outbox: Outbox;
  bots: BotPool;
  log: Logger;
  /** The clock by which inputs are timed. */
  now: () => number;
  /** Called when a match has changed, or a message is queued. */
  onChange: (matchId: string | null) => void;
  /** Called with each time that is stored for `runAlarms`. */
  onAlarm?: (at: number) => void;
  /** Play that has run this long is stored at the end of a turn, and goes on at an alarm. Without it, there is no break. */
  sliceMs?: number;
}

export interface ReceiptAndView {
  receipt: Receipt;
  /** The match as the input left it, and as its sender may know it. It needs no query. */
  look(): MatchView;
}

/** Each lost race means that someone else's input was stored, so this many in a row cannot be bad luck. */
const MOST_RACES = 100;
/** Work that takes this long could lose every race to another process's quick inputs. */
const SLOW_MS = 250;
const ALARM_RETRY_MS = 60_000;

/** Takes inputs, and stores each with all that follows from it, or nothing. What it holds in memory is only a cache. */
export class Referee {
  readonly #parts: RefereeParts;
  readonly #loader: MatchLoader;
  /** Inputs and alarms by match, and new matches by server. */
  readonly #queue = new KeyedQueue();
  /** The inputs that are waiting or being applied. */
  readonly #inputs = new Set<{ matchId: string; inputId: string }>();
  readonly #alarmsRunning = new Set<string>();
  #closed = false;
  /** When to try again, so that one broken match does not fill the log. */
  readonly #failedAlarms = new Map<string, number>();

  constructor(parts: RefereeParts) {
    this.#parts = parts;
    this.#loader = new MatchLoader(parts.store, ({ matchId, message }) =>
      parts.log.error({ game: matchId, damage: message }, 'A stored row is damaged'),
    );
  }

  /** Opens a lobby, and gives the new match's id. */
  open(sender: Sender, newMatch: NewMatch): Promise<Result<string>> {
    // One at a time, so that the count of matches is true. A server's commands all reach one process.
    return this.#queue.run(`server/${newMatch.guildId}`, () => this.#open(sender, newMatch));
  }

  /** Opens the lobby of a finished match's rematch, and gives its id. */
  async rematch(matchId: string, sender: Sender): Promise<Result<string>> {
    const match = await this.#loader.latest(matchId);
    const lobby = match ? rematchOf(match, sender) : refusal('no-such-match');
    return lobby.ok ? this.open(sender, lobby.value) : lobby;
  }

  async #open(sender: Sender, newMatch: NewMatch): Promise<Result<string>> {
    if ((await this.#parts.store.openInGuild(newMatch.guildId)).length >= LIMITS.openMatchesPerServer)
      return refusal('too-many-matches', LIMITS.openMatchesPerServer);
    for (;;) {
      const transaction = this.#beginLobby(sender.user, newMatch);
      const outcome = await this.#store(transaction, sender.inputId);
      if (outcome === 'done') return ok(transaction.match.id);
      if (outcome !== 'lost-race') return refusal(outcome);
    }
  }

  #beginLobby(creator: string, newMatch: NewMatch, sentAt = 0): MatchTransaction {
    const { guildId, game, scenario, measured } = newMatch;
    const setup = { id: randomBytes(4).toString('hex'), guildId, game, scenario, card: game.card(scenario), measured };
    const matchState = newMatchState(creator, newMatch);
    const transaction = this.#begin({ ...setup, sequence: -1, matchState, state: null }, sentAt);
    transaction.record('new', { user: creator });
    return transaction;
  }

  /** A second leg is stored with the end of the first, so that no crash or other game can come between them. */
  async #beginSecondLeg({ before, match, now }: MatchTransaction): Promise<MatchTransaction | undefined> {
    const secondLeg = secondLegOf(before, match);
    if (!secondLeg) return undefined;
    const { creator } = match.matchState;
    const transaction = this.#beginLobby(creator, secondLeg, now);
    start(transaction, { inputId: match.id, user: creator, moderates: null, sentAt: now });
    await playOn(transaction, () => true);
    return transaction;
  }

  /** A match's inputs are applied one at a time, in the order of these calls. */
  async act(matchId: string, sender: Sender, action: Action): Promise<Result<Receipt>> {
    return mapOk(await this.actAndLook(matchId, sender, action), ({ receipt }) => receipt);
  }

  /** As `act`, for a caller who will show the match at once. */
  async actAndLook(matchId: string, sender: Sender, action: Action): Promise<Result<ReceiptAndView>> {
    const waiting = [...this.#inputs].filter((input) => input.matchId === matchId);
    if (waiting.length >= LIMITS.waitingInputs.game) return refusal('busy');
    const input = { matchId, inputId: sender.inputId };
    this.#inputs.add(input);
    const work = async (transaction: MatchTransaction): Promise<Result<ReceiptAndView>> =>
      mapOk(await applyAction(transaction, sender, action), (receipt) => ({
        receipt,
        look: () => new MatchView(transaction.match, sender.user, this.#loader),
      }));
    const apply = async (): Promise<Result<ReceiptAndView>> =>
      (await this.#parts.store.hasInput(sender.inputId)) ? refusal('repeated') : this.#transact(matchId, sender, work);
    return this.#queue.run(matchId, apply).finally(() => this.#inputs.delete(input));
  }

  /** Returns a match that cannot be read to its last readable step. */
  repair(matchId: string, sender: Sender): Promise<Result<Receipt>> {
    const read = async (): Promise<Match | undefined> => (await this.#loader.lastReadable(matchId))?.match;
    return this.#queue.run(matchId, async () =>
      (await read())
        ? this.#transact(matchId, sender, (transaction) => repair(transaction, sender), read)
        : refusal('beyond-repair'),
    );
  }

  /** Whether an input has its place in a match's queue, so that no later one can pass it. */
  hasQueued(inputId: string): boolean {
    return [...this.#inputs].some((input) => input.inputId === inputId);
  }

  /** Whether an input is stored, once those that are waiting here have been applied. */
  hasTaken(matchId: string, inputId: string): Promise<boolean> {
    return this.#queue.run(matchId, () => this.#parts.store.hasInput(inputId));
  }

  /** Sends the reminders and enforces the deadlines that are due. No match waits for another, or fails with it. */
  async runAlarms(): Promise<void> {
    const { store, now } = this.#parts;
    await Promise.all((await store.alarmsDue(now())).map((matchId) => this.#runAlarm(matchId)));
  }

  async #runAlarm(matchId: string): Promise<void> {
    const { now, log } = this.#parts;
    if (this.#alarmsRunning.has(matchId) || (this.#failedAlarms.get(matchId) ?? 0) > now()) return;
    this.#alarmsRunning.add(matchId);
    // Nobody is late while the match waits for the bot.
    const enforce = async (transaction: MatchTransaction): Promise<Result<void>> =>
      ok(canPlayOn(transaction.match) ? undefined : enforceClock(transaction));
    try {
      await this.#queue.run(matchId, () => this.#transact(matchId, undefined, enforce));
      this.#failedAlarms.delete(matchId);
    } catch (err) {
      if (!(err instanceof Stopped || err instanceof MatchDamaged))
        log.error({ err, game: matchId }, 'An alarm failed');
      this.#failedAlarms.set(matchId, now() + ALARM_RETRY_MS);
    } finally {
      this.#alarmsRunning.delete(matchId);
    }
  }

  /** The match as a person, or the public, may know it now. */
  async look(matchId: string, user: string | null): Promise<MatchView | undefined> {
    const match = await this.#loader.latest(matchId);
    return match && new MatchView(match, user, this.#loader);
  }

  /**
   * What a queued message is to be drawn from: the match at the message's step and as it is now, both as its reader may
   * know them. A seat's reader is whoever holds it now, and there is none if the bot does.
   */
  async address(
    matchId: string,
    sequence: number | null,
    addressed: AddressedMessage,
  ): Promise<{ written: MatchView; now: MatchView } | undefined> {
    const latest = await this.#loader.latest(matchId);
    if (!latest) return undefined;
    const { seats, umpire } = latest.matchState;
    const reader =
      addressed.to !== 'seat'
        ? null
        : addressed.side === ALL_SEEING
          ? umpire
          : seats.find(({ side, command }) => side === addressed.side && command === addressed.command)?.user;
    if (reader === undefined || (addressed.to === 'seat' && reader === null)) return undefined;
    const now = new MatchView(latest, reader, this.#loader);
    if (sequence === null || sequence === latest.sequence) return { written: now, now };
    const earlier = await this.#loader.at(latest, sequence).catch(unlessDamaged);
    if (!earlier) return undefined;
    if (reader !== null) Object.assign(earlier.matchState, { seats, umpire });
    return { written: new MatchView(earlier, reader, this.#loader), now };
  }

  /** Queues a message that changes no match. A second with the same `once` is ignored. */
  async send(matchId: string | null, addressed: AddressedMessage, once: string): Promise<void> {
    await this.#parts.outbox.queue(toOutboxRow(addressed, { matchId, sequence: null, once }));
    this.#parts.onChange(matchId);
  }

  /** Inputs that are not yet worked out fail with `Stopped`. */
  close(): void {
    this.#closed = true;
  }

  #begin(match: Match, sentAt = 0): MatchTransaction {
    // A phase cannot open before the input that opened it was sent.
    const now = (): number => Math.max(this.#parts.now(), sentAt);
    return new MatchTransaction(match, { loader: this.#loader, bots: this.#parts.bots, log: this.#parts.log, now });
  }

  async #transact<T>(
    matchId: string,
    sender: Sender | undefined,
    work: (transaction: MatchTransaction) => Promise<Result<T>>,
    read = () => this.#loader.latest(matchId),
  ): Promise<Result<T>> {
    const { sliceMs = Number.POSITIVE_INFINITY } = this.#parts;
    const started = performance.now();
    const took = (ms: number): boolean => performance.now() - started > ms;
    for (let race = 0; race < MOST_RACES; race++) {
      if (this.#closed) throw new Stopped();
      const match = await read();
      if (!match) return refusal('no-such-match');
      const transaction = this.#begin(match, sender?.sentAt);
      const result = await work(transaction);
      if (!result.ok || (sender && transaction.steps.length === 0)) return result;
      // Stored alone, an input is quick, and whichever process next takes up the match must close the phase. An alarm
      // needs no such help: every process runs it, and holds the match's inputs meanwhile.
      const alone = sender && this.#parts.onAlarm && race > 0 && took(SLOW_MS);
      if (!alone) await playOn(transaction, () => took(sliceMs));
      if (transaction.steps.length === 0) return result;
      const outcome = await this.#store(transaction, sender?.inputId);
      if (outcome === 'done') return result;
      if (outcome !== 'lost-race') return refusal(outcome);
    }
    throw new Error(`Game ${matchId} lost ${MOST_RACES} races in a row`);
  }

  async #store(transaction: MatchTransaction, inputId: string | undefined): Promise<CommitOutcome> {
    const commit = commitOf(transaction, inputId);
    const secondLeg = await this.#beginSecondLeg(transaction);
    const commits: [Commit, ...Commit[]] = secondLeg ? [commit, behind(commit, commitOf(secondLeg))] : [commit];
    const outcome = await this.#parts.store.commit(...commits);
    if (outcome !== 'done') return outcome;
    for (const { matchId, index } of commits) {
      this.#failedAlarms.delete(matchId);
      this.#parts.onChange(matchId);
      if (index.alarmAt !== null) this.#parts.onAlarm?.(index.alarmAt);
    }
    return outcome;
  }
}
