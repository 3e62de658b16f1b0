import { Check, Copy } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { copyText } from '../../state/share.ts';

interface CopyFieldProps {
  readonly label: string;
  readonly text: string;
  /** Takes the focus when its dialog opens. */
  readonly first?: boolean;
}

/** Text with a Copy button. If the browser forbids copying, the text is selected instead. */
export function CopyField({ label, text, first }: CopyFieldProps): ReactNode {
  const ref = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  const copy = async (): Promise<void> => {
    const isDone = await copyText(text);
    if (!isDone) ref.current?.select();
    setCopied(isDone);
  };
  return (
    <div className="fields">
      <label className="field">
        <span>{label}</span>
        <input
          ref={ref}
          readOnly
          value={text}
          data-first={first}
          onFocus={(event) => event.target.select()}
        />
      </label>
      <button type="button" aria-live="polite" onClick={() => void copy()}>
        {copied ? <Check aria-hidden /> : <Copy aria-hidden />}
        {copied === null ? 'Copy' : copied ? 'Copied' : 'Selected: copy it by hand'}
      </button>
    </div>
  );
}
