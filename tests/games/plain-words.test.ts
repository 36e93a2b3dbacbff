import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtInScenarios } from '../../src/catalogue/catalogue.ts';
import { sameOrders } from '../../src/engine/orders/order-book.ts';
import { interpret } from '../../src/engine/orders/reader/interpret.ts';
import { SHARED } from '../../src/engine/orders/reader/lexicon.ts';
import { understand, withReadings } from '../../src/engine/orders/reader/reader.ts';
import { phaseDice } from '../../src/lib/dice/committed.ts';
import { sample } from '../support/sample.ts';
import { attempt } from './stations.ts';
import { found, taken } from './taken.ts';

const SCALE = Number(process.env.RANDOM_GAMES ?? 1);
const scenarios = builtInScenarios();

function opening(id: string, side: string, ...options: string[]) {
  const { game, card, ...entry } = found(scenarios.find((each) => each.card.id === id));
  const scenario = taken(game.configure(entry.scenario, { options }));
  const { state, plans } = game.setup(scenario, phaseDice({ seed: id, salt: '' }, { turn: 0, phase: 'setup' }, []));
  const commands = found(card.sides.find((each) => each.id === side)).commands.map((command) => command.id);
  const context = { view: game.view(scenario, state, side), plan: plans[side], side, commands };
  const planOf = (text: string) => {
    const orders = game.parse(context, text);
    const plan = orders.ok ? game.amend(context, orders.value) : orders;
    return plan.ok ? plan.value : undefined;
  };
  return { game, context, planOf, read: (text: string) => understand(game, context, text) };
}

const AT = {
  pungdo: opening('opening-engagement', 'japan'),
  yalu: opening('yalu', 'japan'),
  tsushima: opening('tsushima', 'japan'),
  detailed: opening('yellow-sea', 'japan', 'detailed'),
  night: opening('port-arthur', 'russia'),
  suez: opening('suez', 'britannia'),
  america: opening('suez', 'america'),
  santiago: opening('santiago', 'usa'),
  chart: opening('caribbean-1898', 'usa'),
  nanshan: opening('nanshan', 'japan'),
};

