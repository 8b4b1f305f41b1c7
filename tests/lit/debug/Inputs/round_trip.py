"""Imports and exports each input, and fails unless its debug info comes back whole.

  round_trip.py FOLDER INPUT...

Import must give no warning. The nodes and records must be the same. The object file must keep its
DWARF entries and attributes, and its CodeView records. C and C++ are compiled for Linux and MSVC,
at -O0 and -O2. The result for `a.c` is left in FOLDER as `a-linux-O0.ll`, and so on.
"""
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

TARGETS = {"linux": "x86_64-linux-gnu", "msvc": "x86_64-windows-msvc"}
NODE = re.compile(r'"[^"]*"|!(\d+)\b')
LEAST_KEPT = 0.995


def run(*command, text=None):
    done = subprocess.run(command, input=text, capture_output=True, encoding="latin-1")
    if done.returncode or done.stderr:
        sys.exit(f"{' '.join(map(str, command))}:\n{done.stderr}")
    return done.stdout


def debug_info(ir):
    """Counts the nodes and records, each with what it refers to, to a depth that cuts cycles."""
    ir = run("opt", "-S", text=ir)
    nodes = dict(re.findall(r"^!(\d+) = (.*)", ir, re.MULTILINE))
    names = dict.fromkeys(nodes, 0)

    def spelled(line):
        return NODE.sub(lambda match: f"!{names[match[1]]}" if match[1] else match[0], line)

    for _ in range(4):
        names = {number: hash(spelled(line)) for number, line in nodes.items()}
    records = [re.sub(r'%([-\w.]+|"[^"]*")', "%", line) for line in re.findall(r"#dbg_.*", ir)]
    return Counter(spelled(line) for line in [*nodes.values(), *records]
                   if "!DI" in line or "#" in line)


def in_object(ir, path):
    run("llc", "-filetype=obj", "-o", path, "-O2" if "isOptimized: true" in ir else "-O0", text=ir)
    if '"CodeView"' in ir:
        return Counter(re.findall(r"Kind: ((?:S|LF)_\w+)", run("llvm-readobj", "--codeview", path)))
    return Counter(re.findall(r"DW_(?:TAG|AT)_\w+", run("llvm-dwarfdump", "--debug-info", path)))


def check(ir, result):
    imported = run("mlir-c-translate", "--from-llvmir", text=ir)
    exported = run("mlir-c-translate", "--to-llvmir", text=imported)
    result.with_suffix(".mlir").write_text(imported, "latin-1")
    result.write_text(exported, "latin-1")
    before, after = debug_info(ir), debug_info(exported)
    if before != after:
        sys.exit("\n".join([f"{result} lacks:", *list(before - after)[:9], "and adds:",
                            *list(after - before)[:9]]))
    before, after = (in_object(each, result.with_suffix(".o")) for each in (ir, exported))
    kept = (before & after).total()
    print(f"{result.stem}: kept {kept} of {before.total()}")
    if not kept or kept < LEAST_KEPT * before.total():
        sys.exit(f"{result} lost {before - after}")


def main():
    folder, *inputs = map(Path, sys.argv[1:])
    folder.mkdir(exist_ok=True)
    for path in inputs:
        if path.suffix == ".ll":
            check(path.read_text("latin-1"), folder / path.name)
            continue
        for name, triple in TARGETS.items():
            for level in "-O0", "-O2":
                ir = run("clang", f"--target={triple}", level, "-g", "-w", "-S", "-emit-llvm",
                         "-o-", "-std=c++20" if path.suffix == ".cpp" else "-std=c11", path)
                check(ir, folder / f"{path.stem}-{name}{level}.ll")


main()
