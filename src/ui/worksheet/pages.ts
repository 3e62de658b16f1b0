import { sceneOf } from '../../board/scene-of.ts';
import { bareScene, type Scene } from '../../board/scene.ts';
import { InputError } from '../../core/errors.ts';
import { answerTo } from '../../core/explain/answer.ts';
import { finish } from '../../core/steps.ts';
import {
  answerWords,
  questionOf,
  resultWords,
  type ResultWords,
} from '../../state/result-words.ts';
import { atEnd } from '../../state/session/playback.ts';
import { type Session } from '../../state/session/session.ts';
import { shownOf } from '../../state/shown.ts';

/** What a worksheet's two pages hold. */
export interface WorksheetPages {
  readonly question: string;
  readonly maze: Scene;
  readonly answer: { readonly scene: Scene | null; readonly words: ResultWords };
}

/** The right route is found afresh, since the one on show may be hidden, or come from a wrong method. */
function solvedAnswer({ puzzle }: Scene): WorksheetPages['answer'] {
  try {
    const answer = finish(answerTo(puzzle));
    const scene = { ...bareScene(puzzle), route: answer.route };
    return { scene, words: answerWords(puzzle.level, answer) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { scene: null, words: { headline: 'Not solved', sentence: error.message } };
  }
}

/** In Maximize and Play, the question is the board as it was given, and the answer is the maximizer's maze. */
export function worksheetPages(session: Session): WorksheetPages {
  const { mode } = session;
  const question = questionOf(session);
  if (mode.name === 'solve' || !mode.run) {
    const maze = bareScene(shownOf(session).puzzle);
    if (mode.name === 'solve') return { question, maze, answer: solvedAnswer(maze) };
    const sentence = 'Press Maximize before you print, and its maze will be here.';
    return { question, maze, answer: { scene: null, words: { headline: 'None yet', sentence } } };
  }
  const finished: Session = {
    ...session,
    mode: mode.name === 'play' ? { ...mode, isRevealed: true } : mode,
    playback: atEnd(session.playback),
  };
  const { puzzle, route, ownWalls, buildOrder } = sceneOf(finished);
  const scene = { ...bareScene(puzzle), route, ownWalls, buildOrder };
  return {
    question,
    maze: bareScene(mode.run.board),
    answer: { scene, words: resultWords(finished) },
  };
}
