// An exported SVG carries its link, so that it can be read back as its maze.
const OPENING = '<metadata id="mazebreak-link">';

export function svgWithLink(svg: string, link: string): string {
  return svg.replace('</svg>', `${OPENING}${link}</metadata>\n</svg>`);
}

export function linkInSvg(text: string): string | null {
  const at = text.indexOf(OPENING);
  const end = at < 0 ? at : text.indexOf('<', at + OPENING.length);
  return end < 0 ? null : text.slice(at + OPENING.length, end);
}
