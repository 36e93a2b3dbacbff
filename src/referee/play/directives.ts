import type { SideId } from '../../engine/contract/game.ts';
import type { Directive } from '../../engine/contract/text.ts';
import { ok, type Result } from '../../lib/result.ts';
import type { ActionOf, Receipt } from '../match/actions.ts';
import { LIMITS } from '../match/limits.ts';
import { type Match, viewOf } from '../match/match.ts';
import type { MatchTransaction } from '../match/transaction.ts';
import { refusal } from '../refusals.ts';
import { findCommands, sideName } from '../views/names.ts';

/** The scenario's directive to a side, followed by any that a moderator has sent it. */
export function directiveOf(match: Match, side: SideId): Directive | null {
  const { game, state, matchState } = match;
  const own = state && game.directive(viewOf(match, state, side));
  const further = matchState.directives
    .filter((each) => each.side === side)
    .map(({ turn, text }) => `Further directive, turn ${turn}: ${text}`);
  if (further.length === 0) return own;
  return { heading: 'Further directives', ...own, paragraphs: [...(own?.paragraphs ?? []), ...further] };
}

export function sendDirective(
  transaction: MatchTransaction,
  by: string,
  action: ActionOf<'directive'>,
): Result<Receipt> {
  const { matchState, match } = transaction;
  const found = findCommands(match.card, action.side);
  if (!found.ok) return found;
  const { side } = found.value;
  const text = action.text.trim();
  if (text === '') return refusal('empty', 'directive');
  const length = matchState.directives.reduce(
    (sum, each) => sum + (each.side === side ? each.text.length : 0),
    text.length,
  );
  if (length > LIMITS.directiveCharacters)
    return refusal('directives-too-long', LIMITS.directiveCharacters.toLocaleString('en-GB'));
  matchState.directives.push({ side, turn: transaction.state.turn, text });
  transaction.record('directive', { user: by, side });
  transaction.write(transaction.seatsOn(side), { kind: 'directive' });
  transaction.announce({ type: 'directed', by, side });
  return ok({
    text: `The directive is on its way to ${sideName(match.card, side)}. The channel is told only that one was sent.`,
  });
}
