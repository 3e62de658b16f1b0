import { type Program } from '../../core/check/program.ts';
import { type Runner, type Unsupported, type Refused } from '../../core/check/runner.ts';
import { type ClosableRunner } from '../../core/check/sandbox.ts';
import { DISK_FULL } from './compiler.ts';
import { buildCpp } from './cpp-build.ts';
import { CannotRun, type Executable, type Executables } from './executable.ts';
import { buildJava } from './java-build.ts';
import { normalized } from './source-text.ts';
import { Workspace } from './workspace.ts';

/** Compiles Java or C++ with what is on PATH, and runs it. The code is not confined in any way. */
export function compiledRunner(program: Program): ClosableRunner {
  let workspace: Workspace | null = null;
  let executables: Promise<Executables> | null = null;
  const build = async (): Promise<Executables> => {
    workspace = new Workspace();
    const source = normalized(program.source);
    return (program.language === 'java' ? buildJava : buildCpp)(workspace, { ...program, source });
  };

  const runnerOf = (which: keyof Executables): Runner => {
    const ready = async (): Promise<Executable> => {
      const executable = (await (executables ??= build()))[which];
      await executable.ready();
      return executable;
    };
    const run: Runner = async (testCase, limitMs, signal) => {
      try {
        const executable = await ready();
        signal.throwIfAborted();
        workspace?.emptyWorkingFolder();
        return await executable.run(testCase, limitMs, signal);
      } catch (error) {
        return outcomeOf(error);
      }
    };
    // What keeps the program from being built is told as the outcome of a case.
    run.prepare = async (): Promise<void> => {
      await ready().catch(outcomeOf);
    };
    return run;
  };

  const close = (): void => {
    workspace?.close();
    workspace = executables = null;
  };
  return Object.assign(runnerOf('own'), { reference: runnerOf('reference'), close });
}

function outcomeOf(error: unknown): Refused | Unsupported {
  if (error instanceof CannotRun) return error.outcome;
  const { code, syscall, message } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  if (!syscall) throw error;
  if (code === 'ENOSPC' || code === 'EDQUOT') return { kind: 'unsupported', message: DISK_FULL };
  return {
    kind: 'unsupported',
    message: syscall.startsWith('spawn')
      ? `The system could not start the compiler or the program (${message}).`
      : `The temporary folder cannot be used (${message}). Set TMPDIR to another folder.`,
  };
}
