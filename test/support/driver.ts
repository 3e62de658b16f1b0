import { readLink, writeLink } from '../../src/core/formats/link/link.ts';
import { PLAIN_VIEW } from '../../src/core/formats/link/view.ts';
import { artRows } from '../../src/core/formats/rows.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { challengeOn } from '../../src/core/play/challenge.ts';
import { readMaze } from '../../src/library/puzzles.ts';

export const EMBED = '?embed=1';

const BOARD_FIELDS = /^(Width|Height|(Start|Goal) (row|column))$/;

export function linkTo(maze, rules, view) {
  return writeLink(puzzleOf(maze, rules), { ...PLAIN_VIEW, ...view });
}

/** Works the page in a real browser, as a user would. */
export function drive(page, url) {
  const board = page.getByRole('application', { name: 'Maze board' });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const frame = () =>
    page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  const layout = async () => {
    await frame();
    const [left, top, scale] = (await board.getAttribute('data-layout')).split(' ').map(Number);
    return { left, top, scale };
  };
  /** Where the centre of a cell is on screen. */
  const at = async (x, y) => {
    const { left, top, scale } = await layout();
    const box = await board.boundingBox();
    return [box.x + left + (x + 0.5) * scale, box.y + top + (y + 0.5) * scale];
  };
  const puzzle = async () => readMaze(await page.evaluate(() => location.hash));
  const visit = async (address) => {
    await page.goto(url + address);
    await page.locator('canvas[data-layout]').first().waitFor();
  };
  /** Does something in a menu, and closes that again. */
  const inMenu = async (name, action) => {
    await button(name).click();
    await action();
    await button(name).click();
  };
  const enter = (label, value) => {
    const field = page.getByLabel(label, { exact: true });
    const fill = () => field.fill(String(value)).then(() => field.blur());
    return BOARD_FIELDS.test(label) ? inMenu('Board', fill) : fill();
  };

  return {
    page,
    board,
    button,
    layout,
    at,
    puzzle,
    enter,
    inMenu,
    /** Chooses what the tools paint. */
    async choose(material) {
      await page.getByRole('button', { name: /^What to paint/ }).click();
      await button(material).click();
    },
    async chooseMethod(method) {
      const field = page.getByLabel('Method');
      if (await field.locator('[value=more]').count()) await field.selectOption('more');
      await field.selectOption(method);
    },
    unfoldResult: () => page.getByText('More about this result').click(),
    result: page.getByRole('status', { name: 'Result' }),
    alert: page.getByRole('alert'),
    timeline: page.getByRole('slider', { name: 'Timeline' }),
    region: (name) => page.getByRole('region', { name, exact: true }),
    field: (label) => page.getByLabel(label, { exact: true }),
    press: (name) => button(name).click(),
    /** The maze in the address bar. */
    rows: async () => artRows((await puzzle()).maze),

    /** How the address bar says that it is shown. */
    view: async () => readLink(await page.evaluate(() => location.hash)).view,

    /** The user's own maze in the address bar, without any result. */
    ownPuzzle: async () => readLink(await page.evaluate(() => location.hash)).puzzle,

    open: (maze, rules, view) => visit(maze ? linkTo(maze, rules, view) : ''),
    /** Opens a maze with no search drawn over it. */
    openBare: (maze, rules) => visit(linkTo(maze, rules, { isSearchHidden: true })),
    /** Opens a maze in Maximize, before any search. */
    openToMaximize: (maze, rules) => visit(linkTo(maze, rules, { isMaximizing: true })),
    openChallenge: (maze, rules) => visit(writeLink(challengeOn(puzzleOf(maze, rules)))),
    openEmbed: (maze, rules, view) => visit(EMBED + linkTo(maze, rules, view)),

    async click(x, y, options) {
      await page.mouse.click(...(await at(x, y)), options);
    },

    /** One pointer event for each cell named, as in a very fast drag. */
    async drag([first, ...rest], options) {
      await page.mouse.move(...(await at(...first)));
      await page.mouse.down(options);
      for (const cell of rest) await page.mouse.move(...(await at(...cell)));
      await page.mouse.up(options);
    },

    /** The colour drawn in a cell, by default away from the marks at its centre. */
    async colour(x, y, inset = 0.15) {
      const { left, top, scale } = await layout();
      return board.evaluate(
        (canvas, [across, down]) => {
          const density = canvas.width / canvas.clientWidth;
          const { data } = canvas
            .getContext('2d')
            .getImageData(across * density, down * density, 1, 1);
          return `#${Array.from(data.slice(0, 3), (byte) => byte.toString(16).padStart(2, '0')).join('')}`;
        },
        [left + (x + inset) * scale, top + (y + inset) * scale],
      );
    },

    /** A colour of the theme, in six hex digits. */
    async themeColour(name) {
      const hex = await page.evaluate(
        (variable) => getComputedStyle(document.documentElement).getPropertyValue(variable),
        `--${name}`,
      );
      return hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
    },
  };
}
