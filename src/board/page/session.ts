import { batch, signal } from '@preact/signals';
import type { BoardAction, BoardState, Input, Outcome, Selecting, Selection } from '../protocol.ts';
import { ask, news, pause, Refusal, reasonFor } from './connection.ts';

/** What the page says of the last thing done. */
export interface Notice {
  tone: 'plain' | 'done' | 'warning' | 'refused';
  text: string;
  /** Orders as they were recorded. */
  echo?: string;
  /** The input was taken in the usual way. */
  routine?: boolean;
  /** Texts of orders that may have been meant. */
  readings?: string[];
  /** An input that did not arrive, and can be sent again. */
  unsent?: Input;
}

export const state = signal<BoardState | undefined>(undefined);
/** What the reader has picked. `selection` follows, once the server has answered. */
export const selecting = signal<Selecting>({ selected: '' });
export const selection = signal<(Selection & { selected: string }) | undefined>(undefined);
export const notice = signal<Notice | undefined>(undefined);
export const connected = signal(true);
/** Why the link will never work again. */
export const ended = signal<string | undefined>(undefined);
/** Inputs that are yet to be answered. */
export const sending = signal(0);

const RETRY_MS = { first: 500, most: 10_000 };

/** Inputs go one at a time, in the order given. */
let inputs: Promise<unknown> = Promise.resolve();
let answered = 0;

function isFinal(error: unknown): boolean {
  if (!(error instanceof Refusal && error.code === 'dead-link')) return false;
  batch(() => {
    ended.value = error.message;
    state.value = undefined;
    selection.value = undefined;
  });
  return true;
}

export function complain(error: unknown): void {
  if (!isFinal(error)) notice.value = { tone: 'refused', text: reasonFor(error) };
}

export async function select(wanted: Selecting): Promise<void> {
  selecting.value = wanted;
  try {
    await inputs;
    const answer = await ask('select', wanted);
    if (selecting.value === wanted) selection.value = { ...answer, selected: wanted.selected };
  } catch (error) {
    if (selecting.value === wanted) selecting.value = { selected: selection.value?.selected ?? '' };
    complain(error);
  }
}

/** Takes in a state that the server sent of its own accord. A new phase empties the hand. */
async function catchUp(next: BoardState): Promise<void> {
  const before = answered;
  const newPhase = next.wait !== state.value?.wait;
  const held = selecting.value;
  const wanted = newPhase ? { selected: '' } : held;
  const answer = await ask('select', wanted);
  if (answered !== before) return;
  batch(() => {
    state.value = next;
    if (newPhase && !notice.value?.unsent) notice.value = undefined;
    if (selecting.value === held) {
      selecting.value = wanted;
      selection.value = { ...answer, selected: wanted.selected };
    } else void select({ ...selecting.value });
  });
}

/** Keeps the state fresh for as long as the link lives. */
export async function follow(): Promise<void> {
  for (let retryMs = RETRY_MS.first; ended.value === undefined; ) {
    try {
      const before = answered;
      // After a break it asks for an answer at once, to learn that the break is over.
      const next = await news(connected.value ? state.value?.version : undefined);
      connected.value = true;
      retryMs = RETRY_MS.first;
      await inputs;
      // An input's answer may be newer than this news. Asking again settles it.
      if (next && answered === before && next.version !== state.value?.version) await catchUp(next);
    } catch (error) {
      if (isFinal(error)) return;
      connected.value = false;
      if (error instanceof Refusal && error.code !== 'busy') complain(error);
      await pause(error instanceof Refusal ? error.retryMs : retryMs * (1 + Math.random()));
      retryMs = Math.min(RETRY_MS.most, retryMs * 2);
    }
  }
}

function noticeOf(result: Outcome['result']): Notice {
  if (!result.ok) return { tone: 'refused', text: result.reason, readings: result.readings };
  const { text, echo, warnings } = result;
  return warnings.length > 0
    ? { tone: 'warning', text: warnings.join(' '), echo, routine: true }
    : { tone: 'done', text, echo, routine: true };
}

/** Finds out what became of an input whose answer was lost. */
async function inquire(input: Input): Promise<boolean> {
  const echo = input.action.kind === 'orders' ? input.action.text : '';
  notice.value = { tone: 'warning', text: 'No answer yet. This page will say whether that was recorded.', echo };
  for (let retryMs = RETRY_MS.first; ; retryMs = Math.min(RETRY_MS.most, retryMs * 2)) {
    await pause(retryMs);
    try {
      const { recorded } = await ask('recorded', { id: input.id });
      notice.value = recorded
        ? { tone: 'done', text: 'The connection is back. That was recorded.', echo }
        : { tone: 'refused', text: 'The connection is back. That was not recorded.', echo, unsent: input };
      return recorded;
    } catch (error) {
      if (isFinal(error)) return false;
    }
  }
}

/** Takes in all that follows from an input. */
async function refreshAfter({ result }: Outcome, wait: number, held: Selecting, wanted: Selecting): Promise<void> {
  const next = await ask('state', {});
  const answer = await ask('select', wanted);
  answered += 1;
  batch(() => {
    const passed = result.ok && next.wait !== wait;
    notice.value = passed ? undefined : noticeOf(result);
    state.value = next;
    if (selecting.value !== held) return;
    selecting.value = wanted;
    selection.value = { ...answer, selected: wanted.selected };
  });
}

async function deliver(input: Input, plotted?: () => void): Promise<boolean> {
  const held = selecting.value;
  const closing = input.action.kind === 'ready' || input.action.kind === 'roll';
  const plan = input.action.kind === 'undo' ? state.value?.orders?.plan : undefined;
  const cursor = closing ? undefined : (held.cursor ?? selection.value?.gestures.cursor);
  let outcome: Outcome;
  try {
    outcome = await ask('act', { ...input, plan, cursor });
  } catch (error) {
    if (!(error instanceof Refusal)) return inquire(input);
    complain(error);
    return false;
  }
  if (outcome.plot && selecting.value === held && selection.value?.selected === held.selected) {
    selection.value = { ...selection.value, scene: outcome.plot };
    plotted?.();
    // The plot is drawn first: making a request takes a phone some milliseconds.
    await Promise.resolve();
  }
  // Should this fail, the news brings the rest.
  await refreshAfter(outcome, input.wait, held, closing ? { selected: '' } : held).catch(() => {
    notice.value = noticeOf(outcome.result);
  });
  return outcome.result.ok;
}

/** Says whether the input was recorded. `plotted` is called sooner, as the referee's plot is shown. */
export function send(input: Input, plotted?: () => void): Promise<boolean> {
  sending.value += 1;
  const delivered = inputs.then(() => deliver(input, plotted)).finally(() => (sending.value -= 1));
  inputs = delivered;
  return delivered;
}

/** Acts in the phase that the reader is looking at. */
export function act(action: BoardAction, plotted?: () => void): Promise<boolean> {
  // Not randomUUID, which a page served without HTTPS lacks.
  const id = crypto.getRandomValues(new BigUint64Array(2)).join('-');
  return send({ id, wait: state.value?.wait ?? 0, action }, plotted);
}
