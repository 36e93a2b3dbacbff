import { request } from 'node:http';
import {
  type ChatInputCommandInteraction,
  Events,
  MessageFlags,
  ApplicationCommandOptionType as Option,
} from 'discord.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MAX_FILE_BYTES } from '../../src/practice/fake-discord/messages.ts';
import { servePage } from '../../src/practice/page/server.ts';
import { startToy } from './toy-bot.ts';

/** The page's server, before a bot that privately echoes the options that it was given. */
async function startRoom(resumed = false) {
  const { discord, client, channel } = await startToy();
  const page = await servePage(discord, { port: 0, inPlay: async () => (resumed ? 'A battle' : undefined) });
  onTestFinished(() => page.close());
  const received: ChatInputCommandInteraction[] = [];
  client.on(Events.InteractionCreate, async (interaction) => {
    const offered =
      interaction.isAutocomplete() && interaction.commandName === 'signal' ? ['side', 'enemy'] : ['Kuang Yi'];
    if (interaction.isAutocomplete())
      await interaction.respond(offered.map((value) => ({ name: `${value}, in full`, value })));
    if (!interaction.isChatInputCommand()) return;
    received.push(interaction);
    await interaction.reply({ content: 'aye aye', flags: MessageFlags.Ephemeral });
  });
  const post = async (path: string, line: string, more = {}): Promise<unknown> => {
    const body = JSON.stringify({ seat: 0, place: 'channel', line, ...more });
    return (await fetch(page.origin + path, { method: 'POST', body })).json();
  };
  const get = async (path: string): Promise<string> => (await fetch(page.origin + path)).text();
  return { discord, client, channel, page, received, post, get };
}

describe('the command box', () => {
  test.each([
    ['/ship order name:Kuang Yi speed:3', { name: 'Kuang Yi', speed: 3 }],
    ['/ship order speed: 3 name: Fuji', { name: 'Fuji', speed: 3 }],
    ['/ship order Yoshino: speed 6, ahead 2', { name: 'Yoshino: speed 6, ahead 2' }],
    ['  /SHIP  Order Fuji helm:P speed:', { name: 'Fuji', helm: 'port' }],
    ['/ship order 4 port name:Fuji', { name: 'Fuji', speed: 4, helm: 'port' }],
  ])('reads %j', async (line, expected) => {
    const { post, received } = await startRoom();
    expect(await post('/send', line)).toEqual({});
    const options = received[0]?.options.data[0]?.options ?? [];
    expect(Object.fromEntries(options.map(({ name, value }) => [name, value]))).toEqual(expected);
  });

  test('a bare number passes over an optional text for the option that takes a number', async () => {
    const { client, post, received } = await startRoom();
    const options = [
      { type: Option.String, name: 'focus', description: 'A ship' },
      { type: Option.Integer, name: 'turn', description: 'A turn' },
    ] as const;
    await client.application?.commands.set([{ name: 'map', description: 'The map', options }]);
    await post('/send', '/map 3');
    await post('/send', '/map 3rd Division');
    expect(received.map(String)).toEqual(['/map turn:3', '/map focus:3rd Division']);
  });

  test.each([
    ['/signal side head to: the north', 'side', 'head to: the north'],
    ['/signal team head to: the north', 'team', 'head to: the north'],
    ['/signal side do not reply to:enemy', 'side', 'do not reply to:enemy'],
    ['/signal enemy good game: well played', 'enemy', 'good game: well played'],
    ['/signal side game:over', 'side', 'game:over'],
    ['/signal side the text: is plain', 'side', 'the text: is plain'],
    ['/signal to:side text:go to: A1, good game:thanks', 'side', 'go to: A1, good game:thanks'],
    ['/signal text:go to: A1 to:enemy', 'enemy', 'go to: A1'],
    ['/signal hello there to:enemy', 'enemy', 'hello there'],
    ['/signal side text:a fine game: yes game:0123abcd', 'side', 'a fine game: yes', '0123abcd'],
  ])('keeps the words of %j whole', async (line, to, text, game = null) => {
    const { client, post, received } = await startRoom();
    const options = [
      { type: Option.String, name: 'to', description: 'Who', required: true, autocomplete: true },
      { type: Option.String, name: 'text', description: 'What', required: true },
      { type: Option.String, name: 'game', description: 'Which', autocomplete: true },
    ] as const;
    await client.application?.commands.set([{ name: 'signal', description: 'Signals', options }]);
    expect(await post('/send', line)).toEqual({});
    expect(['to', 'text', 'game'].map((name) => received[0]?.options.getString(name))).toEqual([to, text, game]);
  });

  test.each(['@bot', 'the bot', '@Line Ahead'])('names the bot as %j', async (name) => {
    const { discord, post, received } = await startRoom();
    await post('/send', `/ship order Fuji captain:${name}`);
    expect(received[0]?.options.getUser('captain')).toMatchObject({ id: discord.botId, bot: true });
  });

  test('names a person, and attaches a file', async () => {
    const { post, received } = await startRoom();
    await post('/send', '/ship order Fuji captain:@player 2', { file: { name: 'a.yaml', base64: btoa('id: a') } });
    expect(received[0]?.options.getUser('captain')?.username).toBe('Player 2');
    expect(received[0]?.options.getAttachment('chart')).toMatchObject({ name: 'a.yaml', size: 5 });
  });

  test.each([
    ['/pnig', 'Did you mean /ping?'],
    ['/ship', 'Did you mean /ship order?'],
    ['/ship order', 'needs name'],
    ['/ship order Fuji speed:fast', 'speed must be a number'],
    ['/ping twice', 'no option to take “twice”'],
    ['/setup', 'Player 1 has no command /setup'],
    ['hello', 'does not read the channel'],
  ])('explains why %j was not sent', async (line, problem) => {
    const { post, received } = await startRoom();
    expect(await post('/send', line)).toEqual({ problem: expect.stringContaining(problem) });
    expect(received).toEqual([]);
  });

  test.each([
    ['/or', '/ship order '],
    ['/ship order ku', '/ship order name:Kuang Yi '],
    ['/ship order helm:', '/ship order helm:port name:'],
    ['/ship order Fuji captain:mod', '/ship order Fuji captain:@Moderator '],
  ])('completes %j', async (line, completed) => {
    const { post } = await startRoom();
    expect(await post('/hints', line)).toMatchObject({ suggestions: [{ line: completed }] });
  });
});