// biome-ignore format: a table
test.each([
  ['pungdo', 'Bring Naniwa to 12 knots, then have her open up on the Chi Yuan', 'Naniwa: speed 4, fire at Chi Yuan'],
  ['pungdo', 'Naniwa: Speed 3. Fire at Chi Yuan.', 'Naniwa: speed 3, fire at Chi Yuan'],
  ['pungdo', '||Naniwa—speed 3||', 'Naniwa: speed 3'],
  ['pungdo', '1. Naniwa speed 3\n2. Takachiho speed 2', 'Naniwa: speed 3; Takachiho: speed 2'],
  ['pungdo', '1) Naniwa speed 3 2) Takachiho speed 2', 'Naniwa: speed 3; Takachiho: speed 2'],
  ['pungdo', 'Naniwa: speed 3 Takachiho: speed 2', 'Naniwa: speed 3; Takachiho: speed 2'],
  ['pungdo', 'Yoshino 2P1', 'Yoshino: ahead 2, port 1, ahead 1'],
  ['pungdo', 'Yoshino, come right after 1,000 yards', 'Yoshino: ahead 2, starboard 1'],
  ['pungdo', "Takachiho, get in Yoshino's wake", 'Takachiho: follow Yoshino'],
  ['pungdo', 'yoshino get within five cables of kuang yi and shoot it', 'Yoshino: close on Kuang Yi to 2, fire at Kuang Yi'],
  ['pungdo', 'Yoshino, launch a torpedo at (21, 14) on step 2', 'Yoshino: torpedo 21/14 at step 2'],
  ['pungdo', 'twelve knots please', 'Flying Squadron: speed 4'],
  ['yalu', 'Main Squadron, come left to zero six zero', 'Main Squadron: course north-east'],
  ['yalu', 'turn the main squadron around to the right, every ship at the same time', 'Main Squadron: turn away starboard'],
  ['yalu', 'pull the flying squadron back', 'Flying Squadron: keep away'],
  ['yalu', 'Fuso: big guns on Ting Yuen and secondaries on Lai Yuan', 'Fuso: primary at Ting Yuen, secondary at Lai Yuan'],
  ['yalu', 'Fuso, shift fire from Ting Yuen to Ping Yuen', 'Fuso: fire at Ping Yuen'],
  ['yalu', 'Fuso: engage Lai Yuan', 'Fuso: fire at Lai Yuan'],
  ['yalu', "Main Sqn shouldn't wait for cripples", 'Main Squadron: leave stragglers'],
  ['yalu', 'transfer hiei to the flying squadron', 'Hiei: join Flying Squadron'],
  ['yalu', 'Flying Squadron: stop firing', 'Flying Squadron: hold fire'],
  ['yalu', "Yoshino, don't fire or launch torpedoes", 'Yoshino: hold fire, hold torpedoes'],
  ['yalu', 'nobody shoot', 'All: hold fire'],
  ['tsushima', 'Second Squadron, take station astern of the first squadron', '2nd Squadron: follow 1st Squadron'],
  ['tsushima', 'Admiral Togo is to concentrate on the enemy 2nd Division', '1st Squadron: fire at 2nd Division'],
  ['tsushima', '1st Sqn, engage ship for ship, but hold fire until within 4000 yards', '1st Squadron: fire at opposite numbers, fire within 8'],
  ['tsushima', 'have mikasa shoot at suvorov and then at borodino', 'Mikasa: fire at Suvorov then Borodino'],
  ['detailed', 'Mikasa, switch to armour-piercing and set sights to 4000 yards', 'Mikasa: load AP, range 8'],
  ['detailed', 'Mikasa, damage control: flooding first, then fires', 'Mikasa: repair floods then fires'],
  ['night', 'Battle Squadron, rig anti-torpedo nets', 'Battle Squadron: nets out'],
  ['night', 'golden hill, light the kasumi up', 'Golden Hill: light Kasumi'],
  ['suez', 'nobody is to shoot unless fired upon', 'All: return fire'],
  ['suez', 'Start the Terriers at 17/14, pointing south', 'Terriers: deploy at 17/14, face south'],
  ['suez', 'Herons, climb into the clouds and activate last', 'Herons: fly obscured, go last'],
  ['suez', 'play for time', 'Parley: stall'],
  ['suez', "don't let them through", 'Parley: refuse passage'],
  ['suez', 'get rid of the herons, and cut the counties to two ships', 'Herons: disband; Counties: strength 2'],
  ['america', 'Infantry, send troops to the Sherman', 'Infantry: reinforce Sherman'],
  ['santiago', 'Have Texas leave by the SW corner', 'Texas: flee south-west'],
  ['santiago', "iowa hold your torpedoes until you're in the same hex", 'Iowa: torpedoes at 0'],
  ['chart', 'Flying Sqn, proceed to Santiago by way of Cienfuegos', 'Flying Squadron: sail to Cienfuegos then Santiago'],
  ['chart', 'Detach the Iowa and send her to Havana', 'Iowa: detach, sail to Havana'],
  ['chart', 'Hold the convoy for three turns', 'Army Convoy: wait 3'],
  ['nanshan', 'guns: hold fire infantry: hold', 'guns: hold fire; infantry: hold'],
  ['nanshan', "1st Division's artillery, shell the summit", 'A Battery, B Battery: fire at Nanshan'],
  ['nanshan', '1st and 2nd Regts, storm East Spur', '1st Regiment, 2nd Regiment: assault East Spur'],
  ['nanshan', "the sixth shouldn't shoot till they are within 700 yards", '6th Regiment: fire within 2'],
  ['nanshan', 'infantry hold while all the guns bombard East Spur', 'infantry: hold; guns: fire at East Spur'],
  ['nanshan', 'Infantry stand fast and put the guns on Nanshan', 'infantry: hold; guns: fire at Nanshan'],
  ['nanshan', 'inf stay put\nall arty fire at 7/8', 'infantry: hold; guns: fire at 7/8'],
  ['nanshan', '1st and 2nd Regiments hold, 2nd Regiment hold fire', '1st Regiment, 2nd Regiment: hold; 2nd Regiment: hold fire'],
  ['nanshan', '6th regt form column in place', '6th Regiment: form column'],
  ['nanshan', 'B Battery, pack up and get ready to move', 'B Battery: limber'],
  ['nanshan', '6th to 11/4, never halting to fire', '6th Regiment: move to 11/4'],
  ['nanshan', "6th regt don't fire past 3 hexes", '6th Regiment: fire within 3'],
  ['tsushima', 'Mikasa, 12-inch guns on Orel, 6-inch on Navarin', 'Mikasa: primary at Orel, secondary at Navarin'],
  ['tsushima', 'fuji 12" on orel', 'Fuji: primary at Orel'],
  ['tsushima', 'mikasa n asahi shoot orel', 'Mikasa, Asahi: fire at Orel'],
  ['tsushima', '1st sqn steer n full speed', '1st Squadron: course north, full speed'],
  ['tsushima', 'can u turn 1st sqn left 60', '1st Squadron: port 1'],
  ['tsushima', '1st sqn on Orel, otherwise Borodino', '1st Squadron: fire at Orel then Borodino'],
  ['tsushima', 'Make Fuji the new flagship', 'Togo: shift flag to Fuji'],
  ['tsushima', "Transfer Togo's flag from Mikasa to Asahi", 'Togo: shift flag to Asahi'],
  ['tsushima', "2nd Squadron, don't ease down for damaged ships", '2nd Squadron: leave stragglers'],
  ['tsushima', 'Fuji, stop shooting and pull away', 'Fuji: hold fire, keep away'],
  ['tsushima', 'Fuji is to be escorted by Asahi', 'Asahi: follow Fuji'],
  ['suez', 'counties on senators', 'Counties: fire at Senators'],
  ['suez', 'scrap the herons', 'Herons: disband'],
  ['nanshan', 'Battery C, two rounds on 8/8', 'C Battery: shoot at 8/8 twice'],
])('at %s, “%s” means %s', (place, typed, means) => {
  const { read, planOf } = AT[place];
  expect(taken(read(typed)).plan).toEqual(found(planOf(means)));
});

