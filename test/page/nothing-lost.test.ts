import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { sceneOf } from '../../src/board/scene/scene-of.ts';
import { readBackup } from '../../src/core/formats/backup.ts';
import { readLink } from '../../src/core/formats/link/link.ts';
import { linkContentOf } from '../../src/core/formats/link/view.ts';
import { readPathery } from '../../src/core/formats/pathery.ts';
import { artRows } from '../../src/core/formats/rows.ts';
import { lossesIn, writeText } from '../../src/core/formats/write-text.ts';
import { paint } from '../../src/core/model/edits.ts';
import { mazeOf, puzzleOf, withEnds } from '../../src/core/model/maze.ts';
import { towersCounted, withRules } from '../../src/core/model/puzzle.ts';
import { countWalls } from '../../src/core/model/towers.ts';
import { challengeOn } from '../../src/core/play/challenge.ts';
import { EXAMPLES, openExample } from '../../src/state/examples.ts';
import { linkContentShared, linkOf } from '../../src/state/session/links.ts';
import { pendingJobs } from '../../src/state/session/runs.ts';
import { editedHistory } from '../../src/state/session/session.ts';
import { puzzleShown } from '../../src/state/session/shown.ts';
import { mergeBackup } from '../../src/state/storage/backups.ts';
import { gesturesOn, openTab, storageOf } from '../support/app.ts';
import { patheryCode, tileRows } from '../support/levels.ts';
import { art, bareBoard } from '../support/mazes.ts';
import stored from '../data/stored-afe17bd.json';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

const SEVEN = puzzleOf(bareBoard({ width: 7, height: 6 }));
const MAP_CODE = patheryCode(
  tileRows('s1 . . . . .', '. . . r1 . .', '. . . . . .', '. . . . . f1'),
  3,
)
  .replace(/^(\d+\.\d+\.\d+\.)[^.]*/, '$1Tuesday')
  .split('\n')[0];
const linkTo = (puzzle, view) => linkOf(linkContentOf(puzzle, view));
const sharedBy = (tab) => linkOf(linkContentShared(tab.session()));
const ownWalls = (tab) => countWalls(editedHistory(tab.session()).puzzle);

function maximized(puzzle, options) {
  const tab = openTab(options);
  tab.send('open', { content: linkContentOf(puzzle), isOwnWork: true });
  tab.send('maximize');
  tab.settle();
  return tab;
}

describe('a result', () => {
  it.each([
    [
      'a new budget',
      ['setRules', { rules: { budget: 2 } }],
      ['setRules', { rules: { budget: null } }],
    ],
    [
      'a moved goal',
      ['edit', { change: (puzzle) => withEnds(puzzle, { goal: [3, 3] }) }],
      ['undo'],
    ],
    ['a visit to Play', ['play', { seed: 1 }], ['maximize']],
  ])('comes back with its proof and no search, after %s and a reload', (_, away, back) => {
    const before = maximized(SEVEN);
    const result = before.words();
    expect(result).toContain('proved the longest, and no fewer walls will do');
    before.send(...away);
    const tab = before.reload();
    tab.send(...back);
    expect([tab.words(), pendingJobs(tab.session())]).toEqual([result, []]);
  });

  it('is still no part of the user’s maze after Solve and a reload', () => {
    const before = maximized(SEVEN);
    before.send('solve');
    const tab = before.reload();
    expect([ownWalls(tab), tab.shown().puzzle.walls]).toEqual([0, before.shown().puzzle.walls]);
    expect(countWalls(tab.shown().puzzle)).toBeGreaterThan(0);
  });

  it('that was kept is taken back by Undo, even after a reload', () => {
    const before = maximized(SEVEN);
    const result = before.words();
    before.send('keep');
    const tab = before.reload();
    expect(ownWalls(tab)).toBeGreaterThan(0);
    tab.send('undo');
    expect([ownWalls(tab), tab.words()]).toEqual([0, result]);
  });

  it('is gone for good after Discard', () => {
    const before = maximized(SEVEN).reload();
    before.send('discard');
    expect(before.reload().shown().result).toBe(null);
  });

  it('is not replaced by a worse one from another tab', () => {
    const slow = openTab({ hash: linkTo(SEVEN, { isMaximizing: true }) });
    const fast = maximized(SEVEN, { local: slow.local });
    fast.close();
    slow.send('maximize');
    slow.runUntil(() => slow.incumbent().added > 0);
    expect(slow.words()).not.toBe(fast.words());
    slow.close();
    expect(
      openTab({ local: slow.local, hash: linkTo(SEVEN, { isMaximizing: true }) }).words(),
    ).toBe(fast.words());
  });

  it('whose stored record belies its own bounds is left unread', () => {
    const tab = maximized(SEVEN);
    tab.close();
    const [[key, text]] = [...tab.local.items].filter(([name]) => name.includes('answer'));
    const local = storageOf([[key, text.replace(/"upperBound":\d+/, '"upperBound":12')]]);
    expect(openTab({ local, hash: linkTo(SEVEN, { isMaximizing: true }) }).shown().result).toBe(
      null,
    );
  });
});

