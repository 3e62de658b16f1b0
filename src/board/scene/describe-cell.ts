import { describeMeasure, nameInSentence } from '../../core/explain/describe.ts';
import { cellAt } from '../../core/model/geometry.ts';
import { kindOf } from '../../core/model/kind.ts';
import { OPEN_TILE, TILES } from '../../core/model/tiles.ts';
import { cellsUnder } from '../../core/model/towers.ts';
import { legsOf, stretchesOf } from '../../core/route/route.ts';
import { NO_STATE } from '../../core/route/trace.ts';
import { count, formatNumber, formatPosition, listOf } from '../../core/words.ts';
import { pointedState, type Scene, type Wave } from './scene.ts';
import { towerOver } from '../draw/tower-marks.ts';

const MOST_LEGS_NAMED = 3;
const PREVIEW_WORDS = {
  fits: 'a tower fits here',
  blocked: 'no tower fits here',
  removes: 'a click takes it away',
};

/** The cell pointed at, in words, for the readout and for screen readers. */
export function describePointed(scene: Scene): string {
  const { maze, pointed, wave, whatIf } = scene;
  if (!pointed) return '';
  const cell = cellAt(maze, pointed.point);
  const facts = [...contentsOf(scene, cell), ...routeFacts(scene, cell)];
  if (scene.preview) facts.push(PREVIEW_WORDS[scene.preview.outcome]);

  const state = pointedState(scene);
  if (wave && state !== NO_STATE && wave.recording.distances[state] > 0)
    facts.push(describeArrival(wave, state, scene.planes));
  if (scene.isPlanning && scene.route) {
    const gain = (scene.otherRoute?.score ?? 0) - scene.route.score;
    const change = `${gain < 0 ? 'takes away' : 'adds'} ${describeMeasure(scene.route, Math.abs(gain))}`;
    const piece = scene.puzzle.rules.footprint > 1 ? 'tower' : 'wall';
    facts.push(`a ${piece} here ${scene.otherRoute ? change : 'would seal the route'}`);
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

/** What stands on a cell. */
function contentsOf(scene: Scene, cell: number): string[] {
  const { puzzle, ownWalls, buildOrder, removed } = scene;
  const { level, walls, rules } = puzzle;
  const facts: string[] = level.markers
    .filter((marker) => marker.cell === cell)
    .map(({ tile }) => TILES[tile].name);
  const terrain = TILES[level.terrain?.[cell] ?? OPEN_TILE.id];
  if (terrain !== OPEN_TILE) facts.push(terrain.name);
  if (walls[cell]) {
    const piece = towerOver(scene, cell) === undefined ? 'wall' : 'tower';
    facts.push(ownWalls && !ownWalls[cell] ? `added ${piece}` : piece);
    const turn =
      buildOrder?.findIndex((tower) => cellsUnder(level, tower, rules.footprint)?.includes(cell)) ??
      -1;
    if (turn >= 0) facts.push(`number ${formatNumber(turn + 1)} to build`);
  }
  if (facts.length === 0) facts.push('open');
  if (level.costs && !scene.maze.walls[cell]) facts.push(`costs ${level.costs[cell]}`);
  if (removed?.[cell] && !walls[cell]) facts.push('your wall was taken away');
  return facts;
}

/** Whether the route passes a cell, and on a level, on which legs. */
function routeFacts(
  { route, maze, puzzle: { level }, stretchesWalked }: Scene,
  cell: number,
): string[] {
  if (!route?.lanes.some(({ path }) => path.includes(cell))) return [];
  if (kindOf({ level }).allowsBreaks)
    return [maze.walls[cell] ? 'broken by the route' : 'on the route'];
  const passing = stretchesOf(route)
    .slice(0, stretchesWalked)
    .filter(({ cells }) => cells.includes(cell));
  const names = legsOf(level, route)
    .filter((_, leg) => passing.some((stretch) => stretch.leg === leg))
    .map(
      ({ lane, target }) =>
        `${route.lanes.length > 1 ? `of lane ${lane} ` : ''}to ${nameInSentence(target)}`,
    );
  if (names.length === 0) return [];
  return [
    names.length > MOST_LEGS_NAMED
      ? `on ${count(names.length, 'leg')} of the route`
      : `on the route ${listOf(names)}`,
  ];
}

/** A first arrival, and the later one without a break if the same plane has shown it. */
function describeArrival({ recording, reached }: Wave, state: number, planes: number): string {
  const { trace, unbroken, costs } = recording;
  const distances = costs ?? recording.distances;
  const away = costs
    ? `reached at a cost of ${formatNumber(costs[state])}`
    : `${count(distances[state], 'move')} away`;
  if (trace.breaks[state] === 0) return away;
  const first = `${away} with ${count(trace.breaks[state], 'break')}`;
  const later = planes > 1 ? NO_STATE : unbroken[trace.cells[state]];
  if (later === NO_STATE || later >= reached || distances[later] === distances[state]) return first;
  return `${first}, or ${formatNumber(distances[later])} without a break`;
}
