/** For a control far down the panel that changes the board: then brings the board into view, with the focus. */
export function thenShowBoard(action: () => void): () => void {
  return () => {
    action();
    document.querySelector<HTMLElement>('.board canvas')?.focus({ preventScroll: true });
    window.scrollTo({ top: 0 });
  };
}
