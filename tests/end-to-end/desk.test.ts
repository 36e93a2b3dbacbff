import { expect, test } from 'vitest';
import { builtInScenarios } from '../../src/catalogue/catalogue.ts';
import { type Message, textOf } from '../../src/practice/fake-discord/stand-in.ts';
import { openClub, said } from '../support/club.ts';
import { sample } from '../support/sample.ts';

const menusOf = (message: Message) =>
  message.components.flatMap((row) => row.components.filter((each) => 'options' in each));

test('each built-in scenario opens a lobby, starts against the bot and gives a desk, inside Discord’s limits', async () => {
  const club = await openClub();
  const { ann, discord } = club;
  for (const { card } of sample(builtInScenarios(), ({ game, card }) => card.id === game.starter.scenario)) {
    const channel = discord.addChannel(card.id);
    await club.must(ann, 'game new', { scenario: card.id }, { in: channel });
    await ann.press(await discord.until(() => discord.messages(channel)[0], 'the lobby'), 'Play the bot');
    await club.settled();
    // The map, and then the logs, of which a large fleet has several sheets.
    const pictures = discord.messages(channel).flatMap(({ attachments }) => attachments.length || []);
    expect(pictures, card.id).toEqual([1, expect.any(Number)]);
    expect(textOf(ann.dms().at(-1) ?? expect.unreachable()), card.id).toContain(`<#${channel}>`);
  }
}, 300_000);

test('at Tsushima the desk’s menu reaches every ship, and a routine turn takes at most six presses', async () => {
  const club = await openClub();
  const { ann } = club;
  await club.begin({ scenario: 'tsushima' }, [
    [ann, 'japan'],
    ['bot', 'russia'],
  ]);
  await club.playUntil('1 advantage', [ann]);
  let desk = ann.dms().at(-1) ?? expect.unreachable();
  const unitMenu = () =>
    menusOf(desk).find(({ placeholder }) => placeholder?.startsWith('Give orders to')) ?? expect.unreachable();
  const pick = async (label: string) => {
    const option = unitMenu().options.find((each) => each.label.startsWith(label)) ?? expect.unreachable();
    desk = (await ann.select(desk, unitMenu().custom_id, option.value)).reply;
  };
  const listed = () => unitMenu().options.map(({ label }) => label);
  const firstPage = listed();
  await pick('More');
  const { game, view } = await club.look(ann);
  const ships = (view ? game.units(view) : []).filter(({ side }) => side === 'japan').map(({ name }) => name);
  expect(ships.length).toBeGreaterThanOrEqual(20);
  expect([...firstPage, ...listed()]).toEqual(expect.arrayContaining(ships));

  // The turn itself: a division, its speed, and the whole turn committed.
  desk = (await club.must(ann, 'orders')).reply;
  await pick(firstPage[0] ?? '');
  desk = (await ann.press(desk, 'Speed 3')).reply;
  expect(textOf(desk)).toContain(`${firstPage[0]}: speed 3`);
  expect(said(await ann.press(desk, 'Ready for the turn'))).toContain('committed to the end of turn 1');
  expect(await club.moment()).toBe('2 advantage');
});
