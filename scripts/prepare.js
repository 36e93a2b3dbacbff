// npm runs this before it builds: after an install in a checkout, before a pack, and for an install from a git URL.
import { existsSync, rmSync } from 'node:fs';

if (!existsSync('node_modules/esbuild')) {
  // Under --global, npm installs a git package's build tools in the wrong place, over the package itself.
  console.error(
    process.env.npm_config_global === 'true'
      ? 'npm cannot build a git package under --global. Run “npm pack URL”, and install the file that it writes.'
      : 'The build needs the development packages. Run “npm ci”, and after it “npm prune --omit=dev” if you wish.',
  );
  process.exit(1);
}

// The build leaves the output of deleted sources behind, and it would be packed.
rmSync('dist', { recursive: true, force: true });
