import { expect, test } from 'vitest';
import { copyOf, stateOfShip } from '../../../src/games/fleet/model/copies.ts';
import { shipState } from '../../../src/games/fleet/model/state.ts';

test('a copy of a ship has every field that can be stored, and her state has no others', () => {
  const state = Object.fromEntries(shipState.keyof().options.map((field) => [field, { field }]));
  const ship = { ...state, spec: { id: 'mikasa' } };
  expect(stateOfShip(ship)).toStrictEqual(state);
  expect(copyOf(ship, { speed: 3 })).toStrictEqual({ ...ship, speed: 3 });
  expect(ship.speed).toEqual({ field: 'speed' });
});
