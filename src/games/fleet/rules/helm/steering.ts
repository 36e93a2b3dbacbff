import { distance, type Facing, type Pose, sameHex, step, turnBetween } from '../../../../lib/hex/coordinates.ts';
import { memoize } from '../../../../lib/memoize.ts';
import { minBy } from '../../../../lib/numbers.ts';
import { type Helm, hurries } from '../../model/plan.ts';
import type { Knowledge, Ship } from '../../model/situation.ts';
import type { Division } from '../../model/state.ts';
import { waterAt } from '../land.ts';
import { barred, manoeuvreFor, manoeuvreModifiers, manoeuvreOdds, turnAt } from '../manoeuvres.ts';
import {
  fitLegs,
  type Handling,
  handlingOf,
  helmOfLegs,
  layOut,
  type Script,
  straight,
  trace,
  trespassOf,
} from '../movement.ts';
import { briefingOf } from '../options/touch.ts';
import { isCapital } from '../ship-types.ts';
import { type Aim, aimOf, inBerth, inLine, onCourse } from './aims.ts';
import { type Berth, isOn, type LineBerth } from './stations.ts';

/** What a captain would give up, in hexes, to avoid each of these. */
const DREAD = { turning: 0.05, manoeuvre: 0.5, disorder: 9, shoal: 8, mines: 12, shore: 60, trespass: 100 } as const;

/** The hexes beyond the end of a move in which he looks for the shore. */
const LOOKOUT = [1, 2, 3];

export const WEST = [4, 5] as const;

/** Who is steered: a lone ship, or a division by its leader. */
export interface Mover {
  leader: Ship;
  ships: readonly Ship[];
  division?: Division;
  berth?: Berth | undefined;
  line?: LineBerth | undefined;
}

const SCRIPTS = new Map<string, Script[]>();

/** Every legal move that turns in at most two hexes. */
export function scriptsFor({ hexes, hexsides, sharpest }: Handling): Script[] {
  const key = `${hexes}/${hexsides}/${sharpest}`;
  const known = SCRIPTS.get(key);
  if (known) return known;
  const turns = [1, -1, 2, -2, 3, -3].filter((by) => Math.abs(by) <= Math.min(sharpest, hexsides));
  const steady = straight(hexes);
  const scripts: Script[] = [steady];
  for (let first = 0; first < hexes; first++) {
    for (const by of turns) {
      const once = steady.with(first, by);
      scripts.push(once);
      const more = turns.filter((again) => Math.abs(by) + Math.abs(again) <= hexsides);
      for (let second = first + 1; second < hexes; second++) {
        for (const again of more) scripts.push(once.with(second, again));
      }
    }
  }
  SCRIPTS.set(key, scripts);
  return scripts;
}

/** The odds of the safest turn that a division can make, once its earlier turns are finished. */
export function safestOdds(now: Knowledge, division: Division): { made: number; disorganised: number } {
  return manoeuvreOdds(manoeuvreModifiers(now, division, manoeuvreFor(division, 1, false), Number.POSITIVE_INFINITY));
}

interface Risk {
  cost: number;
  disorganised: number;
}

const NO_RISK: Risk = { cost: 0, disorganised: 0 };

/** Left to standing orders, a division rolls for at most one manoeuvre a turn, and tries none that is barred. */
function riskOf(
  now: Knowledge,
  { division, ships, leader, line }: Mover,
  script: Script,
  rolls: Map<string, Risk | null>,
): Risk | null {
  const start = script.findIndex((by) => by !== 0);
  if (start < 0) return NO_RISK;
  if (!division || ships.length === 1)
    return { cost: DREAD.turning * script.filter((by) => by !== 0).length, disorganised: 0 };
  const { by, hexes } = turnAt(script, start);
  const signalled = (index: number): boolean =>
    line !== undefined && division.formation === 'line' && isOn(line.signalled, trace(leader, script)[index]);
  const again = script.findIndex((turn, index) => turn !== 0 && index >= start + hexes);
  if (again >= 0 && !signalled(again)) return null;
  if (signalled(start + hexes - 1)) return NO_RISK;
  const manoeuvre = manoeuvreFor(division, by, false);
  return memoize(rolls, `${manoeuvre}/${start}`, () => {
    if (barred(now, division, manoeuvre, start + 1)) return null;
    const { made, disorganised } = manoeuvreOdds(manoeuvreModifiers(now, division, manoeuvre, start + 1));
    return { cost: DREAD.manoeuvre + (1 - made) + DREAD.disorder * disorganised, disorganised };
  });
}

