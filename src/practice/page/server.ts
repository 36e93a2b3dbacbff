import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { type Context, Hono, type Next } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { streamSSE } from 'hono/streaming';
import { getMimeType } from 'hono/utils/mime';
import { z } from 'zod';
import { packagePath } from '../../lib/files.ts';
import { BodyTooLarge, readJson } from '../../lib/request-body.ts';
import { AppError } from '../fake-discord/errors.ts';
import { MAX_FILE_BYTES } from '../fake-discord/messages.ts';
import { type Form, type Message, type Person, practiceSeats, type StandIn } from '../fake-discord/stand-in.ts';
import { WaitError } from '../fake-discord/world.ts';
import { type Loopback, serveOnLoopback } from '../loopback.ts';
import { type Box, contentsOf, hintsFor, sendLine } from './command-box.ts';
import { pictureSize, renderForm } from './html/message.ts';
import { beginBattle, type Room } from './new-battle.ts';
import { roomViewer } from './room-view.ts';
import { pageShell } from './shell.ts';

const fileSchema = z.object({ name: z.string(), base64: z.base64().optional() });
const lineSchema = z.object({
  seat: z.int(),
  place: z.enum(['channel', 'dm']),
  line: z.string(),
  file: fileSchema.optional(),
});
const beginSchema = z.object({
  seat: z.int(),
  battle: z.union([z.object({ scenario: z.string() }), z.object({ file: fileSchema })]),
  againstBot: z.boolean(),
  replace: z.boolean(),
});
const useSchema = z.object({
  seat: z.int(),
  message: z.string(),
  customId: z.string(),
  values: z.array(z.string()).optional(),
});
const submitSchema = z.object({ seat: z.int(), values: z.record(z.string(), z.string()) });
const editSchema = z.object({ seat: z.int(), message: z.string(), text: z.string() });

/** Another site open in the same browser can reach loopback: by a request of its own, or by rebinding its name. */
async function ownPageOnly(c: Context, next: Next): Promise<Response> {
  const host = c.req.header('Host') ?? '';
  const origin = c.req.header('Origin') ?? `http://${host}`;
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) || origin !== `http://${host}`) {
    return c.text('The practice room answers only its own page, at 127.0.0.1 or localhost.', 403);
  }
  await next();
  return c.res;
}

function bodyOf(c: Context): Promise<unknown> {
  return readJson(c.env.incoming, 2 * MAX_FILE_BYTES);
}

function explain(error: Error, c: Context): Response {
  if (error instanceof BodyTooLarge) return c.json({ problem: 'That is too large.' }, 413);
  if (error instanceof AppError || error instanceof WaitError) return c.json({ problem: error.message }, 422);
  if (error instanceof z.ZodError) return c.json({ problem: 'Bad request.' }, 400);
  return c.json({ problem: `The practice room failed: ${error.message}` }, 500);
}

/** Tells the page that something changed, and which run of the room this is, so that it reloads after a restart. */
function announceChanges(c: Context, discord: StandIn, run: string): Response {
  return streamSSE(c, async (stream) => {
    const announce = (): Promise<void> => stream.writeSSE({ data: run, retry: 1000 });
    const stop = discord.onChange(announce);
    const closed = new Promise<void>((resolve) => stream.onAbort(resolve));
    await announce();
    await closed;
    stop();
  });
}

