// Marks several files, one after another, so that none is timed while another runs.
import { type JudgeName } from '../../core/check/judges.ts';
import { markOf } from '../../core/check/marks.ts';
import { languageOfFile, type Program } from '../../core/check/program.ts';
import { InputError, messageOf } from '../../core/errors.ts';
import { type TestProgress, testProgram } from '../../worker/check/client.ts';
import { type MarkedFile, useMarking } from './marks-store.ts';
import { commandFor, counterexampleOf, draftOf, judgeOf, languageOf } from './program-of.ts';
import { sourceIn } from './solution-in.ts';

let running: AbortController | undefined;

async function programIn(file: File, chosen: JudgeName | null): Promise<Program> {
  if (!languageOfFile(file.name))
    throw new InputError('Only files of Python, JavaScript and TypeScript are marked.');
  const draft = { ...draftOf(await sourceIn(file), file.name), judge: chosen };
  if (commandFor(draft))
    throw new InputError('It needs a compiler, so mark it with mazebreak check in a terminal.');
  const judge = judgeOf(draft);
  if (!judge) throw new InputError('Its judge cannot be told from the code. Choose one above.');
  return { source: draft.source, language: languageOf(draft), judge };
}

async function markFile(
  file: File,
  judge: JudgeName | null,
  signal: AbortSignal,
  report: (progress: TestProgress) => void,
): Promise<MarkedFile> {
  let program: Program | undefined;
  try {
    program = await programIn(file, judge);
    const verdict = await testProgram(program, signal, report);
    const found = counterexampleOf(program, verdict);
    const counterexample = found && { ...found, fileName: file.name };
    return { mark: markOf(file.name, verdict), wasRun: true, counterexample };
  } catch (error) {
    const fault = error instanceof Error ? error : new Error(messageOf(error));
    return { mark: markOf(file.name, fault), wasRun: !!program, counterexample: null };
  }
}

export function stopMarking(): void {
  running?.abort();
  useMarking.setState({ progress: null });
}

/** Marks the files that have no mark yet. */
export async function markTheRest(): Promise<void> {
  stopMarking();
  const { signal } = (running = new AbortController());
  const report = (progress: TestProgress): void => {
    if (!signal.aborted) useMarking.setState({ progress });
  };
  const { files, judge, marked: done } = useMarking.getState();
  for (const file of files.slice(done.length)) {
    report({ stage: 'starting', share: 0 });
    const result = await markFile(file, judge, signal, report);
    if (signal.aborted) return;
    useMarking.setState(({ marked }) => ({ marked: [...marked, result] }));
  }
  stopMarking();
}

export function startMarking(files: readonly File[], judge: JudgeName | null): void {
  const sorted = files.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  useMarking.setState({ files: sorted, judge, marked: [] });
  void markTheRest();
}
