import { expect } from 'vitest';
import { artRows } from '../../src/core/formats/rows.ts';
import { readMaze } from '../../src/library/puzzles.ts';

const CONTROL = '\uE009';
const BOARD = 'canvas[data-layout]';

/** Works the page with a real mouse and keyboard, through a browser's WebDriver commands. */
export function userOf(send) {
  const evaluate = (inPage, ...args) =>
    send('ExecuteScript', { script: `return (${inPage})(...arguments)`, args });
  const act = (type, actions) => send('PerformActions', { actions: [{ type, id: type, actions }] });

  /** Waits until a function in the page gives an answer. */
  async function find(inPage, ...args) {
    await expect.poll(() => evaluate(inPage, ...args), { message: args.join() }).toBeTruthy();
    return evaluate(inPage, ...args);
  }

  function stroke(points) {
    const [first, ...rest] = points.map(([x, y]) => ({
      type: 'pointerMove',
      x: Math.round(x),
      y: Math.round(y),
    }));
    const button = (type) => ({ type, button: 0 });
    return act('pointer', [first, button('pointerDown'), ...rest, button('pointerUp')]);
  }

  return {
    visit: (url) => send('Navigate', { url }),
    reload: () => send('Refresh'),
    text: () => evaluate(() => document.body.innerText),
    result: () => evaluate(() => document.querySelector('[aria-label=Result]')?.textContent),
    /** The maze in the address bar. */
    rows: async () => artRows(readMaze(await evaluate(() => location.hash)).maze),
    press: async (name) => stroke([await find(centreOfButton, name)]),
    drag: async (...cells) => stroke(await find(centresOfCells, BOARD, cells)),
    type: (text) =>
      act(
        'key',
        text.split('').flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      ),
    isDrawnAs: (colourName, cell) => evaluate(hasThemeColour, BOARD, cell, colourName),

    /** Pastes into the page's text area, and gives what arrived. */
    async paste() {
      await evaluate(() => document.querySelector('textarea').focus());
      await act('key', [
        { type: 'keyDown', value: CONTROL },
        { type: 'keyDown', value: 'v' },
        { type: 'keyUp', value: 'v' },
        { type: 'keyUp', value: CONTROL },
      ]);
      return find(() => document.querySelector('textarea').value);
    },
  };
}

// The functions below run in the page.

function centreOfButton(name) {
  const button = [...document.querySelectorAll('button:enabled')].find(
    (each) => (each.getAttribute('aria-label') ?? each.textContent.trim()) === name,
  );
  if (!button) return null;
  button.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = button.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function centresOfCells(selector, cells) {
  const board = document.querySelector(selector);
  if (!board) return null;
  const [left, top, scale] = board.dataset.layout.split(' ').map(Number);
  const box = board.getBoundingClientRect();
  return cells.map(([x, y]) => [box.x + left + (x + 0.5) * scale, box.y + top + (y + 0.5) * scale]);
}

function hasThemeColour(selector, [x, y], name) {
  const board = document.querySelector(selector);
  const [left, top, scale] = board.dataset.layout.split(' ').map(Number);
  const density = board.width / board.clientWidth;
  // Near the corner, away from the marks at a cell's centre.
  const [across, down] = [left + (x + 0.15) * scale, top + (y + 0.15) * scale];
  const drawn = board.getContext('2d').getImageData(across * density, down * density, 1, 1);
  const swatch = document.createElement('canvas').getContext('2d');
  swatch.fillStyle = getComputedStyle(board).getPropertyValue(`--${name}`);
  swatch.fillRect(0, 0, 1, 1);
  return drawn.data.join() === swatch.getImageData(0, 0, 1, 1).data.join();
}
