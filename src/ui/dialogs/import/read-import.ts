import { messageOf } from '../../../core/errors.ts';
import { readInput } from '../../../core/formats/read.ts';
import {
  type PuzzleReading,
  type ReadOptions,
  type Role,
  type SymbolKey,
  UnclearInput,
} from '../../../core/formats/reading.ts';

/** What the dialog has to show for its input. */
export interface Outcome {
  readonly reading?: PuzzleReading;
  readonly error?: string;
  /** Why the reading is only a guess, which the user should check. */
  readonly doubt?: string;
  readonly symbolKey?: SymbolKey | undefined;
}

export function rolesOf(symbolKey: SymbolKey): Record<string, Role> {
  return Object.fromEntries(symbolKey.map(({ symbol, role }) => [symbol, role]));
}

/** Where the command line refuses unknown symbols, the page goes on with a first choice for them. */
export function readImport(content: string | Uint8Array, options: ReadOptions): Outcome {
  try {
    const reading = readInput(content, options);
    return { reading, symbolKey: reading.symbolKey };
  } catch (error) {
    if (!(error instanceof UnclearInput) || !error.symbolKey) return { error: messageOf(error) };
    const { doubt: message, symbolKey } = error;
    const guess = options.symbols
      ? {}
      : readImport(content, { ...options, symbols: rolesOf(symbolKey) });
    return guess.reading ? { ...guess, doubt: message } : { error: message, symbolKey };
  }
}
