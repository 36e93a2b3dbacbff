import {
  type Box,
  bounds,
  clamp,
  clearance,
  contains,
  crosses,
  type Disc,
  grow,
  nearestIn,
  overlaps,
  type Point,
  type Segment,
  type Size,
  span,
} from '../geometry.ts';

export interface LabelRequest extends Size {
  anchor: Point;
  /** What the label names. Empty for a bare point. */
  body: Disc[];
  /** The direction in which it would rather stand. */
  prefer: number;
  /** Where it stood when this view was last drawn. It stays there, unless that place has become worse. */
  was?: Placement | undefined;
}

export interface Ground {
  window: Box;
  /** Never covered. Includes every request's body. */
  bodies: Disc[];
  /** Never covered: the compass, the scale. */
  fixtures: Box[];
  /** Covered only for want of a better place. */
  lines: Segment[];
}

export interface Placement {
  box: Box;
  /** Joins a label to its anchor, where standing beside it is not enough. */
  leader?: Segment;
  /** Of what it crosses, and of any doubt about what it names. */
  cost: number;
}

/** Neighbouring discs, and a box round them all, so that the search can pass over a ship at one look. */
interface Cluster {
  discs: Disc[];
  extent: Box;
}

interface Surroundings extends Omit<Ground, 'bodies'> {
  bodies: Cluster[];
  labels: Placement[];
}

const GAPS = [5, 14, 26, 40, 60, 85, 115, 150, 200, 260];
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, 8];
/** Pixels within which a label seems to belong to a thing. */
const BESIDE = 18;
const MOST_DISCS = 8;
const TURN = Math.PI / 8;
const COST = { turn: 3, leader: 10, doubt: 10, line: 7, leaderOverShip: 30, leaderOverLabel: 90 };

/** One direction in which a label may stand, with its nearest corner or side towards the body. */
interface Ray {
  dx: number;
  dy: number;
  /** The label's corner, when it touches the body. */
  corner: Point;
  cost: number;
}

function raysOf({ anchor, body, width, height, prefer }: LabelRequest): Ray[] {
  const facing = Math.round(prefer / TURN);
  return TURNS.map((turn) => {
    const dx = Math.cos((facing + turn) * TURN);
    const dy = Math.sin((facing + turn) * TURN);
    let reach = 0;
    for (const { x, y, radius } of body) reach = Math.max(reach, (x - anchor.x) * dx + (y - anchor.y) * dy + radius);
    const corner = {
      x: anchor.x + dx * reach - (width * (1 - clamp(dx * 3, -1, 1))) / 2,
      y: anchor.y + dy * reach - (height * (1 - clamp(dy * 1.3, -1, 1))) / 2,
    };
    return { dx, dy, corner, cost: Math.abs(turn) * COST.turn };
  });
}

function candidate({ dx, dy, corner }: Ray, gap: number, { width, height }: Size, window: Box): Box {
  return {
    x: clamp(Math.round(corner.x + dx * gap), window.x, window.x + window.width - width),
    y: clamp(Math.round(corner.y + dy * gap), window.y, window.y + window.height - height),
    width,
    height,
  };
}

/** Only what lies near `area`, as most of a crowded map is nothing to any one label. */
function around(area: Box, { window, bodies, fixtures, lines, labels }: Surroundings): Surroundings {
  return {
    window,
    fixtures,
    bodies: bodies.filter(({ extent }) => overlaps(extent, area)),
    lines: lines.filter((each) => crosses(each, area)),
    labels: labels.filter(({ box, leader }) => overlaps(box, area) || (leader && crosses(leader, area))),
  };
}

/** Discs that follow one another in the list and touch are one thing, such as a ship. */
function clustered(discs: Disc[]): Cluster[] {
  const runs: Disc[][] = [];
  for (const disc of discs) {
    const run = runs.at(-1);
    if (run && run.length < MOST_DISCS && run.some((other) => span(other, disc) < other.radius + disc.radius))
      run.push(disc);
    else runs.push([disc]);
  }
  return runs.map((run) => ({ discs: run, extent: grow(bounds(run), Math.max(...run.map(({ radius }) => radius))) }));
}

function core({ x, y, radius }: Disc): Box {
  return { x: x - radius / 2, y: y - radius / 2, width: radius, height: radius };
}

