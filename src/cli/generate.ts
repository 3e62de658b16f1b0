import type { TextFormat } from '../core/formats/write-text.ts';
import type { Size } from '../core/model/geometry.ts';
import { count } from '../core/words.ts';
import { generate } from '../library/generate.ts';
import type { GenerateOptions } from '../library/options.ts';
import { writeMaze } from '../library/puzzles.ts';
import { printNotices, type Terminal } from './terminal.ts';

export interface GenerateFlags extends Omit<GenerateOptions, 'size'> {
  readonly size?: Size;
  readonly to?: TextFormat;
  readonly json?: boolean;
}

/** The answers go to standard error, so that the mazes alone can be handed out. */
export function generateCommand(
  terminal: Terminal,
  { size, to = 'art', json, ...options }: GenerateFlags,
): void {
  const mazes = generate({ ...options, size: size && [size.width, size.height] });
  if (json) return terminal.print(`${JSON.stringify(mazes)}\n`);
  const notices = new Set<string>();
  const texts = mazes.map(({ link }) =>
    writeMaze(link, to, { onNotice: (notice) => notices.add(notice) }),
  );
  printNotices(terminal, [...notices]);
  terminal.print(texts.join('\n'));
  terminal.warn(mazes.map(({ cells }, at) => `Maze ${at + 1}: ${count(cells, 'cell')}\n`).join(''));
}
