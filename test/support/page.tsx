import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { onTestFinished, vi } from 'vitest';
import { artRows } from '../../src/core/formats/rows.ts';
import { mazeOf, puzzleOf } from '../../src/core/model/maze.ts';
import { editedHistory } from '../../src/state/session/session.ts';
import { Page } from '../../src/ui/Page.tsx';
import { loadParts } from '../../src/ui/on-demand/OnDemand.tsx';
import { startApp } from './app.ts';

await loadParts();

// No DOM emulator can draw; the browser tests cover the canvas.
vi.mock('../../src/board/mount.ts', () => ({ mountBoard: () => () => undefined }));

vi.mock('../../src/board/draw/thumbnail.ts', () => ({ drawThumbnail: () => undefined }));

/** Renders the whole page round a maze, with workers that the test steps. */
export function openPage(maze, settings) {
  const pool = startApp(puzzleOf(maze, settings));
  const { app } = pool;
  render(<Page app={app} />);
  onTestFinished(cleanup);
  const user = userEvent.setup();
  const settle = () => act(() => pool.settle());
  return {
    app,
    pool,
    user,
    settle,
    async press(name) {
      await user.click(await screen.findByRole('button', { name }, { timeout: 30_000 }));
      settle();
    },
    enter(label, value) {
      fireEvent.change(screen.getByLabelText(label), { target: { value: String(value) } });
      settle();
    },
    result: () => screen.getByRole('status', { name: 'Result' }).textContent,
    alert: () => screen.queryByRole('alert')?.textContent,
    rows: () => artRows(mazeOf(editedHistory(pool.session()).puzzle)),
  };
}
