/** `npm run test:long` sets it, and runs every file that imports this one. */
const EVERY_CASE = process.env.EVERY_CASE === '1';

/** Slow cases of one behaviour. `npm test` takes only those that `quick` picks. */
export function sample<T>(cases: readonly T[], quick: (each: T) => boolean): T[] {
  const picked = cases.filter(quick);
  if (picked.length === 0) throw new Error('The sample has no case');
  return EVERY_CASE ? [...cases] : picked;
}
