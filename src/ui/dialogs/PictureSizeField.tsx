import { type ReactNode } from 'react';
import { type Size } from '../../core/model/geometry.ts';

/** A picture keeps the shape of its board, and fits inside this. */
export interface PictureSize extends Size {
  readonly name: string;
}

export const SLIDE_SIZE: PictureSize = { name: 'Slide', width: 1920, height: 1080 };

const SIZES: readonly PictureSize[] = [
  { name: 'Small', width: 960, height: 540 },
  SLIDE_SIZE,
  { name: 'Large slide', width: 3840, height: 2160 },
  { name: 'Poster', width: 4096, height: 4096 },
];

interface PictureSizeFieldProps {
  readonly size: PictureSize;
  readonly onChange: (size: PictureSize) => void;
}

export function PictureSizeField({ size, onChange }: PictureSizeFieldProps): ReactNode {
  return (
    <label className="field">
      <span>Picture size</span>
      <select value={size.name} onChange={({ target }) => onChange(SIZES[target.selectedIndex])}>
        {SIZES.map(({ name, width, height }) => (
          <option key={name} value={name}>
            {name}: up to {width}×{height} pixels
          </option>
        ))}
      </select>
    </label>
  );
}
