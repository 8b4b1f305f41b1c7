// LLVM's own va_arg knows no records, and on several targets not even the list. This reads the list
// as <mlirc/abi.h> describes it. It chooses between registers and stack with selects, so it adds no
// block to the region that it is in.
#include "va_arg.h"

#include <mlirc/text.h>

// --- The list's type ---

static mlirc_type *list_part_type(mlirc_context *ctx, const mlirc_abi_type *type) {
  if (!type->record)
    return type->kind == MLIRC_ABI_POINTER ? mlirc_llvm_pointer_type(ctx, 0)
                                           : mlirc_integer_type(ctx, type->bits);
  type_vec fields = {0};
  for (size_t i = 0; i < type->record->field_count; i++)
    vec_push(ctx, &fields, list_part_type(ctx, type->record->fields[i].type));
  mlirc_type *record = mlirc_llvm_struct_type(ctx, fields.items, fields.count, false);
  vec_free(ctx, &fields);
  return record;
}

typedef struct list_query {
  mlirc_op *module;
  mlirc_type *type;
} list_query;

static bool find_list_type(void *user) {
  list_query *query = user;
  c_types types;
  if (mc_c_types_open(&types, query->module, query->module))
    query->type = list_part_type(types.ctx, mlirc_abi_va_list_type(types.abi));
  mc_c_types_close(&types);
  return query->type;
}

mlirc_type *mlirc_llvm_va_list_type(mlirc_op *module) {
  list_query query = {module};
  return module && mlirc_protect(mlirc_op_context(module), find_list_type, &query) ? query.type
                                                                                   : NULL;
}

// --- Planning ---

// In a function of the other x86-64 convention, llvm.intr.vastart makes the other kind of list.
static bool check_convention(const mlirc_triple *triple, mlirc_op *op) {
  mlirc_op *function = mc_enclosing_function(op);
  bool is_windows = triple->os == MLIRC_OS_WINDOWS;
  return !function ||
         mlirc_op_number(function, "CConv") !=
             (is_windows ? MLIRC_LLVM_CC_X86_64_SYSV : MLIRC_LLVM_CC_WIN64) ||
         mlirc_op_error(op, "reads the target's own va_list, which a function with %s doesn't have",
                        mlirc_attr_text(mlirc_op_property(function, "CConv")));
}

static bool classify(c_types *types, c_va_arg *plan, mlirc_op *op) {
  c_value *value = &plan->value;
  if (!mc_read_value(types, value, mlirc_op_attributes(op), false))
    return false;
  const mlirc_abi_type *c = value->view.type;
  plan->abi = mlirc_abi_classify_va_arg(types->abi, c);
  if (!plan->abi)
    return mc_c_types_fail(types,
                           mlirc_format(types->ctx, "has the type '%s', but %s",
                                        mlirc_type_text(value->type), mlirc_abi_error(types->abi)));
  value->passing = plan->abi->passing;
  plan->is_promoted = !plan->abi->is_indirect && plan->abi->type != c;
  if (!plan->is_promoted || !value->view.is_stated)
    return true;
  const c_view *own = mc_c_view(types, value->type, false);
  return (own &&
          (plan->abi->type->kind == MLIRC_ABI_DOUBLE ? own->type->kind == c->kind
                                                     : mlirc_type_is_integer(value->type, 0))) ||
         mc_c_types_fail(types, "is promoted, so it must have the type that its 'abi.type' states");
}

const c_va_arg *mc_plan_va_arg(c_types *types, mlirc_op *op) {
  if (!check_convention(&types->triple, op))
    return NULL;
  c_va_arg *plan = mlirc_alloc(types->ctx, sizeof *plan);
  plan->value.type = mlirc_op_result_type(op, 0);
  mc_c_types_set_vector_bits(types, mc_vector_registers(types, op).bits);
  return classify(types, plan, op) || mc_c_types_report(types, op, "the result") ? plan : NULL;
}

// --- Reading the list ---

typedef struct list_reader {
  coercer *coercer;
  const mlirc_abi_va_arg *abi;
  place list;
  mlirc_value *in_registers; // an i1, or NULL for an argument that never is
  mlirc_value *stack;        // where it is otherwise
  mlirc_value *registers[COUNT_OF(((mlirc_abi_va_arg *)NULL)->banks)]; // its first in each bank
} list_reader;

static mlirc_value *with_constant(mlirc_builder *builder, mlirc_llvm_kind kind, mlirc_value *value,
                                  int64_t number) {
  return mlirc_llvm_build_binary(
      builder, kind, value, mlirc_llvm_build_integer(builder, mlirc_value_type(value), number));
}

