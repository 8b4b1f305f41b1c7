// The export check's rules for the attributes of parameters and results.
#include "checker.h"

// The attributes in one dictionary or `passthrough`.
typedef struct attribute_set {
  mlirc_llvm_attribute_list list; // in the pool, so it can't grow
  bool has[MLIRC_LLVM_ATTRIBUTE_TEXT + 1];
  mlirc_type *fitted[2]; // the last parameter's and result's types that it was found to suit
} attribute_set;

static const char *name_of(mlirc_llvm_attribute_id id) {
  return mlirc_llvm_attribute_defs()[id].name;
}

static attribute_set *read_set(checker *check, mlirc_op *op, mlirc_attr *source) {
  attribute_set *set = mc_map_get(&check->attributes, source);
  if (set)
    return set;
  mlirc_llvm_attribute_list read = {0};
  const char *fault = mlirc_llvm_listed_attributes(source, &read);
  set = mc_pool_alloc(check->ctx, &check->records, sizeof *set);
  set->list.items = mc_pool_alloc(check->ctx, &check->records, read.count * sizeof *read.items);
  VEC_EACH(mlirc_llvm_attribute, attribute, &read)
    set->list.items[set->list.count++] = *attribute;
  vec_free(check->ctx, &read);
  if (fault) {
    mlirc_op_error(op, "has %s", fault);
    return NULL;
  }
  if ((mlirc_attr_kind_of(source) == MLIRC_ATTR_DICTIONARY &&
       !mc_check_parameter_names(op, source)) ||
      !mc_check_repeated_attributes(check, op, &set->list))
    return NULL;
  VEC_EACH(mlirc_llvm_attribute, attribute, &set->list)
    set->has[attribute->id] = true;
  mc_map_put(check->ctx, &check->attributes, source, set);
  return set;
}

static bool check_count(mlirc_op *op, const attribute_set *set) {
  return set->list.count <= MLIRC_LLVM_MAX_ADDED_ATTRIBUTES ||
         mlirc_op_error(op, "has more than %d attributes on one call, parameter or result",
                        MLIRC_LLVM_MAX_ADDED_ATTRIBUTES);
}

const mlirc_llvm_attribute *mc_argument_attribute(checker *check, mlirc_op *op, size_t index,
                                                  mlirc_llvm_attribute_id id) {
  mlirc_attr *dictionary = mlirc_llvm_argument_attrs(op, index);
  mlirc_llvm_attribute_list *list = &check->listed;
  list->count = 0;
  if (dictionary)
    mlirc_llvm_listed_attributes(dictionary, list);
  VEC_EACH(mlirc_llvm_attribute, attribute, list)
    if (attribute->id == id)
      return attribute;
  return NULL;
}

bool mc_is_parameter_with(checker *check, mlirc_value *value, mlirc_llvm_attribute_id id) {
  return !mlirc_value_op(value) && mlirc_value_block(value) == mlirc_llvm_body(check->function) &&
         mc_argument_attribute(check, check->function, mlirc_value_index(value), id);
}

// --- One parameter or result ---

// Takes in arrays, vectors, and a literal struct whose fields are all alike.
static bool holds_only_floats(mlirc_type *type) {
  if (mc_llvm_type_is(type, MLIRC_LLVM_TYPE_STRUCT) && !mlirc_llvm_struct_name(type) &&
      mlirc_llvm_member_count(type)) {
    for (size_t i = 1; i < mlirc_llvm_member_count(type); i++)
      if (mlirc_llvm_member_type(type, i) != mlirc_llvm_member_type(type, 0))
        return false;
    type = mlirc_llvm_member_type(type, 0);
  }
  while (llvm_is_sequence(type))
    type = mlirc_llvm_member_type(type, 0);
  return mc_llvm_type_is_float(type);
}

