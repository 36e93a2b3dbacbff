// node scripts/compile.js OUT FOLDER...: strips the types from each file, which takes tsc ten times as long.
// `npm run typecheck` checks them.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';

const PAGE = join('src', 'board', 'page');

const [outdir, ...folders] = process.argv.slice(2);
const { outputFiles } = await build({
  entryPoints: folders
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => /(?<!\.d|\.test)\.ts$/.test(file) && !file.startsWith(PAGE)),
  outbase: '.',
  outdir,
  target: 'node20',
  write: false,
  logLevel: 'warning',
});
for (const { path, text } of outputFiles) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text.replace(/((?:from |import\(?\s*)"\.[^"]*)\.ts"/g, '$1.js"'));
}
