import { randomBytes } from 'node:crypto';
import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import type { App } from '../../app/app.ts';
import type { Ticket } from '../../app/board-links.ts';
import { Unavailable } from '../../lib/queues.ts';
import { BodyTooLarge, readJson } from '../../lib/request-body.ts';
import type { Result } from '../../lib/result.ts';
import { Throttle } from '../../lib/throttle.ts';
import { Stopped } from '../../lib/worker-pool.ts';
import { MatchDamaged, MatchDeleted } from '../../referee/match/damage.ts';
import { refusal } from '../../referee/refusals.ts';
import type { Problem } from '../protocol.ts';
import { type BoardApi, isApiName } from './api.ts';
import type { Body } from './body.ts';
import { readPageFiles } from './files.ts';
import { BOARD_LIMITS } from './limits.ts';
import { deadLink, gameGone, overLimit, Refused } from './problems.ts';
import type { Viewpoints } from './viewpoints.ts';

type RouteEnv = { Bindings: HttpBindings; Variables: { ticket: Result<Ticket>; bytes?: Uint8Array } };

const [SELF, NONE] = [["'self'"], ["'none'"]];

const HEADERS = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    fontSrc: SELF,
    imgSrc: SELF,
    connectSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  },
  xFrameOptions: 'DENY',
  // It would bind the host's whole domain, so it is for the proxy to send.
  strictTransportSecurity: false,
});

function refusedFor(error: Error, { log, stopping }: App): Refused {
  if (error instanceof Refused) return error;
  if (error instanceof BodyTooLarge) return new Refused('bad-request', error.message, { status: 413 });
  if (error instanceof Unavailable) return new Refused('busy', `Nothing was done. ${error.message}`);
  if (error instanceof MatchDeleted) return gameGone();
  if (error instanceof MatchDamaged) return new Refused('damaged', refusal('damaged').reason);
  if (stopping) return new Refused('busy', new Stopped().message);
  const fault = randomBytes(4).toString('hex');
  log.error({ err: error, fault }, 'A request to the board failed');
  return new Refused('fault', `Sorry, something went wrong. If it happens again, give the host this id: ${fault}.`);
}

function send(c: Context<RouteEnv>, body: Body): Response {
  const zip = /\bgzip\b/.test(c.req.header('Accept-Encoding') ?? '') && !/woff|png/.test(body.type);
  const headers = { 'Content-Type': body.type, Vary: 'Accept-Encoding', ...(zip && { 'Content-Encoding': 'gzip' }) };
  c.set('bytes', zip ? body.zipped : body.plain);
  return c.body(null, 200, headers);
}

/** Sends the bytes with their headers. Through a `Response` they would follow as a stream, some milliseconds later. */
const writeBytes: MiddlewareHandler<RouteEnv> = async (c, next) => {
  await next();
  const bytes = c.get('bytes');
  if (!bytes) return;
  c.env.outgoing.writeHead(200, { ...Object.fromEntries(c.res.headers), 'Content-Length': bytes.length }).end(bytes);
  c.res = RESPONSE_ALREADY_SENT;
};

/** The page, its files and its API, under `/board/`. */
export function boardRoutes(app: App, viewpoints: Viewpoints, api: BoardApi): Hono {
  let files: ReturnType<typeof readPageFiles> | undefined;
  const throttle = new Throttle(BOARD_LIMITS.requestsPerMinute);
  const serveFile = (c: Context<RouteEnv>): Response => {
    files ??= readPageFiles();
    const file = files.get(c.req.param('file') ?? '');
    if (!file) throw new Refused('not-found', 'The board has no such file.');
    c.header('Cache-Control', 'no-cache');
    c.header('ETag', file.tag);
    return c.req.header('If-None-Match') === file.tag ? c.body(null, 304) : send(c, file.body);
  };
  /** A seat that is over its limit waits for its refusal with the crowd. */
  const admit = async (ticket: Result<Ticket>): Promise<void> => {
    const linkId = ticket.ok ? ticket.value.linkId : null;
    const retrySeconds = linkId === null ? 0 : throttle.take(linkId, performance.now());
    await viewpoints.laneOf(retrySeconds === 0 ? linkId : null).admit();
    if (app.stopping) throw new Stopped();
    if (retrySeconds > 0) throw overLimit(`${throttle.perMinute} requests`, retrySeconds);
  };

  const routes = new Hono<RouteEnv>()
    .onError((error, c) => {
      const { code, message, status, retrySeconds } = refusedFor(error, app);
      const problem: Problem = { code, reason: message };
      return c.json(problem, status, code === 'busy' ? { 'Retry-After': `${retrySeconds}`, Connection: 'close' } : {});
    })
    .use('/board/*', writeBytes, HEADERS, async (c, next) => {
      c.header('Cache-Control', 'no-store');
      c.header('X-Robots-Tag', 'noindex');
      c.set('ticket', app.links.read(c.req.header('Authorization')?.replace(/^Bearer /i, '') ?? ''));
      await admit(c.get('ticket'));
      await next();
    })
    .get('/board', (c) => c.redirect('board/', 308))
    .get('/board/', serveFile)
    .get('/board/:file', serveFile)
    .post('/board/api/:name', async (c) => {
      const ticket = c.get('ticket');
      if (!ticket.ok) throw deadLink(ticket.reason);
      const name = c.req.param('name');
      if (!isApiName(name)) throw new Refused('not-found', 'The board has no such request.');
      const request = await readJson(c.env.incoming, BOARD_LIMITS.bodyBytes);
      const body = await api.answer(name, { ticket: ticket.value, request, gone: c.req.raw.signal });
      return body ? send(c, body) : c.body(null, 204);
    });
  return new Hono().route('/', routes);
}
