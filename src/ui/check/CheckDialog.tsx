import { FolderOpen, Play, Square, Table, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { LANGUAGE_TITLES } from '../../core/check/program.ts';
import { messageOf } from '../../core/errors.ts';
import {
  type CodeDraft,
  earlierDrafts,
  loadCodeDraft,
  replaceCodeDraft,
  restoreEarlierDraft,
  saveCodeDraft,
} from '../../state/storage/code-draft.ts';
import { type TestProgress, testProgram } from '../../worker/check/client.ts';
import { coolPython, warmPython } from '../../worker/check/spare-python.ts';
import { ActionButton } from '../controls/ActionButton.tsx';
import { CopyField } from '../dialogs/CopyField.tsx';
import { Dialog } from '../dialogs/Dialog.tsx';
import { Fault } from '../dialogs/Fault.tsx';
import { useApp, useSession } from '../hooks.ts';
import { CodeEditor } from './CodeEditor.tsx';
import { useMarking } from './marks-store.ts';
import { OtherLanguages } from './OtherLanguages.tsx';
import {
  commandFor,
  counterexampleOf,
  draftOf,
  edited,
  judgeOf,
  languageOf,
  programOf,
} from './program-of.ts';
import { ProgramFields } from './ProgramFields.tsx';
import { sourceIn } from './solution-in.ts';
import { type TestResult, TestStatus } from './TestStatus.tsx';
import { useIncomingCode } from './use-incoming-code.ts';
import { type TaskState, useTask } from './use-task.ts';
import './check.css';

const UNSAVED = 'This browser will not store your code, so a reload would lose it.';

/** The line that a test's end names where there is no maze, as for a syntax error. */
function lineIn(state: TaskState<TestProgress, TestResult>): number | null {
  if (state.status === 'done') return state.result.verdict.reason?.line ?? null;
  const match = state.status === 'failed' ? /\bline (\d+)/i.exec(state.message) : null;
  return match && Number(match[1]);
}

export default function CheckDialog(): ReactNode {
  const { dispatch } = useApp();
  const [draft, setDraft] = useState(loadCodeDraft);
  const [hasEarlier, setHasEarlier] = useState(() => earlierDrafts().length > 0);
  const [fault, setFault] = useState<string | null>(null);
  const { state, start, stop, reset } = useTask<TestProgress, TestResult>();
  const isRunning = state.status === 'running';
  const lastFailure = useSession(({ counterexample }) =>
    counterexample?.program.source === draft.source ? counterexample.failure : null,
  );
  const hasMarks = useMarking(({ files }) => files.length > 0);
  const picker = useRef<HTMLInputElement>(null);
  const [language, compiled] = [languageOf(draft), commandFor(draft)];

  const isPython = language === 'python';
  useEffect(() => (isPython ? coolPython : undefined), [isPython]);
  useEffect(() => {
    if (isPython && !isRunning) warmPython();
  }, [isPython, isRunning]);

  const show = (next: CodeDraft, isStored: boolean): void => {
    // A verdict on other code would mislead.
    reset();
    setDraft(next);
    setFault(isStored ? null : UNSAVED);
  };
  const change = (next: CodeDraft): void => show(next, saveCodeDraft(next));
  const showReplaced = (isStored: boolean): void => {
    show(loadCodeDraft(), isStored);
    setHasEarlier(earlierDrafts().length > 0);
  };
  const take = (files: readonly File[]): void => {
    if (files.length > 1) return dispatch({ type: 'showDialog', dialog: { name: 'marks', files } });
    sourceIn(files[0]).then(
      (source) => showReplaced(replaceCodeDraft(draftOf(source, files[0].name))),
      (error: unknown) => setFault(messageOf(error)),
    );
  };
  useIncomingCode(take);

  const test = (): void =>
    start({ stage: 'starting', share: 0 }, async (signal, report) => {
      const program = programOf(draft);
      const verdict = await testProgram(program, signal, report);
      const counterexample = counterexampleOf(program, verdict);
      // A wrong answer is best seen on its maze. Slowness is best seen in the plot, which stays here.
      dispatch({
        type: 'showCounterexample',
        counterexample: verdict.outcome === 'wrong' ? counterexample : null,
      });
      return { verdict, counterexample };
    });

  return (
    <Dialog title="Test my code" wide>
      <p>
        Find a maze on which your solution is wrong or too slow. Your code runs in this browser, and
        is sent nowhere.
      </p>
      <div className="row">
        <button type="button" onClick={() => picker.current?.click()}>
          <FolderOpen aria-hidden />
          Choose files
        </button>
        <input
          ref={picker}
          type="file"
          aria-label="Files of solutions"
          multiple
          hidden
          onChange={({ target }) => {
            if (target.files?.length) take([...target.files]);
            target.value = '';
          }}
        />
        {hasMarks ? (
          <ActionButton action={{ type: 'showDialog', dialog: { name: 'marks' } }}>
            <Table aria-hidden />
            All marks
          </ActionButton>
        ) : (
          <span className="hint">Several are marked in a table.</span>
        )}
        {hasEarlier && (
          <button
            type="button"
            className="spread"
            onClick={() => showReplaced(restoreEarlierDraft())}
          >
            <Undo2 aria-hidden />
            Bring back earlier code
          </button>
        )}
      </div>
      <CodeEditor
        code={draft.source}
        language={language}
        markedLine={state.status === 'idle' ? (lastFailure?.line ?? null) : lineIn(state)}
        onChange={(source) => change(edited(draft, source))}
        onSubmit={() => compiled ?? test()}
      />
      <ProgramFields draft={draft} onChange={(changes) => change({ ...draft, ...changes })} />
      {compiled ? (
        <div className="compile-command">
          <p>
            {LANGUAGE_TITLES[language]} needs a compiler, which a browser lacks. Save your code, as
            it is, in {compiled.fileName} and run this in a terminal.
            {!judgeOf(draft) && ' Choose the judge above first.'}
          </p>
          <CopyField key={compiled.command} label="Command" text={compiled.command} />
        </div>
      ) : (
        <div className="test-run">
          <button type="button" className="primary" onClick={isRunning ? stop : test}>
            {isRunning ? <Square aria-hidden /> : <Play aria-hidden />}
            {isRunning ? 'Stop' : 'Run the tests'}
          </button>
          {state.status === 'idle' && lastFailure ? (
            <p className="test-status">In the last test: {lastFailure.diagnosis}</p>
          ) : (
            <TestStatus state={state} />
          )}
        </div>
      )}
      <Fault message={fault} />
      <OtherLanguages judge={judgeOf(draft)} />
    </Dialog>
  );
}
