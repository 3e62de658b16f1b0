import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { useApp } from '../hooks.ts';

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  /** Stands in the heading, beside Close. */
  readonly extra?: ReactNode;
  readonly children: ReactNode;
}

export function Dialog({ title, wide = false, extra, children }: DialogProps): ReactNode {
  const { dispatch } = useApp();
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-first]')?.focus();
    // Closing, unlike removing, gives the focus back to where it was.
    return () => dialog?.close();
  }, []);
  const close = (): void => dispatch({ type: 'showDialog', dialog: null });
  // The contents fill the dialog, so a press on the element itself is one on its backdrop.
  const wasPressedOutside = useRef(false);
  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- Escape does the same.
    <dialog
      ref={ref}
      className={wide ? 'wide' : undefined}
      aria-labelledby={heading}
      onPointerDown={(event) => (wasPressedOutside.current = event.target === event.currentTarget)}
      onClick={(event) =>
        wasPressedOutside.current && event.target === event.currentTarget && close()
      }
      // A file picker's own cancel event bubbles up to here.
      onCancel={(event) => event.target === event.currentTarget && close()}
      onClose={(event) => event.currentTarget.open || close()}
    >
      <div className="contents" tabIndex={-1}>
        <div className="heading">
          <h2 id={heading}>{title}</h2>
          {extra}
          <button type="button" className="quiet" aria-label="Close" onClick={close}>
            <X aria-hidden />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
