import { type ReactNode, useEffect, useId, useRef, useState } from 'react';

interface MenuProps {
  readonly label: string;
  /** What its button shows. */
  readonly face: ReactNode;
  readonly className: string;
  readonly disabled?: boolean;
  readonly children: ReactNode;
}

/**
 * A button with controls that open over the page, so that nothing moves. The page stays in use
 * meanwhile. A press outside closes it, and so do Escape and a button inside with `data-closes`.
 */
export function Menu({ label, face, className, disabled, children }: MenuProps): ReactNode {
  // Once opened, the controls stay in the page, so that they keep what was typed.
  const [state, setState] = useState<'unused' | 'open' | 'closed'>('unused');
  const menu = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  const id = useId();
  const isOpen = state === 'open';
  useEffect(() => {
    if (!isOpen) return undefined;
    const finish = (): void => {
      opener.current?.focus();
      setState('closed');
    };
    const leave = ({ target }: Event): void => {
      if (menu.current?.contains(target as Node)) return;
      // A field takes its value when it is left.
      menu.current?.querySelector<HTMLElement>(':focus')?.blur();
      setState('closed');
    };
    const escape = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      finish();
    };
    const choose = ({ target }: Event): void => {
      if ((target as Element).closest('[data-closes]')) finish();
    };
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('pointerdown', leave, { signal, capture: true });
    document.addEventListener('keydown', escape, { signal, capture: true });
    document.addEventListener('click', choose, { signal });
    document.addEventListener('keyup', leave, { signal });
    return () => listening.abort();
  }, [isOpen]);
  return (
    <div ref={menu} className={`menu ${className}`}>
      <button
        ref={opener}
        type="button"
        className="quiet"
        title={label}
        aria-label={label}
        disabled={disabled}
        aria-expanded={isOpen}
        aria-controls={id}
        onClick={() => setState(isOpen ? 'closed' : 'open')}
      >
        {face}
      </button>
      <div id={id} className="popover" hidden={!isOpen}>
        {state !== 'unused' && children}
      </div>
    </div>
  );
}