// Returns what the attribute needs, or NULL if the type is that.
static const char *misfit(mlirc_llvm_attribute_fit fit, mlirc_type *type) {
  mlirc_type *scalar = mc_llvm_scalar_type(type);
  switch (fit) {
  case MLIRC_LLVM_FIT_POINTER:
  case MLIRC_LLVM_FIT_POINTERS:
    return mc_llvm_type_is(fit == MLIRC_LLVM_FIT_POINTER ? type : scalar, MLIRC_LLVM_TYPE_POINTER)
               ? NULL
               : "a pointer";
  case MLIRC_LLVM_FIT_INTEGER:
  case MLIRC_LLVM_FIT_INTEGERS:
    return mlirc_type_is_integer(fit == MLIRC_LLVM_FIT_INTEGER ? type : scalar, 0) ? NULL
                                                                                   : "an integer";
  case MLIRC_LLVM_FIT_FLOATS:
    return holds_only_floats(type) ? NULL : "a float";
  default:
    return mc_llvm_type_is(type, MLIRC_LLVM_TYPE_VOID) ? "a value" : NULL;
  }
}

static bool check_range(mlirc_op *op, mlirc_attr *range, mlirc_type *type) {
  mlirc_attr *lower = mlirc_attr_field(range, "lower").attr;
  if (mlirc_type_width(mlirc_attr_type(lower)) != mlirc_type_width(mc_llvm_scalar_type(type)))
    return mlirc_op_error(op, "has a range of %s on a value of type %s",
                          mlirc_type_text(mlirc_attr_type(lower)), mlirc_type_text(type));
  return lower != mlirc_attr_field(range, "upper").attr || !mlirc_integer_attr_unsigned(lower) ||
         mlirc_op_error(op, "has a range whose bounds are equal");
}

static bool check_pointee(checker *check, mlirc_op *op, const mlirc_llvm_attribute *attribute) {
  const type_facts *facts = mc_check_sized_type(check, op, attribute->type);
  if (!facts || attribute->id == MLIRC_LLVM_ATTRIBUTE_SRET)
    return facts != NULL;
  // A target's own type has no layout here. This leaves room for its padding and its widest scalar.
  enum { MAX_ROUGH_SIZE = 1 << 20 };
  const mlirc_llvm_type_layout *layout = mlirc_llvm_layout_of_type(check->layout, attribute->type);
  if (facts->is_not_local ||
      (layout ? layout->size > UINT32_MAX : facts->rough_size > MAX_ROUGH_SIZE))
    return mlirc_op_error(
        op, "has a '%s' of type %s, which is too large for the stack or can't be on it",
        name_of(attribute->id), mlirc_type_text(attribute->type));
  return mc_check_counted_parameter(check, op, attribute->type);
}

static bool check_payload(checker *check, mlirc_op *op, const mlirc_llvm_attribute *attribute,
                          mlirc_type *type) {
  enum { ALL_FLOAT_CLASSES = 0x3FF, ALL_CAPTURES = 0xFF };
  switch (attribute->id) {
  case MLIRC_LLVM_ATTRIBUTE_ALIGN:
  case MLIRC_LLVM_ATTRIBUTE_ALIGNSTACK:
    return attribute->number ? mc_check_alignment(op, attribute->number)
                             : mlirc_op_error(op, "has an '%s' of zero", name_of(attribute->id));
  case MLIRC_LLVM_ATTRIBUTE_NOFPCLASS:
    return attribute->number - 1 < ALL_FLOAT_CLASSES ||
           mlirc_op_error(op, "needs a mask from 1 to 1023 as its 'nofpclass'");
  case MLIRC_LLVM_ATTRIBUTE_CAPTURES:
    return attribute->number <= ALL_CAPTURES ||
           mlirc_op_error(op, "needs a mask below 256 as its 'captures'");
  case MLIRC_LLVM_ATTRIBUTE_RANGE:
    return check_range(op, attribute->range, type);
  case MLIRC_LLVM_ATTRIBUTE_ELEMENTTYPE:
    return mc_check_type(check, op, attribute->type) != NULL;
  default:
    return mlirc_llvm_attribute_defs()[attribute->id].payload != MLIRC_LLVM_PAYLOAD_TYPE ||
           check_pointee(check, op, attribute);
  }
}

