// Classifying a signature: the checks ahead of a target's rules, and the parts that they share.
#include "handle.h"

// --- Questions about types ---

const mlirc_abi_type *mc_abi_innermost(const mlirc_abi_type *type) {
  while (type->kind == MLIRC_ABI_ARRAY)
    type = type->element;
  return type;
}

bool mc_abi_is_empty_field(const mlirc_abi_field *field) {
  const mlirc_abi_type *type = field->type;
  for (; type->kind == MLIRC_ABI_ARRAY && !type->is_flexible; type = type->element)
    if (!type->length)
      return true;
  return field->is_padding || (mc_abi_is_empty_record(type) && !type->record->is_cxx);
}

bool mc_abi_is_empty_record(const mlirc_abi_type *type) {
  if (!type->record || type->is_flexible || type->data_size)
    return false;
  EACH_FIELD(field, type)
    if (!mc_abi_is_empty_field(field))
      return false;
  return true;
}

const mlirc_abi_type *mc_abi_single_element(const mlirc_abi_type *type) {
  if (!type->record || type->is_flexible)
    return NULL;
  const mlirc_abi_type *found = NULL;
  EACH_FIELD(field, type) {
    if (mc_abi_is_empty_field(field))
      continue;
    if (found)
      return NULL;
    found = field->type;
  }
  while (found && found->kind == MLIRC_ABI_ARRAY && found->length == 1)
    found = found->element;
  if (found && (is_aggregate(found) || found->kind == MLIRC_ABI_ARRAY))
    found = mc_abi_single_element(found);
  return found && found->size == type->size ? found : NULL;
}

// --- Answers ---

mlirc_abi_piece mc_abi_piece_of(const mlirc_abi_type *type) {
  const mlirc_abi_type *scalar = is_vector(type) ? type->element : type;
  return (mlirc_abi_piece){.kind = is_integer(scalar) ? MLIRC_ABI_INTEGER : scalar->kind,
                           .bits = scalar->bits,
                           .lanes = is_vector(type) ? (unsigned)type->length : 0};
}

mlirc_abi_piece mc_abi_integer_piece(uint64_t size) {
  return (mlirc_abi_piece){.kind = MLIRC_ABI_INTEGER, .bits = (unsigned)size * 8};
}

mlirc_abi_piece mc_abi_integer_vector_piece(unsigned bits, uint64_t size) {
  return (mlirc_abi_piece){MLIRC_ABI_INTEGER, bits, .lanes = (unsigned)size * 8 / bits};
}

uint64_t mc_abi_piece_size(mlirc_abi_piece piece) {
  uint64_t bits = piece.bits * larger(piece.lanes, 1);
  return next_power_of_two(align_up(bits, 8) / 8) * larger(piece.length, 1);
}

mlirc_abi_passing mc_abi_direct(mlirc_abi_piece piece) {
  return (mlirc_abi_passing){MLIRC_ABI_DIRECT, .pieces = {piece}, .piece_count = 1};
}

void mc_abi_add_piece(mlirc_abi_passing *passing, mlirc_abi_piece piece, uint64_t offset) {
  piece.offset = (unsigned)offset;
  passing->pieces[passing->piece_count++] = piece;
}

mlirc_abi_passing mc_abi_direct_or_extend(const mlirc_abi_type *type) {
  return is_integer(type) && type->bits < 32 ? mc_abi_extend(type)
                                             : mc_abi_direct(mc_abi_piece_of(type));
}

mlirc_abi_passing mc_abi_extend(const mlirc_abi_type *type) {
  mlirc_abi_passing passing = mc_abi_direct(mc_abi_piece_of(type));
  passing.mode = MLIRC_ABI_EXTEND;
  passing.is_signed = type->is_signed;
  passing.ignores_sign = type->bits % 64 == 0;
  return passing;
}

mlirc_abi_passing mc_abi_extend_words_signed(const mlirc_abi_type *type) {
  mlirc_abi_passing passing = mc_abi_extend(type);
  if (type->size == 4)
    passing.ignores_sign = passing.is_signed = true;
  return passing;
}

mlirc_abi_passing mc_abi_in_words(const mlirc_abi_type *type, uint64_t word_size) {
  mlirc_abi_piece words = mc_abi_integer_piece(word_size);
  words.length = (unsigned)smaller(align_up(type->size, word_size) / word_size, UINT32_MAX);
  return mc_abi_direct(words);
}

mlirc_abi_passing mc_abi_in_halves(const mlirc_abi_type *type) {
  mlirc_abi_passing passing = mc_abi_direct(mc_abi_piece_of(type->element));
  mc_abi_add_piece(&passing, passing.pieces[0], type->element->size);
  return passing;
}