test.each([
  ['Flying Squadron: 14 knots', 'Flying Squadron: speed 5', '14 knots is rounded to speed 5, which is 15 knots.'],
  ['Main Squadron: 50 degrees to port', 'Main Squadron: port 1', 'That turn is rounded to 1.'],
  ['Main Squadron: keep 2,900 yards off', 'Main Squadron: close to 6', '“2,900 yards” is about 6 hexes'],
  ['Yoshino: reduce to half speed', 'Yoshino: speed 3', 'That is taken as speed 3'],
  ['Fuso: fire at Ping Yeun', 'Fuso: fire at Ping Yuen', '“Ping Yeun” is read as Ping Yuen.'],
  ['Fuso: sped 2', 'Fuso: speed 2', '“sped” is read as “speed”.'],
])('“%s” is taken as “%s”, and says how', (typed, text, note) => {
  expect(taken(AT.yalu.read(typed))).toMatchObject({ text, notes: [expect.stringContaining(note)] });
});

// biome-ignore format: a table
test.each([
  ['yalu', 'Main Squadron: never shoot at Lai Yuan', 'cannot be told to spare', ['Main Squadron: hold fire']],
  ['yalu', 'Main Squadron: stop firing at Lai Yuan', 'cannot be told to spare', ['Main Squadron: hold fire']],
  ['yalu', 'Main Squadron: steer east', 'between two', ['Main Squadron: course north-east', 'Main Squadron: course south-east']],
  ['yalu', 'Main Squadron: 2 points to starboard', 'about 5 points', ['Main Squadron: starboard 1']],
  ['yalu', 'Main Squadron: about turn', 'Which way', ['Main Squadron: turn away port', 'Main Squadron: turn away starboard', expect.stringContaining('course')]],
  ['yalu', 'Main Squadron: if they turn away, full speed', 'cannot wait on a condition', ['Main Squadron: full speed']],
  ['yalu', 'Main Squadron: lay smoke and go south', 'no smoke', ['Main Squadron: course south']],
  ['yalu', 'Main Squadron: zigzag north', '“zigzag” is not understood', ['Main Squadron: course north']],
  ['yalu', 'Main Squadron: speed 12', '3 knots', ['Main Squadron: speed 4']],
  ['yalu', 'Main Squadron: dance', 'Main Squadron can be told “', []],
  ['yalu', 'Main Squadron: fire at anything but Lai Yuan', 'cannot leave some out', []],
  ['yalu', 'Fuso is on fire', 'Fuso can be told', []],
  ['yalu', 'the enemy is heading south', '', []],
  ['yalu', 'Fuso: 30 knots', 'Fuso can make no more than', []],
  ['yalu', 'Lai Yuan: speed 2', "Lai Yuan is the enemy's", []],
  ['suez', 'Counties: wheel to starboard', 'by the compass', [expect.stringContaining('face'), expect.stringContaining('face')]],
  ['yalu', 'Fuso: speed 2, and the nets', 'leaves out “nets”', ['Fuso: speed 2']],
  ['nanshan', '6th Regiment: dawdle to 11/4 no pausing to shell', 'not understood', expect.not.arrayContaining([expect.stringContaining('fire')])],
  ['tsushima', "Fuji, fire at Orel if you can't hit Borodino", 'first choice', ['Fuji: fire at Borodino then Orel', 'Fuji: fire at Orel then Borodino']],
  ['santiago', 'Iowa: keep 2000 yards off', 'no scale in yards', []],
])('at %s, “%s” records nothing', (place, typed, reason, readings) => {
  expect(AT[place].read(typed)).toEqual({ ok: false, reason: expect.stringContaining(reason), readings });
});

