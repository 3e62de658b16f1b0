import { writeLink } from '../../src/core/formats/link/link.ts';
import { PLAIN_VIEW } from '../../src/core/formats/link/view.ts';
import { readPuzzle } from '../../src/library/puzzles.ts';
import { downloaded, expect, expectIdle, test } from './fixtures.ts';

/** The side of the blocks that are compared, which evens out how edges are smoothed. */
const BLOCK = 6;
/** In one channel of one block, out of 255. */
const MOST_DIFFERENCE = 24;

const level = (...lines) => readPuzzle(['Mazebreak level', ...lines].join('\n')).puzzle;
const TRAP = level('ties: any', 'S##...', '..#.#.', '..#.#.', '....#F');
const FIELD = ['S.....F', '.......', '.......', '.......', '.......'];
const TOWERS = level('budget: 2', 'footprint: 2', 'S.##..F', '..##...', ...FIELD.slice(2));
const text = (words) => new RegExp(`^<text.*>${words}</text>$`, 'gm');
const path = (part) => new RegExp(`^<path.*${part}.*$`, 'gm');

/** `marks` finds the elements of the SVG that make up each mark. */
const CASES = {
  'a wrong method': {
    puzzle: TRAP,
    view: { method: 'one-flag' },
    marks: { 'right route': path('dasharray'), cross: path('"M-.16-.16L'), distance: text('3') },
  },
  'What if': {
    puzzle: level('ties: any', 'S#F', '.#.', '.#.', '...'),
    view: { showsWhatIf: true },
    marks: { saving: text('−4'), 'best saving': text('−6') },
  },
  Planes: {
    puzzle: TRAP,
    view: { showsPlanes: true },
    marks: { label: text('1 break used'), cracks: path('"M-.47-.33L') },
  },
  'the inspector': {
    puzzle: level('ties: any', 'breaks: 0', '.....', '..#..', 'S.#.F', '..#..'),
    view: { method: 'astar', showsSteps: true, step: 3 },
    marks: { queue: path('"M-.4-.4h'), plus: path('"M-.2 0h') },
  },
  costs: {
    puzzle: level('breaks: 0', 'S...F', '.....', 'costs:', '.97..', '.....'),
    view: { hidesDistances: true },
    marks: { cost: text('9') },
  },
  legs: {
    puzzle: level('S..R.F', '.%.R..', 'b...a.'),
    marks: { checkpoint: text('B'), arrowheads: path('L[^"]*Z" fill="#') },
  },
  gains: {
    puzzle: level('ties: any', 'S...F', '.###.', '.....'),
    view: { isMaximizing: true, showsGains: true },
    marks: { gain: text('\\+4') },
  },
  'a build order of towers': {
    puzzle: level('budget: 2', 'footprint: 2', ...FIELD),
    view: { isMaximizing: true, showsBuildOrder: true, result: TOWERS.walls },
    marks: { turn: text('1'), tower: path('m.3 .06h') },
  },
};

/** For each SVG, how far its most different block is from the PNG's. */
function differences(page, png, svgs) {
  return page.evaluate(
    async ([sources, block]) => {
      const blocksOf = async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const { width, height } = image;
        const context = new OffscreenCanvas(width, height).getContext('2d');
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, width, height);
        const columns = Math.ceil(width / block);
        const sums = new Int32Array(4 * columns * Math.ceil(height / block));
        for (let y = 0, at = 0; y < height; y++) {
          for (let x = 0; x < width; x++) {
            const first = 4 * (Math.floor(y / block) * columns + Math.floor(x / block));
            for (let channel = 0; channel < 4; channel++) sums[first + channel] += data[at++];
          }
        }
        return sums;
      };
      const [wanted, ...others] = await Promise.all(sources.map(blocksOf));
      return others.map(
        (sums) =>
          sums.reduce((most, sum, at) => Math.max(most, Math.abs(sum - wanted[at])), 0) /
          block ** 2,
      );
    },
    [
      [
        `data:image/png;base64,${png.toString('base64')}`,
        ...svgs.map((svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`),
      ],
      BLOCK,
    ],
  );
}

for (const [name, { puzzle, view, marks }] of Object.entries(CASES)) {
  test(`the SVG of ${name} matches the PNG, mark for mark`, async ({ app, page, site }) => {
    await page.goto(site.url + writeLink(puzzle, { ...PLAIN_VIEW, ...view }));
    await expect(app.result).toContainText(/\d/);
    await expectIdle(app);
    await app.press('Export');
    await page.getByLabel('Picture size').selectOption('Small');
    let svg = '';
    // Some overlays come from a worker, after the result.
    await expect(async () => {
      svg = String(await downloaded(app, 'SVG'));
      for (const mark of Object.values(marks)) expect(svg).toMatch(mark);
    }).toPass({ timeout: 30_000 });
    const lacking = Object.values(marks).map((mark) => svg.replace(mark, ''));
    const png = await downloaded(app, 'PNG');
    const [whole, ...others] = await differences(page, png, [svg, ...lacking]);
    expect(whole).toBeLessThan(MOST_DIFFERENCE);
    Object.keys(marks).forEach((mark, at) =>
      expect(others[at], `without the ${mark}`).toBeGreaterThan(MOST_DIFFERENCE),
    );
  });
}
