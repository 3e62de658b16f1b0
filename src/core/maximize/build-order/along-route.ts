import { type Route } from '../../route/route.ts';
import { type BuildSite } from './build-site.ts';

/**
 * The towers in the order that the final route passes them, and then those that it never touches.
 * The walker is held to ever more of that route, so its length grows about evenly.
 */
export function alongRoute(site: BuildSite, route: Route): number[] {
  const { width, height } = site.board.level;
  const passed = new Set<number>();
  for (const { path } of route.lanes) {
    for (const cell of path) {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
        for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
          const tower = site.towerAt(row * width + column);
          if (tower !== null) passed.add(tower);
        }
      }
    }
  }
  return [...passed, ...site.towers.filter((tower) => !passed.has(tower))];
}
