"""Statements on integers. Each mends its operands so that the op is defined."""

from .scope import I1, I8, I16, I32, I64, INDEX, INTEGERS, Scope, Type, Value, edge_integer

# The ops of `arith`, each with its name in `index`.
TOTAL = {"addi": "add", "subi": "sub", "muli": "mul", "andi": "and", "ori": "or", "xori": "xor",
         "maxsi": "maxs", "maxui": "maxu", "minsi": "mins", "minui": "minu"}
DIVISIONS = {"divsi": "divs", "divui": "divu", "remsi": "rems", "remui": "remu",
             "ceildivsi": "ceildivs", "ceildivui": "ceildivu", "floordivsi": "floordivs"}
SHIFTS = {"shli": "shl", "shrsi": "shrs", "shrui": "shru"}
PREDICATES = "eq ne slt sle sgt sge ult ule ugt uge".split()


def divisor_for(scope: Scope, dividend: Value) -> Value:
    type_ = dividend.type
    divisor = scope.pick(type_)
    is_least = scope.compare("eq", dividend, scope.constant(-1 << type_.width - 1, type_))
    overflows = scope.apply("arith.andi", is_least,
                            scope.compare("eq", divisor, scope.constant(-1, type_)))
    is_zero = scope.compare("eq", divisor, scope.constant(0, type_))
    return scope.select(scope.apply("arith.ori", overflows, is_zero), scope.constant(3, type_),
                        divisor)


def binary(scope: Scope) -> None:
    type_ = scope.rng.choice([INDEX, INDEX, INDEX, *INTEGERS])
    op, index_op = scope.rng.choice([*TOTAL.items(), *DIVISIONS.items(), *SHIFTS.items()])
    left = scope.pick(type_)
    right = (divisor_for(scope, left) if op in DIVISIONS
             else scope.below(type_.width, type_) if op in SHIFTS else scope.pick(type_))
    if type_ == INDEX and scope.rng.random() < 0.7:
        scope.keep(scope.emit(f"index.{index_op} {left}, {right}", INDEX))
    else:
        scope.keep(scope.apply(f"arith.{op}", left, right))


def with_flags(scope: Scope) -> None:
    type_ = scope.rng.choice([I16, I32, I64])
    op = scope.rng.choice(["addi", "muli", "shli"])
    flags = scope.rng.choice(["nsw", "nuw", "nsw, nuw"])
    left, right = scope.below(100, type_), scope.below(8, type_)
    scope.keep(scope.emit(f"arith.{op} {left}, {right} overflow<{flags}> : {type_}", type_))


def extended(scope: Scope) -> None:
    type_ = scope.rng.choice(INTEGERS)
    operands = f"{scope.pick(type_)}, {scope.pick(type_)} : {type_}"
    op = scope.rng.choice(["addui", "mulsi", "mului"])
    second = type_.holding(I1) if op == "addui" else type_
    suffix = f", {second}" if op == "addui" else ""
    scope.keep(*scope.emit_all(f"arith.{op}_extended {operands}{suffix}", [type_, second]))


def comparison(scope: Scope) -> None:
    type_, predicate = scope.rng.choice([I1, INDEX, INDEX, *INTEGERS]), scope.rng.choice(PREDICATES)
    left, right = scope.pick_all([type_, type_])
    if type_ == INDEX and scope.rng.random() < 0.7:
        holds = scope.emit(f"index.cmp {predicate}({left}, {right})", I1)
    else:
        holds = scope.compare(predicate, left, right)
    scope.keep(holds, scope.select(holds, left, right))


def resize(scope: Scope) -> None:
    value = scope.pick(scope.rng.choice([I1, *INTEGERS]))
    for _ in range(2):
        to = scope.rng.choice([I1, I8, I16, I32, I64])
        op = "trunci" if to.width < value.type.width else scope.rng.choice(["extsi", "extui"])
        value = scope.cast(f"arith.{op}", value, to)
    scope.keep(value)


def through_index(scope: Scope) -> None:
    casts = ["arith.index_cast", "arith.index_castui", "index.casts", "index.castu"]
    widths = [I8, I32, I64]
    index = scope.cast(scope.rng.choice(casts), scope.pick(scope.rng.choice(widths)), INDEX)
    scope.keep(index, scope.cast(scope.rng.choice(casts), index, scope.rng.choice(widths)))


def index_constant(scope: Scope) -> None:
    ops: list[tuple[str, Type]] = [
        (f"constant {edge_integer(scope.rng, 64)}", INDEX), ("sizeof", INDEX),
        (f"bool.constant {scope.rng.choice(['true', 'false'])}", I1)]
    op, type_ = scope.rng.choice(ops)
    scope.keep(scope.emit(f"index.{op}", type_))


def integer_math(scope: Scope) -> None:
    op = scope.rng.choice(["absi", "ctlz", "cttz", "ctpop", "ipowi"])
    if op == "ipowi":
        scope.keep(scope.apply("math.ipowi", scope.pick(I32), scope.below(40, I32)))
    else:
        scope.keep(scope.apply(f"math.{op}", scope.pick(scope.rng.choice(INTEGERS))))


def unchosen_poison(scope: Scope) -> None:
    type_ = scope.rng.choice(INTEGERS)
    is_true = scope.compare("ult", scope.below(5), scope.constant(5, INDEX))
    scope.keep(scope.select(is_true, scope.pick(type_), scope.emit(f"ub.poison : {type_}", type_)))


STATEMENTS = [*[binary] * 8, with_flags, extended, comparison, comparison, resize, through_index,
              index_constant, integer_math, unchosen_poison]
