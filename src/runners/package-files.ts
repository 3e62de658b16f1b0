// The files of this package and of those that it depends on: all that a sandbox may read.
import { existsSync, lstatSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../../', import.meta.url));

export function packageFiles(): string[] {
  const paths = new Set([join(ROOT, 'dist'), join(ROOT, 'package.json')]);
  addDependencies(ROOT, paths);
  return [...paths];
}

function addDependencies(folder: string, paths: Set<string>): void {
  const manifest = join(folder, 'package.json');
  const { dependencies = {} } = JSON.parse(readFileSync(manifest, 'utf8')) as {
    dependencies?: Record<string, string>;
  };
  // Asked of a name such as `buffer`, Node would answer for its own module.
  const homes = createRequire(manifest).resolve.paths('a-package') ?? [];
  for (const name of Object.keys(dependencies)) {
    const home = homes.find((path) => existsSync(join(path, name)));
    const found = home && join(home, name);
    if (!found) continue;
    // A package may be installed as a link, and so may all of node_modules. Node must read the link to follow it.
    const real = realpathSync(found);
    const isNew = !paths.has(real);
    paths.add(lstatSync(home).isSymbolicLink() ? home : found).add(real);
    if (isNew) addDependencies(real, paths);
  }
}
