import { type ReactNode } from 'react';
import type { PuzzleReading } from '../../../core/formats/reading.ts';
import { kindOf } from '../../../core/model/kind.ts';
import { mazeOf } from '../../../core/model/maze.ts';
import { countWalls } from '../../../core/model/towers.ts';
import { count, towerNoun } from '../../../core/words.ts';
import { withControlNames } from '../../../state/option-names.ts';
import { Thumbnail } from '../../Thumbnail.tsx';
import { contentsOf } from '../level-contents.ts';

export function ReadingPreview({ reading }: { reading: PuzzleReading }): ReactNode {
  const { puzzle, form, notices } = reading;
  const { level, rules } = puzzle;
  const { budget, footprint } = rules;
  const parts = [
    count(level.height, 'row'),
    count(level.width, 'column'),
    count(countWalls(kindOf({ level }).isClassic ? mazeOf(puzzle) : puzzle), 'wall'),
    ...contentsOf(level),
  ];
  return (
    <div className="preview">
      <Thumbnail puzzle={puzzle} />
      <p>
        Read as {form}: {parts.join(', ')}.
        {footprint > 1 && ` Towers are ${footprint}×${footprint}.`}
        {budget !== null && ` The budget is ${count(budget, towerNoun(footprint))}.`}
      </p>
      {notices.map((notice) => (
        <p key={notice} className="hint">
          {withControlNames(notice)}
        </p>
      ))}
    </div>
  );
}
