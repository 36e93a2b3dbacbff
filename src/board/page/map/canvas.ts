import type { Box } from '../../../drawing/geometry.ts';
import type { Palette } from '../../../drawing/palette.ts';
import { type Fill, FONT_FILES, fontFamily, type Measure, type Pen } from '../../../drawing/pen.ts';
import { measurer } from '../../../drawing/text.ts';

export async function loadFonts(): Promise<void> {
  const faces = Object.entries(FONT_FILES).map(([face, file]) => new FontFace(fontFamily(face), `url(${file}.woff2)`));
  for (const face of faces) document.fonts.add(face);
  // The browser's own fonts will do, if these cannot be had.
  await Promise.allSettled(faces.map((face) => face.load()));
}

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

export const measure: Measure = measurer(contextOf(document.createElement('canvas')));

/** The grid stays as it is while orders are plotted. */
let lastTile: { key: string; density: number; fill: Fill } | undefined;

/** Clears a canvas, and gives a pen for which it shows `box`, with `density` of its pixels to each of the picture's. */
export function penFor(canvas: HTMLCanvasElement, box: Box, density: number, palette: Palette): Pen {
  const [width, height] = [Math.round(box.width * density), Math.round(box.height * density)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = contextOf(canvas);
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  context.setTransform(density, 0, 0, density, -box.x * density, -box.y * density);
  Object.assign(context, { lineJoin: 'round', lineCap: 'round', globalAlpha: 1 });
  const tiled: Pen['tiled'] = (size, draw, key) => {
    if (lastTile?.key === key && lastTile.density === density) return lastTile.fill;
    const tile = document.createElement('canvas');
    tile.width = Math.max(1, Math.round(size.width * density));
    tile.height = Math.max(1, Math.round(size.height * density));
    // A tile has whole pixels and a hex need not, so the pattern is stretched back to the exact size.
    const stretch = new DOMMatrix().scale(tile.width / size.width, tile.height / size.height);
    const inTile = contextOf(tile);
    inTile.setTransform(stretch);
    draw(inTile);
    const pattern = context.createPattern(tile, 'repeat');
    pattern?.setTransform(stretch.inverse());
    lastTile = { key, density, fill: pattern ?? 'transparent' };
    return lastTile.fill;
  };
  return { context, loaded: {}, palette, measure, tiled };
}