static bool check_exclusions(mlirc_op *op, const attribute_set *set) {
  // At most one of each row, which MLIRC_LLVM_ATTRIBUTE_TEXT ends.
  static const mlirc_llvm_attribute_id rows[][7] = {
      {MLIRC_LLVM_ATTRIBUTE_BYVAL, MLIRC_LLVM_ATTRIBUTE_BYREF, MLIRC_LLVM_ATTRIBUTE_INALLOCA,
       MLIRC_LLVM_ATTRIBUTE_PREALLOCATED, MLIRC_LLVM_ATTRIBUTE_NEST, MLIRC_LLVM_ATTRIBUTE_SRET,
       MLIRC_LLVM_ATTRIBUTE_TEXT},
      {MLIRC_LLVM_ATTRIBUTE_BYVAL, MLIRC_LLVM_ATTRIBUTE_BYREF, MLIRC_LLVM_ATTRIBUTE_INALLOCA,
       MLIRC_LLVM_ATTRIBUTE_PREALLOCATED, MLIRC_LLVM_ATTRIBUTE_NEST, MLIRC_LLVM_ATTRIBUTE_INREG,
       MLIRC_LLVM_ATTRIBUTE_TEXT},
      {MLIRC_LLVM_ATTRIBUTE_READNONE, MLIRC_LLVM_ATTRIBUTE_READONLY, MLIRC_LLVM_ATTRIBUTE_WRITEONLY,
       MLIRC_LLVM_ATTRIBUTE_TEXT},
      {MLIRC_LLVM_ATTRIBUTE_READNONE, MLIRC_LLVM_ATTRIBUTE_READONLY, MLIRC_LLVM_ATTRIBUTE_WRITABLE,
       MLIRC_LLVM_ATTRIBUTE_TEXT},
      {MLIRC_LLVM_ATTRIBUTE_SIGNEXT, MLIRC_LLVM_ATTRIBUTE_ZEROEXT, MLIRC_LLVM_ATTRIBUTE_NOEXT,
       MLIRC_LLVM_ATTRIBUTE_TEXT},
      {MLIRC_LLVM_ATTRIBUTE_INALLOCA, MLIRC_LLVM_ATTRIBUTE_READONLY, MLIRC_LLVM_ATTRIBUTE_TEXT},
      {MLIRC_LLVM_ATTRIBUTE_SRET, MLIRC_LLVM_ATTRIBUTE_RETURNED, MLIRC_LLVM_ATTRIBUTE_TEXT},
  };
  for (size_t row = 0; row < COUNT_OF(rows); row++) {
    const mlirc_llvm_attribute_id *first = NULL;
    for (const mlirc_llvm_attribute_id *id = rows[row]; *id != MLIRC_LLVM_ATTRIBUTE_TEXT; id++) {
      if (set->has[*id] && first)
        return mlirc_op_error(op, "has both '%s' and '%s' on one value", name_of(*first),
                              name_of(*id));
      first = set->has[*id] ? id : first;
    }
  }
  return true;
}

static const attribute_set *check_value(checker *check, mlirc_op *op, mlirc_attr *dictionary,
                                        mlirc_type *type, mlirc_llvm_attribute_place place) {
  if (mlirc_attr_kind_of(dictionary) != MLIRC_ATTR_DICTIONARY) {
    mlirc_op_error(op, "needs a dictionary for each operand's attributes");
    return NULL;
  }
  attribute_set *set = read_set(check, op, dictionary);
  if (!set || set->fitted[place == MLIRC_LLVM_ON_RESULTS] == type)
    return set;
  VEC_EACH(mlirc_llvm_attribute, attribute, &set->list) {
    const mlirc_llvm_attribute_def *def = &mlirc_llvm_attribute_defs()[attribute->id];
    const char *needed = misfit(def->fit, type);
    if (!(def->places & place))
      mlirc_op_error(op, "can't have '%s' on a %s", def->name,
                     place == MLIRC_LLVM_ON_RESULTS ? "result" : "parameter");
    else if (needed)
      mlirc_op_error(op, "has '%s' on %s, but that needs %s", def->name, mlirc_type_text(type),
                     needed);
    else if (check_payload(check, op, attribute, type))
      continue;
    return NULL;
  }
  if (!check_count(op, set) || !check_exclusions(op, set))
    return NULL;
  set->fitted[place == MLIRC_LLVM_ON_RESULTS] = type;
  return set;
}