export function dangerOf({ setting, mines }: Knowledge, { ships }: Mover, end: Pose, path: readonly Pose[]): number {
  let danger = 0;
  for (const field of mines) if (path.some(({ hex }) => sameHex(hex, field.hex))) danger += DREAD.mines;
  if (setting.land.length === 0) return danger;
  const deepDraught = ships.some(isCapital);
  const dread = ({ hex }: Pick<Pose, 'hex'>): number => {
    const water = waterAt(setting, hex);
    if (water === 'shoal') return deepDraught ? DREAD.shoal : 0;
    return water === 'deep' ? 0 : DREAD.shore;
  };
  for (const pose of path) danger += dread(pose);
  for (const hexes of LOOKOUT) danger += dread({ hex: step(end.hex, end.facing, hexes) }) / (2 * hexes * hexes);
  return danger;
}

/** Unless it hurries, a division risks more disorder than it must only to keep out of danger, or within the rules. */
function bestScript(now: Knowledge, mover: Mover, aim: Aim, hurry: boolean): Script {
  const { leader, ships, division } = mover;
  const trespass = trespassOf(now, leader);
  const handling = handlingOf(leader, ships);
  const moves: { script: Script; risk: Risk; peril: number; cost(): number }[] = [];
  const rolls = new Map<string, Risk | null>();
  for (const script of scriptsFor(handling)) {
    const risk = riskOf(now, mover, script, rolls);
    if (!risk) continue;
    const path = trace(leader, script);
    const end = path.at(-1) ?? leader;
    const danger = dangerOf(now, mover, end, path);
    const breach = DREAD.trespass * trespass(end);
    moves.push({ script, risk, peril: danger + breach, cost: () => risk.cost + aim(end, path) + danger + breach });
  }
  const cheapest = (some: typeof moves): (typeof moves)[number] | undefined => minBy(some, ({ cost }) => cost());
  if (hurry || !division) return cheapest(moves)?.script ?? straight(handling.hexes);
  const least = safestOdds(now, division).disorganised;
  const isSafe = ({ risk }: (typeof moves)[number]): boolean => risk.disorganised <= least;
  const unavoidable = Math.min(...moves.filter(isSafe).map(({ peril }) => peril));
  return cheapest(moves.filter((move) => isSafe(move) || move.peril < unavoidable))?.script ?? straight(handling.hexes);
}

/** A side in retreat may steer only the two westerly courses. */
export function retreatCourse(leader: Ship, helm: Helm): Facing {
  const ordered = WEST.find((facing) => helm.kind === 'course' && helm.facing === facing);
  return ordered ?? minBy(WEST, (facing) => Math.abs(turnBetween(leader.facing, facing))) ?? 4;
}

function aimFor(now: Knowledge, { leader, ships, berth, line }: Mover, helm: Helm): Aim | undefined {
  if (now.retreating.includes(leader.spec.side)) return onCourse(leader, retreatCourse(leader, helm));
  if (line) return inLine(leader, ships, line);
  return berth ? inBerth(berth) : aimOf(briefingOf(now, leader), leader, helm);
}

/**
 * The rest of a mover's move under an order. `cut` is what is left of legs that do not fit the move, and `altered`
 * means that the move as ordered would have broken a rule.
 */
export function steer(now: Knowledge, mover: Mover, helm: Helm): { script: Script; cut?: Helm; altered: boolean } {
  const { leader, ships } = mover;
  const aim = aimFor(now, mover, helm);
  const hurry = hurries(helm) || now.retreating.includes(leader.spec.side);
  if (aim) return { script: bestScript(now, mover, aim, hurry), altered: false };
  const handling = handlingOf(leader, ships);
  const asked = helm.kind === 'legs' ? helm.legs : [];
  const legs = fitLegs(asked, handling);
  const cut = legs !== asked && { cut: helmOfLegs(legs) };
  const { script } = layOut(legs, handling);
  const ordered = trace(leader, script).at(-1) ?? leader;
  if (trespassOf(now, leader)(ordered) === 0) return { script, altered: false, ...cut };
  const nearest: Aim = (end) => distance(end.hex, ordered.hex) + Math.abs(turnBetween(end.facing, ordered.facing));
  const lawful = bestScript(now, mover, nearest, true);
  return { script: lawful, altered: lawful.some((by, index) => by !== script[index]), ...cut };
}
