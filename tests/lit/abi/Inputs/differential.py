"""Compares our layouts and lowered signatures with clang's, for random types and signatures.

  differential.py TRIPLE[:ABI] COUNT [--seed N] [--feature avx]

Two thirds of the signatures are C's. The rest are those of C++, with methods and non-trivial
classes. Both the declaration and a call of each are compared.
"""
import argparse
import re
import subprocess
import sys
import tempfile
from itertools import zip_longest
from pathlib import Path

from random_c import Generator, clang_flags

BATCH = 500
TOKEN = re.compile(r'%"[^"]*"|[%@]?[\w.]+|\S')
CLOSERS = {"{": "}", "[": "]", "<": ">", "(": ")"}


def run(command, text):
    return subprocess.run(command, input=text, text=True, check=True, stdout=subprocess.PIPE).stdout


def clang_source(generator, signatures):
    lines = list(generator.definitions)
    for signature in signatures:
        name = signature.name
        declaration = (f"{signature.result.name} {name}({signature.c_parameters()}) "
                       f'__asm__("{name}");')
        lines.append(f"struct host_{name} {{ {declaration} }};" if signature.is_method
                     else declaration)
        host = f"((host_{name} *)p)->" * signature.is_method
        arguments = ", ".join(f"*({t.name} *)p" for t in signature.arguments)
        lines.append(f"void use_{name}(void *p) {{ {host}{name}({arguments}); }}")
    sizes = ", ".join(f"sizeof({t.name}), alignof({t.name})" for t in generator.types)
    return "\n".join(lines + [f"unsigned sizes[] = {{{sizes}}};"])


def our_source(generator, signatures, feature):
    lines = [generator.module()]
    features = f'target_features = #llvm.target_features<["+{feature}"]>' if feature else ""
    for signature in signatures:
        function = generator.function(signature, signature.name)
        lines.append(f"{function[:-1]}, {features}}}" if feature else function)
        lines.append(f"llvm.func @use_{signature.name}(%p: !llvm.ptr) attributes {{{features}}} {{")
        types = generator.parameters(signature, signature.arguments, False)
        lines += [f"%a{i} = llvm.mlir.undef : {t}" for i, t in enumerate(types)]
        callee = generator.random.choice([f"@{signature.name}", "%p"])
        lines += [generator.call(signature, callee, [f"%a{i}" for i in range(len(types))]),
                  "llvm.return }"]
    return "\n".join(lines + ["}"])


def group(tokens, closer=None):
    """Nests tokens by their brackets. A group is a list that begins with its opening bracket."""
    result = []
    for token in tokens:
        if token == closer:
            break
        result.append([token] + group(tokens, CLOSERS[token]) if token in CLOSERS else token)
    return result


def split(items):
    parts = [[]]
    for item in items:
        if item == ",":
            parts.append([])
        else:
            parts[-1].append(item)
    return [part for part in parts if part]


def spell(item):
    return item if isinstance(item, str) else (
        item[0] + " ".join(map(spell, item[1:])) + CLOSERS[item[0]])


