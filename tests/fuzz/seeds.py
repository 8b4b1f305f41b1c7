"""Cuts the project's tests into small cases: seeds.py FOLDER.

Each case is one top-level op with the definitions that it needs, in the custom form and, if it is
valid, in the generic one. The tools must be on the PATH.
"""

import hashlib
import pathlib
import re
import shutil
import subprocess
import sys

ROOT = pathlib.Path(__file__).resolve().parents[2]
MARKER = "// -----\n"
LONGEST_CASE = 8192
NAME = r"[@#!%][\w.$]+"
LINES_PER_CASE = 6


def output_of(command, text):
    return subprocess.run(command, input=text.encode(), capture_output=True,
                          check=False).stdout.decode(errors="replace")


def chunks_of(text):
    """Cuts ahead of each line that is not indented and does not go on from the one before."""
    return [chunk for chunk in re.split(r"^(?=[^\s}^)\]>])", text, flags=re.M) if chunk.strip()]


def with_definitions(wanted, chunks):
    """The wanted chunks and those that define the names in them, in their order."""
    defining = {}
    for index, chunk in enumerate(chunks):
        if name := re.match(rf"\s*(?=[#!%])({NAME})|[^\n]*?(@[\w.$]+)", chunk):
            defining.setdefault(name[1] or name[2], index)
    needed = list(wanted)
    for index in needed:
        used = {defining.get(name, index) for name in re.findall(NAME, chunks[index])}
        needed += sorted(used.difference(needed))
    return "".join(chunks[index] for index in sorted(needed))


def shortened(chunk):
    """A long function of one block as several short ones, or else the chunk itself."""
    head, *body = chunk.rstrip().splitlines(keepends=True)
    if len(body) < 3 * LINES_PER_CASE or "^" in chunk or not head.startswith("llvm.func"):
        return [chunk]
    last = len(body) - 2
    spans = [range(at, min(at + LINES_PER_CASE, last)) for at in range(0, last, LINES_PER_CASE)]
    return [head + with_definitions([*span, last], body) + "}\n" for span in spans]


def cases_of(piece):
    piece = re.sub(r"^\s*//.*\n| // .*", "", piece, flags=re.M)
    if len(piece) < 600:
        return [piece]
    if plain := re.search(r"^module \{\n(.*?)^\}.*?\n", piece, flags=re.M | re.S):
        piece = piece.replace(plain[0], re.sub(r"^  ", "", plain[1], flags=re.M))
    chunks = chunks_of(piece)
    return [with_definitions([index], chunks[:index] + [short] + chunks[index + 1:])
            for index, chunk in enumerate(chunks) if chunk[0] not in "#!"
            for short in shortened(chunk)]


def main():
    tests = ROOT / "tests/lit"
    texts = [path.read_text(errors="replace") for path in sorted(tests.rglob("*.mlir"))]
    if shutil.which("mlir-c-translate"):
        texts += [output_of(["mlir-c-translate", "--from-llvmir", "--mlir-print-debuginfo"],
                            path.read_text()) for path in sorted(tests.rglob("*.ll"))]
    cases = [case for text in texts for piece in text.split(MARKER) for case in cases_of(piece)]
    cases += output_of(["mlir-c-opt", "--split-input-file", "--allow-unregistered-dialect",
                        "--mlir-print-op-generic"], MARKER.join(cases)).split(MARKER)
    folder = pathlib.Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for case in {case.encode() for case in cases if case.strip()}:
        if len(case) <= LONGEST_CASE:
            (folder / hashlib.sha256(case).hexdigest()[:12]).write_bytes(case)


if __name__ == "__main__":
    main()
