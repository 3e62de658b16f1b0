import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import GithubSlugger from 'github-slugger';
import MarkdownIt from 'markdown-it';

const ID = 'virtual:manual';
const DOCS = join(import.meta.dirname, '../docs');
/** The pages that users need, in the order of the contents. */
const PAGES = ['using', 'levels', 'formats', 'command-line', 'algorithms', 'proofs', 'benchmarks'];
/** The dialog's own title is an h2. */
const HEADING_SHIFT = 2;

const markdown = new MarkdownIt();
const { rules } = markdown.renderer;
const { escapeHtml } = markdown.utils;

const plainText = (tokens) => tokens.map(({ content }) => content).join('');

// What scrolls sideways must take the focus, or the keyboard could not scroll it.
const scroller = (label) =>
  `<div class="scroller" role="group" aria-label="${label}" tabindex="0">`;
rules.table_open = () => `${scroller('Table')}<table>`;
rules.table_close = () => '</table></div>';
rules.fence = rules.code_block = (tokens, at) =>
  `${scroller('Example')}<pre>${escapeHtml(tokens[at].content)}</pre></div>`;
// Whoever reads Help has the app in front of them, and needs no screenshot of it.
rules.image = () => '';

/** Gives each heading the anchor that GitHub gives it, and lists them. */
function markHeadings(tokens) {
  const slugger = new GithubSlugger();
  return tokens.flatMap((token, at) => {
    if (token.type !== 'heading_open') return [];
    const level = Number(token.tag.slice(1));
    const title = plainText(tokens[at + 1].children);
    const anchor = slugger.slug(title);
    token.tag = tokens[at + 2].tag = `h${Math.min(6, level + HEADING_SHIFT)}`;
    token.attrSet('data-anchor', anchor);
    token.attrSet('tabindex', '-1');
    return { level, title, anchor };
  });
}

/** Points each link of a page at a topic or at the web. One to any other file becomes plain text. */
function markLinks(tokens, page, pages, folder) {
  tokens.forEach((token, at) => {
    if (token.type !== 'link_open') return;
    const href = token.attrGet('href');
    if (/^[a-z]+:/i.test(href)) {
      token.attrSet('target', '_blank');
      token.attrSet('rel', 'noreferrer');
      return;
    }
    const [path, anchor] = decodeURI(href).split('#');
    const file = posix.normalize(path || `${page.name}.md`);
    const target = pages.find(({ name }) => `${name}.md` === file);
    const topic = target && (anchor ? `${target.name}#${anchor}` : target.name);
    if (!(target ? topicsOf(target).includes(topic) : existsSync(join(folder, file))))
      throw new Error(`${page.name}.md links to ${href}, which does not exist.`);
    // With no href, no way of following the link can change the address, which holds the maze.
    token.attrs = topic
      ? Object.entries({ role: 'link', tabindex: '0', 'data-topic': topic })
      : null;
    if (!topic) token.tag = tokens.slice(at).find(({ type }) => type === 'link_close').tag = 'span';
  });
}

function topicsOf({ name, headings }) {
  return [name, ...headings.map(({ anchor }) => `${name}#${anchor}`)];
}

/** The named pages of a folder of Markdown, as HTML. It throws if a link leads nowhere. */
export function readManual(folder = DOCS, names = PAGES) {
  const pages = names.map((name) => {
    const tokens = markdown.parse(readFileSync(join(folder, `${name}.md`), 'utf8'), {});
    return { name, tokens, headings: markHeadings(tokens) };
  });
  return pages.map((page) => {
    const { name, tokens, headings } = page;
    for (const { children } of tokens) markLinks(children ?? [], page, pages, folder);
    const html = markdown.renderer.render(tokens, markdown.options, {});
    return { name, title: headings[0].title, headings, html };
  });
}

/** The topics, such as 'using#export', that a script names in quotes and the manual lacks. */
export function missingTopics(script, pages) {
  const names = pages.map(({ name }) => name).join('|');
  const known = pages.flatMap(topicsOf);
  const named = script.match(new RegExp(`(?<=['"])(?:${names})#[^'"\\s]*(?=['"])`, 'g')) ?? [];
  return named.filter((topic) => !known.includes(topic));
}

/**
 * `import pages from 'virtual:manual'` gives the docs for Help. The build fails if they, or the page's
 * code, name a heading that does not exist.
 */
export function manual() {
  return {
    name: 'manual',
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load(id) {
      if (id !== `\0${ID}`) return null;
      for (const name of PAGES) this.addWatchFile(join(DOCS, `${name}.md`));
      return `export default ${JSON.stringify(readManual())};`;
    },
    generateBundle() {
      const pages = readManual();
      for (const id of this.getModuleIds()) {
        if (!/\.tsx?$/.test(id) || id.includes('node_modules')) continue;
        const [topic] = missingTopics(this.getModuleInfo(id).code ?? '', pages);
        if (topic) this.error(`${id} names the topic ${topic}, which the docs do not have.`);
      }
    },
  };
}
