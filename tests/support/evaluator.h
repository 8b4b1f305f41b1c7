// Runs a block of scalar `arith`, `index` and `llvm` ops, with poison and undefined behaviour. It
// goes by the ops' names and computes with the host's numbers, so it shares nothing with the folds.
// Each "test.input" gives the next input, and "test.output" takes the results.
#ifndef MLIRC_TESTS_EVALUATOR_H
#define MLIRC_TESTS_EVALUATOR_H

#include <mlirc/arith.h>
#include <mlirc/text.h>

#include <math.h>
#include <stdlib.h>

__extension__ typedef __int128 wide;
__extension__ typedef unsigned __int128 unsigned_wide;

typedef struct datum {
  uint64_t bits;
  double real;
  bool is_poison;
} datum;

// clang-format off
#define VERBS(X)                                                                                   \
  X(input, "input") X(output, "output") X(constant, "constant mlir.constant bool.constant")        \
  X(poison, "poison mlir.poison") X(add, "addi add") X(sub, "subi sub") X(mul, "muli mul")         \
  X(shl, "shli shl") X(lshr, "shrui shru lshr") X(ashr, "shrsi shrs ashr")                         \
  X(and, "andi and") X(or, "ori or") X(xor, "xori xor") X(smin, "minsi mins")                      \
  X(smax, "maxsi maxs") X(umin, "minui minu") X(umax, "maxui maxu") X(icmp, "cmpi cmp icmp")       \
  X(carry, "addui_extended") X(shigh, "mulsi_extended") X(uhigh, "mului_extended")                 \
  X(sext, "extsi sext index_cast casts") X(zext, "extui zext index_castui castu")                  \
  X(trunc, "trunci trunc") X(select, "select") X(bitcast, "bitcast")                               \
  X(udiv, "divui divu udiv") X(urem, "remui remu urem") X(uceil, "ceildivui ceildivu")             \
  X(sdiv, "divsi divs sdiv") X(srem, "remsi rems srem") X(sceil, "ceildivsi ceildivs")             \
  X(sfloor, "floordivsi floordivs")                                                                \
  X(fadd, "addf") X(fsub, "subf") X(fmul, "mulf") X(fdiv, "divf") X(frem, "remf") X(fneg, "negf")  \
  X(minimum, "minimumf") X(maximum, "maximumf") X(minnum, "minnumf") X(maxnum, "maxnumf")          \
  X(fcmp, "cmpf") X(fcast, "extf fpext truncf fptrunc") X(sitofp, "sitofp") X(uitofp, "uitofp")    \
  X(fptosi, "fptosi") X(fptoui, "fptoui")
#define VERB(name, spellings) do_##name,
#define SPELLINGS(name, spellings) " " spellings " ",
typedef enum verb { VERBS(VERB) } verb;
// clang-format on

enum { MAX_STEPS = 24 };

typedef struct step {
  verb verb;
  mlirc_value *value;
  size_t count;
  size_t operands[3];
  unsigned width; // 0 for an index
  bool is_float;
  unsigned predicate;
  bool nsw, nuw, nnan, nsz, contract;
  datum constant;
} step;

typedef struct program {
  step steps[MAX_STEPS];
  size_t count;
} program;

static inline verb verb_of(const mlirc_op *op) {
  static const char *const spellings[] = {VERBS(SPELLINGS)};
  const char *name = strchr(mlirc_op_name(op), '.') + 1;
  for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++)
    for (const char *at = spellings[i]; (at = strstr(at, name)); at++)
      if (at[-1] == ' ' && at[strlen(name)] == ' ')
        return (verb)i;
  abort();
}

static inline step read_step(const program *self, mlirc_op *op, size_t result) {
  step made = {verb_of(op), .count = mlirc_op_operand_count(op)};
  for (size_t i = 0; i < made.count; i++)
    while (self->steps[made.operands[i]].value != mlirc_op_operand(op, i))
      made.operands[i]++;
  if (made.verb == do_output)
    return made;
  if (!result && mlirc_op_result_count(op) == 2)
    made.verb = made.verb == do_carry ? do_add : do_mul;
  made.value = mlirc_op_result(op, result);
  mlirc_type *type = mlirc_value_type(made.value);
  made.width = mlirc_type_kind_of(type) == MLIRC_TYPE_INDEX ? 0 : mlirc_type_width(type);
  made.is_float = mlirc_type_kind_of(type) == MLIRC_TYPE_FLOAT;
  made.predicate = (unsigned)(mlirc_op_number(op, "predicate") | mlirc_op_number(op, "pred"));
  made.nsw = mlirc_op_number(op, "overflowFlags") & MLIRC_ARITH_OVERFLOW_NSW;
  made.nuw = mlirc_op_number(op, "overflowFlags") & MLIRC_ARITH_OVERFLOW_NUW;
  made.nnan = mlirc_op_number(op, "fastmath") & MLIRC_ARITH_FASTMATH_NNAN;
  made.nsz = mlirc_op_number(op, "fastmath") & MLIRC_ARITH_FASTMATH_NSZ;
  made.contract = mlirc_op_number(op, "fastmath") & MLIRC_ARITH_FASTMATH_CONTRACT;
  made.constant.is_poison = made.verb == do_poison;
  if (made.verb == do_constant && made.is_float)
    made.constant.real = mlirc_float_attr_value(mlirc_op_property(op, "value"));
  else if (made.verb == do_constant)
    made.constant.bits = mlirc_integer_attr_unsigned(mlirc_op_property(op, "value"));
  return made;
}

