"""Gives a command one file as various editors would save it: resave.py FILE COMMAND..."""

import pathlib
import subprocess
import sys


def run(data):
    return subprocess.run(sys.argv[2:], input=data, capture_output=True, check=False)


text = pathlib.Path(sys.argv[1]).read_text()
expected = run(text.encode())
assert expected.returncode == 0, expected
for data in [text.replace("\n", "\r\n").encode(), text.encode("utf-8-sig"),
             text.replace("  ", "\t").encode(), text.rstrip().encode(),
             text.replace("COMMENT", "naïve 注释").encode(),
             text.replace("COMMENT", "naïve").encode("latin-1")]:
    result = run(data)
    assert (result.returncode, result.stdout) == (0, expected.stdout), (data, result)
for encoding in ["utf-16-le", "utf-16-be"]:
    for mark in ["\ufeff", ""]:
        result = run((mark + text).encode(encoding))
        assert result.returncode == 1 and b"must be UTF-8" in result.stderr, (encoding, result)
