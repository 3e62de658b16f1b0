// The table of marks. It is outside its dialog, so that it lasts while one of its mazes is on the board.
import { create } from 'zustand';
import type { JudgeName } from '../../core/check/judges.ts';
import type { Mark } from '../../core/check/marks.ts';
import type { Counterexample } from '../../state/session/session.ts';
import type { TestProgress } from '../../worker/check/client.ts';

export interface MarkedFile {
  readonly mark: Mark;
  /** False if the file was turned away before any of its code ran. */
  readonly wasRun: boolean;
  readonly counterexample: Counterexample | null;
}

export interface Marking {
  readonly files: readonly File[];
  /** With none, each file's own is worked out. */
  readonly judge: JudgeName | null;
  /** One for each of the first files, since they are marked in order. */
  readonly marked: readonly MarkedFile[];
  /** Of the file that is being marked, if one is. */
  readonly progress: TestProgress | null;
}

export const useMarking = create<Marking>(() => ({
  files: [],
  judge: null,
  marked: [],
  progress: null,
}));
