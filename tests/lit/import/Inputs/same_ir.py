"""Fails, with a diff, unless two files of LLVM IR differ only in what an import doesn't keep.

That is local names, the order of symbols and of phi inputs, and the numbers of attribute groups and
of metadata.
"""
import difflib
import re
import subprocess
import sys
import zlib

NODE = re.compile(r'"[^"]*"|!\d+\b')


def name_nodes(text):
    """Names each node after its contents, to a depth that cuts cycles."""
    nodes = dict(re.findall(r"^(!\d+) = (.*)", text, re.MULTILINE))
    names = dict.fromkeys(nodes, "!")
    for _ in range(8):
        names = {key: f"!{zlib.crc32(rename(names, node).encode()):x}"
                 for key, node in nodes.items()}
    return names


def rename(names, text):
    return NODE.sub(lambda found: names.get(found[0], found[0]), text)


def sort_inputs(phi):
    inputs = re.compile(r"\[ .*?, %\d+ \]")
    ordered = iter(sorted(inputs.findall(phi)))
    return inputs.sub(lambda _: next(ordered), phi)


def entities(path):
    bitcode = subprocess.check_output(["llvm-as", "-o", "-", path])
    command = ["opt", "-S", "--discard-value-names"]
    text = subprocess.check_output(command, input=bitcode).decode()
    groups = dict(re.findall(r"^attributes (#\d+) = (.*)", text, re.MULTILINE))
    names = name_nodes(text)
    found = []
    for line in text.splitlines():
        if not line or re.match(r";|!\d|attributes|source_filename", line):
            continue
        line = re.sub(r" *; (preds|No predecessors).*", "", line)
        line = rename(names, re.sub(r"#\d+", lambda number: groups.get(number[0], number[0]), line))
        if re.match(r"[ }]|\d+:", line):
            found[-1].append(sort_inputs(line))
        else:
            found.append([line])
    return [line for entity in sorted(found) for line in entity]


difference = list(difflib.unified_diff(entities(sys.argv[1]), entities(sys.argv[2]), lineterm=""))
sys.exit("\n".join(difference) or None)
