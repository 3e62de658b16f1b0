// Installs the locked packages unless they are there already, so that a fresh clone just works.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { packages } = readJson('package-lock.json');
const { dependencies, devDependencies } = packages[''];

function isInstalled(name) {
  const folder = `node_modules/${name}`;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === packages[folder].version;
}

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  // An outer `npm pack --dry-run` or `npm install --global` passes its settings down to this one.
  execSync('npm ci --include=dev --ignore-scripts --no-dry-run --no-global', { stdio: 'inherit' });
}
