// Plain JavaScript may pass anything. All that comes into the library is checked against a schema,
// and the core then trusts its types. A schema's message says what was wanted.
import { closest } from 'fastest-levenshtein';
import * as v from 'valibot';
import type { CheckProgress } from '../core/check/check.ts';
import { JUDGE_NAMES, type JudgeName } from '../core/check/judges.ts';
import { MOST_MAZES } from '../core/check/maze-set.ts';
import { MISTAKE_NAMES, type MistakeName } from '../core/check/mistakes.ts';
import { type Language, LANGUAGES } from '../core/check/program.ts';
import { InputError } from '../core/errors.ts';
import { type ReadOptions, ROLES } from '../core/formats/reading.ts';
import { MAXIMIZE_METHODS, type MaximizeMethod, MOST_THREADS } from '../core/maximize/settings.ts';
import { GENERATOR_NAMES, type GeneratorName } from '../core/model/generators.ts';
import { CUT_CORNERS } from '../core/model/level.ts';
import { METHOD_NAMES, type MethodName } from '../core/model/methods.ts';
import { type Footprint, FOOTPRINTS } from '../core/model/towers.ts';
import { describeValue, quoted } from '../core/words.ts';
import type { MaximizeResult } from './maximize-result.ts';

export interface SolveOptions extends ReadOptions {
  /** Walls that may be broken. Overrides a value in the input; 1 by default. */
  readonly breaks?: number | undefined;
  /** A method to use in place of the fastest. */
  readonly method?: MethodName | undefined;
}

/** Each overrides the input's own rule. */
export interface RuleOptions extends ReadOptions {
  /** Walls that Solve may break. `maximize` takes it for `against`, if that is not given. */
  readonly breaks?: number | undefined;
  /** The most towers to add, or with `improve`, to have in all. Null means any number. */
  readonly budget?: number | null | undefined;
  /** The length that Maximize counts is that of a walker who may break this many walls. */
  readonly against?: number | undefined;
  /** The side of a tower in cells. */
  readonly footprint?: Footprint | undefined;
  /** Maximize starts from the input's walls, and may move them. The result is never worse. */
  readonly improve?: boolean | undefined;
}

export interface LinkOptions extends RuleOptions {
  /** Hears of what was assumed or left out, since the result is plain text. By default, `console.warn`. */
  readonly onNotice?: ((notice: string) => void) | undefined;
}

export type WriteOptions = LinkOptions;

export interface MaximizeOptions extends RuleOptions {
  /** The time limit: 2 by default, or none when `work` is given. */
  readonly seconds?: number | undefined;
  /** A limit in search states, under which the same seed always gives the same maze. */
  readonly work?: number | undefined;
  readonly seed?: number | undefined;
  /** "dfs" is the plain depth-first search, for comparison. */
  readonly method?: MaximizeMethod | undefined;
  /** A rough cap in megabytes. A proof that does not fit is given up. */
  readonly memory?: number | undefined;
  /** Ends the search, which then gives the best maze so far. `onProgress` may abort it. */
  readonly signal?: AbortSignal | undefined;
  /** Called whenever the maze or a bound improves. */
  readonly onProgress?: ((best: MaximizeResult) => void) | undefined;
}

export interface MaximizeAsyncOptions extends MaximizeOptions {
  /** By default one a core, up to 4. With `work` it is one, since only that repeats itself. */
  readonly threads?: number | undefined;
}

export interface CheckOptions {
  /** By default, the one that the function's name points to. */
  readonly judge?: JudgeName | undefined;
  /** Of source code. By default, it is told from the code. */
  readonly language?: Language | undefined;
  /** By default 10, or no limit if `cases` is given. */
  readonly seconds?: number | undefined;
  /** The most cases to try. */
  readonly cases?: number | undefined;
  readonly seed?: number | undefined;
  /** Aborting it rejects the check with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: CheckProgress) => void) | undefined;
}

export interface GenerateOptions {
  /** "noise" by default. */
  readonly kind?: GeneratorName | undefined;
  /** The width and the height: 8 by 8 by default. */
  readonly size?: readonly [width: number, height: number] | undefined;
  readonly seed?: number | undefined;
  /** How many mazes: 1 by default. */
  readonly count?: number | undefined;
  /** Walls that may be broken: 1 by default. Unless it is 0, a break shortens every route. */
  readonly breaks?: number | undefined;
  /** A known mistake, which gives a wrong answer on every maze. */
  readonly trap?: MistakeName | undefined;
}

export const LEAST_MEGABYTES = 50;

export function whole(least = 0, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  const range = most === Number.MAX_SAFE_INTEGER ? '' : ` to ${most}`;
  const wanted = `a whole number from ${least}${range}`;
  return v.message(v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most)), wanted);
}

