import {
  type CSSProperties,
  type ReactNode,
  useDeferredValue,
  useEffect,
  useEffectEvent,
  useMemo,
  useState,
} from 'react';
import { messageOf } from '../../../core/errors.ts';
import { type Layout } from '../../../core/formats/picture/layout.ts';
import { type PictureOptions, readPicture } from '../../../core/formats/picture/read-picture.ts';
import { type DecodedPicture, decodePicture } from './decode-picture.ts';
import { PicturePreview } from './PicturePreview.tsx';
import { type Outcome, readImport } from './read-import.ts';
import './picture-import.css';

/** Where the slider rests while no threshold is known. */
const MID_GREY = 128;

interface Props {
  readonly file: File;
  readonly bytes: Uint8Array;
  readonly invert: boolean;
  /** Called whenever the outcome changes. It is empty while the picture is being decoded. */
  readonly onReading: (outcome: Outcome) => void;
}

interface Loaded {
  readonly bytes: Uint8Array;
  readonly decoded?: DecodedPicture;
  readonly error?: string;
}

interface Attempt {
  readonly outcome: Outcome;
  readonly layout?: Layout;
  readonly threshold?: number;
}

function attempt({ bytes, decoded, error }: Loaded, options: PictureOptions): Attempt {
  if (!decoded) return { outcome: error === undefined ? {} : { error } };
  try {
    if (decoded.hasLink) return { outcome: readImport(bytes, options) };
    const { reading, layout, threshold } = readPicture(decoded.picture, decoded.form, options);
    const notices = [...decoded.notices, ...reading.notices];
    return { outcome: { reading: { ...reading, notices } }, layout, threshold };
  } catch (fault) {
    return { outcome: { error: messageOf(fault) } };
  }
}

/** Decodes a picture file, shows the grid found in it, and lets the user correct that. */
export function PictureImport({ file, bytes, invert, onReading }: Props): ReactNode {
  const [loaded, setLoaded] = useState<Loaded>({ bytes });
  const [threshold, setThreshold] = useState<number>();
  const [cellSize, setCellSize] = useState('');
  if (loaded.bytes !== bytes) {
    // What suited the last picture says nothing about this one.
    setLoaded({ bytes });
    setThreshold(undefined);
    setCellSize('');
  }
  useEffect(() => {
    let isWanted = true;
    decodePicture(file, bytes).then(
      (decoded) => isWanted && setLoaded({ bytes, decoded }),
      (error: unknown) => isWanted && setLoaded({ bytes, error: messageOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [file, bytes]);

  // Reading a large picture takes a moment, and the slider should not wait for it.
  const settled = useDeferredValue(threshold);
  const found = useMemo(
    () =>
      attempt(loaded, {
        invert,
        threshold: settled,
        scale: cellSize ? Number(cellSize) : undefined,
      }),
    [loaded, invert, settled, cellSize],
  );
  const report = useEffectEvent(onReading);
  useEffect(() => report(found.outcome), [found]);

  const { decoded } = loaded;
  if (!decoded) return null;
  const shown = threshold ?? found.threshold ?? MID_GREY;
  const filled: CSSProperties & Record<'--filled', string> = {
    '--filled': `${(100 * shown) / 255}%`,
  };
  return (
    <div className="picture-import">
      <PicturePreview picture={decoded.picture} layout={found.layout} />
      {!decoded.hasLink && (
        <div className="picture-controls">
          <label className="field">
            <span>Threshold</span>
            <input
              type="range"
              min={1}
              max={255}
              value={shown}
              style={filled}
              onChange={({ target }) => setThreshold(target.valueAsNumber)}
            />
          </label>
          <label className="field">
            <span>Cell size (pixels)</span>
            <input
              type="number"
              min={1}
              placeholder="Automatic"
              value={cellSize}
              onChange={({ target }) => setCellSize(target.value)}
            />
          </label>
          <button
            type="button"
            disabled={threshold === undefined && !cellSize}
            onClick={() => {
              setThreshold(undefined);
              setCellSize('');
            }}
          >
            Reset
          </button>
        </div>
      )}
    </div>
  );
}
