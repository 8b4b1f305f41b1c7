"""Checks that each block of code or output in a page occurs in one of the sources, spaces aside.

  excerpts.py PAGE SOURCE...

A source that is a folder stands for the files in it.
"""
import re
import sys
from pathlib import Path

BLOCK = re.compile(r"^```(?:c|mlir|toy|output)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def squeezed(text):
    return "".join(text.split())


def main():
    page, *sources = map(Path, sys.argv[1:])
    files = [file for source in sources for file in [source, *source.glob("*")] if file.is_file()]
    texts = [squeezed(file.read_text()) for file in files]
    blocks = BLOCK.findall(page.read_text())
    stale = [block for block in blocks if not any(squeezed(block) in text for text in texts)]
    for block in stale:
        print(f"{page}: no source has this excerpt:\n{block}")
    return 1 if stale or not blocks else 0


if __name__ == "__main__":
    sys.exit(main())
