import { readManual } from '../../build/manual-plugin.js';
import { art } from '../support/mazes.ts';
import { expect, expectNoViolations, test } from './fixtures.ts';

// The tests take their pages and headings from the docs, so that the docs can change.
const MANUAL = readManual();
const pageNamed = (name) => MANUAL.find((page) => page.name === name);

async function openHelp(app) {
  await app.open(art('S#F'));
  await app.board.press('?');
  const help = app.page.getByRole('dialog', { name: 'Help' });
  const contents = help.getByRole('navigation', { name: 'Contents' });
  const choose = (name) => contents.getByRole('button', { name, exact: true }).first().click();
  await expect(help).toBeVisible();
  return { article: help.getByRole('article'), choose };
}

async function expectAtHeading(article, anchor) {
  const heading = article.locator(`[data-anchor="${anchor}"]`);
  await expect(heading).toBeFocused();
  await expect(heading).toBeInViewport();
}

test('the contents and the links lead to their headings, and leave the address alone', async ({
  app,
  page,
}) => {
  const { article, choose } = await openHelp(app);
  const address = page.url();
  const { title, headings } = pageNamed('algorithms');
  const section = headings.findLast(({ level }) => level === 2);
  await choose(title);
  await choose(section.title);
  await expectAtHeading(article, section.anchor);

  for (const follow of [(link) => link.click(), (link) => link.press('Enter')]) {
    await choose(title);
    const link = article.locator('[data-topic*="#"]:not([data-topic^="algorithms"])').first();
    await expect(link).toHaveRole('link');
    const [name, anchor] = (await link.getAttribute('data-topic')).split('#');
    await follow(link);
    await expect(article).toHaveAccessibleName(pageNamed(name).title);
    await expectAtHeading(article, anchor);
  }
  expect(page.url()).toBe(address);
});

test('on a phone every page fits, and only its tables and examples scroll sideways', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const { article, choose } = await openHelp(app);
  for (const title of [...MANUAL.map((each) => each.title), 'Keyboard shortcuts']) {
    await choose('Contents');
    await choose(title);
    await expect(article).toHaveAccessibleName(title);
    await expect(article).toBeInViewport({ ratio: 1 });
    expect(await article.evaluate((box) => box.scrollWidth - box.clientWidth), title).toBe(0);
  }
});

test('axe finds nothing in a page of the manual, in either theme', async ({ app, page }) => {
  const { choose } = await openHelp(app);
  await choose(pageNamed('levels').title);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await expectNoViolations(page);
  }
});

test('the manual is fetched only when Help opens', async ({ app, site }) => {
  const sent = [];
  site.rewrite = (_, content) => (sent.push(content), content);
  const hasManual = () => sent.some((content) => content.includes('data-anchor='));
  await app.open();
  await app.press('Export');
  await app.press('Close');
  expect(hasManual()).toBe(false);
  await openHelp(app);
  expect(hasManual()).toBe(true);
});
