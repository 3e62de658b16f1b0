import { type ReactNode, useEffect, useRef } from 'react';
import { drawThumbnail } from '../board/thumbnail.ts';
import { type Maze } from '../core/model/maze.ts';
import { themeOf } from '../state/view.ts';
import { useView } from './hooks.ts';

export function Thumbnail({ maze }: { maze: Maze }): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);
  const theme = useView(themeOf);
  useEffect(() => {
    if (ref.current) drawThumbnail(ref.current, maze);
  }, [maze, theme]);
  return <canvas ref={ref} className="thumbnail" />;
}
