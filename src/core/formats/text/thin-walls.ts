const ACROSS = /[-─━═]/;
const POSTS = /[+o*\u2500-\u257f]/;
/** Whatever stands on a horizontal line of the drawing. */
const LEVEL_MARKS = /[-+\u2500\u2501\u250c-\u2550\u2552-\u257f]/;
/** Whatever stands on a vertical line of the drawing. */
const UPRIGHTS = /[+|\u2502\u2503\u250c-\u254b\u2551-\u257f]/g;

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

/**
 * Art with thin walls between wide rooms, as in `+---+`, becomes (2w + 1) × (2h + 1) cells: one for
 * each room, each side and each corner. Null for any other art. `indexOf` tells which text a row is from.
 */
export function readThinWalls(
  texts: readonly string[],
): { rows: string[]; indexOf: (y: number) => number } | null {
  const top = texts[0].trim();
  if (!POSTS.test(top[0] ?? '') || !ACROSS.test(top) || texts.length < 3) return null;
  // A copy often begins at the first symbol, and so loses that line's indent.
  const indent = texts[texts.length - 1].search(/\S/);
  const lines = texts.map((text, y) =>
    y === 0 ? top : text.slice(indent).trimEnd().padEnd(top.length),
  );
  if (lines.some((line) => line.length !== top.length)) return null;

  let [pitch, rowPitch] = [top.length - 1, lines.length - 1];
  lines.forEach((line, y) => {
    if (line.startsWith(top[0]) || LEVEL_MARKS.test(line)) rowPitch = greatestDivisor(y, rowPitch);
    const drawing = y === 0 ? line.replaceAll(top[0], '+') : line;
    for (const { index } of drawing.matchAll(UPRIGHTS)) pitch = greatestDivisor(index, pitch);
  });
  const [columns, roomRows] = [(top.length - 1) / pitch, (lines.length - 1) / rowPitch];
  if (pitch < 3 || rowPitch < 2 || columns * roomRows < 2) return null;

  /** The characters that a cell of the grid covers along one axis. */
  const span = (at: number, step: number): [number, number] => {
    const line = (at >> 1) * step;
    return at % 2 === 0 ? [line, line + 1] : [line + 1, line + step];
  };
  const rows: string[] = [];
  for (let y = 0; y <= 2 * roomRows; y++) {
    const band = lines.slice(...span(y, rowPitch));
    let row = '';
    for (let x = 0; x <= 2 * columns; x++) {
      const marks = band
        .map((line) => line.slice(...span(x, pitch)))
        .join('')
        .replaceAll(' ', '');
      const isWall = (x % 2 === 0 && y % 2 === 0) || /[-|\u2500-\u257f]/.test(marks);
      // Different marks in one room mean that each character is a cell after all.
      if (!isWall && new Set(marks).size > 1) return null;
      row += isWall ? '|' : (marks[0] ?? ' ');
    }
    rows.push(row);
  }
  return { rows, indexOf: (y) => span(y, rowPitch)[0] };
}
