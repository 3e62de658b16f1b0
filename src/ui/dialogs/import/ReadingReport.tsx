import { type ReactNode } from 'react';
import { type PuzzleReading } from '../../../core/formats/reading.ts';
import { kindOf } from '../../../core/model/kind.ts';
import { mazeOf } from '../../../core/model/maze.ts';
import { countWalls } from '../../../core/model/towers.ts';
import { count, towerNoun } from '../../../core/words.ts';
import { withControlNames } from '../../../state/option-names.ts';
import { Fault } from '../Fault.tsx';
import { contentsOf } from '../level-contents.ts';
import { type ImportOptions, type Outcome } from './read-import.ts';

/** The reader says what to write in the text for this, but the page has a button. */
const OTHER_ORDER = /(For the other order, )write "[^"]*"/;

function Summary({ reading }: { reading: PuzzleReading }): ReactNode {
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
    <>
      <p>
        Read as {form}: {parts.join(', ')}.
        {footprint > 1 && ` Towers are ${footprint}×${footprint}.`}
        {budget !== null && ` The budget is ${count(budget, towerNoun(footprint))}.`}
      </p>
      {notices.map((notice) => (
        <p key={notice} className="hint">
          {withControlNames(notice).replace(OTHER_ORDER, '$1press “Swap row and column”')}
        </p>
      ))}
    </>
  );
}

interface Props {
  readonly outcome: Outcome;
  readonly onAnswer: (options: ImportOptions) => void;
}

/** What stands between the input and opening it, then what it was read as. */
export function ReadingReport({ outcome, onAnswer }: Props): ReactNode {
  const { shown, question, error } = outcome;
  return (
    <>
      <Fault message={error} />
      {question && (
        // New buttons for each question, so that a second Enter does not answer the next one.
        <div key={question.doubt} className="import-question">
          <p role="alert">{withControlNames(question.doubt)}</p>
          <fieldset className="row" aria-label="Answers">
            {question.choices.map(({ label, options }, at) => (
              <button key={label} type="button" onClick={() => onAnswer(options)}>
                Use {label}
                {at === 0 && shown && ', as shown'}
              </button>
            ))}
          </fieldset>
        </div>
      )}
      <div aria-live="polite">{shown && !error && <Summary reading={shown} />}</div>
    </>
  );
}
