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
  uint64_t size = passing->is_byval ? larger(va->type->size, 1) : va->type->size;
  // A union's pieces may be fewer than fill it.
  if (passing->mode == MLIRC_ABI_EXPAND) {
    mlirc_abi_piece last = passing->pieces[passing->piece_count - 1];
    size = last.offset + mc_abi_piece_size(last);
  }
  va->stack_alignment = (uint32_t)larger(alignment, va->slot_size);
  va->stack_size = alignment ? align_up(size, va->slot_size) : 0;
}

// --- In registers ---

static mlirc_abi_va_bank *use_bank(const abi_va_list *list, va_arg_node *node, bool of_floats) {
  const abi_registers *registers = of_floats ? &list->floats : &list->integers;
  mlirc_abi_va_bank *bank = &node->banks[of_floats];
  if (!bank->size) {
    bool is_aligned = list->aligns_registers && !of_floats;
    *bank = (mlirc_abi_va_bank){registers->pointer_offset, registers->position_offset,
                                registers->limit, is_aligned ? node->va_arg.stack_alignment : 1};
    node->va_arg.banks[node->va_arg.bank_count++] = bank;
  }
  return bank;
}

// Integer registers follow one another as the value's bytes do. Each float has one to itself.
static void place_in_registers(const abi_va_list *list, mlirc_abi_piece piece, va_arg_node *node) {
  mlirc_abi_va_arg *va = &node->va_arg;
  bool is_float = piece.lanes || piece.kind >= MLIRC_ABI_FLOAT16;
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

static bool can_read(mlirc_abi *abi, const mlirc_abi_type *type, const mlirc_abi_passing *passing) {
  if (is_nontrivial(type))
    return mc_abi_fail(abi, "a non-trivial class can't be passed for '...'");
  const abi_va_list *list = abi->target->variadics;
  bool is_half = is_float(type) && type->bits == 16;
  return (is_half ? !list->moves_halves : has_fixed_place(list->vectors, passing->pieces[0])) ||
         mc_abi_fail(abi, "such a %s has no fixed place in a va_list on %s; pass its address",
                     is_half ? "float" : "vector", abi->target->name);
}

const mlirc_abi_va_arg *mlirc_abi_classify_va_arg(mlirc_abi *abi, const mlirc_abi_type *type) {
  if (!target_of(abi) || !type)
    return NULL;
  const abi_va_list *list = abi->target->variadics;
  type = promote(abi, type);
  const mlirc_abi_passing *passing = passing_of(abi, type);
  if (!passing || !can_read(abi, type, passing))
    return NULL;
  bool is_indirect = passing->is_byval          ? list->byval_is_indirect
                     : passing->pieces[0].lanes ? list->vectors_are_indirect
                                                : passing->mode == MLIRC_ABI_INDIRECT;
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
                                    .slot_size = abi->target->pointer_size};
  if (passing->mode != MLIRC_ABI_IGNORE)
    place_on_stack(list, passing, &node->va_arg);
  // The x87's registers hold no arguments.
  bool has_registers = list->integers.size && passing->pieces[0].kind != MLIRC_ABI_FLOAT80;
  for (unsigned i = 0; has_registers && i < passing->piece_count; i++)
    place_in_registers(list, passing->pieces[i], node);
  return &node->va_arg;
}
