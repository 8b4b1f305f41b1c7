"""Seeded random C types and signatures, each spelled for clang and for the LLVM dialect."""
import random
import re
import subprocess
from dataclasses import dataclass, field, replace


@dataclass
class Type:
    name: str  # for clang
    text: str  # for `abi.type`
    llvm: str = None  # the LLVM type that stands for it, if one does
    kind: str = "other"  # integer, float, pointer, complex, vector, struct, union or void
    bits: int = 0  # of an integer
    is_unsigned: bool = False
    lanes: int = 0
    members: list = field(default_factory=list)
    is_nontrivial: bool = False
    is_in_memory: bool = False  # a pointer with `abi.byval` or `abi.sret` stands for it
    layout: list = None  # ours: the size, the alignment and the fields' offsets in bits


@dataclass
class Member:
    type: Type
    name: str  # empty for an unnamed bit-field
    bounds: tuple = ()  # None is a flexible array's
    width: int = None
    attributes: str = ""

    def spell(self, type_name):
        bounds = "".join(f"[{'' if bound is None else bound}]" for bound in self.bounds)
        width = "" if self.width is None else f" : {self.width}"
        return f"{type_name} {self.name}{bounds}{width}{self.attributes};"

    def llvm(self, is_trailing):
        """The LLVM type, or None. A trailing array of length 0 stands for a flexible one."""
        is_mistaken = self.bounds[:1] == ((0,) if is_trailing else (None,))
        if self.width is not None or self.attributes or not self.type.llvm or is_mistaken:
            return None
        result = self.type.llvm
        for bound in reversed(self.bounds):
            result = f"!llvm.array<{bound or 0} x {result}>"
        return result


@dataclass
class Signature:
    name: str
    result: Type
    fixed: list
    variadic: list  # None if the function is not variadic
    is_method: bool

    @property
    def arguments(self):
        return self.fixed + (self.variadic or [])

    @property
    def returns_value(self):
        return self.result is not VOID and not self.result.is_in_memory

    def c_parameters(self, names=False):
        parameters = [t.name + (f" a{i}" if names else "") for i, t in enumerate(self.fixed)]
        return ", ".join(parameters + ["..."] * (self.variadic is not None)) or "void"


def integer(name, bits):
    is_unsigned = name.startswith(("unsigned", "bool"))
    return Type(name, name, f"i{bits}", "integer", bits, is_unsigned)


VOID = Type("void", "void", kind="void")
POINTER = Type("void *", "void *", "!llvm.ptr", "pointer")
FLOAT, DOUBLE = Type("float", "float", "f32", "float"), Type("double", "double", "f64", "float")
INTEGERS = [integer(f"{sign} {name}", bits) for sign in ("signed", "unsigned")
            for name, bits in [("char", 8), ("short", 16), ("int", 32), ("long long", 64)]]
OPTIONAL_SCALARS = [integer("__int128", 128), integer("unsigned __int128", 128),
                    Type("_Float16", "_Float16", "f16", "float"),
                    Type("__bf16", "__bf16", "bf16", "float"),
                    Type("__float128", "__float128", "f128", "float")]


def our_layouts(triple, texts, vector_bits=0):
    output = subprocess.run(["abi-layout", triple, str(vector_bits)],
                            input="".join(t + "\n" for t in texts),
                            text=True, check=True, stdout=subprocess.PIPE).stdout
    return [None if line.startswith("error") else [int(word) for word in line.split()]
            for line in output.splitlines()]


def clang_flags(target):
    """A target is a triple, which may be followed by a colon and the name of a RISC-V ABI."""
    triple, _, variant = target.partition(":")
    floats = {"f": "f", "d": "fd"}.get(variant[-1:], "")
    return [f"--target={triple}", "-Xclang", "-fexperimental-max-bitint-width=256",
            *[f"-mabi={variant}", f"-march=rv{triple[5:7]}ima{floats}c"] * bool(variant),
            *["-msse2"] * triple.startswith("i686")]


