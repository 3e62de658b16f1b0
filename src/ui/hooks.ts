import { createContext, use } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { type Puzzle } from '../core/model/puzzle.ts';
import { type App } from '../state/app.ts';
import { editedHistory, type Session } from '../state/session/session.ts';
import { type Display } from '../state/display.ts';

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  const app = use(AppContext);
  if (!app) throw new Error('A component was rendered outside Page.');
  return app;
}

/** A part of the session. An object or an array counts as changed only if one of its items has. */
export function useSession<Part>(select: (session: Session) => Part): Part {
  return useStore(useApp().session, useShallow(select));
}

/** The puzzle that edits go to. */
export function useEdited<Part>(select: (puzzle: Puzzle) => Part): Part {
  return useSession((session) => select(editedHistory(session).puzzle));
}

export function useDisplay<Part>(select: (state: Display) => Part): Part {
  return useStore(useApp().display, select);
}
