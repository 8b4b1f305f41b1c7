// Where `va_arg` finds an argument. The target's own rules say how a call passes it, and the
// description of the target's list says where each of those pieces then is.
#include "handle.h"

typedef struct va_arg_node {
  mlirc_abi_va_arg va_arg;
  mlirc_abi_va_bank banks[2]; // of integers, and of floats
  mlirc_abi_va_part parts[4];
} va_arg_node;

const mlirc_abi_type *mlirc_abi_va_list_type(mlirc_abi *abi) {
  const char *record = target_of(abi) ? abi->target->variadics->record : NULL;
  return record ? mlirc_abi_parse_type(abi, mlirc_string_of(record), false)
                : mlirc_abi_scalar_type(abi, MLIRC_ABI_POINTER);
}

static const mlirc_abi_type *promote(mlirc_abi *abi, const mlirc_abi_type *type) {
  if (type->kind == MLIRC_ABI_FLOAT)
    return mlirc_abi_scalar_type(abi, MLIRC_ABI_DOUBLE);
  bool is_small = is_integer(type) && type->kind != MLIRC_ABI_BIT_INT && type->bits < 32;
  return is_small ? mlirc_abi_integer_type(abi, 32, true) : type;
}

static const mlirc_abi_passing *passing_of(mlirc_abi *abi, const mlirc_abi_type *type) {
  const mlirc_abi_signature *signature = mlirc_abi_classify(
      abi, &(mlirc_abi_function){.result = mlirc_abi_scalar_type(abi, MLIRC_ABI_VOID),
                                 .arguments = &type,
                                 .argument_count = 1,
                                 .variadic_count = 1,
                                 .is_variadic = true});
  return signature ? signature->arguments[0] : NULL;
}

// --- On the stack ---

static void place_on_stack(const abi_va_list *list, const mlirc_abi_passing *passing,
                           mlirc_abi_va_arg *va) {
  mlirc_abi_piece first = passing->pieces[0];
  first.length = 0;
  uint64_t alignment = passing->is_byval          ? passing->alignment
                       : list->stack_alignment    ? list->stack_alignment(va->type, passing)
                       : passing->stack_alignment ? passing->stack_alignment
                                                  : smaller(mc_abi_piece_size(first), 16);
  uint64_t size = larger(va->type->size, passing->is_byval && !list->skips_empty);
  // A union's pieces may be fewer than fill it.
  if (passing->mode == MLIRC_ABI_EXPAND) {
    mlirc_abi_piece last = passing->pieces[passing->piece_count - 1];
    size = last.offset + mc_abi_piece_size(last);
  }
  va->splits_complex = list->splits_complex && va->type->kind == MLIRC_ABI_COMPLEX &&
                       va->type->element->size < va->slot_size;
  if (va->splits_complex)
    size = 2 * (uint64_t)va->slot_size;
  va->stack_alignment = (uint32_t)larger(alignment, va->slot_size);
  va->stack_size = alignment ? align_up(size, va->slot_size) : 0;
}

// A narrow piece is in the low bits of its slot, unless `inreg` moves an integer to the high ones.
static unsigned big_endian_offset(const mlirc_abi_passing *passing, const mlirc_abi_va_arg *va) {
  uint64_t size = va->splits_complex ? va->type->element->size : va->type->size;
  mlirc_abi_piece first = passing->pieces[0];
  bool is_narrow = first.bits && first.bits * larger(first.length, 1) < va->slot_size * UINT64_C(8);
  bool is_moved = passing->is_inreg && first.kind == MLIRC_ABI_INTEGER;
  return is_narrow && !is_moved && size < va->slot_size ? va->slot_size - (unsigned)size : 0;
}

// --- In registers ---

static mlirc_abi_va_bank *use_bank(const abi_va_list *list, va_arg_node *node, bool of_floats) {
  const abi_registers *registers = of_floats ? &list->floats : &list->integers;
  mlirc_abi_va_bank *bank = &node->banks[of_floats];
  if (!bank->size) {
    bool is_aligned = list->aligns_registers && !of_floats;
    *bank = (mlirc_abi_va_bank){registers->pointer_offset, registers->position_offset,
                                registers->limit, is_aligned ? node->va_arg.stack_alignment : 1,
                                .holds_addresses = registers->holds_addresses};
    node->va_arg.banks[node->va_arg.bank_count++] = bank;
  }
  return bank;
}

