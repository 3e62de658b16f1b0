// Records a release in test/data/release-VERSION, which every later build is then tested against.
// Usage: node test/release/record.js BUILT_CHECKOUT_OF_THE_RELEASE
import { encode } from 'fast-png';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { calls, commands, FORMATS, LINKS, SNAKE, TEXTS } from './cases.js';
import { callFacts, commandFacts, flagsIn, puzzleIn, revive, wordsOf } from './facts.js';
import { recordPage } from './record-page.js';
import { typeNames } from './types.js';

if (process.argv.length !== 3) {
  console.error('Usage: node test/release/record.js BUILT_CHECKOUT_OF_THE_RELEASE');
  process.exit(2);
}
const inRelease = (path) => resolve(process.argv[2], path);
const manifest = JSON.parse(readFileSync(inRelease('package.json'), 'utf8'));
const library = await import(pathToFileURL(inRelease(manifest.exports['.'].default)).href);
const bin = inRelease(manifest.bin.mazebreak);
const folder = join(import.meta.dirname, `../data/release-${manifest.version}`);

const run = (words, input = '') =>
  spawnSync(process.execPath, [bin, ...words], { encoding: 'utf8', input });
const save = (name, content) => writeFileSync(join(folder, name), content);
/** One record a line keeps the files small and a difference readable. */
const saveLines = (name, records) =>
  save(name, records.map((record) => `${JSON.stringify(record)}\n`).join(''));

/** A picture without a link, of 3×2 blocks of 4 pixels, so that a scale of 2 reads another maze. */
function blocksPng() {
  const data = Uint8Array.from({ length: 12 * 8 }, (_, at) =>
    at < 12 * 4 && Math.floor((at % 12) / 4) === 1 ? 0 : 255,
  );
  return encode({ width: 12, height: 8, channels: 1, data });
}

mkdirSync(folder, { recursive: true });
save('maze.txt', library.writeMaze(SNAKE, 'art'));
save('blocks.png', blocksPng());

const { links, embed, storage } = await recordPage(bin, library, join(folder, 'exported.png'));
for (const [name, args] of Object.entries(LINKS)) links[name] = library.link(...args);
const cells = {
  solved: library.solve(links.settings).cells,
  attempt: library.solve(links.attempt, { breaks: 0 }).cells,
};
saveLines('page.jsonl', [{ embed, cells, storage }]);
saveLines(
  'links.jsonl',
  Object.entries(links).map(([name, link]) => ({
    name,
    link,
    puzzle: puzzleIn(library.readMaze(link)),
  })),
);

const methods = library.METHOD_NAMES;
const flags = ['', 'solve', 'maximize', 'link'].map((command) => [
  command,
  flagsIn(run([command, '--help'].filter(Boolean)).stdout),
]);
saveLines('names.jsonl', [
  {
    values: Object.entries(library).map(([name, value]) => [name, typeof value]),
    types: typeNames(inRelease(manifest.types)),
    methods,
    flags,
  },
]);
saveLines(
  'calls.jsonl',
  calls(methods, links).map((call) => ({ call, facts: callFacts(library, call, folder) })),
);
saveLines(
  'texts.jsonl',
  TEXTS.flatMap(([input, options]) =>
    FORMATS.map((format) => {
      const text = library.writeMaze(revive(input, folder), format, options);
      return { input, format, options, text, puzzle: puzzleIn(library.readMaze(text)) };
    }),
  ),
);
saveLines(
  'commands.jsonl',
  commands(methods, links).map(([command, input]) => ({
    command,
    input,
    facts: commandFacts(command, run(wordsOf(command, folder), input)),
  })),
);