describe('a budget', () => {
  const exported = (tab) => writeText(puzzleShown(tab.session()), 'pathery').split('\n')[0];

  it('is granted once, and a pasted map keeps its code through Keep and a reload', () => {
    const before = maximized(readPathery(MAP_CODE).puzzle);
    before.send('keep');
    const tab = before.reload();
    tab.send('maximize');
    tab.settle();
    expect([countWalls(tab.shown().puzzle), exported(tab)]).toEqual([3, MAP_CODE]);
  });

  it('counts the walls that are placed on a map by hand', () => {
    const tab = openTab();
    tab.send('open', { content: linkContentOf(readPathery(MAP_CODE).puzzle) });
    for (const x of [0, 1, 2, 3]) gesturesOn(tab).click([x, 2]);
    expect([ownWalls(tab), tab.session().notice.text]).toEqual([
      3,
      expect.stringContaining('The budget is 3'),
    ]);
    tab.send('maximize');
    tab.settle();
    expect([countWalls(tab.shown().puzzle), exported(tab)]).toEqual([3, MAP_CODE]);
  });

  it('does not count the walls that stood on a plain grid before it, even after Keep', () => {
    const tab = maximized(
      puzzleOf(art('S.....', '####..', '......', '......', '.....F'), { budget: 2 }),
    );
    const rows = artRows(mazeOf(tab.shown().puzzle));
    tab.send('keep');
    tab.send('maximize');
    tab.settle();
    expect([artRows(mazeOf(tab.shown().puzzle)), ownWalls(tab)]).toEqual([rows, 6]);
    const exported = puzzleShown(tab.session());
    expect([writeText(exported, 'level'), lossesIn(exported, 'level')]).toEqual([
      expect.stringMatching(/budget: 2\nimprove: yes[^]*%%%%/),
      [expect.stringContaining('as rock')],
    ]);
    // More of the user's own walls are as free as the first.
    gesturesOn(tab).click([0, 4]);
    const { puzzle } = tab.reload().session().maze;
    expect([countWalls(puzzle), towersCounted(puzzle), puzzle.level.terrain]).toEqual([7, 2, null]);
  });

  it.each([{ footprint: 2 }, { budget: 1 }])('is not got round by the rule %j', (rules) => {
    const tab = maximized(withRules(withEnds(SEVEN, { goal: [6, 0] }), { budget: 3 }));
    tab.send('keep');
    const { puzzle } = tab.session().maze;
    tab.send('setRules', { rules });
    expect([tab.session().maze.puzzle, tab.session().notice.kind]).toEqual([puzzle, 'error']);
  });
});

describe('drafts', () => {
  const drawn = (tab, x) => {
    tab.send('open', { content: linkContentOf(puzzleOf(bareBoard({ width: 40, height: 2 }))) });
    gesturesOn(tab).click([x, 0]);
    return tab.session().maze.puzzle;
  };

  it('are not made of examples, so another tab’s work stays', () => {
    const first = openTab();
    const work = drawn(first, 1);
    expect(first.drafts()).toEqual([work]);
    const second = openTab({ local: first.local });
    for (const example of EXAMPLES) openExample(second.app, example, example.make());
    expect(second.drafts()).toEqual([work]);
  });

  it('are all kept while there is room, however fast they follow each other', () => {
    const tab = openTab();
    const works = Array.from({ length: 30 }, (_, at) => drawn(tab, at + 1));
    expect(new Set(tab.drafts().map((puzzle) => linkTo(puzzle)))).toEqual(
      new Set(works.map((puzzle) => linkTo(puzzle))),
    );
  });

  it('say so when there is no room, and drop nothing', () => {
    const tab = openTab();
    const work = drawn(tab, 1);
    tab.drafts();
    tab.local.room = [...tab.local.items.values()].join('').length;
    drawn(tab, 2);
    expect([tab.drafts(), tab.session().notice.text]).toEqual([
      [work],
      expect.stringContaining('storage is full'),
    ]);
  });

  it('part when a duplicated tab goes its own way', () => {
    const first = openTab();
    drawn(first, 1);
    const second = first.duplicate();
    gesturesOn(first).click([2, 0]);
    gesturesOn(second).click([3, 0]);
    expect(
      first
        .drafts()
        .map(({ walls }) => walls.lastIndexOf(1))
        .toSorted((a, b) => a - b),
    ).toEqual([2, 3]);
  });
});

