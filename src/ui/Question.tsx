import { type ReactNode } from 'react';
import { questionOf } from '../state/result-words.ts';
import { useSession } from './hooks.ts';

/** The line above the board, which says what the result answers. */
export function Question(): ReactNode {
  return <h2 className="question">{useSession(questionOf)}</h2>;
}
