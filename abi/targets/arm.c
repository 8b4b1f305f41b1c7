// 32-bit ARM: the procedure call standard of the EABI.
//
// An aggregate is a run of words, which begins in r0 to r3 and goes on on the stack. With hard
// float, up to four like floats or short vectors take float registers, unless the function is
// variadic.
#include "homogeneous.h"

enum { WORD = 4, MAX_MEMBERS = 4, LARGEST_IN_WORDS = 64 };

// --- Vectors and homogeneous aggregates ---

static bool is_member(const mlirc_abi_type *type) {
  return is_vector(type) ? type->size == 8 || type->size == 16 : is_float(type) && type->bits > 16;
}

static mlirc_abi_piece find_members(const abi_call *call, const mlirc_abi_type *type) {
  if (call->target->float_abi != MLIRC_FLOAT_ABI_HARD || call->function->is_variadic)
    return (mlirc_abi_piece){0};
  return mc_abi_find_members(type,
                             &(member_rules){is_member, MAX_MEMBERS, .skips_zero_width = true});
}

// Without NEON, LLVM gives each lane a register, so the members must keep their own lanes.
static mlirc_abi_piece with_true_lanes(const mlirc_abi_type *type, mlirc_abi_piece members) {
  mlirc_abi_piece first = mc_abi_in_members(type).pieces[0];
  first.length = members.length;
  return first;
}

// Few processors can hold these as they are, so they travel as vectors of ints.
static bool has_half_lanes(mlirc_abi_piece piece) {
  return piece.lanes && piece.kind == MLIRC_ABI_FLOAT16;
}

// In an aggregate, the same goes for vectors of __bf16.
static bool has_16_bit_floats(mlirc_abi_piece members) {
  return has_half_lanes(members) || members.kind == MLIRC_ABI_BFLOAT16;
}

static mlirc_abi_passing in_int_vectors(const mlirc_abi_type *type, mlirc_abi_piece members) {
  mlirc_abi_piece piece = mc_abi_integer_vector_piece(32, type->size / members.length);
  piece.length = members.length;
  return mc_abi_direct(piece);
}

static mlirc_abi_passing coerce_vector(const mlirc_abi_type *type) {
  if (type->size > 16)
    return mc_abi_indirect(type);
  return mc_abi_direct(type->size <= WORD ? mc_abi_integer_piece(WORD)
                                          : mc_abi_integer_vector_piece(32, type->size));
}

// --- Arguments ---

// A record's own alignment doesn't count, but its fields' does.
static uint32_t argument_alignment(const mlirc_abi_type *type) {
  return mc_abi_natural_alignment(type) > WORD ? 2 * WORD : WORD;
}

static mlirc_abi_passing classify_vector_argument(const abi_call *call,
                                                  const mlirc_abi_type *type) {
  mlirc_abi_piece piece = mc_abi_piece_of(type);
  // Android keeps the rules of the compiler that it began with.
  bool is_legal = call->system == SYSTEM_ANDROID
                      ? is_power_of_two(type->length) || type->length == 3
                      : is_power_of_two(type->length) && type->size > WORD;
  return is_legal && !has_half_lanes(piece) ? mc_abi_direct(piece) : coerce_vector(type);
}

static mlirc_abi_passing classify_argument(const abi_call *call, const mlirc_abi_type *type) {
  if (is_vector(type))
    return classify_vector_argument(call, type);
  if (!is_aggregate(type))
    return type->bits > 64 ? mc_abi_byval(type->alignment) : mc_abi_direct_or_extend(type);
  if (is_nontrivial(type))
    return mc_abi_indirect(type);
  if (!type->size || (mc_abi_is_empty_record(type) && !type->record->is_cxx))
    return (mlirc_abi_passing){MLIRC_ABI_IGNORE};
  if (mc_abi_is_empty_record(type))
    return mc_abi_direct(mc_abi_integer_piece(1));
  uint32_t alignment = argument_alignment(type);
  mlirc_abi_piece members = find_members(call, type);
  if (has_16_bit_floats(members))
    return in_int_vectors(type, members);
  if (members.length) {
    mlirc_abi_passing passing = mc_abi_direct(with_true_lanes(type, members));
    uint64_t member_alignment = type->size / members.length;
    if (call->system != SYSTEM_ANDROID)
      member_alignment = smaller(member_alignment, 8);
    if (alignment > WORD && mc_abi_natural_alignment(type) > member_alignment)
      passing.stack_alignment = alignment;
    return passing;
  }
  return type->size > LARGEST_IN_WORDS ? mc_abi_byval(alignment) : mc_abi_in_words(type, alignment);
}

