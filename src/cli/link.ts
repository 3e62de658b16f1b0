import { type ReadOptions } from '../core/formats/grid.ts';
import { writeLink } from '../core/formats/link/link.ts';
import { type SomeRules, withRules } from '../core/model/puzzle.ts';
import { readInput } from './input.ts';

export async function linkCommand(
  input: string | undefined,
  flags: ReadOptions & SomeRules,
): Promise<void> {
  console.log(writeLink(withRules((await readInput(input, flags)).puzzle, flags)));
}
