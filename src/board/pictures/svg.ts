import { type Size } from '../../core/model/geometry.ts';
import { GRID_FROM } from '../details.ts';
import { placeEnds } from '../ends.ts';
import { lowerShapes, upperShapes } from '../layers.ts';
import { hexOf, type Palette } from '../palette.ts';
import { fillPixels, patchOf } from '../pixels.ts';
import { routeDrawingOf } from '../route-drawing.ts';
import { type Scene } from '../scene.ts';
import { type Gradient, LABEL_DROP, type Shape } from '../shapes.ts';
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
  const route = routeDrawingOf(scene, 0, range, scale, palette);

  const patch = patchOf(range, 1);
  const pixels = new Uint32Array(width * height);
  fillPixels(scene, 0, patch, scale, palette, pixels);
  route.paint(patch, pixels);
  const cells = [
    ...runsOf(pixels, width, palette.pixel.open),
    ...(scale >= GRID_FROM ? [gridOf(maze, cellPixels, palette)] : []),
  ];
  const ends = placeEnds(scene.puzzle, scale, { width: side * scale, height: side * scale });
  const marks = [
    ...lowerShapes(scene, route, range, scale, palette),
    ...upperShapes(scene, route, ends, range, scale, palette),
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

function element(shape: Shape, index: number): string {
  const { path, fill = 'none', stroke, width, dash, opacity, at, label } = shape;
  const id = `blend-${index}`;
  const [definition, paint] =
    typeof stroke === 'object' ? [gradientElement(id, stroke), `url(#${id})`] : ['', stroke];
  const outline = paint ? ` stroke="${paint}" stroke-width="${width}"` : '';
  const dashed = dash?.length ? ` stroke-dasharray="${dash.join(' ')}"` : '';
  const faded = opacity === undefined ? '' : ` opacity="${opacity}"`;
  const placed = at ? ` transform="translate(${at[0]} ${at[1]}) scale(${at[2]})"` : '';
  const words = label
    ? `<text y="${label.size * LABEL_DROP}" font-family="system-ui, sans-serif" font-size="${label.size}" font-weight="600" text-anchor="middle" fill="${label.colour}"${placed}>${label.text}</text>`
    : '';
  if (!path) return words;
  return `${definition}<path d="${path}" fill="${fill}"${outline}${dashed}${faded}${placed}/>${words}`;
}

function gradientElement(id: string, { from, to, colours }: Gradient): string {
  const stops = colours.map((colour, stop) => `<stop offset="${stop}" stop-color="${colour}"/>`);
  return `<linearGradient id="${id}" gradientUnits="userSpaceOnUse" x1="${from[0]}" y1="${from[1]}" x2="${to[0]}" y2="${to[1]}">${stops.join('')}</linearGradient>`;
}
