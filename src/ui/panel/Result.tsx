import { type ReactNode } from 'react';
import { resultWords } from '../../state/result-words.ts';
import { isRunning } from '../../state/session/jobs.ts';
import { editedHistory, type Session } from '../../state/session/session.ts';
import { shownOf } from '../../state/shown.ts';
import { useSession } from '../hooks.ts';

/** A screen reader hears where things end up, not every step on the way. */
function isChanging(session: Session): boolean {
  return (
    editedHistory(session).gestureFrom !== null ||
    (shownOf(session).kind === 'maximized' && isRunning(session))
  );
}

export function Result(): ReactNode {
  const { headline, moves, sentence } = useSession(resultWords);
  return (
    <div
      role="status"
      aria-label="Result"
      aria-live={useSession(isChanging) ? 'off' : 'polite'}
      className="result"
    >
      <strong>{headline} </strong>
      <p className="hint">{moves && `${moves} `}</p>
      <p>{sentence}</p>
    </div>
  );
}
