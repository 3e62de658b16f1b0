import { type App } from '../state/app.ts';

/** Pointer events count no clicks, nor does Safari for a finger, so presses this close together are a double one. */
const DOUBLE_MS = { touch: 300, mouse: 500 };
const DOUBLE_PIXELS = 12;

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

  const isCloseBehind = (event: MouseEvent, earlier: MouseEvent): boolean =>
    event.timeStamp - earlier.timeStamp < DOUBLE_MS[isTouch ? 'touch' : 'mouse'] &&
    Math.hypot(event.clientX - earlier.clientX, event.clientY - earlier.clientY) < DOUBLE_PIXELS;
  const pointerDown = (event: PointerEvent): void => {
    isTouch = event.pointerType === 'touch';
    // The board acts on this event, and even a stroke that is taken back has ended its search.
    const isOnBoard = event.target instanceof Element && event.target.matches('.board canvas');
    if (isOnBoard && first && first.label !== null && isCloseBehind(event, first.event))
      event.stopPropagation();
  };
  const down = (event: MouseEvent): void => {
    const press = pressOf(event);
    const isAfterButton =
      first !== null &&
      first.label !== null &&
      (event.detail > 1 || (isTouch && isCloseBehind(event, first.event)));
    isStray = isAfterButton && (press?.control !== first?.control || press?.label !== first?.label);
    if (!isStray) {
      first = press;
      return;
    }
    event.preventDefault();
    // If the system allows slower double clicks, the board has begun a stroke by now.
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
  document.addEventListener('pointerdown', pointerDown, options);
  document.addEventListener('mousedown', down, options);
  document.addEventListener('click', click, options);
  return () => listening.abort();
}