static inline void read_program(program *self, mlirc_block *block) {
  self->count = 0;
  MLIRC_EACH_OP(op, block)
    for (size_t i = 0; !i || i < mlirc_op_result_count(op); i++) {
      self->steps[self->count] = read_step(self, op, i);
      self->count++;
    }
}

// --- Integers ---

static inline uint64_t low_bits(unsigned_wide bits, unsigned width) {
  return (uint64_t)(bits & (((unsigned_wide)1 << width) - 1));
}

static inline wide as_signed(uint64_t bits, unsigned width) {
  return (wide)bits - (bits >> (width - 1) ? (wide)1 << width : 0);
}

// `exact_signed` and `exact_unsigned` are the unbounded results, for each reading of the operands.
static inline datum wrap(const step *self, unsigned width, wide exact_signed,
                         unsigned_wide exact_unsigned) {
  uint64_t bits = low_bits(exact_unsigned, width);
  return (datum){bits, 0,
                 (self->nsw && as_signed(bits, width) != exact_signed) ||
                     (self->nuw && bits != exact_unsigned)};
}

// `from` is the width of the operands.
static inline datum run_integer(const step *self, const datum *in, unsigned from, unsigned to) {
  unsigned_wide a = in[0].bits;
  unsigned_wide b = in[1].bits;
  wide x = as_signed(in[0].bits, from);
  wide y = as_signed(in[1].bits, from);
  bool answers[] = {a == b, a != b, x<y, x <= y, x> y, x >= y, a<b, a <= b, a> b, a >= b};
  if (self->verb >= do_shl && self->verb <= do_ashr && b >= from)
    return (datum){.is_poison = true};
  // clang-format off
#define GIVE(value) return (datum){low_bits((unsigned_wide)(value), to)}
  switch (self->verb) {
  case do_add: return wrap(self, to, x + y, a + b);
  case do_sub: return wrap(self, to, x - y, a - b);
  case do_mul: return wrap(self, to, x * y, a * b);
  case do_trunc: return wrap(self, to, x, a);
  case do_shl: GIVE(a << b);
  case do_lshr: GIVE(a >> b);
  case do_ashr: GIVE(x >> b);
  case do_and: GIVE(a & b);
  case do_or: GIVE(a | b);
  case do_xor: GIVE(a ^ b);
  case do_smin: GIVE(x < y ? x : y);
  case do_smax: GIVE(x > y ? x : y);
  case do_umin: GIVE(a < b ? a : b);
  case do_umax: GIVE(a > b ? a : b);
  case do_icmp: GIVE(answers[self->predicate]);
  case do_carry: GIVE((a + b) >> from);
  case do_shigh: GIVE((x * y) >> from);
  case do_uhigh: GIVE((a * b) >> from);
  case do_sext: GIVE(x);
  case do_zext: GIVE(a);
  case do_udiv: GIVE(a / b);
  case do_urem: GIVE(a % b);
  case do_uceil: GIVE((a + b - 1) / b);
  case do_sdiv: GIVE(x / y);
  case do_srem: GIVE(x % y);
  case do_sceil: GIVE((x / y) + (x % y && (x < 0) == (y < 0)));
  case do_sfloor: GIVE((x / y) - (x % y && (x < 0) != (y < 0)));
  default: abort();
  }
  // clang-format on
}

static inline bool is_undefined(const step *self, const datum *in, unsigned width) {
  if (self->verb < do_udiv || self->verb > do_sfloor)
    return false;
  return in[1].is_poison || !in[1].bits ||
         (self->verb >= do_sdiv && as_signed(in[1].bits, width) == -1 &&
          (in[0].is_poison || in[0].bits == (uint64_t)1 << (width - 1)));
}

// --- Floats: f16, f32 and f64 ---

static inline double round_to(long double value, unsigned width) {
  if (width != 16)
    return width == 32 ? (float)value : (double)value;
  int exponent = 0;
  (void)frexpl(value, &exponent);
  exponent = (exponent < -13 || !isfinite(value) ? -13 : exponent) - 11;
  value = ldexpl(nearbyintl(ldexpl(value, -exponent)), exponent);
  return fabsl(value) > 65504 ? copysign(INFINITY, (double)value) : (double)value;
}

