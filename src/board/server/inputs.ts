import { createHash } from 'node:crypto';
import type { App } from '../../app/app.ts';
import { mapOk, type Result } from '../../lib/result.ts';
import type { Action, Receipt } from '../../referee/match/actions.ts';
import { typedAction } from '../../referee/play/typed-action.ts';
import type { MatchView } from '../../referee/views/match-view.ts';
import type { Input, Outcome } from '../protocol.ts';
import { Refused } from './problems.ts';
import { orderContextOf } from './state.ts';

/** Where the referee's words speak of Discord's buttons. */
const REASONS: Record<string, string> = {
  'stale-button':
    'That phase has closed, or was rewound, so nothing was recorded. The board now shows how things stand.',
  'desk-changed': 'Your side’s orders had changed meanwhile, so nothing was recorded. Here they are as they stand.',
  'other-desk': 'You have changed sides, so nothing was recorded.',
};

function actionOf({ action, plan }: Input): Action {
  if (action.kind === 'orders') return typedAction({ text: action.text, plan });
  if (action.kind === 'ready') return action;
  return action.kind === 'undo' ? { kind: 'undo-orders', plan } : { kind: action.kind, plan };
}

export function userOf({ user }: MatchView): string {
  if (user === null) throw new Refused('forbidden', 'This link is for watching. A player gets theirs with /board.');
  return user;
}

/** One person's ids cannot clash with another's, or ask after them. */
function inputIdOf(match: MatchView, id: string): string {
  return `board/${createHash('sha256')
    .update(`${match.id}/${userOf(match)}/${id}`)
    .digest('base64url')
    .slice(0, 22)}`;
}

function resultOf(result: Result<Receipt>): Outcome['result'] {
  if (!result.ok && result.code !== 'repeated') {
    const { code = 'refused', reason, readings = [] } = result;
    return { ok: false, code, reason: REASONS[code] ?? reason, readings };
  }
  const { text, echo = '', replaced = [], warnings = [] } = result.ok ? result.value : { text: 'That was recorded.' };
  return { ok: true, text, echo, replaced, warnings };
}

/** `plot` draws what the input has done, if the page asked for that and the phase is still open. */
export async function takeInput(
  { referee, clock }: App,
  match: MatchView,
  input: Input,
): Promise<{ result: Outcome['result']; plot(): Outcome['plot'] }> {
  const { id, wait, cursor } = input;
  const sender = {
    inputId: inputIdOf(match, id),
    user: userOf(match),
    moderates: null,
    sentAt: clock.now(),
    wait,
    side: match.player?.context.side,
  };
  const taken = await referee.actAndLook(match.id, sender, actionOf(input));
  const plot = (): Outcome['plot'] => {
    if (!taken.ok || cursor === undefined) return null;
    const after = taken.value.look();
    const context = after.viewer === match.viewer && after.status.wait === wait && orderContextOf(after);
    return context ? after.game.preview(context, cursor) : null;
  };
  return { result: resultOf(mapOk(taken, ({ receipt }) => receipt)), plot };
}

export function isRecorded({ referee }: App, match: MatchView, id: string): Promise<boolean> {
  return referee.hasTaken(match.id, inputIdOf(match, id));
}
