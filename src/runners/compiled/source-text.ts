// Just enough reading of Java and C++ to find a declaration. The compiler does the rest.

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|\bR"(\w*)\([^]*?\)\1"|"(?:\\.|[^"\\\n])*"|'(?:\\\w+|\\.|[^'\\\n])'/g;

/** Without a byte-order mark, and with one kind of line end. */
export function normalized(source: string): string {
  return source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

/** The source with blanks for its comments and literals, so that every position stays as it is. */
export function codeOf(source: string): string {
  return source.replace(COMMENT_OR_LITERAL, (text) => text.replace(/[^\n]/g, ' '));
}

/** Replaces what `pattern` matches outside comments and literals, and keeps the lines' numbers. */
export function replaceInCode(
  source: string,
  pattern: RegExp,
  replacement: (match: RegExpExecArray) => string,
): string {
  return [...codeOf(source).matchAll(pattern)].reduceRight(
    (text, match) =>
      text.slice(0, match.index) +
      replacement(match) +
      match[0].replace(/[^\n]/g, '') +
      text.slice(match.index + match[0].length),
    source,
  );
}

/** What stands before each brace that is open at a position, such as "class Solution", outermost first. */
export function scopesAt(code: string, position: number): string[] {
  const scopes: string[] = [];
  for (const [, head, end] of code.slice(0, position).matchAll(/([^{};]*)([{};]|$)/g)) {
    if (end === '{') scopes.push(head.trim());
    else if (end === '}') scopes.pop();
  }
  return scopes;
}
