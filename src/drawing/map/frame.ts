import type { Hex } from '../../lib/hex/coordinates.ts';
import { minBy } from '../../lib/numbers.ts';
import {
  type Box,
  clearance,
  contains,
  type Disc,
  grow,
  middle,
  type Point,
  type Segment,
  type Size,
  span,
} from '../geometry.ts';
import { DAY, NIGHT } from '../palette.ts';
import { clipped, line, type Measure, type Pen, type Picture } from '../pen.ts';
import type { BoardScene, Roster, Scale, SheetScene, SideIndex } from '../scene.ts';
import { drawHeading, MARGIN } from '../text.ts';
import { layTracks } from './battle-tracks.ts';
import { type Camera, hexUnder, type Lens } from './camera.ts';
import { COMPASS, type Fixture, inset, type Overview, quietCorner, scaleBar } from './fixtures.ts';
import { drawNeatline, type Numbering } from './grid.ts';
import { KEY_ROW, keyOf, type Sign } from './key.ts';
import { type LabelRequest, type Placement, placeLabels } from './labels.ts';
import type { Progress } from './motion.ts';
import { drawRosters, type Emblem, rosterHeight } from './roster.ts';
import { drawTag, linesIn, measureTag, type Tag } from './tags.ts';

/** A label that is yet to be placed. */
export interface Caption extends Omit<LabelRequest, keyof Size> {
  tag: Tag;
  /** When it has a leader, if not only where it stands apart. The `nearest` runs to the nearest disc of its body. */
  leader?: 'always' | 'never' | 'nearest' | undefined;
}

export function captionOn(disc: Disc, tag: Tag, prefer: number, leader?: Caption['leader']): Caption {
  return { tag, anchor: disc, body: [disc], prefer, leader };
}

export type LabelPlaces = Map<string, Placement>;

export interface Label extends Omit<Placement, 'cost'> {
  tag: Tag;
}

/** A unit, and the discs that cover it as it is drawn. */
export interface DrawnUnit {
  id: string;
  body: Disc[];
}

/** Rosters, or the like. */
export interface Panel {
  side: 'east' | 'south';
  /** Its width in the east, and its height in the south. */
  depth: number;
  draw(pen: Pen, box: Box): void;
  /** What it shows, for a page to set as text. */
  rosters?: Roster[];
  notes?: { sideIndex: SideIndex; heading: string; lines: string[] }[];
}

/** What a game puts in the frame. */
export interface MapParts {
  camera: Camera;
  /** Hexes that span the whole action, for a live map to open on. */
  extent: Hex[];
  /** The least pitch at which the lettering and the signs have room. Below it, a live map shrinks them. */
  roomyPitch: number;
  /** Where the ground ends, if it does. */
  edge?: Box;
  /** The space kept for the map, if its window has been trimmed. */
  room?: Box;
  /** A hex as orders name it, or nothing for one off the board. */
  nameOf(hex: Hex): string | undefined;
  /** What the margins say, if not the numbers of the columns and rows. */
  numbering?: Numbering | 'none';
  units: DrawnUnit[];
  /** The first choose their places first. */
  captions: Caption[];
  /** What labels keep off, besides what they name: always the `obstacles` and the `lettering`, the `lines` if they can. */
  obstacles?: Disc[];
  lettering?: Box[];
  lines?: Segment[];
  /** The colour of the ground behind a label, if not the sea's. */
  groundAt?(at: Point): string | undefined;
  scale?: Scale;
  /** For a map that shows only part of the battle. */
  overview?: Overview | undefined;
  /** Any besides those and the compass. */
  fixtures?: Fixture[];
  panel?: Panel | undefined;
  signs: Sign[];
  /** What lies under the fixtures and the labels' leaders. */
  drawGround(pen: Pen, fixtures: Box[]): void;
  drawUnits(pen: Pen): void;
}

export interface MapPicture extends Picture {
  camera: Camera;
  units: DrawnUnit[];
  labels: Label[];
  fixtures: Box[];
  panel: Box;
  /** What lies at a point of the picture: a hex or zone as orders name it, and the id of a unit or of its label's. */
  at(point: Point): { hex: string | undefined; unit: string | undefined };
}