class Module:
    """The declarations and calls in LLVM IR, reduced to what decides how values travel."""

    def __init__(self, text, triple):
        self.triple = triple
        self.structs = dict(re.findall(r"^(%\S+) = type (.*)$", text, re.M))
        text = re.sub(r'@"\\01(\w+)"', r"@\1", text)
        self.declarations = dict(
            (name, line) for line, name in re.findall(r"^declare (.* @(f\d+)\(.*)$", text, re.M))
        self.calls = {}
        for name, body in re.findall(r"^define .*?use_(f\d+).*\n((?:.+\n|\n)*?)}", text, re.M):
            self.calls[name] = re.search(rf" call (.*(?:@{name}|%\w+)\(.*)", body)[1]

    def leaves(self, item):
        """clang returns a homogeneous aggregate as its own struct, and we as a flat one."""
        if isinstance(item, str):
            if item not in self.structs:
                return [item]
            return self.leaves(group(iter(TOKEN.findall(self.structs[item])))[0])
        if item[0] == "[":
            return int(item[1]) * self.leaves(item[3])
        if item[0] == "{":
            return [leaf for part in split(item[1:]) for leaf in self.leaves(part[0])]
        return self.leaves(item[1]) if isinstance(item[1], list) else [spell(item)]

    @staticmethod
    def attributes(items):
        kept = []
        is_copy = "byval" in items or "sret" in items
        for item, following in zip_longest(items, items[1:]):
            if item in ("signext", "zeroext", "inreg", "byval", "sret", "inalloca",
                        "x86_thiscallcc"):
                kept.append(item)
            elif item == "alignstack" or (item == "align" and is_copy):
                kept.append(f"{item} {spell(following)}")
        return sorted(kept)

    def signature(self, line):
        items = group(iter(TOKEN.findall(line)))
        at = max(i for i, item in enumerate(items) if item[0] == "(")
        head = items[:at - 1]
        if head[-1][0] == "(":  # a variadic call's function type
            head.pop()
        result = " ".join(self.attributes(head) + self.leaves(head[-1]))
        if self.triple.startswith("nvptx") and self.is_aggregate(head[-1]):
            size, alignment = self.size(head[-1])
            result = f"{size} bytes, aligned to {alignment}" if size else "void"
        return [result] + [argument for part in split(items[at][1:])
                           for argument in self.arguments(part[0], self.attributes(part[1:]))]

    def is_aggregate(self, item):
        if isinstance(item, str):
            return item in self.structs
        return item[0] != "<" or isinstance(item[1], list)

    def arguments(self, item, attributes):
        """LLVM takes an aggregate apart, so only its leaves matter."""
        if self.triple.startswith("mips"):
            return [" ".join([leaf] + attributes) for leaf in self.leaves(item)]
        if re.match("arm(?!64)|thumb", self.triple) and self.is_aggregate(item):
            return [" ".join(["[", *self.leaves(item), "]", *attributes])]
        return [" ".join([spell(item)] + attributes)]

    def stack_size(self, line):
        """How many bytes of i386's stack the arguments take, as LLVM works it out."""
        items = group(iter(TOKEN.findall(line)))
        arguments = split([item for item in items if item[0] == "("][-1][1:])
        total = 0
        for part in arguments[int("x86_thiscallcc" in items):]:
            copied = [b[1] for a, b in zip(part, part[1:]) if a in ("byval", "inalloca")]
            if "inreg" not in part and part[0] != "...":
                total += -(-self.size(copied[0] if copied else part[0])[0] // 4) * 4
        return total

    def size(self, item):
        """The size and alignment of a type for i386 with MSVC, or for NVPTX."""
        if isinstance(item, str):
            if item in self.structs:
                return self.size(group(iter(TOKEN.findall(self.structs[item])))[0])
            bits = {"ptr": 64 if "64" in self.triple else 32, "float": 32, "double": 64,
                    "half": 16, "bfloat": 16}.get(item)
            size = 1 << (((bits or int(item[1:])) - 1) // 8).bit_length()
            return size, min(size, 16)
        if item[0] == "[":
            size, alignment = self.size(item[3])
            return int(item[1]) * size, alignment
        if item[0] == "<" and isinstance(item[1], str):
            size = 1 << (int(item[1]) * self.size(item[3])[0] - 1).bit_length()
            return size, size
        end, widest = 0, 1
        for part in split((item if item[0] == "{" else item[1])[1:]):
            size, alignment = self.size(part[0])
            alignment = alignment if item[0] == "{" else 1
            end, widest = -(-end // alignment) * alignment + size, max(widest, alignment)
        return -(-end // widest) * widest, widest


def compare_layouts(generator, output):
    offsets = {name: [int(word) for word in re.findall(r"\d+", numbers)] for name, numbers in
               re.findall(r"^Type: \w+ (T\d+)$.*?FieldOffsets: \[(.*?)\]", output, re.M | re.S)}
    sizes = [int(n) for n in re.findall(r"i32 (\d+)", re.search(r"^@.*sizes.*", output, re.M)[0])]
    for i, c_type in enumerate(generator.types):
        theirs = sizes[2 * i:2 * i + 2] + offsets.get(c_type.name, [])
        if theirs != c_type.layout:
            yield f"layout of {generator.stated(c_type)}\n  clang {theirs}\n  ours  {c_type.layout}"


def words_on_stack(signature):
    """After MIPS's eight registers, a record's double is a word like any other."""
    return signature[:9] + [item.replace("double inreg", "i64 inreg") for item in signature[9:]]


def compare_signature(generator, signature, theirs, ours):
    name = signature.name
    for their_line, our_line in [(theirs.declarations[name], ours.declarations[name]),
                                 (theirs.calls[name], ours.calls[name])]:
        expected, found = theirs.signature(their_line), ours.signature(our_line)
        if "inalloca" in their_line:
            # clang gathers the stack's arguments into one struct, where we list them.
            expected, found = (module.stack_size(module.calls[name]) for module in (theirs, ours))
        if generator.triple.startswith("mips64"):
            expected, found = words_on_stack(expected), words_on_stack(found)
        if expected != found:
            types = [signature.result] + signature.arguments
            return "\n  ".join([f"signature {name}, with {len(signature.fixed)} fixed arguments"
                                + ", a method" * signature.is_method,
                                *("nontrivial " * t.is_nontrivial + generator.stated(t)
                                  for t in types),
                                f"clang {expected}", f"ours  {found}"])
    return None


def compare_batch(generator, count, feature):
    signatures = generator.signatures(count, {"avx": 256, "avx512f": 512}.get(feature, 0))
    language = ["-xc++", "-std=c++17"] if generator.is_cxx else ["-xc", "-std=gnu23"]
    flags = clang_flags(generator.target) + [f"-m{feature}"] * bool(feature)
    with tempfile.NamedTemporaryFile("r") as ir:
        layouts = run(["clang", *language, *flags, "-w",
                       "-Wno-psabi", "-fno-exceptions", "-S", "-emit-llvm",
                       "-Xclang", "-disable-llvm-passes",
                       "-Xclang", "-fdump-record-layouts-simple", "-o", ir.name, "-"],
                      clang_source(generator, signatures))
        output = Path(ir.name).read_text()
    theirs = Module(output, generator.triple)
    ours = Module(run(["mlir-c-translate", "--to-llvmir"],
                      our_source(generator, signatures, feature)), generator.triple)
    yield from compare_layouts(generator, layouts + output)
    yield from filter(None, (compare_signature(generator, s, theirs, ours) for s in signatures))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("triple")
    parser.add_argument("count", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--feature")
    options = parser.parse_args()
    differences = types = 0
    for is_cxx, count in [(False, options.count - options.count // 3), (True, options.count // 3)]:
        for first in range(0, count, BATCH):
            generator = Generator(options.triple, (options.seed, first), is_cxx)
            for difference in compare_batch(generator, min(BATCH, count - first), options.feature):
                print(difference)
                differences += 1
            types += len(generator.types)
    print(f"{options.triple}: {options.count} signatures, {types} types, {differences} differences")
    return differences != 0


if __name__ == "__main__":
    sys.exit(main())
