import { bareBoard } from '../support/mazes.ts';
import { downloaded, expect, expectIdle, expectNoViolations, test } from './fixtures.ts';

test('a proof is explained, drawn on the board and in the SVG, and leads to Help', async ({
  app,
  page,
}) => {
  await app.openToMaximize(bareBoard({ width: 3, height: 3, x2: 0, y2: 2 }));
  await app.press('Maximize');
  await expect(app.result).toContainText(/^7 cells.*proved the longest/);
  await expectIdle(app);
  await app.unfoldResult();
  await page.getByText('Why is this proved?').click();
  await expect(page.getByRole('list', { name: 'Proof' })).toContainText(
    '3×7 = 2×3×3 + 3 + 3 − 1 − 2',
  );
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText('Waste edge');
  // This is the middle of the edge between the two walls.
  const waste = await app.themeColour('frontier-broken');
  await expect.poll(() => app.colour(1, 1.5, 0)).toBe(waste);
  await expectNoViolations(page);

  await app.press('Read more in the manual');
  await expect(page.getByRole('heading', { name: 'Waste', exact: true })).toBeInViewport();
  await page.keyboard.press('Escape');
  await app.press('Export');
  expect((await downloaded(app, 'SVG')).toString()).toContain('"M0 1h0v1h0ZM1 1h0v1h0Z"');
  await page.keyboard.press('Escape');
  await page.getByText('Why is this proved?').click();
  await expect.poll(() => app.colour(1, 1.5, 0)).not.toBe(waste);
});
