import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { manual, readManual } from '../../build/manual-plugin.js';

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'mazebreak-manual-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** The HTML of a page with this text, in a manual with one more page. */
function htmlOf(text) {
  const folder = folderWith({
    'one.md': `# One\n\n${text}`,
    'two.md': '# Two\n\n## A\\* and `--json`\n\n## Twice\n\n## Twice',
    'outside.md': '# Outside',
  });
  return readManual(folder, ['one', 'two'])[0].html;
}

it.each([
  ['#one', 'one#one'],
  ['two.md', 'two'],
  ['./two.md#a-and---json', 'two#a-and---json'],
  ['two.md#twice-1', 'two#twice-1'],
])('makes a topic of a link to %s, with no address', (href, topic) => {
  const html = htmlOf(`[words](${href})`);
  expect(html).toContain(`data-topic="${topic}">words</a>`);
  expect(html).not.toContain('href');
});

it.each(['#twice', 'two.md#thrice', 'three.md'])('refuses a link to %s', (href) => {
  expect(() => htmlOf(`| A |\n| - |\n| [words](${href}) |`)).toThrow(`one.md links to ${href},`);
});

it('leaves out a picture, and keeps only the words of a link to a file outside the manual', () => {
  expect(htmlOf('[More](outside.md#outside) ![A maze](maze.png)')).toContain(
    '<p><span>More</span> </p>',
  );
});

it('opens a link to the web in another tab', () => {
  expect(htmlOf('[Web](https://example.org)')).toContain('"https://example.org" target="_blank"');
});

it('shows HTML in the docs as text', () => {
  expect(htmlOf('<b>\n\n```\n<b>\n```').match(/&lt;b&gt;/g)).toHaveLength(2);
});

it('fails a build whose code names a topic that the docs do not have', async () => {
  const buildWith = (topic) => {
    const input = join(folderWith({ 'main.ts': `console.log('${topic}');` }), 'main.ts');
    return build({
      configFile: false,
      logLevel: 'silent',
      publicDir: false,
      plugins: [manual()],
      build: { write: false, rolldownOptions: { input } },
    });
  };
  const [{ name, headings }] = readManual();
  await buildWith(`${name}#${headings[1].anchor}`);
  await expect(buildWith(`${name}#no-such-heading`)).rejects.toThrow(`${name}#no-such-heading`);
});
