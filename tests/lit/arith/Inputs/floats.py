"""Floats as exact fractions, to judge rounding without the host's."""

import math
from fractions import Fraction
from typing import Union

# A finite number other than zero is a Fraction. Zeros, infinities and NaN are Python floats.
Real = Union[Fraction, float]

# The bits of the exponent, and the precision.
FORMATS = {"f16": (5, 11), "bf16": (8, 8), "f32": (8, 24), "f64": (11, 53), "f80": (15, 64),
           "f128": (15, 113)}


def width(kind: str) -> int:
    return int(kind.lstrip("bfi"))


def is_negative(x: Real) -> bool:
    return x < 0 if isinstance(x, Fraction) else math.copysign(1, x) < 0


def rounded(kind: str, x: Real, mode: str = "to_nearest_even") -> Real:
    if not x or isinstance(x, float) and not math.isfinite(x):
        return float(x)
    exponent_bits, precision = FORMATS[kind]
    bias, size, sign = 2 ** (exponent_bits - 1) - 1, abs(Fraction(x)), -1 if x < 0 else 1
    unit = Fraction(2) ** (max(log2(size), 1 - bias) - precision + 1)
    units, rest = divmod(size, unit)
    outward = {"upward": x > 0, "downward": x < 0, "toward_zero": False}.get(mode)
    if outward is None:
        units += rest > unit / 2 or rest == unit / 2 and (mode == "to_nearest_away" or units % 2)
    else:
        units += outward and rest > 0
    largest = (2 ** precision - 1) * Fraction(2) ** (bias - precision + 1)
    if units * unit > largest:
        return sign * largest if outward is False else sign * math.inf
    return sign * units * unit if units else sign * 0.0


def log2(size: Fraction) -> int:
    guess = size.numerator.bit_length() - size.denominator.bit_length()
    return guess - (size < Fraction(2) ** guess)


def encode(kind: str, x: Real) -> int:
    """The bits of a value that the type has."""
    exponent_bits, precision = FORMATS[kind]
    bias, one = 2 ** (exponent_bits - 1) - 1, 1 << precision - 1
    if isinstance(x, Fraction):
        power = max(log2(abs(x)), 1 - bias)
        digits = int(abs(x) / Fraction(2) ** (power - precision + 1))
        exponent = power + bias if digits >= one else 0
    else:
        exponent, digits = (2 * bias + 1, one + one // 2 * math.isnan(x)) if x else (0, 0)
    stored = width(kind) - 1 - exponent_bits
    return (is_negative(x) << exponent_bits | exponent) << stored | digits % (1 << stored)


def decode(kind: str, bits: int) -> Real:
    exponent_bits, precision = FORMATS[kind]
    bias, one = 2 ** (exponent_bits - 1) - 1, 1 << precision - 1
    exponent = bits >> width(kind) - 1 - exponent_bits & 2 * bias + 1
    sign = -1 if bits >> width(kind) - 1 & 1 else 1
    if exponent > 2 * bias:
        return math.nan if bits % one else sign * math.inf
    digits = bits % one + one * bool(exponent)
    return sign * digits * Fraction(2) ** (max(exponent, 1) - bias - precision + 1) or sign * 0.0
