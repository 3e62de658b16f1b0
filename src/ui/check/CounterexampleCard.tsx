import { Code, Columns2, Table, Undo2, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { inputText, type Judge, JUDGES, NO_ROUTE } from '../../core/check/judges.ts';
import { MISTAKES } from '../../core/check/mistakes.ts';
import type { CheckFailure } from '../../core/check/verdict.ts';
import { mazeOf } from '../../core/model/maze.ts';
import { samePuzzle } from '../../core/model/puzzle.ts';
import { count } from '../../core/words.ts';
import type { Counterexample } from '../../state/session/session.ts';
import { loadCodeDraft } from '../../state/storage/code-draft.ts';
import { ActionButton } from '../controls/ActionButton.tsx';
import { useApp, useSession } from '../hooks.ts';
import { GrowthPlot } from './GrowthPlot.tsx';
import { useMarking } from './marks-store.ts';
import './check.css';

/** Export writes a larger maze. */
const MOST_CELLS_WRITTEN = 40 * 40;

const isAnnounced = new WeakSet<Counterexample>();

function answerIn({ kind, got, expected }: CheckFailure): string {
  if (kind === 'answer') return got === expected ? 'Extra output' : String(got);
  return kind === 'crash' ? 'Crashed' : 'Timed out';
}

function Unit({ judge, of }: { judge: Judge; of: CheckFailure['got'] }): ReactNode {
  if (typeof of !== 'number' || of <= NO_ROUTE) return null;
  return <small> {of === 1 ? judge.unit : `${judge.unit}s`}</small>;
}

function headingOf({ slowness, fileName, program }: Counterexample, isOnBoard: boolean): string {
  const isEdited = loadCodeDraft().source !== program.source;
  const subject = fileName ?? (isEdited ? 'Your earlier code' : 'Your code');
  if (slowness)
    return `${subject} ${isOnBoard ? 'is too slow on this' : 'was too slow on another'} maze`;
  return `${subject} ${isOnBoard ? 'fails on this' : 'failed on another'} maze`;
}

/** The case as it is typed into the judge's own test box. */
function judgeInput(judge: Judge, { puzzle, failure: { grid, breaks } }: Counterexample): string {
  if (!judge.functionName) return inputText(judge, { maze: mazeOf(puzzle), breaks });
  return judge.mostBreaks > 1 ? `${JSON.stringify(grid)}\n${breaks}` : JSON.stringify(grid);
}

function Folded({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <details>
      <summary>{title}</summary>
      <textarea
        aria-label={title}
        readOnly
        rows={Math.min(text.split('\n').length + 1, 8)}
        value={text}
      />
    </details>
  );
}

/** A diagnosis ends with what to change. In a narrow card, that comes first, apart from the evidence. */
function Diagnosis({ failure: { mistake, diagnosis } }: { failure: CheckFailure }): ReactNode {
  if (!mistake) return <p>{diagnosis}</p>;
  const { title, explanation } = MISTAKES[mistake.name];
  return (
    <>
      <h4>Likely cause: {title}</h4>
      <p>{explanation}</p>
      <p className="hint">{diagnosis.replace(explanation, '')}</p>
    </>
  );
}

/** It stays while the maze is edited, so that no control below it moves. */
export default function CounterexampleCard(props: { counterexample: Counterexample }): ReactNode {
  const { counterexample } = props;
  const { failure, program, puzzle, slowness, fileName } = counterexample;
  const hasMarks = useMarking(({ files }) => files.length > 0);
  const { dispatch } = useApp();
  const isOnBoard = useSession(({ maze }) => samePuzzle(maze.puzzle, puzzle));
  // The code may have been edited by the time that its dialog closes.
  useSession(({ dialog }) => dialog);
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    // After a test, the keyboard and the screen reader come here. A change of mode leaves them alone.
    if (!isAnnounced.has(counterexample) && !counterexample.isRestored) {
      card.current?.focus();
      // Focus alone centres a card that is taller than the panel, which hides its heading.
      card.current?.scrollIntoView({ block: 'start' });
    }
    isAnnounced.add(counterexample);
  }, [counterexample]);
  const judge = JUDGES[program.judge];
  const { width, height } = puzzle.level;
  return (
    <section ref={card} className="counterexample" aria-label="Failed test" tabIndex={-1}>
      <div className="row">
        <h3>{headingOf(counterexample, isOnBoard)}</h3>
        <button
          type="button"
          className="quiet spread"
          aria-label="Dismiss the failed test"
          onClick={() => dispatch({ type: 'showCounterexample', counterexample: null })}
        >
          <X aria-hidden />
        </button>
      </div>
      {slowness ? (
        slowness.growth && <GrowthPlot growth={slowness.growth} />
      ) : (
        <dl>
          <dt>{fileName ? 'Its answer' : 'Your answer'}</dt>
          <dd className="fault">
            {answerIn(failure)}
            {failure.got !== failure.expected && <Unit judge={judge} of={failure.got} />}
          </dd>
          <dt>Right answer</dt>
          <dd>
            {failure.expected}
            <Unit judge={judge} of={failure.expected} />
          </dd>
        </dl>
      )}
      <div className="row next">
        {fileName && hasMarks && (
          <ActionButton action={{ type: 'showDialog', dialog: { name: 'marks' } }}>
            <Table aria-hidden />
            All marks
          </ActionButton>
        )}
        {!fileName && (
          <ActionButton action={{ type: 'showDialog', dialog: { name: 'check' } }}>
            <Code aria-hidden />
            Edit code
          </ActionButton>
        )}
        {!isOnBoard && (
          <ActionButton
            action={{ type: 'showCounterexample', counterexample }}
            className="secondary"
          >
            <Undo2 aria-hidden />
            Show that maze
          </ActionButton>
        )}
        {isOnBoard && failure.mistake && (
          <ActionButton
            action={{ type: 'showDialog', dialog: { name: 'mistake' } }}
            className="secondary"
          >
            <Columns2 aria-hidden />
            Play the mistake
          </ActionButton>
        )}
      </div>
      <Diagnosis failure={failure} />
      <p className="hint">
        Tested for {judge.title}. The maze has {count(height, 'row')} and {count(width, 'column')},
        with {count(failure.breaks, 'break')} allowed.
      </p>
      {failure.output && <Folded title="What your code printed" text={failure.output} />}
      {width * height <= MOST_CELLS_WRITTEN && (
        <Folded
          title="The input, to paste into the judge"
          text={judgeInput(judge, counterexample)}
        />
      )}
    </section>
  );
}
