import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { App } from '../../app/app.ts';
import type { Ticket } from '../../app/board-links.ts';
import { memoize } from '../../lib/memoize.ts';
import type { Throttle } from '../../lib/throttle.ts';
import { LIMITS } from '../../referee/match/limits.ts';
import type { Api, Input, Outcome } from '../protocol.ts';
import { Body } from './body.ts';
import type { DeskRefresher } from './desk-refresher.ts';
import { frameOf, historyOf } from './history.ts';
import { isRecorded, takeInput, userOf } from './inputs.ts';
import { overLimit, Refused } from './problems.ts';
import { orderContextOf, selectionOf } from './state.ts';
import type { Sight } from './viewpoint.ts';
import type { Viewpoints } from './viewpoints.ts';

const MOST_COMPLETIONS = 8;

const name = z.string().max(200);
const id = z.string().regex(/^[\w-]{8,64}$/, 'must be 8 to 64 letters, digits and hyphens');
const wait = z.int().min(0);
const action = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('orders'), text: z.string() }),
  z.object({ kind: z.enum(['suggest', 'undo', 'roll', 'withdraw']) }),
  z.object({
    kind: z.literal('ready'),
    through: z.union([z.int(), z.literal('turn')]).optional(),
    callBack: z.boolean().optional(),
  }),
]);

const REQUESTS: { [Name in keyof Api]: z.ZodType<Api[Name]['request']> } = {
  state: z.object({ after: name.optional() }),
  select: z.object({ selected: name, cursor: name.optional() }),
  act: z.object({ id, wait, plan: name.optional(), action, cursor: name.optional() }),
  recorded: z.object({ id }),
  complete: z.object({ text: z.string().max(LIMITS.orderCharacters) }),
  history: z.object({}),
  frame: z.object({ wait, viewer: name.optional() }),
  seen: z.object({ wait }),
};

export function isApiName(text: string): text is keyof Api {
  return Object.hasOwn(REQUESTS, text);
}

export interface Call {
  ticket: Ticket;
  request: unknown;
  /** The page has gone away. */
  gone: AbortSignal;
}

function read<Name extends keyof Api>(what: Name, { request }: Call): Api[Name]['request'] {
  const { data, error } = REQUESTS[what].safeParse(request);
  if (data) return data;
  const faults = error?.issues.map(({ path, message }) => `${path.join('.') || 'the body'}: ${message}`);
  throw new Refused('bad-request', `That request cannot be read (${faults?.join('; ')}).`);
}

/** Answers the page's requests, from match views alone. */
export class BoardApi {
  readonly #app: App;
  readonly #viewpoints: Viewpoints;
  readonly #desks: DeskRefresher;
  /** Counts each person's inputs, whatever the link or the game. */
  readonly #inputs: Throttle;
  /** Onlookers ask the same things at the same time. */
  readonly #shared = new LRUCache<string, Body, () => Promise<Body>>({
    maxSize: 8 * 2 ** 20,
    sizeCalculation: ({ plain }) => plain.length + 1024,
    ttl: 5 * 60_000,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => context(),
  });
  readonly #serials = new WeakMap<Sight, number>();
  #sights = 0;

  constructor(app: App, viewpoints: Viewpoints, desks: DeskRefresher, inputs: Throttle) {
    this.#app = app;
    this.#viewpoints = viewpoints;
    this.#desks = desks;
    this.#inputs = inputs;
  }

  /** Nothing, for a request for news when there is none. */
  async answer(what: keyof Api, call: Call): Promise<Body | undefined> {
    const { ticket } = call;
    const { linkStore } = this.#app;
    switch (what) {
      case 'state': {
        const { after } = read(what, call);
        return (await (after === undefined ? this.#look(ticket) : this.#viewpoints.news(ticket, after, call.gone)))
          ?.body;
      }
      case 'act':
        return Body.json(await this.#app.hold(() => this.#act(ticket, read(what, call))));
      case 'recorded': {
        const { id } = read(what, call);
        return Body.json({ recorded: await isRecorded(this.#app, (await this.#look(ticket)).match, id) });
      }
      case 'seen': {
        const { wait } = read(what, call);
        const { state } = await this.#look(ticket);
        if (ticket.linkId !== null) await linkStore.noteSeen(ticket.linkId, Math.min(wait, state.wait));
        return Body.json({});
      }
      case 'select':
        return this.#query(what, call, async ({ match, state }, asked) => selectionOf(match, state.version, asked));
      case 'complete':
        return this.#query(what, call, async ({ match }, { text }) => {
          const context = orderContextOf(match);
          return { texts: context ? match.game.complete(context, text).slice(0, MOST_COMPLETIONS) : [] };
        });
      case 'history':
        return this.#query(what, call, async ({ match }) =>
          historyOf(match, ticket.linkId === null ? null : ((await linkStore.find(ticket.linkId))?.seen ?? null)),
        );
      case 'frame':
        return this.#query(what, call, ({ match }, { wait, viewer }) => frameOf(match, wait, viewer));
    }
  }

  #look(ticket: Ticket): Promise<Sight> {
    return this.#viewpoints.of(ticket).look();
  }

  async #query<Name extends keyof Api>(
    what: Name,
    call: Call,
    answer: (sight: Sight, asked: Api[Name]['request']) => Promise<Api[Name]['answer']>,
  ): Promise<Body> {
    const { ticket } = call;
    const { matchId, linkId } = ticket;
    const asked = read(what, call);
    const sight = await this.#look(ticket);
    const work = (): Promise<Body> =>
      this.#viewpoints
        .laneOf(linkId)
        .work(matchId, linkId ?? matchId, async () => Body.json(await answer(sight, asked)));
    if (linkId !== null) return work();
    const serial = memoize(this.#serials, sight, () => ++this.#sights);
    return this.#shared.forceFetch(JSON.stringify([serial, what, asked]), { context: work });
  }

  async #act(ticket: Ticket, input: Input): Promise<Outcome> {
    const { match: before } = await this.#look(ticket);
    const retrySeconds = this.#inputs.take(userOf(before), performance.now());
    if (retrySeconds > 0) throw overLimit(`${this.#inputs.perMinute} inputs`, retrySeconds);
    const { result, plot } = await takeInput(this.#app, before, input);
    if (!result.ok) return { result, plot: null };
    this.#desks.ask(before);
    // With no asker it cannot be refused, which would hide that the input was taken.
    const lane = this.#viewpoints.laneOf(ticket.linkId);
    return { result, plot: await lane.work(before.id, undefined, async () => plot()) };
  }
}
