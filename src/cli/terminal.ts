/** What a shell expects of a command that Ctrl-C has stopped. */
export const INTERRUPTED = 130;

export function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
}

/** A user's text, with nothing in it that a terminal would act on. */
export function printable(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(/(?![\n\t])\p{Cc}/gu, '\ufffd');
}
