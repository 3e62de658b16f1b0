// Turns JavaScript or TypeScript into code that can be run, keeping each line where the user wrote it.
import * as acorn from 'acorn';
import { ancestor } from 'acorn-walk';
import { InputError, messageOf } from '../../errors.ts';
import { type Program } from '../program.ts';
import { UnsupportedError } from './javascript-outcome.ts';

export interface Translation {
  /** Whether Node must take it as an ES module. TypeScript's imports are compiled to CommonJS where they can be. */
  readonly isModule: boolean;
  /** What the real Node is given. */
  readonly file: string;
  /** The same as a function's body, which needs the name `HOST`. */
  readonly body: string;
  readonly hasTopLevelAwait: boolean;
  /** The variables that it reads, and the modules that it names. */
  readonly names: ReadonlySet<string>;
  /** The properties that it reads by name. */
  readonly properties: ReadonlySet<string>;
}

/** What a `body` calls the object that stands for its module, and that knows whether the program has ended. */
export const HOST = '__host';

/** Sucrase would drop a namespace and all the code in it. */
const NAMESPACE = /^\s*(export\s+)?namespace\s+[\w.]+\s*\{/m;

type Edit = readonly [start: number, end: number, text: string];
type ParseError = SyntaxError & { readonly pos?: number; readonly loc?: acorn.Position };

/** Throws an `InputError` if the code does not parse. */
export async function translate({ source, language }: Program): Promise<Translation> {
  const text = source.replace(/^\ufeff?(#!.*)?/, '').trimEnd();
  const isTyped = language === 'typescript';
  if (isTyped && NAMESPACE.test(text))
    throw new UnsupportedError('A TypeScript namespace cannot be run here. Do without it.');
  let code: string, tree: acorn.Program;
  try {
    code = isTyped ? await withoutTypes(text) : text;
    tree = parse(code);
  } catch (error) {
    const advice = (await isTypeScript(text)) ? ' It is TypeScript, so test it as that.' : '';
    const line = (error as ParseError).loc?.line ?? 1;
    const fault = messageOf(error).replace(/\.?( \(\d+:\d+\))?$/, '.');
    throw new InputError(`This code does not parse. Line ${line}: SyntaxError: ${fault}${advice}`);
  }

  const { edits, usesMeta, ...facts } = survey(tree);
  const isModule = tree.sourceType === 'module' && (!isTyped || usesMeta || facts.hasTopLevelAwait);
  return {
    ...facts,
    isModule,
    file: isModule ? code : edited(code, moduleEdits(tree, 'module')),
    body: edited(code, [...moduleEdits(tree, HOST), ...edits]),
  };
}

async function withoutTypes(text: string): Promise<string> {
  const { transform } = await import('sucrase');
  return transform(text, { transforms: ['typescript'], disableESTransforms: true }).code;
}

function isTypeScript(text: string): Promise<boolean> {
  return withoutTypes(text)
    .then(parse)
    .then(Boolean, () => false);
}

/** As Node does, this takes the code as a module only if it is no script. */
function parse(code: string): acorn.Program {
  try {
    return acorn.parse(code, { ecmaVersion: 'latest', allowReturnOutsideFunction: true });
  } catch (asScript) {
    try {
      return acorn.parse(code, { ecmaVersion: 'latest', sourceType: 'module' });
    } catch (asModule) {
      const reach = (error: unknown): number => (error as ParseError).pos ?? 0;
      throw reach(asModule) > reach(asScript) ? asModule : asScript;
    }
  }
}

interface Survey extends Pick<Translation, 'names' | 'properties' | 'hasTopLevelAwait'> {
  readonly usesMeta: boolean;
  /** What a function's body needs, apart from the edits of imports and exports. */
  readonly edits: readonly Edit[];
}

function survey(tree: acorn.Program): Survey {
  const [names, properties] = [new Set<string>(), new Set<string>()];
  const edits: Edit[] = [];
  let [hasTopLevelAwait, usesMeta] = [false, false];
  const noteAwait = (parents: readonly acorn.Node[]): void => {
    hasTopLevelAwait ||= !parents.some(({ type }) => type.includes('Function'));
  };
  const noteProperty = (key: acorn.AnyNode): void => {
    if (key.type === 'Identifier') properties.add(key.name);
  };
  ancestor(tree, {
    Identifier: ({ name }) => void names.add(name),
    Literal: ({ value }) => void names.add(String(value)),
    MemberExpression: ({ property }) => noteProperty(property),
    ObjectPattern(pattern) {
      for (const each of pattern.properties) if (each.type === 'Property') noteProperty(each.key);
    },
    AwaitExpression: (_node, _state, parents) => noteAwait(parents),
    ForOfStatement(loop, _state, parents) {
      if (loop.await) noteAwait(parents);
    },
    MetaProperty({ meta, start, end }) {
      if (meta.name !== 'import') return;
      usesMeta = true;
      edits.push([start, end, `${HOST}.meta`]);
    },
    ImportExpression: ({ start }) =>
      void edits.push([start, start + 'import'.length, `${HOST}.import`]),
    // The stand-in for `process.exit` has to throw, and no `catch` may stop that.
    CatchClause: ({ body: { start } }) =>
      void edits.push([start + 1, start + 1, `${HOST}.throwIfEnded();`]),
  });
  return { names, properties, hasTopLevelAwait, usesMeta, edits };
}

/** Rewrites imports and exports as uses of `host`, a CommonJS module. Imports move to the first line. */
function moduleEdits(tree: acorn.Program, host: string): Edit[] {
  if (tree.sourceType !== 'module') return [];
  const edits: Edit[] = [];
  let [first, last] = ["'use strict';", ''];
  const keyOf = (name: acorn.Identifier | acorn.Literal): string =>
    JSON.stringify(name.type === 'Identifier' ? name.name : name.value);
  for (const node of tree.body) {
    if (node.type === 'ImportDeclaration') {
      const loaded = `${host}.require(${keyOf(node.source)})`;
      first += `${loaded};`;
      for (const each of node.specifiers) {
        const key = each.type === 'ImportSpecifier' ? `[${keyOf(each.imported)}]` : '';
        first += `const ${each.local.name} = ${loaded}${key};`;
      }
      edits.push([node.start, node.end, ';']);
    } else if (node.type === 'ExportDefaultDeclaration') {
      const { declaration } = node;
      const name =
        declaration.type.endsWith('Declaration') && (declaration as acorn.Class).id?.name;
      if (name) last += `${host}.exports.default = ${name};`;
      // The declaration's own range leaves out any brackets round it.
      const opening = name ? ';' : `;${host}.exports.default = (`;
      edits.push([node.start, declaration.start, opening]);
      edits.push([declaration.end, node.end, name ? '' : ');']);
    } else if (node.type === 'ExportNamedDeclaration') {
      for (const { exported, local } of node.specifiers) {
        if (!node.source && local.type === 'Identifier')
          last += `${host}.exports[${keyOf(exported)}] = ${local.name};`;
      }
      edits.push([node.start, node.declaration?.start ?? node.end, ';']);
    } else if (node.type === 'ExportAllDeclaration') edits.push([node.start, node.end, ';']);
  }
  return [[0, 0, first], ...edits, [Infinity, Infinity, `\n;${last}`]];
}

function edited(code: string, edits: readonly Edit[]): string {
  let [result, done] = ['', 0];
  for (const [start, end, text] of edits.toSorted(([a], [b]) => a - b)) {
    result += code.slice(done, start) + text + code.slice(start, end).replace(/[^\n]/g, '');
    done = end;
  }
  return result + code.slice(done);
}
