import type { ShipSpec } from './scenario.ts';
import type { Ship } from './situation.ts';
import type { ShipState } from './state.ts';

/**
 * A copy without her `spec`. The fields are written out because each spread gives its copies a shape of their own, and
 * V8 runs the rules much faster on ships of one shape.
 */
export function stateOfShip(ship: ShipState): ShipState {
  const copy: ShipState = {
    id: ship.id,
    fate: ship.fate,
    hex: ship.hex,
    facing: ship.facing,
    speed: ship.speed,
    wake: ship.wake,
    run: ship.run,
    swung: ship.swung,
    entered: ship.entered,
    exit: ship.exit,
    division: ship.division,
    inFormation: ship.inFormation,
    astern: ship.astern,
    vessels: ship.vessels,
    hull: ship.hull,
    belt: ship.belt,
    guns: ship.guns,
    tubes: ship.tubes,
    reloads: ship.reloads,
    salvos: ship.salvos,
    mines: ship.mines,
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
    lastSeen: ship.lastSeen,
  };
  if (ship.detail !== undefined) copy.detail = ship.detail;
  if (ship.reported !== undefined) copy.reported = ship.reported;
  if (ship.lights !== undefined) copy.lights = ship.lights;
  if (ship.engine !== undefined) copy.engine = ship.engine;
  if (ship.powder !== undefined) copy.powder = ship.powder;
  if (ship.goodShell !== undefined) copy.goodShell = ship.goodShell;
  return copy;
}

export function shipFrom(spec: ShipSpec, state: ShipState): Ship {
  const ship = stateOfShip(state) as Ship;
  ship.spec = spec;
  return ship;
}

export function copyOf(ship: Ship, changes?: Partial<ShipState>): Ship {
  return Object.assign(shipFrom(ship.spec, ship), changes);
}
