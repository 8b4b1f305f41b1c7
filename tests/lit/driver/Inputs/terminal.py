"""Run a command on a terminal, and print what it shows there, with ESC for each escape."""
import os
import pty
import sys

shown = []


def keep(descriptor):
    shown.append(os.read(descriptor, 4096))
    return shown[-1]


output = os.dup(1)
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
pty.spawn(sys.argv[1:], keep)
os.write(output, b"".join(shown).replace(b"\x1b", b"ESC"))
