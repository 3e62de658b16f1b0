import { Check, Copy, Download } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { hasPlainEnds, type TextFormat, WRITERS } from '../../core/formats/export.ts';
import { mazeOf } from '../../core/model/classic.ts';
import { DEFAULT_RULES, type Puzzle } from '../../core/model/puzzle.ts';
import { copyText } from '../../state/share.ts';
import { downloadText } from '../download.ts';
import { MOST_TYPED_CHARACTERS } from '../incoming.ts';

export function TextExport({ puzzle }: { puzzle: Puzzle }): ReactNode {
  const [format, setFormat] = useState<TextFormat>('python');
  const [copied, setCopied] = useState<boolean | null>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const { write, extension, holdsEnds, holdsBreaks } = WRITERS[format];
  const text = useMemo(() => write(mazeOf(puzzle), puzzle.rules.breaks), [write, puzzle]);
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
            {Object.entries(WRITERS).map(([key, { name }]) => (
              <option key={key} value={key}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <button type="button" aria-live="polite" onClick={() => void copy()}>
          {copied ? <Check aria-hidden /> : <Copy aria-hidden />}
          {copied ? 'Copied' : 'Copy text'}
        </button>
        <button type="button" onClick={() => downloadText(text, `maze.${extension}`)}>
          <Download aria-hidden />
          Download
        </button>
      </div>
      <textarea
        ref={box}
        aria-label="The maze as text"
        rows={6}
        readOnly
        value={isShown ? text : ''}
        placeholder="Too long to show here"
      />
      {copied === false && (
        <p className="hint">
          The browser would not let the page copy.{' '}
          {isShown ? 'The text is selected: copy it by hand.' : 'Download it instead.'}
        </p>
      )}
      {!holdsEnds && !hasPlainEnds(mazeOf(puzzle)) && (
        <p className="hint">
          This form cannot say where your start and goal are. It keeps the walls alone.
        </p>
      )}
      {!holdsBreaks && puzzle.rules.breaks !== DEFAULT_RULES.breaks && (
        <p className="hint">
          This form cannot hold the number of breaks, which is {puzzle.rules.breaks}. Python, Java
          and judge input can.
        </p>
      )}
    </>
  );
}
