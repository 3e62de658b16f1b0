import { type ReactNode } from 'react';
import { CSS_COLOURS } from '../board/draw/palette.ts';
import { LABEL_DROP } from '../board/draw/shapes.ts';
import { tileShapes } from '../board/draw/tile-looks.ts';
import { type Tile } from '../core/model/tiles.ts';

/** A tile as the board draws it. */
export function TileIcon({ tile }: { tile: Tile }): ReactNode {
  return (
    <svg className="tile-icon" viewBox="-.5 -.5 1 1" aria-hidden>
      {tileShapes(tile, CSS_COLOURS).map(({ path, fill = 'none', stroke, width, at, label }) => (
        <g key={path} transform={at && `translate(${at[0]} ${at[1]}) scale(${at[2]})`}>
          {label ? (
            <text y={label.size * LABEL_DROP} fontSize={label.size} fill={label.colour}>
              {label.text}
            </text>
          ) : (
            <path
              d={path}
              fill={fill}
              stroke={typeof stroke === 'string' ? stroke : undefined}
              strokeWidth={width}
            />
          )}
        </g>
      ))}
    </svg>
  );
}
