import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { verifyCommand } from '../../src/cli/verify.ts';
import { textOf } from '../../src/practice/fake-discord/stand-in.ts';
import { RUSSO, SINO } from '../campaign/table.ts';
import { type Club, openClub, said } from '../support/club.ts';
import { sample } from '../support/sample.ts';

/** Everyone who is awaited commits to the end of the war, until it is called back to a council, or is over. */
async function playToCouncil(club: Club, people = [club.ann, club.ben]) {
  do {
    const { status, card } = await club.look(null);
    const user = status.seats.find(({ duty, ready }) => duty && !ready)?.user;
    await club.must(
      people.find(({ id }) => id === user),
      'ready',
      { through: String(card.turns) },
    );
  } while (!/council/.test(await club.moment()) && !(await club.look(null)).status.ending);
  await club.settled();
}

async function playToEnd(club: Club, people = [club.ann, club.ben]) {
  while (!(await club.look(null)).status.ending) await playToCouncil(club, people);
}

const WARS = [
  { scenario: SINO, secret: 'Escort the army', second: 'The Battle of the Yalu', battles: 3 },
  { scenario: RUSSO, secret: 'Block the harbour', second: 'The Battle of Nanshan', battles: 5 },
];

test.each(sample(WARS, ({ scenario }) => scenario === SINO))(
  'two people fight $scenario to its end, through a restart and a rewind across a battle’s end',
  async (war) => {
    const club = await openClub();
    const { ann, ben, mod, discord } = club;
    await club.begin({ scenario: war.scenario, turns: 2 });
    await club.playUntil(4);
    expect(await club.moment()).toBe('4 council');

    // A battle's end is not the game's: it publishes no seed, directive or order.
    expect(club.channelText()).toMatch(/Turn 3 \(After .*\)[\s\S]*War points: Japan \d, (China|Russia) \d/);
    const [theatre] = discord.messages().findLast(({ content }) => content.includes('War points')).attachments;
    expect(theatre.description).toContain('The theatre of');
    const midway = await club.exported(mod);
    expect([midway.status, midway.dice[0].seed, midway.orders]).toEqual(['playing', undefined, []]);
    expect(ann.dms().map(textOf).join()).toContain(`${war.secret}.`);

    const told = [club.channelText(), ben.dms().length];
    const desk = await ann.select(ann.dms().at(-1), 'Look at another choice…', war.secret);
    expect(said(desk)).toMatch(/If (China|Russia) chooses “.*”: .* gains/);
    await club.restart();
    await club.settled();
    expect([club.channelText(), ben.dms().length]).toEqual(told);
    await club.must(ann, 'ready');
    await club.must(ben, 'orders', { text: '1' });
    await club.must(ben, 'ready');
    await club.settled();
    expect(club.channelText()).toContain(`Japan has chosen: ${war.secret}.`);
    expect(said(await club.must(ann, 'game status'))).toContain(`Turn 5 (${war.second}, turn 1)`);
    expect(ben.dms().map(textOf).join()).toMatch(/is worth \d war points/);

    await club.must(mod, 'mod rewind', { turn: 2 });
    const { state } = await club.stored();
    expect([state.turn, state.ledger.results, state.ledger.chosen]).toEqual([2, [], []]);
    await playToEnd(club);

    const record = await club.exported(mod);
    expect(record).toMatchObject({ game: 'campaign', scenario: war.scenario, ending: { cause: 'verdict' } });
    expect((await club.stored()).state.ledger.results).toHaveLength(war.battles);
    expect(club.channelText().match(/^# (Victory|A draw)/gm)).toHaveLength(1);
    const file = join(dirname(club.file), 'export.json');
    writeFileSync(file, JSON.stringify(record));
    await verifyCommand().parseAsync([file], { from: 'user' });
    expect(String((await club.must(ann, 'game report')).reply.attachments[0].data)).toContain('war point');
    expect((await club.must(ann, 'game replay')).reply.attachments).toHaveLength(1);
  },
);

const SEATS = [
  [SINO, 'japan', 'china'],
  [SINO, 'china', 'japan'],
  [RUSSO, 'japan', 'russia'],
  [RUSSO, 'russia', 'japan'],
];

test.each(sample(SEATS, ([war, side]) => war === SINO && side === 'japan'))(
  '%s is played as %s against the bot',
  async (scenario, side, other) => {
    const club = await openClub();
    await club.begin({ scenario, turns: 1 }, [
      [club.ann, side],
      ['bot', other],
    ]);
    await playToEnd(club, [club.ann]);
    expect(club.channelText().match(/has chosen/g)).toHaveLength(scenario === SINO ? 4 : 8);
    expect((await club.look(null)).status.ending.text).toMatch(/war points?/);
  },
);

test('an umpire edits a battle and a council, more turns go to the battle in hand, and a call on points ends the war', async () => {
  const club = await openClub();
  const { ann, ben, discord } = club;
  const [uma, cat] = [discord.person('Uma'), discord.person('Cat')];
  await club.must(ann, 'game new', { scenario: SINO, turns: 1, deadline: 'none' });
  await club.must(ann, 'game join', { side: 'japan', command: 'Commander-in-Chief' });
  await club.must(cat, 'game join', { side: 'japan', command: 'Second in Command' });
  await club.must(ben, 'game join', { side: 'china' });
  await club.must(uma, 'game umpire');
  await club.must(ann, 'game start');

  // The first battle has one command, so Cat has none.
  expect(said(await club.must(cat, 'orders'))).not.toContain('Yoshino:');
  expect(said(await cat.command('orders', { text: 'Yoshino: speed 3' }))).toContain('❌');
  await club.must(uma, 'umpire', { text: 'Kuang Yi, Chi Yuan: sink; Japan: reinforce Mikasa at 30/30; Turns: +1' });
  await playToCouncil(club, [ann, ben]);
  expect(said(await uma.command('umpire', { text: 'Turns: +1' }))).toContain('none is being fought');
  expect(said(await cat.command('orders', { text: '2' }))).toContain('senior');
  await club.must(uma, 'umpire', { text: 'China: points 5; Hiei: damage 40' });
  await club.settled();
  expect(club.channelText()).toMatch(/China gains 5 war points[\s\S]*Hiei is now 40% damaged/);
  for (const person of [ann, ben]) await club.must(person, 'ready');
  expect(said(await club.must(cat, 'orders'))).toContain('Flying Squadron');
  expect(said(await club.must(cat, 'rules', { topic: 'gunnery' }))).toContain('Admiral On Deck');

  await club.must(uma, 'umpire', { text: 'Japan: points 9; Verdict: on points' });
  const { status, view } = await club.look(null);
  expect([status.ending.winner, view.ledger.points]).toEqual([null, { japan: 1 + 1 + 3, china: 5 }]);
});
