// The export check's rules for constants: a value must fit its type, and an initializer must have
// a constant form.
#include "checker.h"

#include "../ops/ops.h"
#include "bits.h"

// --- Values ---

static bool refuse_misfit(mlirc_op *op, mlirc_attr *value, mlirc_type *type) {
  return mlirc_op_error(op, "has the value %s, which doesn't fit the type %s",
                        mlirc_attr_text(value), mlirc_type_text(type));
}

// A float of 16 bits or fewer, or one that LLVM lacks, is often kept in an integer.
static bool is_kept_as_bits(mlirc_type *number) {
  return mlirc_type_width(number) <= 16 || !mc_llvm_type_is_float(number);
}

// An integer may have any width. A float may also give its bits to an integer, or to a ppc_fp128.
static bool number_fits(mlirc_type *number, mlirc_type *type) {
  switch (mlirc_type_kind_of(number)) {
  case MLIRC_TYPE_INTEGER:
  case MLIRC_TYPE_INDEX:
    return mlirc_type_is_integer(type, 0) && mlirc_type_width(number) - 1 < 1U << 23;
  case MLIRC_TYPE_FLOAT:
    return number == type ||
           (is_kept_as_bits(number) && mlirc_type_is_integer(type, mlirc_type_width(number))) ||
           (mc_llvm_type_is(type, MLIRC_LLVM_TYPE_PPC_FP128) && mlirc_type_width(number) == 128);
  case MLIRC_TYPE_COMPLEX:
    return mc_llvm_type_is(type, MLIRC_LLVM_TYPE_STRUCT) && mlirc_llvm_member_count(type) == 2 &&
           number_fits(mlirc_type_element(number), mlirc_llvm_member_type(type, 0)) &&
           number_fits(mlirc_type_element(number), mlirc_llvm_member_type(type, 1));
  default:
    return false;
  }
}

static bool is_cut(mlirc_attr *number, mlirc_type *type) {
  return mlirc_attr_kind_of(number) == MLIRC_ATTR_INTEGER &&
         !mc_llvm_integer_fits(number, mlirc_type_width(type));
}

// An f128 gives a ppc_fp128 its bits, and not its value. Those can't be told from a number that was
// meant as such, unless the second of the two doubles is zero: no double is that small an f128.
static bool may_be_meant_as_f128(mlirc_attr *number, mlirc_type *type) {
  return mc_llvm_type_is(type, MLIRC_LLVM_TYPE_PPC_FP128) && mlirc_number_attr_words(number)[1];
}

// That a number whose type fits keeps its value.
static bool check_number(mlirc_op *op, mlirc_attr *number, mlirc_type *type) {
  if (may_be_meant_as_f128(number, type))
    return mlirc_op_error(
        op,
        "has the value %s, but a !llvm.ppc_fp128 is the sum of two doubles; write "
        "#llvm.ppc_fp128<high, low>, or use llvm.fpext of an f64. If that value is the bits of "
        "the two, they are %s",
        mlirc_attr_text(number), mlirc_attr_text(mc_llvm_ppc_fp128_of_bits(number)));
  return !is_cut(number, type) || refuse_misfit(op, number, type);
}

// Checks that each number in raw data keeps its value in `leaf`, which its type fits.
static bool check_raw_numbers(mlirc_op *op, mlirc_string data, mlirc_type *element,
                              mlirc_type *leaf) {
  bool is_complex = mlirc_type_kind_of(element) == MLIRC_TYPE_COMPLEX;
  mlirc_type *from = is_complex ? mlirc_type_element(element) : element;
  mlirc_type *to[] = {is_complex ? mlirc_llvm_member_type(leaf, 0) : leaf,
                      is_complex ? mlirc_llvm_member_type(leaf, 1) : leaf};
  unsigned width = mlirc_type_width(from);
  // A ppc_fp128 has no width of its own, so its elements are always looked at.
  if (width <= mlirc_type_width(to[0]) && width <= mlirc_type_width(to[1]))
    return true;
  mlirc_context *ctx = mlirc_op_context(op);
  size_t size = mlirc_llvm_element_size(from);
  size_t rounded = (size + 7) / 8 * 8;
  uint64_t *words = mlirc_alloc(ctx, rounded);
  bool passed = true;
  for (size_t i = 0; passed && i < data.size / size; i++) {
    memset(words, 0, rounded);
    for (size_t j = 0; j < size; j++)
      words[j / 8] |= (uint64_t)(unsigned char)data.data[i * size + j] << j % 8 * 8;
    mlirc_attr *number = mlirc_number_attr(from, words);
    passed = check_number(op, number, to[i % 2]);
  }
  mlirc_free(ctx, words, rounded);
  return passed;
}

