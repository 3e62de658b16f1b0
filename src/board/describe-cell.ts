import { cellAt } from '../core/model/geometry.ts';
import { NO_STATE } from '../core/route/trace.ts';
import { count, formatNumber, formatPosition } from '../core/words.ts';
import { pointedState, type Scene, type Wave } from './scene.ts';

/** The cell pointed at, in words, for the readout and for screen readers. */
export function describePointed(scene: Scene): string {
  const { maze, pointed, ownWalls, wave, whatIf } = scene;
  if (!pointed) return '';
  const cell = cellAt(maze, pointed.point);
  const facts: string[] = [];
  if (cell === maze.start) facts.push('start');
  if (cell === maze.goal) facts.push('goal');
  if (maze.walls[cell]) facts.push(ownWalls && !ownWalls[cell] ? 'added wall' : 'wall');
  if (facts.length === 0) facts.push('open');
  if (scene.route?.includes(cell))
    facts.push(maze.walls[cell] ? 'broken by the route' : 'on the route');

  const state = pointedState(scene);
  if (wave && state !== NO_STATE && cell !== maze.start)
    facts.push(describeArrival(wave, state, scene.planes));
  if (scene.isPlanning && scene.route) {
    const gain = (scene.otherRoute?.length ?? 0) - scene.route.length;
    facts.push(
      `a wall here ${scene.otherRoute ? `adds ${count(gain, 'cell')}` : 'would seal the route'}`,
    );
  }
  const through = whatIf?.cellsThrough[cell];
  if (whatIf && through) {
    const without = whatIf.cellsWithoutBreak;
    facts.push(
      without
        ? `breaking it saves ${count(without - through, 'cell')}`
        : `breaking it gives ${count(through, 'cell')}`,
    );
  }
  return `${formatPosition(pointed.point).replace('r', 'R')}: ${facts.join(', ')}`;
}

/** A first arrival, and the later one without a break if the same plane has shown it. */
function describeArrival({ recording, reached }: Wave, state: number, planes: number): string {
  const { trace, distances, unbroken } = recording;
  const away = `${count(distances[state], 'move')} away`;
  if (trace.breaks[state] === 0) return away;
  const first = `${away} with ${count(trace.breaks[state], 'break')}`;
  const later = planes > 1 ? NO_STATE : unbroken[trace.cells[state]];
  if (later === NO_STATE || later >= reached || distances[later] === distances[state]) return first;
  return `${first}, or ${formatNumber(distances[later])} without a break`;
}
