import { describe, expect, it } from 'vitest';
import { builtInScenarios } from '../../src/catalogue/catalogue.ts';
import { contains, mean, middle, span } from '../../src/drawing/geometry.ts';
import { gridInView, project } from '../../src/drawing/map/camera.ts';
import type { MapPicture } from '../../src/drawing/map/frame.ts';
import { linesIn } from '../../src/drawing/map/tags.ts';
import { drawOn, measureWith } from '../../src/drawing/surface.ts';
import type { OrderContext } from '../../src/engine/contract/game.ts';
import { botPlayer, playOut } from '../../src/engine/simulation/play-out.ts';
import { hexName } from '../../src/games/war-1898/rules/battle/board.ts';
import { printHex, sameHex } from '../../src/lib/hex/coordinates.ts';
import { spelt } from '../../src/lib/names.ts';
import { taken } from '../games/taken.ts';
import { sample } from '../support/sample.ts';
import { CANVAS, collisions, coloursNear, LEGIBLE, layOut, lettering, smallestOnPhone } from './canvas.ts';

/** Where a scene says that each unit stands, and what orders call that place. */
const STANDING = {
  fleet: ({ counters, forts }) =>
    [...counters, ...forts].map((each) => ({
      ...each,
      place: printHex(each.hex),
      live: !each.state && !each.silenced,
    })),
  suez: ({ pieces }) =>
    pieces.map((each) => ({ ...each, place: printHex(each.hex), live: each.health > 0, named: each.squadron })),
  land: ({ pieces }) => pieces.map((each) => ({ ...each, place: printHex(each.hex), live: true, named: null })),
  'war-1898': ({ ships, fleets, zones }) =>
    ships?.map((each) => ({ ...each, place: hexName(each.hex), live: each.state !== 'wreck' })) ??
    fleets
      .filter(({ id }) => id)
      .map((each) => ({
        ...each,
        live: true,
        place: each.state === 'sea' && zones.find(({ at }) => String(at) === String(each.at)).name,
      })),
};

const LONGER = Number(process.env.RANDOM_GAMES ?? 1);

/** The first side's view as each turn begins. */
function play(id: string, turns: number) {
  const { game, card, scenario: whole } = builtInScenarios().find((each) => each.card.id === id);
  const scenario = taken(game.configure(whole, { options: [], turns: Math.min(card.turns, turns * LONGER) }));
  const [{ id: side, commands }] = card.sides;
  const contexts = new Map<number, OrderContext>();
  playOut(
    game,
    scenario,
    'pictures',
    (each) => botPlayer(game, 'charge', each),
    ({ state, plans }) => {
      if (contexts.has(state.turn) || game.verdict(scenario, state)) return;
      contexts.set(state.turn, {
        view: game.view(scenario, state, side),
        plan: plans[side],
        side,
        commands: commands.map((each) => each.id),
      });
    },
  );
  const maps = [...contexts.values()].map((context) => {
    const scene = game.map(context.view);
    const picture = layOut(scene);
    const standing = STANDING[game.id](scene).flatMap((unit) => {
      const body = picture.units.find((each) => each.id === unit.id)?.body;
      return body && unit.live ? { ...unit, at: mean(body.slice(0, 5)) } : [];
    });
    return { context, scene, picture, standing: standing.filter(({ at }) => contains(picture.camera.window, at)) };
  });
  return { game, maps, last: maps.at(-1) };
}

const BATTLES: [string, number][] = [
  ['opening-engagement', 6],
  ['port-arthur', 4],
  ['tsushima', 7],
  ['suez', 4],
  ['nanshan', 4],
  ['hill-203', 3],
  ['santiago', 3],
  ['manila-bay', 3],
  ['canary-islands', 2],
  ['caribbean-1898', 4],
];

