"""Lowers every op of arith, index and math, runs it on edge values, and compares with Python.

Usage: evaluate.py DIRECTORY INDEX_BITS all|integers [FLAG of mlir-c-opt...]
"""

import ctypes
import itertools
import math
import operator
import subprocess
import sys
from fractions import Fraction

from floats import FORMATS, decode, encode, is_negative, rounded, width

DIRECTORY, INDEX_BITS, SCOPE, FLAGS = sys.argv[1], int(sys.argv[2]), sys.argv[3], sys.argv[4:]
SLOT, LANES = 64, 4
functions, checks = [], []


def bits(kind):
    return INDEX_BITS if kind == "index" else width(kind)


def signed(kind, n):
    return (n + (1 << bits(kind) - 1)) % (1 << bits(kind)) - (1 << bits(kind) - 1)


def integers(kind):
    top = 1 << bits(kind) - 1
    return sorted({n % (2 * top) for n in (0, 1, 2, 3, 7, -1, -2, -7, top, top + 1, top - 1)})


def floats(kind):
    ends = [decode(kind, 1), rounded(kind, Fraction(2) ** 20000, "toward_zero")]
    plain = [rounded(kind, Fraction(n)) for n in ("1", "-1", "1/3", "2.5", "-3.5", "-7")]
    return [0.0, -0.0, math.inf, -math.inf, math.nan] + plain + (ends if width(kind) < 80 else [])


def stored(kind):
    """The type that a value has in memory."""
    return {"index": f"i{INDEX_BITS}", "i1": "i8"}.get(kind, kind)


def add(op, ins, outs, model, inputs=None, tolerance=0, vector=False):
    """`op` names its operands %0, %1 and %2, its type {t} and its last one {r}. `model` gives the
    results for unsigned integers and exact floats, or None where there are none."""
    inputs = inputs or itertools.product(*((floats if k in FORMATS else integers)(k) for k in ins))
    cases = [(case, model(*case)) for case in inputs]
    cases = [(case, out if len(outs) > 1 else (out,)) for case, out in cases if out is not None]
    assert cases, op
    for lanes in (1, LANES) if vector else (1,):
        def shaped(kind):
            return f"vector<{lanes}x{kind}>" if lanes > 1 else kind
        lines = [f"func.func @f{len(checks)}(%p: !llvm.ptr) {{"]
        for i, kind in enumerate(ins + outs):
            lines.append(f"%p{i} = llvm.getelementptr %p[{i * SLOT}] : "
                         "(!llvm.ptr) -> !llvm.ptr, i8")
        for i, kind in enumerate(ins):
            cast = {"index": "index_cast", "i1": "trunci"}.get(kind, "bitcast")
            lines.append(f"%m{i} = llvm.load %p{i} {{alignment = 1}} : !llvm.ptr -> "
                         + shaped(stored(kind)))
            lines.append(f"%{i} = arith.{cast} %m{i} : {shaped(stored(kind))} to {shaped(kind)}")
        text = op.format(t=shaped(ins[-1]) if ins else "", f=shaped(ins[0]) if ins else "",
                         r=shaped(outs[-1]))
        lines.append(f"%r:{len(outs)} = {text}")
        for i, kind in enumerate(outs):
            cast = {"index": "index_cast", "i1": "extui"}.get(kind, "bitcast")
            lines.append(f"%s{i} = arith.{cast} %r#{i} : {shaped(kind)} to {shaped(stored(kind))}")
            lines.append(f"llvm.store %s{i}, %p{len(ins) + i} {{alignment = 1}} : "
                         f"{shaped(stored(kind))}, !llvm.ptr")
        functions.append("\n".join(lines + ["return", "}"]))
        checks.append((text, ins, outs, cases, tolerance, lanes))


# --- Integers ---

COMPARE = {"eq": operator.eq, "ne": operator.ne, "lt": operator.lt, "le": operator.le,
           "gt": operator.gt, "ge": operator.ge}


