import { Files } from 'lucide-react';
import { type ReactNode } from 'react';
import { useApp } from '../hooks.ts';

export function SetButton(): ReactNode {
  const { dispatch } = useApp();
  return (
    <button
      type="button"
      data-closes
      onClick={() => dispatch({ type: 'showDialog', dialog: { name: 'set' } })}
    >
      <Files aria-hidden />A set for the class
    </button>
  );
}
