import { act, cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, onTestFinished, vi } from 'vitest';
import { artRows } from '../../src/core/formats/write.ts';
import { mazeOf, puzzleOf } from '../../src/core/model/classic.ts';
import { createApp } from '../../src/state/app.ts';
import { Page } from '../../src/ui/Page.tsx';
import { standInWorkers } from './workers.ts';

// No DOM emulator can draw; the browser tests cover the canvas.
vi.mock('../../src/board/mount.ts', () => ({ mountBoard: () => () => undefined }));

/** Renders the whole page round a maze, with workers that the test steps. */
export function openPage(maze, settings) {
  const pool = standInWorkers();
  const app = createApp({ puzzle: puzzleOf(maze, settings), pool: pool.pool });
  render(<Page app={app} />);
  onTestFinished(() => {
    cleanup();
    app.stop();
  });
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
    async unfold(name) {
      const summary = screen.getByText(name);
      await user.click(summary);
      await waitFor(() => expect(summary.parentElement.children.length).toBeGreaterThan(1), {
        timeout: 30_000,
      });
    },
    enter(label, value) {
      fireEvent.change(screen.getByLabelText(label), { target: { value: String(value) } });
      settle();
    },
    result: () => screen.getByRole('status', { name: 'Result' }).textContent,
    alert: () => screen.queryByRole('alert')?.textContent,
    rows: () => artRows(mazeOf(app.editor.getState().puzzle)),
  };
}
