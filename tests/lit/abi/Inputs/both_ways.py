"""Writes a program in which clang's code and ours call each other with random signatures.

  both_ways.py TRIPLE[:ABI] COUNT OUT.c OUT.mlir [SEED]

It prints the flags that clang needs for the target.

Each value has two C variables. It is sent from `in` and received into `out`, and then C compares
them field by field. Our side reads and writes each scalar through a table of addresses, so it knows
nothing of C's layout.
"""
import re
import sys
from itertools import product, takewhile
from pathlib import Path

from random_c import VOID, Generator, clang_flags

PRELUDE = r"""
#include <stdbool.h>
int puts(const char *);
static int checks, failures, clang_disagrees;
static const char *last_call;
// On these targets we refuse all that clang's va_arg would misread, so it must read the rest.
#if defined(__x86_64__) || defined(__i386__) || defined(__aarch64__) || defined(__wasm__)
#define CLANG_ALONE 0
#else
#define CLANG_ALONE "clang calls clang"
#endif
static void check(int holds, const char *field) {
  checks++;
  if (!last_call) {
    clang_disagrees |= !holds;
    return;
  }
  if (!holds && ++failures < 20) {
    puts(last_call);
    puts(field);
  }
}
static int same_bytes(const char *a, const char *b, int size) {
  return !size || (*a == *b && same_bytes(a + 1, b + 1, size - 1));
}
static void clear(volatile char *bytes, int size) {
  while (size--)
    *bytes++ = 0;
}
// Comparing some floats would need a runtime library.
#define X87(x) (_Generic(x, long double: __LDBL_MANT_DIG__, default: 0) == 64)
#define BYTES(x) (char *)&(__typeof__(x)){x}
#define CHECK_FLOAT(a, b) \
  check(same_bytes(BYTES(a), BYTES(b), X87(a) ? 10 : sizeof a), #b)
#define CHECK(a, b) check(a == b, #b)
"""


def elements(member):
    return product(*(range(bound or 0) for bound in member.bounds))


def fields(generator, c_type, path):
    """For each scalar that holds data: a C expression, a value, and the macro that checks it."""
    number = generator.random.getrandbits(63) | 1
    if c_type.kind in ("struct", "union"):
        members = [member for member in c_type.members if member.name]
        if c_type.kind == "union" and members:
            members = [generator.random.choice(members)]
        for member in members:
            for index in elements(member):
                suffix = "".join(f"[{i}]" for i in index)
                yield from fields(generator, member.type, f"{path}.{member.name}{suffix}")
    elif c_type.kind == "vector":
        for i in range(c_type.lanes):
            yield f"{path}[{i}]", number % 100 + i + 1, "CHECK_FLOAT"
    elif c_type.kind == "complex":
        yield f"__real__ {path}", number % 99 + 1, "CHECK_FLOAT"
        yield f"__imag__ {path}", -3, "CHECK_FLOAT"
    elif c_type.kind == "pointer":
        yield path, f"(void *){number}", "CHECK"
    elif c_type.kind == "float":
        yield path, f"{number % 9999 - 5000}.3", "CHECK_FLOAT"
    else:
        yield path, f"{generator.random.getrandbits(160) | 1}uwb", "CHECK"


def leaves(c_type, path, position=()):
    """The C expression, position and type of each part that our side moves."""
    if c_type.kind != "struct":
        yield path, position, c_type
        return
    for i, member in enumerate(c_type.members):
        for index in elements(member):
            suffix = "".join(f"[{i}]" for i in index)
            yield from leaves(member.type, f"{path}.{member.name}{suffix}", position + (i, *index))


