import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Gesture } from '../../../engine/contract/gestures.ts';
import type { Choice } from '../../../engine/desk/desk.ts';
import type { Battle, BoardState, OwnOrders } from '../../protocol.ts';
import {
  gestures,
  ghosted,
  give,
  listedHandles,
  offersAt,
  press,
  type Spot,
  sought,
  take,
  tool,
  toolId,
  touched,
} from '../hand.ts';
import { surveyOf } from '../map/survey.ts';
import { notice, selecting, send, sending, state } from '../session.ts';
import { IconButton } from './icons.tsx';
import { type Tab, tab, wide } from './layout.ts';
import { Message } from './message.tsx';

/** More targets than this are picked on the map. */
const MOST_TARGETS = 12;
const SETTLE_MS = 500;

function Offer({ gesture, spot }: { gesture: Gesture; spot: Spot }): VNode {
  const { label, badge, risk, detail, orders } = gesture;
  const show = (shown?: Gesture): void => {
    if (sending.value === 0) ghosted.value = shown;
  };
  return (
    <button
      type="button"
      class={`chip ${risk ?? ''}`}
      aria-description={detail}
      aria-pressed={touched.value?.given?.orders === orders}
      onClick={() => give(gesture, spot)}
      onPointerEnter={({ pointerType }) => pointerType === 'mouse' && show(gesture)}
      onPointerLeave={() => show()}
    >
      {label} {badge && <b>{badge}</b>}
    </button>
  );
}

function oddsIn({ badge = '' }: Gesture): number {
  return Number.parseFloat(badge) || 0;
}

/** The other orders for the place last touched, and then the targets, some of which may be off the screen. */
function offers(): VNode[] {
  const spot = touched.value?.spot;
  const here = spot ? offersAt(spot) : [];
  const battle = state.value?.battle;
  const hexes = battle && surveyOf(battle.scene).hexes;
  const listed = new Set(here.flatMap(({ on, label }) => [on, label]));
  const targets = (tool.value?.gestures ?? []).flatMap((gesture) => {
    const { on: unit, label } = gesture;
    const hex = typeof unit === 'string' && !listed.has(unit) && !listed.has(label) && hexes?.get(unit);
    listed.add(unit).add(label);
    return hex ? { gesture, spot: { hex, unit } } : [];
  });
  const others = spot && (here.length > 1 || !touched.value?.given) ? here.map((gesture) => ({ gesture, spot })) : [];
  // A neutral is easy to hit, and seldom meant.
  const likeliest = targets.toSorted(
    ({ gesture: a }, { gesture: b }) => Number(!b.risk) - Number(!a.risk) || oddsIn(b) - oddsIn(a),
  );
  return [...others, ...likeliest.slice(0, MOST_TARGETS)].map((each) => <Offer key={each.gesture.orders} {...each} />);
}

function Chip({
  label,
  onClick,
  pressed,
  disabled,
}: {
  label: string;
  onClick(): unknown;
  pressed?: boolean;
  disabled?: boolean;
}): VNode {
  return (
    <button type="button" class="chip" disabled={disabled} aria-pressed={pressed} onClick={onClick}>
      {label}
    </button>
  );
}

function open(wanted: Tab): void {
  tab.value = tab.value === wanted && !wide.value ? undefined : wanted;
}

function decide({ orders, selected }: Choice): void {
  if (orders !== undefined && !selected) void press({ kind: 'orders', text: orders });
  tab.value = 'unit';
}

