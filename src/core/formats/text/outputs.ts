import { lineAt } from './sheet.ts';
import { speaksOfRules } from './stated-rules.ts';
import { cite, type Excerpt, lineBreaksOf, lineCounter } from './surroundings.ts';

/** The lines that `mazebreak solve` and `mazebreak maximize` print above a drawing. */
const OWN_WORDS =
  /^ {0,8}\d[\d,]{0,12} (?:cells? \([\d,]{1,12} moves?\)[.,].*|search(?:es)?, [\d,]{1,16} states?, .{1,20} ms\. *)$/gm;
const OTHER_BREAKS = /breaking [\d,]+ walls|with no break/;

/** A few words in any language, such as "Sample Output 1" or "出力". A row of letters has only capitals of our alphabet. */
const LABEL = String.raw`^[#*【 ]{0,8}(?=.{0,40}(?:[\p{Ll}\p{Lo}]{2}|[^\P{L}A-Za-z]|[A-Z]{2}PUT))\p{L}[\p{L}\p{M} ]{1,40}(?: ?#?\d{1,3}(?=[:*】 ]{0,8}\p{L}{0,4}$|:))?[:*】 ]{0,8}(?:\p{L}{2,4}$)?`;
/** A judge's sample is known by its shape: a label and a size line, and after the rows a label and an answer. */
const INPUT_LABEL = new RegExp(String.raw`${LABEL}$(?=\s{1,8}[1-9]\d{0,8}[ \n][1-9])`, 'gmu');
/** A length or a verdict. Some judges want a verdict, a length and the moves. */
const ANSWER = String.raw`(?:(?:(?:Yes|YES|yes)\s{1,8})?-?(?:0|[1-9]\d{0,8})(?:\s{1,8}[UDLR]{1,9999})?|Yes|YES|yes|No|NO|no|[Ii]mpossible|IMPOSSIBLE|[Tt]rue|[Ff]alse)`;
const OUTPUT = new RegExp(
  String.raw`${LABEL}(?:(?<=: {0,8})|\s{1,40})${ANSWER} {0,40}$(?!\n[01#.]{2})`,
  'gmu',
);

const MOST_ANSWERS_KEPT = 4;

/** Takes out what Mazebreak itself printed above a maze. */
export function withoutOwnWords(text: string, notices: string[]): string {
  return text.replace(OWN_WORDS, (words, at: number) => {
    const breaks = notices.length === 0 && OTHER_BREAKS.exec(words);
    if (breaks)
      notices.push(
        `${cite({ text: breaks[0], line: lineAt(text, at) })} does not set the number of breaks. To set it, add a line such as "k = 2".`,
      );
    return '';
  });
}

/** Takes out a judge's labels, and the first few answers that it gives. Every line keeps its number. */
export function takeAnswers(whole: string): { text: string; answers: Excerpt[] } {
  const answers: Excerpt[] = [];
  const input = whole.replace(INPUT_LABEL, '');
  // What a program printed may be the maze itself, so an answer has to come after some cells.
  const firstCell = input.search(/[01#.]/);
  const lineOf = lineCounter(input);
  const text = input.replace(OUTPUT, (output, at: number) => {
    if (at <= firstCell || speaksOfRules(output)) return output;
    if (answers.length < MOST_ANSWERS_KEPT) answers.push({ text: output, line: lineOf(at) });
    return lineBreaksOf(output);
  });
  return { text, answers };
}
