/** Real files stand behind the standard streams, so that open(0) and os.read work as input() does. */
export const STREAMS = String.raw`
import os, shutil, sys

PATHS = STDIN, STDOUT, STDERR = '/tmp/stdin', '/tmp/stdout', '/tmp/stderr'
FOLDER = '/tmp/solution'
MOST_BYTES_READ = 65536
WRITING = os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_APPEND

os.makedirs(FOLDER, exist_ok=True)
for path in PATHS:
    device = '/dev/' + os.path.basename(path)
    os.unlink(device)
    os.symlink(path, device)


def redirect(text):
    with open(STDIN, 'w') as file:
        file.write(text)
    for number, path in enumerate(PATHS):
        opened = os.open(path, WRITING if number else os.O_RDONLY)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)


def enter_empty_folder():
    if os.listdir(FOLDER):
        os.chdir('/')
        shutil.rmtree(FOLDER)
        os.mkdir(FOLDER)
    os.chdir(FOLDER)


def open_streams():
    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    sys.stdout = sys.__stdout__ = open(1, 'w', encoding='utf-8', closefd=False)
    sys.stderr = sys.__stderr__ = open(2, 'w', encoding='utf-8', closefd=False)


def flush():
    for name in 'stdout', '__stdout__', '__stderr__':
        try:
            getattr(sys, name).flush()
        except Exception:
            pass  # The program closed or replaced it.


def end_of(path):
    with open(path, 'rb') as file:
        file.seek(max(0, os.path.getsize(path) - MOST_BYTES_READ))
        return file.read().decode(errors='replace')
`;