// --- A whole signature ---

// A function or call, while its parameters are checked in turn.
typedef struct signature_walk {
  mlirc_op *op;
  mlirc_type *result;
  size_t count;       // of its arguments
  size_t fixed_count; // the rest are variadic
  bool is_intrinsic;  // or inline assembly
  unsigned taken;     // a bit for each attribute of which there can be only one
} signature_walk;

static bool check_singles(signature_walk *walk, const attribute_set *set) {
  static const mlirc_llvm_attribute_id singles[] = {
      MLIRC_LLVM_ATTRIBUTE_NEST,       MLIRC_LLVM_ATTRIBUTE_RETURNED,
      MLIRC_LLVM_ATTRIBUTE_SRET,       MLIRC_LLVM_ATTRIBUTE_SWIFTSELF,
      MLIRC_LLVM_ATTRIBUTE_SWIFTASYNC, MLIRC_LLVM_ATTRIBUTE_SWIFTERROR};
  for (unsigned i = 0; i < COUNT_OF(singles); i++) {
    if (set->has[singles[i]] && walk->taken >> i & 1)
      return mlirc_op_error(walk->op, "has '%s' on more than one parameter", name_of(singles[i]));
    walk->taken |= (unsigned)set->has[singles[i]] << i;
  }
  return true;
}

// Whether a bitcast between two types can lose nothing.
static bool is_same_bits(mlirc_type *from, mlirc_type *to) {
  return from == to || (mc_llvm_type_is_vector(from) && mc_llvm_type_is_vector(to) &&
                        mc_llvm_primitive_width(from) == mc_llvm_primitive_width(to));
}

static bool check_position(signature_walk *walk, const attribute_set *set, size_t index,
                           mlirc_type *type) {
  mlirc_op *op = walk->op;
  bool is_function = mlirc_llvm_op_kind(op) == MLIRC_LLVM_FUNC;
  if (set->has[MLIRC_LLVM_ATTRIBUTE_SRET] && (index > 1 || index >= walk->fixed_count))
    return mlirc_op_error(op, "can have 'sret' only on its first or second parameter");
  if (set->has[MLIRC_LLVM_ATTRIBUTE_SRET] && is_function &&
      !mc_llvm_type_is(walk->result, MLIRC_LLVM_TYPE_VOID))
    return mlirc_op_error(op, "has an 'sret' parameter, so can't also return a value");
  if (set->has[MLIRC_LLVM_ATTRIBUTE_INALLOCA] && index + 1 != walk->count)
    return mlirc_op_error(op, "can have 'inalloca' only on its last parameter");
  if (set->has[MLIRC_LLVM_ATTRIBUTE_RETURNED] && !is_same_bits(type, walk->result))
    return mlirc_op_error(op, "has 'returned' on %s, but returns %s", mlirc_type_text(type),
                          mlirc_type_text(walk->result));
  if (set->has[MLIRC_LLVM_ATTRIBUTE_ELEMENTTYPE] && (is_function || !walk->is_intrinsic))
    return mlirc_op_error(op, "has 'elementtype', which is for calls of intrinsics and assembly");
  if (set->has[MLIRC_LLVM_ATTRIBUTE_IMMARG] && !walk->is_intrinsic)
    return mlirc_op_error(op, "has 'immarg', which is for intrinsics");
  return check_singles(walk, set);
}

