"""Statements on floats. Only results that IEEE 754 fixes are printed in full and used again."""

from .scope import F32, F64, FLOATS, I1, I8, I16, I32, I64, Scope, Value

EXACT = {
    1: "arith.negf math.absf math.ceil math.floor math.round math.roundeven math.trunc math.sqrt",
    2: "arith.addf arith.subf arith.mulf arith.divf arith.remf arith.maximumf arith.minimumf",
    3: "math.fma",
}
APPROXIMATE = """acos acosh asin asinh atan atan2 atanh cbrt cos cosh erf erfc exp exp2 expm1 fpowi
                 log log10 log1p log2 powf rsqrt sin sincos sinh tan tanh""".split()
PREDICATES = "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true".split()


def exact(scope: Scope) -> None:
    op, count = scope.rng.choice([(op, count) for count in EXACT for op in EXACT[count].split()])
    scope.keep(scope.apply(op, *scope.pick_all([scope.rng.choice(FLOATS)] * count)))


def with_signs(scope: Scope) -> None:
    """Adding zero hides which of two zeros was chosen."""
    type_ = scope.rng.choice(FLOATS)
    left, right = scope.pick_all([type_, type_])
    op = scope.rng.choice(["arith.maxnumf", "arith.minnumf", "math.copysign"])
    if op == "math.copysign":
        scope.keep(scope.apply(op, left, scope.without_nan(right)))
    else:
        scope.keep(scope.apply("arith.addf", scope.apply(op, left, right),
                               scope.constant(0.0, type_)))


def classification(scope: Scope) -> None:
    value = scope.pick(scope.rng.choice(FLOATS))
    for_scalars = [] if value.type.lanes else ["isinf", "isnormal"]
    op = scope.rng.choice(["isnan", "isfinite", *for_scalars])
    scope.keep(scope.emit(f"math.{op} {value} : {value.type}", value.type.holding(I1)),
               scope.compare(scope.rng.choice(PREDICATES), value, scope.pick(value.type)))


def conversion(scope: Scope) -> None:
    integer = scope.pick(scope.rng.choice([I8, I32, I64]))
    op = scope.rng.choice(["arith.sitofp", "arith.uitofp"])
    scope.keep(scope.cast(op, integer, scope.rng.choice([F32, F64])),
               scope.cast("arith.truncf", scope.pick(F64), F32),
               scope.cast("arith.extf", scope.pick(F32), F64))


def to_integer(scope: Scope) -> None:
    value = scope.without_nan(scope.pick(scope.rng.choice(FLOATS)))
    op, least = scope.rng.choice([("arith.fptosi", -30000.5), ("arith.fptoui", 0.25)])
    low, high = scope.constant(least, value.type), scope.constant(30000.5, value.type)
    clamped = scope.emit(f"math.clampf {value} to [{low}, {high}] : {value.type}", value.type)
    scope.keep(scope.cast(op, clamped, scope.rng.choice([I16, I32, I64])))


def fraction(scope: Scope, least: float) -> Value:
    steps = scope.cast("arith.uitofp", scope.pick(I8), F64)
    return scope.apply("math.fma", steps, scope.constant(0.003, F64), scope.constant(least, F64))


def approximate(scope: Scope) -> None:
    op = scope.rng.choice(APPROXIMATE)
    value = fraction(scope, 1.1 if op == "acosh" else 0.1)
    operands = {"atan2": f"{value}, {fraction(scope, 0.1)} : f64",
                "powf": f"{value}, {fraction(scope, 0.1)} : f64",
                "fpowi": f"{value}, {scope.below(6, I32)} : f64, i32"}.get(op, f"{value} : f64")
    for result in scope.emit_all(f"math.{op} {operands}", [F64] * (2 if op == "sincos" else 1)):
        scaled = scope.apply("arith.mulf", result, scope.constant(31415.9265, F64))
        scope.show(scope.cast("arith.fptosi", scaled, I64))


STATEMENTS = [exact, exact, exact, with_signs, classification, conversion, to_integer, approximate,
              approximate]