class Generator:
    def __init__(self, target, seed, is_cxx=False):
        triple, _, self.variant = target.partition(":")
        self.target, self.triple, self.is_cxx = target, triple, is_cxx
        self.is_big_endian = re.match(r"(armeb|thumbeb|mips(64)?-|powerpc64-)", triple)
        self.random = random.Random(f"{target} {seed} {is_cxx}")
        self.definitions = []
        self.types = []
        self.variadic_share, self.most_variadic = 0.2, 4
        # There we pass an unnamed bit-field as GCC does, and clang 22 doesn't.
        self.follows_gcc = re.match("x86_64(?!.*(windows|mingw|apple))", triple)
        layouts = our_layouts(triple, [t.text for t in OPTIONAL_SCALARS])
        self.rare = [t for t, layout in zip(OPTIONAL_SCALARS, layouts) if layout]
        if re.match("aarch64|riscv|mips", triple):  # where it has only the name `long double`
            self.rare = [t for t in self.rare if t.llvm != "f128"]
        self.rare += [Type("long double", "long double", kind="float"), integer("bool", 1),
                      Type("long", "long", kind="integer", bits=32),
                      Type("char", "char", kind="integer", bits=8)]

    def chance(self, probability):
        return self.random.random() < probability

    def define(self, text, llvm, kind, **details):
        name = f"T{len(self.definitions)}"
        self.definitions.append(f"typedef {text} {name};")
        return Type(name, text, llvm, kind, **details)

    def bit_int(self):
        bits = self.random.choice([2, 7, 8, 9, 16, 24, 31, 32, 33, 48, 64, 65, 100, 127, 128, 129])
        result = integer(f"{self.random.choice(['signed', 'unsigned'])} _BitInt({bits})", bits)
        result.llvm = result.llvm if bits & (bits - 1) else None
        return result

    def vector(self):
        halves = [t for t in self.rare if t.llvm in ("f16", "bf16")]
        element = self.random.choice(INTEGERS + [FLOAT, DOUBLE] * 3 + halves)
        lanes = self.random.choice([1, 2, 2, 2, 3, 4, 4, 4, 8, 16])
        size = int(element.llvm.lstrip("ibf")) // 8 * lanes
        attribute = "ext_vector_type(3)" if lanes == 3 else f"vector_size({size})"
        return self.define(f"{element.text} __attribute__(({attribute}))",
                           f"vector<{lanes}x{element.llvm}>", "vector", lanes=lanes)

    def complex(self):
        parts = ["float", "double", "long double", "signed char", "short", "int", "long long"]
        parts += [t.text for t in self.rare if t.llvm in ("f16", "f128")]
        text = f"_Complex {self.random.choice(parts)}"
        return Type(text, text, kind="complex")

    def scalar(self):
        makers = [lambda: self.random.choice(INTEGERS), lambda: self.random.choice([FLOAT, DOUBLE]),
                  lambda: POINTER, lambda: self.random.choice(self.rare), self.bit_int,
                  self.vector, self.complex]
        return self.random.choices(makers, [9, 7, 2, 3, 1, 2, 1])[0]()

    def bit_field(self, name):
        base = self.random.choice(INTEGERS + [t for t in self.rare if t.kind == "integer"])
        if self.chance(0.2):
            width = self.random.choice([0, self.random.randint(0, base.bits)])
            return Member(base, "", width=0 if self.follows_gcc else width)
        return Member(base, name, width=self.random.randint(1, base.bits))

    def member(self, name, depth, leaf, is_plain):
        if not is_plain and self.chance(0.25):
            result = self.bit_field(name)
        else:
            is_nested = depth < 2 and self.chance(0.2)
            result = Member(self.record(depth + 1, leaf, is_plain) if is_nested else leaf(), name)
            # With MSVC, such a record may be smaller than its alignment, and so be in no array.
            is_hollow = result.type.members and all(
                0 in m.bounds or m.width == 0 for m in result.type.members)
            while self.chance(0.15) and len(result.bounds) < 2 and not is_hollow:
                result.bounds += (self.random.choice([0, 1, 1, 2, 2, 2, 3, 3, 4, 5]),)
            if not is_plain and self.chance(0.06):
                result.attributes = f" __attribute__((aligned({self.alignment()})))"
        if not is_plain and self.chance(0.04):
            result.attributes += " __attribute__((packed))"
        return result

    def alignment(self):
        return self.random.choice([1, 2, 4, 8, 8, 16, 16, 32])

    def record(self, depth=0, leaf=None, is_plain=None, is_nontrivial=False):
        if not leaf:
            # Records of one scalar throughout are the ones that have special rules.
            only = self.scalar()
            leaf = (lambda: only) if self.chance(0.3) else self.scalar
            is_plain = self.chance(0.5)
        kind = "union" if not is_plain and self.chance(0.25) else "struct"
        count = self.random.choices(range(7), [1, 7, 9, 6, 3, 1, 1])[0]
        members = [self.member(f"m{i}", depth, leaf, is_plain) for i in range(count)]
        if kind == "struct" and self.chance(0.04) and any(
                m.name and m.type.kind not in ("struct", "union") and all(m.bounds)
                for m in members):
            members.append(Member(leaf(), "tail", (None,)))
        attributes = ["packed"] * self.chance(0.1)
        attributes += [f"aligned({self.alignment()})"] * (not is_plain and self.chance(0.12))
        pack = self.alignment() // 2 if not is_plain and self.chance(0.1) else 0

        def spell(tag, attributes, body):
            spelled = "".join(f"__attribute__(({a})) " for a in attributes)
            return f"{kind} {spelled}{tag}{{ {body} }}"

        name = f"T{len(self.definitions)}"
        body = " ".join(m.spell(m.type.name) for m in members)
        body += f" {name}(); {name}(const {name} &);" * is_nontrivial
        definition = f"typedef {spell(name, attributes, body)} {name};"
        self.definitions.append(
            f"#pragma pack(push, {pack})\n{definition}\n#pragma pack(pop)" if pack else definition)
        text = spell("", attributes + [f"pack({pack})"] * bool(pack),
                     " ".join(m.spell(m.type.text) for m in members))
        fields = [m.llvm(0 < i == len(members) - 1) for i, m in enumerate(members)]
        llvm = None
        if kind == "struct" and all(fields) and not pack and set(attributes) <= {"packed"}:
            llvm = f"!llvm.struct<{' '.join(attributes)}({', '.join(fields)})>"
        result = Type(name, text, llvm, kind, members=members, is_nontrivial=is_nontrivial)
        self.types.append(result)
        return result

    def value(self, is_fixed=True):
        if self.chance(0.6):
            record = self.record(is_nontrivial=self.is_cxx and is_fixed and self.chance(0.15))
            if is_fixed and self.chance(0.15):
                record.is_in_memory, record.llvm = True, None
            return record
        self.types.append(self.scalar())
        return self.types[-1]

    def signature(self, name):
        result = VOID if self.chance(0.08) else self.value()
        fixed = [self.value() for _ in range(self.random.choice([0, 1, 1, 2, 2, 3, 4, 6]))]
        if self.chance(0.3):  # leaves few registers, or none
            fixed[:0] = [self.random.choice([INTEGERS[3], DOUBLE])] * self.random.randint(4, 8)
        variadic = None
        if fixed and self.chance(self.variadic_share):
            count = self.random.randint(0, self.most_variadic)
            variadic = [self.value(False) for _ in range(count)]
        return Signature(name, result, fixed, variadic, self.is_cxx and self.chance(0.5))

    def signatures(self, count, vector_bits=0):
        result = [self.signature(f"f{i}") for i in range(count)]
        self.types += INTEGERS + [DOUBLE, POINTER]
        layouts = our_layouts(self.triple, [self.stated(t) for t in self.types], vector_bits)
        for c_type, layout in zip(self.types, layouts):
            assert layout, f"we refuse {c_type.text}"
            c_type.layout = layout
        for signature in result:
            if self.triple.startswith("powerpc"):  # clang moves a class that is only one float
                signature.fixed = [POINTER if t.is_nontrivial and t.layout[0] <= 16 and re.search(
                    "float|double|vector", t.text) else t for t in signature.fixed]
            if re.match("(arm|thumb).*hf", self.triple):  # we refuse a record of unlike vectors
                signature.fixed = [POINTER if t.layout[0] <= 64 and len(set(re.findall(
                    r"[\w ]+\(\(\w*vector\w*\(\d+", self.stated(t)))) > 1 else t
                    for t in signature.fixed]
            if signature.variadic is not None:
                self.avoid_faults_of_llvm(signature)
        self.drop_unreadable(result)
        return result

    def drop_unreadable(self, signatures):
        """Removes the variadic arguments that we refuse, which may never be plain scalars."""
        reads = [(s, t) for s in signatures for t in s.variadic or []]
        lines = [self.module() + " llvm.func @f(%list: !llvm.ptr) {",
                 *(self.read_variadic(replace(s, is_method=False), t, f"v{i}")
                   for i, (s, t) in enumerate(reads)),
                 "llvm.return }}"]
        errors = subprocess.run(["mlir-c-opt", "--lower-c-abi"], input="\n".join(lines), text=True,
                                capture_output=True).stderr
        for line in re.findall(r":(\d+):\d+: error: .*has no fixed place", errors):
            signature, c_type = reads[int(line) - 2]
            assert c_type not in [*INTEGERS, FLOAT, DOUBLE, POINTER]
            signature.variadic = [t for t in signature.variadic if t is not c_type]

    def avoid_faults_of_llvm(self, signature):
        """clang's code can't call its own variadic functions in these cases."""
        if re.match("i686.*windows", self.triple) and any(
                t.kind == "vector" for t in signature.fixed):
            signature.variadic = None
        if re.match("hexagon.*musl", self.triple) and any(
                t.layout[1] > 8 or t.layout[0] > 8 and t.layout[0] % 8
                or 4 < t.layout[0] <= 8 and i > 1 or t.kind == "vector"
                for i, t in enumerate(signature.fixed)):
            signature.variadic = None
        if self.triple.startswith("mips") and any(  # clang loses count of the slots
                t.kind == "complex" or t.bits > 64 or not t.layout[0] for t in signature.fixed):
            signature.variadic = [t for t in signature.variadic
                                  if t.layout[1] <= 4 or t in INTEGERS + [DOUBLE, POINTER]]
        if self.triple.startswith("nvptx"):  # clang passes an aggregate's fields one by one
            signature.variadic = [t for t in signature.variadic
                                  if t.kind not in ("struct", "union", "complex")]
        if re.match("aarch64.*windows", self.triple):  # two words, where one register may be left
            signature.variadic = [t for i, t in enumerate(signature.variadic, len(signature.fixed))
                                  if i <= 2 or t.layout[1] == 16 or not 8 < t.layout[0] <= 16]

    # --- The LLVM dialect's spellings ---

    def module(self):
        flag = f'#llvm.mlir.module_flag<error, "target-abi", "{self.variant}">'
        return (f'module attributes {{llvm.target_triple = "{self.triple}"}} {{'
                + f" llvm.module_flags [{flag}]" * bool(self.variant))

    def read_variadic(self, signature, c_type, name):
        mark = f'{{abi.type = "{self.stated(c_type)}"}}' * self.is_stated(c_type, signature)
        return (f"%{name} = llvm.va_arg %list {mark} : (!llvm.ptr) -> "
                f"{self.llvm_type(c_type, signature)}")

    def stated(self, c_type):
        return "c++ " * self.is_cxx + c_type.text

    def is_stated(self, c_type, signature):
        """Only a method or a non-trivial class makes the LLVM types those of C++."""
        is_cxx_record = self.is_cxx and c_type.kind == "struct"
        return not c_type.llvm or (is_cxx_record and not signature.is_method
                                   and not c_type.is_nontrivial)

    def llvm_type(self, c_type, signature):
        if not self.is_stated(c_type, signature):
            return c_type.llvm
        if c_type.kind == "integer" and c_type.layout[0] <= 4:
            return f"i{c_type.layout[0] * 8}"
        return f"!llvm.array<{c_type.layout[0]} x i8>"

    def attributes(self, c_type, signature):
        entries = ["abi.nontrivial", "abi.movable"] * c_type.is_nontrivial
        if c_type.is_in_memory:
            mark = "abi.sret" if c_type is signature.result else "abi.byval"
            entries.append(f"{mark} = {self.llvm_type(c_type, signature)}")
        if self.is_stated(c_type, signature):
            entries.append(f'abi.type = "{self.stated(c_type)}"')
        elif c_type.kind == "integer":
            entries.append("llvm.zeroext" if c_type.is_unsigned else "llvm.signext")
        return f"{{{', '.join(entries)}}}"

    def parameters(self, signature, types, attributes):
        """Those for `types` follow any that stand for the result and for `this`."""
        hidden = [signature.result] * signature.result.is_in_memory
        return ([self.parameter(signature, t, attributes) for t in hidden]
                + ["!llvm.ptr"] * signature.is_method
                + [self.parameter(signature, t, attributes) for t in types])

    def parameter(self, signature, c_type, attributes):
        llvm = "!llvm.ptr" if c_type.is_in_memory else self.llvm_type(c_type, signature)
        return f"{llvm} {self.attributes(c_type, signature) if attributes else ''}"

    def result(self, signature, attributes):
        if not signature.returns_value:
            return "()"
        return f"({self.parameter(signature, signature.result, attributes)})"

    def function(self, signature, name, has_body=False):
        """A marked function, up to its body."""
        parameters = self.parameters(signature, signature.fixed, True)
        if has_body:
            parameters = [f"%{'result' if i < 0 else f'a{i}'}: {p}"
                          for i, p in enumerate(parameters, -signature.result.is_in_memory)]
        parameters += ["..."] * (signature.variadic is not None)
        return (f"llvm.func @{name}({', '.join(parameters)}) -> {self.result(signature, True)} "
                f"attributes {{abi.c{', abi.instance_method' * signature.is_method}}}")

    def call(self, signature, callee, operands):
        """A call of `@name` or of `%pointer`, whose result is %result."""
        is_indirect = callee.startswith("%")
        types = self.parameters(signature, signature.fixed, is_indirect)
        types += [self.parameter(signature, t, True) for t in signature.variadic or []]
        variadic = ""
        if signature.variadic is not None:
            fixed = ", ".join(self.parameters(signature, signature.fixed, False))
            result = self.result(signature, False)[1:-1] or "void"
            variadic = f"vararg(!llvm.func<{result} ({fixed}, ...)>)"
        marks = f"{{abi.c{', abi.instance_method' * signature.is_method}}}" * is_indirect
        return (f"{'%result = ' * signature.returns_value}llvm.call {callee}"
                f"({', '.join(operands)}) {variadic} {marks} : {'!llvm.ptr, ' * is_indirect}"
                f"({', '.join(types)}) -> {self.result(signature, is_indirect)}")
