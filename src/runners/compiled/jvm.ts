// Keeps one JVM for a solution and its reference, so that both meet the same warm library.
import { createInterface } from 'node:readline';
import { type Judge } from '../../core/check/judges.ts';
import { endOf, type Outcome, printedAnswer, shortened } from '../../core/check/runner.ts';
import { toolFailed } from './compiler.ts';
import {
  driverInput,
  earlyExitMessage,
  type Executable,
  type Executables,
  functionNames,
  REPORT_MARK,
  returnedValue,
} from './executable.ts';
import { type DriverReply } from './java-driver.ts';
import { tailOf, within } from './run-command.ts';
import { type Workspace } from './workspace.ts';

const MOST_START_MS = 60_000;
const JAVA_FLAGS = [
  '-Xms256m',
  '-Xmx2g',
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  // Without this, an exception that is thrown often loses its line.
  '-XX:-OmitStackTraceInFastThrow',
  '-Dfile.encoding=UTF-8',
];
/** Ample for the function's small mazes. An endless recursion takes seconds to fill a larger stack. */
const FUNCTION_FLAGS = ['-Xss32m'];
const BAEKJOON_FLAGS = ['-Xss256m', '-DONLINE_JUDGE=1', '-DBOJ=1'];
const ENDED_ITSELF =
  'The program ended the JVM in a way that Mazebreak cannot follow. Return from main, or call System.exit.';

interface Death {
  readonly ending: 'died';
  readonly status: number | null;
  readonly text: string;
}

interface Jvm {
  ask(request: string): Promise<DriverReply | Death>;
  stop(): void;
}

export function jvmExecutables(
  workspace: Workspace,
  classes: string,
  judge: Judge,
  note: string | null,
): Executables {
  const command = [
    'java',
    ...JAVA_FLAGS,
    ...(judge.functionName ? FUNCTION_FLAGS : BAEKJOON_FLAGS),
    '-cp',
    classes,
    'mazebreak.Driver',
    classes,
    judge.mostBreaks > 1 ? '2' : '1',
    ...functionNames(judge),
  ];
  let current: Promise<Jvm> | null = null;
  const started = (): Promise<Jvm> => (current ??= startJvm(workspace, command));

  const executableOf = (which: keyof Executables): Executable => ({
    ready: started,
    run: async (testCase, limitMs, signal) => {
      const jvm = await started();
      const input = Buffer.from(driverInput(judge, testCase)).toString('base64');
      const reply = await within(jvm.ask(`${which} ${input}\n`), limitMs, signal);
      if (!reply || reply.ending === 'died' || reply.isSpent || reply.isExhausted) {
        jvm.stop();
        current = null;
      }
      const outcome: Outcome = reply ? outcomeOf(reply, judge) : { kind: 'timeout' };
      return outcome.kind === 'answer' && note && which === 'own' ? { ...outcome, note } : outcome;
    },
  });
  return { own: executableOf('own'), reference: executableOf('reference') };
}

async function startJvm(workspace: Workspace, command: readonly string[]): Promise<Jvm> {
  const child = workspace.start(command);
  await new Promise((resolve, reject) => child.on('spawn', resolve).on('error', reject));
  const stderr = tailOf(child.stderr);
  const closed = new Promise<number | null>((resolve) => child.on('close', resolve));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ask = async (request: string): Promise<DriverReply | Death> => {
    child.stdin.write(request);
    // The JVM writes its own complaints among the replies.
    let complaints = '';
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (line.value.startsWith(REPORT_MARK))
        return JSON.parse(line.value.slice(REPORT_MARK.length)) as DriverReply;
      complaints = endOf(`${complaints}${line.value}\n`);
    }
    return { ending: 'died', status: await closed, text: complaints + stderr() };
  };
  const stop = (): void => workspace.stop(child);

  const greeting = await within(ask(''), MOST_START_MS);
  if (greeting?.ending === 'ready') return { ask, stop };
  stop();
  throw toolFailed('Starting java', greeting?.text ?? '');
}

function outcomeOf(reply: DriverReply | Death, judge: Judge): Outcome {
  if (reply.ending === 'died') {
    if (reply.status === 0) return { kind: 'unsupported', message: ENDED_ITSELF };
    const message = 'The JVM ended, most likely for lack of memory';
    return { kind: 'crash', message, line: null, output: endOf(reply.text), isExhausted: true };
  }
  const { ending, text, stdout, stderr, ms, isExhausted, wasCalled } = reply;
  if (ending === 'missing') return { kind: 'refused', message: missingEntry(judge) };
  const output = endOf((stdout + stderr).trimEnd());
  if (ending === 'returned')
    return { kind: 'answer', value: returnedValue(shortened(text)), output, ms };
  const isWhole = !judge.functionName;
  if (isWhole && ending === 'exited' && text === '0') return printedAnswer(stdout, ms, stderr);
  const exitMessage = isWhole ? `exit status ${text}` : earlyExitMessage(Number(text));
  return {
    kind: 'crash',
    message: ending === 'exited' ? exitMessage : text.slice(0, 300),
    line: reply.line > 0 ? reply.line : null,
    output,
    isExhausted,
    isOutsideFunction: !isWhole && !wasCalled,
  };
}

function missingEntry({ title, functionName, mostBreaks }: Judge): string {
  return functionName
    ? `${title} calls a method ${functionName}(int[][]${mostBreaks > 1 ? ', int' : ''}) of a class that it can make without arguments, and the code has none.`
    : `${title} runs a whole program, and no class has a static method main(String[]).`;
}
