import { expect, it } from 'vitest';
import { readBackup, writeBackup } from '../../src/core/formats/backup.ts';
import { writeSaved } from '../../src/core/formats/saved.ts';
import { backupOf, mergeBackup } from '../../src/state/storage/backups.ts';
import { SavedMazes } from '../../src/state/storage/saved-mazes.ts';

const record = (link, name = '', savedAt = 1) => writeSaved({ name, savedAt, link });
const file = (fields) =>
  JSON.stringify({ format: 'mazebreak-backup', version: 1, saved: [], drafts: [], ...fields });

/** A browser that holds these records, and has room for `limit.records` in all. */
function browserWith({ saved = [], drafts = [] }, limit = { records: Infinity }) {
  const items = new Map([
    ...saved.map((text, at) => [`mazebreak.saved.${at}`, text]),
    ...drafts.map((text, at) => [`mazebreak.draft.${at}`, text]),
  ]);
  return new SavedMazes(() => ({
    length: items.size,
    key: (at) => [...items.keys()][at],
    getItem: (key) => items.get(key),
    setItem(key, text) {
      if (items.size >= limit.records) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, text);
    },
  }));
}

it('reads version 1 as it is documented', () => {
  const text = `{ "format": "mazebreak-backup", "version": 1,
    "saved": [{ "name": "Mine", "savedAt": 5, "link": "#a" }], "drafts": [{ "unreadable": "{" }] }`;
  expect(readBackup(text)).toEqual({ saved: [record('#a', 'Mine', 5)], drafts: ['{'] });
});

it('carries every record, even one that cannot be read', () => {
  const held = {
    saved: [record('#a', '"\\\n<b>'), '{"version":9}'],
    drafts: [record('#b'), '{"ver'],
  };
  const other = browserWith({});
  mergeBackup(other, readBackup(writeBackup(backupOf(browserWith(held)))));
  expect(backupOf(other)).toEqual(held);
});

it('keeps both mazes of one name, and adds nothing twice', () => {
  const browser = browserWith({ saved: [record('#a', 'Mine')], drafts: [record('#c', '', 7)] });
  const backup = { saved: [record('#b', 'Mine')], drafts: [record('#c')] };
  expect(mergeBackup(browser, backup)).toMatchObject({ added: 1, alreadyHere: 1 });
  expect(mergeBackup(browser, backup)).toMatchObject({ added: 0, alreadyHere: 2 });
  expect(backupOf(browser).saved).toEqual([record('#a', 'Mine'), record('#b', 'Mine')]);
});

it('carries the map code of a Pathery map', () => {
  const held = {
    saved: [writeSaved({ name: '', savedAt: 1, link: '#a', mapCode: '2.1.0.x' })],
    drafts: [],
  };
  expect(readBackup(writeBackup(held))).toEqual(held);
});

it('counts what does not fit, and adds it once there is room', () => {
  const limit = { records: 2 };
  const browser = browserWith({ saved: [record('#a')] }, limit);
  const backup = { saved: [record('#b'), record('#c')], drafts: [] };
  expect(mergeBackup(browser, backup)).toMatchObject({ added: 1, refused: 1 });
  limit.records = 3;
  expect(mergeBackup(browser, backup)).toMatchObject({ added: 1, refused: 0 });
});

it.each([
  [' ', 'is empty'],
  ['S.F', 'not a Mazebreak backup'],
  ['null', 'not a Mazebreak backup'],
  ['[[0,1]]', 'not a Mazebreak backup'],
  [file({}).slice(0, -3), 'cut short'],
  [file({ version: 2 }), 'newer version'],
  [file({ version: '1' }), '"version"'],
  [file({ drafts: {} }), 'no "drafts" list'],
  [file({ saved: [null] }), 'entry 1 of "saved" has no valid "name"'],
  [file({ saved: [{ name: '', savedAt: 'today' }] }), '"savedAt"'],
  [file({ drafts: [{ name: '', savedAt: 1 }] }), '"link"'],
])('refuses %j: %s', (text, cause) => expect(() => readBackup(text)).toThrow(cause));
