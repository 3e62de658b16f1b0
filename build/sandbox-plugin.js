import { build } from 'vite';

const SCRIPT = 'sandboxed.js';
const FALLBACK = `document.head.append(Object.assign(document.createElement('script'), { src: './${SCRIPT}' }))`;

/**
 * A sandboxed frame has no origin, so it may load neither modules nor a worker's file unless the host
 * sends CORS headers. This builds the app once more as one classic script with its worker inside, and
 * has the page load that when its module is refused.
 */
export function sandbox(plugins) {
  let target;
  return {
    name: 'sandbox',
    apply: 'build',
    configResolved(config) {
      target = config.build.target;
    },
    transformIndexHtml: {
      order: 'post',
      handler: (html) =>
        html
          .replace('<script type="module"', `<script onerror="${FALLBACK}" type="module"`)
          .replace('rel="stylesheet" crossorigin', 'rel="stylesheet"'),
    },
    // After the offline cache's list is made, since a sandboxed frame has no use for that cache.
    async closeBundle() {
      await build({
        configFile: false,
        logLevel: 'warn',
        publicDir: false,
        plugins,
        resolve: {
          alias: [
            // The full worker is inside already, and solves too.
            { find: /solve-entry\.ts\?worker$/, replacement: 'entry.ts?worker&inline' },
            { find: /\?worker$/, replacement: '?worker&inline' },
            { find: /index\.css$/, replacement: 'index.css?inline' },
          ],
        },
        build: {
          target,
          outDir: 'dist/site',
          emptyOutDir: false,
          modulePreload: false,
          chunkSizeWarningLimit: 1500,
          rolldownOptions: {
            transform: { define: { 'import.meta': '{}' } },
            input: 'src/ui/main.tsx',
            output: { format: 'iife', entryFileNames: SCRIPT },
          },
        },
      });
    },
  };
}
