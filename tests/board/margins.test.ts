import { expect, test } from 'vitest';
import { marginsOf } from '../../src/board/page/map/margins.ts';
import { project, through } from '../../src/drawing/map/camera.ts';
import { DAY } from '../../src/drawing/palette.ts';
import { drawOn } from '../../src/drawing/surface.ts';
import { fromGrid } from '../../src/lib/hex/coordinates.ts';

test('the margins number only the columns and rows that a board with edges has', () => {
  const window = { x: 0, y: 0, width: 1200, height: 1200 };
  const camera = through({ window, pitch: 60, origin: { x: 400, y: 400 } }, false);
  const numbered = (edge) => {
    const [columns, rows] = [[], []];
    const numbering = { column: (each) => `${columns.push(each)}`, row: (each) => `${rows.push(each)}` };
    drawOn({ ...window, palette: DAY, draw: marginsOf({ camera, edge, numbering }).draw }, 'skia');
    return { columns, rows };
  };
  const last = project(camera, fromGrid({ column: 4, row: 2 }));
  expect(numbered({ x: 380, y: 380, width: last.x - 360, height: last.y - 360 })).toEqual({
    columns: [0, 1, 2, 3, 4],
    rows: [0, 1, 2],
  });
  expect(numbered(undefined).columns).toEqual(expect.arrayContaining([-3, 10]));
});