/** How a game's scenes become pictures. Painters use no rules and nothing of Node, so that a browser can run them. */
export interface Painters<Board extends BoardScene = BoardScene, Sheet extends SheetScene = SheetScene> {
  /** With a lens, they show what it does, and not what the game would frame. */
  parts(scene: Board, measure: Measure, lens?: Lens): MapParts;
  board(scene: Board, measure: Measure): MapPicture;
  sheet(scene: Sheet, measure: Measure): Picture;
  /** A replay's frames, for a board whose camera would otherwise jump from turn to turn. */
  film?(frames: Board[]): Board[];
  /** The board on its way from one scene to the next. */
  underWay?(before: Board, after: Board, progress: Progress): Board;
}

export function mapPainters<Board extends BoardScene>(
  parts: Painters<Board>['parts'],
): Pick<Painters<Board>, 'parts' | 'board'> {
  return { parts, board: (scene, measure) => composeFrame(scene, parts(scene, measure), measure) };
}

/** The window of a map that has its rosters beside it. There is room above and to the left for the hexes' numbers. */
export const WINDOW: Box = { x: 62, y: 146, width: 1172, height: 1000 };
/** A panel in the east stands a little taller than the window. */
export const PANEL = { gap: 30, overhang: 8 };

function bodiesOf({ captions, obstacles = [] }: MapParts): Disc[] {
  return [...new Set([...captions.flatMap(({ body }) => body), ...obstacles])];
}

function placeFixtures(parts: MapParts): { fixture: Fixture; box: Box }[] {
  const bodies = bodiesOf(parts);
  const { camera, captions, scale, overview, fixtures = [], lettering = [], lines = [] } = parts;
  const all = [overview && inset(camera, overview), COMPASS, ...fixtures, scale && scaleBar(camera, scale)];
  const pointers = captions.flatMap(({ tag, anchor }) => (tag.arrow === undefined ? [] : { ...anchor, radius: 20 }));
  const taken = [...lettering];
  return all.flatMap((fixture) => {
    if (!fixture) return [];
    const box = quietCorner(
      camera.window,
      fixture,
      [...bodies, ...pointers, ...lines.map(({ to }) => ({ ...to, radius: 0 }))],
      taken,
    );
    if (fixture.opaque && bodies.some((disc) => clearance(box, disc) <= 0)) return [];
    taken.push(box);
    return { fixture, box };
  });
}

function leaderOf({ leader: when, anchor, body }: Caption, { box, leader }: Placement): Segment | undefined {
  if (when === 'always') return leader ?? { from: anchor, to: middle(box) };
  if (when !== 'nearest' || !leader) return when === 'never' ? undefined : leader;
  return { from: minBy(body, (disc) => span(disc, middle(box))) ?? anchor, to: leader.to };
}

/** `places` is kept up to date from one drawing to the next, so that names do not jump about as a plot changes. */
export function labelsOf(parts: MapParts, fixtures: Box[], measure: Measure, places: LabelPlaces = new Map()): Label[] {
  const { camera, lettering = [], lines = [], groundAt } = parts;
  const captions = parts.captions.filter(
    ({ tag, anchor }) => (tag.text !== '' || tag.rows) && contains(camera.window, anchor),
  );
  const requests = captions.map((caption) => {
    const { tag, anchor } = caption;
    const size = measureTag(measure, tag);
    const key = [tag.text, anchor.x, anchor.y, size.width, size.height].join();
    return { ...caption, ...size, key, was: places.get(key) };
  });
  const placements = placeLabels(requests, {
    window: grow(camera.window, -5),
    bodies: bodiesOf(parts),
    fixtures: [...fixtures, ...lettering],
    lines,
  });
  places.clear();
  return requests.flatMap((caption, index) => {
    const placement = placements[index];
    if (!placement) return [];
    places.set(caption.key, placement);
    const { box } = placement;
    return { tag: { ground: groundAt?.(middle(box)), ...caption.tag }, box, leader: leaderOf(caption, placement) };
  });
}

