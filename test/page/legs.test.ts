import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { trackLayoutOf } from '../../src/board/draw/leg-lines.ts';
import { legColour } from '../../src/board/draw/tile-looks.ts';
import { describePointed } from '../../src/board/scene/describe-cell.ts';
import { sceneOf } from '../../src/board/scene/scene-of.ts';
import { viewedScene } from '../../src/board/scene/viewed-scene.ts';
import { traceWalk } from '../../src/core/explain/methods/methods.ts';
import { linkContentOf } from '../../src/core/formats/link/view.ts';
import { readPathery } from '../../src/core/formats/pathery.ts';
import { manhattan } from '../../src/core/model/geometry.ts';
import { clearTiles, paintTiles } from '../../src/core/model/level-edits.ts';
import { withRules } from '../../src/core/model/puzzle.ts';
import { tileOf, TILES } from '../../src/core/model/tiles.ts';
import { Trace } from '../../src/core/route/trace.ts';
import { walkLevel } from '../../src/core/route/walk.ts';
import { finish } from '../../src/core/steps.ts';
import { timelineOf } from '../../src/state/session/shown.ts';
import { captionOfLeg } from '../../src/ui/solve/captions.ts';
import { startApp } from '../support/app.ts';
import { levels, patheryCode, tileRows } from '../support/levels.ts';
import { forAll } from '../support/mazes.ts';

const levelOf = (...rows) => readPathery(patheryCode(tileRows(...rows))).puzzle;

function solved(puzzle) {
  const page = startApp(puzzle);
  page.settle();
  const describeCell = (...point) => {
    page.send('point', { pointed: { point, plane: 0, by: 'keyboard' } });
    return describePointed(viewedScene(page.session(), page.app.display.getState()));
  };
  page.send('seek', { position: Infinity });
  return { ...page, describeCell };
}

it('gives each plan of a walk a track, which no other shares and which stays inside its cells', () => {
  forAll(600, levels(), (rows) => {
    const { puzzle } = readPathery(patheryCode(rows));
    const trace = new Trace();
    const walk = finish(walkLevel(puzzle, 0));
    finish(traceWalk(puzzle, trace));
    const route = walk.walked ?? walk;
    const { tracks, pitch } = trackLayoutOf(puzzle.level, route);
    const steps = tracks.flatMap(({ cells, offset }) =>
      Array.from(cells.subarray(1), (to, at) => ({ from: cells[at], to, offset })),
    );
    const lines = steps.map(({ from, to, offset }) =>
      (from < to ? [from, to, offset] : [to, from, -offset]).join(),
    );
    expect(tracks.length).toBe(trace.searches - Number(route !== walk));
    expect(new Set(lines).size).toBe(route.moves);
    expect(steps.every(({ from, to }) => manhattan(puzzle.level, from, to) === 1)).toBe(true);
    expect(tracks.every(({ offset }) => offset + pitch / 2 <= 0.5)).toBe(true);
  });
});

describe('Solve on a level', () => {
  it('plays one search after another, each beside the route that led to it', () => {
    const { session } = solved(levelOf('s1 . c1 t1 . f1 . u1'));
    const seen = new Set();
    for (let step = 0; step <= timelineOf(session()).last; step++) {
      const { route, stretchesWalked } = sceneOf(session(), step);
      seen.add(`${captionOfLeg(session().solve, step)}; ${route ? stretchesWalked : 0} drawn`);
    }
    expect([...seen]).toEqual([
      'Leg 1, to checkpoint A; 0 drawn',
      'Leg 2, to the goal; 1 drawn',
      'Leg 2, to the goal, after teleport 1; 2 drawn',
    ]);
  });

  it('names the leg that is cut, and shows how far the walkers got', () => {
    const { session, words } = solved(levelOf('s1 . c1 . s2', 'r1 r1 x2 r1 r1', '. . f1 . .'));
    expect(words()).toBe('No route Lane 2 cannot reach the goal.');
    const { route, wave } = sceneOf(session());
    expect(route.lanes.map(({ path }) => [...path])).toEqual([
      [0, 1, 2, 7, 12],
      [4, 3, 2],
    ]);
    expect(wave.reached - wave.first).toBe(5);
  });

  it('refuses breaks and the overlays of a classic maze by name', () => {
    const { session, send } = solved(levelOf('s1 c1 f1'));
    send('setRules', { rules: { breaks: 1 } });
    expect(session().notice.text).toContain('on a level with checkpoints');
    send('compare');
    expect([session().dialog, session().notice.text]).toEqual([
      null,
      expect.stringContaining('Compare takes only a classic maze'),
    ]);
  });
});

