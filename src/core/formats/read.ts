import { InputError } from '../errors.ts';
import { checkFileSize } from '../maze/limits.ts';
import { withEnds } from '../maze/maze.ts';
import { type Puzzle, puzzleOf } from '../maze/puzzle.ts';
import { looksLikeLink, readLink } from './link/link.ts';
import { type Matrix, readMatrix } from './matrix.ts';
import { readArt } from './text/art.ts';
import { mazeOfRows, type ReadOptions } from './text/grid.ts';

export interface Reading extends Puzzle {
  /** What was assumed on the way, for the user to see. */
  readonly notices: string[];
}

/** Reads a maze from text in any supported form, or throws an InputError that names the cause. */
export function readMaze(text: string, options: ReadOptions = {}): Reading {
  checkFileSize(text.length);
  if (looksLikeLink(text)) {
    const puzzle = readLink(text);
    return { ...puzzle, maze: withEnds(puzzle.maze, options), notices: [] };
  }
  const { maze, notices } = text.trimStart().startsWith('[')
    ? readMatrix(parseJson(text), options)
    : mazeOfRows(readArt(text), options);
  return { ...puzzleOf(maze), notices };
}

function parseJson(text: string): Matrix {
  try {
    return JSON.parse(text.trim()) as Matrix;
  } catch {
    throw new InputError('The array is not closed, or is not valid JSON.');
  }
}
