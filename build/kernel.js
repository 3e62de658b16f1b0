// Compiles the WebAssembly kernel. Its bytes are kept in a module, so that every tool can import them as it is.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { compileString } from 'assemblyscript/asc';

const FOLDER = new URL('../src/core/route/kernels/fields/', import.meta.url);

export async function compileKernel() {
  const source = readFileSync(new URL('flood.as', FOLDER), 'utf8');
  const options = { optimizeLevel: 3, enable: ['simd'], runtime: 'stub', initialMemory: 1 };
  const { binary, error, stderr: messages } = await compileString(source, options);
  if (error) throw new Error(Buffer.from(messages.toBuffer()).toString());
  return binary;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const bytes = (await compileKernel()).join(', ');
  writeFileSync(
    new URL('flood-module.ts', FOLDER),
    `// \`npm run build:kernel\` writes this file from flood.as.\nexport const FLOOD_MODULE: readonly number[] = [${bytes}];\n`,
  );
}
