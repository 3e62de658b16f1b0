// The commands that write their input out again: as a link, or in another text form.
import { writeLink } from '../core/formats/link/link.ts';
import { lossesIn, type TextFormat, writeText } from '../core/formats/write-text.ts';
import { type Puzzle, type SomeRules, withRules } from '../core/model/puzzle.ts';
import { type ReadFlags, readInput } from './input.ts';

type WriteFlags = ReadFlags & SomeRules & { readonly improve?: boolean };

async function puzzleUnder(input: string | undefined, flags: WriteFlags): Promise<Puzzle> {
  const { puzzle } = await readInput(input, flags);
  return withRules(puzzle, { ...flags, isImproving: flags.improve });
}

export async function linkCommand(input: string | undefined, flags: WriteFlags): Promise<void> {
  console.log(writeLink(await puzzleUnder(input, flags)));
}

export async function convertCommand(
  input: string | undefined,
  flags: WriteFlags & { readonly to: TextFormat },
): Promise<void> {
  const puzzle = await puzzleUnder(input, flags);
  const text = writeText(puzzle, flags.to);
  for (const loss of lossesIn(puzzle, flags.to)) console.error(`note: ${loss}`);
  process.stdout.write(text);
}
