import { describe, expect, it } from 'vitest';
import { type Resolution, visibleTo } from '../../../src/engine/contract/game.ts';
import { fleet } from '../../../src/games/fleet/index.ts';
import type { FleetEvent } from '../../../src/games/fleet/model/events.ts';
import { NO_PLAN, type Plan, STEADY } from '../../../src/games/fleet/model/plan.ts';
import type { Scenario } from '../../../src/games/fleet/model/scenario.ts';
import type { ShipState, State } from '../../../src/games/fleet/model/state.ts';
import type { Clause, FleetOrderContext } from '../../../src/games/fleet/orders/clauses.ts';
import { printClause } from '../../../src/games/fleet/orders/print.ts';
import { repertoire, subjectsOf } from '../../../src/games/fleet/orders/repertoire.ts';
import { steeredBy, subjectName } from '../../../src/games/fleet/orders/subjects.ts';
import { phaseDice } from '../../../src/lib/dice/committed.ts';
import { type Random, seededRandom } from '../../../src/lib/dice/random.ts';
import { type Hex, printHex } from '../../../src/lib/hex/coordinates.ts';
import { anyOf } from '../../../src/lib/numbers.ts';
import { sample } from '../../support/sample.ts';
import { RANDOM_GAMES } from '../contract.ts';
import { found, taken } from '../taken.ts';
import { builtIn, stationOf, Table } from './table.ts';

const CASES: [string, string[], number][] = [
  ['even-match', [], 6],
  ['even-match', ['plotted'], 6],
  ['even-match', ['detailed', 'fog', 'plotted'], 5],
  ['opening-engagement', ['detailed'], 8],
  ['yalu', ['detailed', 'battle-speeds', 'plotted'], 4],
  ['even-match', ['fog'], 6],
  ['tsushima', [], 3],
  ['weihaiwei', [], 4],
  ['port-arthur', ['detailed', 'night-command'], 5],
];
const GAMES = sample(CASES, ([id, options]) => id === 'even-match' && options.length !== 1);

const MOVEMENT = ['speed', 'helm', 'hurry', 'stragglers', 'detach', 'flag'];

/** An order to move, which may or may not be legal. Each kind of clause is as likely as any other. */
function randomText(station: FleetOrderContext, random: Random): string {
  const pick = <T>(items: readonly T[]): T => found(anyOf(items, random));
  const units = steeredBy(station).map(({ id }) => id);
  const subject = pick(units.length > 0 && pick([true, true, true, false]) ? units : subjectsOf(station));
  const kindOf = (clause: Clause): string => (clause.kind === 'helm' ? clause.helm.kind : clause.kind);
  const clauses = repertoire(station, subject).filter(({ kind }) => MOVEMENT.includes(kind));
  const kind = pick([...new Set(clauses.map(kindOf)), 'speed', 'close', 'follow']);
  const one = printClause(station, pick(clauses.filter((clause) => kindOf(clause) === kind)));
  const leg = (): string => `ahead ${pick([1, 2, 3, 4])}, ${pick(['port', 'starboard'])} 1`;
  const later = `on turn ${station.view.turn + pick([1, 2, 3])}, port 1`;
  const text = pick([one, one, one, one, `${one}, hurry`, `full speed, ${leg()}`, `${leg()}, ${leg()}`, later]);
  return `${subjectName(station, subject)}: ${text}`;
}

type Position = Pick<Resolution<State, Plan, FleetEvent>, 'state' | 'plans'>;

interface Watcher {
  submitted?(
    before: FleetOrderContext,
    after: FleetOrderContext,
    text: string,
    told: string[],
    replaced: string[],
  ): void;
  ordered?(position: Position, side: string): void;
  resolved?(before: Position, after: Position, events: FleetEvent[]): void;
}

