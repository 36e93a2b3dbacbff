import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { textOf } from '../../src/practice/fake-discord/stand-in.ts';
import { openClub, said, scratchFolder } from '../support/club.ts';
import { sample } from '../support/sample.ts';

function verify(record: unknown) {
  const file = join(scratchFolder(), 'export.json');
  writeFileSync(file, JSON.stringify(record));
  return spawnSync(process.execPath, ['dist/src/cli/main.js', 'verify', file], { encoding: 'utf8' });
}

test('two people fight the Opening Engagement to a verdict, through a restart and a rewind', async () => {
  const club = await openClub();
  const { ann, ben, mod, discord } = club;
  await club.begin({ turns: 6 });
  const commitment = /`([0-9a-f]{64})`/.exec(club.channelText())?.[1];

  // Each has their own directive by DM, and the channel has neither.
  const directives = await Promise.all(
    [ann, ben].map(async (person) => {
      const { game, view } = await club.look(person);
      return (view && game.directive(view)?.paragraphs[0]?.slice(0, 40)) || 'missing';
    }),
  );
  const [japanese = '', chinese = ''] = directives;
  expect(ann.dms().map(textOf).join()).toContain(japanese);
  expect(ben.dms().map(textOf).join()).toContain(chinese);
  expect(ann.seen().map(textOf).join()).not.toContain(chinese);
  expect(club.channelText()).not.toContain(japanese);

  // The advantage is rolled in the channel, without waiting for the enemy.
  await club.must(ann, 'roll advantage');
  await club.settled();
  const [open] = (await club.exported(mod)).dice[0].rolls;
  expect(open.faces).toHaveLength(5);
  expect(textOf(discord.messages().at(-1) ?? expect.unreachable())).toContain('Tsuboi');

  await club.playUntil(2);
  const atTurn2 = await club.stored();
  const desk = ann.dms().at(-1) ?? expect.unreachable();
  await club.restart();
  expect(await club.stored()).toEqual(atTurn2);
  expect(said(await ann.press(desk, 'Roll'))).not.toContain('❌');

  await club.playUntil(3);
  await club.must(mod, 'mod rewind', { turn: 2, reason: 'Misread the map' });
  await club.settled();
  expect(club.channelText()).toMatch(/from turn 3, advantage to \*\*turn 2, advantage\*\*. That makes 1 rewind/);
  expect(club.channelText()).toContain('Misread the map');

  expect(verify(await club.exported(mod)).stderr).toContain('not published yet');
  await club.playUntil('verdict');
  const verdict = discord.messages().at(-1) ?? expect.unreachable();
  expect(verdict.content).toMatch(/^# (Victory for (Japan|China)|A draw)/);
  for (const directive of directives) expect(textOf(verdict)).toContain(directive);
  expect(verdict.attachments.map(({ filename }) => filename)).toEqual(['tracks.png']);
  expect(textOf(verdict)).toMatch(/against [\d.]+ expected/);

  expect(discord.messages().flatMap(({ attachments }) => attachments.map(({ filename }) => filename))).toEqual(
    expect.arrayContaining(['map-opening.png', 'logs.png', 'map-turn-1.png']),
  );

  const record = await club.exported(ann);
  expect(record).toMatchObject({
    format: 1,
    scenario: 'opening-engagement',
    status: 'finished',
    dice: [{ commitment }],
  });
  expect(textOf(verdict)).toContain(record.dice[0].seed);
  const checked = verify(record);
  expect(checked.status).toBe(0);
  expect(textOf(verdict)).toContain(/verdict’s: ([0-9a-f]{64})/.exec(checked.stdout)?.[1] ?? 'no hash');

  const roll = record.dice[0].rolls.at(-1);
  roll.faces[0] = (roll.faces[0] % roll.sides) + 1;
  expect(verify(record)).toMatchObject({ status: 1, stderr: expect.stringContaining(roll.key) });
}, 300_000);

test('a player whose DMs are closed finishes the game, and the channel is told once', async () => {
  const club = await openClub();
  const { ann, ben } = club;
  ben.dmsOpen = false;
  await club.begin({ turns: 1 });
  const directive = await club.must(ben, 'directive');
  expect(directive.reply).toMatchObject({ ephemeral: true, embeds: [{ description: expect.any(String) }] });
  await club.playUntil('verdict');

  expect((await club.exported(ben)).status).toBe('finished');
  expect(ben.dms()).toEqual([]);
  expect(ann.dms()).not.toEqual([]);
  expect(club.channelText().match(/cannot send DMs to <@\d+>/g)).toEqual([`cannot send DMs to <@${ben.id}>`]);
});

test('one press starts a game against the bot, and the desk alone plays it', async () => {
  const club = await openClub();
  const { ann, discord } = club;
  await club.must(ann, 'game new', { scenario: 'Opening Engagement', turns: 2 });
  await club.settled();
  await ann.press(discord.messages()[0] ?? expect.unreachable(), 'Play the bot');
  for (const turn of [1, 2]) {
    await club.settled();
    const prompt = ann.dms().at(-1) ?? expect.unreachable();
    expect(prompt.content).toContain(`Turn ${turn} of 2`);
    expect(prompt.attachments).toHaveLength(1);
    const report = discord.messages().find(({ content }) => content.startsWith('## Turn 1'));
    if (turn === 2) expect(prompt.content).toContain(`report:\n> ${report?.content.split('\n')[1]}`);
    await ann.press(prompt, 'Ready for the turn');
  }
  await club.settled();
  expect((await club.exported(ann)).status).toBe('finished');
  expect(ann.dms().map(textOf).join()).toContain('You committed these orders to the end of turn 2');
});

test('a side committed through the long approach is called back by first contact', async () => {
  const club = await openClub();
  const { ann, ben } = club;
  await club.begin();
  await club.must(ann, 'ready', { through: '15' });
  await club.must(ben, 'ready', { through: 'turn 15' });
  await club.settled();
  const { state, matchState } = await club.stored();
  expect(state?.turn).toBeGreaterThan(1);
  expect(matchState.status).toBe('playing');
  expect(ann.dms().map(textOf).join()).toContain('You are called back');
});

test.each(sample(['opening-engagement', 'suez', 'santiago', 'caribbean-1898', 'nanshan'], (id) => id === 'santiago'))(
  'every picture of %s is drawn and described, from the opening to the replay',
  async (scenario) => {
    const club = await openClub({ pictures: true });
    const { ann, mod, discord } = club;
    await club.must(ann, 'game new', { scenario });
    await ann.press(await discord.until(() => discord.messages()[0], 'the lobby'), 'Play the bot');
    await club.must(ann, 'ready', { through: 'turn' });
    await club.must(ann, 'game resign');
    await club.settled();

    const pictures = [...discord.messages(), ...ann.dms()].flatMap(({ attachments }) => attachments);
    expect(pictures.length).toBeGreaterThan(3);
    for (const { filename, data, description } of pictures)
      expect([data.subarray(1, 4).toString(), Boolean(description)], filename).toEqual(['PNG', true]);
    const { reply } = await club.must(mod, 'game replay');
    expect(reply.attachments[0]?.data.subarray(0, 3).toString()).toBe('GIF');
  },
);