static const attribute_set *check_parameter(checker *check, signature_walk *walk,
                                            mlirc_attr *dictionary, size_t index,
                                            mlirc_type *type) {
  const attribute_set *set =
      check_value(check, walk->op, dictionary, type, MLIRC_LLVM_ON_PARAMETERS);
  return set && check_position(walk, set, index, type) ? set : NULL;
}

static bool check_result(checker *check, const signature_walk *walk) {
  if (mlirc_array_count(mlirc_op_property(walk->op, MLIRC_LLVM_PROP(res_attrs))) > 1)
    return mlirc_op_error(walk->op, "has 'res_attrs' for more than one result");
  mlirc_attr *dictionary = mlirc_llvm_result_attrs(walk->op);
  return !dictionary ||
         check_value(check, walk->op, dictionary, walk->result, MLIRC_LLVM_ON_RESULTS);
}

// Gathers the attributes of a function or call as a whole, in `check->listed`.
static bool gather_whole(checker *check, mlirc_op *op) {
  mlirc_llvm_attribute_list *list = &check->listed;
  list->count = 0;
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if (kind == MLIRC_LLVM_FUNC || mlirc_llvm_is_call(op))
    mlirc_llvm_property_attributes(op, list);
  mlirc_attr *passthrough = mlirc_llvm_passthrough(op);
  if (!passthrough)
    return true;
  if (mlirc_attr_kind_of(passthrough) != MLIRC_ATTR_ARRAY)
    return mlirc_op_error(op, "needs an array as its '" MLIRC_LLVM_PASSTHROUGH "'");
  const attribute_set *set = read_set(check, op, passthrough);
  if (!set || (kind != MLIRC_LLVM_FUNC && !check_count(op, set)))
    return false;
  if (set->list.count > MLIRC_LLVM_MAX_ADDED_ATTRIBUTES)
    note_unusual(check, op);
  bool has_properties = list->count;
  for (size_t i = 0; i < set->list.count; i++) {
    mlirc_llvm_attribute attribute = set->list.items[i];
    if (attribute.id == MLIRC_LLVM_ATTRIBUTE_PREALLOCATED &&
        !mc_check_sized_type(check, op, attribute.type))
      return false;
    vec_push(check->ctx, list, attribute);
  }
  return !has_properties || mc_check_repeated_attributes(check, op, list);
}

// A GPU's kernels and shaders have no caller on whose stack a parameter could be.
static bool check_gpu_parameter(const checker *check, mlirc_op *function, const attribute_set *set,
                                mlirc_type *type) {
  bool is_on_stack = set->has[MLIRC_LLVM_ATTRIBUTE_SRET];
  switch (mlirc_op_number(function, MLIRC_LLVM_PROP(CConv))) {
  case MLIRC_LLVM_CC_SPIR_KERNEL:
    break;
  case MLIRC_LLVM_CC_AMDGPU_KERNEL:
  case MLIRC_LLVM_CC_AMDGPU_VS:
  case MLIRC_LLVM_CC_AMDGPU_HS:
  case MLIRC_LLVM_CC_AMDGPU_GS:
  case MLIRC_LLVM_CC_AMDGPU_CS:
    is_on_stack |= set->has[MLIRC_LLVM_ATTRIBUTE_BYVAL] ||
                   set->has[MLIRC_LLVM_ATTRIBUTE_INALLOCA] ||
                   set->has[MLIRC_LLVM_ATTRIBUTE_PREALLOCATED] ||
                   (set->has[MLIRC_LLVM_ATTRIBUTE_BYREF] &&
                    mlirc_llvm_pointer_address_space(type) == check->stack_space);
    break;
  default:
    return true;
  }
  return !is_on_stack ||
         mlirc_op_error(function, "is a kernel or shader, so can't have a parameter on the stack");
}