function pageApp(discord: StandIn, inPlay: Room['inPlay'], resumed: boolean, board: Hono): Hono {
  const run = randomUUID();
  const seats = practiceSeats(discord);
  const viewOf = roomViewer(discord, seats);
  const assets = packagePath('assets', 'practice');
  const seated = (seat: number): Person => {
    const person = seats[seat];
    if (!person) throw new AppError('There is no such seat.');
    return person;
  };
  const seenBy = (person: Person, id: string): Message => {
    const message = person.seen().find((seen) => seen.id === id);
    if (!message) throw new AppError('That message is gone.');
    return message;
  };
  /** The form that each seat last opened. */
  const forms = new Map<number, Form>();
  const boxOf = ({ seat, place }: z.infer<typeof lineSchema>): Box => ({
    person: seated(seat),
    where: place === 'dm' ? { in: 'dm' } : {},
    people: [
      ...seats.map(({ name, id }) => ({ name, value: id })),
      { name: discord.nameOf(discord.botId) ?? 'bot', value: discord.botId, aliases: ['bot', 'the bot'] },
    ],
  });

  const app = new Hono()
    .onError(explain)
    .use(ownPageOnly)
    // It has headers and limits of its own.
    .route('/', board)
    .use(secureHeaders({ contentSecurityPolicy: { defaultSrc: ["'self'"], styleSrcAttr: ["'unsafe-inline'"] } }))
    .get('/', (c) => {
      const names = seats.map(({ name }) => name);
      return c.html(pageShell(names, discord.nameOf(discord.channelId) ?? '', resumed));
    })
    .get('/changes', (c) => announceChanges(c, discord, run))
    .get('/view/:seat', (c) => c.json(viewOf(seated(Number(c.req.param('seat'))))))
    .get('/files/:id/:filename', (c) => {
      const files = seats.flatMap((person) => person.seen()).flatMap((message) => message.attachments);
      const file = files.find(({ id }) => id === c.req.param('id'));
      if (!file) return c.notFound();
      const picture = pictureSize(file) && `image/${file.filename.endsWith('.gif') ? 'gif' : 'png'}`;
      const headers = { 'Content-Type': picture ?? 'application/octet-stream', 'Cache-Control': 'max-age=86400' };
      return c.body(new Uint8Array(file.data), 200, headers);
    })
    .post('/hints', async (c) => {
      const request = lineSchema.parse(await bodyOf(c));
      return c.json(await hintsFor(boxOf(request), request.line));
    })
    .post('/send', async (c) => {
      const request = lineSchema.parse(await bodyOf(c));
      await sendLine(boxOf(request), request.line, request.file);
      return c.json({});
    })
    .post('/begin', async (c) => {
      const { seat, battle, ...terms } = beginSchema.parse(await bodyOf(c));
      const wanted = { ...terms, battle: 'file' in battle ? { file: contentsOf(battle.file) } : battle };
      return c.json({ obstacle: await beginBattle({ discord, moderator: seats[2], inPlay }, seated(seat), wanted) });
    })
    .post('/use', async (c) => {
      const { seat, message: id, customId, values } = useSchema.parse(await bodyOf(c));
      const person = seated(seat);
      const message = seenBy(person, id);
      const { form } = await (values ? person.select(message, customId, values) : person.press(message, customId));
      if (form) forms.set(seat, form);
      return c.json({ form: form && String(renderForm(form.modal)) });
    })
    .post('/submit', async (c) => {
      const { seat, values } = submitSchema.parse(await bodyOf(c));
      const form = forms.get(seat);
      if (!form) throw new AppError('That form has closed.');
      await seated(seat).submit(form, values);
      return c.json({});
    })
    .post('/edit', async (c) => {
      const { seat, message, text } = editSchema.parse(await bodyOf(c));
      seated(seat).edit(seenBy(seated(seat), message), text);
      return c.json({});
    });
  for (const name of readdirSync(assets)) {
    const headers = { 'Content-Type': getMimeType(name) ?? 'text/plain' };
    app.get(`/assets/${name}`, (c) =>
      c.body(readFileSync(packagePath('assets', 'practice', name), 'utf8'), 200, headers),
    );
  }
  return app;
}

export async function servePage(
  discord: StandIn,
  { port, inPlay, board = new Hono() }: { port: number; inPlay: Room['inPlay']; board?: Hono },
): Promise<Loopback> {
  // A game that is already in play has messages that this stand-in never saw.
  const resumed = (await inPlay()) !== undefined;
  return serveOnLoopback(pageApp(discord, inPlay, resumed, board), port);
}
