import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { builtInScenarios } from '../../src/catalogue/catalogue.ts';
import { clearance, span } from '../../src/drawing/geometry.ts';
import { aim, hexCorners, hexUnder, project } from '../../src/drawing/map/camera.ts';
import { type MapPicture, WINDOW } from '../../src/drawing/map/frame.ts';
import { placeLabels } from '../../src/drawing/map/labels.ts';
import { planRosters } from '../../src/drawing/map/roster.ts';
import { filmed } from '../../src/games/fleet/draw/paint/framing.ts';
import { stageOf } from '../../src/games/fleet/draw/painters.ts';
import type { Counter, MapScene } from '../../src/games/fleet/draw/scene.ts';
import { phaseDice } from '../../src/lib/dice/committed.ts';
import { FACINGS } from '../../src/lib/hex/coordinates.ts';
import { collisions, layOut } from './canvas.ts';
import { ahead, at, fleetAction, harbour, mapOf, opening, ship } from './scenes.ts';

const layOutFleet = (scene: MapScene) => ({ ...stageOf(scene), ...layOut(scene) });
const texts = ({ labels }: MapPicture) => labels.map(({ tag }) => tag.text);

/** Up to eight divisions of six, in lines ahead that may cross and share hexes. */
function battles(reach: number): fc.Arbitrary<MapScene> {
  const member = fc.record({
    letters: fc.integer({ min: 2, max: 22 }),
    shape: fc.constantFrom<Counter['shape']>('capital', 'cruiser', 'small', 'transport', 'boats'),
    hits: fc.constantFrom(0, 0, 3),
    fires: fc.constantFrom(0, 0, 1),
    health: fc.constantFrom(1, 0.5),
  });
  const place = fc.integer({ min: -reach, max: reach });
  const division = fc.tuple(
    place,
    place,
    fc.constantFrom(...FACINGS),
    fc.array(member, { minLength: 1, maxLength: 6 }),
  );
  return fc
    .array(division, { minLength: 1, maxLength: 8 })
    .map((divisions) =>
      mapOf(
        divisions.flatMap(([column, row, facing, members], number) =>
          members.map(({ letters, ...rest }, index) =>
            ship(
              `${number}${index}`.padEnd(letters, 'n'),
              number % 2 === 0 ? 0 : 1,
              ahead(at(column, row), facing, -index),
              facing,
              rest,
            ),
          ),
        ),
      ),
    );
}

describe('labels', () => {
  it.each([3, 12, 60])('name every ship in view and cover nothing, with divisions within %i hexes', (reach) => {
    fc.assert(
      fc.property(battles(reach), (scene) => {
        const layout = layOutFleet(scene);
        expect(collisions(layout)).toEqual([]);
        expect(layout.berths.length).toBeGreaterThan(0);
        expect(texts(layout)).toEqual(expect.arrayContaining(layout.berths.map(({ counter }) => counter.label)));
      }),
      { seed: 1905, numRuns: 20 * Number(process.env.RANDOM_GAMES ?? 1) },
    );
  });

  it('have a leader whenever they stand nearer to another ship than to their own', () => {
    const { labels, berths } = layOutFleet(fleetAction());
    const unled = labels.filter(({ tag, leader }) => tag.style === 'name' && !leader);
    expect(unled.length).toBeGreaterThan(5);
    for (const { tag, box } of unled) {
      const gap = ({ body }: (typeof berths)[number]) => Math.min(...body.map((disc) => clearance(box, disc)));
      expect(berths.toSorted((a, b) => gap(a) - gap(b))[0]?.counter.label).toBe(tag.text);
    }
  });

  it('include forts, places, plots and odds', () => {
    const layout = layOutFleet(harbour(false));
    expect(texts(layout)).toEqual(
      expect.arrayContaining(['Golden Hill', 'Old Town', 'Speed 4', '28% to hit', 'Chitose', '1st Flotilla ×4']),
    );
    expect(collisions(layout)).toEqual([]);
  });

  it('are left out, rather than piled up, where there is no room', () => {
    const request = { anchor: { x: 50, y: 15 }, body: [], prefer: 0, width: 90, height: 20 };
    const ground = { window: { x: 0, y: 0, width: 100, height: 30 }, bodies: [], fixtures: [], lines: [] };
    expect(placeLabels([request, request], ground).map(Boolean)).toEqual([true, false]);
  });

  it('stay where they were, until something crosses or covers that place', () => {
    const request = { anchor: { x: 200, y: 200 }, body: [], prefer: 0, width: 90, height: 20 };
    const ground = { window: { x: 0, y: 0, width: 400, height: 400 }, bodies: [], fixtures: [], lines: [] };
    const [east] = placeLabels([request], ground);
    const [was] = placeLabels([{ ...request, prefer: Math.PI }], ground);
    const again = (change) => placeLabels([{ ...request, was }], { ...ground, ...change })[0];
    expect(was).not.toEqual(east);
    expect(again({})).toEqual(was);
    expect(again({ lines: [{ from: { x: 150, y: 0 }, to: { x: 150, y: 400 } }] })).toEqual(east);
    expect(again({ bodies: [{ x: 150, y: 200, radius: 10 }] })).toEqual(east);
    expect(again({ window: { x: 150, y: 0, width: 250, height: 400 } })).toEqual(east);
  });
});