static bool is_all_zero(mlirc_string bytes) {
  for (size_t i = 0; i < bytes.size; i++)
    if (bytes.data[i])
      return false;
  return true;
}

static bool check_resource(mlirc_op *op, mlirc_attr *value, uint64_t count) {
  mlirc_string data = mlirc_dense_resource_data(value);
  if (!data.data)
    return mlirc_op_error(op, "has the value %s, but the file holds no such resource",
                          mlirc_attr_text(value));
  size_t size = mlirc_llvm_element_size(mlirc_type_element(mlirc_attr_type(value)));
  return (data.size % size == 0 && data.size / size == count) ||
         mlirc_op_error(op, "has the value %s, but that resource has %zu bytes",
                        mlirc_attr_text(value), data.size);
}

static bool check_sparse_entries(mlirc_op *op, mlirc_attr *sparse) {
  mlirc_context *ctx = mlirc_op_context(op);
  mlirc_attr *values = mlirc_sparse_elements_values(sparse);
  size_t count = (size_t)mlirc_type_element_count(mlirc_attr_type(values));
  pointer_map given = {0}; // a position, plus one so as not to be NULL -> its value
  bool passed = true;
  for (size_t i = 0; passed && i < count; i++) {
    size_t position = mlirc_llvm_sparse_position(sparse, i);
    mlirc_attr *value = mlirc_dense_elements_get(values, i);
    map_value *earlier = mc_map_slot(ctx, &given, (const void *)(uintptr_t)(position + 1));
    passed = !earlier->pointer || earlier->pointer == value ||
             mlirc_op_error(op, "gives element %zu two different values", position);
    earlier->pointer = value;
  }
  mc_map_free(ctx, &given);
  return passed;
}

static uint64_t most_expanded_elements(mlirc_type *element, mlirc_type *leaf) {
  unsigned width = mlirc_type_width(leaf);
  bool is_packed = width >= 8 && width <= 64 && is_power_of_two(width);
  uint64_t size =
      mlirc_llvm_element_size(element) > width / 8 ? mlirc_llvm_element_size(element) : width / 8;
  return is_packed || size > MAX_EXPANDED_BYTES / MAX_EXPANDED_ELEMENTS ? MAX_EXPANDED_BYTES / size
                                                                        : MAX_EXPANDED_ELEMENTS;
}

// Elements fill nested arrays and vectors in order, whatever their own shape.
static bool check_elements(mlirc_op *op, mlirc_attr *value, mlirc_type *type) {
  mlirc_type *shape = mlirc_attr_type(value);
  mlirc_type *element = mlirc_type_element(shape);
  mlirc_type *leaf = type;
  uint64_t count = 1;
  bool is_scalable = false;
  for (; llvm_is_sequence(leaf); leaf = mlirc_llvm_member_type(leaf, 0)) {
    uint64_t length = mlirc_llvm_member_count(leaf);
    count = length && count > UINT64_MAX / length ? UINT64_MAX : count * length;
    is_scalable |= mlirc_llvm_is_scalable_vector(leaf);
  }
  mlirc_attr_kind kind = mlirc_attr_kind_of(value);
  bool is_splat = kind == MLIRC_ATTR_DENSE_ELEMENTS && mlirc_dense_elements_is_splat(value);
  if (!number_fits(element, leaf) ||
      (is_scalable ? !is_splat : count != (uint64_t)mlirc_type_element_count(shape)))
    return refuse_misfit(op, value, type);
  if (kind == MLIRC_ATTR_DENSE_RESOURCE)
    return check_resource(op, value, count) &&
           check_raw_numbers(op, mlirc_dense_resource_data(value), element, leaf);
  mlirc_attr *listed =
      kind == MLIRC_ATTR_SPARSE_ELEMENTS ? mlirc_sparse_elements_values(value) : value;
  if (!check_raw_numbers(op, mlirc_dense_elements_data(listed), element, leaf) ||
      (listed != value && !check_sparse_entries(op, value)))
    return false;
  bool expands = is_splat ? !is_all_zero(mlirc_dense_elements_data(value))
                          : kind == MLIRC_ATTR_SPARSE_ELEMENTS;
  uint64_t limit = most_expanded_elements(element, leaf);
  return !expands || count <= limit ||
         mlirc_op_error(op, "has a value that would expand to more than %" PRIu64 " elements",
                        limit);
}

