import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');
export const SITE = join(ROOT, 'dist/site');
const SUB_PATH = '/some/sub-path/';
const HOST_PAGE = '/lesson.html';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
};

/**
 * A plain static host with the built site under a sub-path. `rewrite` may alter a file, or drop it.
 * `answerInstead` takes over every response.
 */
export async function hostSite() {
  const site = {
    url: '',
    rewrite: (_name, content) => content,
    answerInstead: null,
    publish,
    close,
  };
  let hostPage = '';
  const server = createServer((request, response) => {
    if (site.answerInstead) {
      site.answerInstead(response);
      return;
    }
    const { pathname } = new URL(request.url, 'http://localhost');
    if (pathname === HOST_PAGE) {
      response.writeHead(200, { 'Content-Type': TYPES['.html'] }).end(hostPage);
      return;
    }
    const name = pathname.slice(SUB_PATH.length) || 'index.html';
    const isThere = pathname.startsWith(SUB_PATH) && existsSync(join(SITE, name));
    const type = TYPES[extname(name)];
    const file = isThere ? readFileSync(join(SITE, name), type && 'utf8') : null;
    const content = file === null ? null : site.rewrite(name, file);
    if (content === null) response.writeHead(404).end();
    else
      response.writeHead(200, { 'Content-Type': type ?? 'application/octet-stream' }).end(content);
  });
  /** Serves someone's own page beside the site, and gives its address. */
  function publish(html) {
    hostPage = html;
    return new URL(HOST_PAGE, site.url).href;
  }
  function close() {
    server.close();
    server.closeAllConnections();
  }
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  return site;
}