/** The line of a label that lies at a point. */
export function tagAt(labels: Label[], point: Point, measure: Measure): Tag | undefined {
  return labels.flatMap(({ tag, box }) => linesIn(measure, tag, box)).find(({ box }) => contains(box, point))?.tag;
}

export function drawLabelledUnits(pen: Pen, parts: MapParts, labels: Label[]): void {
  for (const { tag, leader } of labels)
    if (leader) line(pen, [leader.from, leader.to], { stroke: tag.colour, width: 1.5 });
  parts.drawUnits(pen);
  for (const label of labels) drawTag(pen, label.tag, label.box);
}

/** The nearest, where units overlap. */
export function unitAt(units: DrawnUnit[], point: Point): string | undefined {
  const under = units.flatMap(({ id, body }) =>
    body.flatMap((disc) => (span(disc, point) <= disc.radius ? { id, disc } : [])),
  );
  return minBy(under, ({ disc }) => span(disc, point))?.id;
}

/** Every game's map: a heading, a window on the board with its fixtures and labels, a panel and a key. */
export function composeFrame(scene: BoardScene, parts: MapParts, measure: Measure): MapPicture {
  const panel = scene.focus && parts.panel?.side === 'east' ? undefined : parts.panel;
  const { camera, units, obstacles = [], room = camera.window } = parts;
  const tracks = layTracks(scene.tracks ?? [], camera, bodiesOf(parts));
  const tracked = { ...parts, obstacles: [...obstacles, ...tracks.stops] };
  const fixed = placeFixtures(tracked);
  const fixtures = fixed.map(({ box }) => box);
  const labels = labelsOf(tracked, fixtures, measure);

  const [right, bottom] = [room.x + room.width, room.y + room.height];
  const depth = (side: string): number => (panel?.side === side ? PANEL.gap + panel.depth : 0);
  const width = right + depth('east') + MARGIN;
  const box =
    panel?.side === 'east'
      ? { ...grow(room, PANEL.overhang), x: right + PANEL.gap, width: panel.depth }
      : { x: MARGIN, y: bottom + PANEL.gap, width: width - 2 * MARGIN, height: panel?.depth ?? 0 };
  const key = keyOf([...tracks.signs, ...parts.signs], measure, width - 2 * MARGIN);
  const foot = bottom + depth('south') + 12;
  return {
    width,
    height: foot + Math.max(KEY_ROW, key.height) + 4,
    palette: scene.night ? NIGHT : DAY,
    camera,
    units,
    labels,
    fixtures,
    panel: box,
    at(point) {
      if (!contains(camera.window, point)) return { hex: undefined, unit: undefined };
      const named = tagAt(labels, point, measure);
      return { hex: parts.nameOf(hexUnder(camera, point)), unit: named?.unit ?? unitAt(units, point) };
    },
    draw(pen: Pen): void {
      drawHeading(pen, width, scene);
      clipped(pen, camera.window, () => {
        parts.drawGround(pen, fixtures);
        tracks.draw(pen);
        for (const each of fixed) each.fixture.draw(pen, each.box);
        drawLabelledUnits(pen, parts, labels);
      });
      drawNeatline(pen, camera, parts.numbering);
      panel?.draw(pen, box);
      key.draw(pen, { x: MARGIN, y: foot });
    },
  };
}

export function rostersBeside(rosters: Roster[], depth: number, emblem: Emblem): MapParts['panel'] {
  return rosters.length > 0
    ? { side: 'east', depth, rosters, draw: (pen, box) => drawRosters(pen, rosters, box, emblem) }
    : undefined;
}

/** Side by side, for a map that needs its whole width. */
export function rostersBelow(rosters: Roster[], emblem: Emblem): MapParts['panel'] {
  const draw = (pen: Pen, box: Box): void => {
    const stride = (box.width + PANEL.gap) / rosters.length;
    for (const [index, roster] of rosters.entries()) {
      drawRosters(pen, [roster], { ...box, x: box.x + index * stride, width: stride - PANEL.gap }, emblem, 2);
    }
  };
  return {
    side: 'south',
    depth: Math.ceil(Math.max(0, ...rosters.map((roster) => rosterHeight(roster, 2)))),
    rosters,
    draw,
  };
}
