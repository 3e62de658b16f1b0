/** Changes a syntax tree so that it means on Python 3 what it meant on Python 2. */
export const MEANING_2 = String.raw`
import ast
from mazebreak.builtins2 import METHODS

ORDERINGS = {ast.Lt: '<lt>', ast.LtE: '<le>', ast.Gt: '<gt>', ast.GtE: '<ge>'}
OWN_SCOPES = ast.Lambda, ast.GeneratorExp, ast.SetComp, ast.DictComp


def load(name):
    return ast.Name(name, ast.Load())


def call(helper, node, *arguments):
    """A helper's name is no identifier, so the code cannot hide it."""
    return ast.copy_location(ast.Call(load(helper), list(arguments), []), node)


def is_repeatable(expression):
    return not any(isinstance(node, (ast.Call, ast.Yield, ast.ListComp)) for node in ast.walk(expression))


def leak_variables(node, is_in_class=False):
    """Makes [f(x) for x in a] into [f(x) for t in a if [x := t]], wherever := is allowed."""
    if isinstance(node, OWN_SCOPES):
        return
    if isinstance(node, (ast.ClassDef, ast.FunctionDef)):
        is_in_class = isinstance(node, ast.ClassDef)
    if not isinstance(node, ast.ListComp):
        for child in ast.iter_child_nodes(node):
            leak_variables(child, is_in_class)
    elif not is_in_class:
        leak_variables(node.elt)
        for loop in node.generators:
            leaks = []
            for name in ast.walk(loop.target):
                if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Store):
                    leaks.append(ast.NamedExpr(ast.Name(name.id, ast.Store()), load('.' + name.id)))
                    name.id = '.' + name.id
            loop.ifs.insert(0, ast.List([*leaks, ast.Constant(True)], ast.Load()))


def names_in(node):
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def seeing(expression, names):
    """Hands a class's variables to a comprehension in it, from which Python 3 hides them."""
    function = ast.Lambda(ast.arguments(args=[ast.arg(name) for name in sorted(names)]), expression)
    return ast.copy_location(ast.Call(function, [load(name) for name in sorted(names)], []), expression)


def take_globals(node):
    """Python 2 lets a name be declared global after its use, so declarations are moved to the top."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Global):
            yield ast.copy_location(ast.Global(child.names), child)
            child.names = ['<declared>']
        elif not isinstance(child, (ast.FunctionDef, ast.ClassDef, ast.expr)):
            yield from take_globals(child)


class Translator(ast.NodeTransformer):
    def __init__(self, patterns, has_true_division):
        self.patterns, self.has_true_division = patterns, has_true_division

    def visit(self, node):
        """Children come first, so no method below has to visit them."""
        self.generic_visit(node)
        translate = getattr(self, 'translate_' + type(node).__name__, None)
        return translate and translate(node) or node

    def is_old_division(self, node):
        return isinstance(node.op, ast.Div) and not self.has_true_division

    def translate_BinOp(self, node):
        if self.is_old_division(node):
            return call('<divide>', node, node.left, node.right)

    def translate_AugAssign(self, node):
        if self.is_old_division(node):
            node.value = call('<divisor>', node, node.value)

    def translate_Compare(self, node):
        operands = [node.left, *node.comparators]
        if not all(map(is_repeatable, operands[1:-1])):
            return None
        pairs = [
            call(ORDERINGS[type(op)], node, left, right) if type(op) in ORDERINGS
            else ast.copy_location(ast.Compare(left, [op], [right]), node)
            for left, op, right in zip(operands, node.ops, operands[1:])]
        return pairs[0] if len(pairs) == 1 else ast.copy_location(ast.BoolOp(ast.And(), pairs), node)

    def translate_Attribute(self, node):
        if node.attr in METHODS and isinstance(node.ctx, ast.Load):
            return call('<attribute>', node, node.value, ast.Constant(node.attr))

    def translate_ImportFrom(self, node):
        # Python 3 allows import * only at the top level.
        if node.names[0].name == '*':
            return ast.copy_location(ast.Expr(call('<import all>', node, ast.Constant(node.module))), node)

    def translate_ClassDef(self, node):
        defined = set()
        for statement in node.body:
            if isinstance(statement, ast.Assign):
                if isinstance(statement.value, ast.ListComp):
                    statement.value = seeing(statement.value, defined & names_in(statement.value))
                defined.update(*map(names_in, statement.targets))
        node.decorator_list.append(load('<class>' if node.bases else '<classic class>'))

    def unpackings(self, function):
        for parameter in function.args.args:
            if parameter.arg in self.patterns:
                [assignment] = ast.parse(f'{self.patterns[parameter.arg]} = {parameter.arg}').body
                yield ast.increment_lineno(assignment, function.lineno - 1)

    def translate_FunctionDef(self, node):
        node.body[:0] = [*take_globals(node), *self.unpackings(node)]

    def translate_Lambda(self, node):
        for assignment in self.unpackings(node):
            loop = ast.comprehension(assignment.targets[0], ast.List([assignment.value], ast.Load()), [], 0)
            node.body = ast.Subscript(ast.ListComp(node.body, [loop]), ast.Constant(0), ast.Load())


def translated(tree, patterns, futures):
    leak_variables(tree)
    list(take_globals(tree))  # At the top level they mean nothing.
    return Translator(patterns, 'division' in futures).visit(tree)
`;
