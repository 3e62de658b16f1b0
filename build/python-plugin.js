import { appendFileSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const MANIFEST = createRequire(import.meta.url).resolve('pyodide/package.json');
const { version, license } = JSON.parse(readFileSync(MANIFEST, 'utf8'));
const NAMES = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'pyodide-lock.json',
  'python_stdlib.zip',
];
const LIST = 'virtual:python-files';

/** The version is in the name, so that a cached file is never mixed with those of another version. */
export const PYTHON_FOLDER = `python-${version}/`;

const pathOf = (name) => join(dirname(MANIFEST), name);

/** Tells the page where Pyodide's files are. It needs their sizes for its progress bar. */
export function pythonFiles() {
  const files = NAMES.map((name) => ({
    name,
    address: PYTHON_FOLDER + name,
    bytes: statSync(pathOf(name)).size,
  }));
  return {
    name: 'python-files',
    resolveId: (id) => (id === LIST ? `\0${LIST}` : null),
    load: (id) => (id === `\0${LIST}` ? `export default ${JSON.stringify(files)};` : null),
  };
}

/** Serves Pyodide's files with the site, unchanged, and adds their licences to the site's notices. */
export function python() {
  return {
    ...pythonFiles(),
    name: 'python',
    configureServer({ middlewares }) {
      for (const name of NAMES) {
        middlewares.use(`/${PYTHON_FOLDER}${name}`, (_request, response) =>
          response.end(readFileSync(pathOf(name))),
        );
      }
    },
    generateBundle() {
      for (const name of NAMES) {
        const source = readFileSync(pathOf(name));
        this.emitFile({ type: 'asset', fileName: PYTHON_FOLDER + name, source });
      }
    },
    // Pyodide's package holds no licence file for Vite to find.
    writeBundle({ dir }) {
      const notice = readFileSync(join(import.meta.dirname, 'python-notice.txt'), 'utf8');
      appendFileSync(
        join(dir, 'licenses.txt'),
        `\n## pyodide - ${version} (${license})\n\n${notice}`,
      );
    },
  };
}
