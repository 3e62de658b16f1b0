// Finds a C++ compiler, and compiles a solution and its reference side by side.
import { join } from 'node:path';
import { type Judge, JUDGES } from '../../core/check/judges.ts';
import { type Program } from '../../core/check/program.ts';
import { referenceOf } from '../../core/check/references.ts';
import { doesNotCompile, mayBeTooOld, probe, runCompiler, toolFailed } from './compiler.ts';
import { MONITOR_SOURCE } from './cpp-monitor.ts';
import { cppExecutable, STACK_BYTES } from './cpp-process.ts';
import {
  ALL_HEADERS,
  CALLER_FILE,
  cppFileOf,
  LEETCODE_HEADERS,
  SOLUTION_FILE,
} from './cpp-source.ts';
import { CannotRun, type Executables } from './executable.ts';
import { type Workspace } from './workspace.ts';

const NO_COMPILER =
  'Testing C++ needs c++, g++ or clang++ on PATH. Install the package g++ on Linux, run xcode-select --install on macOS, or install MinGW-w64 on Windows.';
const COMPILERS = ['c++', 'g++', 'clang++'];
/** The newest first, under the names that the most compilers know. */
const STANDARDS = ['2c', '2b', '2a', '17', '14', '11'];
/** Baekjoon lets one choose these too. In them a global may be named `visit`, or `cin` fill a `char*`. */
const OLDER_STANDARDS = ['17', '14'];

/** Linux takes the stack's size from `ulimit`. These take it from the program's file. */
const STACK_FLAGS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: `-Wl,-stack_size,0x${STACK_BYTES.toString(16)}`,
  win32: `-Wl,--stack,${STACK_BYTES}`,
};

/** What a judge's compiler has and ours may lack: C++20's and C++23's additions, and GCC's own. */
const NOT_EVERYWHERE =
  /[(,]\s*this\s+(const\s+)?\w|\b(ranges|views)::|\b(format|print|println|mdspan|flat_map|flat_set|expected|generator|unreachable|contains|\w+_range)\s*[(<>]|<(bits|ext|tr1)\/|intrin\.h|\b__\w+|#\s*pragma/;

interface Compiler {
  readonly command: string;
  readonly standard: string;
}

export async function buildCpp(workspace: Workspace, program: Program): Promise<Executables> {
  const judge = JUDGES[program.judge];
  const isLeetCode = judge.name === 'leetcode';
  const own = cppFileOf(program.source, judge, isLeetCode ? LEETCODE_HEADERS : '');
  const compiler = await findCompiler(workspace);
  const monitor = workspace.write('monitor.cpp', MONITOR_SOURCE);
  workspace.write('include/bits/stdc++.h', ALL_HEADERS);

  const build = async (name: string, text: string, source: string): Promise<string> => {
    const file = workspace.write(`${name}.cpp`, text);
    const binary = join(workspace.folder, `${name}.exe`);
    const older = isLeetCode ? [] : OLDER_STANDARDS.filter((year) => year < compiler.standard);
    let firstErrors: string | undefined;
    for (const standard of [compiler.standard, ...older]) {
      const { status, stderr } = await runCompiler(workspace, [
        compiler.command,
        `-std=gnu++${standard}`,
        ...flagsFor(judge),
        '-idirafter',
        join(workspace.folder, 'include'),
        monitor,
        file,
        '-o',
        binary,
      ]);
      if (status === 0) return binary;
      firstErrors ??= stderr;
    }
    throw compileFault(firstErrors ?? '', source, judge, compiler);
  };

  const { source } = referenceOf(program);
  return {
    own: cppExecutable(workspace, judge, build('own', own, program.source)),
    reference: cppExecutable(
      workspace,
      judge,
      build('reference', cppFileOf(source, judge), source),
    ),
  };
}

function flagsFor(judge: Judge): string[] {
  return [
    '-O2',
    '-w',
    '-Wfatal-errors',
    '-pthread',
    // With DWARF 5, addr2line can name the wrong file for a crash's line.
    '-gdwarf-4',
    '-g1',
    ...(judge.functionName ? [] : ['-DONLINE_JUDGE', '-DBOJ']),
    ...[STACK_FLAGS[process.platform] ?? []].flat(),
  ];
}

async function findCompiler(workspace: Workspace): Promise<Compiler> {
  for (const command of COMPILERS) {
    for (const standard of STANDARDS) {
      const words = [command, `-std=gnu++${standard}`, '-E', '-x', 'c++', '-'];
      if ((await probe(workspace, words)) !== null) return { command, standard };
    }
  }
  throw new CannotRun('unsupported', NO_COMPILER);
}

function compileFault(
  printed: string,
  source: string,
  judge: Judge,
  { command, standard }: Compiler,
): CannotRun {
  if (/undefined (reference to|symbol:) .?(main|WinMain)\b|"_main", referenced/.test(printed))
    return new CannotRun(
      'refused',
      `${judge.title} runs a whole program, and the code has no main.`,
    );
  const unlinked = /undefined (?:reference to|symbol:) .*/.exec(printed)?.[0];
  if (unlinked) return doesNotCompile({ line: null, message: unlinked });

  const [errorLine = '', message] = /^.*:\d+: (?:fatal )?error: (.*)/m.exec(printed) ?? [];
  if (errorLine.startsWith(CALLER_FILE)) {
    const call = `${judge.functionName}(vector<vector<int>>&${judge.mostBreaks > 1 ? ', int' : ''})`;
    return doesNotCompile({ line: null, message }, ` with the judge's call of ${call}`);
  }
  // An error inside a library's template names the user's line among its notes.
  const place = new RegExp(String.raw`${SOLUTION_FILE}:(\d+)`);
  const line = Number((place.exec(errorLine) ?? place.exec(printed))?.[1]);
  if (!message || !line) return toolFailed(command, errorLine || printed);
  const isOld = standard < '2a';
  return isOld || NOT_EVERYWHERE.test(source.split('\n')[line - 1] ?? '')
    ? mayBeTooOld({ line, message }, `This machine's ${command}`, 'GCC 14 or newer')
    : doesNotCompile({ line, message });
}
