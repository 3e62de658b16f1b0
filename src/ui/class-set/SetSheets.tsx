import { type ReactNode } from 'react';
import { bareScene } from '../../board/scene/scene.ts';
import { solveQuestion } from '../result/result-words.ts';
import { PrintedBoard } from '../worksheet/PrintedBoard.tsx';
import { QuestionSheet } from '../worksheet/QuestionSheet.tsx';
import { AnswerKey, type SetProps } from './AnswerKey.tsx';

/** A numbered worksheet for each maze, and then their key. */
export function SetSheets({ request, mazes }: SetProps): ReactNode {
  return (
    <div className="worksheet" data-theme="light">
      {mazes.map(({ puzzle }, at) => (
        <QuestionSheet
          key={at}
          question={`Maze ${at + 1}. ${solveQuestion(puzzle)}`}
          puzzle={puzzle}
          addsWalls={false}
        >
          <PrintedBoard scene={bareScene(puzzle)} label="The maze" />
        </QuestionSheet>
      ))}
      <AnswerKey request={request} mazes={mazes} />
    </div>
  );
}