static bool check_members(checker *check, mlirc_op *op, mlirc_attr *array, mlirc_type *type) {
  // A front end may give a struct its fields later.
  if (!check && mc_llvm_type_is(type, MLIRC_LLVM_TYPE_STRUCT) && mlirc_llvm_struct_is_opaque(type))
    return true;
  bool has_members = mc_llvm_type_is(type, MLIRC_LLVM_TYPE_STRUCT)
                         ? !mlirc_llvm_struct_is_opaque(type)
                         : llvm_is_sequence(type) && !mlirc_llvm_is_scalable_vector(type);
  if (!has_members || mlirc_llvm_member_count(type) != mlirc_array_count(array))
    return refuse_misfit(op, array, type);
  for (size_t i = 0; i < mlirc_array_count(array); i++)
    if (!mc_check_constant(check, op, mlirc_array_element(array, i),
                           mlirc_llvm_member_type(type, i)))
      return false;
  return true;
}

static bool check_zero(checker *check, mlirc_op *op, mlirc_type *type) {
  return !check || !mc_check_type(check, op, type)->has_no_zero ||
         mlirc_op_error(op, "needs a zero of type %s, which has none", mlirc_type_text(type));
}

static bool check_filler(checker *check, mlirc_op *op, mlirc_attr *value, mlirc_type *type) {
  mlirc_llvm_attr_kind kind = mlirc_llvm_attr_kind_of(value);
  if (kind == MLIRC_LLVM_ATTR_ZERO)
    return check_zero(check, op, type);
  if (kind == MLIRC_LLVM_ATTR_PPC_FP128)
    return mc_llvm_type_is(type, MLIRC_LLVM_TYPE_PPC_FP128) || refuse_misfit(op, value, type);
  return kind == MLIRC_LLVM_ATTR_UNDEF || kind == MLIRC_LLVM_ATTR_POISON ||
         mlirc_op_error(op, "has the value %s, which has no form in LLVM IR",
                        mlirc_attr_text(value));
}

bool mc_check_constant(checker *check, mlirc_op *op, mlirc_attr *value, mlirc_type *type) {
  switch (mlirc_attr_kind_of(value)) {
  case MLIRC_ATTR_INTEGER:
  case MLIRC_ATTR_FLOAT:
    return number_fits(mlirc_attr_type(value), type) ? check_number(op, value, type)
                                                     : refuse_misfit(op, value, type);
  case MLIRC_ATTR_STRING:
    return (mc_llvm_type_is(type, MLIRC_LLVM_TYPE_ARRAY) &&
            mlirc_type_is_integer(mlirc_llvm_array_element(type), 8) &&
            mlirc_llvm_array_length(type) == mlirc_string_attr_value(value).size) ||
           refuse_misfit(op, value, type);
  case MLIRC_ATTR_SYMBOL_REF:
    return mc_llvm_type_is(type, MLIRC_LLVM_TYPE_POINTER)
               ? !check || mc_check_address(check, op, value)
               : refuse_misfit(op, value, type);
  case MLIRC_ATTR_ARRAY:
    return check_members(check, op, value, type);
  case MLIRC_ATTR_DENSE_ELEMENTS:
  case MLIRC_ATTR_DENSE_RESOURCE:
  case MLIRC_ATTR_SPARSE_ELEMENTS:
    return check_elements(op, value, type);
  default:
    return check_filler(check, op, value, type);
  }
}

// --- Ops ---

static bool check_result_space(mlirc_op *op, unsigned space) {
  return mlirc_llvm_pointer_address_space(mlirc_op_result_type(op, 0)) == space ||
         mlirc_op_error(op, "must give a pointer in address space %u, where its target is", space);
}

// Objective-C's "clang.arc.attachedcall" bundle is the one place that may name an intrinsic.
static bool is_attached_call(const mlirc_use *use) {
  mlirc_op *user = mlirc_use_op(use);
  for (size_t i = 0, count = mlirc_llvm_bundle_count(user); i < count; i++)
    if (mlirc_string_is(mlirc_llvm_bundle_tag(user, i), "clang.arc.attachedcall"))
      return mlirc_llvm_bundle_operands(user, i).count &&
             mlirc_llvm_bundle_operands(user, i).first == mlirc_use_index(use);
  return false;
}

