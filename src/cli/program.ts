import { Command, CommanderError, Option } from 'commander';
import { readFileSync } from 'node:fs';
import { JUDGE_NAMES } from '../core/check/judges.ts';
import { MOST_MAZES } from '../core/check/maze-set.ts';
import { MISTAKE_NAMES } from '../core/check/mistakes.ts';
import { InputError } from '../core/errors.ts';
import { TEXT_FORMATS, type TextFormat } from '../core/formats/write-text.ts';
import { DEFAULT_SECONDS, MAXIMIZE_METHODS, MOST_THREADS } from '../core/maximize/settings.ts';
import { GENERATOR_NAMES } from '../core/model/generators.ts';
import { METHOD_NAMES } from '../core/model/methods.ts';
import { DEFAULT_MEGABYTES } from '../library/maximize.ts';
import { LEAST_MEGABYTES } from '../library/options.ts';
import { link, writeMaze } from '../library/puzzles.ts';
import { footprint, point, seconds, size, symbolList, wholeNumber } from './arguments.ts';
import type { CheckFlags } from './check.ts';
import { generateCommand, type GenerateFlags } from './generate.ts';
import { contentOf, type MazeFlags, optionsOf } from './input.ts';
import { maximizeCommand, type MaximizeFlags } from './maximize.ts';
import { solveCommand } from './solve.ts';
import { printNotices, type Terminal, withFlags } from './terminal.ts';

