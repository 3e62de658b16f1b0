// Slide programs read only plain SVG 1.1, so this writes no styles, `paint-order` or colours with alpha.
import { type Size } from '../../../core/model/geometry.ts';
import { hexOf } from '../palette.ts';
import { type CellImage, type Renderer } from '../renderer.ts';
import {
  boxPath,
  FONT_FAMILY,
  type Gradient,
  type Label,
  LABEL_DROP,
  LABEL_WEIGHT,
  type Placement,
  placementOf,
  type Shape,
} from '../shapes.ts';

type Attributes = Record<string, string | number | undefined>;

/** Writes what is drawn as SVG, an element to a line. */
export class SvgRenderer implements Renderer {
  private readonly lines: string[] = [];

  drawCells({ width, height, box, isSmoothed, fill }: CellImage): void {
    const pixels = new Uint32Array(width * height);
    fill(pixels);
    const paths = [...runsByColour(pixels, width)].toSorted(([, a], [, b]) => b.length - a.length);
    // The colour that would take the most to write lies under the others, as one box.
    paths[0][1] = boxPath({ x: 0, y: 0, width, height });
    const group = {
      transform: matrix(box.width / width, box.height / height, box.x, box.y),
      'shape-rendering': isSmoothed ? undefined : 'crispEdges',
    };
    const cells = paths.map(([colour, d]) => element('path', { d, fill: hexOf(colour) }));
    this.lines.push(element('g', group, `\n${cells.join('\n')}\n`));
  }

  drawShapes(shapes: readonly Shape[], frame: Placement): void {
    for (const shape of shapes) {
      const placement = placementOf(shape, frame);
      if (shape.path) this.drawPath(shape, placement);
      if (shape.label) this.drawLabel(shape.label, placement);
    }
  }

  document({ width, height }: Size, title: string): string {
    const root = {
      xmlns: 'http://www.w3.org/2000/svg',
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
      'font-family': FONT_FAMILY,
      'text-anchor': 'middle',
    };
    const lines = [element('title', {}, escaped(title)), ...this.lines];
    return `${element('svg', root, `\n${lines.join('\n')}\n`)}\n`;
  }

  private drawPath(
    { path, fill = 'none', stroke, width, dash, opacity }: Shape,
    [x, y, size]: Placement,
  ): void {
    const line = typeof stroke === 'object' ? this.define(stroke) : stroke;
    this.lines.push(
      element('path', {
        d: path,
        ...paint('fill', fill, opacity),
        ...(line && { ...paint('stroke', line, opacity), 'stroke-width': width }),
        'stroke-dasharray': dash?.map(spell).join(' ') || undefined,
        transform: matrix(size, size, x, y),
      }),
    );
  }

  private drawLabel(label: Label, [x, y, unit]: Placement): void {
    const { text, colour, weight = LABEL_WEIGHT, anchor, squeeze = 1, halo } = label;
    const size = label.size * unit;
    const letters = {
      x: x / squeeze,
      y: y + size * LABEL_DROP,
      'font-size': size,
      'font-weight': weight,
      'text-anchor': anchor,
      transform: squeeze < 1 ? matrix(squeeze, 1, 0, 0) : undefined,
    };
    const write = (paints: Attributes): void =>
      void this.lines.push(element('text', { ...letters, ...paints }, escaped(text)));
    if (halo) write({ fill: 'none', stroke: halo.colour, 'stroke-width': halo.width * size });
    write({ fill: colour });
  }

  /** Gives the paint that refers to the gradient. */
  private define({ from: [x1, y1], to: [x2, y2], colours }: Gradient): string {
    const id = `blend-${this.lines.length}`;
    const stops = colours.map((colour, offset) =>
      element('stop', { offset, 'stop-color': colour }),
    );
    const attributes = { id, gradientUnits: 'userSpaceOnUse', x1, y1, x2, y2 };
    this.lines.push(element('defs', {}, element('linearGradient', attributes, stops.join(''))));
    return `url(#${id})`;
  }
}

/** For each colour, a path with a box for each run of it in a row. Each box is placed from the last, which is shortest. */
function runsByColour(pixels: Uint32Array, width: number): Map<number, string> {
  const paths = new Map<number, string>();
  const lastStarts = new Map<number, number>();
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    const colour = pixels[start];
    for (end = start + 1; end % width !== 0 && pixels[end] === colour;) end++;
    const last = lastStarts.get(colour) ?? 0;
    const across = (start % width) - (last % width);
    const down = Math.floor(start / width) - Math.floor(last / width);
    const run = `m${across} ${down}h${end - start}v1h${start - end}z`;
    paths.set(colour, (paths.get(colour) ?? '') + run);
    lastStarts.set(colour, start);
  }
  return paths;
}

function paint(name: 'fill' | 'stroke', colour: string, opacity = 1): Attributes {
  const [, opaque = colour, alpha = 'ff'] = /^(#\w{6})(\w\w)$/.exec(colour) ?? [];
  const share = (opacity * parseInt(alpha, 16)) / 255;
  return { [name]: opaque, [`${name}-opacity`]: share < 1 ? share : undefined };
}

function spell(value: number): string {
  return String(Number(value.toPrecision(6)));
}

function matrix(across: number, down: number, x: number, y: number): string {
  return `matrix(${[across, 0, 0, down, x, y].map(spell).join(' ')})`;
}

function escaped(text: string): string {
  return text.replace(/[<&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function element(name: string, attributes: Attributes, contents?: string): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined
      ? []
      : ` ${key}="${typeof value === 'number' ? spell(value) : escaped(value)}"`,
  );
  const opening = `<${name}${written.join('')}`;
  return contents === undefined ? `${opening}/>` : `${opening}>${contents}</${name}>`;
}
