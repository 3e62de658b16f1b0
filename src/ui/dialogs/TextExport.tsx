import { Check, Copy, Download } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { InputError } from '../../core/errors.ts';
import { lossesIn, TEXT_FORMS, type TextFormat, writeText } from '../../core/formats/write-text.ts';
import { kindOf } from '../../core/model/kind.ts';
import type { Puzzle } from '../../core/model/puzzle.ts';
import { copyText } from '../../state/share.ts';
import { downloadText } from '../download.ts';
import { MOST_TYPED_CHARACTERS } from '../incoming.ts';
import { CopyField } from './CopyField.tsx';
import { Fault } from './Fault.tsx';

function written(puzzle: Puzzle, format: TextFormat): { text: string; refusal: string | null } {
  try {
    return { text: writeText(puzzle, format), refusal: null };
  } catch (error) {
    if (error instanceof InputError) return { text: '', refusal: error.message };
    throw error;
  }
}

export function TextExport({ puzzle }: { puzzle: Puzzle }): ReactNode {
  const [format, setFormat] = useState<TextFormat>(kindOf(puzzle).isClassic ? 'python' : 'level');
  const [copied, setCopied] = useState<boolean | null>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const { extension } = TEXT_FORMS[format];
  const { text, refusal } = useMemo(() => written(puzzle, format), [puzzle, format]);
  const isShown = text.length <= MOST_TYPED_CHARACTERS;
  const copy = async (): Promise<void> => {
    const isDone = await copyText(text);
    if (!isDone) box.current?.select();
    setCopied(isDone);
  };
  return (
    <>
      <div className="fields wrapping">
        <label className="field">
          <span>Format</span>
          <select
            value={format}
            data-first
            onChange={(event) => {
              setFormat(event.target.value as TextFormat);
              setCopied(null);
            }}
          >
            {Object.entries(TEXT_FORMS).map(([key, { name }]) => (
              <option key={key} value={key}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <button type="button" disabled={!!refusal} aria-live="polite" onClick={() => void copy()}>
          {copied ? <Check aria-hidden /> : <Copy aria-hidden />}
          {copied ? 'Copied' : 'Copy text'}
        </button>
        <button
          type="button"
          disabled={!!refusal}
          onClick={() => downloadText(text, `maze.${extension}`)}
        >
          <Download aria-hidden />
          Download
        </button>
      </div>
      <Fault message={refusal} />
      {!refusal && (
        <textarea
          ref={box}
          aria-label="The maze as text"
          rows={format === 'pathery' ? 3 : 6}
          readOnly
          value={isShown ? text : ''}
          placeholder="Too long to show here"
        />
      )}
      {format === 'pathery' && !refusal && isShown && <PatheryCodes text={text} />}
      {copied === false && (
        <p className="hint">
          The browser would not let the page copy.{' '}
          {isShown ? 'The text is selected: copy it by hand.' : 'Download it instead.'}
        </p>
      )}
      {!refusal &&
        lossesIn(puzzle, format).map((loss) => (
          <p key={loss} className="hint">
            {loss}
          </p>
        ))}
    </>
  );
}

/** Pathery takes the two codes in different places, so each can be copied alone. */
function PatheryCodes({ text }: { text: string }): ReactNode {
  const [map, solution] = text.split('\n');
  if (!solution) return null;
  return (
    <>
      <CopyField label="Map code" text={map} />
      <CopyField label="Solution code" text={solution} />
    </>
  );
}
