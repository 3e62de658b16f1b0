import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DATA } from './mazes.ts';

function load(name) {
  const folder = join(DATA, name);
  const records = (file) =>
    readFileSync(join(folder, `${file}.jsonl`), 'utf8')
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  return {
    name,
    folder,
    page: records('page')[0],
    texts: records('texts'),
    links: Object.fromEntries(records('links').map((record) => [record.name, record])),
  };
}

/** What users stored with each release. A record is never edited to make a test pass. */
export const RELEASES = readdirSync(DATA)
  .filter((name) => name.startsWith('release-'))
  .map(load);

/** What `readMaze` found, as the records spell it. */
export function puzzleIn({ maze, breaks, budget, against, rocks }) {
  const spell = (bytes) =>
    bytes.length > 200
      ? { sha256: createHash('sha256').update(bytes).digest('hex') }
      : { bytes: bytes.join('') };
  const text = JSON.stringify({ maze, breaks, budget, against, rocks }, (_, part) =>
    part instanceof Uint8Array ? spell(part) : part,
  );
  return JSON.parse(text);
}
