import { cite, type Excerpt, lineBreaksOf, lineCounter } from './surroundings.ts';

/** The lines that `mazebreak solve` and `mazebreak maximize` print above a drawing. */
const OWN_WORDS =
  /^ {0,8}\d[\d,]{0,12} (?:cells? \([\d,]{1,12} moves?\)[.,].*|search(?:es)?, [\d,]{1,16} states?, .{1,20} ms\. *)$/gm;
const OTHER_BREAKS = /breaking [\d,]+ walls|with no break/;

const SAMPLE_HEADING =
  /^[#* ]{0,8}(?:(?:sample|example|test) input|예제 입력)(?: ?#?\d{1,3})?[:* ]{0,8}(?:copy|복사)?$/gim;
const OUTPUT_HEADING = String.raw`^[#* ]{0,8}(?:(?:sample|example|test|expected|correct|actual|your|my|예제) )?(?:output|expected|answer|result|stdout|출력)(?: ?#?\d{1,3}(?=[:* ]{0,8}(?:copy|복사)?$|:))?[:* ]{0,8}(?:copy|복사)?`;
/** A length or a verdict. Some judges want a verdict, a length and the moves. */
const ANSWER = String.raw`(?:(?:yes\s{1,8})?-?(?:0|[1-9]\d{0,8})(?:\s{1,8}[UDLR]{1,9999})?|yes|no|impossible|true|false)`;
const OUTPUT = new RegExp(
  String.raw`${OUTPUT_HEADING}\s{0,40}${ANSWER} {0,40}$(?!\n[01#.]{2})`,
  'gim',
);

export interface Outputs {
  readonly text: string;
  /** The first few answers that the text gives for its maze. */
  readonly answers: Excerpt[];
  readonly notices: string[];
}

const MOST_ANSWERS_KEPT = 4;

/** Takes out what a judge or Mazebreak itself printed about the maze. Every line keeps its number. */
export function takeOutputs(whole: string): Outputs {
  const [answers, notices]: [Excerpt[], string[]] = [[], []];
  const lineOfWords = lineCounter(whole);
  const input = whole
    .replace(OWN_WORDS, (words, at: number) => {
      const breaks = notices.length === 0 && OTHER_BREAKS.exec(words);
      if (breaks) {
        notices.push(
          `${cite({ text: breaks[0], line: lineOfWords(at) })} does not set the number of breaks. To set it, add a line such as "k = 2".`,
        );
      }
      return '';
    })
    .replace(SAMPLE_HEADING, '');
  // What a program printed may be the maze itself, so an answer has to come after some cells.
  const firstCell = input.search(/[01#.]/);
  const lineOf = lineCounter(input);
  const text = input.replace(OUTPUT, (output, at: number) => {
    if (at <= firstCell) return output;
    if (answers.length < MOST_ANSWERS_KEPT) answers.push({ text: output, line: lineOf(at) });
    return lineBreaksOf(output);
  });
  return { text, answers, notices };
}
