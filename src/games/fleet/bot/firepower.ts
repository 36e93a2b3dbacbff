import { ARCS, arcOf, distance, FACINGS, type Hex, type Pose, step } from '../../../lib/hex/coordinates.ts';
import { memoize } from '../../../lib/memoize.ts';
import { sum } from '../../../lib/numbers.ts';
import { copyOf } from '../model/copies.ts';
import type { Setting, ShipSpec } from '../model/scenario.ts';
import { type Ship, type Situation, specialRules } from '../model/situation.ts';
import { rangesIn } from '../rules/combat/batteries.ts';
import { modelOf } from '../rules/combat/combat.ts';
import { TARGET_SPEED } from '../rules/combat/salvos.ts';
import { BRACKET_HEXES, BRACKETS, FURTHEST } from '../rules/detailed/values.ts';
import { isDetailed } from '../rules/options/in-force.ts';
import { isFort } from '../rules/ship-types.ts';
import { asBuilt } from '../turn/setup.ts';

/** The boxes that one ship should take from another in a turn, by the combat model in force. */
export interface Firepower {
  firer: Ship;
  target: Ship;
  empty: Situation;
  /** For each range, the furthest at which her guns do the same. */
  edges: readonly number[];
  /** A slot for each arc and range. What has not been asked yet is negative. */
  boxes: number[];
}

/** A ship with only what bears on her gunnery, so that what is worked out for her holds until that changes. */
interface Firer {
  ship: Ship;
  edges: number[];
  against: Map<Ship, Firepower>;
}

/** By class of ship, and then by all else that makes her easier to hurt. */
type Targets = Map<string, Map<number, Ship>>;

/** Each ship as she last fired, and each kind of target. */
const KNOWN = new WeakMap<Setting, { firers: Map<ShipSpec, Firer>; targets: Targets }>();
const CLASSES = new WeakMap<ShipSpec, string>();

const RANGES = FURTHEST + 1;
const SPAN = 2 * FURTHEST + 1;
const STARBOARD = ARCS.indexOf('starboard') * RANGES;
const PORT = ARCS.indexOf('port') * RANGES;
/** A direction in each arc of a ship that faces north. */
const BEARINGS = [0, 1, 3, 4] as const;
const UNASKED = Array.from({ length: ARCS.length * RANGES }, () => -0.5);
const ORIGIN: Hex = { q: 0, r: 0 };

function edgesFor(setting: Setting, ship: Ship): number[] {
  const brackets = isDetailed(setting) ? BRACKETS.map((_, index) => (index + 1) * BRACKET_HEXES) : [];
  const banded =
    !isDetailed(setting) || isFort(ship) || specialRules(setting, 'gunnery-bonus', ship.spec.side).length > 0;
  const edges = [...(banded ? rangesIn(setting.year, isFort(ship) ? 'coastal' : 'ship') : []), ...brackets, FURTHEST];
  return Array.from({ length: RANGES }, (_, range) => Math.min(...edges.filter((edge) => edge >= range)));
}

function asFirer(setting: Setting, ship: Ship, firers: Map<ShipSpec, Firer>): Firer {
  const { guns, inFormation, vessels, detail } = ship;
  const [fires, salvos] = [ship.fires >= 2 ? 2 : 0, ship.salvos === 0 ? 0 : null];
  const known = firers.get(ship.spec);
  const was = known?.ship;
  const unchanged =
    was?.inFormation === inFormation &&
    was.vessels === vessels &&
    was.fires === fires &&
    was.salvos === salvos &&
    was.detail?.bridge === detail?.bridge &&
    String(was.detail?.mounts) === String(detail?.mounts) &&
    guns.every((count, index) => count === was.guns[index]);
  if (known && unchanged) return known;
  const built = asBuilt(setting, ship.spec);
  const mounts = built.detail &&
    detail && { detail: { ...built.detail, mounts: detail.mounts, bridge: detail.bridge } };
  const firer: Firer = {
    ship: copyOf(built, { guns, inFormation, vessels, fires, salvos, ...mounts, hex: ORIGIN, facing: 0 }),
    edges: known?.edges ?? edgesFor(setting, ship),
    against: new Map(),
  };
  firers.set(ship.spec, firer);
  return firer;
}

