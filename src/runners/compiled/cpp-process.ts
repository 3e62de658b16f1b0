// Runs a compiled C++ program, in a process of its own for each case.
import { type Judge } from '../../core/check/judges.ts';
import { type Crashed, endOf, type Outcome, printedAnswer } from '../../core/check/runner.ts';
import { probe, toolFailed } from './compiler.ts';
import { type MonitorReport } from './cpp-monitor.ts';
import { SOLUTION_FILE } from './cpp-source.ts';
import {
  driverInput,
  earlyExitMessage,
  type Executable,
  REPORT_MARK,
  returnedValue,
} from './executable.ts';
import { type Ended, runCommand } from './run-command.ts';
import { type Workspace } from './workspace.ts';

/** As much as the most generous judge allows for all of a program's memory. */
export const STACK_BYTES = 512 * 2 ** 20;
/** Keeps a queue that grows for ever from taking the machine's memory. Only Linux enforces it. */
const MEMORY_BYTES = 2560 * 2 ** 20;
const LIMITS = `ulimit -s ${STACK_BYTES / 1024} || ulimit -s "$(ulimit -H -s)"; ulimit -v ${MEMORY_BYTES / 1024}`;

/** The shell's statuses for a file that it cannot run, and the loader's for a missing library. */
const NOT_STARTED = new Set<number | null>([126, 127, 0xc0_00_01_35]);
const WINDOWS_STACK_OVERFLOW = 0xc0_00_00_fd;
const SIGNAL_MEANINGS: Partial<Record<NodeJS.Signals, string>> = {
  SIGSEGV: 'Segmentation fault: it used memory that is not its own',
  SIGBUS: 'Bus error: it used memory that is not its own',
  SIGFPE: 'Arithmetic error, such as a division by zero',
};

export function cppExecutable(
  workspace: Workspace,
  judge: Judge,
  building: Promise<string>,
): Executable {
  // Nobody may ever ask for the reference, and so hear that its build was stopped.
  building.catch(() => {});
  return {
    ready: () => building,
    run: async (testCase, limitMs, signal) => {
      const binary = await building;
      const options = { input: driverInput(judge, testCase), limitMs, signal, limits: LIMITS };
      const ended = await runCommand(workspace, [binary], options);
      return ended ? outcomeOf(workspace, binary, judge, ended) : { kind: 'timeout' };
    },
  };
}

async function outcomeOf(
  workspace: Workspace,
  binary: string,
  judge: Judge,
  ended: Ended,
): Promise<Outcome> {
  const [stderr, ...reports] = ended.stderr.split(`\n${REPORT_MARK}`);
  const [json, ...frames] = reports.at(-1)?.split('\n') ?? [];
  const report = json ? (JSON.parse(json) as MonitorReport) : null;
  if (!report && NOT_STARTED.has(ended.status)) throw toolFailed('Starting the program', stderr);

  const output = endOf((ended.stdout + stderr).trimEnd());
  const ms = report?.ms ?? ended.ms;
  if (ended.status === 0 && !judge.functionName) return printedAnswer(ended.stdout, ms, stderr);
  if (ended.status === 0 && report?.returned)
    return { kind: 'answer', value: returnedValue(report.returned), output, ms };
  return {
    kind: 'crash',
    ...causeOf({ ...ended, stderr }, report, judge),
    line: await lineOf(workspace, binary, frames),
    output,
    isOutsideFunction: judge.functionName !== null && report?.wasCalled === false,
  };
}

function causeOf(
  { status, killedBy, stderr }: Ended,
  report: MonitorReport | null,
  judge: Judge,
): Pick<Crashed, 'message' | 'isExhausted'> {
  if (report?.isOverflow || status === WINDOWS_STACK_OVERFLOW)
    return { message: 'Stack overflow', isExhausted: true };
  // With no report, the system ended it, or could not load its arrays.
  if ((killedBy && !report) || stderr.includes('std::bad_alloc'))
    return { message: 'The program ran out of memory', isExhausted: true };
  const exitMessage = judge.functionName ? earlyExitMessage(status) : `exit status ${status}`;
  if (!killedBy) return { message: exitMessage, isExhausted: false };
  // Before it aborts, the library says why.
  const reason = killedBy === 'SIGABRT' ? stderr.trim().split('\n').at(-1) : undefined;
  const message = reason?.replace(/^\s*what\(\):\s*|^.*?submitted\.cpp:\d+: /, '').slice(0, 300);
  return {
    message: message || (SIGNAL_MEANINGS[killedBy] ?? `ended by ${killedBy}`),
    isExhausted: false,
  };
}

/** The monitor's handler and the kernel's way back from it come before the frame that crashed. */
const CRASHED_FRAME = 2;

/** The innermost line of the solution in a stack trace. It takes glibc, and addr2line from binutils. */
async function lineOf(
  workspace: Workspace,
  binary: string,
  frames: readonly string[],
): Promise<number | null> {
  const addresses = frames.slice(CRASHED_FRAME).flatMap((frame, depth) => {
    const address = frame.startsWith(binary) && /0x[\da-f]+/.exec(frame.slice(binary.length));
    // A caller's address is that of the instruction after its call.
    return address ? (Number(address[0]) - Math.sign(depth)).toString(16) : [];
  });
  if (addresses.length === 0) return null;
  const places = await probe(workspace, ['addr2line', '-i', '-e', binary, ...addresses]);
  const line = new RegExp(String.raw`${SOLUTION_FILE}:([1-9]\d*)`).exec(places ?? '')?.[1];
  return line ? Number(line) : null;
}
