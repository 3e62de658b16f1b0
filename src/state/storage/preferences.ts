import { type App } from '../app.ts';
import { type ThemeChoice, themeOf } from '../display.ts';

const THEME_KEY = 'mazebreak.theme';

/** Follows the system's theme and motion settings, and remembers a theme chosen here. */
export function followPreferences({ display, dispatch }: App, page: Window): void {
  const watch = (query: string, apply: (matches: boolean) => void): void => {
    const media = page.matchMedia(query);
    media.addEventListener('change', () => apply(media.matches));
    apply(media.matches);
  };
  watch('(prefers-color-scheme: dark)', (systemIsDark) => display.setState({ systemIsDark }));
  watch('(prefers-reduced-motion: reduce)', (prefersReducedMotion) =>
    dispatch({ type: 'assume', facts: { prefersReducedMotion } }),
  );
  display.setState({ themeChoice: storedTheme(page) });

  page.document.documentElement.dataset.theme = themeOf(display.getState());
  display.subscribe((now, before) => {
    if (themeOf(now) !== themeOf(before))
      page.document.documentElement.dataset.theme = themeOf(now);
    if (now.themeChoice === before.themeChoice) return;
    try {
      page.localStorage.setItem(THEME_KEY, now.themeChoice);
    } catch {
      // Without storage, the choice lasts for this visit.
    }
  });
}

function storedTheme(page: Window): ThemeChoice {
  try {
    const stored = page.localStorage.getItem(THEME_KEY);
    return stored === 'light' || stored === 'dark' ? stored : 'system';
  } catch {
    return 'system';
  }
}
