import type { Hex } from '../../lib/hex/coordinates.ts';
import {
  type Box,
  bounds,
  clearance,
  type Disc,
  grow,
  middle,
  overlaps,
  type Point,
  type Size,
  step,
} from '../geometry.ts';
import { circle, clipped, type Pen, polygon, rectangle, shapes } from '../pen.ts';
import type { Scale, SideIndex } from '../scene.ts';
import { write } from '../text.ts';
import { type Camera, hexCorners, project, projectAll } from './camera.ts';

type Corner = 'north-east' | 'north-west' | 'south-east' | 'south-west';

/** Something that stands in a corner of the map: the first of its `corners` that is quiet. */
export interface Fixture extends Size {
  corners: Corner[];
  /** It hides what is under it, and so is left out where it would hide a unit. */
  opaque?: boolean;
  draw(pen: Pen, box: Box): void;
}

const INSET = 16;

/** The first of the corners that is emptiest, and not already taken. */
export function quietCorner(window: Box, { width, height, corners }: Fixture, busy: Disc[], taken: Box[]): Box {
  const boxes = corners.map((corner) => ({
    width,
    height,
    x: corner.endsWith('west') ? window.x + INSET : window.x + window.width - INSET - width,
    y: corner.startsWith('north') ? window.y + INSET : window.y + window.height - INSET - height,
  }));
  const crowding = (box: Box): number =>
    taken.some((other) => overlaps(box, other))
      ? Infinity
      : busy.reduce((sum, disc) => sum + Math.max(0, 50 - clearance(box, disc)), 0);
  return boxes.reduce((best, box) => (crowding(box) < crowding(best) ? box : best));
}

function drawCompass(pen: Pen, box: Box): void {
  const { ink, card, muted } = pen.palette;
  const radius = box.width / 2;
  const hub = { x: middle(box).x, y: box.y + box.height - radius };
  circle(pen, hub, radius * 0.68, { stroke: muted });
  circle(pen, hub, radius * 0.6, { stroke: muted });
  for (const point of [1, 3, 5, 7, 0, 2, 4, 6]) {
    const angle = (point * Math.PI) / 4;
    const tip = step(hub, angle, radius * (point % 2 === 1 ? 0.56 : point === 6 ? 1 : 0.86));
    polygon(pen, [hub, tip, step(hub, angle + Math.PI / 4, radius * 0.2)], { fill: ink, stroke: ink });
    polygon(pen, [hub, tip, step(hub, angle - Math.PI / 4, radius * 0.2)], { fill: card, stroke: ink });
  }
  write(pen, 'N', { x: hub.x, y: box.y + 13 }, { face: 'title', size: 24, colour: ink, align: 'centre' });
}

export const COMPASS: Fixture = {
  width: 96,
  height: 124,
  corners: ['north-east', 'north-west', 'south-east', 'south-west'],
  draw: drawCompass,
};

/** Its words are `backed` where they cannot be kept to open ground. */
export function scaleBar({ pitch }: Camera, { perHex, unit }: Scale, { backed = false } = {}): Fixture {
  const hexes = [2, 4, 6, 10, 20].find((each) => each * pitch >= 180) ?? 40;
  const parts = Math.min(hexes, 10);
  return {
    width: hexes * pitch,
    height: 44,
    corners: ['south-west', 'south-east', 'north-west', 'north-east'],
    draw(pen: Pen, box: Box): void {
      const { ink, card } = pen.palette;
      const bar = { ...box, y: box.y + box.height - 10, height: 9 };
      rectangle(pen, grow(bar, 1), { fill: ink });
      for (let part = 1; part < parts; part += 2) {
        rectangle(pen, { ...bar, x: bar.x + (part * bar.width) / parts, width: bar.width / parts }, { fill: card });
      }
      const text = `${(hexes * perHex).toLocaleString('en-GB')} ${unit}`;
      const lettering = { face: 'italic', size: 21, colour: ink, room: box.width } as const;
      const width = Math.min(box.width, pen.measure(text, lettering));
      if (backed)
        rectangle(pen, { x: box.x - 4, y: box.y, width: width + 8, height: 28 }, { fill: card, alpha: 0.85 }, 5);
      write(pen, text, { x: box.x, y: box.y + 14 }, lettering);
    },
  };
}

/** The whole battle. A sea with no edges has no `board`. */
export interface Overview {
  units: { hex: Hex; sideIndex: SideIndex; state?: string }[];
  land: Hex[];
  board?: Hex[];
}

/** The overview in little, with the part that the map shows marked on it. */
export function inset(camera: Camera, { units, land, board = [] }: Overview): Fixture {
  const afloat = units.filter(({ state }) => state !== 'wreck');
  const { window } = camera;
  const farCorner = { x: window.x + window.width, y: window.y + window.height };
  const whole = bounds([window, farCorner, ...projectAll(camera, [...board, ...afloat.map(({ hex }) => hex)])]);
  return {
    width: 210,
    height: 170,
    corners: ['south-east', 'north-west', 'south-west', 'north-east'],
    opaque: true,
    draw(pen: Pen, box: Box): void {
      const { card, ink, sea, muted, grid, sides } = pen.palette;
      const ratio = Math.min((box.width - 28) / whole.width, (box.height - 28) / whole.height);
      const shrink = ({ x, y }: Point): Point => ({
        x: middle(box).x + (x - middle(whole).x) * ratio,
        y: middle(box).y + (y - middle(whole).y) * ratio,
      });
      const view = { ...shrink(window), width: window.width * ratio, height: window.height * ratio };
      const outlines = (hexes: Hex[]): Point[][] => hexes.map((hex) => hexCorners(camera, hex).map(shrink));
      const radius = Math.max(2.8, camera.pitch * ratio * 0.3);
      rectangle(pen, box, { fill: card });
      rectangle(pen, view, { fill: sea });
      shapes(pen, outlines(board), { stroke: grid });
      clipped(pen, box, () => shapes(pen, outlines(land), { fill: pen.palette.land, stroke: pen.palette.land }));
      rectangle(pen, view, { stroke: muted });
      for (const { hex, sideIndex } of afloat) {
        const { body, ink: stroke } = sides[sideIndex];
        circle(pen, shrink(project(camera, hex)), radius, { fill: body, stroke, width: 1.4 });
      }
      rectangle(pen, box, { stroke: ink, width: 2 });
    },
  };
}
