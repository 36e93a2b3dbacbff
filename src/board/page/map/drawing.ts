import { type Box, grow, nearestIn, span } from '../../../drawing/geometry.ts';
import { project } from '../../../drawing/map/camera.ts';
import {
  drawLabelledUnits,
  type Label,
  type LabelPlaces,
  labelsOf,
  type MapParts,
} from '../../../drawing/map/frame.ts';
import { clipped, type Pen, rectangle } from '../../../drawing/pen.ts';
import type { Gesture, Reach, Tool } from '../../../engine/contract/gestures.ts';
import { drawMarkedHexes, drawOdds, oddsOf } from './marks.ts';
import { drawReach, reachCaptions } from './reach.ts';

/** A name further than this from its unit is more clutter than help, and zooming in will show it. */
const LONGEST_LEADER = 130;

/** What the board adds to a picture's map. */
export interface Overlay {
  tool: Tool | undefined;
  given: Gesture | undefined;
  reach: Reach | undefined;
  /** Where labels may stand, and the parts of that which the page covers. */
  clear: Box;
  covered: Box[];
  /** Where each label stood in the last drawing. */
  places: LabelPlaces;
}

/** A board with edges lies on paper, in a neatline. */
function drawGround(pen: Pen, { camera: { window }, edge, drawGround: ground }: MapParts, over?: () => void): void {
  if (edge) rectangle(pen, window, { fill: pen.palette.paper });
  clipped(pen, edge ?? window, () => {
    ground(pen, []);
    pen.context.globalAlpha = 1;
    over?.();
  });
  if (!edge) return;
  rectangle(pen, grow(edge, 1), { stroke: pen.palette.ink, width: 2 });
  rectangle(pen, grow(edge, 6.5), { stroke: pen.palette.ink });
}

/** With no names, which take most of the time, and which would jump from side to side of a moving ship. */
export function drawBare(pen: Pen, parts: MapParts): void {
  drawGround(pen, parts);
  parts.drawUnits(pen);
}

export function drawLabelled(
  pen: Pen,
  parts: MapParts,
  { tool, given, reach, clear, covered, places }: Overlay,
): Label[] {
  const { camera, obstacles = [] } = parts;
  const odds = tool ? oddsOf(parts, tool) : [];
  const marked = (tool?.gestures ?? []).flatMap(({ on }) =>
    typeof on === 'string' ? [] : { ...project(camera, on), radius: 13 },
  );
  const captions = [
    ...parts.captions.map((caption) =>
      caption.tag.arrow === undefined ? caption : { ...caption, anchor: nearestIn(grow(clear, -8), caption.anchor) },
    ),
    ...(reach ? reachCaptions(camera, reach, pen.palette.muted) : []),
  ];
  const labels = labelsOf(
    { ...parts, captions, camera: { ...camera, window: clear }, obstacles: [...obstacles, ...marked] },
    [...covered, ...odds.map(({ box }) => box)],
    pen.measure,
    places,
  ).filter(({ tag, leader }) => tag.style === 'plate' || !leader || span(leader.from, leader.to) < LONGEST_LEADER);
  drawGround(pen, parts, () => {
    if (reach) drawReach(pen, camera, reach, pen.palette.muted);
    if (tool) drawMarkedHexes(pen, camera, tool, given);
  });
  drawLabelledUnits(pen, parts, labels);
  drawOdds(pen, odds);
  return labels;
}