test('a seat is shown its own private messages, and no other seat is', async () => {
  const { post, get } = await startRoom();
  await post('/send', '/ping');
  await post('/send', 'a note to the bot', { place: 'dm' });
  expect(await get('/view/0')).toMatch(/Only you can see this.*aye aye.*a note to the bot/);
  expect(await get('/view/2')).not.toMatch(/aye aye|a note/);
});

test('a file that is not a picture is only ever a download', async () => {
  const { discord, channel, page, get } = await startRoom();
  await channel.send({ files: [{ name: 'trap.html', attachment: Buffer.from('<script>alert(1)</script>') }] });
  const path = `/files/${discord.messages()[0]?.attachments[0]?.id}/trap.html`;
  expect(await get('/view/0')).toContain(path);
  expect((await fetch(page.origin + path)).headers.get('Content-Type')).toBe('application/octet-stream');
});

test('the welcome starts a game, or finds the one left unfinished', async () => {
  const offered = (await (await startRoom()).get('/')).match(/(?<=data-battle=")[^"]+/g);
  expect(offered?.slice(0, 2)).toEqual(['first-command', 'opening-engagement']);
  expect(await (await startRoom(true)).get('/')).toContain('Your battle is as you left it');
});

test('it listens on loopback, and answers no other host or origin', async () => {
  const { page } = await startRoom();
  const statusWith = (headers: Record<string, string>): Promise<number | undefined> =>
    new Promise((resolve) =>
      request(page.origin, { headers }, (response) => resolve(response.resume().statusCode)).end(),
    );
  expect(page.server.address()).toMatchObject({ address: '127.0.0.1' });
  expect(await statusWith({ Origin: page.origin })).toBe(200);
  expect(await statusWith({ Host: 'localhost:3000' })).toBe(200);
  expect(await statusWith({ Host: 'localhost.example.test' })).toBe(403);
  expect(await statusWith({ Origin: 'http://example.test' })).toBe(403);
});

test('a request that does not state its length is read, and held to the same limit', async () => {
  const { page, received } = await startRoom();
  const line = JSON.stringify({ seat: 0, place: 'channel', line: '/ship order Fuji' });
  const statusOf = async (...parts) => {
    const request = { method: 'POST', body: new Blob(parts).stream(), duplex: 'half' };
    return (await fetch(`${page.origin}/send`, request)).status;
  };
  expect(await statusOf(line, ' '.repeat(2 * MAX_FILE_BYTES))).toBe(413);
  expect(await statusOf(line.slice(1))).toBe(400);
  expect(received).toHaveLength(0);
  expect(await statusOf(line)).toBe(200);
  expect(received).toHaveLength(1);
});
