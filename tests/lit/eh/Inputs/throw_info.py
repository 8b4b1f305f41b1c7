"""Prints a table in an assembly file, with each table that it leads to in place of its name.

usage: throw_info.py NAME FILE
"""

import re
import sys

tables = {}
for line in open(sys.argv[2]):
    line = re.sub(r"\s+(#|//).*", "", line).replace('"', "")
    if label := re.fullmatch(r"(\S+):\s*", line):
        entries = tables[label[1]] = []
    elif ".section" in line:
        entries = []
    elif data := re.fullmatch(r"\s+\.(long|word|quad|xword|asciz)\s+(\S+)\s*", line):
        entries.append(data.groups())


def show(name):
    for size, value in tables[name]:
        target = value.removesuffix("@IMGREL")
        print(size, value[len(target):], end=" ")
        if size == "asciz" or re.fullmatch(r"-?\d+|\?\?_7.*", target):
            print(target)
        elif re.match(r"_?(\?\?[01]|eh.destroy|eh.move)", target):
            print("copier" if re.match(r"_?(\?\?0|eh.move)", target) else "destructor")
        else:
            show(target)


show(next(name for name in (sys.argv[1], "_" + sys.argv[1]) if name in tables))
