import { FolderOpen } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { type Role } from '../../core/formats/reading.ts';
import { linkContentOf } from '../../core/formats/link/view.ts';
import { type Incoming } from '../../state/session/session.ts';
import { holdsMaze, solutionIn } from '../check/solution-in.ts';
import { TestOffer } from '../check/TestOffer.tsx';
import { useApp, useSession } from '../hooks.ts';
import { MOST_TYPED_CHARACTERS } from '../incoming.ts';
import { Dialog } from './Dialog.tsx';
import { Fault } from './Fault.tsx';
import { isPictureFile } from './import/picture-file.ts';
import { PictureImport } from './import/PictureImport.tsx';
import { type Outcome, readImport } from './import/read-import.ts';
import { ReadingPreview } from './import/ReadingPreview.tsx';
import { SymbolChooser } from './import/SymbolChooser.tsx';
import { type Source, useSource } from './use-source.ts';

export function ImportDialog(): ReactNode {
  const app = useApp();
  // The whole dialog is selected, as a file has no items, and one would count as equal to the next.
  const dialog = useSession((session) => session.dialog);
  const incoming = dialog?.name === 'import' ? (dialog.incoming ?? null) : null;
  const take = (given: Incoming): void =>
    app.dispatch({ type: 'showDialog', dialog: { name: 'import', incoming: given } });
  const { content, error: loadError } = useSource(incoming);
  const [invert, setInvert] = useState(false);
  const [costs, setCosts] = useState(false);
  const [choice, setChoice] = useState<{
    content: Source['content'];
    symbols: Record<string, Role>;
  }>();
  const symbols = choice?.content === content ? choice?.symbols : undefined;
  const isPicture =
    incoming instanceof File && content instanceof Uint8Array && isPictureFile(incoming, content);
  const [ofPicture, setOfPicture] = useState<Outcome>({});
  const ofText = useMemo(
    (): Outcome =>
      content === undefined || isPicture ? {} : readImport(content, { invert, costs, symbols }),
    [content, isPicture, invert, costs, symbols],
  );
  const solution = useMemo(() => (isPicture ? null : solutionIn(content)), [content, isPicture]);
  const [readAnyway, setReadAnyway] = useState<Source['content']>();
  // Code that holds no maze is not a faulty maze.
  const isOnlyCode = solution !== null && !holdsMaze(ofText) && readAnyway !== content;
  const { reading, error, doubt, symbolKey }: Outcome = isPicture
    ? ofPicture
    : isOnlyCode
      ? {}
      : ofText;
  // A link or a Pathery code says what each cell is, so there is nothing to choose.
  const isExact = !!(reading?.link ?? reading?.puzzle.mapCode);
  const picker = useRef<HTMLInputElement>(null);
  const confirm = useRef<HTMLButtonElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const typed =
    typeof incoming === 'string' && incoming.length <= MOST_TYPED_CHARACTERS ? incoming : '';
  const held = incoming instanceof File ? incoming.name : incoming && !typed && 'a long text';

  // After a paste or a drop on the page, Enter is all that is left to press.
  useEffect(() => {
    const isEditing =
      document.activeElement?.matches('input, select') || document.activeElement === box.current;
    if (reading && !doubt && !isEditing) confirm.current?.focus();
  }, [reading, doubt]);

  return (
    <Dialog title="Import a maze">
      <label className="field">
        <span>
          Paste an array, judge input, spreadsheet cells, character art, a Pathery code or a link
        </span>
        <textarea
          ref={box}
          rows={held ? 2 : 7}
          value={typed}
          placeholder={held ? `Reading ${held}` : 'S.#.\n#...\n.#.F'}
          spellCheck={false}
          data-first={incoming === null || undefined}
          onChange={(event) => take(event.target.value)}
        />
      </label>
      <div className="row">
        <button type="button" onClick={() => picker.current?.click()}>
          <FolderOpen aria-hidden />
          Choose a file
        </button>
        <span className="hint">{held || 'or drop one here: text, CSV, .map or a picture'}</span>
        <input
          ref={picker}
          type="file"
          aria-label="File"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) take(target.files[0]);
            target.value = '';
          }}
        />
      </div>
      {isPicture && (
        <PictureImport file={incoming} bytes={content} invert={invert} onReading={setOfPicture} />
      )}
      {solution && (
        <TestOffer
          source={solution}
          fileName={incoming instanceof File ? incoming.name : ''}
          isOnlyCode={isOnlyCode}
        />
      )}
      <Fault message={loadError ?? error ?? doubt} />
      <div aria-live="polite">{reading && <ReadingPreview reading={reading} />}</div>
      {symbolKey && (
        <SymbolChooser
          symbolKey={symbolKey}
          isAsking={!!(error ?? doubt ?? symbols)}
          onChoose={(chosen) => setChoice({ content, symbols: chosen })}
        />
      )}
      {isOnlyCode ? (
        ofText.reading && (
          <div className="row">
            <button type="button" onClick={() => setReadAnyway(content)}>
              Look for a maze in it
            </button>
          </div>
        )
      ) : (
        <div className="row foot">
          {(invert || !isExact) && (
            <label className="check">
              {' '}
              <input
                type="checkbox"
                checked={invert}
                onChange={(event) => {
                  setInvert(event.target.checked);
                  setChoice(undefined);
                }}
              />
              1 means open{' '}
            </label>
          )}
          {!isPicture && (costs || !isExact) && (
            <label className="check">
              <input
                type="checkbox"
                checked={costs}
                onChange={(event) => {
                  setCosts(event.target.checked);
                  setChoice(undefined);
                }}
              />
              Digits are costs
            </label>
          )}
          <button
            ref={confirm}
            type="button"
            className="primary spread"
            disabled={!reading}
            onClick={() =>
              reading &&
              app.dispatch({
                type: 'open',
                content: reading.link ?? linkContentOf(reading.puzzle),
                isOwnWork: !reading.link,
              })
            }
          >
            Use this maze
          </button>
        </div>
      )}
    </Dialog>
  );
}
