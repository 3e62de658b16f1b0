// Compiles a Java solution, its reference and the driver in one call of javac.
import { join } from 'node:path';
import { type Judge, JUDGES } from '../../core/check/judges.ts';
import { type Program } from '../../core/check/program.ts';
import { referenceOf } from '../../core/check/references.ts';
import {
  type CompileError,
  doesNotCompile,
  mayBeTooOld,
  probe,
  runCompiler,
  toolFailed,
} from './compiler.ts';
import { CannotRun, type Executables } from './executable.ts';
import { DRIVER_SOURCE, REFERENCE_PACKAGE, SOLUTION_FILE } from './java-driver.ts';
import { javaFileOf, PAIR_SOURCE, submissionNote } from './java-source.ts';
import { jvmExecutables } from './jvm.ts';
import { type Ended } from './run-command.ts';
import { type Workspace } from './workspace.ts';

const NO_JDK =
  'Testing Java needs javac and java on PATH. Install a JDK, such as Temurin from adoptium.net or the package default-jdk.';
/** These make javac start sooner and speak English. */
const JAVAC = [
  'javac',
  ...['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData', '-Duser.language=en'].map(
    (flag) => `-J${flag}`,
  ),
];

/** The newest Java of each judge. */
const JUDGES_JAVA = { foobar: 8, leetcode: 21, baekjoon: 15, 'baekjoon-k': 15 } as const;
/** What came after Java 17, as javac 17 reports it. An older javac may stumble on much more. */
const AFTER_17 =
  /preview feature|symbol: +(method ((get|add|remove|put|poll)(First|Last)|reversed|clamp|ceil(Div|Mod)|new\w*Hash(Map|Set)|repeat|(first|last)Entry)|class Sequenced)/;

export async function buildJava(workspace: Workspace, program: Program): Promise<Executables> {
  const judge = JUDGES[program.judge];
  const printed = await probe(workspace, [...JAVAC, '-version']);
  if (printed === null) throw new CannotRun('unsupported', NO_JDK);
  const version = Number(/javac (?:1\.)?(\d+)/.exec(printed)?.[1]);

  const reference = `package ${REFERENCE_PACKAGE};${referenceOf(program).source}`;
  const files = [
    workspace.write(SOLUTION_FILE, javaFileOf(program.source, judge)),
    workspace.write('Reference.java', javaFileOf(reference, judge)),
    workspace.write('Driver.java', DRIVER_SOURCE),
    ...(judge.name === 'leetcode' ? [workspace.write('Pair.java', PAIR_SOURCE)] : []),
  ];
  // javac 8 does not make the folder itself.
  const classes = join(workspace.write('classes/.keep', ''), '..');
  const compile = (...release: string[]): Promise<Ended> =>
    runCompiler(workspace, [
      ...JAVAC,
      ...release,
      '-encoding',
      'UTF-8',
      '-proc:none',
      '-nowarn',
      '-Xmaxerrs',
      '1',
      '-cp',
      classes,
      '-d',
      classes,
      ...files,
    ]);

  const asJava8 = judge.name === 'foobar' && version > 8 ? await compile('--release', '8') : null;
  const { status, stderr } = asJava8?.status === 0 ? asJava8 : await compile();
  if (status !== 0) throw compileFault(stderr, judge, version);
  const tooNew = asJava8 && firstError(asJava8.stderr);
  const note = tooNew
    ? `${judge.title} ran Java 8, which would not compile line ${tooNew.line}. The code was tested as Java ${version}.`
    : submissionNote(program.source, judge);
  return jvmExecutables(workspace, classes, judge, note);
}

/** Null if it is not in the user's code. */
function firstError(printed: string): CompileError | null {
  const [, file, line, text] = /(\w+\.java):(\d+): error: (.*)/.exec(printed) ?? [];
  if (file !== SOLUTION_FILE) return null;
  const symbol = /^ +symbol: +(.*)/m.exec(printed)?.[1];
  return { line: Number(line), message: symbol ? `${text} (${symbol})` : text };
}

function compileFault(printed: string, judge: Judge, version: number): CannotRun {
  const error = firstError(printed);
  if (!error) return toolFailed('javac', printed);
  const judgesVersion = JUDGES_JAVA[judge.name];
  if (version < judgesVersion && (version < 17 || AFTER_17.test(printed)))
    return mayBeTooOld(error, `javac ${version}`, `JDK ${judgesVersion} or newer`);
  return doesNotCompile(error);
}
