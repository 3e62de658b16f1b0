// Telling a solution from a maze, and reading one from a file.
import { inferJudge, MOST_SOURCE_BYTES, readsInput } from '../../core/check/program.ts';
import { InputError } from '../../core/errors.ts';
import { decodeText } from '../../core/formats/text/decode.ts';
import { formatNumber } from '../../core/words.ts';
import { type Outcome } from '../dialogs/import/read-import.ts';

const DEFINES_FUNCTION =
  /\bdef \w+\(|\bfunction\b[ \w]*\(|\) *=>|\b(?:int|void) \w+\([^()]*\)\s*(?:\{|throws\b)/;

/** Code is full of narrower tables of 0 and 1: a start such as `{(0, 0)}`, a queue, the four directions. */
const LEAST_SIDE_IN_CODE = 3;
/** A maze uses a few symbols over and over, unlike some lines of code that happen to be equally long. */
const LEAST_REPEATS = 4;

/** Whether what the maze reader found in a piece of code is more than a part of its working. */
export function holdsMaze({ shown, question, symbolKey = [] }: Outcome): boolean {
  if (!shown) return false;
  const { width, height } = shown.puzzle.level;
  const side = Math.min(width, height);
  if (!question?.isAboutSymbols) return side >= LEAST_SIDE_IN_CODE;
  // Tables of other numbers are often three wide: weighted edges, or the steps in space.
  return side > LEAST_SIDE_IN_CODE && width * height > LEAST_REPEATS * symbolKey.length;
}

/** The source of a program, if that is what was pasted or dropped. */
export function solutionIn(content: string | Uint8Array | undefined): string | null {
  if (content === undefined || content.length > MOST_SOURCE_BYTES) return null;
  try {
    const text = typeof content === 'string' ? content : decodeText(content);
    return inferJudge(text) || readsInput(text) || DEFINES_FUNCTION.test(text) ? text : null;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

function textIn(bytes: Uint8Array): string | null {
  try {
    const text = decodeText(bytes);
    return text.includes('\0') ? null : text;
  } catch {
    // The decoder's own message says how to turn such a file into a maze.
    return null;
  }
}

export async function sourceIn(file: File): Promise<string> {
  if (file.size > MOST_SOURCE_BYTES)
    throw new InputError(`The file is over the limit of ${formatNumber(MOST_SOURCE_BYTES)} bytes.`);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new InputError('The file cannot be read. If it is a folder, take the files inside it.');
  });
  const text = textIn(new Uint8Array(buffer));
  if (text === null) throw new InputError('The file is not text.');
  if (text.trim() === '') throw new InputError('The file is empty.');
  return text;
}
