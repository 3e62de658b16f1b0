// One chunk, loaded when the first picture is asked for.
export { gifOf } from './gif.ts';
export { pngOf } from './png.ts';
export { svgOf } from './svg.ts';
