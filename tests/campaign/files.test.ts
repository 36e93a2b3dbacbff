import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { campaign } from '../../src/campaign/index.ts';
import { visibleTo } from '../../src/engine/contract/game.ts';
import { botPlayer, playOut } from '../../src/engine/simulation/play-out.ts';
import { accepted, builtIn, PLAIN_REFUSAL, reasonFor } from '../catalogue/samples.ts';
import { asStored, expectStorable, frozen, RANDOM_GAMES } from '../games/contract.ts';
import { taken } from '../games/taken.ts';
import { sample } from '../support/sample.ts';
import { entryOf, RUSSO, SINO, textOf, War } from './table.ts';

const [, EXAMPLE = ''] = /```yaml\n(.*?)```/s.exec(readFileSync('docs/campaigns.md', 'utf8')) ?? [];

/** The same two sides, in two battles of one game. */
function twice(id: string) {
  const { sides } = builtIn(id).card;
  return JSON.stringify(
    {
      ...{ game: 'campaign', id: 'twice', title: 'Twice', date: '1898-01-01', briefing: 'Again.' },
      sides: sides.map((side) => ({ id: side.id, name: side.name, directive: 'Win.' })),
      battles: [
        { id: 'first', scenario: id },
        { id: 'second', scenario: parse(builtIn(id).source) },
      ],
    },
    null,
    1,
  );
}

const WARS = [
  { name: SINO, source: () => entryOf(SINO).source, turns: 6 },
  { name: RUSSO, source: () => entryOf(RUSSO).source, turns: 3 },
  { name: 'the manual’s example', source: () => EXAMPLE, turns: 4 },
  ...['suez', 'santiago', 'caribbean-1898'].map((id) => ({ name: `${id}, twice`, source: () => twice(id), turns: 3 })),
];

test.each(sample(WARS, ({ name }) => name === 'the manual’s example' || name === 'santiago, twice'))(
  'random play of $name ends, changes no argument, and is all fit to store and to show',
  ({ source, turns }) => {
    const scenario = frozen(taken(campaign.configure(accepted(source()).scenario, { options: [], turns })));
    expect(campaign.stored.scenario.parse(asStored(scenario))).toEqual(scenario);
    const card = campaign.card(scenario);
    for (let seed = 0; seed < RANDOM_GAMES; seed++) {
      const turnsSeen = new Set<number>();
      const { state } = playOut(
        campaign,
        scenario,
        `${seed}`,
        (side) => botPlayer(campaign, 'random', `${seed}/${side}`),
        (step) => {
          expectStorable(campaign, frozen(step));
          turnsSeen.add(step.state.turn);
          const viewer = [null, ...card.sides.map(({ id }) => id)][step.state.turn % 3];
          const view = campaign.view(scenario, step.state, viewer);
          const shown = [
            campaign.narrate(view, visibleTo(viewer, step.events)),
            campaign.summary(view),
            campaign.directive(view),
            campaign.map(view).alt,
          ];
          expect(JSON.stringify(shown)).not.toMatch(/undefined|NaN|Infinity| [.,:]/);
        },
      );
      expect(state.turn).toBeLessThanOrEqual(card.turns);
      expect(turnsSeen.add(1).size).toBe(state.turn);
    }
  },
);

test('no view holds a battle that is still to come, or the enemy’s directive', () => {
  const war = new War(RUSSO).fight();
  const seen = [null, 'japan', 'russia'].map((viewer) => JSON.stringify(war.view(viewer)));
  expect(seen.map((each) => /Time is on your side/.test(each))).toEqual([false, false, true]);
  expect(seen.join()).not.toMatch(/Force the strait|Take Nanshan today/);
});

test('in 1898 a ship brings her damage to the next battle, and a sunk one is missing', () => {
  const war = new War(twice('santiago')).edit('Oregon: damage 2; Furor: sink').fight().step();
  const { rated, left, worn } = war.unit('Oregon');
  expect([war.unit('Furor'), rated.hull - left.hull]).toEqual([undefined, worn]);
  expect(worn).toBeGreaterThanOrEqual(2);
});

