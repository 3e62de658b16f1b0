// npm run bench [-- SUITE... FILE.map... FILE.scen... FILE.tsv...]
import { cpus, totalmem } from 'node:os';
import { exact } from './exact.ts';
import { cliffs, floors } from './floors.ts';
import { hard } from './hard.ts';
import { levels } from './levels.ts';
import { maximize, proofs } from './maximize.ts';
import { page } from './page.ts';
import { read } from './read.ts';
import { rules } from './rules.ts';
import { sets } from './sets.ts';
import { solve } from './solve.ts';
import { periods, squares } from './squares.ts';
import { watching } from './watching.ts';
import { weighted } from './weighted.ts';

const SUITES = {
  solve,
  weighted,
  read,
  sets,
  page,
  maximize,
  rules,
  floors,
  cliffs,
  exact,
  levels,
  proofs,
  hard,
  squares,
  periods,
  watching,
};

const args = process.argv.slice(2);
const FILE_ENDINGS = { solve: '.map', weighted: '.scen', levels: '.tsv' };
const filesFor = (name) =>
  args.filter((arg) => name in FILE_ENDINGS && arg.endsWith(FILE_ENDINGS[name]));
const withFiles = Object.keys(FILE_ENDINGS).filter((name) => filesFor(name).length > 0);
const names = args.filter((arg) => !withFiles.some((name) => filesFor(name).includes(arg)));
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) {
  console.error(`No suite "${unknown}". Choose from ${Object.keys(SUITES).join(', ')}.`);
  process.exit(2);
}

const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${cpus()[0].model}, ${cpus().length} cores, ${memory}, Node ${process.version}`);
const usual = withFiles.length > 0 ? withFiles : Object.keys(SUITES);
for (const name of names.length > 0 ? names : usual) await SUITES[name](filesFor(name));
