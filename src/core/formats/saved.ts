import { InputError } from '../errors.ts';

const VERSION = 1;

/** A maze as it is stored. docs/formats.md gives the layout. */
export interface Saved {
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** The maze and its settings, as a link's hash. */
  readonly link: string;
  /** The Pathery map code that the maze was read from, which a link does not hold. */
  readonly mapCode?: string | undefined;
  /** What is proved of the link's result. Whoever uses it checks its fields. */
  readonly bounds?: unknown;
}

export function writeSaved({ name, savedAt, link, mapCode, bounds }: Saved): string {
  return JSON.stringify({ version: VERSION, name, savedAt, link, mapCode, bounds });
}

export function readSaved(text: string): Saved {
  let record: Partial<Record<keyof Saved | 'version', unknown>> | null = null;
  try {
    record = JSON.parse(text) as object | null;
  } catch {
    // Reported below, like any other damage.
  }
  const { version, name, savedAt, link, mapCode, bounds } = record ?? {};
  if (typeof version === 'number' && version > VERSION) {
    throw new InputError('It was saved by a newer version of Mazebreak.');
  }
  if (
    version !== VERSION ||
    typeof name !== 'string' ||
    typeof savedAt !== 'number' ||
    typeof link !== 'string'
  ) {
    throw new InputError('It is damaged.');
  }
  return {
    name,
    savedAt,
    link,
    mapCode: typeof mapCode === 'string' ? mapCode : undefined,
    bounds,
  };
}
