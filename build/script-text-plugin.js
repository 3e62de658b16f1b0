import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

const SUFFIX = '?script-text';
const NOTICES = 'licenses.txt';

/**
 * `import text from './file.ts?script-text'` gives a file and its imports as the text of one classic
 * script. The sandbox for users' code can fetch nothing, so its worker is handed to it as text.
 */
export function scriptText() {
  let notices = '';
  let hasNotices = false;
  return {
    name: 'script-text',
    enforce: 'pre',
    configResolved({ build: { license } }) {
      hasNotices = Boolean(license);
    },
    async load(id) {
      if (!id.endsWith(SUFFIX)) return null;
      const { output } = await build({
        configFile: false,
        logLevel: 'warn',
        publicDir: false,
        build: {
          write: false,
          license: { fileName: NOTICES },
          modulePreload: false,
          rolldownOptions: {
            // Vite's helper for an import on demand names it, though all is in the one script.
            transform: { define: { 'import.meta': '{}' } },
            input: id.slice(0, -SUFFIX.length),
            output: { format: 'iife' },
          },
        },
      });
      const [{ code, moduleIds }] = output;
      const { source } = output.find(({ fileName }) => fileName === NOTICES);
      notices += /\n## .*/s.exec(source)?.[0] ?? '';
      for (const file of moduleIds) if (!file.startsWith('\0')) this.addWatchFile(file);
      return `export default ${JSON.stringify(code)};`;
    },
    // To the site's own build the script is only a string, so it lists none of the packages in it.
    writeBundle({ dir }) {
      if (hasNotices) appendFileSync(join(dir, NOTICES), notices);
    },
  };
}
