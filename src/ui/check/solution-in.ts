import { inferJudge, readsInput } from '../../core/check/program.ts';
import { InputError } from '../../core/errors.ts';
import { decodeText } from '../../core/formats/text/decode.ts';

/** Judges take less than this, and a text box crawls with much more. */
export const MOST_SOURCE_BYTES = 100_000;

/** The source of a solution, if that is what was pasted or dropped. */
export function solutionIn(content: string | Uint8Array | undefined): string | null {
  if (content === undefined || content.length > MOST_SOURCE_BYTES) return null;
  try {
    const text = typeof content === 'string' ? content : decodeText(content);
    return inferJudge(text) || readsInput(text) ? text : null;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}
