import type { SideId } from '../../../../engine/contract/game.ts';
import { copyOf } from '../../model/copies.ts';
import type { Hindrance } from '../../model/events.ts';
import type { Modifier } from '../../model/fields.ts';
import { type Helm, NO_PLAN, ordersOf, type Plan, plotOf, STEADY, steersByEnemy } from '../../model/plan.ts';
import { hasPassed, type Knowledge, opponentOf, type Ship, shipsOf } from '../../model/situation.ts';
import type { Division, TorpedoTrack } from '../../model/state.ts';
import { forfeiter } from '../admirals.ts';
import { stationsOf } from '../deployment.ts';
import { asWritten, helmsOf, turnsPlotted } from '../detailed/night-orders.ts';
import { leaveFormation } from '../formation.ts';
import { barred, type Manoeuvre, manoeuvreModifiers } from '../manoeuvres.ts';
import { advance, hexesLeft, standOffRange } from '../movement.ts';
import { type Passage, passagesIn } from '../options/general.ts';
import { hooksAt } from '../options/in-force.ts';
import { launchOf } from './launches.ts';
import { moveSide } from './moves.ts';
import { setSpeeds } from './speeds.ts';
import type { Umpire } from './umpire.ts';

/** What a side's orders will do this turn, if every roll succeeds and the enemy holds his speed and course. */
export interface Forecast {
  /** The side's own ships have moved in this, and the enemy's have not. */
  after: Knowledge;
  /** Whether the side's ships have a move still to make. */
  moving: boolean;
  /** The units that steer by an enemy whose speed or move is still to come. */
  provisional: { unit: string; helm: Helm; ships: Ship[] }[];
  manoeuvres: { division: Division; manoeuvre: Manoeuvre; modifiers: Modifier[]; barred: boolean }[];
  hindered: { unit: string; leader: Ship; why: Hindrance; was: Helm; now: Helm }[];
  /** The leaders of divisions in which a captain may misread a signal (304). */
  mayErr: Ship[];
  droppedOut: Ship[];
  sheered: Ship[];
  stoppedShort: Ship[];
  tracks: TorpedoTrack[];
}

export interface TurnForecast extends Forecast {
  /** Both sides have moved in this. The enemy has stood on, so his ships in line have followed their leaders. */
  atGunnery: Knowledge;
}

/** A copy that may be moved about, with the side's ships where it has ordered them to set up. */
export function deployed(now: Knowledge, plan: Plan): Knowledge {
  const ships = now.ships.map((ship) => copyOf(ship));
  for (const force of now.setting.forces) {
    const { deploy } = ordersOf(plan, force.id);
    for (const { spec, hex, facing } of deploy ? stationsOf(now.setting.ships, force, deploy) : []) {
      const ship = ships.find(({ id }) => id === spec.id);
      if (ship) Object.assign(ship, { hex, facing, wake: [{ hex, facing }] });
    }
  }
  return { ...now, ships, divisions: now.divisions.map((division) => ({ ...division })) };
}

function blankForecast(after: Knowledge, moving: boolean): Forecast {
  const lists = {
    provisional: [],
    manoeuvres: [],
    hindered: [],
    mayErr: [],
    droppedOut: [],
    sheered: [],
    stoppedShort: [],
  };
  return { after, moving, ...lists, tracks: [] };
}

/** An umpire for whom all goes well, and who notes in a forecast what he is asked. */
function umpireFor(result: Forecast): Umpire {
  const { after } = result;
  return {
    manoeuvre(division, manoeuvre) {
      const refused = barred(after, division, manoeuvre);
      const modifiers = manoeuvreModifiers(after, division, manoeuvre);
      result.manoeuvres.push({ division, manoeuvre, modifiers, barred: refused });
      return { kind: refused ? 'failed' : 'made' };
    },
    mistakes(ships, hexsides) {
      if (hooksAt(after.setting, 'mayMistake').some((hook) => hook(ships, hexsides)))
        result.mayErr.push(...ships.slice(0, 1));
      return [];
    },
    drift: () => 0,
    enter(ship, by) {
      if (hexesLeft(ship) > 0 && !advance(after.setting, ship, by)) result.stoppedShort.push(ship);
    },
    dropOut(ship) {
      leaveFormation(ship);
      result.droppedOut.push(ship);
    },
    sheerOff: (ship) => result.sheered.push(ship),
    hinder: (unit, leader, news) => result.hindered.push({ unit, leader, ...news }),
  };
}

/** Until the advantage is settled, a side is taken to have it. */
function assumedAdvantage(now: Knowledge, side: SideId): SideId {
  if (hasPassed(now, 'advantage')) return now.advantage ?? side;
  return forfeiter(now) === side ? opponentOf(now.setting, side).id : side;
}

/** The phases of movement still to come, each as the passages that are made in it at one time. */
function phasesLeft(now: Knowledge): Passage[][] {
  return (['first-move', 'second-move'] as const)
    .filter((phase) => !hasPassed(now, phase))
    .map((phase) => passagesIn(now, phase));
}

function beginTurn(now: Knowledge, plan: Plan, side: SideId, umpire: Umpire): void {
  if (hasPassed(now, 'speed')) return;
  for (const ship of shipsOf(now, side)) ship.wake = [{ hex: ship.hex, facing: ship.facing }];
  setSpeeds(now, plan, side, umpire.dropOut);
}

