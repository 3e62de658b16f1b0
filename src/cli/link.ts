import { writeLink } from '../core/formats/link/link.ts';
import { type SomeRules, withRules } from '../core/model/puzzle.ts';
import { type ReadFlags, readInput } from './input.ts';

export async function linkCommand(
  input: string | undefined,
  flags: ReadFlags & SomeRules,
): Promise<void> {
  console.log(writeLink(withRules((await readInput(input, flags)).puzzle, flags)));
}
