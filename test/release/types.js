import ts from 'typescript';

const STRICT = {
  strict: true,
  exactOptionalPropertyTypes: true,
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2023,
  lib: ['lib.es2023.d.ts'],
  types: ['node'],
  noEmit: true,
};

/** The names that a declaration file exports as types. */
export function typeNames(path) {
  const program = ts.createProgram([path], { ...STRICT, types: [] });
  const checker = program.getTypeChecker();
  const target = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  return checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)))
    .filter((symbol) => target(symbol).flags & ts.SymbolFlags.Type)
    .map((symbol) => symbol.name);
}

/** The errors in a program and in the package's declarations, where a bad import would mean `any`. */
export function typeErrors(path) {
  const program = ts.createProgram([path], STRICT);
  const errors = program
    .getSourceFiles()
    .filter(({ fileName }) => !fileName.includes('/node_modules/'))
    .flatMap((file) => ts.getPreEmitDiagnostics(program, file));
  return ts.formatDiagnostics(errors, ts.createCompilerHost(STRICT));
}
