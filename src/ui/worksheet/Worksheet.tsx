import { type ReactNode, useMemo } from 'react';
import { editedHistory, type Session } from '../../state/session/session.ts';
import { PrintedBoard } from './PrintedBoard.tsx';
import { QuestionSheet } from './QuestionSheet.tsx';
import { worksheetPages } from './pages.ts';
import { refusalToPrint } from './paper.ts';

/** The maze alone on one page, and its answer on the next. It is always in the light theme. */
export function Worksheet({ session }: { session: Session }): ReactNode {
  const refusal = refusalToPrint(editedHistory(session).puzzle.level);
  return (
    <div className="worksheet" data-theme="light">
      {refusal ? <p>{refusal}</p> : <Pages session={session} />}
    </div>
  );
}

function Pages({ session }: { session: Session }): ReactNode {
  const { question, maze, answer } = useMemo(() => worksheetPages(session), [session]);
  const { headline, aside, sentence } = answer.words;
  return (
    <>
      <QuestionSheet
        question={question}
        puzzle={maze.puzzle}
        addsWalls={session.view.mode !== 'solve'}
      >
        <PrintedBoard scene={maze} label="The maze" />
      </QuestionSheet>
      <section aria-label="Answer">
        <h1>
          Answer: {headline} {aside}
        </h1>
        <p>{sentence}</p>
        {answer.scene && <PrintedBoard scene={answer.scene} label="The maze with its answer" />}
      </section>
    </>
  );
}
