import { expect, test } from 'vitest';
import { botPlayer, simulate } from '../../../src/engine/simulation/play-out.ts';
import { fleet } from '../../../src/games/fleet/index.ts';
import { builtIn } from './table.ts';

test('the admiral beats random orders in an even match', () => {
  const { wins } = simulate(fleet, builtIn('even-match'), {
    games: 10,
    seed: '1',
    playerOf: (side, seed) => botPlayer(fleet, side === 'blue' ? 'admiral' : 'random', seed),
  });
  expect(wins.blue).toBeGreaterThanOrEqual(7);
});
