import { clamp, sum } from '../../../../lib/numbers.ts';
import type { Battle } from '../../model/battle.ts';
import type { Audience, FleetEvent } from '../../model/events.ts';
import type { Grade, Modifier } from '../../model/fields.ts';

export const COLUMNS = [-3, -2, -1, 0, 1, 2, 3] as const;

/** For each column, the least on two dice for one, two and three hits. */
export const CHART: readonly (readonly number[])[] = [[12], [11], [10], [9, 12], [8, 11], [7, 10, 12], [6, 9, 11]];

/** A2: the same figure shifts a crew's attacks, and its rolls to join a division or to refloat. */
export const CREW_SHIFT: Record<Grade, number> = { poor: -1, normal: 0, veteran: 1 };

export function crewModifier(crew: Grade): Modifier {
  return { reason: `${crew} crew`, shift: CREW_SHIFT[crew] };
}

/** Leaves out the modifiers that shift nothing. */
export function telling(modifiers: readonly Modifier[]): Modifier[] {
  return modifiers.filter(({ shift }) => shift !== 0);
}

export function totalShift(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((total, { shift }) => total + shift, 0);
}

export function columnOf(modifiers: readonly Modifier[]): number {
  return clamp(totalShift(modifiers), -3, 3);
}

function needed(column: number): readonly number[] {
  return CHART[column + 3] ?? [];
}

export function hitsFor(column: number, faces: readonly number[]): number {
  const total = sum(faces);
  return needed(column).filter((least) => total >= least).length;
}

/** The chance of a total on two dice. */
export function chanceOf(total: number): number {
  return Math.max(0, 6 - Math.abs(total - 7)) / 36;
}

export function chanceOfAtLeast(least: number): number {
  let chance = 0;
  for (let total = least; total <= 12; total++) chance += chanceOf(total);
  return chance;
}

export function leastToHit(column: number): number {
  return needed(column)[0] ?? 12;
}

export function chanceToHit(column: number): number {
  return chanceOfAtLeast(leastToHit(column));
}

const MEAN_HITS = COLUMNS.map((column) => sum(needed(column).map(chanceOfAtLeast)));

export function meanHits(column: number): number {
  return MEAN_HITS[column + 3] ?? 0;
}

/** A table of steps: the shift of the last row whose `from` the value reaches. */
export type Steps = readonly { from: number; shift: number }[];

export function shiftAt(steps: Steps, value: number): number {
  let reached = 0;
  for (const { from, shift } of steps) if (value >= from) reached = shift;
  return reached;
}

export function targetSpeedModifier(steps: Steps, speed: number): Modifier {
  return { reason: speed === 0 ? 'target stopped' : `target at speed ${speed}`, shift: shiftAt(steps, speed) };
}

type Attack = Pick<Extract<FleetEvent, { type: 'attack' }>, 'weapon' | 'by' | 'target' | 'modifiers'>;

/** Rolls an open attack on the chart, and reports it. Returns the hits: only guns can score more than one. */
export function rollAttack(battle: Battle, key: string, attack: Attack, audience: Audience = 'public'): number {
  const faces = battle.dice.roll(key, 2);
  const scored = hitsFor(columnOf(attack.modifiers), faces);
  const hits = attack.weapon === 'ram' || attack.weapon === 'torpedo' ? Math.min(1, scored) : scored;
  battle.events.push({ type: 'attack', audience, ...attack, faces, hits });
  return hits;
}
