import { type Size } from '../../core/model/geometry.ts';
import { GRID_FROM } from '../details.ts';
import { endLabels, endShapes, placeEnds } from '../ends.ts';
import { hexOf, type Palette } from '../palette.ts';
import { fillPixels, patchOf } from '../pixels.ts';
import { fillRoute, isFilled, separateWalls } from '../route-fill.ts';
import { routeInPlane, routeShapes } from '../route-line.ts';
import { type Scene } from '../scene.ts';
import { type Gradient, LABEL_DROP, type Shape, withCracks } from '../shapes.ts';
import { addedDots, whatIfFrames } from '../wall-marks.ts';
import { pictureDensity } from './density.ts';

/** The board as one plane: its cells in runs of one colour, then the route and the marks. */
export function svgOf(shown: Scene, palette: Palette): string {
  const scene = { ...shown, planes: 1 };
  const { maze } = scene;
  const { width, height } = maze;
  const side = Math.max(width, height);
  const cellPixels = Math.max(1, Math.min(32, Math.floor(1200 / side)));
  const scale = cellPixels / pictureDensity(cellPixels, side);
  const range = { left: 0, top: 0, right: width, bottom: height };
  const route = scene.route && routeInPlane(scene, scene.route, 0);
  const filled = route && isFilled(maze, route, scale) ? route : null;

  const patch = patchOf(range, 1);
  const pixels = new Uint32Array(width * height);
  fillPixels(scene, 0, patch, scale, palette, pixels);
  if (filled) fillRoute(maze, filled, patch, scale, palette, pixels);
  if (route) separateWalls(scene, route, scale, palette, pixels);
  const cells = [
    ...runsOf(pixels, width, palette.pixel.open),
    ...(scale >= GRID_FROM ? [gridOf(maze, cellPixels, palette)] : []),
  ];
  const ends = placeEnds(maze, scale, { width: side * scale, height: side * scale });
  const line = route && !filled ? routeShapes(maze, route, range, scale, palette) : [];
  const marks = [
    ...whatIfFrames(scene, range, scale, palette),
    ...(filled ? [] : addedDots(scene, range, scale, palette)),
    ...(route ? withCracks(line, maze, route.cells, scale, palette) : []),
    ...(filled ? endLabels(maze, ends, palette) : []),
    ...endShapes(ends, palette),
  ];

  // Room for an end on the board's edge.
  const margin = Math.max(0, Math.ceil(ends.reach - 0.5));
  const [across, down] = [width + 2 * margin, height + 2 * margin];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${across * cellPixels}" height="${down * cellPixels}" viewBox="${-margin} ${-margin} ${across} ${down}">`,
    `<title>A ${width} by ${height} maze</title>`,
    `<rect x="${-margin}" y="${-margin}" width="${across}" height="${down}" fill="${palette.css.backdrop}"/>`,
    `<rect width="${width}" height="${height}" fill="${palette.css.open}"/>`,
    `<g shape-rendering="crispEdges">${cells.map(element).join('\n')}</g>`,
    `<g stroke-linecap="round" stroke-linejoin="round">${marks.map(element).join('\n')}</g>`,
    '</svg>\n',
  ].join('\n');
}

/** One shape for each colour but the background's. */
function runsOf(pixels: Uint32Array, width: number, background: number): Shape[] {
  const runs = new Map<number, string>();
  for (let cell = 0, end = 0; cell < pixels.length; cell = end) {
    const colour = pixels[cell];
    for (end = cell + 1; end % width !== 0 && pixels[end] === colour;) end++;
    if (colour === background) continue;
    runs.set(
      colour,
      `${runs.get(colour) ?? ''}M${cell % width} ${Math.floor(cell / width)}h${end - cell}v1h${cell - end}z`,
    );
  }
  return [...runs].map(([colour, path]) => ({ path, fill: hexOf(colour) }));
}

function gridOf({ width, height }: Size, cellPixels: number, { css }: Palette): Shape {
  const columns = Array.from({ length: width - 1 }, (_, x) => `M${x + 1} 0v${height}`);
  const rows = Array.from({ length: height - 1 }, (_, y) => `M0 ${y + 1}h${width}`);
  return { path: [...columns, ...rows].join(''), stroke: css.grid, width: 1 / cellPixels };
}

function element({ path, fill = 'none', stroke, width, at, label }: Shape, index: number): string {
  const id = `blend-${index}`;
  const [definition, paint] =
    typeof stroke === 'object' ? [gradientElement(id, stroke), `url(#${id})`] : ['', stroke];
  const outline = paint ? ` stroke="${paint}" stroke-width="${width}"` : '';
  const placed = at ? ` transform="translate(${at[0]} ${at[1]}) scale(${at[2]})"` : '';
  const words = label
    ? `<text y="${label.size * LABEL_DROP}" font-family="system-ui, sans-serif" font-size="${label.size}" font-weight="600" text-anchor="middle" fill="${label.colour}"${placed}>${label.text}</text>`
    : '';
  return `${definition}<path d="${path}" fill="${fill}"${outline}${placed}/>${words}`;
}

function gradientElement(id: string, { from, to, colours }: Gradient): string {
  const stops = colours.map((colour, stop) => `<stop offset="${stop}" stop-color="${colour}"/>`);
  return `<linearGradient id="${id}" gradientUnits="userSpaceOnUse" x1="${from[0]}" y1="${from[1]}" x2="${to[0]}" y2="${to[1]}">${stops.join('')}</linearGradient>`;
}
