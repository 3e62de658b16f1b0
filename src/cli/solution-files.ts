// The files that `mazebreak check` is given.
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import {
  guessBaekjoon,
  inferJudge,
  judgeOf,
  languageOfFile,
  MOST_SOURCE_BYTES,
  type Program,
} from '../core/check/program.ts';
import { type JudgeName, JUDGES } from '../core/check/judges.ts';
import { InputError } from '../core/errors.ts';
import { decodeText } from '../core/formats/text/decode.ts';
import { formatNumber } from '../core/words.ts';
import { fileError, readFileBytes } from './input.ts';

/** More is surely the wrong folder. */
const MOST_FILES = 2000;
const byName = new Intl.Collator('en', { numeric: true }).compare;

export async function isFolder(path: string): Promise<boolean> {
  const stats = await stat(path).catch((error: unknown) => {
    throw fileError('read', path, error);
  });
  return stats.isDirectory();
}

/** Every file in a folder and below it, in order. A link may lead to the user's own files, so it is `skipped`. */
export async function filesIn(folder: string): Promise<{ files: string[]; skipped: string[] }> {
  const [folders, files, skipped]: string[][] = [[folder], [], []];
  for (const each of folders) {
    const entries = await readdir(each, { withFileTypes: true }).catch((error: unknown) => {
      throw fileError('read', each, error);
    });
    for (const entry of entries.filter(
      ({ name }) => !/^(\.|node_modules$|__MACOSX$|__pycache__$)/.test(name),
    )) {
      const list = entry.isDirectory()
        ? folders
        : entry.isFile() && languageOfFile(entry.name)
          ? files
          : skipped;
      list.push(join(each, entry.name));
    }
    if (folders.length + files.length + skipped.length > MOST_FILES)
      throw new InputError(
        `${JSON.stringify(folder)} holds over ${formatNumber(MOST_FILES)} files. Name a folder of solutions.`,
      );
  }
  return { files: files.sort(byName), skipped: skipped.sort(byName) };
}

/** The program in a file, with a note if its judge is a guess. */
export async function programIn(
  file: string,
  chosen: JudgeName | undefined,
): Promise<[Program, notes: string[]]> {
  const language = languageOfFile(file);
  if (!language) {
    throw new InputError(
      `${JSON.stringify(file)} is not a .py, .js, .ts, .java or .cpp file. For another language, give the command that runs it: mazebreak check --judge NAME -- COMMAND.`,
    );
  }
  const bytes = await readFileBytes(file);
  if (bytes.length > MOST_SOURCE_BYTES)
    throw new InputError(
      `${JSON.stringify(file)} is over the limit of ${formatNumber(MOST_SOURCE_BYTES)} bytes.`,
    );
  const source = decodeText(bytes);
  const guess = chosen || inferJudge(source) ? null : guessBaekjoon(source);
  const notes = guess
    ? [
        `By the numbers that it reads first, this is for ${JUDGES[guess].title}. If not, give --judge.`,
      ]
    : [];
  return [{ source, language, judge: judgeOf(source, guess ?? chosen) }, notes];
}
