import { messageOf } from '../../core/errors.ts';
import { readSaved, type Saved, writeSaved } from '../../core/formats/saved.ts';

const MOST_DRAFTS = 20;
/** Of the 5 million or so that storage holds. */
const MOST_DRAFT_CHARACTERS = 2_000_000;

/** Saved mazes are named by the user. Drafts are what each tab last showed. */
export type StoredKind = 'saved' | 'draft';

/** `text` is what is stored, which is never overwritten when it cannot be read. */
export type StoredMaze = { readonly key: string; readonly text: string } & (
  | { readonly saved: Saved; readonly fault?: undefined }
  | { readonly saved?: undefined; readonly fault: string }
);

export function newKey(kind: StoredKind): string {
  return `mazebreak.${kind}.${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;
}

/** The drafts that must go to make room for one more. `others` come newest first, and unreadable ones stay. */
export function surplusDrafts(link: string, others: readonly StoredMaze[]): StoredMaze[] {
  let characters = link.length;
  return others
    .filter(({ saved }) => saved)
    .filter(
      ({ text }, at) =>
        (characters += text.length) > MOST_DRAFT_CHARACTERS || at + 1 >= MOST_DRAFTS,
    );
}

/** Mazes in the browser's storage, each under a key of its own, so that tabs never write over each other. */
export class SavedMazes {
  private readonly storage: () => Storage;

  /** Merely touching storage can throw, so it is asked for at each use. */
  constructor(storage: () => Storage) {
    this.storage = storage;
  }

  /** Newest first, and the unreadable ones last. */
  list(kind: StoredKind): StoredMaze[] {
    const items = this.use((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '')
        .filter((key) => key.startsWith(`mazebreak.${kind}.`))
        .map((key) => itemOf(key, storage.getItem(key) ?? '')),
    );
    return items.sort((a, b) => (b.saved?.savedAt ?? 0) - (a.saved?.savedAt ?? 0));
  }

  save(key: string, name: string, link: string): void {
    this.put({ key, text: writeSaved({ name, link, savedAt: Date.now() }) });
  }

  put({ key, text }: Pick<StoredMaze, 'key' | 'text'>): void {
    this.use((storage) => storage.setItem(key, text));
  }

  remove(key: string): void {
    this.use((storage) => storage.removeItem(key));
  }

  private use<Result>(action: (storage: Storage) => Result): Result {
    try {
      return action(this.storage());
    } catch (error) {
      throw new Error(
        /quota/i.test((error as Error).name)
          ? 'The browser’s storage is full. Delete some saved mazes, or use Export to keep this one.'
          : 'The browser blocks storage here. Use Share or Export to keep a maze.',
        { cause: error },
      );
    }
  }
}

export function itemOf(key: string, text: string): StoredMaze {
  try {
    return { key, text, saved: readSaved(text) };
  } catch (error) {
    return { key, text, fault: messageOf(error) };
  }
}
