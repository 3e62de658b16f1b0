import { puzzleOf } from '../../model/classic.ts';
import { mazeOfGrid, type ReadOptions } from '../grid.ts';
import { readPng } from '../png/read.ts';
import { type PuzzleReading } from '../read.ts';

export function readPictureFile(bytes: Uint8Array, options: ReadOptions): PuzzleReading {
  const { grid, scale } = readPng(bytes, options.scale);
  const notices = scale > 1 && !options.scale ? [`Each cell is ${scale}×${scale} pixels.`] : [];
  return { puzzle: puzzleOf(mazeOfGrid(grid, options, notices)), form: 'a PNG', notices };
}
