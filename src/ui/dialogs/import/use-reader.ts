import { useEffect, useMemo, useState } from 'react';
import { messageOf } from '../../../core/errors.ts';
import { readPicture } from '../../../core/formats/picture/read-picture.ts';
import { readInput, withOptions } from '../../../core/formats/read.ts';
import { type Incoming } from '../../../state/session/session.ts';
import { type Source, useSource } from '../use-source.ts';
import { type DecodedPicture, decodePicture } from './decode-picture.ts';
import { isPictureFile } from './picture-file.ts';
import { type Reader } from './read-import.ts';

interface Input {
  /** Only if it is no picture. */
  readonly text?: Source['content'];
  readonly decoded?: DecodedPicture;
  /** Missing while a file is loaded or decoded. */
  readonly read?: Reader;
  readonly error?: string | undefined;
}

function pictureReader({ picture, form, notices }: DecodedPicture): Reader {
  return (options) => {
    const { reading, layout, threshold } = readPicture(picture, form, options);
    const whole = { ...reading, notices: [...notices, ...reading.notices] };
    return { ...withOptions(whole, options, ['invert', 'scale']), layout, threshold };
  };
}

/** Loads what was pasted, dropped or chosen, and gives one way to read it, be it a text or a picture. */
export function useReader(incoming: Incoming | null): Input {
  const { content, error } = useSource(incoming);
  const isPicture =
    incoming instanceof File && content instanceof Uint8Array && isPictureFile(incoming, content);
  const [loaded, setLoaded] = useState<Input & { bytes?: Uint8Array }>({});
  useEffect(() => {
    if (!isPicture) return undefined;
    let isWanted = true;
    decodePicture(incoming, content).then(
      (decoded) => isWanted && setLoaded({ bytes: content, decoded }),
      (fault: unknown) => isWanted && setLoaded({ bytes: content, error: messageOf(fault) }),
    );
    return () => {
      isWanted = false;
    };
  }, [isPicture, incoming, content]);

  return useMemo((): Input => {
    if (content === undefined) return { error };
    const read: Reader = (options) => readInput(content, options);
    if (!isPicture) return { text: content, read };
    if (loaded.bytes !== content) return {};
    const { decoded } = loaded;
    if (!decoded) return { error: loaded.error };
    return { decoded, read: decoded.hasLink ? read : pictureReader(decoded) };
  }, [content, error, isPicture, loaded]);
}
