import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, it } from 'vitest';
import { manual } from '../../build/manual-plugin.js';
import { pythonFiles } from '../../build/python-plugin.js';
import { scriptText } from '../../build/script-text-plugin.js';
import { ROOT, SITE } from '../support/site.ts';

/** The folders of the packages that have code in a bundle made from these entries. */
async function bundledPackages(...entries) {
  const { output } = await build({
    configFile: false,
    root: ROOT,
    plugins: [scriptText(), manual(), pythonFiles()],
    logLevel: 'error',
    build: { write: false, minify: false, rolldownOptions: { input: entries } },
  });
  const folders = output
    .flatMap((file) => file.moduleIds ?? [])
    .flatMap((id) => /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/')) ?? []);
  return [...new Set(folders)];
}

// Vite lists only what the page bundles, so a package that the worker alone used would be left out.
it('gives the licence of every package in the page or its workers', async () => {
  const notices = readFileSync(join(SITE, 'licenses.txt'), 'utf8');
  const folders = await bundledPackages(
    'index.html',
    'src/worker/entry.ts',
    'src/worker/check/checker-entry.ts',
    'src/worker/check/sandbox-entry.ts',
  );
  expect(folders).toContainEqual(expect.stringMatching(/\/react$/));
  for (const folder of folders) {
    const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const licence = readdirSync(folder).find((file) => /^(licen[cs]e|copying)/i.test(file));
    expect(licence, `the licence file of ${name}`).toBeDefined();
    expect(notices).toContain(`## ${name} - ${version}`);
    expect(notices).toContain(readFileSync(join(folder, licence), 'utf8').trim());
  }
});

it('gives the licences of Pyodide, Python and Workbox, which are served beside the page', () => {
  const notices = readFileSync(join(SITE, 'licenses.txt'), 'utf8');
  expect(notices).toMatch(/^## pyodide - [\d.]+ \(MPL-2\.0\)$/m);
  expect(notices).toContain('PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2');
  expect(notices).toMatch(/^## workbox - [\d.]+ \(MIT\)\s+Copyright/m);
});

it('puts no package’s code in the library, so npm brings each with its own licence', () => {
  const scriptsIn = (folder, ending) =>
    readdirSync(join(ROOT, folder), { recursive: true })
      .filter((path) => path.endsWith(ending))
      .map((path) => path.slice(0, -ending.length));
  expect(scriptsIn('src', '.ts')).toEqual(expect.arrayContaining(scriptsIn('dist/lib', '.js')));
});
