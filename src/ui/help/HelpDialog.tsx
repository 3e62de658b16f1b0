import { Moon, Sun } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useEffect, useRef, useState } from 'react';
import manual from 'virtual:manual';
import { themeOf } from '../../state/display.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { Dialog } from '../dialogs/Dialog.tsx';
import { useDisplay } from '../hooks.ts';
import { Contents } from './Contents.tsx';
import { Shortcuts, SHORTCUTS_PAGE } from './Shortcuts.tsx';
import './help.css';

const PAGES = [...manual, SHORTCUTS_PAGE];

/** Opens at `topic`: a page of docs/ with an optional anchor, such as levels#tiles, or `keys`. */
export default function HelpDialog({ topic }: { topic: string }): ReactNode {
  // An object, so that choosing the same topic again goes back to its heading.
  const [visit, setVisit] = useState({ topic });
  const page = PAGES.find(({ name }) => name === visit.topic.split('#')[0]) ?? PAGES[0];
  const article = useRef<HTMLElement>(null);
  useEffect(() => {
    if (article.current) showHeading(article.current, visit.topic.split('#').at(1));
  }, [visit]);
  const followLink = ({ target }: SyntheticEvent): void => {
    const link = target instanceof Element ? target.closest<HTMLElement>('[data-topic]') : null;
    if (link?.dataset.topic) setVisit({ topic: link.dataset.topic });
  };
  return (
    <Dialog title="Help" wide extra={<ThemeButton />}>
      <div className="help">
        <Contents pages={PAGES} current={page} onChoose={(next) => setVisit({ topic: next })} />
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- It listens for the links inside it. */}
        <article
          ref={article}
          aria-label={page.title}
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it.
          tabIndex={0}
          onClick={followLink}
          onKeyDown={(event) => event.key === 'Enter' && followLink(event)}
        >
          {'html' in page ? (
            // oxlint-disable-next-line react/no-danger -- This is the project's own docs, with any HTML in them escaped.
            <div dangerouslySetInnerHTML={{ __html: page.html }} />
          ) : (
            <Shortcuts />
          )}
        </article>
      </div>
    </Dialog>
  );
}

function ThemeButton(): ReactNode {
  const isDark = useDisplay(themeOf) === 'dark';
  return (
    <CommandButton
      name="theme"
      icon={isDark ? Sun : Moon}
      label={isDark ? 'Light theme' : 'Dark theme'}
      className="quiet spread"
    />
  );
}

/** The focus goes to the heading too, so that a screen reader and the Tab key go on from there. */
function showHeading(article: HTMLElement, anchor: string | undefined): void {
  const headings = [...article.querySelectorAll<HTMLElement>('h3, [data-anchor]')];
  const heading = headings.find(({ dataset }) => dataset.anchor === anchor) ?? headings[0];
  heading.focus({ preventScroll: true });
  // Not scrollIntoView, which would also scroll a page that has the app in a frame.
  article.scrollTop = heading.offsetTop;
}