// biome-ignore format: a table
test.each([
  ['scenario: yalu',                     'scenario: yallu',                   'there is no built-in scenario called “yallu”. Did you mean yalu?'],
  ['scenario: yalu',                     'scenario: tsushima',                'its sides are japan and russia. Expected japan and china'],
  ['scenario: yalu',                     'scenario: 5',                       'battles[1].scenario'],
  ['chose: [hunt, convoy]',              'chose: [hunt, bombard]',            'there is no earlier choice called “bombard”'],
  ['battle: yalu, winner: china',        'battle: weihaiwei, winner: china',  'there is no earlier battle called “weihaiwei”'],
  ['if: { winner: china }',              'if: { winner: korea }',             'there is no side called “korea”'],
  ['[Chih Yuan, Ching Yuan]',            '[Chih Yuan, Ching Yuen]',           'Did you mean Ching Yuan?'],
  ['weeks: { china: 4 }',                'weeks: { chyna: 4 }',               'Did you mean china?'],
  ['weeks: { china: 4 }',                'week: { china: 4 }',                'Did you mean weeks?'],
  ['{ name: Lukeutsui, damage: 50 }',    '{ name: Lukeutsui, damage: 150 }',  'damage'],
  ['{ name: Lukeutsui, damage: 50 }',    '{ name: Lukeutsui, damaged: 5 }',   'Did you mean damage?'],
  ['at: "123.7,39.35"',                  'at: "23.7,39.35"',                  'expected a position on the chart'],
  ['- id: escort',                       '- id: hunt',                        'already taken'],
])('“%s” written as “%s” is refused at its line', (was, now, words) => {
  const { source } = entryOf(SINO);
  const line = source.slice(0, source.indexOf(was)).split('\n').length;
  const reason = reasonFor(source.replace(was, now));
  expect(reason).toMatch(PLAIN_REFUSAL);
  expect(reason.split('\n')).toContainEqual(expect.stringMatching(new RegExp(`^Line ${line}\\b`)));
  expect(reason).toContain(words);
});

test.each([
  ['a campaign inside a campaign', (file) => (file.battles[0].scenario = { game: 'campaign' }), 'game'],
  ['no battles', (file) => (file.battles = []), 'battles'],
  ['too many battles', (file) => (file.battles = Array(13).fill({ id: 'a', scenario: 'tsushima' })), 'battles'],
  ['a lone choice', (file) => file.battles[1].choices.splice(0, 2), 'expected none for Japan, or from 2 to 5'],
  ['an alternative to a battle that is always fought', (file) => (file.battles[1].otherwise = true), 'never be fought'],
  ['a first battle with a condition', (file) => (file.battles[0].if = { lost: ['Ting'] }), 'no conditions'],
])('%s is refused', (_, change, words) => {
  const reason = reasonFor(textOf(SINO, change));
  expect(reason).toMatch(PLAIN_REFUSAL);
  expect(reason).toContain(words);
});

test('a campaign as people type it reads the same', () => {
  const { source, scenario } = entryOf(SINO);
  const typed = source
    .replace('scenario: yalu', 'scenario: The Battle of the Yalu')
    .replace('worth: 3', 'worth: "3"')
    .replace('otherwise: true', 'otherwise: Yes')
    .replace('winner: china', 'winner: CHINESE')
    .replace('[Ting Yuen]', 'ting-yuen')
    .replace('damage: 50', 'damage: 50%');
  expect(accepted(typed.replaceAll('\n', '\r\n')).scenario).toEqual(scenario);
});

test('neither built-in campaign, nor any battle of one, has changed since its par was measured', () => {
  expect(entryOf(SINO).warnings.concat(entryOf(RUSSO).warnings)).toEqual([]);
});
