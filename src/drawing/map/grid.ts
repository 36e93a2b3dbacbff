import { fromGrid, type Hex } from '../../lib/hex/coordinates.ts';
import { type Box, between, contains, grow, type Point } from '../geometry.ts';
import { type Context, type Pen, placed, rectangle, shapes } from '../pen.ts';
import { write } from '../text.ts';
import { type Camera, gridInView, project } from './camera.ts';

/** Below this pitch a grid is only a grey haze. */
const FINEST = 14;
/** Large enough to read when a phone shows the picture 400 pixels wide. */
const NUMBER_SIZE = 30;

/** The grid repeats every two columns, and one tile costs a third of its thousand hexes. A `ground` goes under it. */
export function drawGrid(pen: Pen, { window, origin, pitch, stride }: Camera, ground?: string): void {
  if (pitch < FINEST) {
    if (ground) rectangle(pen, window, { fill: ground });
    return;
  }
  const corner = { x: Math.floor(origin.x), y: Math.floor(origin.y) };
  const inTile = { window, pitch, stride, origin: { x: origin.x - corner.x, y: origin.y - corner.y } };
  const near = stride / 3;
  const { context } = pen;
  const key = JSON.stringify([pitch, stride, inTile.origin, ground, pen.palette.grid]);
  const drawTile = (tile: Context): void => {
    if (ground) {
      tile.fillStyle = ground;
      tile.fillRect(0, 0, 2 * stride, pitch);
    }
    for (const column of [0, 1, 2]) {
      for (const row of [-1, 0, 1]) {
        const { x, y } = project(inTile, fromGrid({ column, row }));
        tile.moveTo(x - near, y + pitch / 2);
        tile.lineTo(x - 2 * near, y);
        tile.lineTo(x - near, y - pitch / 2);
        tile.lineTo(x + near, y - pitch / 2);
      }
    }
    tile.strokeStyle = pen.palette.grid;
    tile.stroke();
  };
  const pattern = pen.tiled({ width: 2 * stride, height: pitch }, drawTile, key);
  placed(pen, corner, 0, 1, () => {
    context.fillStyle = pattern;
    context.fillRect(window.x - corner.x, window.y - corner.y, window.width, window.height);
  });
}

/** Every how many columns or rows there is room for a number. */
export function interval(unit: number, needed: number): number {
  return [1, 2, 5, 10].find((every) => every * unit >= needed) ?? 20;
}

/** What the margins call each column and row. */
export type Numbering = Record<'column' | 'row', (index: number) => string>;

/** The border, with column numbers above it and row numbers (those of the even columns) to its left. */
export function drawNeatline(
  pen: Pen,
  camera: Camera,
  numbering: Numbering | 'none' = { column: String, row: String },
): void {
  const { window, origin } = camera;
  const { ink } = pen.palette;
  const { columns, rows, cell } = gridInView(camera);
  const lettering = { face: 'sans', size: NUMBER_SIZE, colour: ink } as const;
  const widest = Math.max(...columns.map((column) => String(column).length));
  const [above, beside] = [
    { ...lettering, align: 'centre' },
    { ...lettering, align: 'right', room: window.x - 14 },
  ] as const;
  const ticks: Box[] = [];
  rectangle(pen, grow(window, 1), { stroke: ink, width: 2 });
  rectangle(pen, grow(window, 6.5), { stroke: ink });
  if (numbering === 'none') return;

  for (const column of columns.filter(
    (each) => each % interval(cell.width, NUMBER_SIZE * (0.6 + 0.55 * widest)) === 0,
  )) {
    const x = origin.x + column * cell.width;
    if (x < window.x + 8 || x > window.x + window.width - 8) continue;
    write(pen, numbering.column(column), { x, y: window.y - 24 }, above);
    for (const y of [window.y - 6, window.y + window.height]) ticks.push({ x: x - 0.75, y, width: 1.5, height: 6 });
  }
  for (const row of rows.filter((each) => each % interval(cell.height, NUMBER_SIZE * 1.25) === 0)) {
    const y = origin.y + row * cell.height;
    if (y < window.y + 8 || y > window.y + window.height - 8) continue;
    write(pen, numbering.row(row), { x: window.x - 12, y }, beside);
    for (const x of [window.x - 6, window.x + window.width]) ticks.push({ x, y: y - 0.75, width: 6, height: 1.5 });
  }
  for (const tick of ticks) rectangle(pen, tick, { fill: ink });
}