export function oneOf<const Choice extends string | number>(
  choices: readonly Choice[],
): v.GenericSchema<Choice> {
  return v.picklist(choices, `one of ${choices.join(', ')}`);
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !isList(value);
}

export const YES_OR_NO = v.boolean('true or false');
export const POINT = v.pipe(
  v.custom<ArrayLike<unknown>>((value) => isList(value) && value.length === 2, 'a pair [x, y]'),
  v.transform((pair) => Array.from(pair)),
  v.tuple([whole(), whole()]),
);
const CALLBACK = v.function('a function');

type Schemas<Options> = Record<keyof Required<Options>, v.GenericSchema>;

export const READ_SCHEMAS: Schemas<ReadOptions> = {
  start: POINT,
  goal: POINT,
  invert: YES_OR_NO,
  costs: YES_OR_NO,
  diagonal: YES_OR_NO,
  cutCorners: oneOf(CUT_CORNERS),
  symbols: v.pipe(
    v.custom(isRecord, 'an object such as { "2": "wall" }'),
    v.record(v.string(), oneOf(ROLES)),
  ),
  scale: whole(1),
};
export const SOLVE_SCHEMAS: Schemas<SolveOptions> = {
  ...READ_SCHEMAS,
  breaks: whole(),
  method: oneOf(METHOD_NAMES),
};
export const RULE_SCHEMAS: Schemas<RuleOptions> = {
  ...READ_SCHEMAS,
  breaks: whole(),
  budget: v.nullable(whole()),
  against: whole(),
  footprint: oneOf(FOOTPRINTS),
  improve: YES_OR_NO,
};
export const LINK_SCHEMAS: Schemas<LinkOptions> = { ...RULE_SCHEMAS, onNotice: CALLBACK };
const SEARCH_SCHEMAS = {
  seconds: v.message(v.pipe(v.number(), v.minValue(0)), 'a number from 0'),
  seed: whole(),
  signal: v.instance(AbortSignal, 'an AbortSignal'),
  onProgress: CALLBACK,
};
export const MAXIMIZE_SCHEMAS: Schemas<MaximizeAsyncOptions> = {
  ...RULE_SCHEMAS,
  ...SEARCH_SCHEMAS,
  work: whole(),
  method: oneOf(MAXIMIZE_METHODS),
  memory: whole(LEAST_MEGABYTES),
  threads: whole(1, MOST_THREADS),
};
export const CHECK_SCHEMAS: Schemas<CheckOptions> = {
  ...SEARCH_SCHEMAS,
  judge: oneOf(JUDGE_NAMES),
  language: oneOf(LANGUAGES),
  cases: whole(1),
};

export const GENERATE_SCHEMAS: Schemas<GenerateOptions> = {
  kind: oneOf(GENERATOR_NAMES),
  size: v.strictTuple([whole(1), whole(1)], 'a pair [width, height]'),
  seed: whole(),
  count: whole(1, MOST_MAZES),
  breaks: whole(),
  trap: oneOf(MISTAKE_NAMES),
};

const OPTION_NAMES = Object.keys({
  ...GENERATE_SCHEMAS,
  ...LINK_SCHEMAS,
  ...MAXIMIZE_SCHEMAS,
  ...CHECK_SCHEMAS,
});

/** The options that `schemas` names. Another function's are left out, so that one object can serve several calls. */
export function validOptions<Options>(given: unknown, schemas: Schemas<Options>): Options {
  if (!isRecord(given)) return refuse('The options', 'an object, such as { breaks: 0 }', given);
  refuseUnknown('option', given, OPTION_NAMES);
  const options: Record<string, unknown> = {};
  for (const name in schemas) {
    if (given[name] !== undefined)
      options[name] = valid(`The option ${name}`, schemas[name], given[name]);
  }
  return options as Options;
}

export function refuseUnknown(
  noun: string,
  given: Readonly<Record<string, unknown>>,
  names: readonly string[],
): void {
  const unknown = Object.keys(given).find(
    (name) => given[name] !== undefined && !names.includes(name),
  );
  if (unknown === undefined) return;
  throw new InputError(
    `There is no ${noun} ${quoted(unknown)}. Did you mean "${closest(unknown, names)}"?`,
  );
}

export function valid<Value>(
  subject: string,
  schema: v.GenericSchema<unknown, Value>,
  value: unknown,
): Value {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  const [{ path = [], message, input }] = issues;
  const place = path.map(({ key }) =>
    /^[a-z]\w*$/i.test(String(key)) ? `.${String(key)}` : `[${describeValue(key)}]`,
  );
  return refuse(subject + place.join(''), message, input);
}

export function refuse(subject: string, wanted: string, value: unknown): never {
  throw new InputError(`${subject} must be ${wanted}, not ${describeValue(value)}.`);
}
