import { type ReactNode, type SyntheticEvent, useEffect, useState } from 'react';
import { create } from 'zustand';
import { messageOf } from '../../core/errors.ts';
import { writeLink } from '../../core/formats/link/link.ts';
import { puzzleOnShow } from '../../core/formats/link/view.ts';
import { count } from '../../core/words.ts';
import { linkContentShown, linkOf } from '../../state/session/links.ts';
import {
  askToPersist,
  contentOrFault,
  newKey,
  type SavedMazes,
  type StoredMaze,
} from '../../state/storage/saved-mazes.ts';
import { useApp } from '../hooks.ts';
import { BackupButtons, type Report } from './BackupButtons.tsx';
import { Dialog } from './Dialog.tsx';
import { Fault } from './Fault.tsx';
import { SavedCard, titleOf } from './SavedCard.tsx';

/** The records behind one card: the one that it shows, and any older views of the same maze. */
type Card = readonly StoredMaze[];

interface Contents {
  readonly saved: Card[];
  readonly drafts: Card[];
  readonly answers: Card;
  readonly error?: string;
}

/** Each card is drawn and scored, so a long list comes a part at a time. */
const CARDS_AT_ONCE = 24;

/** The deleted cards, latest last. They are kept outside the dialog, so that closing it does not make a slip final. */
const useDeleted = create<{ readonly deleted: readonly Card[] }>(() => ({ deleted: [] }));

/** One card for each distinct maze, however it was viewed. */
function groupedByMaze(drafts: readonly StoredMaze[]): Card[] {
  const cards = new Map<string, Card>();
  for (const draft of drafts) {
    const content = contentOrFault(draft);
    const identity = typeof content === 'object' ? writeLink(puzzleOnShow(content)) : draft.key;
    cards.set(identity, [...(cards.get(identity) ?? []), draft]);
  }
  return [...cards.values()];
}

/** "Maze 3", or "Swamp 2" if there is a "Swamp" already. Deleted mazes count, since they may be put back. */
function unusedName(wanted: string, cards: readonly Card[]): string {
  const names = new Set(cards.map(([{ saved }]) => saved?.name));
  if (wanted && !names.has(wanted)) return wanted;
  for (let number = wanted ? 2 : 1; ; number++) {
    const name = `${wanted || 'Maze'} ${number}`;
    if (!names.has(name)) return name;
  }
}

function contentsOf(savedMazes: SavedMazes): Contents {
  try {
    return {
      saved: savedMazes.list('saved').map((item) => [item]),
      drafts: groupedByMaze(savedMazes.list('draft')),
      answers: savedMazes.list('answer'),
    };
  } catch (error) {
    return { saved: [], drafts: [], answers: [], error: messageOf(error) };
  }
}

export function SavedDialog(): ReactNode {
  const app = useApp();
  const { savedMazes } = app;
  const [contents, setContents] = useState(() => contentsOf(savedMazes));
  const [name, setName] = useState('');
  const [report, setReport] = useState<Report>({});
  const { deleted } = useDeleted();
  const lastDeleted = deleted.at(-1);

  useEffect(() => {
    const refresh = (): void => setContents(contentsOf(savedMazes));
    window.addEventListener('storage', refresh);
    return () => window.removeEventListener('storage', refresh);
  }, [savedMazes]);

  const show = (latest: Report): void => {
    setReport(latest);
    setContents(contentsOf(savedMazes));
  };
  const change = (action: () => void, note?: string): void => {
    try {
      action();
      show({ note });
    } catch (error) {
      show({ error: messageOf(error) });
    }
  };
  const save = (event: SyntheticEvent): void => {
    event.preventDefault();
    const content = linkContentShown(app.session.getState());
    const [link, { mapCode }] = [linkOf(content), content.puzzle];
    // A second press of Enter is no second maze.
    if (name.trim() === '' && contents.saved[0]?.[0].saved?.link === link) return;
    change(() => {
      const unused = unusedName(name.trim(), [
        ...savedMazes.list('saved').map((item) => [item]),
        ...deleted,
      ]);
      savedMazes.save(newKey('saved'), { name: unused, link, mapCode });
      setName('');
      void askToPersist();
    });
  };
  const remove = (card: Card, note = `Deleted “${titleOf(card[0])}”.`): void =>
    change(() => {
      for (const { key } of card) savedMazes.remove(key);
      useDeleted.setState({ deleted: [...deleted, card] });
    }, note);
  const putBack = (card: Card): void =>
    change(
      () => {
        for (const item of card) savedMazes.put(item);
        useDeleted.setState({ deleted: deleted.slice(0, -1) });
      },
      card[0].key.includes('.answer.') ? 'The results are back.' : `“${titleOf(card[0])}” is back.`,
    );

  return (
    <Dialog title="Saved mazes" wide>
      <form className="fields" onSubmit={save}>
        <label className="field">
          <span>Name for the maze on the board</span>
          <input
            value={name}
            maxLength={100}
            data-first
            onChange={(event) => setName(event.target.value)}
          />
        </label>
        <button type="submit" className="primary">
          Save
        </button>
      </form>
      <p className="hint">
        Mazes that you save stay in this browser, which may clear them if you stay away. Back up
        puts them all in one file.
      </p>
      <div className="shelves">
        {contents.saved.length > 0 && <Gallery cards={contents.saved} onRemove={remove} />}
        {contents.drafts.length > 0 && (
          <>
            <h3>Recent work</h3>
            <Gallery cards={contents.drafts} onRemove={remove} />
          </>
        )}
        <div className="upkeep">
          <div aria-live="polite">{report.note && <p>{report.note}</p>}</div>
          <Fault message={report.error ?? contents.error} />
          <div className="row">
            <BackupButtons onDone={show} />
            {contents.answers.length > 0 && (
              <button
                type="button"
                className="quiet"
                onClick={() =>
                  remove(
                    contents.answers,
                    'The stored results of Maximize were deleted. Your mazes stay.',
                  )
                }
              >
                Make room: forget {count(contents.answers.length, 'result')} of Maximize
              </button>
            )}
            {lastDeleted && (
              <button type="button" className="spread" onClick={() => putBack(lastDeleted)}>
                Put back
              </button>
            )}
          </div>
        </div>
      </div>
    </Dialog>
  );
}

function Gallery({
  cards,
  onRemove,
}: {
  cards: Card[];
  onRemove: (card: Card) => void;
}): ReactNode {
  const [shown, setShown] = useState(CARDS_AT_ONCE);
  return (
    <>
      <ul className="gallery saved">
        {cards.slice(0, shown).map((card) => (
          <SavedCard key={card[0].key} item={card[0]} onRemove={() => onRemove(card)} />
        ))}
      </ul>
      {cards.length > shown && (
        <button type="button" onClick={() => setShown(shown + CARDS_AT_ONCE)}>
          Show older ones
        </button>
      )}
    </>
  );
}
