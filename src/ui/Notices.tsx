import { CircleAlert, X } from 'lucide-react';
import { type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useApp } from './hooks.ts';

export function Notices(): ReactNode {
  const { error, note, dismiss } = useStore(useApp().notices);
  return (
    <section className="notices" aria-label="Messages">
      {error !== null && (
        <div className="notice error">
          <CircleAlert aria-hidden />
          <p role="alert">{error}</p>
          <button type="button" className="quiet" aria-label="Dismiss" onClick={dismiss}>
            <X aria-hidden />
          </button>
        </div>
      )}
      <div aria-live="polite">{note !== null && <p className="notice">{note}</p>}</div>
    </section>
  );
}
