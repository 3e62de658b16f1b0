import { CircleAlert, X } from 'lucide-react';
import { type ReactNode, useCallback, useEffect } from 'react';
import { useApp, useSession } from './hooks.ts';

/** Long enough to find a note, and then to read it. */
const NOTE_MS = 4000;
const MS_PER_CHARACTER = 30;

export function Notices(): ReactNode {
  const { dispatch } = useApp();
  const notice = useSession((session) => session.notice);
  const dismiss = useCallback(() => dispatch({ type: 'notify', notice: null }), [dispatch]);
  useEffect(() => {
    if (notice?.kind !== 'note') return undefined;
    const timer = setTimeout(dismiss, NOTE_MS + MS_PER_CHARACTER * notice.text.length);
    return () => clearTimeout(timer);
  }, [notice, dismiss]);
  return (
    <section className="notices" aria-label="Messages">
      {notice?.kind === 'error' && (
        <div className="notice error">
          <CircleAlert aria-hidden />
          <p role="alert">{notice.text}</p>
          <button type="button" className="quiet" aria-label="Dismiss" onClick={dismiss}>
            <X aria-hidden />
          </button>
        </div>
      )}
      <div aria-live="polite">
        {notice?.kind === 'note' && <p className="notice">{notice.text}</p>}
      </div>
    </section>
  );
}
