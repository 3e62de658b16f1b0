import { Bug } from 'lucide-react';
import { type ReactNode } from 'react';
import { saveCodeDraft } from '../../state/storage/code-draft.ts';
import { useApp } from '../hooks.ts';

/** For a solution that was pasted or dropped where a maze was expected. It is not run yet. */
export function TestOffer({ source }: { source: string }): ReactNode {
  const { dispatch } = useApp();
  const open = (): void => {
    saveCodeDraft({ source, language: null, judge: null });
    dispatch({ type: 'showDialog', dialog: { name: 'check' } });
  };
  return (
    <div className="row">
      <p>This looks like a solution for a coding judge.</p>
      <button type="button" className="secondary spread" onClick={open}>
        <Bug aria-hidden />
        Test this code
      </button>
    </div>
  );
}
