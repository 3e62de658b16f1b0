import { type ReactNode } from 'react';
import { type PuzzleReading } from '../../../core/formats/read.ts';
import { mazeOf } from '../../../core/model/classic.ts';
import { isClassic } from '../../../core/model/level.ts';
import { countWalls } from '../../../core/model/maze.ts';
import { count, towerNoun } from '../../../core/words.ts';
import { Thumbnail } from '../../Thumbnail.tsx';
import { contentsOf } from '../level-contents.ts';

export function ReadingPreview({ reading }: { reading: PuzzleReading }): ReactNode {
  const { puzzle, form, notices } = reading;
  const { level, rules } = puzzle;
  const { budget, footprint } = rules;
  const parts = [
    count(level.height, 'row'),
    count(level.width, 'column'),
    count(countWalls(isClassic(level) ? mazeOf(puzzle) : puzzle), 'wall'),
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
          {notice}
        </p>
      ))}
    </div>
  );
}
