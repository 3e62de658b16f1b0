// Runs first in each confined process, and takes away what Node's permission model leaves open.
// It is CommonJS because the loader of ES modules would slow the start of every case.

function deny(owner: object, ...names: string[]): void {
  for (const name of names) {
    Reflect.set(owner, name, () => {
      throw Object.assign(new Error(`${name} is not allowed.`), { code: 'ERR_ACCESS_DENIED' });
    });
  }
}

// A signal can end any of the user's processes, or open the debugger of a Node that is not confined.
deny(process, 'kill', '_kill', '_debugProcess');
// Some of the engine's flags name a file to write.
deny(process.getBuiltinModule('node:v8'), 'setFlagsFromString');