describe('a cell’s description', () => {
  it('names its tile and the legs that pass it', () => {
    const { describeCell } = solved(levelOf('f1 s1 z5 c1 r1'));
    expect(describeCell(2, 0)).toBe(
      'Row 0, column 2: ice, on the route to checkpoint A and to the goal',
    );
    expect(describeCell(4, 0)).toBe('Row 0, column 4: rock');
  });

  it('tells whether a tower fits', () => {
    const rows = ['s1 c1 f1 . .', '. . . # #', '. . . # #'];
    const { describeCell } = solved(withRules(levelOf(...rows), { footprint: 2 }));
    expect(describeCell(0, 1)).toBe('Row 1, column 0: open, a tower fits here');
    expect(describeCell(2, 1)).toBe('Row 1, column 2: open, no tower fits here');
    expect(describeCell(4, 2)).toBe('Row 2, column 4: tower, a click takes it away');
  });
});

it('each checkpoint has a colour of its own, in both themes', () => {
  const names = TILES.filter(({ kind }) => kind === 'checkpoint').map((tile) => legColour(tile, 1));
  const [, ...themes] = readFileSync('src/ui/styles/theme.css', 'utf8').split('[data-theme=');
  const coloursIn = (theme) => names.map((name) => theme.match(`--${name}: (#\\w+)`)[1]);
  expect(themes.map((theme) => new Set(coloursIn(theme)).size)).toEqual([26, 26]);
});

describe('the breaks that a checkpoint rules out', () => {
  const withCheckpoint = (puzzle) => paintTiles(puzzle, [1], tileOf('checkpoint', 1));
  function edited() {
    const page = startApp(withRules(levelOf('s1 . . f1'), { breaks: 3, against: 2 }));
    const edit = (change) => page.send('edit', { change });
    const breaks = () =>
      ['breaks', 'against'].map((name) => page.session().maze.puzzle.rules[name]);
    edit(withCheckpoint);
    expect(breaks()).toEqual([0, 0]);
    return { ...page, edit, breaks };
  }

  it('return when it goes, as they last were', () => {
    const { edit, send, breaks } = edited();
    edit(clearTiles);
    expect(breaks()).toEqual([3, 2]);
    send('undo');
    expect(breaks()).toEqual([0, 0]);
    edit(clearTiles);
    expect(breaks()).toEqual([3, 2]);
    send('setRules', { rules: { breaks: 0, against: 0 } });
    edit(withCheckpoint);
    edit(clearTiles);
    expect(breaks()).toEqual([0, 0]);
  });

  it('return for the whole of a stroke that erases it', () => {
    const { session, send, breaks } = edited();
    const { puzzle } = session().maze;
    send('preview', { puzzle: clearTiles(puzzle) });
    send('preview', { puzzle: clearTiles(puzzle) });
    send('commit');
    expect(breaks()).toEqual([3, 2]);
  });

  it('are not given to another level', () => {
    const { edit, send, breaks } = edited();
    send('open', { content: linkContentOf(levelOf('s1 c1 f1')) });
    edit(clearTiles);
    expect(breaks()).toEqual([0, 0]);
  });
});
