import { createContext, use } from 'react';
import { useStore } from 'zustand';
import { type App } from '../state/app.ts';
import { type EditorState } from '../state/editor.ts';
import { type PlaybackState } from '../state/playback.ts';
import { type Run } from '../state/run.ts';
import { type ViewState } from '../state/view.ts';

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  const app = use(AppContext);
  if (!app) throw new Error('A component was rendered outside Page.');
  return app;
}

export function useEditor<Part>(select: (state: EditorState) => Part): Part {
  return useStore(useApp().editor, select);
}

export function useRun<Part>(select: (run: Run) => Part): Part {
  return useStore(useApp().runs, ({ run }) => select(run));
}

export function useOpponent<Part>(select: (run: Run) => Part): Part {
  return useStore(useApp().opponent, ({ run }) => select(run));
}

export function usePlayback<Part>(select: (state: PlaybackState) => Part): Part {
  return useStore(useApp().playback, select);
}

export function useView<Part>(select: (state: ViewState) => Part): Part {
  return useStore(useApp().view, select);
}
