import { memoize } from '../../../../lib/memoize.ts';
import { minBy } from '../../../../lib/numbers.ts';
import type { Modifier } from '../../model/fields.ts';
import type { Battery } from '../../model/log.ts';
import type { UnitOrders } from '../../model/plan.ts';
import type { Setting, Side } from '../../model/scenario.ts';
import type { Ship } from '../../model/situation.ts';
import { crackCrew } from './101-crack-crew.ts';
import { simplePatterns } from './102-simple-patterns.ts';
import { seaways } from './103-seaways.ts';
import { nightCommand } from './201-night-command.ts';
import { radios } from './202-radios.ts';
import { nightMovement } from './301-night-movement.ts';
import { breakdowns } from './302-breakdowns.ts';
import { battleSpeeds } from './303-battle-speeds.ts';
import { mistakenEvolutions } from './304-mistaken-evolutions.ts';
import { collisions } from './305-collisions.ts';
import { adjustedRof } from './401-adjusted-rof.ts';
import { nightGunnery } from './402-night-gunnery.ts';
import { concentratedFire } from './403-concentrated-fire.ts';
import { bonusHits } from './404-bonus-hits.ts';
import { tubeDice } from './405-tube-dice.ts';
import { bracketDice } from './406-bracket-dice.ts';
import { wideDangerZones } from './407-wide-danger-zones.ts';
import { fastFire } from './408-fast-fire.ts';
import { lightFlooding } from './501-light-flooding.ts';
import { thinShields } from './502-thin-shields.ts';
import { shimose } from './503-shimose.ts';
import { russianShells } from './504-russian-shells.ts';
import { tertiaryHits } from './505-tertiary-hits.ts';
import { lostAtSea } from './506-lost-at-sea.ts';
import { seawaterFirefighting } from './507-seawater-firefighting.ts';
import { spanishShells } from './508-spanish-shells.ts';
import { DETAILED, type Hooks, type NumberedOption, type Pace, type RollName } from './hooks.ts';

export const NUMBERED: readonly NumberedOption[] = [
  crackCrew,
  simplePatterns,
  seaways,
  nightCommand,
  radios,
  nightMovement,
  breakdowns,
  battleSpeeds,
  mistakenEvolutions,
  collisions,
  adjustedRof,
  nightGunnery,
  concentratedFire,
  bonusHits,
  tubeDice,
  bracketDice,
  wideDangerZones,
  fastFire,
  lightFlooding,
  thinShields,
  shimose,
  russianShells,
  tertiaryHits,
  lostAtSea,
  seawaterFirefighting,
  spanishShells,
];

export function isDetailed({ options }: Setting): boolean {
  return options.includes(DETAILED);
}

export function variantsOf({ variants = [] }: Setting, option: string): string[] {
  return variants.filter((each) => each.option === option).map(({ variant }) => variant);
}

export function sidesBound(setting: Setting, { id, side = 'both' }: NumberedOption): Side[] {
  const named = setting.sides.filter((each) => variantsOf(setting, id).includes(each.id));
  return named.length > 0 ? named : setting.sides.filter((each) => side === 'both' || side === each.id);
}

const PLUGGED = new WeakMap<Setting, Partial<Hooks>[]>();

function plugIn(setting: Setting): Partial<Hooks>[] {
  return NUMBERED.filter(({ id }) => setting.options.includes(id)).map((option) => {
    const [variants, sides] = [variantsOf(setting, option.id), sidesBound(setting, option)];
    return option.hooks({
      setting,
      has: (variant) => variants.includes(variant),
      binds: ({ spec }) => sides.some(({ id }) => id === spec.side),
    });
  });
}

/** What the options in force do at one point of the turn, in the order of their numbers. */
export function hooksAt<Point extends keyof Hooks>(setting: Setting, point: Point): Hooks[Point][] {
  const plugged = memoize(PLUGGED, setting, () => plugIn(setting));
  const found: Hooks[Point][] = [];
  for (const hooks of plugged) {
    const hook: Hooks[Point] | undefined = hooks[point];
    if (hook !== undefined) found.push(hook);
  }
  return found;
}

export function modifiersAt(setting: Setting, ship: Ship, roll: RollName): Modifier[] {
  return hooksAt(setting, 'modifiers').flatMap((hook) => hook(ship, roll) ?? []);
}

export function keepsSilent(setting: Setting, ship: Ship, battery: Battery, bracket: number): boolean {
  return hooksAt(setting, 'silences').some((hook) => hook(ship, battery, bracket));
}

export function pacesOf(setting: Setting, ships: readonly Ship[]): Partial<Record<Pace, number>> | undefined {
  return hooksAt(setting, 'paces')[0]?.(ships);
}

/** 303: a division's orders with its speed brought to the nearest allowed, which its ships must keep or drop out. */
export function atBattleSpeed(setting: Setting, ships: readonly Ship[], orders: UnitOrders): UnitOrders {
  const paces = pacesOf(setting, ships);
  const wanted = orders.speed ?? ships[0]?.speed ?? 0;
  if (!paces || wanted === 0) return orders;
  const speeds = Object.values(paces);
  const speed = wanted === 'full' ? Math.max(...speeds) : minBy(speeds, (each) => Math.abs(each - wanted));
  return { ...orders, speed, leaveStragglers: true };
}
