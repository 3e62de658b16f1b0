// Turns a Java solution into the file that is compiled. Every line keeps its number.
import { type Judge } from '../../core/check/judges.ts';
import { codeOf, replaceInCode, scopesAt } from './source-text.ts';

const LEETCODE_IMPORTS = [
  'java.io',
  'java.math',
  'java.util',
  'java.util.concurrent',
  'java.util.concurrent.atomic',
  'java.util.function',
  'java.util.regex',
  'java.util.stream',
  'javafx.util',
]
  .map((name) => `import ${name}.*;`)
  .join('');

/** LeetCode supplies this class of JavaFX, which a JDK does not hold. */
export const PAIR_SOURCE = `package javafx.util;
import java.util.Objects;
public class Pair<K, V> implements java.io.Serializable {
  private final K key;
  private final V value;
  public Pair(K key, V value) { this.key = key; this.value = value; }
  public K getKey() { return key; }
  public V getValue() { return value; }
  public int hashCode() { return 31 * Objects.hashCode(key) + Objects.hashCode(value); }
  public String toString() { return key + "=" + value; }
  public boolean equals(Object other) {
    return other instanceof Pair
        && Objects.equals(key, ((Pair<?, ?>) other).key)
        && Objects.equals(value, ((Pair<?, ?>) other).value);
  }
}`;

const PACKAGE = /^\s*package\s[^;]*;/;
const EXIT =
  /\b(?:java\.lang\.)?(?:System\s*(\.|::)|Runtime\s*\.\s*getRuntime\(\)\s*\.)\s*(?:exit|halt)\b/g;

export function javaFileOf(source: string, judge: Judge): string {
  const text = withDriverAsProcess(withoutPublicClasses(source));
  const at = PACKAGE.exec(codeOf(text))?.[0].length ?? 0;
  return text.slice(0, at) + (judge.name === 'leetcode' ? LEETCODE_IMPORTS : '') + text.slice(at);
}

/** A class that is not public may stand in a file of any name. */
function withoutPublicClasses(source: string): string {
  return replaceInCode(source, /\bpublic\b/g, ({ input, index }) =>
    scopesAt(input, index).length === 0 ? '' : 'public',
  );
}

/** Many cases share one JVM, so the driver stands in for its end and for its standard streams. */
function withDriverAsProcess(source: string): string {
  const replacements: [RegExp, (match: RegExpExecArray) => string][] = [
    [/\bRuntime\s*\.\s*getRuntime\(\)\s*\.\s*addShutdownHook\b/g, () => 'mazebreak.Driver.addHook'],
    [EXIT, ([, separator = '.']) => `mazebreak.Driver${separator}exit`],
    [
      /\bimport static java\.lang\.System\.\*;/g,
      ([all]) => `${all}import static mazebreak.Driver.exit;`,
    ],
    [
      /\b(?:java\.io\.)?FileDescriptor\.(in|out)\b/g,
      ([, name]) => `mazebreak.Driver.${name}Descriptor()`,
    ],
  ];
  return replacements
    .reduce((text, [pattern, replacement]) => replaceInCode(text, pattern, replacement), source)
    .replace(/"\/dev\/std(in|out)"/g, 'mazebreak.Driver.$1Path()');
}

/** Baekjoon starts `java Main`. We find the class wherever it is, and say what the judge needs. */
export function submissionNote(source: string, judge: Judge): string | null {
  const code = codeOf(source);
  if (judge.functionName || (!PACKAGE.test(code) && /\bclass\s+Main\b/.test(code))) return null;
  return 'Before you submit this to Baekjoon, make sure that its class is named Main and that it has no package line.';
}