static mlirc_value *add_bytes(coercer *coercer, mlirc_value *address, mlirc_value *count) {
  return mlirc_llvm_build_gep(coercer->builder, mlirc_integer_type(coercer->ctx, 8), address,
                              MLIRC_LLVM_ARGS(count));
}

static mlirc_value *load_pointer(coercer *coercer, place at) {
  return mc_load(coercer, mlirc_llvm_pointer_type(coercer->ctx, 0), at);
}

static void take_registers(list_reader *reader) {
  coercer *coercer = reader->coercer;
  mlirc_builder *builder = coercer->builder;
  const mlirc_abi_va_arg *abi = reader->abi;
  mlirc_type *i32 = mlirc_integer_type(coercer->ctx, 32);
  mlirc_value *if_taken[COUNT_OF(abi->banks)];
  mlirc_value *if_spilled[COUNT_OF(abi->banks)];
  unsigned count = abi->bank_count;
  for (unsigned i = 0; i < count; i++) {
    const mlirc_abi_va_bank *bank = abi->banks[i];
    place pointer = place_after(reader->list, bank->pointer_offset);
    mlirc_value *limit = bank->holds_addresses
                             ? mc_load(coercer, i32, pointer)
                             : mlirc_llvm_build_integer(builder, i32, bank->limit);
    mlirc_value *position = mc_load(coercer, i32, place_after(reader->list, bank->position_offset));
    if_spilled[i] = abi->spill_ends_banks ? limit : position;
    if (bank->alignment > abi->slot_size) {
      position = with_constant(builder, MLIRC_LLVM_ADD, position, bank->alignment - 1);
      position = with_constant(builder, MLIRC_LLVM_AND, position, -(int64_t)bank->alignment);
    }
    if_taken[i] = with_constant(builder, MLIRC_LLVM_ADD, position, bank->size);
    mlirc_value *fits = mlirc_llvm_build_icmp(
        builder, bank->holds_addresses ? MLIRC_LLVM_ICMP_ULE : MLIRC_LLVM_ICMP_SLE, if_taken[i],
        limit);
    reader->in_registers =
        i ? mlirc_llvm_build_binary(builder, MLIRC_LLVM_AND, reader->in_registers, fits) : fits;
    reader->registers[i] = bank->holds_addresses
                               ? mlirc_llvm_build_cast(builder, MLIRC_LLVM_INTTOPTR, position,
                                                       mlirc_llvm_pointer_type(coercer->ctx, 0))
                               : add_bytes(coercer, load_pointer(coercer, pointer), position);
  }
  for (unsigned i = 0; i < count; i++)
    mc_store(coercer,
             mlirc_llvm_build_select(builder, reader->in_registers, if_taken[i], if_spilled[i]),
             place_after(reader->list, abi->banks[i]->position_offset));
}

static void take_stack(list_reader *reader) {
  coercer *coercer = reader->coercer;
  mlirc_builder *builder = coercer->builder;
  const mlirc_abi_va_arg *abi = reader->abi;
  place field = place_after(reader->list, abi->stack_pointer_offset);
  mlirc_value *old = reader->stack = load_pointer(coercer, field);
  if (abi->stack_alignment > abi->slot_size) {
    mlirc_value *zero = mc_size_constant(coercer, 0);
    mlirc_value *number =
        mlirc_llvm_build_cast(builder, MLIRC_LLVM_PTRTOINT, old, mlirc_value_type(zero));
    mlirc_value *negated = mlirc_llvm_build_binary(builder, MLIRC_LLVM_SUB, zero, number);
    reader->stack = add_bytes(
        coercer, old, with_constant(builder, MLIRC_LLVM_AND, negated, abi->stack_alignment - 1));
  }
  mlirc_value *next = mc_address_of(coercer, (place){reader->stack, .offset = abi->stack_size});
  mc_store(coercer,
           reader->in_registers ? mlirc_llvm_build_select(builder, reader->in_registers, old, next)
                                : next,
           field);
}

static place find_part(const list_reader *reader, const mlirc_abi_va_part *part) {
  coercer *coercer = reader->coercer;
  mlirc_value *first = reader->registers[part->bank != reader->abi->banks[0]];
  mlirc_value *saved = mc_address_of(coercer, (place){first, .offset = part->bank_offset});
  place on_stack = {reader->stack, reader->abi->slot_size, part->offset};
  return (place){mlirc_llvm_build_select(coercer->builder, reader->in_registers, saved,
                                         mc_address_of(coercer, on_stack)),
                 alignment_at(on_stack)};
}

