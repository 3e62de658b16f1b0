import { type App } from '../state/app.ts';

/** Safari counts no clicks for a finger, so two taps this close together are taken for a double one. */
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 12;

interface Press {
  readonly control: Element;
  readonly label: string | null;
  readonly event: MouseEvent;
}

function pressOf(event: MouseEvent): Press | null {
  const { target } = event;
  if (!(target instanceof Element)) return null;
  const control = target.closest('button, summary, a, label') ?? target;
  return { control, label: control.matches('button') ? control.textContent : null, event };
}

/**
 * Makes a double click one action wherever the first click puts something else under the pointer:
 * another button, a dialog's backdrop, or the board. On a button that stays, such as Undo, both count.
 */
export function guardDoubleClicks(app: App): () => void {
  let first: Press | null = null;
  let isTouch = false;
  let isStray = false;

  const follows = (event: MouseEvent, earlier: MouseEvent): boolean => {
    const pixels = Math.hypot(event.clientX - earlier.clientX, event.clientY - earlier.clientY);
    return (
      event.detail > 1 ||
      (isTouch && event.timeStamp - earlier.timeStamp < DOUBLE_TAP_MS && pixels < DOUBLE_TAP_PIXELS)
    );
  };
  const down = (event: MouseEvent): void => {
    const press = pressOf(event);
    const isAfterButton = first !== null && first.label !== null && follows(event, first.event);
    isStray = isAfterButton && (press?.control !== first?.control || press?.label !== first?.label);
    if (!isStray) {
      first = press;
      return;
    }
    event.preventDefault();
    // A pointer event does not count clicks, so the board has begun a stroke by now.
    app.dispatch({ type: 'cancel' });
  };
  const click = (event: MouseEvent): void => {
    // A key press is a click too, with a count of 0.
    if (!isStray || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  };

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  document.addEventListener(
    'pointerdown',
    (event) => (isTouch = event.pointerType === 'touch'),
    options,
  );
  document.addEventListener('mousedown', down, options);
  document.addEventListener('click', click, options);
  return () => listening.abort();
}
