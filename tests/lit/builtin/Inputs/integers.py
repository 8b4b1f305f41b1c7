"""Judges integer-calculator by Python's integers: every pair at small widths, then random ones."""

import random
import subprocess
import sys

UNDEFINED, INEXACT, SIGNED_OVERFLOW, UNSIGNED_OVERFLOW = 1, 2, 4, 8
NO_RESULT = (None, UNDEFINED)
WIDTHS = [7, 8, 16, 31, 32, 33, 63, 64, 65, 96, 127, 128, 129, 192, 200, 256, 1000]


def signed(bits, width):
    return bits - (bits >> (width - 1) << width) if width else 0


def wrapped(width, as_signed, as_unsigned):
    """The result, given its true value for each reading of the operands."""
    bits = as_unsigned % 2**width
    return bits, ((signed(bits, width) != as_signed) * SIGNED_OVERFLOW
                  | (bits != as_unsigned) * UNSIGNED_OVERFLOW)


def divisions(width, a, b, sa, sb):
    if not b:
        return [NO_RESULT] * 7

    def signed_quotient(value):
        return value, bool(sa % sb) * INEXACT | (value == 2**(width - 1)) * SIGNED_OVERFLOW

    truncated = abs(sa) // abs(sb) * (1 if (sa < 0) == (sb < 0) else -1)
    inexact = bool(a % b) * INEXACT
    return [signed_quotient(truncated), (a // b, inexact), signed_quotient(sa // sb),
            signed_quotient(-(-sa // sb)), (-(-a // b), inexact), (sa - truncated * sb, 0),
            (a % b, 0)]


def shifts(width, a, b, sa):
    if b >= width:
        return [NO_RESULT] * 3
    inexact = bool(a % 2**b) * INEXACT
    return [wrapped(width, sa << b, a << b), (a >> b, inexact), (sa >> b, inexact)]


def expect(width, a, b, other):
    sa, sb = signed(a, width), signed(b, width)
    least = -(2**width // 2)
    digits = f"{a:0{width}b}"[:width]
    exact = [a & b, a | b, a ^ b, min(sa, sb), max(sa, sb), min(a, b), max(a, b)]
    counts = [digits.count("1"), width - len(digits.lstrip("0")), width - len(digits.rstrip("0"))]
    results = [
        wrapped(width, sa + sb, a + b), wrapped(width, sa - sb, a - b),
        wrapped(width, sa * sb, a * b), *shifts(width, a, b, sa),
        (sa * sb >> width, 0), (a * b >> width, 0), *divisions(width, a, b, sa, sb),
        *((value, 0) for value in exact),
        (abs(sa), (sa == least < 0) * SIGNED_OVERFLOW), *((count, 0) for count in counts)]
    results = [(value and value % 2**width, status) for value, status in results]
    lost = ((signed(sa % 2**other, other) != sa) * SIGNED_OVERFLOW
            | (a >= 2**other) * UNSIGNED_OVERFLOW)
    answers = [a == b, a != b, sa < sb, sa <= sb, sa > sb, sa >= sb, a < b, a <= b, a > b, a >= b,
               a == 0, a == 1, a == 2**width - 1, sa == least, sa == max(-least - 1, 0), sa < 0,
               digits.count("1") == 1]
    return [*results, (a % 2**other, lost), (sa % 2**other, lost),
            "".join(str(int(answer)) for answer in answers)]


def read(line):
    *results, answers = line.split()
    pairs = (result.split(":") for result in results)
    return [*((None if value == "none" else int(value, 16), int(status))
              for value, status in pairs), answers]


def operand(rng, width):
    """Limbs at their extremes find the faults in carries and in long division."""
    value = 0
    for _ in range(width // 32 + 1):
        value = value << 32 | rng.choice([0, 1, 2**31 - 1, 2**31, 2**32 - 1, rng.getrandbits(32)])
    value = rng.choice([value, value, value % 2**rng.randint(0, width), rng.randrange(width + 2),
                        2**rng.choice([width - 1, rng.randrange(width)]) - rng.randrange(2)])
    return rng.choice([value, -value]) % 2**width


def main():
    rng = random.Random(1)
    cases = [(width, a, b, b % 8)
             for width in range(7) for a in range(2**width) for b in range(2**width)]
    cases += [(width, operand(rng, width), operand(rng, width), rng.choice(WIDTHS))
              for width in WIDTHS for _ in range(400)]
    text = "".join(f"{width} {a:x} {b:x} {other}\n" for width, a, b, other in cases)
    lines = subprocess.check_output(["integer-calculator"], input=text, text=True).splitlines()
    for case, line in zip(cases, lines, strict=True):
        for index, (got, wanted) in enumerate(zip(read(line), expect(*case), strict=True)):
            if got != wanted:
                sys.exit(f"{case}: result {index} is {got}, not {wanted}")


main()
