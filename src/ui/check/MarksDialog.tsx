import { Download, Play, Square } from 'lucide-react';
import { type MouseEvent, type ReactNode, useLayoutEffect } from 'react';
import { JUDGE_NAMES, JUDGES } from '../../core/check/judges.ts';
import { languageOfFile } from '../../core/check/program.ts';
import { OUTCOME_TITLES } from '../../core/check/verdict.ts';
import { count } from '../../core/words.ts';
import { Dialog } from '../dialogs/Dialog.tsx';
import { downloadText } from '../download.ts';
import { useApp, useSession } from '../hooks.ts';
import { markTheRest, startMarking, stopMarking } from './marking.ts';
import { marksCsv } from './marks-csv.ts';
import { type MarkedFile, useMarking } from './marks-store.ts';
import { STAGES } from './TestStatus.tsx';
import './check.css';
import { SelectField } from '../controls/SelectField.tsx';

function MarkCells({ mark, wasRun, counterexample }: MarkedFile): ReactNode {
  const { dispatch } = useApp();
  const open = (event: MouseEvent): void => {
    // With one of these keys, the link opens in another tab.
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    dispatch({ type: 'showCounterexample', counterexample });
  };
  return (
    <>
      <td>
        <div className={mark.outcome}>{wasRun ? OUTCOME_TITLES[mark.outcome] : 'Not run'}</div>
        {mark.judge && <div className="hint">{JUDGES[mark.judge].title}</div>}
      </td>
      <td>{mark.summary || mark.notes.join(' ')}</td>
      <td>
        {mark.link && (
          <a href={mark.link} aria-label={`Open the maze of ${mark.file}`} onClick={open}>
            Open
          </a>
        )}
      </td>
    </>
  );
}

function MarkingProgress(): ReactNode {
  const { files, marked, progress } = useMarking();
  const passes = marked.filter(({ mark }) => mark.passed).length;
  const unjudged = marked.filter(({ mark }) => mark.outcome === 'undecided').length;
  const isDone = marked.length === files.length;
  return (
    <div className="row marking-progress">
      {!isDone && (
        <button
          type="button"
          className="primary"
          onClick={() => (progress ? stopMarking() : void markTheRest())}
        >
          {progress ? <Square aria-hidden /> : <Play aria-hidden />}
          {progress ? 'Stop' : 'Mark the rest'}
        </button>
      )}
      {isDone && (
        <button
          type="button"
          onClick={() =>
            downloadText(
              marksCsv(
                marked.map(({ mark }) => mark),
                location.href,
              ),
              'marks.csv',
            )
          }
        >
          <Download aria-hidden />
          Download as CSV
        </button>
      )}
      <div>
        <p role="status" aria-label="Marking">
          {isDone
            ? `${passes} of ${count(files.length, 'file')} passed${unjudged > 0 ? `, and ${unjudged} could not be judged here` : ''}.`
            : progress
              ? `Marking file ${marked.length + 1} of ${files.length}…`
              : `Stopped after ${marked.length} of ${count(files.length, 'file')}.`}
        </p>
        {progress && (
          <progress
            aria-label="Progress of the marking"
            max={files.length}
            value={marked.length + ('cases' in progress ? progress.share : 0)}
          />
        )}
      </div>
    </div>
  );
}

export default function MarksDialog(): ReactNode {
  const { dispatch } = useApp();
  // The whole dialog is selected, as a file has no items, and one would count as equal to the next.
  const dialog = useSession((session) => session.dialog);
  useLayoutEffect(() => {
    const given = dialog?.name === 'marks' ? dialog.files : undefined;
    if (!given) return;
    if (given.some(({ name }) => languageOfFile(name))) startMarking(given, null);
    else dispatch({ type: 'showDialog', dialog: { name: 'import', incoming: given[0] } });
  }, [dialog, dispatch]);

  const { files, judge, marked, progress } = useMarking();
  return (
    <Dialog title="Marks" wide>
      <p>Each file is tested on the same cases of its judge, in a sandbox in this browser.</p>
      <SelectField
        label="Judge"
        value={judge}
        choices={[null, ...JUDGE_NAMES]}
        nameOf={(name) => (name ? JUDGES[name].title : 'Auto: from each file’s code')}
        onChange={(name) => startMarking(files, name)}
      />
      <MarkingProgress />
      <table className="marks" aria-label="Marks">
        <thead>
          <tr>
            {['File', 'Outcome', 'Mistake', 'Maze'].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {files.map(({ name }, index) => (
            // Files from two folders may have one name.
            <tr key={index}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {index < marked.length ? (
                <MarkCells {...marked[index]} />
              ) : (
                <>
                  <td className="hint">
                    {progress && index === marked.length ? 'Testing…' : 'Not tested yet'}
                  </td>
                  <td className="hint" colSpan={2}>
                    {progress && index === marked.length && STAGES[progress.stage]}
                  </td>
                </>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