describe('the frame', () => {
  it('holds five ships 18 hexes apart, larger than life, and gives the range', () => {
    const layout = layOutFleet(opening());
    expect(layout.berths).toHaveLength(5);
    expect(layout.scale).toBeGreaterThan(1.5 * layout.camera.pitch);
    expect(texts(layout)).toContain('18 hexes, 9,000 yards');
    expect(layout.fixtures).toHaveLength(2);
  });

  it('keeps a fleet action large, and points to the distant divisions', () => {
    const layout = layOutFleet(fleetAction());
    expect(layout.camera.pitch).toBeGreaterThanOrEqual(32);
    expect(layout.berths).toHaveLength(43 - 7);
    expect(layout.fixtures).toHaveLength(3);
    const scouts = layout.labels.find(({ tag }) => tag.text === 'Scouts (3), 42 hexes');
    expect(Math.cos(scouts?.tag.arrow ?? Math.PI)).toBeGreaterThan(0.9);
    expect(texts(layout)).toContain('5th Division (4), 49 hexes');
  });

  it('follows the gunfire rather than the larger force', () => {
    const idle = [0, 1, 2, 3, 4, 5].map((row) => ship(`Idle ${row}`, 0, at(0, row), 0));
    const duel = [ship('Asama', 0, at(90, 0), 0), ship('Varyag', 1, at(95, 0), 0)];
    const marks: MapScene['marks'] = [{ kind: 'salvo', sideIndex: 0, from: at(90, 0), to: at(95, 0), hit: true }];
    expect(layOutFleet(mapOf([...idle, ...duel], { marks })).berths.map(({ counter }) => counter)).toEqual(duel);
  });

  it('goes where the focus says', () => {
    const layout = layOutFleet({ ...fleetAction(), focus: [at(58, 14), at(60, 14)] });
    expect(layout.berths.map(({ counter }) => counter.label)).toEqual(['Svetlana', 'Zhemchug', 'Izumrud']);
  });

  it('sets ships that share a hex side by side in it', () => {
    const { berths, camera } = layOutFleet(mapOf([ship('Fuji', 0, at(3, 3), 1), ship('Orel', 1, at(3, 3), 1)]));
    const [a, b] = berths.map((berth) => berth.at);
    expect(a && b && span(a, b)).toBeGreaterThan(camera.pitch / 3);
    for (const berth of berths) expect(span(berth.at, project(camera, at(3, 3)))).toBeLessThan(camera.pitch / 2);
  });

  it('holds still in a replay until the action would leave it', () => {
    const frames = Array.from({ length: 30 }, (_, turn) =>
      mapOf([ship('Fuji', 0, at(turn * 3, 0), 1), ship('Orel', 1, at(turn * 3, 8), 1)]),
    );
    const film = filmed(frames);
    expect(film.map(({ scene }) => scene)).toEqual(frames);
    expect(new Set(film.map(({ shot }) => shot.camera)).size).toBe(3);
    for (const { scene, shot } of film) expect(stageOf({ ...scene, shot }).berths).toHaveLength(2);
  });
});

describe('rosters', () => {
  const listed = ({ rows }: ReturnType<typeof planRosters>) =>
    rows.flat().flatMap((row) => (row.kind === 'entries' ? row.entries : []));

  it('list all of 43 ships, in two columns', () => {
    const scene = fleetAction();
    const plan = planRosters(scene.rosters, layOutFleet(scene).panel.height);
    expect(plan.columns).toBe(2);
    expect(listed(plan)).toHaveLength(43);
  });

  it('count the ships that they have no room for', () => {
    const { rosters } = mapOf(Array.from({ length: 300 }, (_, index) => ship(`Boat ${index}`, 0, at(index, 0), 0)));
    const plan = planRosters(rosters, 1000);
    expect(plan.rows[0]?.at(-1)).toEqual({ kind: 'more', count: 300 - listed(plan).length });
  });
});

it('gives the course of each distant line by an arrowhead before its leader', () => {
  const { game, scenario } = builtInScenarios().find(({ card }) => card.id === 'tsushima');
  const { state } = game.setup(scenario, phaseDice({ seed: 'a', salt: '' }, { turn: 0, phase: 'setup' }, []));
  const leaders = stageOf(game.map(game.view(scenario, state, 'japan')))
    .berths.filter(({ course }) => course)
    .map(({ counter }) => counter.label);
  expect(leaders).toEqual(expect.arrayContaining(['Mikasa', 'Idzumo', 'Kniaz Suvorov']));
  expect(leaders).not.toContain('Fuji');
});

it.each([false, true])('finds the hex under any point, with pointed hexes %s', (pointed) => {
  const camera = aim([at(-9, -9), at(9, 9)], WINDOW, { surround: { width: 1, height: 1 }, closest: 96, pointed });
  const whole = fc.integer({ min: -40, max: 40 });
  fc.assert(
    fc.property(whole, whole, (q, r) => {
      const inside = hexCorners(camera, { q, r }, 4).map((corner) => hexUnder(camera, corner));
      expect(inside).toEqual(Array(6).fill({ q, r }));
    }),
  );
});
