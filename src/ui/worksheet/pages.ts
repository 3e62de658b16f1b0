import { sceneOf } from '../../board/scene/scene-of.ts';
import { bareScene, type Scene } from '../../board/scene/scene.ts';
import { InputError } from '../../core/errors.ts';
import type { SolveAnswer } from '../../core/explain/answer.ts';
import { firstAnswer } from '../../core/explain/methods/methods.ts';
import { boardOf, type Puzzle } from '../../core/model/puzzle.ts';
import { finish } from '../../core/steps.ts';
import { atEnd } from '../../state/session/playback.ts';
import { editedHistory, type Session, withView } from '../../state/session/session.ts';
import { shownOf } from '../../state/session/shown.ts';
import { describeQuestion, resultWords } from '../result/result-words.ts';
import { type ResultWords, solveWords } from '../result/solve-words.ts';

/** What a worksheet's two pages hold. */
export interface WorksheetPages {
  readonly question: string;
  readonly maze: Scene;
  readonly answer: { readonly scene: Scene | null; readonly words: ResultWords };
}

/** The route on show, if it is a best one. It may be hidden, or come from a wrong method. */
function rightAnswer(puzzle: Puzzle, { solve }: Session): SolveAnswer {
  const best = finish(firstAnswer(puzzle));
  const shown = solve?.solved?.job.puzzle === puzzle ? solve.solved.answer : best;
  const isBest =
    shown.route?.cost === best.route?.cost && shown.broken.length === best.broken.length;
  return isBest ? { ...best, route: shown.route, broken: shown.broken } : best;
}

function solvedAnswer({ puzzle }: Scene, session: Session): WorksheetPages['answer'] {
  try {
    const answer = rightAnswer(puzzle, session);
    const scene = { ...bareScene(puzzle), route: answer.route };
    return { scene, words: solveWords(puzzle.level, answer) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { scene: null, words: { headline: 'Not solved', sentence: error.message } };
  }
}

/** In Maximize and Play, the question is the board as it was given, and the answer is the maximizer's maze. */
export function worksheetPages(session: Session): WorksheetPages {
  const question = describeQuestion(session);
  if (session.view.mode === 'solve') {
    const maze = bareScene(shownOf(session).puzzle);
    return { question, maze, answer: solvedAnswer(maze, session) };
  }
  const finished = {
    ...withView(session, { showsAnswer: true }),
    playback: atEnd(session.playback),
  };
  const { result } = shownOf(finished);
  if (!result) {
    const sentence = 'Let the maximizer search before you print, and its maze will be here.';
    const maze = bareScene(boardOf(editedHistory(session).puzzle));
    return { question, maze, answer: { scene: null, words: { headline: 'None yet', sentence } } };
  }
  const { puzzle, route, ownWalls, buildOrder } = sceneOf(finished);
  const scene = { ...bareScene(puzzle), route, ownWalls, buildOrder };
  return {
    question,
    maze: bareScene(result.board),
    answer: { scene, words: resultWords(finished) },
  };
}
