import { type ReactNode } from 'react';
import { isRunning } from '../../state/session/runs.ts';
import { editedHistory, type Session } from '../../state/session/session.ts';
import { currentAnswer, currentSearch, shownOf } from '../../state/session/shown.ts';
import { useSession } from '../hooks.ts';
import { describeQuestion, resultWords } from './result-words.ts';

/** A screen reader hears where things end up, not every step on the way. */
function isChanging(session: Session): boolean {
  const isSearching =
    session.view.mode !== 'solve' && shownOf(session).result !== null && isRunning(session);
  return isSearching || editedHistory(session).gestureFrom !== null;
}

export function ResultText(): ReactNode {
  const { headline, aside, sentence } = useSession(resultWords);
  return (
    <div
      role="status"
      aria-label="Result"
      aria-live={useSession(isChanging) ? 'off' : 'polite'}
      className="result"
    >
      <strong>{headline} </strong>
      <span className="hint">{aside && `${aside} `}</span>
      <p>{sentence}</p>
    </div>
  );
}

/** The card fits its result. The room round it is fixed, so that no control below it moves. */
export function ResultCard({ children }: { children: ReactNode }): ReactNode {
  const isSearching = useSession(
    (session) => !!currentSearch(session)?.job && currentAnswer(session) !== null,
  );
  return (
    <section className="outcome" aria-label="Outcome" tabIndex={-1}>
      <div className="card">
        {isSearching && <span className="searching">Searching…</span>}
        <ResultText />
        {children}
      </div>
    </section>
  );
}

/** The line above the board, which says what the result answers. */
export function QuestionLine(): ReactNode {
  return <h2 className="question">{useSession(describeQuestion)}</h2>;
}
