import { onTestFinished, vi } from 'vitest';
import { GestureController } from '../../src/board/input/gesture-controller.ts';
import { beginStroke } from '../../src/board/input/stroke.ts';
import { readLink } from '../../src/core/formats/link/link.ts';
import { linkContentOf } from '../../src/core/formats/link/view.ts';
import { createApp } from '../../src/state/app.ts';
import { firstPuzzle } from '../../src/state/first-puzzle.ts';
import { sessionOf } from '../../src/state/session/session.ts';
import { shownOf } from '../../src/state/session/shown.ts';
import { followAddress } from '../../src/state/storage/address.ts';
import { TabStorage } from '../../src/state/storage/tab-storage.ts';
import { resultWords } from '../../src/ui/result/result-words.ts';
import { standInWorkers } from './workers.ts';

const MS_PER_LOOK = 0.25;

/** Searches pace themselves by the clock. This one moves only when it is read, so a busy machine changes nothing. */
function startSteadyClock() {
  if (Object.hasOwn(performance, 'now')) return;
  let now = 0;
  performance.now = () => (now += MS_PER_LOOK);
  onTestFinished(() => {
    delete performance.now;
  });
}

/** A `Storage` that is full once it holds `room` characters. */
export function storageOf(entries = []) {
  const items = new Map(entries);
  return {
    items,
    room: Infinity,
    get length() {
      return items.size;
    },
    key: (at) => [...items.keys()][at] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => void items.delete(key),
    setItem(key, text) {
      if ([...new Map(items).set(key, text).values()].join('').length > this.room)
        throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, text);
    },
  };
}

function worldOf({ cores = 1, threads = standInWorkers(), local = storageOf() }) {
  startSteadyClock();
  const app = createApp({
    session: sessionOf(firstPuzzle()),
    pool: threads.pool,
    device: { cores, memory: 1e8 },
    storage: () => local,
  });
  onTestFinished(() => app.dispatch({ type: 'stop' }));
  const session = app.session.getState;
  return {
    ...threads,
    app,
    local,
    session,
    send: (type, fields) => app.dispatch({ type, ...fields }),
    shown: () => shownOf(session()),
    /** The maze of Maximize that is on show. */
    incumbent: () => shownOf(session()).result.incumbent,
    words: () => Object.values(resultWords(session())).join(' '),
  };
}

/** The page's state round a maze, with threads that the test steps. */
export function startApp(puzzle, { view, ...options } = {}) {
  const world = worldOf(options);
  world.send('restore', {
    works: [{ content: linkContentOf(puzzle, view), past: [], isOwnWork: false }],
  });
  return world;
}

/** A tab as the page sets it up, with its address and its storage. The test must fake the timers. */
export function openTab({ hash = '', own = storageOf(), ...options } = {}) {
  const world = worldOf(options);
  const location = { hash };
  const tab = Object.assign(new EventTarget(), {
    location,
    history: { replaceState: (_, __, next) => (location.hash = next) },
  });
  followAddress(world.app, tab, new TabStorage(world.app, () => own));
  const { local } = world;
  const close = () => {
    vi.runOnlyPendingTimers();
    tab.dispatchEvent(new Event('pagehide'));
    world.send('stop');
  };
  const copy = () => ({ ...options, local, hash: location.hash, own: storageOf(own.items) });
  return {
    ...world,
    location,
    close,
    reload() {
      tab.dispatchEvent(new Event('pagehide'));
      const next = copy();
      // What a closed page would still write must reach nobody.
      world.send('stop');
      vi.clearAllTimers();
      return openTab(next);
    },
    duplicate() {
      vi.runOnlyPendingTimers();
      return openTab(copy());
    },
    drafts() {
      vi.runOnlyPendingTimers();
      return world.app.savedMazes.list('draft').map(({ saved }) => readLink(saved.link).puzzle);
    },
  };
}

/** The board's gestures, as the pointer drives them. */
export function gesturesOn({ app }) {
  const gestures = new GestureController(app, null);
  const press = (point) =>
    gestures.beginDrawing((puzzle) => beginStroke(puzzle, gestures.pen, false, point));
  return {
    press,
    cancel: () => gestures.cancel(),
    finish: () => gestures.finish(),
    click(point) {
      press(point);
      gestures.finish();
    },
  };
}