bool mc_check_function_attributes(checker *check, mlirc_op *function) {
  mlirc_type *type = mlirc_llvm_symbol_type(function);
  size_t count = mlirc_llvm_function_param_count(type);
  signature_walk walk = {function, mlirc_llvm_function_result(type), count, count,
                         is_reserved_symbol(function)};
  mlirc_attr *dictionaries = mlirc_llvm_argument_dictionaries(function);
  mlirc_block *body = mlirc_llvm_body(function);
  for (size_t i = 0; i < mlirc_array_count(dictionaries); i++) {
    mlirc_type *param = mlirc_llvm_function_param(type, i);
    const attribute_set *set =
        check_parameter(check, &walk, mlirc_array_element(dictionaries, i), i, param);
    if (!set || !check_gpu_parameter(check, function, set, param) ||
        (body && set->has[MLIRC_LLVM_ATTRIBUTE_SWIFTERROR] &&
         !mc_check_swift_error_uses(check, mlirc_block_argument(body, i))))
      return false;
  }
  if (mlirc_op_number(function, MLIRC_LLVM_PROP(CConv)) == MLIRC_LLVM_CC_X86_INTR && count &&
      !mc_argument_attribute(check, function, 0, MLIRC_LLVM_ATTRIBUTE_BYVAL))
    return mlirc_op_error(function, "is an interrupt handler, so needs 'byval' on its frame");
  return check_result(check, &walk) && gather_whole(check, function) &&
         mc_check_whole_attributes(function, &check->listed, type);
}

// What some attributes demand of the value that a call passes.
static bool check_passed_value(checker *check, mlirc_op *call, const attribute_set *set,
                               mlirc_value *value) {
  mlirc_op *source = mlirc_value_op(value);
  bool is_alloca = mlirc_llvm_op_kind(source) == MLIRC_LLVM_ALLOCA;
  if (set->has[MLIRC_LLVM_ATTRIBUTE_INALLOCA] && is_alloca &&
      !mlirc_op_property(source, MLIRC_LLVM_PROP(inalloca)))
    return mlirc_op_error(call, "passes an 'inalloca' argument whose llvm.alloca lacks 'inalloca'");
  if (set->has[MLIRC_LLVM_ATTRIBUTE_SWIFTERROR] && !mc_is_swift_error(check, value))
    return mlirc_op_error(call, "passes a 'swifterror' argument that is neither such a parameter "
                                "nor an llvm.alloca with '" MLIRC_LLVM_SWIFT_ERROR "'");
  return !set->has[MLIRC_LLVM_ATTRIBUTE_PREALLOCATED] || mlirc_llvm_bundle_count(call) ||
         mlirc_op_number(call, MLIRC_LLVM_PROP(TailCallKind)) == MLIRC_LLVM_TAIL_CALL_MUST_TAIL ||
         mlirc_op_error(call, "passes a 'preallocated' argument, so needs that bundle");
}

bool mc_check_callee_attributes(checker *check, mlirc_op *call, mlirc_op *callee) {
  mlirc_range arguments = mlirc_llvm_call_arguments(call);
  mlirc_attr *dictionaries = mlirc_llvm_argument_dictionaries(callee);
  for (size_t i = 0; i < mlirc_array_count(dictionaries) && i < arguments.count; i++) {
    const attribute_set *set = read_set(check, callee, mlirc_array_element(dictionaries, i));
    if (!set || !check_passed_value(check, call, set, mlirc_op_operand(call, arguments.first + i)))
      return false;
  }
  return true;
}

static signature_walk start_call_walk(checker *check, mlirc_op *call, size_t count) {
  signature_walk walk = {call, .count = count, .fixed_count = count, .is_intrinsic = true};
  walk.result = mlirc_op_result_count(call) ? mlirc_op_result_type(call, 0)
                                            : mlirc_llvm_void_type(check->ctx);
  if (!mlirc_llvm_is_call(call))
    return walk;
  mlirc_attr *callee = mlirc_llvm_callee(call);
  walk.is_intrinsic = !callee
                          ? mlirc_llvm_called_asm(call) != NULL
                          : !strncmp(mlirc_string_attr_value(mlirc_symbol_ref_name(callee, 0)).data,
                                     "llvm.", strlen("llvm."));
  mlirc_attr *variadic = mlirc_op_property(call, MLIRC_LLVM_PROP(var_callee_type));
  if (variadic)
    walk.fixed_count = mlirc_llvm_function_param_count(mlirc_type_attr_value(variadic));
  return walk;
}

