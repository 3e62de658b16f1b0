import { createStore, type StoreApi } from 'zustand/vanilla';
import { messageOf } from '../core/errors.ts';

const NOTE_MS = 5000;

export interface NoticeState {
  /** Stays until it is dismissed. */
  readonly error: string | null;
  /** Goes away by itself. */
  readonly note: string | null;
  readonly fail: (error: unknown) => void;
  readonly tell: (note: string) => void;
  readonly dismiss: () => void;
}

export type NoticeStore = StoreApi<NoticeState>;

export function createNoticeStore(): NoticeStore {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return createStore<NoticeState>((set) => ({
    error: null,
    note: null,
    fail: (error) => set({ error: messageOf(error), note: null }),
    tell(note) {
      clearTimeout(timer);
      timer = setTimeout(() => set({ note: null }), NOTE_MS + 30 * note.length);
      set({ note });
    },
    dismiss: () => set({ error: null }),
  }));
}
