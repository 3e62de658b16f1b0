// Stand-ins for the ways in which Node hands a program its input piece by piece.
import { Buffer } from 'buffer/index.js';
import { type EventLoop } from './node-event-loop.ts';

type Listener = (...values: unknown[]) => unknown;

export interface Writable {
  write(text: unknown): unknown;
}

/** Node reads a file in pieces of this size, so a program that takes the first for the whole is wrong. */
const CHUNK_BYTES = 65_536;

export class Emitter {
  protected readonly loop: EventLoop;
  private listeners: { event: string; listener: Listener; isOnce: boolean }[] = [];

  constructor(loop: EventLoop) {
    this.loop = loop;
  }

  on(event: string, listener: Listener, isOnce = false): this {
    this.listeners = [...this.listeners, { event, listener, isOnce }];
    return this;
  }

  addListener(event: string, listener: Listener): this {
    return this.on(event, listener);
  }

  once(event: string, listener: Listener): this {
    return this.on(event, listener, true);
  }

  off(event: string, listener: Listener): this {
    this.listeners = this.listeners.filter((it) => it.event !== event || it.listener !== listener);
    return this;
  }

  removeListener(event: string, listener: Listener): this {
    return this.off(event, listener);
  }

  removeAllListeners(event?: string): this {
    this.listeners = this.listeners.filter((it) => event !== undefined && it.event !== event);
    return this;
  }

  emit(event: string, ...values: unknown[]): void {
    for (const { listener, isOnce } of this.listeners.filter((it) => it.event === event)) {
      if (isOnce) this.off(event, listener);
      const result = listener.apply(this, values);
      this.loop.attempt(() => result);
    }
  }

  /** The value of each `event` from now until `lastEvent`. */
  protected valuesOf(event: string, lastEvent: string): AsyncGenerator {
    const values: unknown[] = [];
    let [isOver, wake] = [false, (): void => {}];
    this.on(event, (value) => (values.push(value), wake()));
    this.on(lastEvent, () => ((isOver = true), wake()));
    return (async function* () {
      for (let at = 0; ; at++) {
        if (at === values.length && !isOver) await new Promise<void>((resolve) => (wake = resolve));
        if (at === values.length) return;
        yield values[at];
      }
    })();
  }
}

/** A file that is open for reading. */
export class OpenFile {
  readonly bytes: Buffer;
  private position = 0;

  constructor(bytes: Buffer) {
    this.bytes = bytes;
  }

  /** Reads on from the last read, or from `position` without moving on. */
  read(most = Infinity, position?: number): Buffer {
    const start = position ?? this.position;
    const piece = Buffer.from(this.bytes.subarray(start, start + most));
    if (position === undefined) this.position += piece.length;
    return piece;
  }
}

export class ReadStream extends Emitter {
  readonly fd = 0;
  readonly isTTY = undefined;
  private readonly file: OpenFile;
  private encoding: string | undefined;
  private unread: Buffer = Buffer.alloc(0);
  private isFlowing = false;
  private isPulled = false;
  private isReadDue = false;

  constructor(loop: EventLoop, file: OpenFile, encoding?: string) {
    super(loop);
    this.file = file;
    this.encoding = encoding;
  }

  override on(event: string, listener: Listener, isOnce?: boolean): this {
    this.isPulled ||= event === 'readable';
    if (event === 'data' || event === 'readable') this.resume();
    return super.on(event, listener, isOnce);
  }

  setEncoding(encoding: string): this {
    this.encoding = encoding;
    return this;
  }

  resume(): this {
    this.isFlowing = true;
    if (!this.isReadDue) this.loop.later(() => this.flow());
    this.isReadDue = true;
    return this;
  }

  pause(): this {
    this.isFlowing = false;
    return this;
  }

  destroy(): this {
    return this.pause();
  }

  read(size = this.unread.length): Buffer | string | null {
    const piece = this.unread.slice(0, size);
    this.unread = this.unread.slice(size);
    if (piece.length === 0) return null;
    return this.encoding ? piece.toString(this.encoding) : piece;
  }

  [Symbol.asyncIterator](): AsyncGenerator {
    return this.valuesOf('data', 'end');
  }

  private flow(): void {
    this.isReadDue = false;
    if (!this.isFlowing) return;
    const chunk = this.file.read(CHUNK_BYTES);
    this.unread = Buffer.concat([this.unread, chunk]);
    if (chunk.length > 0) this.resume();
    if (this.isPulled) this.emit('readable');
    else if (chunk.length > 0) this.emit('data', this.read());
    if (chunk.length > 0) return;
    // No read is ever due again.
    this.isReadDue = true;
    this.emit('end');
    this.emit('close');
  }
}

/** What `readline.createInterface` gives. As on Node, the lines of a piece still come after `close`. */
export class LineReader extends Emitter {
  closed = false;
  readonly input: ReadStream;
  readonly output: Writable | undefined;
  private promptText = '> ';
  private onAnswer: Listener | null = null;
  private iterator: AsyncGenerator | null = null;

  constructor(loop: EventLoop, input: ReadStream, output?: Writable) {
    super(loop);
    this.input = input;
    this.output = output;
    let unfinished = '';
    input.on('data', (chunk) => {
      const lines = (unfinished + String(chunk)).split('\n');
      unfinished = lines.pop() ?? '';
      for (const line of lines) this.give(line);
    });
    input.on('end', () => this.close());
  }

  /** With no `onAnswer`, this is the `question` of readline/promises. */
  question(text: string, onAnswer?: Listener): Promise<unknown> {
    this.output?.write(text);
    return new Promise((resolve) => (this.onAnswer ??= onAnswer ?? resolve));
  }

  setPrompt(text: string): void {
    this.promptText = text;
  }

  prompt(): void {
    this.output?.write(this.promptText);
  }

  pause(): this {
    this.input.pause();
    return this;
  }

  resume(): this {
    this.input.resume();
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.pause().emit('close');
  }

  [Symbol.asyncIterator](): AsyncGenerator {
    return (this.iterator ??= this.valuesOf('line', 'close'));
  }

  private give(line: string): void {
    const { onAnswer } = this;
    this.onAnswer = null;
    if (onAnswer) onAnswer(line);
    else this.emit('line', line);
  }
}
