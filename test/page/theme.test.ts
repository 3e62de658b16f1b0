import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ROOT } from '../support/site.ts';

const CSS = readFileSync(join(ROOT, 'src/ui/styles/theme.css'), 'utf8');

/** The colours of a variable: one, or the stops of a ramp. */
function coloursOf(theme, name) {
  const block = CSS.slice(CSS.indexOf(`[data-theme='${theme}']`));
  return new RegExp(`--${name}: (.*);`).exec(block)[1].split(', ');
}

function luminance(hex) {
  const digits = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
    const value = parseInt(digits.slice(1 + 2 * channel, 3 + 2 * channel), 16) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);
}

/** As WCAG defines it. */
function contrast(one, other) {
  const [darker, lighter] = [luminance(one), luminance(other)].toSorted((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

describe.each(['light', 'dark'])('the %s theme', (theme) => {
  it.each([
    ['text', 'ramp'],
    ['text', 'ramp-broken'],
    ['open', 'frontier'],
    ['open', 'frontier-broken'],
  ])('keeps numbers in --%s readable on --%s', (ink, ground) => {
    for (const colour of coloursOf(theme, ground))
      expect(contrast(coloursOf(theme, ink)[0], colour), colour).toBeGreaterThanOrEqual(4.5);
  });
});

it('tells the dark theme’s two ramps apart by lightness at every distance', () => {
  const broken = coloursOf('dark', 'ramp-broken');
  coloursOf('dark', 'ramp').forEach((colour, stop) =>
    expect(contrast(colour, broken[stop]), colour).toBeGreaterThan(1.5),
  );
});
