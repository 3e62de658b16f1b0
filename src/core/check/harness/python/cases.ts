/** Runs a solution on one case, and leaves nothing of it behind. Its functions take and return JSON. */
export const CASES = String.raw`
import gc, json, sys, time, types, warnings
from mazebreak import dialects, errors, imports, stand_ins, streams
from mazebreak.snapshot import Opaque, Snapshot
from mazebreak.stand_ins import Process

LEETCODE_RECURSION_LIMIT, USUAL_RECURSION_LIMIT = 550_000, 1000
warnings.simplefilter('ignore')
vars(sys).update(stand_ins.SYS)
CLEAN_SYS, MAIN, PATH = dict(vars(sys)), sys.modules['__main__'], list(sys.path)
THRESHOLDS, MOST_DIGITS = gc.get_threshold(), sys.get_int_max_str_digits()


def reset_sys(names):
    for name in vars(sys).keys() - names.keys():
        delattr(sys, name)
    vars(sys).update(names)


class Solution:
    """The code of a program, as one version of Python takes it."""

    def __init__(self, program, version, code):
        self.judge, self.function_names = program['judge'], program['functionNames']
        self.version, self.code, self.snapshot = version, code, None
        # Some solutions never return: they read LeetCode's cases and write its file of answers themselves.
        self.writes_answers = self.judge == 'leetcode' and 'user.out' in program['source']
        imports.preload(code, version)
        if self.judge == 'leetcode':
            imports.Library(version).leetcode_names()

    def load(self):
        streams.open_streams()
        sys.argv, sys.path = [dialects.FILE], list(PATH)
        self.library = imports.Library(self.version)
        self.supplied = self.library.leetcode_names() if self.judge == 'leetcode' else {}
        self.module = types.ModuleType('solution' if self.function_names else '__main__')
        sys.modules[self.module.__name__] = self.module
        vars(self.module).update(self.supplied, __builtins__=vars(self.library.builtins), __file__=dialects.FILE)
        exec(self.code, vars(self.module))

    def load_or_restore(self):
        if self.snapshot and not self.loaded_sys['__stdout__'].closed:
            self.snapshot.restore()
            reset_sys(self.loaded_sys)
            sys.modules['solution'] = self.module
            Process.current.frames_a_call, limit = self.loaded_limits
            Process.current.limit_recursion(limit)
            return
        self.snapshot = None
        self.load()
        # What leftover tests print has nothing to do with the case.
        streams.flush()
        streams.redirect('')
        self.loaded_sys = dict(vars(sys))
        self.loaded_limits = Process.current.frames_a_call, Process.current.recursion_limit
        try:
            self.snapshot = Snapshot(self.module, self.supplied, self.library)
        except Opaque:
            pass  # It is loaded again for each case.

    def function_maker(self):
        """The judge makes a new Solution for each call."""
        names = vars(self.module)
        owner = names.get('Solution')
        for name in self.function_names:
            if isinstance(owner, type) and hasattr(owner, name):
                return lambda: getattr(owner(), name)
            if callable(names.get(name)):
                return lambda: names[name]
        raise errors.Refusal(f'This judge calls a function named {" or ".join(self.function_names)}, and the code has none.')


class Case:
    def __init__(self, solution, request):
        self.solution, self.request = solution, request
        self.reply, self.error, self.is_loading = {'kind': 'timeout'}, None, False
        limit = LEETCODE_RECURSION_LIMIT if solution.judge == 'leetcode' else USUAL_RECURSION_LIMIT
        Process.current = Process(limit)
        Process.current.limit_recursion(limit)
        streams.enter_empty_folder()
        streams.redirect(request['input'])

    def call_function(self):
        if self.solution.writes_answers:
            raise stand_ins.Unsupported("This code writes LeetCode's file user.out, which is not read here.")
        self.is_loading = True
        self.solution.load_or_restore()
        self.is_loading = False
        function = self.solution.function_maker()
        self.began = time.perf_counter()
        for arguments in self.request['calls']:
            value = function()(*arguments)
        is_number = isinstance(value, (int, float)) and type(value) is not bool and abs(value) < 2 ** 53
        return {'kind': 'returned', 'value': value if is_number else repr(value)[:200]}

    def run_program(self):
        try:
            self.solution.load()
        except SystemExit as stop:
            if stop.code not in (None, 0):
                raise
        process = Process.current
        while process.exit_handlers:
            try:
                process.exit_handlers.pop()()
            except SystemExit:
                pass
            except Exception as error:
                process.thread_errors.append(error)
        streams.flush()
        # Such an error does not change the exit status, so it matters only if it cost the answer.
        if process.thread_errors and not streams.end_of(streams.STDOUT):
            raise process.thread_errors[0]
        return {'kind': 'printed'}

    def run(self):
        self.began = time.perf_counter()
        try:
            self.reply = self.call_function() if self.solution.function_names else self.run_program()
        except BaseException as error:
            self.error = error

    def finish(self):
        ms = (time.perf_counter() - self.began) * 1000
        solution = self.solution
        stand_ins.set_recursion_limit(USUAL_RECURSION_LIMIT)
        if self.error is not None:
            self.reply = errors.reply_to(self.error, solution.judge, solution.version)
        streams.flush()
        reset_sys(CLEAN_SYS)
        sys.settrace(None)
        sys.setprofile(None)
        sys.set_int_max_str_digits(MOST_DIGITS)
        sys.modules['__main__'] = MAIN
        # Files that the code left open are flushed and closed now, and not in the middle of the next case.
        if not solution.snapshot and hasattr(solution, 'module'):
            vars(solution.module).clear()
        self.error = Process.current = solution.library = solution.supplied = None
        gc.enable()
        gc.set_threshold(*THRESHOLDS)
        gc.collect()
        printed = {'stdout': streams.end_of(streams.STDOUT), 'stderr': streams.end_of(streams.STDERR)}
        return {**self.reply, **printed, 'ms': ms, 'isOutsideFunction': self.is_loading}


solutions, case = [], None


def prepare(text):
    program = json.loads(text)
    try:
        codes = dialects.compilations(program['source'], program['judge'])
    except SyntaxError as error:
        message = f'This code does not parse. Line {error.lineno or 1}: {type(error).__name__}: {error.msg}'
        return json.dumps({'kind': 'refused', 'message': message})
    first = len(solutions)
    solutions.extend(Solution(program, version, code) for version, code in codes.items())
    # The collection after each case need not look at the standard library.
    gc.freeze()
    return json.dumps({'kind': 'compiled', 'dialects': [
        {'id': at, 'version': solutions[at].version} for at in range(first, len(solutions))]})


def begin(text):
    global case
    request = json.loads(text)
    case = Case(solutions[request['id']], request)


def run():
    case.run()


def finish():
    return json.dumps(case.finish())
`;
