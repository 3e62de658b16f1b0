// npm run bench [-- SUITE... FILE.map...]
import { cpus, totalmem } from 'node:os';
import { maximize, proofs } from './maximize.ts';
import { page } from './page.ts';
import { read } from './read.ts';
import { rules } from './rules.ts';
import { solve } from './solve.ts';
import { periods, squares } from './squares.ts';
import { watching } from './watching.ts';

const SUITES = { solve, read, page, maximize, rules, proofs, squares, periods, watching };

const args = process.argv.slice(2);
const maps = args.filter((arg) => arg.endsWith('.map'));
const names = args.filter((arg) => !maps.includes(arg));
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) {
  console.error(`No suite "${unknown}". Choose from ${Object.keys(SUITES).join(', ')}.`);
  process.exit(2);
}

const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${cpus()[0].model}, ${cpus().length} cores, ${memory}, Node ${process.version}`);
const usual = maps.length > 0 ? ['solve'] : Object.keys(SUITES);
for (const name of names.length > 0 ? names : usual) await SUITES[name](maps);
