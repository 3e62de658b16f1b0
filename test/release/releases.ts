import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const DATA = join(import.meta.dirname, '../data');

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
    names: records('names')[0],
    page: records('page')[0],
    calls: records('calls'),
    texts: records('texts'),
    commands: records('commands'),
    links: Object.fromEntries(records('links').map((record) => [record.name, record])),
  };
}

/** Every release that record.js has recorded. A recording is never edited to make a test pass. */
export const RELEASES = readdirSync(DATA)
  .filter((name) => name.startsWith('release-'))
  .map(load);

if (RELEASES.length === 0) throw new Error('No release is recorded in test/data.');
