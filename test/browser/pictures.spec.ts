import { art, bareBoard } from '../support/mazes.ts';
import {
  allowMotion,
  colourIn,
  downloaded,
  expect,
  expectIdle,
  holdPlayback,
  test,
} from './fixtures.ts';

const MAZE = art('S.#', '..#', '..F');

test('the PNG and the SVG show the maze', async ({ app, page }) => {
  await app.openBare(MAZE);
  await app.press('Export');
  for (const [name, type] of [
    ['PNG', 'image/png'],
    ['SVG', 'image/svg+xml'],
  ]) {
    const bytes = await downloaded(app, name);
    const colour = (x, y) => colourIn(page, bytes, type, [(x + 0.4) / 3, (y + 0.4) / 3]);
    expect(await colour(2, 1), name).toBe(await app.themeColour('wall'));
    expect(await colour(1, 1), name).toBe(await app.themeColour('open'));
  }
});

test('every kind of picture has the size that was chosen, which at first suits a slide', async ({
  app,
  page,
}) => {
  const sizeOf = async (name, type) =>
    page.evaluate(
      async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        return [image.width, image.height];
      },
      `data:image/${type};base64,${(await downloaded(app, name)).toString('base64')}`,
    );
  const expectSquare = (size, side) => {
    for (const length of size) {
      expect(length).toBeLessThanOrEqual(side);
      expect(length).toBeGreaterThan(0.98 * side);
    }
  };
  await app.openBare(MAZE);
  await app.press('Export');
  expectSquare(await sizeOf('PNG', 'png'), 1080);
  await page.getByLabel('Picture size').selectOption('Poster');
  expectSquare(await sizeOf('SVG', 'svg+xml'), 4096);
  await page.getByLabel('Picture size').selectOption('Small');
  expectSquare(await sizeOf('PNG', 'png'), 540);
  expectSquare(await sizeOf('GIF of the search', 'gif'), 540);
});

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

test('the last frame of the GIF, laid over the others, is the PNG', async ({ app, page }) => {
  await app.open(MAZE);
  await expectIdle(app);
  await app.press('Export');
  await page.getByLabel('Picture size').selectOption('Small');
  const files = [await downloaded(app, 'GIF of the search'), await downloaded(app, 'PNG')];
  const shareUnlike = await page.evaluate(
    async ([gif, png]) => {
      const lastFrame = async (base64, type) => {
        const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
        const decoder = new ImageDecoder({ data, type });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        const frameIndex = decoder.tracks.selectedTrack.frameCount - 1;
        const { image } = await decoder.decode({ frameIndex });
        const { displayWidth: width, displayHeight: height } = image;
        const context = new OffscreenCanvas(width, height).getContext('2d');
        context.drawImage(image, 0, 0);
        return context.getImageData(0, 0, width, height).data;
      };
      const [one, other] = [await lastFrame(gif, 'image/gif'), await lastFrame(png, 'image/png')];
      return one.filter((value, at) => Math.abs(value - other[at]) > 32).length / one.length;
    },
    files.map((file) => file.toString('base64')),
  );
  // With only 255 colours, a few pixels on edges are further off.
  expect(shareUnlike).toBeLessThan(0.001);
});

test('an SVG made during playback is the finished picture, and a pause offers the choice', async ({
  app,
  page,
}) => {
  const svg = async () => (await downloaded(app, 'SVG')).toString();
  await allowMotion(page);
  const maze = bareBoard({ width: 12, height: 12 });
  await app.open(maze, {}, { step: 3 });
  await app.press('Export');
  const paused = await svg();
  await app.press('Use the finished picture');
  const finished = await svg();
  expect(finished).not.toBe(paused);

  await holdPlayback(page);
  await app.press('Close');
  await app.press('Solve');
  await expect(app.button('Pause')).toBeVisible();
  await app.press('Export');
  expect(await svg()).toBe(finished);
});
