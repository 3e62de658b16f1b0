/** The names and modules that each judge gives a solution. */
export const IMPORTS = String.raw`
import builtins, dis, sys, types
from mazebreak import builtins2, stand_ins

# LeetCode imports everything from these, in this order, and then the modules themselves.
LEETCODE_MODULES = (
    'typing string re datetime collections heapq bisect copy math random statistics '
    'itertools functools operator io sys json time').split()
# No judge has Pyodide's bridge to JavaScript.
sys.meta_path[:] = [finder for finder in sys.meta_path if type(finder).__name__ != 'JsFinder']
for name in 'js', 'pyodide', 'pyodide_js':
    sys.modules[name] = None
sys.modules['resource'] = types.ModuleType('resource')


def public_names(module):
    names = getattr(module, '__all__', None) or [name for name in vars(module) if name[0] != '_']
    return {name: getattr(module, name) for name in names if hasattr(module, name)}


class Library:
    """A solution imports copies of modules, so nothing that it changes in them outlasts it."""

    def __init__(self, version):
        self.version = version
        self.builtins = types.ModuleType('builtins')
        vars(self.builtins).update(vars(builtins), __import__=self.load, exit=sys.exit, quit=sys.exit)
        self.modules = {'builtins': self.builtins, 'sys': sys}
        if version == 2:
            vars(self.builtins).update(builtins2.BUILTINS)
            self.modules = {'__builtin__': self.builtins, 'sys': builtins2.Sys('sys')}

    def real_name(self, name):
        top = name.partition('.')[0]
        if self.version == 2 and top in builtins2.RENAMED_MODULES:
            return builtins2.RENAMED_MODULES[top]
        is_standard = top in sys.stdlib_module_names or top == '__main__'
        if not is_standard or self.version == 2 and top in builtins2.NEWER_MODULES:
            raise ModuleNotFoundError(f'No module named {top!r}', name=top)
        return name

    def copy_of(self, name, real):
        copy = types.ModuleType(name)
        names = vars(copy)
        names.update(vars(real), **stand_ins.MODULES.get(name, {}))
        if self.version == 2:
            older = builtins2.MODULES.get(name, {})
            names.update(older)
            if '__all__' in names:
                copy.__all__ = [*copy.__all__, *older]
            for newer in builtins2.NEWER_NAMES.get(name, ()):
                del names[newer]
        return copy

    def load(self, name, globals=None, locals=None, fromlist=(), level=0):
        if level > 0:
            raise ImportError('attempted relative import with no known parent package')
        real = builtins.__import__(self.real_name(name), None, None, fromlist)
        # Code in C imports with an empty list, and then looks in sys.modules.
        if name == '__main__' or fromlist == []:
            return real
        given = name if fromlist else name.partition('.')[0]
        if given not in self.modules:
            self.modules[given] = self.copy_of(given, real)
        if given != name:
            child = name.split('.')[1]
            setattr(self.modules[given], child, getattr(real, child))
        return self.modules[given]

    def leetcode_names(self):
        lacking = builtins2.NEWER_MODULES if self.version == 2 else ()
        modules = {name: self.load(name) for name in LEETCODE_MODULES if name not in lacking}
        names = {}
        for name, module in modules.items():
            if name != 'time':
                names.update(public_names(module))
        # It imports the built-in names last, so pow is not math's.
        return {name: value for name, value in (names | modules).items() if name not in vars(self.builtins)}


def preload(code, version):
    """Imports ahead of time what the code imports at its top level, since that is slow only here."""
    library = Library(version)
    imported = {each.argval for each in dis.get_instructions(code) if each.opname == 'IMPORT_NAME'}
    for name in imported:
        try:
            library.load(name)
        except Exception:
            pass  # It is reported if the code does import it.
`;
