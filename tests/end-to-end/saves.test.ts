import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hashOfRolls } from '../../src/lib/dice/committed.ts';
import { openClub, scratchFolder } from '../support/club.ts';
import { sample } from '../support/sample.ts';

const saves = readdirSync('tests/saves').filter((name) => name.endsWith('.db'));
const toTheEnd = sample(saves, (name) => name.includes('opening-engagement'));

test.each(saves)(
  '%s opens whole, and plays on',
  async (name) => {
    const file = join(scratchFolder(), name);
    copyFileSync(join('tests/saves', name), file);
    const club = await openClub({ file });
    const { ann, ben, mod } = club;
    const saved = await club.stored();
    expect(saved.matchState).toMatchObject({ status: 'playing', rewinds: 1 });
    for (let sequence = 0; sequence <= saved.sequence; sequence++) await club.app.loader.at(saved, sequence);
    const before = (await club.exported(mod)).dice[0].rolls;
    expect(before.length).toBeGreaterThan(0);
    await club.settled();
    expect(club.discord.messages()[0]?.attachments[0]?.filename).toBe('map.png');

    if (name.includes('umpired')) {
      const seen = await club.look(club.discord.person('Uma'));
      expect([seen.umpiring, (await seen.edits()).length, seen.requests().length]).toEqual([true, 1, 1]);
      expect(seen.card.sides[0].commands.length).toBe(saved.opened.card.sides[0].commands.length + 1);
    }

    const commit = async (through: string) => {
      const { status } = await club.look(null);
      const user = status.seats.find(({ duty, ready }) => duty && !ready)?.user;
      const awaited = [ann, club.discord.person('Cat')].find(({ id }) => id === user) ?? ben;
      await club.must(awaited, 'ready', { through });
    };
    const inSavedTurn = ({ state, matchState }) => state.turn === saved.state.turn && !matchState.ending;
    for (let visits = 0; inSavedTurn(await club.stored()); visits++) {
      expect(visits).toBeLessThan(50);
      await commit('turn');
    }
    if (!toTheEnd.includes(name)) return club.settled();

    for (let visits = 0; !(await club.stored()).matchState.ending; visits++) {
      expect(visits).toBeLessThan(500);
      await commit(String(saved.card.turns));
    }
    await club.settled();
    const record = await club.exported(mod);
    expect(record.ending.cause).toBe('verdict');
    expect(record.dice[0].rolls).toEqual(expect.arrayContaining(before));
    expect(club.channelText()).toContain(hashOfRolls(record.dice[0].rolls));
  },
  300_000,
);