static inline double extremum(double x, double y, bool wants_greater, bool skips_nan) {
  if (isnan(x) || isnan(y))
    return skips_nan == (bool)isnan(x) ? y : x;
  return (x == y ? (bool)signbit(x) : x < y) == wants_greater ? y : x;
}

static inline datum to_integer(double real, unsigned width, bool is_signed) {
  double whole = trunc(real);
  double limit = ldexp(1, (int)width - is_signed);
  if (!(whole < limit && whole >= (is_signed ? -limit : 0)))
    return (datum){.is_poison = true};
  return (datum){low_bits((unsigned_wide)(wide)whole, width)};
}

static inline datum run_float(const step *self, const datum *in, unsigned from, unsigned to) {
  double x = in[0].real;
  double y = in[1].real;
  bool ordered[] = {false, x == y, x > y, x >= y, x < y, x <= y, x < y || x > y};
  bool is_unordered = isunordered(x, y);
  unsigned predicate = self->predicate;
  // clang-format off
#define ROUNDED(value) return (datum){0, round_to(value, to)}
  switch (self->verb) {
  case do_fadd: ROUNDED(x + y);
  case do_fsub: ROUNDED(x - y);
  case do_fmul: ROUNDED(x * y);
  case do_fdiv: ROUNDED(x / y);
  case do_frem: ROUNDED(fmod(x, y));
  case do_fneg: ROUNDED(-x);
  case do_minimum: ROUNDED(extremum(x, y, false, false));
  case do_maximum: ROUNDED(extremum(x, y, true, false));
  case do_minnum: ROUNDED(extremum(x, y, false, true));
  case do_maxnum: ROUNDED(extremum(x, y, true, true));
  case do_sitofp: ROUNDED((long double)as_signed(in[0].bits, from));
  case do_uitofp: ROUNDED((long double)in[0].bits);
  case do_fptosi: return to_integer(x, to, true);
  case do_fptoui: return to_integer(x, to, false);
  // A rounding that `contract` lets be left out has no one result.
  case do_fcast: return (datum){0, round_to(x, to), self->contract && islessgreater(round_to(x, to), x)};
  default:
    if (predicate == 7 || predicate == 15)
      return (datum){predicate == 15 || !is_unordered};
    return (datum){predicate < 7 ? ordered[predicate] : is_unordered || ordered[(predicate - 7) % 7]};
  }
  // clang-format on
}

static inline datum reinterpret(datum value, const step *from, const step *to) {
  float narrow = (float)value.real;
  uint32_t half = (uint32_t)value.bits;
  if (from->is_float == to->is_float)
    return value;
  if (from->is_float && to->width == 32)
    return memcpy(&half, &narrow, sizeof half), (datum){half};
  if (from->is_float)
    return memcpy(&value.bits, &value.real, sizeof value.bits), (datum){value.bits};
  memcpy(&narrow, &half, sizeof half);
  memcpy(&value.real, &value.bits, sizeof value.real);
  return (datum){0, to->width == 32 ? narrow : value.real};
}

// --- Programs ---

static inline datum run_step(const step *self, const step *first, const datum *in, unsigned from,
                             unsigned to) {
  if (self->verb == do_select)
    return in[0].is_poison ? in[0] : in[in[0].bits ? 1 : 2];
  if (in[0].is_poison || in[1].is_poison)
    return (datum){.is_poison = true};
  if (self->verb == do_bitcast)
    return reinterpret(in[0], first, self);
  if (self->verb < do_fadd)
    return run_integer(self, in, from, to);
  datum result = run_float(self, in, from, to);
  result.is_poison |= self->nnan && (isnan(in[0].real) || isnan(in[1].real) || isnan(result.real));
  return result;
}

// Gives at most two outputs. False for undefined behaviour.
static inline bool run_program(const program *self, const datum *inputs, unsigned index_bits,
                               datum *outputs) {
  datum values[MAX_STEPS];
  for (size_t i = 0; i < self->count; i++) {
    const step *now = &self->steps[i];
    const step *first = &self->steps[now->operands[0]];
    unsigned from = first->width ? first->width : index_bits;
    unsigned to = now->width ? now->width : index_bits;
    datum in[3] = {0};
    for (size_t j = 0; j < now->count; j++)
      in[j] = values[now->operands[j]];
    if (is_undefined(now, in, to))
      return false;
    if (now->verb == do_output) {
      memcpy(outputs, in, 2 * sizeof *in);
      break;
    }
    values[i] = now->verb == do_input ? *inputs++
                : now->count          ? run_step(now, first, in, from, to)
                                      : now->constant;
    values[i].bits = low_bits(values[i].bits, to);
  }
  return true;
}

#endif