def bit_int_padding(c_type):
    size = -(-c_type.bits // 8) if c_type.llvm and c_type.bits else 1
    return -size % min(1 << (size - 1).bit_length(), 8)


def clang_can_read(triple, c_type):
    """For a few types, clang's va_arg disagrees with clang's own calls, and may crash."""
    if not re.match("x86_64|i686|aarch64|arm64|wasm", triple):
        return True
    if re.match("(aarch64|i686).*windows", triple) and (
            c_type.layout[1] > 8 or "aligned" in c_type.text):
        return False
    if triple.startswith("wasm") and (
            not c_type.layout[0] or re.search("pack|aligned|_BitInt| +: ", c_type.text)):
        return False
    if c_type.kind == "vector":
        return c_type.layout[0] == 16 and c_type.lanes != 3
    return "[]" not in c_type.text


class Case:
    def __init__(self, generator, signature):
        self.generator, self.signature = generator, signature
        self.read_by_clang = list(takewhile(lambda t: clang_can_read(generator.triple, t),
                                            signature.variadic or []))
        self.types = {f"a{i}": t for i, t in enumerate(signature.arguments)}
        if signature.result is not VOID:
            self.types["result"] = signature.result
        self.addresses = []

    def variable(self, side, name):
        return f"{side}_{self.signature.name}_{name}"

    def move(self, side, name):
        """Our ops that make the value %name from `in`, or put it into `out`."""
        c_type, path = self.types[name], self.variable(side, name)
        whole = self.generator.llvm_type(c_type, self.signature)
        parts = list(leaves(c_type, path)) if c_type.llvm else [(path, (), c_type)]
        lines, value = [], f"%{name}"
        if side == "in":
            value = f"%{name}_start"
            lines.append(f"{value} = llvm.mlir.poison : {whole}")
        for expression, position, part in parts:
            llvm = part.llvm or whole
            slot, at = len(self.addresses), f"{list(position)} : {whole}"
            self.addresses.append(f"&{expression}")
            lines += [f"%s{slot} = llvm.getelementptr %table[{slot}] "
                      ": (!llvm.ptr) -> !llvm.ptr, !llvm.ptr",
                      f"%p{slot} = llvm.load %s{slot} : !llvm.ptr -> !llvm.ptr"]
            if c_type.is_in_memory:
                return lines, f"%p{slot}"
            # A big-endian _BitInt ends where its object does.
            skipped = bit_int_padding(part) if self.generator.is_big_endian else 0
            lines.append(f"%q{slot} = llvm.getelementptr %p{slot}[{skipped}] "
                         ": (!llvm.ptr) -> !llvm.ptr, i8")
            if side == "out":
                lines += [f"%v{slot} = llvm.extractvalue {value}{at}"] * bool(position)
                lines.append(f"llvm.store {f'%v{slot}' if position else value}, %q{slot} "
                             f"{{alignment = 1}} : {llvm}, !llvm.ptr")
                continue
            lines.append(f"%v{slot} = llvm.load %q{slot} {{alignment = 1}} : !llvm.ptr -> {llvm}")
            lines += [f"%w{slot} = llvm.insertvalue %v{slot}, {value}{at}"] * bool(position)
            value = f"%w{slot}" if position else f"%v{slot}"
        return lines, value

    def copy(self, side, name):
        """Our ops that fill `out` from the record at %name, or fill that from `in`."""
        lines, variable = self.move(side, name)
        to, source = (variable, f"%{name}") if side == "out" else (f"%{name}", variable)
        size = f"%{name}_size"
        return lines + [f"{size} = llvm.mlir.constant({self.types[name].layout[0]} : i32) : i32",
                        f'"llvm.intr.memcpy"({to}, {source}, {size}) <{{isVolatile = false}}> '
                        ": (!llvm.ptr, !llvm.ptr, i32) -> ()"]

    def our_side(self):
        generator, signature, name = self.generator, self.signature, self.signature.name
        table = f"%table = llvm.mlir.addressof @table_{name} : !llvm.ptr"
        lines = [f"llvm.mlir.global external @table_{name}() : !llvm.ptr",
                 generator.function(signature, f"theirs_{name}"),
                 generator.function(signature, f"ours_{name}", has_body=True) + " {", table]
        if signature.variadic:
            lines += ["%one = llvm.mlir.constant(1 : i32) : i32",
                      "%list = llvm.alloca %one x !llvm.array<4 x i64> : (i32) -> !llvm.ptr",
                      "llvm.intr.vastart %list : !llvm.ptr"]
            lines += [generator.read_variadic(signature, c_type, f"a{i}")
                      for i, c_type in enumerate(signature.variadic, len(signature.fixed))]
            lines.append("llvm.intr.vaend %list : !llvm.ptr")
        for i, c_type in enumerate(signature.arguments):
            is_record = c_type.is_in_memory
            lines += self.copy("out", f"a{i}") if is_record else self.move("out", f"a{i}")[0]
        if signature.result.is_in_memory:
            lines += self.copy("in", "result")
        if not signature.returns_value:
            lines.append("llvm.return }")
        else:
            ops, value = self.move("in", "result")
            llvm = generator.llvm_type(signature.result, signature)
            lines += ops + [f"llvm.return {value} : {llvm} }}"]

        lines += [f"llvm.func @drive_{name}(%callee: !llvm.ptr) {{", table]
        moves = [self.move("in", f"a{i}") for i in range(len(signature.arguments))]
        if signature.result.is_in_memory:
            moves.insert(0, self.move("out", "result"))
        lines += [op for ops, _ in moves for op in ops]
        callee = generator.random.choice([f"@theirs_{name}", "%callee"])
        lines.append(generator.call(signature, callee, [value for _, value in moves]))
        if signature.returns_value:
            lines += self.move("out", "result")[0]
        return lines + ["llvm.return }"]

    def their_callee(self):
        signature, count = self.signature, len(self.signature.fixed)
        lines = [f"{signature.result.name} theirs_{signature.name}"
                 f"({signature.c_parameters(names=True)}) {{"]
        lines += [f"{self.variable('out', f'a{i}')} = a{i};" for i in range(count)]
        if signature.variadic:
            lines.append(f"__builtin_va_list list; __builtin_va_start(list, a{count - 1});")
            for i, c_type in enumerate(self.read_by_clang, count):
                lines.append(f"{self.variable('out', f'a{i}')} = "
                             f"__builtin_va_arg(list, {promoted(c_type)});")
            lines.append("__builtin_va_end(list);")
        result = self.variable("in", "result") * (signature.result is not VOID)
        return lines + [f"return {result}; }}"]

    def their_side(self):
        signature, name = self.signature, self.signature.name
        lines = [f"static {t.name} {self.variable('in', value)}, {'*' * (t.kind == 'pointer')}"
                 f"{self.variable('out', value)};" for value, t in self.types.items()]
        lines += [f"void *table_{name}[] = {{{', '.join(self.addresses + ['0'])}}};",
                  f"{signature.result.name} ours_{name}({signature.c_parameters()});",
                  f"void drive_{name}(void *);", *self.their_callee(),
                  f"__attribute__((optnone)) static void test_{name}(void) {{"]
        scalars = {value: list(fields(self.generator, t, f"@{name}_{value}"))
                   for value, t in self.types.items()}
        lines += [f"{path.replace('@', 'in_')} = {number};"
                  for found in scalars.values() for path, number, _ in found]
        arguments = ", ".join(self.variable("in", f"a{i}") for i in range(len(signature.arguments)))
        result = f"{self.variable('out', 'result')} = " * (signature.result is not VOID)
        read_count = len(signature.fixed) + len(self.read_by_clang)
        unread = [f"a{i}" for i in range(read_count, len(signature.arguments))]

        def test(label, call, skipped=()):
            outs = [self.variable("out", value) for value in self.types]
            return [f"last_call = {label};",
                    *(f"clear((char *)&{out}, sizeof {out});" for out in outs), call,
                    *(f"{macro}({path.replace('@', 'in_')}, {path.replace('@', 'out_')});"
                      for value, found in scalars.items() if value not in skipped
                      for path, _, macro in found)]

        lines += test('"clang calls us"', f"{result}ours_{name}({arguments});")
        # If clang can't read what clang passes, then it can't judge our call.
        lines.append("clang_disagrees = 0;")
        if signature.variadic:
            lines += test("CLANG_ALONE", f"{result}theirs_{name}({arguments});", unread)
        lines += test('clang_disagrees ? 0 : "we call clang"', f"drive_{name}(theirs_{name});",
                      unread)
        return lines + ["}"]


def promoted(c_type):
    is_small = c_type.kind == "integer" and c_type.bits < 32 and "_BitInt" not in c_type.name
    return "int" if is_small else "double" if c_type.name == "float" else c_type.name


def main():
    target, count, c_path, mlir_path, *seed = sys.argv[1:]
    generator = Generator(target, seed)
    if not target.startswith("aarch64"):  # moving one calls a runtime library
        generator.rare = [t for t in generator.rare if t.llvm != "bf16"]
    if target.startswith("hexagon"):  # QEMU's processor is too old for it
        generator.rare = [t for t in generator.rare if t.llvm != "f16"]
    generator.variadic_share, generator.most_variadic = 0.5, 10
    signatures = generator.signatures(int(count))
    cases = [Case(generator, signature) for signature in signatures]
    ours = [line for case in cases for line in case.our_side()]
    Path(mlir_path).write_text("\n".join(
        [generator.module(), *ours, "}"]))
    print(*clang_flags(target))
    Path(c_path).write_text("\n".join([
        PRELUDE, *generator.definitions, *(line for case in cases for line in case.their_side()),
        "int main(void) {", *(f"test_{case.signature.name}();" for case in cases),
        'puts(checks && !failures ? "every field arrived" : "failed");', "return 0; }"]))


if __name__ == "__main__":
    main()