/** Clockwise from north: the neighbour across each side, and the corner where that side starts. */
const SIDES = [
  { q: 0, r: -1, corner: { x: -1, y: -1 } },
  { q: 1, r: -1, corner: { x: 1, y: -1 } },
  { q: 1, r: 0, corner: { x: 2, y: 0 } },
  { q: 0, r: 1, corner: { x: 1, y: 1 } },
  { q: -1, r: 1, corner: { x: -1, y: 1 } },
  { q: -1, r: 0, corner: { x: -2, y: 0 } },
];

/** Corners lie on a lattice of whole numbers: thirds of a column across, half a row down. */
function latticeLoops(hexes: Hex[]): Point[][] {
  const inside = new Set(hexes.map(({ q, r }) => `${q},${r}`));
  const onward = new Map<string, Point>();
  for (const { q, r } of hexes) {
    const corners = SIDES.map(({ corner }) => ({ x: 3 * q + corner.x, y: 2 * r + q + corner.y }));
    SIDES.forEach((side, index) => {
      const from = corners[index];
      const to = corners[(index + 1) % 6];
      if (from && to && !inside.has(`${q + side.q},${r + side.r}`)) onward.set(`${from.x},${from.y}`, to);
    });
  }
  const loops: Point[][] = [];
  for (const start of onward.keys()) {
    const loop: Point[] = [];
    let key = start;
    for (let next = onward.get(key); next; next = onward.get(key)) {
      onward.delete(key);
      loop.push(next);
      key = `${next.x},${next.y}`;
    }
    loops.push(loop);
  }
  return loops;
}

/** From -0.5 to 0.5, and fixed to the place, so that a coast keeps its shape as the map moves. */
export function wobble(x: number, y: number): number {
  const mixed = Math.imul(Math.imul(x, 374761393) ^ Math.imul(y, 668265263), 1274126177);
  return (Math.imul(mixed ^ (mixed >>> 15), 2246822519) >>> 0) / 2 ** 32 - 0.5;
}

function eachSide(loop: Point[], replace: (from: Point, to: Point) => Point[]): Point[] {
  return loop.flatMap((from, index) => replace(from, loop[(index + 1) % loop.length] ?? from));
}

function loopsInView(camera: Camera, hexes: Hex[], reshape: (loop: Point[]) => Point[]): Point[][] {
  const { origin, stride, pitch, window } = camera;
  const near = grow(window, 3 * pitch);
  return latticeLoops(hexes.filter((hex) => contains(near, project(camera, hex)))).map((loop) =>
    reshape(loop).map(({ x, y }) => ({ x: origin.x + (x * stride) / 3, y: origin.y + (y * pitch) / 2 })),
  );
}

/** The exact borders of a set of hexes, holes included. */
export function hexOutline(camera: Camera, hexes: Hex[]): Point[][] {
  return loopsInView(camera, hexes, (loop) => loop);
}

/** The same borders, weathered: every hex's centre stays on its own side. */
export function naturalOutline(camera: Camera, hexes: Hex[]): Point[][] {
  const weather = (from: Point, to: Point): Point[] => {
    const { x, y } = between(from, to, 0.5);
    return [{ x: x + 0.9 * wobble(2 * x, 2 * y), y: y + 0.5 * wobble(2 * y + 7, 2 * x) }];
  };
  const round = (from: Point, to: Point): Point[] => [between(from, to, 0.25), between(from, to, 0.75)];
  return loopsInView(camera, hexes, (loop) => eachSide(eachSide(eachSide(loop, weather), round), round));
}

/** A zone, such as one to deploy in. */
export function tintHexes(pen: Pen, camera: Camera, hexes: Hex[], colour: string): void {
  shapes(pen, hexOutline(camera, hexes), { fill: colour, alpha: 0.1 }, { stroke: colour, width: 2, alpha: 0.55 });
}
