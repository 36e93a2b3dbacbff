import { distance, type Hex } from './coordinates.ts';

function nearestHex(q: number, r: number): Hex {
  const s = -q - r;
  const whole = { q: Math.round(q), r: Math.round(r), s: Math.round(s) };
  const error = { q: Math.abs(whole.q - q), r: Math.abs(whole.r - r), s: Math.abs(whole.s - s) };
  if (error.q > error.r && error.q > error.s) whole.q = -whole.r - whole.s;
  else if (error.r > error.s) whole.r = -whole.q - whole.s;
  // Adding zero turns -0, which JSON does not keep, into 0.
  return { q: whole.q + 0, r: whole.r + 0 };
}

/** The first `length` hexes of the straight line from one hex through another, leaving out the start. */
export function ray(from: Hex, through: Hex, length: number): Hex[] {
  const span = distance(from, through);
  if (span === 0) return [];
  // The nudge settles a line that runs along a hexside, always the same way.
  return new Array(length)
    .fill(0)
    .map((_, index) =>
      nearestHex(
        from.q + ((through.q - from.q) * (index + 1)) / span + 1e-6,
        from.r + ((through.r - from.r) * (index + 1)) / span + 2e-6,
      ),
    );
}

/** Whether the line between the centres of two hexes passes through the centre of a third. */
export function squarelyBetween(from: Hex, to: Hex, hex: Hex): boolean {
  if ((to.q - from.q) * (hex.r - from.r) !== (to.r - from.r) * (hex.q - from.q)) return false;
  const span = distance(from, to);
  return distance(from, hex) < span && distance(hex, to) < span;
}

/** Whether the line between the centres of two hexes passes through the centre of any third. */
export function crossesACentre(from: Hex, to: Hex): boolean {
  let divisor = Math.abs(to.q - from.q);
  for (let rest = Math.abs(to.r - from.r); rest > 0; ) {
    const was = rest;
    rest = divisor % rest;
    divisor = was;
  }
  return divisor > 1;
}

export function hexesWithin(middle: Hex, radius: number): Hex[] {
  const hexes: Hex[] = [];
  for (let q = -radius; q <= radius; q++) {
    for (let r = Math.max(-radius, -q - radius); r <= Math.min(radius, radius - q); r++) {
      hexes.push({ q: middle.q + q, r: middle.r + r });
    }
  }
  return hexes;
}
