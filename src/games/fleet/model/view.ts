import { ALL_SEEING, type SideId, seesSecretsOf, type Verdict, type Viewer } from '../../../engine/contract/game.ts';
import type { Directive } from '../../../engine/contract/text.ts';
import type { Aim } from '../../../engine/scenario/aims.ts';
import { seenExtras } from '../rules/detailed/state-of-ship.ts';
import { shipsAreHidden } from '../rules/options/general.ts';
import { scoreOf, verdictOn } from '../rules/victory.ts';
import { type Battle, type Truth, truthOf } from './battle.ts';
import { shipFrom } from './copies.ts';
import type { Scenario } from './scenario.ts';
import { afloat, type Knowledge, type Ship, type Sighting } from './situation.ts';
import type { Division, Flag, Minefield, Shot, State, TorpedoTrack } from './state.ts';

/** What one side, or the public, may know. Ships that the viewer cannot see are simply absent. */
export interface FleetView extends Knowledge {
  viewer: Viewer;
  tracks: TorpedoTrack[];
  shots: Shot[];
  score: { side: SideId; text: string; points: number }[];
  verdict: Verdict | null;
  directive: Directive | null;
  /** The lines of that directive that score, each with the viewer's own ships that have been in its place. */
  aims: { aim: Aim; arrived: string[] }[];
}

/** Whether the viewer knows a side's secrets: its own, and everyone's once the battle is over. */
type Trust = (side: SideId) => boolean;

/** It names every field, and is no copy with secrets struck out, so that a new field is hidden until it is listed here. */
function seenShip(truth: Truth, ship: Ship, own: boolean): Ship {
  const open = own || !shipsAreHidden(truth.setting);
  return shipFrom(ship.spec, {
    id: ship.id,
    fate: ship.fate,
    hex: ship.hex,
    facing: ship.facing,
    speed: ship.speed,
    wake: open ? ship.wake : [{ hex: ship.hex, facing: ship.facing }],
    run: ship.run,
    swung: open ? ship.swung : 0,
    entered: open ? ship.entered : 0,
    exit: open ? ship.exit : null,
    division: ship.division,
    inFormation: ship.inFormation,
    astern: open ? ship.astern : [],
    vessels: ship.vessels,
    hull: ship.hull,
    belt: ship.belt,
    guns: ship.guns,
    tubes: ship.tubes,
    reloads: ship.reloads,
    salvos: ship.salvos,
    mines: own ? ship.mines : 0,
    speedLost: ship.speedLost,
    fires: ship.fires,
    jammed: ship.jammed,
    adriftOn: ship.adriftOn,
    aground: ship.aground,
    nets: ship.nets,
    netWork: ship.netWork,
    fouled: ship.fouled,
    fresh: ship.fresh,
    beam: ship.beam,
    spotted: ship.spotted,
    lastSeen: null,
    ...seenExtras(ship, own),
  });
}

function seenDivisions(truth: Truth, ships: readonly Ship[], trust: Trust): Division[] {
  return truth.divisions.flatMap(({ id, name, side, command, formation, underWay, swing, failedOn }): Division[] => {
    if (trust(side) || !shipsAreHidden(truth.setting)) {
      return [{ id, name, side, command, formation, underWay, swing, failedOn }];
    }
    if (!ships.some((ship) => ship.division === id)) return [];
    return [{ id, name, side, command, formation: 'line', underWay: [], swing: null, failedOn: 0 }];
  });
}

function seenFlags(truth: Truth, ships: readonly Ship[], trust: Trust): Flag[] {
  return truth.flags.flatMap(({ id, side, name, grade, chief, ship, lostOn, shiftedOn }) => {
    const known = trust(side) || !shipsAreHidden(truth.setting) || ships.some((seen) => seen.id === ship);
    const seen = { id, side, name, grade, chief, ship: known ? ship : null, lostOn };
    return known || chief ? [{ ...seen, ...(shiftedOn !== undefined && { shiftedOn }) }] : [];
  });
}

/** An enemy field is known only once it has claimed a ship, and its strength never. */
function seenMines(truth: Truth, viewer: Viewer, trust: Trust): Minefield[] {
  return truth.mines.flatMap(({ side, hex, factors, floating, found }) => {
    if (trust(side)) return [{ side, hex, factors, floating, found }];
    const known = found && (viewer !== null || !shipsAreHidden(truth.setting));
    return known ? [{ side, hex, factors: 0, floating: false, found }] : [];
  });
}

function sightingsOf(truth: Truth, trust: Trust): Sighting[] {
  return truth.ships.flatMap(({ id, spec: { side }, spotted, lastSeen }) =>
    lastSeen && !spotted && !trust(side)
      ? [{ ship: id, side, hex: lastSeen.hex, facing: lastSeen.facing, turn: lastSeen.turn }]
      : [],
  );
}

function knowledge(truth: Truth, viewer: Viewer, trust: Trust): Knowledge {
  const ships = truth.ships
    .filter((ship) => ship.spotted || trust(ship.spec.side))
    .map((ship) => seenShip(truth, ship, trust(ship.spec.side)));
  return {
    setting: truth.setting,
    turn: truth.turn,
    phase: truth.phase,
    advantage: truth.advantage,
    ships,
    divisions: seenDivisions(truth, ships, trust),
    flags: seenFlags(truth, ships, trust),
    mines: seenMines(truth, viewer, trust),
    holdingFire: truth.holdingFire,
    retreating: truth.retreating,
    sightings: sightingsOf(truth, trust),
  };
}

/** A side's own ships and divisions, live, beside the enemy as it sees him now: standing orders know no more. */
export function outlookOf(battle: Battle, side: SideId): Knowledge {
  const seen = knowledge(battle, side, (owner) => owner === side);
  return {
    ...seen,
    ships: [
      ...battle.ships.filter((ship) => ship.spec.side === side),
      ...seen.ships.filter((ship) => ship.spec.side !== side && afloat(ship)),
    ],
    divisions: battle.divisions.filter((division) => division.side === side),
    flags: battle.flags.filter((flag) => flag.side === side),
  };
}

export function view({ setting }: Scenario, state: State, viewer: Viewer): FleetView {
  const truth = truthOf(setting, state);
  const trust: Trust = (side) => seesSecretsOf(viewer, side) || truth.over;
  return {
    ...knowledge(truth, viewer, trust),
    viewer,
    tracks: truth.tracks.filter((track) => track.seen || trust(track.side)),
    shots: truth.shots,
    score: truth.over || viewer === ALL_SEEING || !shipsAreHidden(setting) ? scoreOf(truth) : [],
    verdict: truth.over ? verdictOn(truth) : null,
    // Worded in sealed/secret-aims.ts, which knows what has been dealt and delivered.
    directive: null,
    aims: [],
  };
}