/** Random orders at every wait, whether or not the side is awaited, with real dice. The sides take turns to be watched. */
function play(scenario: Scenario, seed: string, watcher: Watcher): void {
  const random = seededRandom(seed);
  const source = { seed, salt: '' };
  let { state, plans } = fleet.setup(scenario, phaseDice(source, { turn: 0, phase: 'setup' }, []));
  while (!state.over) {
    for (const { id: side } of fleet.awaiting(scenario, state).length > 0 ? scenario.setting.sides : []) {
      let station = stationOf(scenario, state, plans[side], side);
      for (let tries = found(anyOf([0, 1, 3], random)); tries > 0; tries--) {
        const text = randomText(station, random);
        const orders = fleet.parse(station, text);
        const answer = orders.ok ? fleet.submit(station, orders.value) : orders;
        if (!answer.ok) continue;
        const after = { ...station, plan: answer.value.plan };
        watcher.submitted?.(station, after, text, answer.value.warnings, answer.value.replaced);
        station = after;
      }
      plans = { ...plans, [side]: station.plan };
      if (side === scenario.setting.sides[state.turn % 2]?.id) watcher.ordered?.({ state, plans }, side);
    }
    const next = fleet.resolve(scenario, state, plans, phaseDice(source, state, []));
    watcher.resolved?.({ state, plans }, next, next.events);
    ({ state, plans } = next);
  }
}

function track(from: Hex | undefined, to: Hex | undefined, facing: number): string {
  return `${printHex(found(from))} to ${printHex(found(to))} facing ${facing}`;
}

/** The rest of the turn's movement, with an enemy who stands on, and dice that spoil nothing and give the advantage. */
function withEnemyStandingOn(scenario: Scenario, { state, plans }: Position, side: string): Table {
  const table = new Table(scenario).load(/drift/, ...Array(40).fill(3));
  for (const { id } of scenario.setting.sides)
    table.load(new RegExp(`^${id}/1$`), ...Array(7).fill(id === side ? 2 : 1));
  const idle = { ...NO_PLAN, units: Object.fromEntries(state.ships.map(({ id }) => [id, { helm: STEADY }])) };
  table.state = state;
  table.plans = Object.fromEntries(Object.entries(plans).map(([id, plan]) => [id, id === side ? plan : idle]));
  return table;
}

describe('the plot', () => {
  it.each(GAMES)('is where every ship ends, if the enemy stands on and no roll fails: %s %j', (id, options, turns) => {
    const scenario = builtIn(id, options, turns);
    const { ships } = scenario.setting;
    const checked = { firm: 0, provisional: 0 };
    for (let seed = 0; seed < RANDOM_GAMES; seed++) {
      play(scenario, `plot/${id}/${seed}`, {
        ordered(position, side) {
          const { state, plans } = position;
          if (!['advantage', 'speed', 'first-move', 'second-move'].includes(state.phase)) return;
          const station = stationOf(scenario, state, plans[side], side);
          const { marks } = fleet.preview(station, '');
          const plots = marks.filter((mark) => mark.kind === 'plot').filter(({ label }) => label === undefined);
          const assumed = marks.filter((mark) => mark.kind === 'assumed');
          const provisional = plots.some((plot) => plot.provisional);
          const drawn = (some: typeof plots | typeof assumed): string[] =>
            some.map(({ path, facing }) => track(path[0], path.at(-1), facing)).sort();

          const table = withEnemyStandingOn(scenario, position, side);
          const isOwn = (ship: ShipState): boolean => ships.some((spec) => spec.id === ship.id && spec.side === side);
          const inSight = (now: State): string => String(now.ships.map((ship) => isOwn(ship) || ship.spotted));
          let sameSight = true;
          while (table.state.phase !== 'torpedoes') {
            sameSight &&= inSight(table.state) === inSight(state);
            table.step();
          }
          const sailed = (test: (ship: ShipState) => boolean): string[] =>
            state.ships
              .filter((ship) => ship.fate === 'afloat' && test(ship) && table.ship(ship.id).run > ship.run)
              .map((ship) => track(ship.hex, table.ship(ship.id).hex, table.ship(ship.id).facing))
              .sort();
          const unlucky =
            table.of('manoeuvre').some(({ result }) => result === 'failed' || result === 'disorganised') ||
            table.of('attack').some(({ hits }) => hits > 0);
          if (unlucky) return;
          const where = `${side}, seed ${seed}, turn ${state.turn}, ${state.phase}\n${fleet.intentions(station)}`;
          if (provisional) {
            const enemy = sailed((ship) => !isOwn(ship) && ship.spotted);
            // Where ships can be hidden, one may come into sight, or follow a turn that was not seen.
            const hidden = options.includes('fog') || scenario.setting.night;
            if (hidden && (!sameSight || String(enemy) !== String(drawn(assumed)))) return;
            expect(drawn(assumed), where).toEqual(enemy);
          }
          expect(drawn(plots), where).toEqual(sailed(isOwn));
          checked[provisional ? 'provisional' : 'firm']++;
          if (state.turn === 2)
            expect(fleet.desk(station, '').lines.join().includes('provisional'), where).toBe(provisional);
        },
      });
    }
    expect(Math.min(checked.firm, checked.provisional)).toBeGreaterThan(0);
  });
});