// Moves the list past the next argument, and gives a place where that lies in one piece.
static place take_argument(coercer *coercer, mlirc_value *list, const mlirc_abi_va_arg *abi) {
  list_reader reader = {coercer, abi, {list, abi->slot_size}};
  take_registers(&reader);
  take_stack(&reader);
  place on_stack = {reader.stack, abi->stack_alignment, abi->stack_offset};
  if (!abi->part_count && !abi->splits_complex)
    return on_stack;
  if (abi->part_count && abi->parts[0]->size == abi->type->size)
    return find_part(&reader, abi->parts[0]);
  mlirc_type *bytes = mlirc_llvm_array_type(mlirc_integer_type(coercer->ctx, 8), abi->type->size);
  place whole = mc_new_temporary(coercer, bytes, abi->type->alignment);
  for (uint64_t i = 0; abi->splits_complex && i < 2; i++)
    mc_copy(coercer, place_after(whole, i * abi->type->element->size),
            place_after(on_stack, i * abi->slot_size), abi->type->element->size);
  for (unsigned i = 0; i < abi->part_count; i++)
    mc_copy(coercer, place_after(whole, abi->parts[i]->offset), find_part(&reader, abi->parts[i]),
            abi->parts[i]->size);
  return whole;
}

static mlirc_value *read_argument(coercer *coercer, mlirc_value *list, const c_va_arg *plan) {
  const c_value *value = &plan->value;
  if (value->passing->mode == MLIRC_ABI_IGNORE)
    return mlirc_llvm_build_zero(coercer->builder, value->type);
  place at = take_argument(coercer, list, plan->abi);
  if (plan->abi->is_indirect)
    at = (place){load_pointer(coercer, at), value->view.type->alignment};
  if (!plan->is_promoted)
    return mc_load_object(coercer, value, at);
  if (plan->abi->type->kind != MLIRC_ABI_DOUBLE)
    return mc_resize(coercer, mc_load(coercer, mlirc_integer_type(coercer->ctx, 32), at),
                     value->type, false);
  mlirc_value *wide = mc_load(coercer, mlirc_float_type(coercer->ctx, MLIRC_F64), at);
  return mlirc_llvm_build_cast(coercer->builder, MLIRC_LLVM_FPTRUNC, wide, value->type);
}

void mc_rewrite_va_arg(coercer *coercer, mlirc_op *op, const c_va_arg *plan) {
  mc_build_before(coercer, op);
  mlirc_value_replace_uses(mlirc_op_result(op, 0),
                           read_argument(coercer, mlirc_op_operand(op, 0), plan));
  mlirc_op_erase(op);
}

// --- Targets with no C ABI here ---

// The widest integer or float that LLVM's instruction reads as C does, or 0. It needs at least 32
// bits, since C promotes the others.
static unsigned widest_readable(const mlirc_triple *triple) {
  bool is_windows = triple->os == MLIRC_OS_WINDOWS || triple->os == MLIRC_OS_UEFI;
  switch (triple->arch) {
  case MLIRC_ARCH_X86:
    return is_windows ? 32 : 64;
  case MLIRC_ARCH_X86_64:
    return is_windows ? 0 : 64;
  case MLIRC_ARCH_AARCH64:
    return mlirc_triple_is_darwin(triple) ? 64 : 0;
  case MLIRC_ARCH_ARM:
  case MLIRC_ARCH_RISCV32:
  case MLIRC_ARCH_RISCV64:
  case MLIRC_ARCH_MIPS:
  case MLIRC_ARCH_MIPS64:
  case MLIRC_ARCH_POWERPC64:
  case MLIRC_ARCH_WASM32:
  case MLIRC_ARCH_WASM64:
    return 64;
  default:
    return 0;
  }
}

bool mc_check_unlowered_va_arg(mlirc_op *module, mlirc_op *op) {
  mlirc_string text = mc_triple_of(module);
  mlirc_type *type = mlirc_op_result_type(op, 0);
  if (!text.size)
    return !llvm_is_aggregate(type) ||
           mlirc_op_error(op, "reads an aggregate, whose place depends on the target; give the "
                              "module an 'llvm.target_triple'");
  mlirc_triple triple = mlirc_triple_parse(text);
  unsigned bits =
      type == mlirc_llvm_pointer_type(mlirc_op_context(op), 0) ? 32
      : mlirc_type_is_integer(type, 32)                        ? 32
      : mlirc_type_is_integer(type, 64) || type == mlirc_float_type(mlirc_op_context(op), MLIRC_F64)
          ? 64
          : UINT32_MAX;
  if (bits <= widest_readable(&triple))
    return check_convention(&triple, op);
  return mlirc_op_error(op,
                        "can't read '%s' on '%s', whose C ABI is not supported and where LLVM "
                        "would misread it; read the list in a C function",
                        mlirc_type_text(type), text.data);
}
