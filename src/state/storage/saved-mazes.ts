import { messageOf } from '../../core/errors.ts';
import { readLink } from '../../core/formats/link/link.ts';
import type { LinkContent } from '../../core/formats/link/view.ts';
import { readSaved, type Saved, writeSaved } from '../../core/formats/saved.ts';

/** Saved mazes are named by the user. Drafts are their work in progress, and answers are results of Maximize. */
export type StoredKind = 'saved' | 'draft' | 'answer';

/** `text` is what is stored, which is never overwritten when it cannot be read. */
export type StoredMaze = { readonly key: string; readonly text: string } & (
  | { readonly saved: Saved; readonly fault?: undefined }
  | { readonly saved?: undefined; readonly fault: string }
);

export function newKey(kind: StoredKind): string {
  return `mazebreak.${kind}.${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;
}

/** Mazes in the browser's storage, each under a key of its own, so that tabs never write over each other. */
export class SavedMazes {
  private readonly storage: () => Storage;

  constructor(storage: () => Storage) {
    this.storage = storage;
  }

  /** Those whose key goes on with `prefix`. The newest come first, and the unreadable ones last. */
  list(kind: StoredKind, prefix = ''): StoredMaze[] {
    return this.use((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ''),
    )
      .filter((key) => key.startsWith(`mazebreak.${kind}.${prefix}`))
      .flatMap((key) => this.get(key) ?? [])
      .sort((a, b) => (b.saved?.savedAt ?? 0) - (a.saved?.savedAt ?? 0));
  }

  get(key: string): StoredMaze | null {
    const text = this.use((storage) => storage.getItem(key));
    return text === null ? null : itemOf(key, text);
  }

  save(key: string, saved: Omit<Saved, 'savedAt'>): string {
    const text = writeSaved({ ...saved, savedAt: Date.now() });
    this.put({ key, text });
    return text;
  }

  put({ key, text }: Pick<StoredMaze, 'key' | 'text'>): void {
    this.use((storage) => storage.setItem(key, text));
  }

  remove(key: string): void {
    this.use((storage) => storage.removeItem(key));
  }

  private use<Outcome>(action: (storage: Storage) => Outcome): Outcome {
    try {
      return action(this.storage());
    } catch (error) {
      throw new Error(
        /quota/i.test((error as Error).name)
          ? 'The browser’s storage is full. Delete something under Saved, or use Export to keep this maze.'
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

/** Throws an `InputError` if the link cannot be read. */
export function contentOf({ link, mapCode }: Pick<Saved, 'link' | 'mapCode'>): LinkContent {
  const { puzzle, view } = readLink(link);
  return { puzzle: mapCode === undefined ? puzzle : { ...puzzle, mapCode }, view };
}

export function contentOrFault({ saved, fault }: StoredMaze): LinkContent | string {
  try {
    return saved ? contentOf(saved) : fault;
  } catch (error) {
    return messageOf(error);
  }
}

/** Asks the browser not to clear storage by itself. Firefox asks the user in turn, so call it only when they save. */
export async function askToPersist(): Promise<void> {
  try {
    await navigator.storage.persist();
  } catch {
    // Plain HTTP and older browsers have no such request. Saving works all the same.
  }
}
