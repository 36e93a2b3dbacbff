import type { Box } from '../../../drawing/geometry.ts';
import { gridInView } from '../../../drawing/map/camera.ts';
import { scaleBar } from '../../../drawing/map/fixtures.ts';
import type { MapParts } from '../../../drawing/map/frame.ts';
import { interval } from '../../../drawing/map/grid.ts';
import { line, type Pen, points, rectangle } from '../../../drawing/pen.ts';
import { write } from '../../../drawing/text.ts';

const STRIP = { top: 26, left: 32 };
const INSET = 14;

/** What stays at the edges while the map moves under it. */
export interface Margins {
  /** The part of the window that the numbers leave. */
  clear: Box;
  boxes: Box[];
  draw(pen: Pen): void;
}

function drawNumbers(pen: Pen, { camera, edge, numbering = { column: String, row: String } }: MapParts): void {
  if (numbering === 'none') return;
  const { window, origin } = camera;
  const { paper, ink, muted } = pen.palette;
  const { columns, rows, cell } = gridInView(camera);
  rectangle(pen, { ...window, height: STRIP.top }, { fill: paper });
  rectangle(pen, { ...window, width: STRIP.left }, { fill: paper });
  line(pen, points([STRIP.left, window.height], [STRIP.left, STRIP.top], [window.width, STRIP.top]), {
    stroke: ink,
    width: 1.5,
  });
  const board = edge ?? window;
  const lettering = { face: 'sans', size: 18, colour: muted, align: 'centre' } as const;
  for (const column of columns.filter((each) => each % interval(cell.width, 38) === 0)) {
    const x = origin.x + column * cell.width;
    if (x > Math.max(STRIP.left + 8, board.x) && x < board.x + board.width)
      write(pen, numbering.column(column), { x, y: STRIP.top / 2 }, lettering);
  }
  for (const row of rows.filter((each) => each % interval(cell.height, 30) === 0)) {
    const y = origin.y + row * cell.height;
    if (y > Math.max(STRIP.top + 8, board.y) && y < board.y + board.height)
      write(pen, numbering.row(row), { x: STRIP.left / 2, y }, { ...lettering, room: STRIP.left - 2 });
  }
}

/** The numbers of the columns and rows, the scale, and the game's own fixtures. */
export function marginsOf(parts: MapParts): Margins {
  const { camera, scale, numbering, fixtures = [] } = parts;
  const { window } = camera;
  const { top, left } = numbering === 'none' ? { top: 0, left: 0 } : STRIP;
  const bar = scale && scaleBar(camera, scale, { backed: true });
  const fixed = [
    ...fixtures.map((fixture, index) => ({ fixture, y: top + INSET + index * (fixture.height + INSET) })),
    ...(bar && bar.width < window.width * 0.6 && bar.width > 110
      ? [{ fixture: bar, y: window.height - INSET - bar.height }]
      : []),
  ].map(({ fixture, y }) => ({ fixture, box: { x: left + INSET, y, width: fixture.width, height: fixture.height } }));
  return {
    clear: { x: left, y: top, width: window.width - left, height: window.height - top },
    boxes: fixed.map(({ box }) => box),
    draw(pen) {
      for (const { fixture, box } of fixed) fixture.draw(pen, box);
      drawNumbers(pen, parts);
    },
  };
}
