/**
 * When the control that has the focus goes away, gives the focus to the nearest region round it, or
 * else to the board. It never goes to another button, which a second Enter would then press.
 */
export function keepFocus(): () => void {
  let focused: HTMLElement | null = null;
  let regions: HTMLElement[] = [];
  const remember = (event: FocusEvent): void => {
    const [target, ...ancestors] = event
      .composedPath()
      .filter((node) => node instanceof HTMLElement);
    focused = target ?? null;
    regions = ancestors.filter((element) => element.getAttribute('tabindex') === '-1');
  };
  const observer = new MutationObserver(() => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    const region =
      regions.find(({ isConnected }) => isConnected) ?? document.querySelector('canvas');
    region?.focus({ preventScroll: true });
  });
  document.addEventListener('focusin', remember);
  observer.observe(document.body, { childList: true, subtree: true });
  return () => {
    document.removeEventListener('focusin', remember);
    observer.disconnect();
  };
}