/** Sister ships make the same target. */
function asTarget(setting: Setting, ship: Ship, targets: Targets): Ship {
  const { spec } = ship;
  const speed = TARGET_SPEED.findLast(({ from }) => ship.speed >= from)?.from ?? 0;
  const [hull, belt] = [Math.min(1, ship.hull), Math.min(1, ship.belt)];
  const kind = memoize(CLASSES, spec, () => JSON.stringify([spec.side, spec.vessels, spec.nets, spec.log]));
  const sisters = memoize(targets, kind, () => new Map());
  return memoize(sisters, 4 * speed + 2 * hull + belt, () => copyOf(asBuilt(setting, spec), { speed, hull, belt }));
}

/** Looks up what any of the ships now afloat would do to any other. */
export function firepowerIn(now: Situation): (firer: Ship, target: Ship) => Firepower {
  const { setting } = now;
  const known = memoize(KNOWN, setting, () => ({ firers: new Map(), targets: new Map() }));
  const [firers, targets] = [new Map<ShipSpec, Firer>(), new Map<ShipSpec, Ship>()];
  const empty = { ...now, ships: [], divisions: [], flags: [], mines: [] };
  // The search asks this very often, and nearly every answer is known, so it looks before it calls `memoize`.
  return (one, other) => {
    const { ship, edges, against } =
      firers.get(one.spec) ?? memoize(firers, one.spec, () => asFirer(setting, one, known.firers));
    const target =
      targets.get(other.spec) ?? memoize(targets, other.spec, () => asTarget(setting, other, known.targets));
    return (
      against.get(target) ??
      memoize(against, target, () => ({ firer: ship, target, empty, edges, boxes: UNASKED.slice() }))
    );
  };
}

function workOut({ firer, target, empty }: Firepower, slot: number): number {
  const placed = copyOf(target, { hex: step(ORIGIN, BEARINGS[Math.floor(slot / RANGES)] ?? 0, slot % RANGES) });
  const prospects = modelOf(empty.setting).prospects(empty, firer, placed);
  return firer.vessels * sum(prospects.map(({ worth }) => worth));
}

function fillIn(power: Firepower, slot: number): number {
  const range = slot % RANGES;
  const edge = slot - range + (power.edges[range] ?? range);
  const boxes = edge === slot ? workOut(power, slot) : boxesIn(power, edge);
  power.boxes[slot] = boxes;
  return boxes;
}

export function boxesIn(power: Firepower, slot: number): number {
  const known = power.boxes[slot] ?? 0;
  return known >= 0 ? known : fillIn(power, slot);
}

/** The search asks this far more often than anything else, so it is a table: by facing, then by offset. */
const SLOTS = Uint8Array.from({ length: FACINGS.length * SPAN * SPAN }, (_, index) => {
  const hex = { q: (Math.floor(index / SPAN) % SPAN) - FURTHEST, r: (index % SPAN) - FURTHEST };
  const arc = arcOf({ hex: ORIGIN, facing: FACINGS[Math.floor(index / SPAN / SPAN)] ?? 0 }, hex);
  return ARCS.indexOf(arc) * RANGES + Math.min(FURTHEST, distance(ORIGIN, hex));
});

/** The arc and range of a target that is no further than any gun reaches. */
export function slotOf({ hex, facing }: Pose, to: Hex): number {
  return SLOTS[(facing * SPAN + to.q - hex.q + FURTHEST) * SPAN + to.r - hex.r + FURTHEST] ?? 0;
}

export function boxesFrom(power: Firepower, from: Pose, to: Hex): number {
  return distance(from.hex, to) > FURTHEST ? 0 : boxesIn(power, slotOf(from, to));
}

/** With her better side engaged. */
export function broadsideAt(power: Firepower, range: number): number {
  return range > FURTHEST ? 0 : Math.max(boxesIn(power, STARBOARD + range), boxesIn(power, PORT + range));
}
