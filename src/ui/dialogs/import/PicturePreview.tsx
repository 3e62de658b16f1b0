import { type ReactNode, useEffect, useRef } from 'react';
import { type Layout } from '../../../core/formats/picture/layout.ts';
import { type Picture } from '../../../core/formats/picture/picture.ts';

/** More lines than this along a side would hide the picture, so only the outline is drawn. */
const MOST_LINES = 110;
/** About the size of the preview. A smaller picture is enlarged, and keeps its hard edges. */
const SHOWN_PIXELS = 200;

function imageOf({ width, height, pixels }: Picture): ImageData {
  const image = new ImageData(width, height);
  const view = new DataView(image.data.buffer);
  for (let at = 0; at < pixels.length; at++) view.setInt32(4 * at, (pixels[at] << 8) | 255);
  return image;
}

function gridPath({ across, down }: Layout): string {
  const isDense = Math.max(across.lines.length, down.lines.length) > MOST_LINES;
  const [xs, ys] = [across, down].map(({ lines }) =>
    isDense ? [lines[0], lines[lines.length - 1]] : [...lines],
  );
  return [
    ...xs.map((x) => `M${x} ${ys[0]}V${ys[ys.length - 1]}`),
    ...ys.map((y) => `M${xs[0]} ${y}H${xs[xs.length - 1]}`),
  ].join('');
}

/** A picture, with the grid that was found in it drawn on top. */
export function PicturePreview({
  picture,
  layout,
}: {
  picture: Picture;
  layout: Layout | undefined;
}): ReactNode {
  const { width, height } = picture;
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    canvas.current?.getContext('2d')?.putImageData(imageOf(picture), 0, 0);
  }, [picture]);
  return (
    <figure
      className="picture-preview"
      aria-label={layout ? 'The picture, with the grid found in it' : 'The picture'}
    >
      <canvas
        ref={canvas}
        width={width}
        height={height}
        data-small={Math.max(width, height) < SHOWN_PIXELS || undefined}
      />
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden>
        {layout && <path d={gridPath(layout)} />}
      </svg>
    </figure>
  );
}