/** Each order to move that the player is shown, but for those that only say that nothing is ordered. */
function listed(station: FleetOrderContext): { unit: string; name: string; clause: string }[] {
  const text = fleet.intentions(station);
  return (text === '' ? [] : taken(fleet.parse(station, text))).flatMap(({ subject, clauses }) => {
    const dated = clauses.some((clause) => clause.kind === 'detail' && clause.order.kind === 'on-turn');
    const words = clauses
      .filter(({ kind }) => dated || MOVEMENT.includes(kind))
      .map((each) => printClause(station, each));
    return (dated ? [words.join(', ')] : words)
      .filter((clause) => clause !== 'steady' && clause !== 'hold speed')
      .map((clause) => ({ unit: subject, name: subjectName(station, subject), clause }));
  });
}

function lost(before: FleetOrderContext, after: FleetOrderContext): ReturnType<typeof listed> {
  const kept = listed(after);
  return listed(before).filter(
    ({ unit, clause }) => !kept.some((each) => each.unit === unit && each.clause === clause),
  );
}

describe('a listed order to move', () => {
  it.each(GAMES)('never goes or changes without a line to its owner: %s %j', (id, options, turns) => {
    const scenario = builtIn(id, options, turns);
    const seen = { submitted: 0, resolved: 0 };
    for (let seed = 0; seed < RANDOM_GAMES; seed++) {
      play(scenario, `listed/${id}/${seed}`, {
        submitted(before, after, text, warnings, replaced) {
          for (const { name, clause } of lost(before, after)) {
            // A move that is changed by a speed needs its reason, besides being named.
            const cut = /: (full |hold )?speed( \d+)?$/.test(text) && /^(ahead|port|starboard)/.test(clause);
            const lines = cut ? warnings : [...warnings, ...replaced];
            const told = lines.some((line) => line.includes(name) && line.includes(clause));
            expect(told, `“${text}” ended “${name}: ${clause}”, and said ${lines}`).toBe(true);
            seen.submitted++;
          }
        },
        resolved(before, after, events) {
          for (const { id: side } of after.state.over ? [] : scenario.setting.sides) {
            const station = stationOf(scenario, after.state, after.plans[side], side);
            const was = stationOf(scenario, before.state, before.plans[side], side);
            const gone = lost(was, station);
            if (gone.length === 0) continue;
            const linesFor = (viewer: string | null): string[] =>
              fleet.narrate(station.view, visibleTo(viewer, events)).lines.map(({ text }) => text);
            const [ours, open] = [linesFor(side), linesFor(null)];
            const secret = ours.filter((line) => !open.includes(line));
            for (const { unit, name, clause } of gone) {
              const ships = steeredBy(was).find((each) => each.id === unit)?.ships ?? [];
              const hers = steeredBy(station).some((each) => each.id === unit)
                ? []
                : ships.map(({ spec }) => spec.name);
              const told =
                secret.some((line) => line.includes(name)) ||
                ours.some((line) => hers.some((ship) => line.includes(ship))) ||
                ours.some(
                  (line) =>
                    line.includes(clause.replace('shift flag', 'shifts his flag')) || /must turn back/.test(line),
                );
              const where = `seed ${seed}, turn ${before.state.turn}, ${before.state.phase}`;
              expect(told, `${where} ended “${name}: ${clause}”, and said ${ours.join(' ')}`).toBe(true);
              seen.resolved++;
            }
          }
        },
      });
    }
    expect(Math.min(seen.submitted, seen.resolved)).toBeGreaterThan(0);
  });
});