mlirc_abi_passing mc_abi_indirect(const mlirc_abi_type *type) {
  return (mlirc_abi_passing){MLIRC_ABI_INDIRECT, .alignment = type->alignment};
}

mlirc_abi_passing mc_abi_byval(uint32_t alignment) {
  return (mlirc_abi_passing){MLIRC_ABI_INDIRECT, .alignment = alignment, .is_byval = true};
}

bool mc_abi_classify_cxx_result(const abi_call *call) {
  const mlirc_abi_type *type = call->function->result;
  bool after_this = call->system == SYSTEM_MSVC && call->function->is_instance_method;
  if (!type->record || !(after_this || is_nontrivial(type)))
    return false;
  *call->result = mc_abi_indirect(type);
  call->signature->result_after_this = after_this;
  return true;
}

// --- Signatures ---

static bool can_pass(mlirc_abi *abi, const mlirc_abi_type *type, bool is_result) {
  if (!type)
    return false;
  if (type->kind == MLIRC_ABI_VOID && !is_result)
    return mc_abi_fail(abi, "an argument can't be void");
  if (type->kind == MLIRC_ABI_ARRAY)
    return mc_abi_fail(abi, "C can't pass an array by value; put it in a struct");
  return node_of(type)->weight <= MAX_WEIGHT ||
         mc_abi_fail(abi, "a type with over %d nested fields can't pass by value", MAX_WEIGHT);
}

static bool check_function(mlirc_abi *abi, const mlirc_abi_function *function) {
  size_t count = function->argument_count;
  if (!can_pass(abi, function->result, true))
    return false;
  for (size_t i = 0; i < count; i++)
    if (!can_pass(abi, function->arguments[i], false))
      return false;
  if (function->variadic_count > (function->is_variadic ? count : 0))
    return mc_abi_fail(abi, "the function can't have so many variadic arguments");
  bool has_this =
      count > function->variadic_count && function->arguments[0]->kind == MLIRC_ABI_POINTER;
  return has_this || !function->is_instance_method ||
         mc_abi_fail(abi, "an instance method's first argument must be the pointer 'this'");
}

// LLVM's code generator makes a value of each element of a piece, and can count only so many.
static bool check_length(mlirc_abi *abi, const mlirc_abi_passing *passing) {
  enum { MAX_LENGTH = 1 << 14 };
  for (unsigned i = 0; i < passing->piece_count; i++)
    if (passing->pieces[i].length > MAX_LENGTH)
      return mc_abi_fail(abi, "%s would move a record as over %d words; pass its address",
                         abi->target->name, MAX_LENGTH);
  return true;
}

static bool check_passings(mlirc_abi *abi, const abi_call *call) {
  const mlirc_abi_function *function = call->function;
  const abi_va_list *list = abi->target->variadics;
  for (size_t i = 0; i < function->argument_count; i++) {
    if (!check_length(abi, &call->arguments[i]) ||
        (is_variadic_argument(call, i) && !mc_abi_check_variadic(abi, call, i)))
      return false;
    const char *refused = abi->target->refuse_argument
                              ? abi->target->refuse_argument(call, function->arguments[i])
                              : NULL;
    if (refused)
      return mc_abi_fail(abi,
                         "on %s, argument %llu is %s, which has no fixed place; pass its address",
                         abi->target->name, (unsigned long long)i, refused);
    if (function->is_variadic && !is_variadic_argument(call, i) && list->breaks_variadics &&
        list->breaks_variadics(call, i))
      return mc_abi_fail(
          abi, "on %s, LLVM misplaces argument %llu of such a variadic function; pass its address",
          abi->target->name, (unsigned long long)i);
  }
  return check_length(abi, call->result);
}

const mlirc_abi_signature *mlirc_abi_classify(mlirc_abi *abi, const mlirc_abi_function *function) {
  if (!target_of(abi) || !check_function(abi, function))
    return NULL;
  size_t count = function->argument_count;
  mlirc_abi_signature *signature = mc_abi_alloc(abi, 1, sizeof *signature);
  mlirc_abi_passing *passings = mc_abi_alloc(abi, count + 1, sizeof *passings);
  const mlirc_abi_passing **arguments =
      (const mlirc_abi_passing **)mc_abi_alloc(abi, count, sizeof(mlirc_abi_passing *));
  if (!signature || !passings || !arguments)
    return NULL;
  for (size_t i = 0; i < count; i++)
    arguments[i] = &passings[i + 1];
  *signature = (mlirc_abi_signature){passings, arguments, count};
  abi_call call = {abi->system,
                   function,
                   signature,
                   passings,
                   passings + 1,
                   abi->target,
                   abi->triple.is_big_endian};
  abi->target->classify(&call);
  return check_passings(abi, &call) ? signature : NULL;
}
