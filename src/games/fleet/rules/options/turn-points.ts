import type { Battle } from '../../model/battle.ts';
import { copyOf } from '../../model/copies.ts';
import { afloat, divisionOf, membersOf, type Ship } from '../../model/situation.ts';
import { modelOf } from '../combat/combat.ts';
import { topSpeed } from '../condition.ts';
import { sinkVessel } from '../detailed/casualty.ts';
import { sealPlots } from '../detailed/night-plot.ts';
import { layGuns } from '../detailed/reckoning.ts';
import { dress } from '../formation.ts';
import { umpireOf } from '../helm/umpire.ts';
import type { Consequences } from './hooks.ts';
import { hooksAt } from './in-force.ts';

function consequencesIn(battle: Battle): Consequences {
  return {
    collide(one, other) {
      const [first, second] = [copyOf(one), copyOf(other)];
      modelOf(battle.setting).collide(battle, one, second);
      modelOf(battle.setting).collide(battle, other, first);
    },
    sink: (ship, cause) => sinkVessel(battle, ship, cause),
  };
}

export function prepareBattle(battle: Battle): void {
  for (const ship of battle.ships) modelOf(battle.setting).commission(ship);
  for (const prepare of hooksAt(battle.setting, 'prepare')) prepare(battle);
}

/** Sets the speeds through `setThem`, with what the options do before and after. */
export function aroundSpeeds(battle: Battle, setThem: () => void): void {
  const { setting } = battle;
  sealPlots(battle);
  layGuns(battle);
  const hooks = hooksAt(setting, 'afterSpeeds');
  const unforced = battle.ships.map((ship) => Math.min(ship.speed, topSpeed(setting, ship)));
  setThem();
  if (hooks.length === 0) return;
  const changing = battle.ships.filter((ship, index) => afloat(ship) && ship.speed !== unforced[index]);
  for (const hook of hooks) hook(battle, changing);
  const { dropOut } = umpireOf(battle);
  for (const ship of changing.filter((each) => each.speed > topSpeed(setting, each))) {
    ship.speed = topSpeed(setting, ship);
    const division = divisionOf(battle, ship);
    if (!division || membersOf(battle, division).length === 1) continue;
    dropOut(ship);
    dress(battle, division, dropOut);
  }
}

export function afterMoves(battle: Battle): void {
  for (const hook of hooksAt(battle.setting, 'afterMoves')) hook(battle, consequencesIn(battle));
}

export function afterBattle(battle: Battle): void {
  for (const hook of hooksAt(battle.setting, 'afterBattle')) hook(battle, consequencesIn(battle));
}

/** The model's part of the end phase, and the options'. */
export function makeRepairs(battle: Battle, ship: Ship): void {
  modelOf(battle.setting).repair(battle, ship);
  for (const hook of hooksAt(battle.setting, 'endOfTurn')) if (afloat(ship)) hook(battle, ship);
}