static bool is_speculatable(checker *check, mlirc_op *op) {
  mlirc_attr *passthrough = mlirc_llvm_passthrough(op);
  const attribute_set *set = passthrough ? read_set(check, op, passthrough) : NULL;
  return set && set->has[MLIRC_LLVM_ATTRIBUTE_SPECULATABLE];
}

static bool check_speculation(checker *check, const signature_walk *walk) {
  if (walk->is_intrinsic || !is_speculatable(check, walk->op))
    return true;
  mlirc_attr *name = mlirc_llvm_callee(walk->op);
  mlirc_op *callee = name ? mlirc_symbol_lookup(check->module, name) : NULL;
  return (mlirc_llvm_op_kind(callee) == MLIRC_LLVM_FUNC && is_speculatable(check, callee)) ||
         mlirc_op_error(walk->op, "can be 'speculatable' only if its callee is");
}

bool mc_check_call_attributes(checker *check, mlirc_op *call, mlirc_range arguments) {
  signature_walk walk = start_call_walk(check, call, arguments.count);
  mlirc_attr *dictionaries = mlirc_llvm_argument_dictionaries(call);
  for (size_t i = 0; i < mlirc_array_count(dictionaries); i++) {
    mlirc_attr *dictionary = mlirc_array_element(dictionaries, i);
    if (mlirc_attr_kind_of(dictionary) == MLIRC_ATTR_DICTIONARY &&
        !mlirc_dictionary_count(dictionary))
      continue;
    if (i >= arguments.count)
      return mlirc_op_error(call, "has attributes for argument #%zu, which it doesn't pass", i);
    mlirc_value *value = mlirc_op_operand(call, arguments.first + i);
    const attribute_set *set =
        check_parameter(check, &walk, dictionary, i, mlirc_value_type(value));
    if (!set || !check_passed_value(check, call, set, value))
      return false;
  }
  // Of what a call's properties can state, only `always_inline` can clash with the rest.
  bool may_clash =
      mlirc_llvm_passthrough(call) || mlirc_op_property(call, MLIRC_LLVM_PROP(always_inline));
  return check_result(check, &walk) &&
         (!may_clash ||
          (gather_whole(check, call) && mc_check_whole_attributes(call, &check->listed, NULL) &&
           check_speculation(check, &walk)));
}

bool mc_check_attribute_dictionary(checker *check, mlirc_op *op, mlirc_attr *dictionary) {
  const attribute_set *set = read_set(check, op, dictionary);
  for (size_t i = 0; set && i < set->list.count; i++) {
    const mlirc_llvm_attribute *attribute = &set->list.items[i];
    mlirc_type *type = attribute->id == MLIRC_LLVM_ATTRIBUTE_RANGE
                           ? mlirc_attr_type(mlirc_attr_field(attribute->range, "lower").attr)
                           : NULL;
    if (!check_payload(check, op, attribute, type))
      return false;
  }
  return set;
}

bool mc_check_global_attributes(checker *check, mlirc_op *global) {
  mlirc_attr *source = mlirc_op_property(global, MLIRC_LLVM_PROP(target_specific_attrs));
  const attribute_set *set = source ? read_set(check, global, source) : NULL;
  for (size_t i = 0; set && i < set->list.count; i++) {
    const mlirc_llvm_attribute_def *def = &mlirc_llvm_attribute_defs()[set->list.items[i].id];
    if (def->payload != MLIRC_LLVM_PAYLOAD_TEXT &&
        (def->payload != MLIRC_LLVM_PAYLOAD_NONE || !(def->places & MLIRC_LLVM_ON_FUNCTIONS)))
      return mlirc_op_error(global, "can't have the attribute '%s'", def->name);
  }
  if (set)
    note_unusual(check, global);
  return set || !source;
}