function Choices({ match: { orders, wait, pace } }: { match: BoardState }): VNode {
  const settled = useSettled(wait);
  const { readings = [], unsent } = notice.value ?? {};
  const { tools = [], units = [], choices = [] } = gestures.value ?? {};
  const idle = selecting.value.selected === '';
  const pickTool = (id: string): void => {
    toolId.value = id;
    touched.value = undefined;
    notice.value = undefined;
    sought.value = selecting.value.selected;
  };
  return (
    <div
      class="row choices"
      role="toolbar"
      aria-label="Choices"
      key={`${selecting.value.selected} ${JSON.stringify(touched.value?.spot)}`}
    >
      {unsent && <Chip label="Send it again" onClick={() => send(unsent)} />}
      {readings.map((text) => (
        <Chip key={text} label={text} onClick={() => press({ kind: 'orders', text })} />
      ))}
      {!wide.value && !idle && !touched.value && (units.length > 0 || tools.length > 0) && (
        <Chip
          label={tools.length > 0 ? 'Details' : 'Log'}
          pressed={tab.value === 'unit'}
          onClick={() => open('unit')}
        />
      )}
      {tools.length > 1 &&
        tools.map(({ id, label }) => (
          <Chip key={id} label={label} pressed={id === tool.value?.id} onClick={() => pickTool(id)} />
        ))}
      {offers()}
      {choices.map((choice) => (
        <Chip key={choice.id} label={choice.label} pressed={choice.selected} onClick={() => decide(choice)} />
      ))}
      {idle && orders?.awaited && pace === 'phase' && (
        <Chip
          label={orders.awaited === 'roll' ? 'Roll' : 'Ready for this phase'}
          disabled={!settled}
          onClick={() => press({ kind: 'ready' })}
        />
      )}
      {idle && orders?.committed === 'phase' && !orders.awaited && (
        <Chip label="Not ready" onClick={() => press({ kind: 'withdraw' })} />
      )}
      {idle && !wide.value && (
        <>
          <Chip label="Report" pressed={tab.value === 'report'} onClick={() => open('report')} />
          <Chip label="Forces" pressed={tab.value === 'forces'} onClick={() => open('forces')} />
          <Chip label="Briefing" pressed={tab.value === 'briefing'} onClick={() => open('briefing')} />
        </>
      )}
    </div>
  );
}

function Handles(): VNode {
  const { selected } = selecting.value;
  const row = useRef<HTMLDivElement>(null);
  // The one in hand goes to the left, which brings the next under the thumb.
  useEffect(() => {
    const chip = row.current?.querySelector<HTMLElement>('[aria-pressed=true]');
    if (chip) row.current?.scrollTo({ left: chip.offsetLeft - 44 });
  }, [selected]);
  return (
    <div ref={row} class="row handles" role="toolbar" aria-label="Your forces">
      {listedHandles.value.map(({ id, name }) => (
        <Chip key={id} label={name} pressed={id === selected} onClick={() => take(id === selected ? '' : id)} />
      ))}
    </div>
  );
}

/** False for a moment after the key changes, so that a double tap, or a late one on Skip, commits nothing unseen. */
function useSettled(key: unknown): boolean {
  const [settled, setSettled] = useState<unknown>(undefined);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(key), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [key]);
  return settled === key;
}

function Commit({ orders: { committed, canUndo }, wait }: { orders: OwnOrders; wait: number }): VNode {
  const settled = useSettled(`${wait} ${committed}`);
  return (
    <div class="commit">
      {!wide.value && (
        <button type="button" aria-pressed={tab.value === 'orders'} onClick={() => open('orders')}>
          Orders
        </button>
      )}
      <IconButton icon="undo" label="Undo" disabled={!canUndo} onClick={() => press({ kind: 'undo' })} />
      <button type="button" onClick={() => press({ kind: 'suggest' })}>
        Suggest
      </button>
      {typeof committed === 'number' ? (
        <button type="button" class="main" disabled={!settled} onClick={() => press({ kind: 'withdraw' })}>
          Not ready
        </button>
      ) : (
        <button
          type="button"
          class="main go"
          disabled={!settled}
          onClick={() => press({ kind: 'ready', through: 'turn', callBack: true })}
        >
          Ready for the turn
        </button>
      )}
    </div>
  );
}

/** Under the map, and under the thumb. Its height never changes, so the map does not jump. */
export function Dock({ match, battle }: { match: BoardState; battle: Battle }): VNode {
  const { orders, sides, side } = match;
  return (
    <section class={`dock own${sides.find(({ id }) => id === side)?.sideIndex}`} aria-label="Controls">
      <Message match={match} battle={battle} />
      {(orders || !wide.value) && <Choices match={match} />}
      {orders && <Handles />}
      {orders && <Commit orders={orders} wait={match.wait} />}
    </section>
  );
}