test('the manual’s examples mean what it says', () => {
  const manual = readFileSync('docs/orders.md', 'utf8');
  const cells = (heading: string) =>
    [...(new RegExp(`\\| ${heading} \\|.*?\\n\\n`, 's').exec(manual)?.[0] ?? '').matchAll(/`(.*?)`/g)].map(
      ([, text]) => text,
    );
  const pairs = cells('Game');
  for (const [row, { read }] of [AT.pungdo, AT.suez, AT.santiago, AT.nanshan].entries()) {
    expect(taken(read(pairs[2 * row])).text).toBe(pairs[2 * row + 1]);
  }
  expect(new Set(cells('Typed').map((text) => taken(AT.pungdo.read(text)).text))).toEqual(
    new Set(['Yoshino: speed 5, fire at Kuang Yi']),
  );
});

test('a refusal in words names its readings', () => {
  expect(withReadings(AT.yalu.read('Fuso: steer west'))).toMatch(
    /Did you mean “Fuso: course south-west” or “Fuso: course north-west”\?$/,
  );
});

test('a game that brings no words takes its notation, and refuses the rest', () => {
  const { game, context } = AT.pungdo;
  const wordless = { ...game, words: undefined };
  expect(taken(understand(wordless, context, 'Naniwa: speed 3')).text).toBe('Naniwa: speed 3');
  expect(understand(wordless, context, 'Naniwa: 9 knots')).toEqual({
    ok: false,
    reason: expect.stringContaining('“9 knots”'),
    readings: [],
  });
});

const SUBJECTS: [string, string[]][] = [
  ['yalu', ['Main Squadron', 'Hiei']],
  ['detailed', ['Mikasa']],
  ['night', ['Battle Squadron', 'Golden Hill']],
  ['suez', ['Parley', 'Counties', 'Herons', 'Lancers']],
  ['santiago', ['Battle Line']],
  ['chart', ['Flying Squadron', 'Iowa']],
  ['nanshan', ['6th Regiment', 'A Battery', 'Oshima']],
];

