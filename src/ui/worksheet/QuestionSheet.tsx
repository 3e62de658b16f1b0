import { type ReactNode } from 'react';
import { kindOf } from '../../core/model/kind.ts';
import type { Puzzle } from '../../core/model/puzzle.ts';
import { instructionsFor } from './instructions.ts';

interface QuestionSheetProps {
  readonly question: string;
  readonly puzzle: Puzzle;
  readonly addsWalls: boolean;
  /** The board. */
  readonly children: ReactNode;
}

/** The page that a student gets. */
export function QuestionSheet({
  question,
  puzzle,
  addsWalls,
  children,
}: QuestionSheetProps): ReactNode {
  return (
    <section aria-label="Worksheet">
      <p className="blank">Name:</p>
      <h1>{question}</h1>
      <p>{instructionsFor(puzzle, addsWalls)}</p>
      {children}
      <p className="blank">
        {kindOf(puzzle).isWeighted
          ? 'Cost of the route:'
          : 'Cells on the route, counting both ends:'}
      </p>
    </section>
  );
}
