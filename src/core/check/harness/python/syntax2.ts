/** Rewrites Python 2's syntax as Python 3's, token by token. Every line keeps its number. */
export const SYNTAX_2 = String.raw`
import re

# The standard tokenizer stops at backticks and octal numbers.
TOKEN = re.compile(r'''
    (?P<before> (?: [ \t\f] | \\\n | \#.* )* )
    (?P<text>
        (?i: [bfrtu]{0,2} )
        (?: "{3} (?s: \\. | [^\\] )*? "{3} | '{3} (?s: \\. | [^\\] )*? '{3}
          | " (?s: \\. | [^\\"\n] )* " | ' (?s: \\. | [^\\'\n] )* ' )
      | \d+ \. \d* (?: [eE] [-+]? \d+ )? | \. \d+ | \d+ [eE] [-+]? \d+
      | \w+ | <> | >> | (?s: . ) )
''', re.VERBOSE)
BACKTICK = '\x60'
NEWER_KEYWORDS = 'async', 'await', 'nonlocal'
# The rewritten code calls these. The dialect's built-in names define them.
PRINT, PRINT_TO, REPR, RAISED = '__print__', '__print_to__', '__backticks__', '__raised__'


class Token:
    def __init__(self, before, text, depth):
        self.before, self.depth = before, depth
        self.original = self.text = text


def tokens_of(source):
    """A bracket has the depth of what surrounds it."""
    tokens, depth, is_in_backticks = [], 0, False
    for match in TOKEN.finditer(source + '\n\n'):
        before, text = match['before'], match['text']
        if tokens and tokens[-1].original == '\n' or not tokens:
            before = before.expandtabs(8)
        if text == '\n' and depth > 0:
            before, text = before + text, ''
        opens = text in ('(', '[', '{') or text == BACKTICK and not is_in_backticks
        depth -= text in (')', ']', '}') or text == BACKTICK and is_in_backticks
        token = Token(before, text, depth)
        if tokens and not tokens[-1].original:
            token.before = tokens.pop().before + before
        if text == BACKTICK:
            token.text, is_in_backticks = (REPR + '((' if opens else '))'), opens
        depth += opens
        tokens.append(token)
    return tokens


class Rewriter:
    def __init__(self, source):
        self.tokens = tokens_of(source)
        # The text of each tuple parameter, by the name that takes its place.
        self.patterns = {}

    def find(self, start, texts, depth):
        """The next of these tokens at this depth, or else the end of the statement or the brackets."""
        for at in range(start, len(self.tokens)):
            token = self.tokens[at]
            if token.depth < depth or token.depth == depth and token.original in (*texts, '\n', ';'):
                return at
        return len(self.tokens) - 1

    def close(self, end, text):
        """Puts text ahead of any comment that comes before the token at the end."""
        self.tokens[end].before = text + self.tokens[end].before

    def comma_in(self, at, *ends):
        token = self.tokens[self.find(at + 1, (',', *ends), self.tokens[at].depth)]
        return token if token.original == ',' and token.depth == self.tokens[at].depth else None

    def print_statement(self, at):
        end = self.find(at, (), 0)
        is_redirected = self.tokens[at + 1].original == '>>'
        self.tokens[at].text = (PRINT_TO if is_redirected else PRINT) + '('
        if is_redirected:
            self.tokens[at + 1].text = ''
        self.close(end, ' ends_line=False)' if self.tokens[end - 1].original == ',' else ')')

    def exec_statement(self, at):
        if self.tokens[at + 1].original == '(':
            return
        self.tokens[at].text = 'exec('
        scope = self.tokens[self.find(at, ('in',), 0)]
        if scope.original == 'in':
            scope.text = ','
        self.close(self.find(at, (), 0), ')')

    def parameters(self, start, depth):
        while True:
            if self.tokens[start].original == '(':
                pattern = self.tokens[start:self.find(start + 1, (')',), depth) + 1]
                name = f'__tuple_{len(self.patterns)}__'
                self.patterns[name] = ' '.join(token.original for token in pattern)
                for token in pattern:
                    token.text = ''
                pattern[0].text = ' ' + name
            end = self.find(start, (',', ':'), depth)
            if self.tokens[end].original != ',':
                return
            start = end + 1

    def bare_tuple(self, at):
        """Brackets the 1, 2 of [x for x in 1, 2]."""
        depth = self.tokens[at].depth
        opening = next(token for token in reversed(self.tokens[:at]) if token.depth < depth)
        start = self.find(at, ('in',), depth)
        if opening.original == '[' and self.comma_in(start, 'for', 'if'):
            self.tokens[start].text = 'in ('
            self.close(self.find(start, ('for', 'if'), depth), ')')

    def rewrite(self):
        words = [token.original for token in self.tokens]
        has_print_function = '__future__' in words and 'print_function' in words
        for at, token in enumerate(self.tokens[:-1]):
            word = token.original
            starts_statement = token.depth == 0 and (at == 0 or words[at - 1] in ('\n', ';', ':'))
            if word == 'print' and starts_statement and not has_print_function:
                self.print_statement(at)
            elif word == 'exec' and starts_statement:
                self.exec_statement(at)
            elif word == 'except' and (comma := self.comma_in(at, ':')):
                comma.text = ' as '
            elif word == 'raise' and self.comma_in(at):
                token.text = f'raise {RAISED}('
                self.close(self.find(at, (), 0), ')')
            elif word == 'def' and words[at + 2:at + 3] == ['(']:
                self.parameters(at + 3, 1)
            elif word == 'lambda':
                self.parameters(at + 1, token.depth)
            elif word == 'for' and token.depth > 0:
                self.bare_tuple(at)
            elif word == '<>':
                token.text = '!='
            elif word in NEWER_KEYWORDS and token.text:
                token.text = word + '__'
            elif word[:3].lower() in ('ur"', "ur'"):
                token.text = word[1:]
            elif re.fullmatch(r'(\d+|0[xob][\da-f]+)l?', word, re.IGNORECASE):
                token.text = re.sub(r'^0(?=\d)', '0o', word.rstrip('lL'))
        return ''.join(token.before + token.text for token in self.tokens)


def rewritten(source):
    rewriter = Rewriter(source)
    return rewriter.rewrite(), rewriter.patterns
`;
