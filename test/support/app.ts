import { onTestFinished } from 'vitest';
import { linkContentOf } from '../../src/core/formats/link/view.ts';
import { puzzleOf } from '../../src/core/model/classic.ts';
import { createApp } from '../../src/state/app.ts';
import { resultWords } from '../../src/state/result-words.ts';
import { sessionOf } from '../../src/state/session/session.ts';
import { shownOf } from '../../src/state/shown.ts';
import { art } from './mazes.ts';
import { standInWorkers } from './workers.ts';

/** The page's state round a maze, with threads that the test steps. */
export function startApp(puzzle, { view, cores = 1, threads = standInWorkers() } = {}) {
  const app = createApp({
    session: sessionOf(puzzleOf(art('S.F'))),
    pool: threads.pool,
    device: { cores, memory: 1e8 },
  });
  app.dispatch({ type: 'begin', contents: [linkContentOf(puzzle, view)] });
  onTestFinished(() => app.dispatch({ type: 'stop' }));
  const session = app.session.getState;
  return {
    ...threads,
    app,
    session,
    send: (type, fields) => app.dispatch({ type, ...fields }),
    shown: () => shownOf(session()),
    words: () => Object.values(resultWords(session())).join(' '),
  };
}
