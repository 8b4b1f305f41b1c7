"""Defines a dialect, a pattern and a pass in Python, through ctypes alone.

usage: from_python.py LIBRARY HEADER_FOLDER

Every hook counts its entries and returns. If the library ever jumped across one, the counts would
differ, or the interpreter would crash.
"""

import ctypes as c
import re
import sys
from pathlib import Path

# --- Bindings, read from the headers as a generator would read them ---

HEADERS = re.sub(r"//.*", "", "".join(path.read_text() for path in Path(sys.argv[2]).glob("*.h")))
SCALARS = {"bool": c.c_bool, "char": c.c_char, "size_t": c.c_size_t, "uint64_t": c.c_uint64,
           "int64_t": c.c_int64, "void": None}
library = c.CDLL(sys.argv[1])
alive = []  # descriptors and callbacks must outlive the context


def c_type(declaration):
    if "*" in declaration or "_fn " in declaration:
        return c.c_void_p
    return SCALARS.get(declaration.split()[0], c.c_int)


def struct(tag, **values):
    """A struct, followed by a zeroed one, which ends it if it is a list."""
    fields = []
    for field in re.search(rf"struct mlirc_{tag} {{(.*?)\n}}", HEADERS, re.S)[1].split(";")[:-1]:
        name = re.search(r"\(\*(\w+)\)|(\w+)(?:\[(\d+)\])?$", field)
        kind = c_type(field)
        fields.append((name[1] or name[2], kind * int(name[3]) if name[3] else kind))
    pair = (type(tag, (c.Structure,), {"_fields_": fields}) * 2)()
    for name, value in values.items():
        setattr(pair[0], name, address(value))
    return address(pair)


def address(value):
    if isinstance(value, (int, type(None))):
        return value
    alive.append(c.create_string_buffer(value.encode()) if isinstance(value, str) else value)
    return c.cast(alive[-1], c.c_void_p).value


def call(name, *arguments):
    declaration = re.search(rf"MLIRC_API ([^;(]*?)mlirc_{name}\s*\(([^;]*)\)", HEADERS)
    result, parameters = declaration.groups()
    function = getattr(library, f"mlirc_{name}")
    function.restype = c_type(result)
    function.argtypes = [c_type(each) for each in parameters.split(",")]
    return function(*map(address, arguments))


open_hooks = []


def hook(result, *parameters):
    def wrap(function):
        def counted(*arguments):
            open_hooks.append(function)
            value = function(*arguments)
            assert open_hooks.pop() is function
            return value
        return address(c.CFUNCTYPE(result, *parameters)(counted))
    return wrap


POINTER = c.c_void_p
closures = [None]


def data_for(value):
    """The `data` of a descriptor stands for any Python object."""
    closures.append(value)
    return len(closures) - 1


def own_data(ctx):
    return closures[call("hook_data", ctx)]


# --- The dialect: `py.say <number>` ---

@hook(None, POINTER, POINTER)
def parse_say(parser, draft):
    own_data(call("parser_context", parser))["on_parse"]()
    call("expect", parser, "<")
    mark = call("parser_mark", parser)
    number = call("parse_unsigned", parser, 32)
    if number == 13:
        call("parser_fail_text", parser, mark, "100% unlucky")
    call("parse_type", parser)
    call("expect", parser, ">")
    call("draft_set_number", draft, "number", number)
    print("the parse hook returns; failed:", call("parser_has_failed", parser))


@hook(None, POINTER, POINTER)
def print_say(printer, op):
    call("print_text", printer, f" <{call('op_number', op, 'number')} ")
    call("print_type", printer, call("integer_type", call("op_context", op), 32))
    call("print_text", printer, ">")


@hook(c.c_bool, POINTER)
def verify_say(op):
    return call("op_number", op, "number") < 1000 or call("op_error_text", op, "is too loud")


behaviour = {"on_parse": lambda: None, "on_rewrite": lambda ctx: None}
number = struct("property_def", name="number",
                constraint=c.addressof(c.c_char.in_dll(library, "mlirc_is_i32_attr")))
say = struct("op_def", name="py.say", properties=number, parse=parse_say, print=print_say,
             verify=verify_say, data=data_for(behaviour))
dialect = struct("dialect_def", name="py", ops=(POINTER * 2)(say))


# --- The pattern and the pass ---

@hook(c.c_int, POINTER, POINTER)
def halve(rewriter, op):
    ctx = call("op_context", op)
    value = call("op_number", op, "number")
    if value % own_data(ctx)["divisor"]:
        return 0
    behaviour["on_rewrite"](ctx)
    draft = call("build", call("rewriter_builder", rewriter), "py.say")
    call("draft_set_number", draft, "number", value // own_data(ctx)["divisor"])
    return call("rewriter_replace_with_op", rewriter, op, call("draft_finish", draft))


@hook(c.c_bool, POINTER)
def run_pass(root):
    succeeded = call("apply_patterns", root, own_data(call("op_context", root)))
    print("the pass returns", succeeded)
    return succeeded


patterns = struct("pattern", op_name="py.say", rewrite=halve, data=data_for({"divisor": 2}))
halving = struct("pass_def", name="halve", run=run_pass, data=data_for(patterns))

# --- The host ---

blocks = {}
memory = {"is_exhausted": False}


@hook(POINTER, c.c_size_t, POINTER)
def allocate(size, user):
    if memory["is_exhausted"]:
        return None
    block = c.create_string_buffer(size)
    blocks[c.addressof(block)] = block
    return c.addressof(block)


@hook(None, POINTER, c.c_size_t, POINTER)
def release(block, size, user):
    del blocks[block]


@hook(c.c_bool, POINTER, c.c_size_t, POINTER)
def write(data, size, user):
    print(c.string_at(data, size).decode(), end="")
    return True


@hook(None, POINTER, POINTER)
def show(diagnostic, user):
    call("diagnostic_render", diagnostic, False, write, None)


def exhaust(ctx):
    memory["is_exhausted"] = True
    while call("alloc", ctx, 8 << 20):
        pass


def compile_text(title, text, hook_that_exhausts=None):
    print("==", title)
    memory["is_exhausted"] = False
    ctx = call("context_create", struct("allocator", allocate=allocate, release=release))
    behaviour["on_parse"] = lambda: hook_that_exhausts == "parse" and exhaust(ctx)
    behaviour["on_rewrite"] = lambda ctx: hook_that_exhausts == "rewrite" and exhaust(ctx)
    call("context_on_diagnostic", ctx, show, None)
    call("register_dialect", ctx, dialect)
    module = call("parse_string", ctx, text)
    manager = call("pass_manager_create", ctx)
    succeeded = (call("pass_manager_add", manager, halving) and
                 call("pass_manager_run", manager, module) and
                 call("print", module, 0, write, None))
    call("context_destroy", ctx)
    assert not open_hooks and not blocks
    print("succeeded:", succeeded)


compile_text("valid", "py.say <40 i32>")
compile_text("syntax error", "py.say <40 oops>")
compile_text("own syntax error", "py.say <13 i32>")
compile_text("invalid", "py.say <1000 i32>")
compile_text("no memory in a parse hook", "py.say <40 i32>", "parse")
compile_text("no memory in a pattern", "py.say <40 i32>", "rewrite")