static bool check_address_op(checker *check, mlirc_op *op, const char *property) {
  mlirc_use *use = mlirc_value_first_use(mlirc_op_result(op, 0));
  while (use && is_attached_call(use))
    use = mlirc_use_next(use);
  if (!use && check->function)
    return true;
  mlirc_op *symbol = mc_check_address(check, op, mlirc_op_property(op, property));
  if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_DSO_LOCAL_EQUIVALENT &&
      mlirc_llvm_op_kind(symbol) == MLIRC_LLVM_ALIAS)
    note_unusual(check, symbol);
  return symbol && check_result_space(op, mc_symbol_space(check, symbol));
}

static bool check_block_address(checker *check, mlirc_op *op) {
  mlirc_attr *address = mlirc_op_property(op, MLIRC_LLVM_PROP(block_addr));
  mlirc_op *function = mlirc_symbol_lookup(op, mlirc_attr_field(address, "function").attr);
  pointer_map *tags = mc_map_get(&check->block_tags, function);
  if (!tags) {
    tags = mc_pool_map(check->ctx, &check->records);
    llvm_find_block_tags(function, tags);
    mc_map_put(check->ctx, &check->block_tags, function, tags);
  }
  if (mc_map_get(tags, mlirc_attr_field(address, "tag").attr) == mlirc_llvm_body(function) &&
      mlirc_value_first_use(mlirc_op_result(op, 0)))
    return mlirc_op_error(op, "takes the address of an entry block, which nothing may jump to");
  return check_result_space(op, mc_symbol_space(check, function));
}

static bool check_asm_uses(mlirc_op *op) {
  MLIRC_EACH_USE(use, mlirc_op_result(op, 0))
    if (mlirc_use_index(use) || mlirc_llvm_called_asm(mlirc_use_op(use)) != op)
      return mlirc_op_error(mlirc_use_op(use), "uses an llvm.mlir.asm, which can only be called");
  return true;
}

static bool check_metadata_value(checker *check, mlirc_op *op) {
  MLIRC_EACH_USE(use, mlirc_op_result(op, 0)) {
    mlirc_op *user = mlirc_use_op(use);
    mlirc_range bundles = mlirc_op_operand_group(user, "op_bundle_operands");
    if (!mlirc_llvm_is_call(user) && mlirc_use_index(use) - bundles.first >= bundles.count)
      return mlirc_op_error(user, "uses metadata, which is only for a call, an invoke or a bundle");
  }
  return mc_check_metadata(check, op, mlirc_op_property(op, MLIRC_LLVM_PROP(metadata)));
}

bool mc_check_constant_op(checker *check, mlirc_op *op) {
  mlirc_type *type = mlirc_op_result_type(op, 0);
  switch (mlirc_llvm_op_kind(op)) {
  case MLIRC_LLVM_CONSTANT:
    return mc_check_constant(check, op, mlirc_llvm_constant_value(op), type);
  case MLIRC_LLVM_ZERO:
    return check_zero(check, op, type);
  case MLIRC_LLVM_METADATA_AS_VALUE:
    return check_metadata_value(check, op);
  case MLIRC_LLVM_ASM:
    return check_asm_uses(op);
  case MLIRC_LLVM_ADDRESSOF:
  case MLIRC_LLVM_NO_CFI:
    return check_address_op(check, op, MLIRC_LLVM_PROP(global_name));
  case MLIRC_LLVM_DSO_LOCAL_EQUIVALENT:
    return check_address_op(check, op, MLIRC_LLVM_PROP(function_name));
  case MLIRC_LLVM_BLOCKADDRESS:
    return check_block_address(check, op);
  default:
    return true;
  }
}

// --- Initializers ---

// What is known of a constant without folding it. Only a linker can work with an address.
typedef enum constant_nature {
  IS_NUMBER,
  MAY_BE_ADDRESS, // such as the difference of two, or a member of an aggregate that holds one
  IS_ADDRESS,
} constant_nature;

typedef struct constant_facts {
  constant_nature nature;
  size_t size; // of the expression that it may be
} constant_facts;

