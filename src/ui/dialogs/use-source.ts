import { useEffect, useState } from 'react';
import { messageOf } from '../../core/errors.ts';
import { checkFileSize } from '../../core/model/limits.ts';
import { type Incoming } from '../../state/session/session.ts';

export interface Source {
  readonly content?: string | Uint8Array;
  readonly error?: string;
}

async function bytesOf(file: File): Promise<Uint8Array> {
  checkFileSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

/** The content of what was pasted, dropped or chosen. Empty while a file is being read. */
export function useSource(incoming: Incoming | null): Source {
  const [loaded, setLoaded] = useState<Source & { file?: File }>({});
  useEffect(() => {
    if (incoming === null || typeof incoming === 'string') return undefined;
    let isWanted = true;
    bytesOf(incoming).then(
      (content) => isWanted && setLoaded({ file: incoming, content }),
      (error: unknown) => isWanted && setLoaded({ file: incoming, error: messageOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [incoming]);
  if (typeof incoming === 'string') return incoming.trim() === '' ? {} : { content: incoming };
  return loaded.file === incoming ? loaded : {};
}
