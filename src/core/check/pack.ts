import { strToU8, zipSync } from 'fflate';
import { inputText, JUDGES, type JudgeName } from './judges.ts';
import { stagesOf } from './stages.ts';

const MOST_CASES_A_STAGE = 100;

/** A zip file of numbered inputs and their expected outputs, for testing in any language. It pauses often. */
export function* packSteps(judgeName: JudgeName, seed = 1): Generator<number, Uint8Array, void> {
  const judge = JUDGES[judgeName];
  const firstLine =
    judge.mostBreaks > 1 ? 'the rows, the columns and the breaks' : 'the rows and the columns';
  const files: Record<string, Uint8Array> = {
    'README.txt': strToU8(
      [
        `Test cases for ${judge.title}, made by Mazebreak with seed ${seed}.`,
        `The first line of each .in file gives ${firstLine}. Then come the rows, with 1 for a wall.`,
        `The .out file of the same name holds the shortest route's length in ${judge.unit}s, or -1 if there is none.`,
        '',
      ].join('\n'),
    ),
  };
  let total = 0;
  for (const { name, cases } of stagesOf(judge, seed)) {
    const end = total + MOST_CASES_A_STAGE;
    for (const solved of cases) {
      yield solved?.maze.walls.length ?? 1;
      if (!solved) continue;
      const stem = `${String(++total).padStart(3, '0')}-${name}`;
      files[`${stem}.in`] = strToU8(inputText(judge, solved));
      files[`${stem}.out`] = strToU8(`${solved.expected}\n`);
      if (total === end) break;
    }
  }
  return zipSync(files, { level: 1, mtime: '2000-01-01T12:00:00' });
}