describe.each(sample(BATTLES, ([id]) => !['tsushima', 'hill-203', 'manila-bay'].includes(id)))(
  'the maps of %s',
  (id, turns) => {
    const { game, maps, last } = play(id, turns);
    const lines = ({ labels }: MapPicture) => labels.flatMap(({ tag, box }) => linesIn(measureWith(CANVAS), tag, box));

    it('name every unit in view, with no label over anything', () => {
      for (const { scene, picture, standing } of maps) {
        const named = [null, ...lines(picture).map(({ tag }) => tag.unit)];
        expect(standing.length).toBeGreaterThan(0);
        expect(standing.filter((unit) => !named.includes('named' in unit ? unit.named : unit.id))).toEqual([]);
        expect(picture.labels.map(({ tag }) => tag.text)).toEqual(
          expect.arrayContaining(scene.places?.map(({ label }) => label) ?? []),
        );
        expect(
          collisions(
            { ...picture, units: picture.units.filter((unit) => standing.some((each) => each.id === unit.id)) },
            0.5,
          ),
        ).toEqual([]);
      }
    });

    it('say which unit, and which hex or zone, lies at a point', () => {
      for (const { picture, standing } of maps) {
        for (const { id: unit, at, place, hex } of standing) {
          // Of units that share a hex, one may cover the middle of another.
          const there = standing.filter((each) => each.id === unit || (hex && sameHex(each.hex, hex)));
          if (span(at, hex ? project(picture.camera, hex) : at) < 1)
            expect(there.map((each) => each.id)).toContain(picture.at(at).unit);
          if (place) expect(picture.at(hex ? project(picture.camera, hex) : at).hex).toBe(place);
        }
        const reached = picture.units.flatMap(({ body }) => body.map((disc) => picture.at(disc).unit));
        expect(reached).toEqual(expect.arrayContaining(standing.map((each) => each.id)));
        for (const { tag, box } of lines(picture)) if (tag.unit) expect(picture.at(middle(box)).unit).toBe(tag.unit);
        expect(picture.at(middle(picture.panel))).toEqual({});
        expect(picture.at(middle(picture.fixtures.at(-1))).unit).toBeUndefined();
      }
    });

    it('draw each unit where they say it is, one side solid and the other hollow', () => {
      const { picture, standing } = maps[0];
      const surface = drawOn(picture, CANVAS);
      const missing = standing.filter(
        ({ at, sideIndex }) =>
          !coloursNear(surface, at, picture.camera.pitch / 3).includes(picture.palette.sides[sideIndex].body),
      );
      expect(missing).toEqual([]);
    });

    it('close in on the group in hand, on the desk', () => {
      const { context } = last;
      const cursors = game
        .desk(context, '')
        .rows.flatMap(({ choices }) => choices.flatMap(({ cursor }) => cursor || []));
      const framed = [...new Set(cursors)]
        .slice(0, 5 * LONGER)
        .map((cursor) => game.preview(context, cursor))
        .filter(({ focus }) => focus);
      expect(framed.length).toBeGreaterThan(0);
      const onPhone = ({ camera, width }: MapPicture) => camera.pitch / width;
      const pictures = framed.map(layOut);
      expect(Math.max(...pictures.map(onPhone))).toBeGreaterThan(1.2 * onPhone(last.picture));
      for (const [index, scene] of framed.entries()) {
        const { units, camera } = pictures[index];
        const inHand = STANDING[game.id](scene).filter(({ selected }) => selected);
        const shown = units.filter(({ body }) => contains(camera.window, body[0])).map((unit) => unit.id);
        expect(shown).toEqual(expect.arrayContaining(inHand.map((unit) => unit.id)));
      }
    });

    it('number their hexes, and name Suez’s squadrons, large enough for a phone', () => {
      const { scene, picture } = last;
      const { columns, rows } = gridInView(picture.camera);
      const names = scene.hexes?.map(({ name }) => name) ?? [...columns, ...rows].map(String);
      const large = lettering(picture).filter(
        ({ text, size }) => names.includes(text) && (size * 400) / picture.width >= LEGIBLE,
      );
      expect(large.length).toBeGreaterThan(12);
      if (game.id === 'suez') {
        expect(
          smallestOnPhone(
            picture,
            scene.pieces.map(({ label }) => label),
          ),
        ).toBeGreaterThanOrEqual(LEGIBLE);
      }
    });

    it('label each unit with a name that means it alone, and that commands and orders accept', () => {
      for (const { context, scene, picture } of maps) {
        const units = game.units(context.view);
        const labels = [
          ...lines(picture).flatMap(({ tag: { unit, text } }) =>
            unit ? { unit, name: text.split(/, | ×| \(/)[0] } : [],
          ),
          ...(scene.pieces ?? []).flatMap((piece) =>
            'tag' in piece && !piece.tag ? [] : { unit: piece.id, name: piece.tag ?? piece.label },
          ),
        ];
        expect(labels.length).toBeGreaterThan(0);
        for (const { unit, name } of labels) {
          const meant = units.filter((each) => spelt(name, [each]));
          expect(
            meant.map((each) => each.id),
            name,
          ).toEqual([unit]);
          const say = (called: string) =>
            [`All: fire at ${called}`, `All: follow ${called}`, `${called}: hold fire`, `${called}: hold`].map((text) =>
              game.parse(context, text),
            );
          const read = say(name).map((orders) => orders.ok && orders.value);
          expect(read, name).toEqual(say(meant[0].name).map((orders) => orders.ok && orders.value));
          // A unit that cannot be fired at, such as a gun off the board, is refused by its full name.
          expect(
            say(name).some((orders) => orders.ok || orders.reason.includes(meant[0].name)),
            name,
          ).toBe(true);
        }
        for (const { unit } of labels.slice(-3))
          expect(game.logs(context.view, [unit]).cards.length).toBeGreaterThan(0);
      }
    });

    it('can be sent to another thread or a browser, as can the sheets', () => {
      const { view } = last.context;
      for (const scene of [
        last.scene,
        game.logs(
          view,
          game.units(view).map((unit) => unit.id),
        ),
      ].flat()) {
        expect(JSON.parse(JSON.stringify(scene))).toEqual(scene);
        expect(scene.game).toBe(game.id);
      }
    });
  },
);
