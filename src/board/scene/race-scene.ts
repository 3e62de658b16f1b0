import { type Puzzle } from '../../core/model/puzzle.ts';
import { type SolveRun } from '../../state/session/solve-run.ts';
import { searchScene } from './scene-of.ts';
import { type Scene } from './scene.ts';

const OVERLAYS = { hidesDistances: false, showsPlanes: false, showsWhatIf: false };

/** A search once it has visited a number of states, which may be in the middle of a layer. Infinity is its end. */
export function raceScene(puzzle: Puzzle, run: SolveRun, states: number): Scene {
  if (states === Infinity) return searchScene(puzzle, run, OVERLAYS, Infinity);
  const ends = run.recording?.layerEnds ?? [];
  const layer = ends.findIndex((end) => end >= states);
  // A very long search is not recorded to its end, and then stays on its last layer.
  const scene = searchScene(puzzle, run, OVERLAYS, layer < 0 ? ends.length : layer);
  const { wave } = scene;
  if (!wave || states === 0) return { ...scene, wave: null, boxes: [] };
  return { ...scene, wave: { ...wave, reached: Math.min(wave.reached, states) } };
}
