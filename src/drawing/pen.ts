import type { Point, Size } from './geometry.ts';
import type { Palette } from './palette.ts';

/** The bundled fonts' files. */
export const FONT_FILES = {
  sans: 'DejaVuSansCondensed',
  bold: 'DejaVuSansCondensed-Bold',
  title: 'DejaVuSerif-Bold',
  italic: 'DejaVuSerif-Italic',
} as const;

export type Face = keyof typeof FONT_FILES;

export interface Font {
  face: Face;
  size: number;
}

/** The width of a line of text, in pixels. */
export type Measure = (text: string, font: Font) => number;

/** Private names, so that a font installed on the host can never hide a missing bundled one. */
export function fontFamily(face: string): string {
  return `Line Ahead ${face}`;
}

export function cssFont({ face, size }: Font): string {
  return `${size}px "${fontFamily(face)}"`;
}

/** A colour, or the context's own pattern. */
export type Fill = string | object;

/** The part of the standard 2D context that pictures use. A browser has it, and so do both canvas libraries. */
export interface Context {
  fillStyle: Fill;
  strokeStyle: Fill;
  lineWidth: number;
  lineCap: string;
  lineJoin: string;
  globalAlpha: number;
  font: string;
  save(): void;
  restore(): void;
  transform(a: number, b: number, c: number, d: number, x: number, y: number): void;
  setLineDash(lengths: number[]): void;
  beginPath(): void;
  closePath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  quadraticCurveTo(cx: number, cy: number, x: number, y: number): void;
  bezierCurveTo(ax: number, ay: number, bx: number, by: number, x: number, y: number): void;
  arc(x: number, y: number, radius: number, from: number, to: number): void;
  rect(x: number, y: number, width: number, height: number): void;
  roundRect(x: number, y: number, width: number, height: number, corner: number): void;
  clip(): void;
  fill(rule?: 'evenodd'): void;
  stroke(): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  fillText(text: string, x: number, y: number): void;
  measureText(text: string): { width: number };
}

/** Something to draw on. */
export interface Canvas extends Readonly<Size> {
  context: Context;
  /** A fill that repeats a small drawing. Equal keys mean equal drawings, so it may be kept. */
  tiled(size: Size, draw: (tile: Context) => void, key: string): Fill;
}

/** What the context was last set to. Setting it again would have it parse the colour or the font again. */
export interface Loaded {
  fill?: string;
  stroke?: string;
  width?: number;
  font?: string;
}

export interface Pen {
  loaded: Loaded;
  context: Context;
  palette: Palette;
  measure: Measure;
  tiled: Canvas['tiled'];
}

/** Laid out and ready to draw, on paper of its palette. */
export interface Picture extends Size {
  palette: Palette;
  draw(pen: Pen): void;
}

export interface Ink {
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number[];
  alpha?: number;
}

export function loadFill({ context, loaded }: Pen, colour: string): void {
  if (loaded.fill !== colour) context.fillStyle = colour;
  loaded.fill = colour;
}

/** Undoes afterwards whatever `draw` sets on the context. */
export function apart({ context, loaded }: Pen, draw: () => void): void {
  const { fill, stroke, width, font } = loaded;
  context.save();
  draw();
  context.restore();
  Object.assign(loaded, { fill, stroke, width, font });
}

/** Fills, then strokes, the current path. */
export function paint(pen: Pen, { fill, stroke, width = 1, dash, alpha = 1 }: Ink): void {
  const { context, loaded } = pen;
  if (alpha < 1) context.globalAlpha = alpha;
  if (fill) {
    loadFill(pen, fill);
    context.fill('evenodd');
  }
  if (stroke) {
    if (loaded.stroke !== stroke) context.strokeStyle = stroke;
    if (loaded.width !== width) context.lineWidth = width;
    loaded.stroke = stroke;
    loaded.width = width;
    if (dash) context.setLineDash(dash);
    context.stroke();
    if (dash) context.setLineDash([]);
  }
  if (alpha < 1) context.globalAlpha = 1;
}

export function trace({ context }: Pen, points: Point[]): void {
  points.forEach(({ x, y }, index) => {
    if (index === 0) context.moveTo(x, y);
    else context.lineTo(x, y);
  });
}

export function line(pen: Pen, points: Point[], ink: Ink): void {
  pen.context.beginPath();
  trace(pen, points);
  paint(pen, ink);
}

export function polygon(pen: Pen, points: Point[], ink: Ink): void {
  shapes(pen, [points], ink);
}

/** Closed shapes, inked one way after another. A shape inside another is a hole in it. */
export function shapes(pen: Pen, loops: Point[][], ...inks: Ink[]): void {
  pen.context.beginPath();
  for (const loop of loops) {
    trace(pen, loop);
    pen.context.closePath();
  }
  for (const ink of inks) paint(pen, ink);
}

export function circle(pen: Pen, { x, y }: Point, radius: number, ink: Ink): void {
  pen.context.beginPath();
  pen.context.arc(x, y, radius, 0, 2 * Math.PI);
  paint(pen, ink);
}

export function rectangle(pen: Pen, { x, y, width, height }: Point & Size, ink: Ink, corner = 0): void {
  if (width <= 0 || height <= 0) return;
  if (ink.fill && !ink.stroke && ink.alpha === undefined && corner === 0) {
    loadFill(pen, ink.fill);
    pen.context.fillRect(x, y, width, height);
    return;
  }
  pen.context.beginPath();
  if (corner > 0) pen.context.roundRect(x, y, width, height, corner);
  else pen.context.rect(x, y, width, height);
  paint(pen, ink);
}

/** Draws in a space of its own: the origin at `at`, x along `angle`, one unit `scale` pixels long. */
export function placed(pen: Pen, at: Point, angle: number, scale: number, draw: () => void): void {
  const [along, across] = [scale * Math.cos(angle), scale * Math.sin(angle)];
  apart(pen, () => {
    pen.context.transform(along, across, -across, along, at.x, at.y);
    draw();
  });
}

export function clipped(pen: Pen, box: Point & Size, draw: () => void): void {
  const { context } = pen;
  apart(pen, () => {
    context.beginPath();
    context.rect(box.x, box.y, box.width, box.height);
    context.clip();
    draw();
  });
}

export function points(...pairs: [number, number][]): Point[] {
  return pairs.map(([x, y]) => ({ x, y }));
}

/** Covers the canvas with the picture, scaled to fit. */
export function drawPicture({ width, height, palette, draw }: Picture, canvas: Canvas, measure: Measure): void {
  const { context, tiled } = canvas;
  context.fillStyle = palette.paper;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.save();
  const zoom = Math.min(canvas.width / width, canvas.height / height);
  context.transform(zoom, 0, 0, zoom, 0, 0);
  context.lineJoin = 'round';
  context.lineCap = 'round';
  draw({ context, loaded: {}, palette, measure, tiled });
  context.restore();
}
