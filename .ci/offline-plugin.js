import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { transformWithOxc } from 'vite';
import { PYTHON_FOLDER } from './python-plugin.js';

const SOURCE = 'src/worker/offline.ts';

/** Writes the service worker last, with the list of the site's files and a hash of them all. */
export function offline() {
  return {
    name: 'offline',
    apply: 'build',
    async writeBundle({ dir }) {
      const paths = readdirSync(dir, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((file) => join(file.parentPath, file.name));
      const hash = createHash('sha256');
      for (const path of paths) hash.update(readFileSync(path));
      const names = paths.map((path) => relative(dir, path).replaceAll(sep, '/'));
      const release = {
        id: hash.digest('hex').slice(0, 12),
        // Python is many times the size of the rest, so it is cached only when it is used.
        files: names.filter((name) => !name.startsWith(PYTHON_FOLDER)),
        python: PYTHON_FOLDER,
      };
      const { code } = await transformWithOxc(readFileSync(SOURCE, 'utf8'), SOURCE);
      const script = code.replace('export {};', '');
      writeFileSync(
        join(dir, 'offline.js'),
        `const RELEASE = ${JSON.stringify(release)};\n${script}`,
      );
    },
  };
}
