/** Puts a loaded solution back as it was, so that its top-level code need not run again for each case. */
export const SNAPSHOT = String.raw`
import collections, sys, types

MOST_OBJECTS = 20_000
UNCHANGING = (
    int, float, bool, str, bytes, range, types.NoneType, types.ModuleType,
    types.GetSetDescriptorType, types.MemberDescriptorType, type(collections.namedtuple('Pair', 'first').first))
CONTAINERS = list, collections.deque, set, dict, collections.defaultdict, collections.OrderedDict, collections.Counter


class Opaque(Exception):
    """The solution holds something whose state cannot be saved, such as an iterator."""


def refill(container, contents):
    container.clear()
    (container.extend if isinstance(container, (list, collections.deque)) else container.update)(contents)


def reset_class(cls, attributes):
    for name in vars(cls).keys() - attributes.keys():
        delattr(cls, name)
    for name, value in attributes.items():
        if name not in vars(cls) or vars(cls)[name] is not value:
            setattr(cls, name, value)


class Snapshot:
    def __init__(self, module, supplied, library):
        """What the judge supplied and what modules hold is saved by reference only."""
        self.module_name, self.steps = module.__name__, []
        shared = [supplied, vars(sys), *map(vars, library.modules.values())]
        self.steps += [(refill, vars(each), dict(vars(each))) for each in library.modules.values() if each is not sys]
        self.steps.append((refill, library.modules, dict(library.modules)))
        seen = {id(value) for names in shared for value in names.values()} | {id(vars(library.builtins))}
        todo, count = [vars(module)], 0
        while todo:
            value = todo.pop()
            if (count := count + 1) + len(todo) > MOST_OBJECTS:
                raise Opaque
            if type(value) not in UNCHANGING and id(value) not in seen:
                seen.add(id(value))
                todo.extend(self.save(value))

    def is_own(self, cls):
        return cls.__module__ == self.module_name

    def save(self, value):
        """Notes how to put the value back, and gives the values that it holds."""
        kind = type(value)
        if kind in CONTAINERS:
            self.steps.append((refill, value, value.copy()))
            return [*value, *value.values()] if isinstance(value, dict) else value
        if kind in (tuple, frozenset):
            return value
        if kind is types.FunctionType:
            return vars(value), value.__defaults__, value.__kwdefaults__, value.__closure__
        if kind is types.CellType:
            try:
                self.steps.append((setattr, value, 'cell_contents', value.cell_contents))
            except ValueError:
                raise Opaque
            return [value.cell_contents]
        if kind in (staticmethod, classmethod):
            return [value.__func__]
        if kind is types.BuiltinMethodType:
            return [value.__self__]
        if kind is property:
            return value.fget, value.fset
        if kind is type and not self.is_own(value):
            return ()
        if kind is type:
            self.steps.append((reset_class, value, dict(vars(value))))
            return *value.__bases__, *vars(value).values()
        if all(map(self.is_own, kind.__mro__[:-1])) and hasattr(value, '__dict__') and not hasattr(kind, '__slots__'):
            return kind, vars(value)
        raise Opaque

    def restore(self):
        for step, *arguments in self.steps:
            step(*arguments)
`;