it('a click during a paused build order drops no wall', () => {
  const tab = maximized(SEVEN);
  const { walls } = tab.shown().puzzle;
  tab.send('showTimeline', { timeline: 'build' });
  tab.settle();
  tab.send('seek', { position: 2 });
  gesturesOn(tab).click([3, 3]);
  expect([ownWalls(tab), sceneOf(tab.session()).puzzle.walls]).toEqual([0, walls]);
});

it('the opponent’s maze is exported as a result of Maximize, and the attempt stays in the address', () => {
  const attempt = paint(challengeOn(withRules(SEVEN, { budget: 2 })), [[1, 0]], 1);
  const tab = openTab({ hash: linkTo(attempt) });
  tab.settle();
  tab.send('showAnswer', { isShown: true });
  const { walls } = tab.shown().puzzle;
  expect(walls).not.toEqual(attempt.walls);
  expect(puzzleShown(tab.session())).toMatchObject({ walls, rules: { isChallenge: false } });
  expect(readLink(sharedBy(tab))).toMatchObject({
    puzzle: { rules: { isChallenge: false } },
    view: { result: walls },
  });
  expect(tab.reload().shown().puzzle.walls).toEqual(attempt.walls);
});

describe('playback', () => {
  it.each([3, Infinity])('is on step %d again after a reload, and for a friend', (position) => {
    const tab = openTab();
    tab.settle();
    tab.send('seek', { position });
    for (const other of [openTab({ hash: sharedBy(tab) }), tab.reload()]) {
      other.settle();
      expect(other.session().playback).toMatchObject({ position, isPlaying: false });
    }
  });

  it('stays where it is paused through the first finger of a pinch', () => {
    const tab = openTab();
    tab.settle();
    tab.send('seek', { position: 5 });
    const { reached } = sceneOf(tab.session()).wave;
    const gestures = gesturesOn(tab);
    gestures.press([1, 1]);
    tab.settle();
    gestures.cancel();
    tab.settle();
    expect([tab.session().playback.position, sceneOf(tab.session()).wave.reached]).toEqual([
      5,
      reached,
    ]);
  });
});

it('Undo and Redo show each maze as it was viewed', () => {
  const tab = openTab();
  const example = EXAMPLES.find(({ name }) => name === 'A trap for one flag');
  openExample(tab.app, example, example.make());
  const methods = ['undo', 'redo'].map((type) => {
    tab.send(type);
    return tab.session().solve.asked.method;
  });
  expect(methods).toEqual([null, 'one-flag']);
});

describe('what release afe17bd stored', () => {
  const levelIn = (tab) =>
    writeText({ ...tab.shown().puzzle, counted: undefined }, 'level').replace('improve: yes\n', '');

  it.each(Object.entries(stored.links))(
    'opens from its link: %s',
    (name, { link, result, level }) => {
      const tab = openTab({ hash: link });
      tab.settle();
      expect([tab.words().slice(0, result.length), levelIn(tab)]).toEqual([
        result,
        level.replace('improve: yes\n', ''),
      ]);
      const { view } = readLink(link);
      expect(tab.session().view).toMatchObject({
        showsPlanes: view.showsPlanes,
        showsWhatIf: view.showsWhatIf,
        timeline: view.showsBuildOrder ? 'build' : 'search',
      });
      expect(tab.shown().puzzle === editedHistory(tab.session()).puzzle).toBe(
        view.result === null || name === 'kept',
      );
    },
  );

  it.each([
    ['in the same tab', stored.session],
    ['in a new tab', []],
  ])('opens %s, with the challenge over the user’s own maze', (_, session) => {
    const tab = openTab({
      local: storageOf(stored.local),
      own: storageOf(session),
      hash: session.length > 0 ? stored.links.attempt.link : '',
    });
    expect(levelIn(tab)).toBe(stored.links.attempt.level);
    tab.send('solve');
    expect(levelIn(tab)).toBe(stored.links.weighted.level);
    tab.close();
    const linksIn = (entries) => new Set([...entries].map(([, text]) => JSON.parse(text).link));
    expect(linksIn(tab.local.items)).toEqual(linksIn(stored.local));
  });

  it('is restored from its backup', () => {
    const tab = openTab();
    expect(mergeBackup(tab.app.savedMazes, readBackup(stored.backup))).toMatchObject({ added: 7 });
    expect(new Set(tab.local.items.values())).toEqual(
      new Set(stored.local.map(([, text]) => text)),
    );
  });
});
