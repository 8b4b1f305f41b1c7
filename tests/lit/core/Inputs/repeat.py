"""Repeats a function under new names until the parser and the printer reuse their work."""

import sys

body, last = (open(path).read() for path in sys.argv[1:3])
for number in range(20):
    print(body.replace("@f", f"@f{number}"))
print(last)