typedef enum constant_form {
  NO_FORM,
  FOLDS_NUMBERS, // and has no form for an address
  IS_EXPRESSION,
  PICKS_OR_PACKS, // its result is made of its operands
} constant_form;

static constant_form form_of(mlirc_llvm_kind kind) {
  switch (kind) {
  case MLIRC_LLVM_ADD:
  case MLIRC_LLVM_SUB:
  case MLIRC_LLVM_XOR:
  case MLIRC_LLVM_TRUNC:
  case MLIRC_LLVM_PTRTOINT:
  case MLIRC_LLVM_INTTOPTR:
  case MLIRC_LLVM_BITCAST:
  case MLIRC_LLVM_ADDRSPACECAST:
  case MLIRC_LLVM_GETELEMENTPTR:
  case MLIRC_LLVM_PTRAUTH:
    return IS_EXPRESSION;
  case MLIRC_LLVM_FREEZE:
    return NO_FORM;
  case MLIRC_LLVM_FOREIGN:
    return PICKS_OR_PACKS;
  default:
    break;
  }
  mlirc_llvm_family family = mlirc_llvm_family_of(kind);
  if (family == MLIRC_LLVM_FAMILY_VALUE || family == MLIRC_LLVM_FAMILY_CONSTANT)
    return PICKS_OR_PACKS;
  return family == MLIRC_LLVM_FAMILY_BINARY || family == MLIRC_LLVM_FAMILY_CAST ? FOLDS_NUMBERS
                                                                                : NO_FORM;
}

static constant_facts facts_of(const checker *check, const mlirc_value *value) {
  const constant_facts *facts = mc_map_get(&check->seen, mlirc_value_op(value));
  return facts ? *facts : (constant_facts){IS_NUMBER};
}

static bool check_step(checker *check, mlirc_op *op, constant_facts *result) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  constant_form form = form_of(kind);
  size_t counts[IS_ADDRESS + 1] = {0};
  size_t sum = 0;
  size_t largest = 0;
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++) {
    constant_facts operand = facts_of(check, mlirc_op_operand(op, i));
    counts[operand.nature]++;
    sum += operand.size;
    largest = operand.size > largest ? operand.size : largest;
  }
  if (form == NO_FORM || (form == FOLDS_NUMBERS && counts[IS_ADDRESS]))
    return mlirc_op_error(op, MLIRC_LLVM_NOT_CONSTANT_MESSAGE);

  size_t addresses = counts[IS_ADDRESS] + counts[MAY_BE_ADDRESS];
  if (kind == MLIRC_LLVM_ADDRESSOF || kind == MLIRC_LLVM_BLOCKADDRESS ||
      kind == MLIRC_LLVM_DSO_LOCAL_EQUIVALENT || kind == MLIRC_LLVM_NO_CFI ||
      (form == IS_EXPRESSION && addresses == 1 && counts[IS_ADDRESS]))
    result->nature = IS_ADDRESS;
  else if (addresses)
    result->nature = MAY_BE_ADDRESS;
  // Arithmetic on plain numbers leaves no expression behind.
  bool grows = form == IS_EXPRESSION &&
               (sum || addresses || mlirc_llvm_family_of(kind) != MLIRC_LLVM_FAMILY_BINARY);
  result->size = grows ? sum + 1 : largest;
  return result->size <= MLIRC_LLVM_MAX_EXPRESSION_SIZE ||
         mlirc_op_error(op, "makes a constant expression of more than %d operations",
                        MLIRC_LLVM_MAX_EXPRESSION_SIZE);
}

bool mc_check_initializer(checker *check, mlirc_op *op) {
  size_t count = 0;
  MLIRC_EACH_OP(step, mlirc_llvm_body(op))
    count++;
  constant_facts *facts = mlirc_alloc(check->ctx, count * sizeof *facts);
  mc_map_clear(check->ctx, &check->seen);
  bool passed = true;
  mlirc_op *step = mlirc_block_first_op(mlirc_llvm_body(op));
  for (size_t i = 0; passed && i + 1 < count; i++, step = mlirc_op_next(step)) {
    passed = mc_check_op(check, step) && check_step(check, step, &facts[i]);
    mc_map_put(check->ctx, &check->seen, step, &facts[i]);
  }
  mlirc_free(check->ctx, facts, count * sizeof *facts);
  return passed && mc_check_attribute_names(check, step);
}
