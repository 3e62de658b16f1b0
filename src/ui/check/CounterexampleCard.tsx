import { Code, Columns2, Undo2, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { inputText, type Judge, JUDGES } from '../../core/check/judges.ts';
import { MISTAKES } from '../../core/check/mistakes.ts';
import type { CheckFailure } from '../../core/check/verdict.ts';
import { mazeOf } from '../../core/model/maze.ts';
import { samePuzzle } from '../../core/model/puzzle.ts';
import { count } from '../../core/words.ts';
import type { Counterexample } from '../../state/session/session.ts';
import { ActionButton } from '../controls/ActionButton.tsx';
import { useApp, useSession } from '../hooks.ts';
import './check.css';

/** Export writes a larger maze. */
const MOST_CELLS_WRITTEN = 40 * 40;

const isAnnounced = new WeakSet<Counterexample>();

function answerIn({ kind, got }: CheckFailure): string {
  if (kind === 'answer') return String(got);
  return kind === 'crash' ? 'Crashed' : 'Timed out';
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
  const { failure, program, puzzle } = counterexample;
  const { dispatch } = useApp();
  const isOnBoard = useSession(({ maze }) => samePuzzle(maze.puzzle, puzzle));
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
        <h3>{isOnBoard ? 'Your code fails on this maze' : 'Your code failed on another maze'}</h3>
        <button
          type="button"
          className="quiet spread"
          aria-label="Dismiss the failed test"
          onClick={() => dispatch({ type: 'showCounterexample', counterexample: null })}
        >
          <X aria-hidden />
        </button>
      </div>
      <dl>
        <dt>Your answer</dt>
        <dd className="fault">{answerIn(failure)}</dd>
        <dt>Right answer</dt>
        <dd>{failure.expected}</dd>
      </dl>
      <div className="row next">
        <ActionButton action={{ type: 'showDialog', dialog: { name: 'check' } }}>
          <Code aria-hidden />
          Edit code
        </ActionButton>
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
