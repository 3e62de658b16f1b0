import { InputError } from '../errors.ts';
import { readSaved, writeSaved } from './saved.ts';

const FORMAT = 'mazebreak-backup';
const VERSION = 1;
/** The format is the first field of the file. */
const FORMAT_WITHIN = 100;

/** Everything in Saved, each maze as the text of its stored record. docs/formats.md gives the file's layout. */
export interface Backup {
  readonly saved: readonly string[];
  readonly drafts: readonly string[];
}

export function writeBackup({ saved, drafts }: Backup): string {
  const file = {
    format: FORMAT,
    version: VERSION,
    saved: saved.map(entryOf),
    drafts: drafts.map(entryOf),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** A record that cannot be read travels as it is, since another version may be able to read it. */
function entryOf(record: string): object {
  try {
    return readSaved(record);
  } catch {
    return { unreadable: record };
  }
}

/** Whether a text begins as a backup does. */
export function isBackup(text: string): boolean {
  return text.slice(0, FORMAT_WITHIN).includes(`"${FORMAT}"`);
}

export function readBackup(text: string): Backup {
  const { version, saved, drafts } = fieldsOfBackup(text);
  if (typeof version === 'number' && version > VERSION)
    throw new InputError('This backup was made by a newer version of Mazebreak.');
  if (version !== VERSION) throw damaged('its "version" is missing or unknown');
  return { saved: recordsIn(saved, 'saved'), drafts: recordsIn(drafts, 'drafts') };
}

function fieldsOfBackup(text: string): Record<string, unknown> {
  if (text.trim() === '') throw new InputError('This file is empty.');
  let fields: Record<string, unknown> = {};
  try {
    fields = fieldsOf(JSON.parse(text));
  } catch {
    if (text.includes(`"${FORMAT}"`)) throw damaged('it is cut short or is not valid JSON');
  }
  if (fields.format === FORMAT) return fields;
  throw new InputError('This file is not a Mazebreak backup. To open a single maze, use Import.');
}

function recordsIn(entries: unknown, list: keyof Backup): string[] {
  if (!Array.isArray(entries)) throw damaged(`it has no "${list}" list`);
  return entries.map((entry: unknown, at) => {
    const { name, savedAt, link, mapCode, unreadable } = fieldsOf(entry);
    const lacking = (field: string): InputError =>
      damaged(`entry ${at + 1} of "${list}" has no valid "${field}"`);
    if (typeof unreadable === 'string') return unreadable;
    if (typeof name !== 'string') throw lacking('name');
    if (typeof savedAt !== 'number' || !Number.isFinite(savedAt)) throw lacking('savedAt');
    if (typeof link !== 'string') throw lacking('link');
    if (mapCode !== undefined && typeof mapCode !== 'string') throw lacking('mapCode');
    return writeSaved({ name, savedAt, link, mapCode });
  });
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' ? { ...value } : {};
}

function damaged(cause: string): InputError {
  return new InputError(`This backup is damaged: ${cause}.`);
}
