"""Writes a call of every public function for each of its handles, with NULL as that handle.

usage: generate.py OUTPUT HEADER...
"""

import json
import re
import sys
from pathlib import Path

# What a failed call can return, and the field of `samples` that has a good one.
HANDLES = {f"mlirc_{name}": name for name in
           "context builder draft op block region value type attr source mapping".split()}
HANDLES["mlirc_context"] = "ctx"
# Only a hook is given these, or else only the samples' own functions can make them.
FOR_HOOKS = re.compile(r"mlirc_(parser|printer|exporter|rewriter|converter)\b")
DESCRIPTORS = {"mlirc_dialect_def": "&mlirc_llvm_dialect", "mlirc_op_def": "s->op_def",
               "mlirc_type_def": "s->type_def", "mlirc_attr_def": "s->attr_def",
               "mlirc_interface": "&mlirc_call_interface", "char": '"x"'}
DECLARATION = re.compile(r"^MLIRC_API\s+(?!extern|inline)[^;(]*?(mlirc_\w+)\s*\(([^;]*?)\)"
                         r"(?:\s*MLIRC_PRINTF\(\d\))?;", re.MULTILINE)


def split(parameters):
    return [each.strip() for each in re.split(r",(?![^(]*\))", parameters)
            if each.strip() not in ("void", "...")]


def base_of(parameter):
    return re.search(r"(?:const )?(\w+)", parameter)[1]


def argument(parameter, is_null, opaque):
    base, stars = base_of(parameter), parameter.count("*")
    if "(" in parameter or base.endswith("_fn"):
        return "(void *)succeed" if "(" in parameter else f"({base})(void (*)(void))succeed"
    if base in HANDLES and stars == 1:
        return "NULL" if is_null else f"s->{HANDLES[base]}"
    if base in HANDLES:
        return f"({base} *[8]){{0}}" if is_null else f"({base} *[8]){{s->{HANDLES[base]}}}"
    if stars == 1 and base in DESCRIPTORS and parameter.startswith("const"):
        return DESCRIPTORS[base]
    if stars:
        return "NULL" if base in opaque else "(void *)s->zeros"
    if base == "mlirc_string":
        return 'mlirc_string_of("x")'
    return "1" if re.search(r"count$", parameter) else f"({base}){{0}}"


def calls(name, parameters, opaque):
    handles = [i for i, each in enumerate(parameters) if base_of(each) in HANDLES]
    has_other_handle = any(base_of(each) in opaque - set(HANDLES) for each in parameters)
    for nulls in [[i] for i in handles] + [handles] * (len(handles) > 1 or has_other_handle):
        arguments = [argument(each, i in nulls, opaque) for i, each in enumerate(parameters)]
        yield f"{name}({', '.join(arguments)})"


def main():
    output, *headers = map(Path, sys.argv[1:])
    text = "".join(header.read_text() for header in headers)
    opaque = set(re.findall(r"typedef struct (\w+) \1;", text)) - set(
        re.findall(r"struct (\w+) \{", text))
    found = [call for name, parameters in DECLARATION.findall(text)
             if not FOR_HOOKS.search(parameters) and not name.endswith("_hook")
             for call in calls(name, split(" ".join(parameters.split())), opaque)]
    assert len(found) > 500
    lines = ['#include "calls.h"', *(f"#include <mlirc/{header.name}>" for header in headers)]
    lines += [f"static void call_{i}(samples *s) {{ (void)s; (void){call}; }}"
              for i, call in enumerate(found)]
    lines += ["const null_call null_calls[] = {"]
    lines += [f"  {{{json.dumps(call)}, call_{i}}}," for i, call in enumerate(found)]
    output.write_text("\n".join(lines + ["  {0},", "};", ""]))


main()
