/** Prints a Markdown table row by row. A row that misses its target fails the run. */
export function report(title, ...columns) {
  const line = (cells) => console.log(`| ${cells.join(' | ')} |`);
  console.log(`\n## ${title}\n`);
  line([...columns, 'Met']);
  line([...columns, 'Met'].map(() => '---'));
  return (isMet, ...cells) => {
    if (isMet === false) process.exitCode = 1;
    line([...cells, isMet === null ? '' : isMet ? 'yes' : '**no**']);
  };
}

export const whole = (value) => Math.round(value).toLocaleString('en');

export function time(ms) {
  if (ms >= 1000) return `${(ms / 1000).toFixed(ms < 100_000 ? 1 : 0)} s`;
  if (ms < 1) return `${Number((ms * 1000).toPrecision(2))} µs`;
  return `${ms < 10 ? ms.toFixed(1) : Math.round(ms)} ms`;
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The median time of some calls, after one to warm up. */
export function timed(action, runs = 5) {
  action();
  return median(
    Array.from({ length: runs }, () => {
      const began = performance.now();
      action();
      return performance.now() - began;
    }),
  );
}

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
export const times = (ratio) => `${ratio.toFixed(1)}×`;