/** Makes some phases of movement: a side's by its plan, and on copies, the enemy's by standing on. Gives those copies. */
function moveBoth(now: Knowledge, ordered: Plan, side: SideId, phases: Passage[][], umpire: Umpire): Ship[] {
  const enemy = opponentOf(now.setting, side).id;
  const copying = (from: Knowledge, owner: SideId): Knowledge => ({
    ...from,
    ships: from.ships.map((ship) => (ship.spec.side === owner ? copyOf(ship) : ship)),
    divisions: from.divisions.map((division) => (division.side === owner ? { ...division } : division)),
  });
  const world = copying(now, enemy);
  const steady = Object.fromEntries(shipsOf(now, enemy).map(({ id }) => [id, { helm: STEADY }]));
  const plans = { ours: ordered, theirs: { ...NO_PLAN, units: steady } };
  const unheard = umpireFor(blankForecast(world, true));
  beginTurn(world, plans.theirs, enemy, unheard);
  for (const passages of phases) {
    const [ours, theirs] = [side, enemy].map((id) => passages.find((passage) => passage.side === id));
    // Each steers by where the other was when the phase began.
    const seenByHim = ours && theirs ? copying(world, side) : world;
    if (ours) plans.ours = { ...plans.ours, plots: moveSide(world, plans.ours, ours, umpire) };
    if (theirs) plans.theirs = { ...plans.theirs, plots: moveSide(seenByHim, plans.theirs, theirs, unheard) };
  }
  return shipsOf(world, enemy);
}

function opening(now: Knowledge, ordered: Plan, side: SideId): { plan: Plan; result: Forecast; umpire: Umpire } {
  const plan = asWritten(now, ordered, side);
  const after = { ...deployed(now, plan), advantage: assumedAdvantage(now, side) };
  const result = blankForecast(
    after,
    phasesLeft(after)
      .flat()
      .some((passage) => passage.side === side),
  );
  const umpire = umpireFor(result);
  beginTurn(after, plan, side, umpire);
  return { plan, result, umpire };
}

/** The phases up to a side's last move, and whether its move depends on one that the enemy has yet to make. */
function comingMove(
  now: Knowledge,
  after: Knowledge,
  plan: Plan,
  side: SideId,
): { phases: Passage[][]; passages: Passage[]; provisional: Forecast['provisional']; needsEnemy: boolean } {
  const coming = phasesLeft(after);
  const phases = coming.slice(0, coming.findLastIndex((parts) => parts.some((part) => part.side === side)) + 1);
  const passages = phases.flat().filter((passage) => passage.side === side);
  const watching = helmsOf(after, side).flatMap(({ unit, ships }) => {
    const helm = plotOf(plan, unit) ?? ordersOf(plan, unit).helm ?? STEADY;
    return steersByEnemy(helm) && !now.retreating.includes(side) ? [{ unit, helm, ships }] : [];
  });
  const unknown = !hasPassed(now, 'speed') || phases.length > 1;
  // A11: without the advantage, the whole move is plotted at once. 201: a night plot is sealed as it stands.
  const provisional =
    !hasPassed(now, 'speed') || (unknown && !passages.at(-1)?.bound)
      ? watching.filter(({ ships }) => now.phase !== 'speed' || turnsPlotted(now, ships) === 1)
      : [];
  const needsEnemy = unknown && (watching.length > 0 || standOffRange(now, side) !== undefined);
  return { phases, passages, provisional, needsEnemy };
}

/** A forecast without its torpedoes, which are costly to aim. */
export function forecastMoves(now: Knowledge, ordered: Plan, side: SideId): Forecast {
  const { plan, result, umpire } = opening(now, ordered, side);
  if (!result.moving) return result;
  const { after } = result;
  const { phases, passages, provisional, needsEnemy } = comingMove(now, after, plan, side);
  if (needsEnemy) moveBoth(after, plan, side, phases, umpire);
  else passages.reduce((plots, passage) => moveSide(after, { ...plan, plots }, passage, umpire), plan.plots);
  return { ...result, provisional };
}

function withTorpedoes(result: Forecast, plan: Plan, side: SideId): Forecast {
  const { after, moving } = result;
  const tracks = (moving ? shipsOf(after, side) : []).flatMap((ship) => {
    const { torpedo } = ordersOf(plan, ship.id);
    return (torpedo && torpedo.from <= after.turn && launchOf(after, ship, torpedo.launch)) || [];
  });
  return { ...result, tracks };
}

export function forecast(now: Knowledge, plan: Plan, side: SideId): Forecast {
  return withTorpedoes(forecastMoves(now, plan, side), plan, side);
}

/** The one assumption behind all that the desk shows: its tracks, its ranges and its odds. */
export function forecastTurn(now: Knowledge, ordered: Plan, side: SideId): TurnForecast {
  const { plan, result, umpire } = opening(now, ordered, side);
  const { after } = result;
  if (result.moving) result.provisional = comingMove(now, after, plan, side).provisional;
  const enemy = new Map(moveBoth(after, plan, side, phasesLeft(after), umpire).map((ship) => [ship.id, ship]));
  const atGunnery = { ...after, ships: after.ships.map((ship) => enemy.get(ship.id) ?? ship) };
  return { ...withTorpedoes(result, ordered, side), atGunnery };
}
