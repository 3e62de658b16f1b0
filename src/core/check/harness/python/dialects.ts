/** Tells Python 2 from Python 3 by the source, and compiles it as the judge would. */
export const DIALECTS = String.raw`
import ast, re
from mazebreak import builtins2, meaning2, syntax2

FILE = 'solution.py'
NEWER_SYNTAX = (
    ast.JoinedStr, ast.NamedExpr, ast.Nonlocal, ast.AnnAssign, ast.YieldFrom, ast.Match, ast.MatMult,
    ast.AsyncFunctionDef, ast.TypeAlias)
OLDER_ATTRIBUTES = {
    'has_key', 'iteritems', 'iterkeys', 'itervalues', 'maxint', 'izip', 'imap', 'ifilter', 'izip_longest'}


def annotations_of(node):
    if isinstance(node, ast.AnnAssign):
        return [node.annotation]
    if not isinstance(node, ast.FunctionDef):
        return []
    parameters = [each for each in ast.iter_child_nodes(node.args) if isinstance(each, ast.arg)]
    return [each for each in [*(parameter.annotation for parameter in parameters), node.returns] if each]


def is_newer_syntax(node):
    match node:
        case ast.Tuple(parts) | ast.List(parts) | ast.Set(parts):
            return any(isinstance(part, ast.Starred) for part in parts)
        case ast.Dict(keys):
            return None in keys
        case ast.arguments():
            return bool(node.kwonlyargs or node.posonlyargs)
        case ast.ClassDef():
            return bool(node.keywords)
        case ast.Raise():
            return bool(node.cause)
    return isinstance(node, NEWER_SYNTAX) or bool(annotations_of(node))


def needs_python_3(node):
    match node:
        case ast.Import(names):
            return any(each.name.partition('.')[0] in builtins2.NEWER_MODULES for each in names)
        case ast.ImportFrom(module, names):
            newer = builtins2.NEWER_NAMES.get(module, ())
            return module in builtins2.NEWER_MODULES or any(each.name in newer for each in names)
        case ast.Attribute(ast.Name(module), name):
            return name in builtins2.NEWER_NAMES.get(module, ())
        case ast.Call(ast.Name('super'), []):
            return True
        case ast.Call(ast.Name('min' | 'max'), _, keywords):
            return any(each.arg == 'default' for each in keywords)
    return False


def needs_python_2(node, bound):
    match node:
        case ast.Import(names):
            return any(each.name in builtins2.RENAMED_MODULES for each in names)
        case ast.ImportFrom(module, names):
            return module in builtins2.RENAMED_MODULES or any(each.name in OLDER_ATTRIBUTES for each in names)
        case ast.Name(name):
            return name in builtins2.OLDER_BUILTINS and name not in bound
        case ast.Attribute(_, name):
            return name in OLDER_ATTRIBUTES and name not in bound
        # print -1, print >>f, x and print('%d') % x all parse as Python 3.
        case ast.BinOp(ast.Name('print') | ast.Call(ast.Name('print'))):
            return True
        case ast.Call(ast.Name('sorted') | ast.Attribute(_, 'sort'), _, keywords):
            return any(each.arg == 'cmp' for each in keywords)
    return False


def unguarded(node):
    """Leaves out what code that is written for both Pythons tries, or runs on only one."""
    match node:
        case ast.Try(handlers=handlers) if any(
                each.type and ast.unparse(each.type) in ('ImportError', 'NameError') for each in handlers):
            return
        case ast.Try([ast.Import() | ast.ImportFrom(), *_]):
            return
        case ast.If(test) if 'version' in ast.unparse(test):
            return
    yield node
    for child in ast.iter_child_nodes(node):
        yield from unguarded(child)


def bound_names(tree):
    for node in ast.walk(tree):
        match node:
            case (ast.Name(name, ast.Store()) | ast.Attribute(_, name, ast.Store()) | ast.arg(name)
                  | ast.FunctionDef(name) | ast.ClassDef(name)):
                yield name
            case ast.alias(name, alias):
                yield alias or name
            case ast.ImportFrom('functools', [ast.alias('*')]):
                yield 'reduce'


def futures_of(tree):
    imports = [node for node in tree.body if isinstance(node, ast.ImportFrom) and node.module == '__future__']
    return {each.name for node in imports for each in node.names}


def evaluate_annotations(node, is_in_function=False):
    """Before 3.14, an annotation was evaluated where it stood, unless it was a local variable's."""
    if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        is_in_function = isinstance(node, ast.FunctionDef)
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            evaluate_annotations(child, is_in_function)
    for field in 'body', 'orelse', 'finalbody':
        block = getattr(node, field, [])
        for at, statement in reversed(list(enumerate(block))):
            is_skipped = getattr(statement, 'type_params', None) or is_in_function and isinstance(statement, ast.AnnAssign)
            if not is_skipped and (annotations := annotations_of(statement)):
                block.insert(at, ast.copy_location(ast.Expr(ast.Tuple(annotations, ast.Load())), statement))


def code_of(tree):
    return compile(ast.fix_missing_locations(tree), FILE, 'exec', dont_inherit=True)


def compile_3(source):
    tree = ast.parse(source, FILE)
    if 'annotations' not in futures_of(tree):
        evaluate_annotations(tree)
    return code_of(tree)


def compile_2(source):
    text, patterns = syntax2.rewritten(source)
    tree = ast.parse(text, FILE)
    for node in ast.walk(tree):
        if is_newer_syntax(node):
            raise SyntaxError('this needs Python 3, and other lines need Python 2', (FILE, getattr(node, 'lineno', 1), 1, ''))
    return code_of(meaning2.translated(tree, patterns, futures_of(tree)))


def versions_of(source, judge):
    """The versions of Python that the code may be for, the likelier first."""
    try:
        # Tabs mixed with spaces are more often a slip than a sign of Python 2.
        tree = ast.parse(source.expandtabs(8), FILE)
    except SyntaxError:
        return [2, 3] if judge == 'foobar' else [3, 2]
    nodes = list(unguarded(tree))
    if any(map(needs_python_3, nodes)) or any(map(is_newer_syntax, ast.walk(tree))):
        return [3]
    bound = {*bound_names(tree), *(['reduce'] if judge == 'leetcode' else [])}
    if any(needs_python_2(node, bound) for node in nodes):
        # input().split() is Python 3, so there a name such as reduce only lacks its import.
        return [3, 2] if re.search(r'\binput\(\)\.', source) and 'input' not in bound else [2, 3]
    is_template = any(
        isinstance(node, ast.ClassDef) and node.name == 'Solution' and list(map(ast.unparse, node.bases)) == ['object']
        for node in tree.body)
    return [2, 3] if judge == 'foobar' or judge == 'leetcode' and is_template else [3]


def compilations(source, judge):
    """The code for each version that it may be for. If none parses, raises the error that came last in it."""
    codes, errors = {}, []
    for version in versions_of(source, judge):
        try:
            codes[version] = (compile_2 if version == 2 else compile_3)(source)
        except SyntaxError as error:
            errors.append(error)
    if not codes:
        raise max(errors, key=lambda error: error.lineno or 0)
    return codes
`;
