import { Play, Square } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { type Verdict } from '../../core/check/verdict.ts';
import { readLink } from '../../core/formats/link/link.ts';
import { type CodeDraft, loadCodeDraft, saveCodeDraft } from '../../state/storage/code-draft.ts';
import { type TestProgress, testProgram } from '../../worker/check/client.ts';
import { coolPython, warmPython } from '../../worker/check/spare-python.ts';
import { Dialog } from '../dialogs/Dialog.tsx';
import { Fault } from '../dialogs/Fault.tsx';
import { useApp, useSession } from '../hooks.ts';
import { CodeEditor } from './CodeEditor.tsx';
import { OtherLanguages } from './OtherLanguages.tsx';
import { judgeOf, languageOf, programOf } from './program-of.ts';
import { ProgramFields } from './ProgramFields.tsx';
import { TestStatus } from './TestStatus.tsx';
import { useIncomingCode } from './use-incoming-code.ts';
import { useTask } from './use-task.ts';
import './check.css';

const PLACEHOLDER = `Paste your solution here, in Python or JavaScript.

class Solution:
    def shortestPath(self, grid, k):
        ...`;

const UNSAVED = 'This browser will not store your code, so a reload would lose it.';

/** The line that a refusal such as a syntax error names. */
function lineIn(message: string): number | null {
  const match = /\bline (\d+)/i.exec(message);
  return match && Number(match[1]);
}

export default function CheckDialog(): ReactNode {
  const { dispatch } = useApp();
  const [draft, setDraft] = useState(loadCodeDraft);
  const [fault, setFault] = useState<string | null>(null);
  const { state, start, stop, reset } = useTask<TestProgress, Verdict>();
  const isRunning = state.status === 'running';
  const lastFailure = useSession(({ counterexample }) =>
    counterexample?.program.source === draft.source ? counterexample.failure : null,
  );

  const isPython = languageOf(draft) === 'python';
  useEffect(() => (isPython ? coolPython : undefined), [isPython]);
  useEffect(() => {
    if (isPython && !isRunning) warmPython();
  }, [isPython, isRunning]);

  const change = (changes: Partial<CodeDraft>): void => {
    const next = { ...draft, ...changes };
    // A verdict on other code would mislead.
    reset();
    setDraft(next);
    setFault(saveCodeDraft(next) ? null : UNSAVED);
  };
  useIncomingCode((source) => change({ source }), setFault);

  const test = (): void =>
    start({ stage: 'starting', share: 0 }, async (signal, report) => {
      const program = programOf(draft);
      const verdict = await testProgram(program, signal, report);
      const { failure } = verdict;
      const counterexample = failure && { program, failure, puzzle: readLink(failure.link).puzzle };
      dispatch({ type: 'showCounterexample', counterexample });
      return verdict;
    });

  return (
    <Dialog title="Test my code" wide>
      <p>
        Find a small maze on which your solution is wrong. Your code runs in this browser, and is
        sent nowhere.
      </p>
      <CodeEditor
        code={draft.source}
        placeholder={PLACEHOLDER}
        markedLine={state.status === 'failed' ? lineIn(state.message) : (lastFailure?.line ?? null)}
        onChange={(source) => change({ source })}
        onSubmit={test}
      />
      <ProgramFields draft={draft} onChange={change} />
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
      <Fault message={fault} />
      <OtherLanguages judge={judgeOf(draft)} />
    </Dialog>
  );
}
