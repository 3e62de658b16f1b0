import { DEFAULT_SET, mazeSet } from '../core/check/maze-set.ts';
import { writeLink } from '../core/formats/link/link.ts';
import { artRows } from '../core/formats/rows.ts';
import { puzzleOf } from '../core/model/maze.ts';
import { finish } from '../core/steps.ts';
import { GENERATE_SCHEMAS, type GenerateOptions, validOptions } from './options.ts';

export interface GeneratedMaze {
  /** Rows of `#`, `.`, `S` and `F`. */
  maze: string[];
  /** The length of its shortest route within the breaks. */
  cells: number;
  /** The URL hash that opens it in the page, with its breaks. */
  link: string;
}

/** Different mazes of like difficulty whose answers are spread. The same options always give the same ones. */
export function generate(options: GenerateOptions = {}): GeneratedMaze[] {
  const { size: [width, height] = [DEFAULT_SET.width, DEFAULT_SET.height], ...given } =
    validOptions(options, GENERATE_SCHEMAS);
  const {
    kind = DEFAULT_SET.kind,
    seed = DEFAULT_SET.seed,
    count = DEFAULT_SET.count,
    breaks = DEFAULT_SET.breaks,
    trap = null,
  } = given;
  return finish(mazeSet({ kind, width, height, seed, count, breaks, trap })).map(
    ({ maze, cells }) => ({
      maze: artRows(maze),
      cells,
      link: writeLink(puzzleOf(maze, { breaks })),
    }),
  );
}