// Integer registers follow one another as the value's bytes do. Each float has one to itself.
static void place_in_registers(const abi_va_list *list, mlirc_abi_piece piece, va_arg_node *node) {
  mlirc_abi_va_arg *va = &node->va_arg;
  bool is_float = list->floats.size && (piece.lanes || piece.kind >= MLIRC_ABI_FLOAT16);
  mlirc_abi_va_bank *bank = use_bank(list, node, is_float);
  unsigned count = is_float && piece.length ? piece.length : 1;
  uint64_t size = mc_abi_piece_size(piece) / count;
  for (unsigned i = 0; i < count; i++) {
    unsigned offset = piece.offset + i * (unsigned)size;
    mlirc_abi_va_part *part = &node->parts[va->part_count];
    *part = (mlirc_abi_va_part){bank, bank->size, offset,
                                (unsigned)smaller(size, va->type->size - offset)};
    va->parts[va->part_count++] = part;
    bank->size += (unsigned)align_up(size, is_float ? list->floats.size : list->integers.size);
  }
}

// --- The whole ---

static bool has_fixed_place(abi_vectors vectors, mlirc_abi_piece piece) {
  if (!piece.lanes || vectors == ALL_VECTORS)
    return true;
  return vectors != NO_VECTORS && piece.bits * piece.lanes == 128 &&
         (vectors == VECTORS_OF_16_BYTES || piece.bits >= 32);
}

bool mc_abi_check_variadic(mlirc_abi *abi, const abi_call *call, size_t index) {
  const mlirc_abi_type *type = call->function->arguments[index];
  const mlirc_abi_passing *passing = &call->arguments[index];
  if (is_nontrivial(type))
    return mc_abi_fail(abi, "a non-trivial class can't be passed for '...'");
  const abi_va_list *list = abi->target->variadics;
  if (has_fixed_place(list->vectors, passing->pieces[0]) &&
      !(list->is_misread && list->is_misread(call, type, passing)))
    return true;
  const char *noun = is_vector(type) || passing->pieces[0].lanes ? "a vector"
                     : type->record                              ? "a record"
                     : is_float(type)                            ? "a float"
                                                                 : "a number";
  return mc_abi_fail(abi, "such %s has no fixed place in a va_list on %s; pass its address", noun,
                     abi->target->name);
}

const mlirc_abi_va_arg *mlirc_abi_classify_va_arg(mlirc_abi *abi, const mlirc_abi_type *type) {
  if (!target_of(abi) || !type)
    return NULL;
  const abi_va_list *list = abi->target->variadics;
  type = promote(abi, type);
  const mlirc_abi_passing *passing = passing_of(abi, type);
  if (!passing)
    return NULL;
  bool is_indirect = passing->is_byval          ? list->byval_is_indirect
                     : passing->pieces[0].lanes ? list->vectors_are_indirect
                                                : passing->mode == MLIRC_ABI_INDIRECT;
  is_indirect |= list->largest_direct && type->size > list->largest_direct;
  const mlirc_abi_passing *in_call = passing;
  if (is_indirect) {
    type = mlirc_abi_scalar_type(abi, MLIRC_ABI_POINTER);
    passing = passing_of(abi, type);
  }
  va_arg_node *node = passing ? mc_abi_alloc(abi, 1, sizeof *node) : NULL;
  if (!node)
    return NULL;
  node->va_arg = (mlirc_abi_va_arg){in_call,
                                    type,
                                    is_indirect,
                                    list->spill_ends_banks,
                                    .stack_pointer_offset = list->stack_pointer_offset,
                                    .slot_size = list->slot_size ? list->slot_size
                                                                 : abi->target->pointer_size};
  if (passing->mode != MLIRC_ABI_IGNORE)
    place_on_stack(list, passing, &node->va_arg);
  if (abi->triple.is_big_endian)
    node->va_arg.stack_offset = big_endian_offset(passing, &node->va_arg);
  // The x87's registers hold no arguments.
  bool has_registers = list->integers.size && passing->pieces[0].kind != MLIRC_ABI_FLOAT80;
  for (unsigned i = 0; has_registers && i < passing->piece_count; i++)
    place_in_registers(list, passing->pieces[i], node);
  return &node->va_arg;
}
