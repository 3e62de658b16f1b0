import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { bareScene, type Scene } from '../board/scene/scene.ts';
import { drawThumbnail } from '../board/draw/thumbnail.ts';
import { type Puzzle } from '../core/model/puzzle.ts';
import { themeOf } from '../state/display.ts';
import { useDisplay } from './hooks.ts';

export function Thumbnail({ puzzle }: { puzzle: Puzzle }): ReactNode {
  return <StillBoard scene={useMemo(() => bareScene(puzzle), [puzzle])} />;
}

/** A scene that takes no input. Without a label it is only decoration. */
export function StillBoard({ scene, label }: { scene: Scene; label?: string }): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);
  const theme = useDisplay(themeOf);
  useEffect(() => {
    if (ref.current) drawThumbnail(ref.current, scene);
  }, [scene, theme]);
  return <canvas ref={ref} className="thumbnail" role={label && 'img'} aria-label={label} />;
}