function packageVersion(): string {
  const manifest = readFileSync(new URL('../../../package.json', import.meta.url), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

export const BAD_INPUT = 2;

/** Runs one command line, and gives its exit code. */
export async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  let status = 0;
  try {
    await createProgram(args, terminal, (code) => (status = code)).parseAsync(args, {
      from: 'user',
    });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
    if (!(error instanceof InputError)) throw error;
    terminal.warn(`error: ${withFlags(error.message)}\n`);
    return BAD_INPUT;
  }
}

type Input = string | undefined;

function createProgram(
  args: readonly string[],
  terminal: Terminal,
  setStatus: (status: number) => void,
): Command {
  const program = new Command('mazebreak')
    .description(
      'Solve mazes when walls may be broken, and build the longest ones.\nWithout a command, serves the app on 127.0.0.1.',
    )
    .version(packageVersion())
    .option('--port <N>', 'port to serve on (default: 4173, or a free one)', wholeNumber(0, 65535))
    .helpCommand(true)
    .enablePositionalOptions()
    .allowExcessArguments()
    .configureOutput({ writeOut: terminal.print, writeErr: terminal.warn })
    .exitOverride()
    .action(async ({ port }: { port?: number }) => {
      const [stray] = program.args;
      if (stray)
        program.error(
          `error: unknown command '${stray}'. Try solve, maximize, generate, check, link or convert.`,
        );
      // The other commands start sooner without it.
      await (await import('./server.ts')).serveCommand(port);
    });

  const mazeCommand = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .allowExcessArguments(false)
      .argument(
        '[input]',
        'a file, a share link or hash, a Pathery map code, or - for standard input',
      )
      .option('--start <x,y>', 'the start: column, then row, from 0', point)
      .option('--goal <x,y>', 'the goal', point)
      .option('--invert', '1 means open')
      .option('--costs', 'each digit is what its cell costs to enter, and 0 or # is a wall')
      .option('--diagonal', 'allow diagonal steps, at √2 times the cost')
      .option('--no-diagonal', 'forbid them, even if the input allows them')
      .option(
        '--cut-corners <N>',
        "1 lets a diagonal step pass a wall's corner, and 2 squeeze between two (default: the input's, or 0)",
        wholeNumber(0, 2),
      )
      .option('--wall <symbols>', 'symbols that are walls, parted by commas: 2,3', symbolList)
      .option('--open <symbols>', 'symbols that are open cells', symbolList)
      .option(
        '--scale <N>',
        'pixels a cell in a PNG (default: found from the picture)',
        wholeNumber(1),
      );
  const breaksHelp = "walls that may be broken (default: the input's, or 1)";
  const footprintHelp = "the side of a tower in cells (default: the input's, or 1)";

  mazeCommand('solve', 'find the shortest route')
    .option('--breaks <K>', breaksHelp, wholeNumber(0))
    .addOption(
      new Option('--method <NAME>', 'a method in place of the fastest').choices(METHOD_NAMES),
    )
    .option('--json', 'print one JSON object')
    .action((input: Input, flags: MazeFlags) => solveCommand(terminal, input, flags));
  mazeCommand('maximize', 'add walls to make the shortest route as long as possible')
    .option('--size <WxH>', 'start from an empty board', size)
    .option(
      '--budget <B>',
      'add at most this many walls or towers; with --improve, have at most this many',
      wholeNumber(0),
    )
    .option('--footprint <1|2>', footprintHelp, footprint)
    .option('--improve', "start from the input's walls, which may be moved")
    .option('--no-improve', "keep the input's walls, even if it asks to improve them")
    .option(
      '--against <K>',
      "count the route of a walker who may break K walls (default: the input's, or 0)",
      wholeNumber(0),
    )
    .option('--breaks <K>', 'the same as --against', wholeNumber(0))
    .addOption(
      new Option('--method <NAME>', 'dfs is the plain depth-first search').choices(
        MAXIMIZE_METHODS,
      ),
    )
    .option('--seconds <T>', 'time limit', seconds, DEFAULT_SECONDS)
    .option('--seed <N>', 'random seed', wholeNumber(0), 1)
    .option(
      '--threads <N>',
      'threads to use (default: one a core, up to 4)',
      wholeNumber(1, MOST_THREADS),
    )
    .option(
      '--memory <MB>',
      'rough cap on memory, all threads together',
      wholeNumber(LEAST_MEGABYTES),
      DEFAULT_MEGABYTES,
    )
    .option('--json', 'print one JSON object')
    .action(async (input: Input, flags: MaximizeFlags) =>
      setStatus(await maximizeCommand(terminal, input, flags)),
    );

  program
    .command('check')
    .description('test a solution as a judge would, and find a small maze on which it is wrong')
    .usage('[options] FILE... | FOLDER | -- COMMAND...')
    .argument(
      '[words...]',
      'Python, JavaScript, TypeScript, Java or C++ files, a folder of them, or after "--" a command to run',
    )
    .addOption(
      new Option('--judge <NAME>', 'the rules (default: told from the code)').choices(JUDGE_NAMES),
    )
    .option('--seconds <T>', 'time limit (default: 10, or none with --cases)', seconds)
    .option('--cases <N>', 'try at most this many cases', wholeNumber(1))
    .option('--seed <N>', 'random seed', wholeNumber(0), 1)
    .option('--trust', 'among several files, also run Java and C++, which can reach your files')
    .option('--pack <FILE.zip>', 'write inputs and expected outputs, and test nothing')
    .option('--json', 'print one JSON object, or for several files a list')
    .action(async (words: string[], flags: CheckFlags) => {
      // The other commands start sooner without it.
      const { checkCommand } = await import('./check.ts');
      const dashes = args.indexOf('--');
      const command = dashes < 0 ? [] : args.slice(dashes + 1);
      setStatus(
        await checkCommand(terminal, words.slice(0, words.length - command.length), command, flags),
      );
    });

  program
    .command('generate')
    .description('make different mazes of like difficulty, for a class')
    .allowExcessArguments(false)
    .addOption(
      new Option('--kind <NAME>', 'how the walls lie (default: noise)').choices(GENERATOR_NAMES),
    )
    .option('--size <WxH>', 'the size of each (default: 8x8)', size)
    .option('--seed <N>', 'random seed', wholeNumber(0), 1)
    .option('--count <N>', 'how many mazes', wholeNumber(1, MOST_MAZES), 1)
    .option(
      '--breaks <K>',
      'walls that may be broken, which then shortens every route',
      wholeNumber(0),
      1,
    )
    .addOption(
      new Option(
        '--trap <MISTAKE>',
        'only mazes on which this mistake gives a wrong answer',
      ).choices(MISTAKE_NAMES),
    )
    .addOption(
      new Option('--to <FORM>', 'the form (default: art)').choices(TEXT_FORMATS).conflicts('json'),
    )
    .option('--json', 'print a JSON list, with the answers and links')
    .action((flags: GenerateFlags) => generateCommand(terminal, flags));

  const writeCommand = (name: string, description: string): Command =>
    mazeCommand(name, description)
      .option('--breaks <K>', breaksHelp, wholeNumber(0))
      .option('--budget <B>', "Maximize's budget", wholeNumber(0))
      .option('--against <K>', "Maximize's breaks", wholeNumber(0))
      .option('--footprint <1|2>', footprintHelp, footprint)
      .option('--improve', 'let Maximize move the walls')
      .option('--no-improve', 'let Maximize only add to the walls');
  const onNotice = (notice: string): void => printNotices(terminal, [notice]);
  writeCommand('link', 'print the URL hash of a maze').action(
    async (input: Input, flags: MazeFlags) =>
      terminal.print(
        `${link(await contentOf(terminal, input), { ...optionsOf(flags), onNotice })}\n`,
      ),
  );
  writeCommand('convert', 'print a maze in another text form')
    .addOption(new Option('--to <FORM>', 'the form').choices(TEXT_FORMATS).default('level'))
    .action(async (input: Input, { to, ...flags }: MazeFlags & { to: TextFormat }) =>
      terminal.print(
        writeMaze(await contentOf(terminal, input), to, { ...optionsOf(flags), onNotice }),
      ),
    );
  return program;
}
