// A stand-in for `fs` on a judge's machine, where the only files are the standard streams.
import { Buffer } from 'buffer/index.js';
import { type EventLoop } from './node-event-loop.ts';
import { OpenFile, ReadStream } from './node-streams.ts';
import { descriptorOf } from './standard-streams.ts';

type Options = string | { readonly encoding?: string; readonly fd?: number } | null | undefined;
type Done = (error: unknown, result?: unknown) => unknown;

interface Range {
  readonly offset?: number;
  readonly length?: number;
  readonly position?: number | null;
}

function encodingIn(options: Options): string | undefined {
  return typeof options === 'string' ? options : options?.encoding;
}

export function fileStandIns(
  loop: EventLoop,
  stdin: OpenFile,
  print: (descriptor: number, text: unknown) => void,
): { readonly promises: object } {
  const files = new Map([[0, stdin]]);

  /** Opening /dev/stdin by its name starts from the beginning again. */
  function fileAt(path: unknown): OpenFile {
    const file = typeof path === 'number' ? files.get(path) : undefined;
    if (file) return file;
    if (descriptorOf(path) === 0) return new OpenFile(stdin.bytes);
    const message = `ENOENT: no such file or directory, open '${String(path)}'`;
    throw Object.assign(new Error(message), { code: 'ENOENT' });
  }

  function readFileSync(path: unknown, options?: Options): Buffer | string {
    const [bytes, encoding] = [fileAt(path).read(), encodingIn(options)];
    return encoding ? bytes.toString(encoding) : bytes;
  }

  function readSync(descriptor: number, into: Uint8Array, ...rest: unknown[]): number {
    const range = (
      typeof rest[0] === 'object'
        ? rest[0]
        : { offset: rest[0], length: rest[1], position: rest[2] }
    ) as Range | null;
    const { offset = 0, length = into.length - offset, position } = range ?? {};
    const from = typeof position === 'number' && position >= 0 ? position : undefined;
    const piece = fileAt(descriptor).read(length, from);
    into.set(piece, offset);
    return piece.length;
  }

  function writeSync(path: unknown, data: string | Uint8Array, ...range: unknown[]): number {
    const descriptor = typeof path === 'number' ? path : descriptorOf(path);
    if (descriptor !== 1 && descriptor !== 2) return loop.lack('a file to write to');
    const [offset = 0, length = Infinity] = range.filter((each) => typeof each === 'number');
    const written = typeof data === 'string' ? data : data.subarray(offset, offset + length);
    print(descriptor, written);
    return written.length;
  }

  function openSync(path: unknown, flags = 'r'): number {
    if (flags !== 'r' && descriptorOf(path) !== 0)
      return descriptorOf(path) ?? loop.lack('a file to write to');
    const descriptor = files.size + 2;
    files.set(descriptor, fileAt(path));
    return descriptor;
  }

  const withCallback =
    (action: (...values: never[]) => unknown) =>
    (...values: unknown[]): void => {
      const done = values.pop() as Done;
      loop.later(() => {
        let result: unknown;
        try {
          result = action(...(values as never[]));
        } catch (error) {
          return done(error);
        }
        return done(null, result);
      });
    };
  const statSync = (path: unknown): object =>
    loop.partial('fs.Stats', { size: fileAt(path).bytes.length });

  const members = {
    readFileSync,
    readFile: withCallback(readFileSync),
    readSync,
    openSync,
    closeSync: () => {},
    statSync,
    fstatSync: statSync,
    existsSync: (path: unknown) => descriptorOf(path) !== null,
    writeSync,
    writeFileSync: writeSync,
    appendFileSync: writeSync,
    createReadStream(path: unknown, options?: Options) {
      const file = fileAt((typeof options === 'object' ? options?.fd : undefined) ?? path);
      return loop.partial('fs.ReadStream', new ReadStream(loop, file, encodingIn(options)));
    },
    promises: loop.partial('fs.promises', {
      readFile: async (path: unknown, options?: Options) => readFileSync(path, options),
    }),
  };
  return members;
}
