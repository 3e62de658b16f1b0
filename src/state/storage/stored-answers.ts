import { assert } from '../../core/errors.ts';
import { crc32 } from '../../core/formats/crc32.ts';
import { readLink, writeLink } from '../../core/formats/link/link.ts';
import { PLAIN_VIEW } from '../../core/formats/link/view.ts';
import { EVIDENCE, type Incumbent, type MeasuredMaze } from '../../core/maximize/incumbent.ts';
import type { Level } from '../../core/model/level.ts';
import { MAX_MAXIMIZE_CELLS } from '../../core/model/limits.ts';
import { DEFAULT_RULES, type Puzzle } from '../../core/model/puzzle.ts';
import { memoized } from '../memoized.ts';
import {
  type Answer,
  type Answers,
  firstAnswer,
  improved,
  measured,
  type QuestionKey,
} from '../session/answers.ts';
import type { SavedMazes, StoredMaze } from './saved-mazes.ts';

type Bounds = Omit<Incumbent, keyof MeasuredMaze>;

/** JSON has no Infinity, so a bound that is not known is null. */
function boundsIn(stored: unknown): Bounds {
  const { upperBound, lengthEvidence, wallBound, wallEvidence } = stored as Bounds;
  const bounds = { upperBound: upperBound ?? Infinity, lengthEvidence, wallBound, wallEvidence };
  assert(
    typeof bounds.upperBound === 'number' && Number.isInteger(wallBound),
    'bounds are numbers',
  );
  assert(
    EVIDENCE.includes(lengthEvidence) && EVIDENCE.includes(wallEvidence),
    'evidence has a name',
  );
  return bounds;
}

function hashOf(link: string): string {
  return crc32(new TextEncoder().encode(link)).toString(36);
}

const levelHash = memoized((level: Level): string => {
  const walls = new Uint8Array(level.width * level.height);
  return hashOf(writeLink({ level, walls, rules: DEFAULT_RULES }));
});

/** The level comes first, so that all its answers can be found without reading any other. */
function keyOf({ board, key }: Answer): string {
  return `mazebreak.answer.${levelHash(board.level)}.${hashOf(key)}`;
}

/** The maze is measured again, and its bounds are trusted. Null if the record is damaged, or belies its own bounds. */
function answerIn({ saved }: StoredMaze): Answer | null {
  try {
    const { puzzle, view } = readLink(saved?.link ?? '');
    const answer = firstAnswer(puzzle);
    const maze = measured(answer, view.result ?? puzzle.walls);
    return improved(answer, { ...maze, ...boundsIn(saved?.bounds) });
  } catch {
    return null;
  }
}

/** The answers in the browser's storage, which all tabs share. */
export class StoredAnswers {
  private readonly savedMazes: SavedMazes;
  /** By key, the record as this tab last read or wrote it. */
  private readonly seen = new Map<string, string>();
  /** By question, the answer that is known to be in storage. */
  private readonly stored = new Map<QuestionKey, Answer>();
  private lookedUp: Puzzle | null = null;

  constructor(savedMazes: SavedMazes) {
    this.savedMazes = savedMazes;
  }

  /** Those for a puzzle's level that this tab has not yet seen. */
  unread(puzzle: Puzzle): Answer[] {
    if (puzzle === this.lookedUp || puzzle.walls.length > MAX_MAXIMIZE_CELLS) return [];
    this.lookedUp = puzzle;
    try {
      const records = this.savedMazes.list('answer', `${levelHash(puzzle.level)}.`);
      const news = records.filter(({ key, text }) => this.seen.get(key) !== text);
      for (const { key, text } of news) this.seen.set(key, text);
      const answers = news.flatMap((record) => answerIn(record) ?? []);
      for (const answer of answers) this.stored.set(answer.key, answer);
      return answers;
    } catch {
      // Blocked storage is reported once there is something to lose.
      return [];
    }
  }

  /** Stores what has changed, but for a challenge's answer, which must be the same for everyone. */
  update(answers: Answers): void {
    for (const [key, answer] of this.stored) {
      if (answers.has(key)) continue;
      this.savedMazes.remove(keyOf(answer));
      this.stored.delete(key);
    }
    for (const [key, answer] of answers) {
      if (answer === this.stored.get(key) || answer.board.rules.isChallenge) continue;
      this.save(answer);
      this.stored.set(key, answer);
    }
  }

  private save(answer: Answer): void {
    const key = keyOf(answer);
    const record = this.savedMazes.get(key);
    // Another tab may have found a better one.
    const other = record && record.text !== this.seen.get(key) ? answerIn(record) : null;
    const { best } = other?.key === answer.key ? improved(answer, other.best) : answer;
    const { walls, upperBound, lengthEvidence, wallBound, wallEvidence } = best;
    const link = writeLink(readLink(answer.key).puzzle, { ...PLAIN_VIEW, result: walls });
    const bounds = { upperBound, lengthEvidence, wallBound, wallEvidence };
    const text = this.savedMazes.save(key, { name: '', link, bounds });
    if (best === answer.best) this.seen.set(key, text);
    else this.seen.delete(key);
  }
}
