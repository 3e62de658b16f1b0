import { art, bareBoard } from '../support/mazes.ts';
import { downloaded, expect, test } from './fixtures.ts';

const MAZE = art('S.#', '..#', '..F');

/** Has the browser decode a picture, and gives the colour near the corner of a cell of a 3×3 maze. */
function colourIn(page, bytes, type, [x, y]) {
  return page.evaluate(
    async ([source, across, down]) => {
      const image = Object.assign(new Image(), { src: source });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(across * image.width, down * image.height, 1, 1);
      return `#${Array.from(data.slice(0, 3), (byte) => byte.toString(16).padStart(2, '0')).join('')}`;
    },
    [`data:${type};base64,${bytes.toString('base64')}`, (x + 0.4) / 3, (y + 0.4) / 3],
  );
}

for (const [name, type] of [
  ['PNG', 'image/png'],
  ['SVG', 'image/svg+xml'],
]) {
  test(`the ${name} shows the maze`, async ({ app, page }) => {
    await app.openBare(MAZE);
    await app.press('Export');
    const bytes = await downloaded(app, name);
    expect(await colourIn(page, bytes, type, [2, 1])).toBe(await app.themeColour('wall'));
    expect(await colourIn(page, bytes, type, [1, 1])).toBe(await app.themeColour('open'));
  });
}

test('the GIF has a frame for each layer, even while the search is hidden', async ({
  app,
  page,
}) => {
  await app.openBare(MAZE);
  await app.press('Export');
  const bytes = await downloaded(app, 'GIF of the search');
  const frames = await page.evaluate(
    async (data) => {
      const decoder = new ImageDecoder({ data: Uint8Array.from(data), type: 'image/gif' });
      await decoder.tracks.ready;
      await decoder.completed;
      return decoder.tracks.selectedTrack.frameCount;
    },
    [...bytes],
  );
  expect(frames).toBe(5);
});

test('an SVG made during playback is the finished picture, and a pause offers the choice', async ({
  app,
  page,
}) => {
  const svg = async () => (await downloaded(app, 'SVG')).toString();
  const maze = bareBoard({ width: 12, height: 12 });
  await app.open(maze, {}, { step: 3 });
  await app.press('Export');
  const paused = await svg();
  await app.press('Use the finished picture');
  const finished = await svg();
  expect(finished).not.toBe(paused);

  // With no frames, playback stays under way however slow the machine is.
  await page.evaluate(() => (window.requestAnimationFrame = () => 0));
  await app.button('Close').dispatchEvent('click');
  await app.button('Solve').dispatchEvent('click');
  await expect(app.button('Pause')).toBeVisible();
  await app.press('Export');
  expect(await svg()).toBe(finished);
});
