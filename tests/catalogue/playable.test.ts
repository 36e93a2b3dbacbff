import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { readScenario } from '../../src/catalogue/catalogue.ts';
import { sample } from '../support/sample.ts';
import { mutated } from './mutations.ts';
import { rehearse } from './rehearsal.ts';
import { accepted, builtIn, changed, manualExamples, PLAIN_REFUSAL, SAMPLES } from './samples.ts';

it.each(sample(SAMPLES, (id) => id === 'caribbean-1898'))(
  '%s, changed at random, is either refused by line or plays to a verdict',
  (id) => {
    const outcomes = Array.from({ length: 12 }, (_, seed) => {
      const { text, changes } = mutated(builtIn(id).source, `${id} ${seed}`);
      const entry = readScenario(text);
      if (entry.ok) expect(() => rehearse(entry.value, 'a'), changes.join('; ')).not.toThrow();
      else expect(entry.reason, changes.join('; ')).toMatch(PLAIN_REFUSAL);
      return entry.ok;
    });
    expect(new Set(outcomes).size).toBe(2);
  },
);

it.each([
  ['opening-engagement', 'Flying Squadron', '1. Geschwader', true],
  ['opening-engagement', 'Naniwa', 'Atago', true],
  ['opening-engagement', 'Naniwa', 'At Dawn', false],
  ['opening-engagement', 'Naniwa', 'Constructor', false],
  ['caribbean-1898', 'San Juan', 'Z-1', false],
  ['caribbean-1898', 'San Juan', 'Turks and Caicos', false],
  ['nanshan', 'A Battery', '대한제국군함양무호광제호', false],
])('in %s, renaming %s to %s gives a name that orders can use, or is refused', (id, was, now, usable) => {
  const entry = readScenario(changed(id, `name: ${was}`, `name: ${now}`).text);
  expect(entry.ok).toBe(usable);
  if (entry.ok) rehearse(entry.value, 'a');
});

it.each(manualExamples().map((text) => [parse(text).game, text]))(
  'in %s, sides, commands and units named in Cyrillic, Chinese or Japanese stay apart, and take orders',
  (_, source) => {
    const names = [
      '第一艦隊',
      '第二艦隊',
      'カガ',
      'カカ',
      'Йорк',
      'Иорк',
      '定遠艦',
      '鎮遠艦',
      'Отряд',
      'みかさ',
      '東',
      '西',
    ];
    const file = parse(source);
    // The land game's ids drop the marks that tell these pairs apart.
    if (file.game === 'land') names.splice(3, 2);
    const given: string[] = [];
    const rename = (thing: { name: string }) => {
      thing.name = names.shift() ?? '';
      given.push(thing.name);
    };
    for (const side of file.sides) {
      rename(side);
      for (const command of side.forces ?? side.groups ?? side.commands) {
        rename(command);
        const units = command.ships ?? command.squadrons ?? command.units;
        for (const unit of units) if (unit.name && unit.name !== 'Packets') rename(unit);
      }
    }
    const entry = accepted(JSON.stringify(file));
    for (const name of given) expect(JSON.stringify(entry.scenario)).toContain(`"name":"${name}"`);
    expect(rehearse(entry, 'a', { turns: 4, pages: 30, style: 'random', paint: false }).text).not.toBe('');
  },
);
