// Bundles the board's page into dist/board. It runs after compile.js, whose output names the fonts.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'esbuild';
import { FONT_FILES } from '../dist/src/drawing/pen.js';

/** Latin, Cyrillic, punctuation, arrows and a few signs. A browser finds other letters in fonts of its own. */
const LETTERS = [
  [0x20, 0x17f],
  [0x400, 0x45f],
  [0x2010, 0x203a],
  [0x2190, 0x2193],
  [0x2212, 0x2212],
  [0x2605, 0x2605],
  [0x2713, 0x2713],
].flatMap(([first, last]) =>
  Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index)),
);

await build({
  entryPoints: [
    { in: 'src/board/page/main.tsx', out: 'page' },
    { in: 'src/board/page/page.css', out: 'page' },
  ],
  outdir: 'dist/board',
  bundle: true,
  minify: true,
  format: 'esm',
  target: ['chrome111', 'safari16.4', 'firefox115'],
  alias: { 'any-ascii': './src/board/page/map/own-script.ts' },
  logLevel: 'warning',
});

// Cutting the fonts is most of the work, so it is done once. `npm ci` empties dist.
for (const file of Object.values(FONT_FILES).filter((name) => !existsSync(`dist/board/${name}.woff2`))) {
  const { default: subsetFont } = await import('subset-font');
  const whole = readFileSync(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${file}.ttf`));
  const cut = await subsetFont(whole, LETTERS.join(''), { targetFormat: 'woff2', noHinting: true });
  writeFileSync(`dist/board/${file}.woff2`, cut);
}
