import { type CSSProperties, type ReactNode } from 'react';
import { type Picture } from '../../../core/formats/picture/picture.ts';
import { PicturePreview } from './PicturePreview.tsx';
import { type ImportOptions, type Reading } from './read-import.ts';

/** Where the slider rests while no threshold is known. */
const MID_GREY = 128;

interface Props {
  readonly picture: Picture;
  readonly shown: Reading | undefined;
  readonly options: ImportOptions;
  readonly onChange: (change: ImportOptions) => void;
}

/** Shows the grid found in a picture, and lets the user correct that. */
export function PictureSettings({ picture, shown, options, onChange }: Props): ReactNode {
  const threshold = options.threshold ?? shown?.threshold ?? MID_GREY;
  const filled: CSSProperties & Record<'--filled', string> = {
    '--filled': `${(100 * threshold) / 255}%`,
  };
  return (
    <div className="picture-import">
      <PicturePreview picture={picture} layout={shown?.layout} />
      <div className="picture-controls">
        <label className="field">
          <span>Threshold</span>
          <input
            type="range"
            min={1}
            max={255}
            value={threshold}
            style={filled}
            onChange={({ target }) => onChange({ threshold: target.valueAsNumber })}
          />
        </label>
        <label className="field">
          <span>Cell size (pixels)</span>
          <input
            type="number"
            min={1}
            placeholder="Automatic"
            value={options.scale ?? ''}
            onChange={({ target: { value } }) =>
              onChange({ scale: value ? Number(value) : undefined })
            }
          />
        </label>
      </div>
    </div>
  );
}