// One array can't stand for vectors with unlike lanes.
static const char *refuse_argument(const abi_call *call, const mlirc_abi_type *type) {
  if (!is_aggregate(type) || is_nontrivial(type))
    return NULL;
  mlirc_abi_piece members = find_members(call, type);
  if (!members.lanes || has_16_bit_floats(members))
    return NULL;
  mlirc_abi_passing each = mc_abi_in_members(type);
  for (unsigned i = 1; i < each.piece_count; i++)
    if (each.pieces[i].kind != each.pieces[0].kind || each.pieces[i].bits != each.pieces[0].bits ||
        each.pieces[i].lanes != each.pieces[0].lanes)
      return "a record of unlike vectors";
  return NULL;
}

// --- Results ---

static mlirc_abi_passing classify_result(const abi_call *call, const mlirc_abi_type *type) {
  if (type->kind == MLIRC_ABI_VOID || mc_abi_is_empty_record(type))
    return (mlirc_abi_passing){MLIRC_ABI_IGNORE};
  if (is_vector(type) && (type->size > 16 || has_half_lanes(mc_abi_piece_of(type))))
    return coerce_vector(type);
  if (!is_aggregate(type))
    return type->bits > 64 ? mc_abi_indirect(type) : mc_abi_direct_or_extend(type);
  mlirc_abi_piece members = find_members(call, type);
  if (members.length)
    return has_16_bit_floats(members) ? in_int_vectors(type, members) : mc_abi_in_members(type);
  if (type->size > WORD)
    return mc_abi_indirect(type);
  // r0 holds what a load of a whole word would give, so big-endian has the data in its high bits.
  return mc_abi_direct(
      mc_abi_integer_piece(call->is_big_endian ? WORD : next_power_of_two(type->size)));
}

static void classify(const abi_call *call) {
  if (!mc_abi_classify_cxx_result(call))
    *call->result = classify_result(call, call->function->result);
  for (size_t i = 0; i < call->function->argument_count; i++)
    call->arguments[i] = classify_argument(call, call->function->arguments[i]);
}

// --- The targets ---

// LLVM passes a vector whole or lane by lane, as the processor has NEON or not.
static bool is_misread(const abi_call *call, const mlirc_abi_type *type,
                       const mlirc_abi_passing *passing) {
  (void)call, (void)passing;
  return is_vector(type);
}

static const abi_va_list variadics = {"struct { void *ap; }", .is_misread = is_misread};

// For any other triple, LLVM assumes the ABI that came before the EABI.
static bool names_eabi(const mlirc_triple *triple) { return triple->is_eabi; }

#define ARM                                                                                        \
  .arch = MLIRC_ARCH_ARM, .variants = {"aapcs", "aapcs-linux"}, .pointer_size = 4, .long_size = 4, \
  .long_double = MLIRC_ABI_DOUBLE, .has_float16 = true, .char_is_unsigned = true,                  \
  .padding_bits_align = true, .max_bit_int_alignment = 8, .classify = classify,                    \
  .refuse_argument = refuse_argument, .variadics = &variadics

#define EABI                                                                                       \
  ARM, .systems = SYSTEM_LINUX | SYSTEM_NONE, .suits = names_eabi, .max_vector_alignment = 8

const abi_target mc_abi_arm_targets[] = {
    {"arm-eabi", EABI, .float_abi = MLIRC_FLOAT_ABI_SOFT},
    {"arm-eabihf", EABI, .float_abi = MLIRC_FLOAT_ABI_HARD, .has_bfloat16 = true},
    {"arm-android", ARM, .systems = SYSTEM_ANDROID, .float_abi = MLIRC_FLOAT_ABI_SOFT},
    {0},
};