/** What it costs to put a label here, or nothing if it would cover something or plainly cost more than `budget`. */
function appraise({ anchor, body }: LabelRequest, box: Box, near: Surroundings, budget: number): Placement | undefined {
  const padded = grow(box, 1);
  if (near.labels.some((other) => overlaps(padded, other.box))) return undefined;
  if (near.fixtures.some((fixture) => overlaps(padded, fixture))) return undefined;
  if (near.bodies.some(({ extent, discs }) => overlaps(extent, box) && discs.some((disc) => clearance(box, disc) < 0)))
    return undefined;
  let own = span(nearestIn(box, anchor), anchor);
  for (const disc of body) own = Math.min(own, clearance(box, disc));
  // Nothing further off than this can be mistaken for what the label names.
  const rivalry = grow(box, own + BESIDE);
  let nearest = Infinity;
  for (const { extent, discs } of near.bodies) {
    if (!overlaps(extent, rivalry)) continue;
    for (const disc of discs) {
      const clear = clearance(box, disc);
      if (clear < nearest && !body.includes(disc)) nearest = clear;
    }
  }

  // A name level with its ship is plainly hers. One that only touches corners needs more room from the next ship.
  const level = Math.abs(box.y + box.height / 2 - anchor.y) < box.height / 3;
  const doubtful = nearest < own + (level ? 0 : BESIDE);
  let cost = doubtful ? COST.doubt + Math.max(0, BESIDE - own) : 0;
  if (nearest < own) cost += COST.doubt;
  const beside = own < BESIDE && !doubtful;
  if (!beside) cost += COST.leader;
  if (cost >= budget) return undefined;
  cost += COST.line * Math.min(3, near.lines.filter((each) => crosses(each, box)).length);
  cost += COST.leaderOverLabel * near.labels.filter(({ leader }) => leader && crosses(leader, box)).length;
  if (beside || cost >= budget) return { box, cost };

  // It aims a little inside the label, so that it meets the lettering rather than an empty corner.
  const leader = { from: anchor, to: nearestIn(grow(box, -Math.min(box.width, box.height) / 5), anchor) };
  cost += COST.leaderOverLabel * near.labels.filter((other) => crosses(leader, other.box)).length;
  for (const { extent, discs } of near.bodies) {
    if (!crosses(leader, extent)) continue;
    cost += COST.leaderOverShip * discs.filter((disc) => crosses(leader, core(disc)) && !body.includes(disc)).length;
  }
  return { box, leader, cost };
}

function oldPlace(request: LabelRequest, all: Surroundings): Placement | undefined {
  const { was } = request;
  if (!was) return undefined;
  const { x, y, width, height } = was.box;
  if (!contains(all.window, { x, y }) || !contains(all.window, { x: x + width, y: y + height })) return undefined;
  const place = appraise(request, was.box, all, Infinity);
  return place && place.cost <= was.cost ? was : undefined;
}

function bestPlace(request: LabelRequest, all: Surroundings): Placement | undefined {
  const { anchor, width, height } = request;
  if (width > all.window.width || height > all.window.height) return undefined;
  const rays = raysOf(request);
  let best: Placement | undefined;
  let least = Infinity;
  for (const gap of GAPS) {
    const boxes = rays
      .filter(({ cost }) => gap + cost < least)
      .map((ray) => ({ box: candidate(ray, gap, request, all.window), base: gap + ray.cost }));
    if (boxes.length === 0) break;
    const corners = bounds([anchor, ...boxes.map(({ box }) => box)]);
    corners.width += width;
    corners.height += height;
    const near = around(grow(corners, 2 * BESIDE), all);
    for (const { box, base } of boxes) {
      const offer = base < least ? appraise(request, box, near, least - base) : undefined;
      if (offer && base + offer.cost < least) {
        best = offer;
        least = base + offer.cost;
      }
    }
  }
  return best;
}

/**
 * A place for each label, in the window and clear of every body, fixture and other label. Earlier requests choose
 * first. One with no clear place near it gets none, rather than lie over something.
 */
export function placeLabels(requests: LabelRequest[], ground: Ground): (Placement | undefined)[] {
  const placements: (Placement | undefined)[] = requests.map(() => undefined);
  // Callers' points come in many shapes, and V8 runs the search several times faster on one.
  const point = ({ x, y }: Point): Point => ({ x, y });
  const discs = new Map(ground.bodies.map((disc) => [disc, { x: disc.x, y: disc.y, radius: disc.radius }]));
  const { window, fixtures } = ground;
  const bodies = clustered([...discs.values()]);
  const lines = ground.lines.map(({ from, to }) => ({ from: point(from), to: point(to) }));
  const uniform = requests.map(({ anchor, body, prefer, width, height, was }) => ({
    anchor: point(anchor),
    body: body.map((disc) => discs.get(disc) ?? disc),
    prefer,
    width,
    height,
    was,
  }));
  // The second pass lets a label on a leader move, now that it can see where the later ones went.
  for (const firstPass of [true, false]) {
    uniform.forEach((request, index) => {
      if (!firstPass && (!placements[index]?.leader || placements[index] === request.was)) return;
      placements[index] = undefined;
      const labels = placements.filter((placement) => placement !== undefined);
      const all = { window, fixtures, bodies, lines, labels };
      placements[index] = oldPlace(request, all) ?? bestPlace(request, all);
    });
  }
  return placements;
}