def power(base, exponent, kind):
    if exponent >= 0:
        return pow(base, exponent, 1 << bits(kind))
    return None if base == 0 else base ** (exponent % 2) if abs(base) == 1 else 0


def add_integer_ops(t, vector):
    n = bits(t)

    def as_signed(model):
        return lambda *values: model(*(signed(t, each) for each in values))

    def quotient(rounding):
        return as_signed(lambda a, b: None if b == 0 or (a, b) == (-1 << n - 1, -1)
                         else rounding(Fraction(a, b)))

    def shift(model):
        return lambda a, b: model(a, b) if b < n else None

    for name, in_index, model in [
        ("addi", "add", operator.add), ("subi", "sub", operator.sub), ("muli", "mul", operator.mul),
        ("andi", "and", operator.and_), ("ori", "or", operator.or_), ("xori", "xor", operator.xor),
        ("divui", "divu", lambda a, b: a // b if b else None),
        ("ceildivui", "ceildivu", lambda a, b: -(-a // b) if b else None),
        ("remui", "remu", lambda a, b: a % b if b else None),
        ("divsi", "divs", quotient(math.trunc)), ("ceildivsi", "ceildivs", quotient(math.ceil)),
        ("floordivsi", "floordivs", quotient(math.floor)),
        ("remsi", "rems", as_signed(lambda a, b: a - b * int(Fraction(a, b)) if b else None)),
        ("shli", "shl", shift(operator.lshift)), ("shrui", "shru", shift(operator.rshift)),
        ("shrsi", "shrs", shift(lambda a, b: signed(t, a) >> b)),
        ("maxui", "maxu", max), ("minui", "minu", min),
        ("maxsi", "maxs", as_signed(max)), ("minsi", "mins", as_signed(min)),
    ]:
        add(f"arith.{name} %0, %1 : {{t}}", [t, t], [t], model, vector=vector)
        if t == "index":
            add(f"index.{in_index} %0, %1", [t, t], [t], model)
    for name, test in COMPARE.items():
        pairs = {name: test} if name in ("eq", "ne") else {"u" + name: test,
                                                           "s" + name: as_signed(test)}
        for predicate, model in pairs.items() if t == "index" else ():
            add(f"arith.cmpi {predicate}, %0, %1 : {{t}}", [t, t], ["i1"], model)
            add(f"index.cmp {predicate}(%0, %1)", [t, t], ["i1"], model)
    for op, outs, model in [
        ("arith.addui_extended %0, %1 : {t}, {r}", [t, "i1"], lambda a, b: (a + b, a + b >> n)),
        ("arith.mului_extended %0, %1 : {t}", [t, t], lambda a, b: (a * b, a * b >> n)),
        ("arith.mulsi_extended %0, %1 : {t}", [t, t], as_signed(lambda a, b: (a * b, a * b >> n))),
        ("math.ipowi %0, %1 : {t}", [t], as_signed(lambda a, b: power(a, b, t))),
    ]:
        add(op, [t, t], outs, model, vector=vector)
    for name, model in [("absi", as_signed(abs)), ("ctpop", lambda a: bin(a).count("1")),
                        ("ctlz", lambda a: n - a.bit_length()),
                        ("cttz", lambda a: (a & -a).bit_length() - 1 if a else n)]:
        add(f"math.{name} %0 : {{t}}", [t], [t], model, vector=vector)


def add_integer_casts():
    def cast(op, source, target, is_signed, vector=False):
        add(op + " %0 : {t} to {r}", [source], [target],
            lambda a: signed(source, a) if is_signed else a, vector=vector)

    for other in ("i8", "i32", "i64", "i128"):
        for pair in ((other, "index"), ("index", other)):
            cast("arith.index_cast", *pair, True, other == "i8")
            cast("arith.index_castui", *pair, False)
            cast("index.casts", *pair, True)
            cast("index.castu", *pair, False)
    cast("arith.extsi", "i1", "i32", True, True)
    cast("arith.extui", "i8", "i128", False)
    cast("arith.trunci", "i64", "i8", False, True)
    add("arith.select %0, %1, %2 : {f}, {t}", ["i1", "index", "index"], ["index"],
        lambda c, a, b: a if c else b, vector=True)
    add("index.sizeof", [], ["index"], lambda: INDEX_BITS)
    add("index.bool.constant true", [], ["i1"], lambda: 1)
    for n in (-1, 2 ** 32 + 5, -2 ** 63):
        add(f"index.constant {n}", [], ["index"], lambda: n)
    for n in (-1, 2 ** (INDEX_BITS - 1) - 1, -2 ** (INDEX_BITS - 1)):
        add(f"arith.constant {n} : index", [], ["index"], lambda: n)


# --- Floats ---

def exactly(t, operation):
    """Rounds once. Python's floats settle zeros, infinities and NaN."""
    def model(*values):
        if all(isinstance(each, Fraction) for each in values):
            return rounded(t, operation(*values))
        if all(isinstance(each, Fraction) or each == 0 for each in values) and values[1]:
            exact = operation(*map(Fraction, values))
            if exact:
                return rounded(t, exact)
        try:
            return rounded(t, operation(*(each if isinstance(each, float) else
                                          math.copysign(1, -is_negative(each) or 1)
                                          for each in values))) if values[1] else None
        except (ZeroDivisionError, ValueError):
            return None
    return model


def remainder(a, b):
    if not (isinstance(a, Fraction) and isinstance(b, Fraction)):
        return None
    return a - b * int(a / b) or (-0.0 if a < 0 else 0.0)


def extreme(pick, passes_over_nan):
    def model(a, b):
        if a != a or b != b:
            return (b if a != a else a) if passes_over_nan else math.nan
        if passes_over_nan and a == b == 0:
            return None
        return pick(a, b, key=lambda x: (x, not is_negative(x)))
    return model


def whole(rounding):
    return lambda a: (a if isinstance(a, float) else
                      Fraction(rounding(a)) or (-0.0 if a < 0 else 0.0))


def roughly(function):
    def model(*values):
        try:
            return function(*map(float, values))
        except ValueError:
            return None
    return model


def add_float_ops(t, vector):
    precision, third = FORMATS[t][1], rounded(t, Fraction(1, 3))
    tiny = decode(t, 1)

    def each(op, count, model, inputs=None, tolerance=0, outs=(t,)):
        operands = ", ".join(f"%{i}" for i in range(count))
        add(f"{op} {operands} : {{t}}", [t] * count, list(outs), model, inputs, tolerance, vector)

    for name, operation in [("addf", operator.add), ("subf", operator.sub), ("mulf", operator.mul),
                            ("divf", operator.truediv)]:
        each("arith." + name, 2, exactly(t, operation))
    each("arith.remf", 2, remainder)
    each("arith.negf", 1, operator.neg)
    for name, pick in (("max", max), ("min", min)):
        each(f"arith.{name}imumf", 2, extreme(pick, False))
        each(f"arith.{name}numf", 2, extreme(pick, True))
    each("math.absf", 1, abs)
    each("math.copysign", 2, lambda a, b: -abs(a) if is_negative(b) else abs(a))
    for name, rounding in [("ceil", math.ceil), ("floor", math.floor), ("trunc", math.trunc),
                           ("roundeven", round),
                           ("round", lambda a: int(a + Fraction(1 if a > 0 else -1, 2)))]:
        each("math." + name, 1, whole(rounding))
    for name, test in [("isnan", lambda a: a != a), ("isinf", lambda a: abs(a) == math.inf),
                       ("isfinite", lambda a: abs(a) < math.inf),
                       ("isnormal", lambda a: isinstance(a, Fraction) and a != tiny)]:
        each("math." + name, 1, test, outs=["i1"])
    # These products lie halfway between two floats, so the least addend decides.
    odd = [1 + Fraction(n, 2 ** (precision - 1)) for n in (1, 3)]
    each("math.fma", 3, lambda a, b, c: rounded(t, a * b + c) if isinstance(c, Fraction) else
         c if c else rounded(t, a * b),
         list(itertools.product(odd, [Fraction(3, 2), Fraction(-3, 2), third],
                                [tiny, -tiny, third, 0.0, math.inf, math.nan])))
    add("math.clampf %0 to [%1, %2] : {t}", [t] * 3, [t],
        lambda a, low, high: a if a != a else min(max(a, low), high),
        [(a, Fraction(-1), Fraction(2)) for a in floats(t)], vector=vector)
    least = 2 - 2 ** (FORMATS[t][0] - 1) - precision + 1
    add("math.fpowi %0, %1 : {f}, {t}", [t, "i64"], [t],
        lambda a, n: a ** (n % 2) if a == -1 else rounded(t, a ** signed("i64", n)),
        [(Fraction(a), n % 2 ** 64) for a, n in [(2, least), (-2, 3), (-2, -3), (3, 0), (3, 5),
                                                 (-1, -2 ** 63), (-1, 2 ** 63 - 1)]], vector=vector)

    tolerance = 2.0 ** (2 - min(precision, 50))
    samples = [(rounded(t, Fraction(n)),) for n in ("1/3", "-3/4", "5/2", "1/8192")]
    names = "acos acosh asin asinh atan atanh cos cosh erf erfc exp expm1 log log10 log1p log2 sin"
    for name, function in [(n, getattr(math, n)) for n in f"{names} sinh sqrt tan tanh".split()] + [
            ("cbrt", lambda a: math.copysign(abs(a) ** (1 / 3), a)), ("exp2", lambda a: 2 ** a),
            ("rsqrt", lambda a: 1 / math.sqrt(a))]:
        add(f"math.{name} %0 : {{t}}", [t], [t], roughly(function), samples, tolerance,
            vector and name in ("erf", "sin", "rsqrt"))
    each("math.atan2", 2, roughly(math.atan2), [(third, Fraction(-2))], tolerance)
    each("math.powf", 2, roughly(math.pow), [(Fraction(3), third)], tolerance)
    each("math.sincos", 1, roughly(lambda a: (math.sin(a), math.cos(a))), samples, tolerance,
         [t, t])


def near_ties(kind):
    """Numbers at and just beside the midpoints of a type, at its ends too."""
    infinity = encode(kind, math.inf)
    lows = [0, 1, encode(kind, Fraction(1)), encode(kind, Fraction(1)) + 1, infinity - 1]
    for low in lows if kind != "f80" else lows[2:4]:
        base = Fraction(decode(kind, low))
        step = base - decode(kind, low - 1) if low == infinity - 1 else decode(kind, low + 1) - base
        for offset in (0, 1, -1):
            for scale in (8, 40):
                yield base + step / 2 + offset * step / 2 ** scale
        yield base + step


def add_float_casts():
    for narrow, wide in itertools.permutations(FORMATS, 2):
        if width(narrow) >= width(wide):
            continue
        vector = (narrow, wide) in (("bf16", "f64"), ("f16", "f32"))
        add("arith.extf %0 : {t} to {r}", [narrow], [wide], lambda a: a, vector=vector)
        values = [rounded(wide, sign * x) for x in near_ties(narrow) for sign in (1, -1)]
        modes = ["to_nearest_even", "downward", "upward", "toward_zero", "to_nearest_away"]
        for mode in [""] + (modes if narrow != "f80" else []):
            add(f"arith.truncf %0 {mode} : {{t}} to {{r}}", [wide], [narrow],
                lambda a: rounded(narrow, a, mode or modes[0]),
                [(a,) for a in values + floats(wide)], vector=vector)
    for t, n in itertools.product(FORMATS, ("i8", "i32", "i64")):
        ties = [int(x * 2 ** (bits(n) - 3)) * sign % 2 ** bits(n) + nudge for x in near_ties(t)
                if 1 <= x < 2 for sign in (1, -1) for nudge in (0, 1)]
        values, vector = [(a,) for a in integers(n) + ties], (t, n) == ("bf16", "i32")
        add("arith.uitofp %0 : {t} to {r}", [n], [t], lambda a: rounded(t, Fraction(a)), values,
            vector=vector)
        add("arith.sitofp %0 : {t} to {r}", [n], [t], lambda a: rounded(t, Fraction(signed(n, a))),
            values, vector=vector)
        add("arith.fptosi %0 : {t} to {r}", [t], [n], lambda a: int(a) if abs(a) < 99 else None)
        add("arith.fptoui %0 : {t} to {r}", [t], [n], lambda a: int(a) if 0 <= a < 99 else None)
    for name, test in {**COMPARE, "rd": lambda a, b: True, "no": lambda a, b: False}.items():
        for prefix in {"rd": "o", "no": "u"}.get(name, "ou"):
            add(f"arith.cmpf {prefix}{name}, %0, %1 : {{t}}", ["f32"] * 2, ["i1"],
                lambda a, b: prefix == "u" if a != a or b != b else test(a, b))


# --- Running ---

def agrees(kind, found, expected, tolerance):
    if kind not in FORMATS:
        return found == expected % (1 << bits(kind))
    value = decode(kind, found)
    if tolerance:
        return abs(value - expected) <= tolerance * abs(expected) + decode(kind, 1)
    return value != value if expected != expected else found == encode(kind, expected)


def run(function, text, ins, outs, cases, tolerance, lanes):
    memory = ctypes.create_string_buffer(SLOT * len(ins + outs))
    for start in range(0, len(cases), lanes):
        batch = [cases[(start + lane) % len(cases)] for lane in range(lanes)]
        for (lane, (case, _)), (i, kind) in itertools.product(enumerate(batch), enumerate(ins)):
            size, value = width(stored(kind)) // 8, case[i]
            number = encode(kind, value) if kind in FORMATS else value % (1 << bits(kind))
            at = i * SLOT + lane * size
            memory[at:at + size] = number.to_bytes(size, "little")
        function(memory)
        for (lane, (case, out)), (i, kind) in itertools.product(enumerate(batch), enumerate(outs)):
            size = width(stored(kind)) // 8
            at = (len(ins) + i) * SLOT + lane * size
            found = int.from_bytes(memory.raw[at:at + size], "little")
            if not agrees(kind, found, out[i], tolerance):
                given = [hex(encode(k, x) if k in FORMATS else x) for k, x in zip(ins, case)]
                print(f"{text} on {given} gives {found:#x} as result {i}")
                return False
    return True


def main():
    for kind in ("index", "i1", "i8", "i32", "i128") if SCOPE == "all" else ("index", "i8"):
        add_integer_ops(kind, kind in ("i32", "index"))
    add_integer_casts()
    if SCOPE == "all":
        for kind in FORMATS:
            add_float_ops(kind, kind in ("bf16", "f32"))
        add_float_casts()
    spec = f"dlti.dl_spec = #dlti.dl_spec<index = {INDEX_BITS}>"
    text = "\n".join([f"module attributes {{{spec}}} {{", *functions, "}"]).encode()
    if FLAGS:
        text = subprocess.check_output(["mlir-c-opt", *FLAGS], input=text)
    text = subprocess.check_output(["mlir-c-translate", "--to-llvmir"], input=text)
    passed = True
    for level in ("-O0", "-O2"):
        path = f"{DIRECTORY}/ops{INDEX_BITS}{SCOPE}{level}.so"
        subprocess.run(["clang", level, "-w", "-shared", "-fPIC", "-Wl,-z,defs", "-x", "ir", "-",
                        "-lm", "-o", path], input=text, check=True)
        library = ctypes.CDLL(path)
        passed &= all([run(library[f"f{i}"], *check) for i, check in enumerate(checks)])
    print(f"{len(checks)} functions, {sum(len(check[3]) for check in checks)} cases")
    sys.exit(not passed)


if __name__ == "__main__":
    main()
