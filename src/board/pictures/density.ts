/** About how many CSS pixels a large board spans on a desktop screen. */
const SCREEN_PIXELS = 760;

/**
 * A picture's pixels for each pixel of a screen. A large picture is viewed shrunk, so it is drawn
 * as a dense screen would draw it, and not as a board that was zoomed in.
 */
export function pictureDensity(cellPixels: number, cells: number): number {
  return Math.max(1, Math.min(cellPixels, (cellPixels * cells) / SCREEN_PIXELS));
}
