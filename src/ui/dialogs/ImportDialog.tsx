import { FolderOpen } from 'lucide-react';
import {
  type ReactNode,
  useDeferredValue,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { linkContentOf } from '../../core/formats/link/view.ts';
import { isPatherySolution } from '../../core/formats/pathery-codes.ts';
import { takeSolution } from '../../state/pasted-solution.ts';
import { type Incoming } from '../../state/session/session.ts';
import { holdsMaze, solutionIn } from '../check/solution-in.ts';
import { TestOffer } from '../check/TestOffer.tsx';
import { useApp, useSession } from '../hooks.ts';
import { MOST_TYPED_CHARACTERS } from '../incoming.ts';
import { Dialog } from './Dialog.tsx';
import { MazePreview } from './import/MazePreview.tsx';
import { PictureSettings } from './import/PictureSettings.tsx';
import { type ImportOptions, type Outcome, readImport, withChange } from './import/read-import.ts';
import { ReadingReport } from './import/ReadingReport.tsx';
import { ReadingRules } from './import/ReadingRules.tsx';
import { SymbolChooser } from './import/SymbolChooser.tsx';
import { useReader } from './import/use-reader.ts';
import './import/import.css';

const NOTHING_CHOSEN: ImportOptions = {};

function SourceFields({ incoming }: { incoming: Incoming | null }): ReactNode {
  const { dispatch } = useApp();
  const picker = useRef<HTMLInputElement>(null);
  const take = (given: Incoming): void =>
    dispatch({ type: 'showDialog', dialog: { name: 'import', incoming: given } });
  const typed =
    typeof incoming === 'string' && incoming.length <= MOST_TYPED_CHARACTERS ? incoming : '';
  const held = incoming instanceof File ? incoming.name : incoming && !typed && 'a long text';
  return (
    <div className="import-source">
      <label className="field">
        <span>
          Paste an array, judge input, spreadsheet cells, character art, a Pathery code or a link
        </span>
        <textarea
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
    </div>
  );
}

export function ImportDialog(): ReactNode {
  const app = useApp();
  // The whole dialog is selected, as a file has no items, and one would count as equal to the next.
  const dialog = useSession((session) => session.dialog);
  const incoming = dialog?.name === 'import' ? (dialog.incoming ?? null) : null;
  const { text, decoded, read, error: loadError } = useReader(incoming);

  const [chosen, setChosen] = useState({ incoming, options: NOTHING_CHOSEN });
  // What suited the last input says nothing about this one.
  if (chosen.incoming !== incoming) setChosen({ incoming, options: NOTHING_CHOSEN });
  const options = chosen.incoming === incoming ? chosen.options : NOTHING_CHOSEN;
  const isUntouched = options === NOTHING_CHOSEN;
  const choose = (change: ImportOptions): void =>
    setChosen({ incoming, options: withChange(options, change) });

  // Reading a large picture takes a moment, and its slider should not wait for that.
  const lagging = useDeferredValue(options);
  const settled = decoded && !isUntouched ? lagging : options;
  const found = useMemo(
    (): Outcome => (read ? readImport(read, settled) : loadError ? { error: loadError } : {}),
    [read, settled, loadError],
  );
  const solution = useMemo(() => solutionIn(text), [text]);
  // Code that holds no maze is not a faulty maze.
  const isOnlyCode = solution !== null && isUntouched && !holdsMaze(found);
  const outcome: Outcome = isOnlyCode ? {} : found;
  const { shown, question, error, symbolKey } = outcome;
  const reading = question || error ? undefined : shown;
  // A link or a Pathery code says what each cell is, so there is nothing to choose.
  const hasChoices = !!read && !isOnlyCode && !(shown?.link ?? shown?.puzzle.mapCode);

  // A Pathery solution that was pasted on the page goes straight onto the open map. One in the box may be half typed.
  useLayoutEffect(() => {
    const isInBox = document.activeElement?.matches('dialog textarea');
    const isStillOpen = app.session.getState().dialog !== null;
    if (typeof incoming === 'string' && !isInBox && isStillOpen) takeSolution(app, incoming);
  }, [app, incoming]);

  // After a paste or a drop that raises no question, Enter is all that is left to press.
  const confirm = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const isEditing = document.activeElement?.matches('dialog :is(input, select, textarea)');
    if (reading && isUntouched && !isEditing) confirm.current?.focus();
  }, [reading, isUntouched]);

  return (
    <Dialog title="Import a maze" wide>
      <div className="import-body">
        <SourceFields incoming={incoming} />
        <MazePreview
          puzzle={shown?.puzzle}
          chosen={options}
          onChange={hasChoices ? choose : undefined}
        />
        {hasChoices && (
          <div className="import-settings">
            <ReadingRules shown={shown} options={options} hasDigits={!decoded} onChange={choose} />
            {decoded && (
              <PictureSettings
                picture={decoded.picture}
                shown={shown}
                options={options}
                onChange={choose}
              />
            )}
            {symbolKey && <SymbolChooser symbolKey={symbolKey} onChange={choose} />}
          </div>
        )}
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it. */}
      <section className="import-report" aria-label="What was read" tabIndex={0}>
        <ReadingReport outcome={outcome} onAnswer={choose} />
        {solution && isOnlyCode && found.shown && (
          <button type="button" onClick={() => choose({})}>
            Look for a maze in it
          </button>
        )}
        {error && typeof text === 'string' && isPatherySolution(text) && (
          <button type="button" onClick={() => takeSolution(app, text)}>
            Put it on the open map
          </button>
        )}
      </section>
      <div className="row import-actions">
        {solution && (
          <TestOffer
            source={solution}
            fileName={incoming instanceof File ? incoming.name : ''}
            isOnlyCode={isOnlyCode}
          />
        )}
        {!isOnlyCode && (
          <>
            <button
              type="button"
              disabled={isUntouched}
              onClick={() => setChosen({ incoming, options: NOTHING_CHOSEN })}
            >
              Reset choices
            </button>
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
          </>
        )}
      </div>
    </Dialog>
  );
}
