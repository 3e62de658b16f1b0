import { Bug } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { replaceCodeDraft } from '../../state/storage/code-draft.ts';
import { useApp } from '../hooks.ts';
import { isTyping } from '../shortcuts.ts';
import { draftOf } from './program-of.ts';

interface TestOfferProps {
  readonly source: string;
  readonly fileName: string;
  /** Whether there is no maze to offer beside it. */
  readonly isOnlyCode: boolean;
}

/** For a solution that was pasted or dropped where a maze was expected. It is not run yet. */
export function TestOffer({ source, fileName, isOnlyCode }: TestOfferProps): ReactNode {
  const { dispatch } = useApp();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isOnlyCode && !isTyping(document.activeElement)) button.current?.focus();
  }, [isOnlyCode]);
  const open = (): void => {
    replaceCodeDraft(draftOf(source, fileName));
    dispatch({ type: 'showDialog', dialog: { name: 'check' } });
  };
  return (
    <div className="row">
      <p>This looks like a solution for a coding judge.</p>
      <button
        ref={button}
        type="button"
        className={isOnlyCode ? 'primary spread' : 'secondary spread'}
        onClick={open}
      >
        <Bug aria-hidden />
        Test this code
      </button>
    </div>
  );
}
