import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type ManualPage } from 'virtual:manual';

type Entry = Omit<ManualPage, 'html'>;

interface ContentsProps {
  readonly pages: readonly Entry[];
  readonly current: Entry;
  readonly onChoose: (topic: string) => void;
}

/** The pages, with the main sections of the one on show. On a phone it is folded behind a button. */
export function Contents({ pages, current, onChoose }: ContentsProps): ReactNode {
  const [isUnfolded, setIsUnfolded] = useState(false);
  const choice = (topic: string, title: string): ReactNode => (
    <button
      type="button"
      className="quiet"
      aria-current={topic === current.name ? 'page' : undefined}
      onClick={() => {
        setIsUnfolded(false);
        onChoose(topic);
      }}
    >
      {title}
    </button>
  );
  const sections = current.headings.filter(({ level }) => level === 2);
  return (
    <nav aria-label="Contents">
      <button type="button" aria-expanded={isUnfolded} onClick={() => setIsUnfolded(!isUnfolded)}>
        Contents
        <ChevronDown aria-hidden />
      </button>
      <ul>
        {pages.map((page) => (
          <li key={page.name}>
            {choice(page.name, page.title)}
            {page === current && sections.length > 0 && (
              <ul>
                {sections.map(({ anchor, title }) => (
                  <li key={anchor}>{choice(`${page.name}#${anchor}`, title)}</li>
                ))}
              </ul>
            )}
          </li>
        ))}
      </ul>
    </nav>
  );
}
