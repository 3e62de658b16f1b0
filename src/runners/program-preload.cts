// Runs before a whole program, in its process. It waits until the case is in the input file, so that
// the process can be started ahead of time, and it reports how the program ended.
//
// On descriptor 3 it writes a newline when it is ready, reads a `Start`, and writes a `Report`.

/** Types only: an import or export would make this an ES module. */
type Start = import('./program-runner.ts').Start;
type Report = import('./program-runner.ts').Report;

const CHANNEL = 3;
const fs = process.getBuiltinModule('node:fs');
const { readSync, writeSync } = fs;

function awaitStart(): Start {
  writeSync(CHANNEL, '\n');
  const buffer = Buffer.alloc(16_384);
  for (let length = 0; ;) {
    const count = readSync(CHANNEL, buffer, length, buffer.length - length, null);
    if (count === 0) process.exit();
    length += count;
    if (buffer[length - 1] === 0x0a) return JSON.parse(buffer.toString('utf8', 0, length)) as Start;
  }
}

/** The judge runs Linux, and programs ask for that to choose between /dev/stdin and a file of their own. */
function passForLinux(): void {
  if (process.platform === 'linux') return;
  Object.defineProperty(process, 'platform', { value: 'linux' });
  Object.defineProperties(process.getBuiltinModule('node:os'), {
    EOL: { value: '\n' },
    type: { value: () => 'Linux' },
  });
}

/** Windows has no /dev/stdin, and elsewhere a socket cannot be opened by such a name. */
function redirectStreamPaths(targetOf: (path: unknown) => unknown): void {
  const reading = ['readFile', 'open', 'stat', 'access', 'exists'];
  const names = [...reading, 'writeFile', 'appendFile'].flatMap((name) => [name, `${name}Sync`]);
  for (const owner of [fs, fs.promises]) {
    for (const name of names) {
      const original: unknown = Reflect.get(owner, name);
      if (typeof original !== 'function') continue;
      Reflect.set(owner, name, (path: unknown, ...rest: unknown[]): unknown => {
        const target = targetOf(path);
        if (name === 'openSync' && typeof target === 'number') return target;
        return original(target, ...rest);
      });
    }
  }
}

/** A program may look for its author's file before it reads /dev/stdin. The permission model would throw. */
function hideForbiddenFiles(): void {
  const { existsSync } = fs;
  fs.existsSync = (path) => {
    try {
      return existsSync(path);
    } catch {
      return false;
    }
  };
}

function reportAtExit(): void {
  let thrown: Report['thrown'];
  process.on('uncaughtExceptionMonitor', (error: unknown) => {
    const fields = Object(error) as Record<string, string | undefined>;
    const { name, message = String(error), stack, code, permission } = fields;
    thrown = { name, message, stack, code, permission };
  });
  const [began, cpuBefore] = [process.hrtime(), process.cpuUsage()];
  const report = (): void => {
    const [[seconds, nanoseconds], cpu] = [process.hrtime(began), process.cpuUsage(cpuBefore)];
    // The clock counts waits for a busy core, and the processor's time counts the engine's other threads.
    const ms = Math.min(
      seconds * 1e3 + nanoseconds / 1e6,
      (cpu.user + cpu.system) / 1e3 || Infinity,
    );
    writeSync(CHANNEL, `${JSON.stringify({ ms, thrown } satisfies Report)}\n`);
  };
  // Some programs do all their work in a listener of their own, so this reports before and after those.
  const emit = process.emit.bind(process) as (...values: unknown[]) => boolean;
  Reflect.set(process, 'emit', (event: string, ...values: unknown[]): boolean => {
    if (event !== 'exit') return emit(event, ...values);
    report();
    try {
      return emit(event, ...values);
    } finally {
      report();
    }
  });
}

// Node loads these when they are first used, which would count as the program's time.
process.stdout.write('');
process.getBuiltinModule('node:readline');
Reflect.get(fs, 'ReadStream');

let targets: (readonly [path: RegExp, target: string | number])[] = [];
passForLinux();
hideForbiddenFiles();
redirectStreamPaths((path) => {
  const text = typeof path === 'string' ? path.replaceAll('\\', '/') : '';
  return targets.find(([pattern]) => pattern.test(text))?.[1] ?? path;
});
const { inputFile, streamPaths } = awaitStart();
targets = streamPaths.map((pattern, descriptor) => [new RegExp(pattern), descriptor || inputFile]);
reportAtExit();