describe.each(sample(SUBJECTS, ([place]) => ['yalu', 'santiago', 'nanshan'].includes(place)))(
  'at %s',
  (place, subjects) => {
    const { game, context, read, planOf } = AT[place];
    const words = game.words(context);
    // The game's own suggestions, a few of each kind.
    const orders = subjects.flatMap((subject) => {
      const texts = [...'abcdfghjklmnprstw'].flatMap((letter) => game.complete(context, `${subject}: ${letter}`));
      const kinds = new Map(texts.map((text) => [text.slice(subject.length + 2).replace(/[A-Z\d].*/, ''), text]));
      return [...kinds.values()]
        .filter(planOf)
        .map((text) => ({ subject, clause: text.slice(subject.length + 2), plan: planOf(text) }));
    });
    const runs = { seed: 1904, numRuns: 60 * SCALE };

    test('each printed order, put in a sentence, is read as itself', () => {
      expect(orders.length).toBeGreaterThan(3);
      // In a sentence, “shoot” is the standing order to fire, and not the land game's single shot.
      const misread = orders
        .filter(({ clause }) => !clause.startsWith('shoot'))
        .flatMap(({ subject, clause, plan }) => {
          const { texts, doubt } = interpret(`Please have the ${subject} ${clause}, thanks.`, words);
          return !doubt && isDeepStrictEqual(planOf(texts[0]), plan) ? [] : [`${clause}: ${doubt ?? texts[0]}`];
        });
      expect(misread).toEqual([]);
    });

    test('a negated order is never taken or offered as the order itself', () => {
      // biome-ignore format: a list
      const negations = [
      'S: do not C',
      "S don't C",
      'never let S C',
      'S must not C.',
      "I don't want S to C",
      'S: C? No!',
      'S, dnot C',
      'S: do not, I beg, C',
      'S: on no account C',
      'S: belay C', 'S: do not dawdle and C', 'S: do not:\nC', 'S: stop trying to C',
      'S: do not zigzag or C',
      'S should never, ever C',
    ];
      const changing = orders.filter(
        ({ plan }) => !sameOrders(game.ordersInForce({ ...context, plan }), game.ordersInForce(context)),
      );
      const property = fc.property(
        fc.constantFrom(...changing),
        fc.constantFrom(...negations),
        ({ subject, clause, plan }, negation) => {
          const understood = read(negation.replace(/\b[SC]\b/g, (part) => (part === 'S' ? subject : clause)));
          expect(understood.ok ? [understood.value.plan] : understood.readings.map(planOf)).not.toContainEqual(plan);
        },
      );
      fc.assert(property, { ...runs, numRuns: 2 * runs.numRuns });
    });

    test('every reading that is offered is accepted', () => {
      const phrases = Object.values({ ...SHARED, ...words.lexicon }).map((list) =>
        list.split(',')[0].replace(/\/\w+|\?/g, ''),
      );
      const noise = fc.oneof(
        fc.constantFrom(...phrases),
        fc.constantFrom(...words.names.map(({ name }) => name)),
        fc.constantFrom('zigzag', ', if it rains,', '90', '3', '8/8', ',', '.', 'and'),
      );
      let offered = 0;
      const property = fc.property(
        fc.constantFrom(...orders),
        fc.array(noise, { minLength: 1, maxLength: 3 }),
        fc.nat(3),
        ({ subject, clause }, extra, at) => {
          const understood = read([subject, clause].toSpliced(at, 0, ...extra).join(' '));
          const readings = understood.ok ? [] : understood.readings;
          offered += readings.length;
          expect(readings.length).toBeLessThanOrEqual(3);
          for (const reading of readings) expect(attempt(game, context, reading), reading).toMatchObject({ ok: true });
        },
      );
      fc.assert(property, runs);
      expect(offered).toBeGreaterThan(0);
    });
  },
);
