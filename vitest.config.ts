import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';

/** Tests load the source as built, by Node's own loader. Through Vite's, it is slower both to load and to run. */
const builtSource: Plugin = {
  name: 'built-source',
  enforce: 'pre',
  resolveId(source, importer) {
    if (!importer || !source.startsWith('.')) return null;
    const path = relative(import.meta.dirname, resolve(dirname(importer), source));
    // The board's page is built only as a bundle.
    if (path.startsWith(join('src', 'board', 'page'))) return null;
    return /^(src|commands)\b/.test(path) ? join(import.meta.dirname, 'dist', path.replace(/\.ts$/, '.js')) : null;
  },
};

/** These start whole processes, or play many games. `npm run test:long` runs them, so that `npm test` stays short. */
const LONG = [
  'tests/cli/demo.test.ts',
  'tests/drawing/serving.test.ts',
  'tests/end-to-end/{big-battles,discord-habits,jams,processes,war-1898}.test.ts',
  'tests/games/every-game.test.ts',
  'tests/games/fleet/strength.test.ts',
  'tests/practice/command.test.ts',
  'tests/referee/secret-play.test.ts',
];

/** `npm test` runs a sample of their cases, and `npm run test:long` all. */
const SAMPLED = readdirSync('tests', { recursive: true, encoding: 'utf8' })
  .map((file) => `tests/${file}`)
  .filter((file) => file.endsWith('.test.ts') && readFileSync(file, 'utf8').includes('/support/sample.ts'));

export default defineConfig({
  plugins: [builtSource],
  test: {
    server: { deps: { external: [/\/dist\//] } },
    globalSetup: 'tests/build.ts',
    testTimeout: 120_000,
    // Much of the time goes in waiting on sockets and workers, so even two cores are worth two files at once.
    maxWorkers: 2,
    // Spares loading the four games afresh for every file.
    isolate: false,
    // On two cores, V8's compiler and collector take their time from the tests. These spare about a seventh of it.
    execArgv: ['--max-semi-space-size=64', '--no-turbo-inlining'],
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'main',
          globalSetup: [],
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/browser/**', ...LONG],
        },
      },
      {
        extends: true,
        test: { name: 'long', globalSetup: [], include: [...LONG, ...SAMPLED], env: { EVERY_CASE: '1' } },
      },
      { extends: true, test: { name: 'browser', globalSetup: [], include: ['tests/browser/**/*.test.ts'] } },
    ],
  },
});
