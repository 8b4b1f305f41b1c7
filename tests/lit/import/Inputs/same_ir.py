"""Fails, with a diff, unless two files of LLVM IR differ only in what an import doesn't keep.

That is local names, the order of symbols, the numbers of attribute groups, and named metadata.
"""
import difflib
import re
import subprocess
import sys


def entities(path):
    command = ["opt", "-S", "-passes=strip-nondebug", "-o", "-", path]
    text = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    groups = dict(re.findall(r"^attributes (#\d+) = (.*)", text, re.MULTILINE))
    found = []
    for line in text.splitlines():
        line = re.sub(r" *; preds.*", "", line)
        line = re.sub(r"#\d+", lambda number: groups.get(number[0], number[0]), line)
        if re.match(r"[ }]|\d+:", line):
            found[-1].append(line)
        elif line and not line.startswith((";", "!", "attributes", "source_filename")):
            found.append([line])
    return [line for entity in sorted(found) for line in entity]


difference = list(difflib.unified_diff(entities(sys.argv[1]), entities(sys.argv[2]), lineterm=""))
sys.exit("\n".join(difference) or None)
