import { hexOf, type Palette } from '../palette.ts';
import { fillPixels, patchOf } from '../pixels.ts';
import { type Scene } from '../scene.ts';
import { crackShapes, endShapes, routePath, routeShapes, type Shape } from '../shapes.ts';

/** The board as one plane: its cells in runs of one colour, then the route and the marks. */
export function svgOf(shown: Scene, palette: Palette): string {
  const scene = { ...shown, planes: 1 };
  const { maze, route } = scene;
  const { width, height } = maze;
  const scale = Math.max(1, Math.min(32, Math.floor(1200 / Math.max(width, height))));
  const range = { left: 0, top: 0, right: width, bottom: height };
  const pixels = new Uint32Array(width * height);
  fillPixels(scene, 0, patchOf(range, 1), palette, pixels);

  const runs = new Map<number, string>();
  for (let cell = 0, end = 0; cell < pixels.length; cell = end) {
    const colour = pixels[cell];
    for (end = cell + 1; end % width !== 0 && pixels[end] === colour;) end++;
    if (colour === palette.pixel.open) continue;
    runs.set(
      colour,
      `${runs.get(colour) ?? ''}M${cell % width} ${Math.floor(cell / width)}h${end - cell}v1h${cell - end}z`,
    );
  }
  const cells = [...runs].map(([colour, path]): Shape => ({ path, fill: hexOf(colour) }));
  const line = route && routePath(maze, route, range, Infinity);
  const marks = [
    ...(route ? crackShapes(maze, route, scale, palette) : []),
    ...(line ? routeShapes(line, scale, palette) : []),
    ...endShapes(maze, scale, palette),
  ];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width * scale}" height="${height * scale}" viewBox="0 0 ${width} ${height}">`,
    `<title>A ${width} by ${height} maze</title>`,
    `<rect width="${width}" height="${height}" fill="${palette.css.open}"/>`,
    `<g shape-rendering="crispEdges">${cells.map(element).join('\n')}</g>`,
    `<g stroke-linecap="round" stroke-linejoin="round">${marks.map(element).join('\n')}</g>`,
    '</svg>\n',
  ].join('\n');
}

function element({ path, fill = 'none', stroke, width, at }: Shape): string {
  const outline = stroke ? ` stroke="${stroke}" stroke-width="${width}"` : '';
  const placed = at ? ` transform="translate(${at[0]} ${at[1]}) scale(${at[2]})"` : '';
  return `<path d="${path}" fill="${fill}"${outline}${placed}/>`;
}
