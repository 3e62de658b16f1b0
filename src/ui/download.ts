/** Safari reads the file some time after the click. */
const KEEP_MS = 60_000;

export function download(content: Blob, name: string): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(content);
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), KEEP_MS);
}

export function downloadText(text: string, name: string): void {
  download(new Blob([text], { type: 'text/plain' }), name);
}
