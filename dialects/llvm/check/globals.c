// The export check's rules for functions, globals, aliases and ifuncs.
#include "checker.h"

static const char *linkage_text(const mlirc_op *op) {
  return mlirc_enum_keyword(&mc_llvm_linkages, mlirc_llvm_symbol_linkage(op));
}

static bool is_local(const mlirc_op *op) {
  return mlirc_llvm_symbol_linkage(op) == MLIRC_LLVM_LINKAGE_INTERNAL ||
         mlirc_llvm_symbol_linkage(op) == MLIRC_LLVM_LINKAGE_PRIVATE;
}

// Whether the object file will not define it.
static bool is_defined_elsewhere(const mlirc_op *op) {
  return mlirc_llvm_is_declaration(op) ||
         mlirc_llvm_symbol_linkage(op) == MLIRC_LLVM_LINKAGE_AVAILABLE_EXTERNALLY;
}

unsigned mc_symbol_space(const checker *check, const mlirc_op *symbol) {
  switch (mlirc_llvm_op_kind(symbol)) {
  case MLIRC_LLVM_FUNC: {
    mlirc_attr *space = mlirc_op_attribute(symbol, MLIRC_LLVM_FUNCTION_SPACE);
    return space && mlirc_attr_satisfies(space, &mlirc_is_i32_attr)
               ? (unsigned)mlirc_integer_attr_unsigned(space)
               : check->program_space;
  }
  case MLIRC_LLVM_GLOBAL:
    return (unsigned)mlirc_op_number(symbol, MLIRC_LLVM_PROP(addr_space));
  case MLIRC_LLVM_ALIAS:
    return mlirc_llvm_pointer_address_space(mlirc_value_type(mlirc_llvm_initial_value(symbol)));
  default:
    return (unsigned)mlirc_op_number(symbol, MLIRC_LLVM_PROP(address_space));
  }
}

// Arrays that the linker or the code generator reads, and that no code may refer to.
static bool is_special_array(const mlirc_op *symbol) {
  static const char *const names[] = {"llvm.used", "llvm.compiler.used", "llvm.global_ctors",
                                      "llvm.global_dtors"};
  for (size_t i = 0; i < COUNT_OF(names); i++)
    if (!strcmp(symbol_text(symbol), names[i]))
      return true;
  return false;
}

mlirc_op *mc_check_address(checker *check, mlirc_op *op, mlirc_attr *reference) {
  mlirc_op *symbol =
      mlirc_symbol_ref_count(reference) == 1 ? mlirc_symbol_lookup(check->module, reference) : NULL;
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(symbol);
  if (kind < MLIRC_LLVM_FUNC || kind > MLIRC_LLVM_IFUNC)
    mlirc_op_error(op, "names %s, which is no function, global, alias or ifunc",
                   mlirc_attr_text(reference));
  else if (is_reserved_symbol(symbol) && (kind == MLIRC_LLVM_FUNC || is_special_array(symbol)))
    mlirc_op_error(op, "takes the address of %s, which is LLVM's own and has none",
                   mlirc_attr_text(reference));
  else
    return symbol;
  return NULL;
}

// --- What every symbol has ---

static bool check_texts(mlirc_op *op) {
  static const char *const names[] = {MLIRC_LLVM_PROP(sym_name), MLIRC_LLVM_PROP(section),
                                      MLIRC_LLVM_PROP(garbageCollector)};
  for (size_t i = 0; i < COUNT_OF(names); i++) {
    mlirc_attr *text = mlirc_op_property(op, names[i]);
    if (text && strlen(mlirc_string_attr_value(text).data) != mlirc_string_attr_value(text).size)
      return mlirc_op_error(op, "has a NUL byte in its '%s'", names[i]);
  }
  return true;
}

static bool check_dll_storage(mlirc_op *op) {
  if (!mlirc_op_attribute(op, MLIRC_LLVM_DLL_STORAGE))
    return true;
  uint64_t visibility = mlirc_op_number(op, MLIRC_LLVM_PROP(visibility_));
  if (is_local(op))
    return mlirc_op_error(op, "has '%s' linkage, so can't have DLL storage", linkage_text(op));
  if (mlirc_llvm_has_dll_storage(op, "export"))
    return visibility != MLIRC_LLVM_VISIBILITY_HIDDEN ||
           mlirc_op_error(op, "is exported from a DLL, so can't be hidden");
  if (!is_defined_elsewhere(op))
    return mlirc_op_error(op, "is imported from a DLL, so can't be defined here");
  if (visibility != MLIRC_LLVM_VISIBILITY_DEFAULT ||
      mlirc_op_property(op, MLIRC_LLVM_PROP(dso_local)))
    return mlirc_op_error(op, "is imported from a DLL, so can't be hidden, protected or dso_local");
  return true;
}

static bool check_comdat(checker *check, mlirc_op *op) {
  mlirc_attr *comdat = mlirc_op_property(op, MLIRC_LLVM_PROP(comdat));
  if (!comdat)
    return true;
  if (is_defined_elsewhere(op))
    return mlirc_op_error(op, "is not defined here, so can't be in a comdat");
  if (mlirc_llvm_symbol_linkage(op) == MLIRC_LLVM_LINKAGE_COMMON)
    return mlirc_op_error(op, "has 'common' linkage, so can't be in a comdat");
  mlirc_op *selector = mlirc_symbol_lookup(op, comdat);
  if (mlirc_op_parent(mlirc_op_parent(selector)) != check->module)
    return mlirc_op_error(op, "is in a comdat of another module");
  bool is_coff = check->triple.object_format == MLIRC_OBJECT_COFF;
  mlirc_op *leader = is_coff ? mlirc_symbol_lookup(op, mlirc_symbol_name(selector)) : NULL;
  return !leader || mlirc_llvm_symbol_linkage(leader) != MLIRC_LLVM_LINKAGE_PRIVATE ||
         mlirc_op_error(op,
                        "is in a comdat named after a private symbol, which COFF can't express");
}

static bool check_linkage(checker *check, mlirc_op *op) {
  if (is_local(op) &&
      mlirc_op_number(op, MLIRC_LLVM_PROP(visibility_)) != MLIRC_LLVM_VISIBILITY_DEFAULT)
    return mlirc_op_error(op, "has '%s' linkage, so can't be hidden or protected",
                          linkage_text(op));
  if (mlirc_llvm_tls_model(op) < 0)
    return mlirc_op_error(op, "needs \"localdynamic\", \"initialexec\" or \"localexec\" as its "
                              "'" MLIRC_LLVM_TLS_MODEL "'");
  if (mlirc_llvm_tls_model(op) && !mlirc_op_property(op, MLIRC_LLVM_PROP(thread_local_)))
    return mlirc_op_error(op, "has an '" MLIRC_LLVM_TLS_MODEL "', but is not thread_local");
  if (mc_symbol_space(check, op) >= 1U << 24)
    return mlirc_op_error(op, "must be in an address space below 2^24");
  return check_dll_storage(op) && check_comdat(check, op);
}

// --- Functions ---

// Some types have a meaning only to an intrinsic.
static bool check_signature_part(mlirc_op *op, mlirc_type *type) {
  mlirc_llvm_type_kind kind = mlirc_llvm_type_kind_of(type);
  bool is_special = kind == MLIRC_LLVM_TYPE_TOKEN || kind == MLIRC_LLVM_TYPE_METADATA ||
                    kind == MLIRC_LLVM_TYPE_X86_AMX;
  return !is_special || mlirc_op_error(op, "takes or returns %s, which only an intrinsic may",
                                       mlirc_type_text(type));
}

static bool check_signature(checker *check, mlirc_op *op) {
  mlirc_type *type = mlirc_llvm_symbol_type(op);
  if (!mc_check_type(check, op, type) || !mc_check_convention(op, type))
    return false;
  for (size_t i = 0; i < mlirc_llvm_function_param_count(type); i++)
    if (!mc_check_counted_parameter(check, op, mlirc_llvm_function_param(type, i)))
      return false;
  if (is_reserved_symbol(op))
    return !mlirc_llvm_body(op) ||
           mlirc_op_error(op, "has a name that begins with 'llvm.', which is for "
                              "intrinsics, so can't have a body");
  for (size_t i = 0; i < mlirc_llvm_function_param_count(type); i++)
    if (!check_signature_part(op, mlirc_llvm_function_param(type, i)))
      return false;
  return check_signature_part(op, mlirc_llvm_function_result(type));
}

static bool check_function(checker *check, mlirc_op *op) {
  if (!check_signature(check, op) || !mc_check_function_attributes(check, op) ||
      !mc_check_subprogram(check, op))
    return false;
  if (!mlirc_llvm_body(op))
    return !mlirc_op_property(op, MLIRC_LLVM_PROP(function_entry_count)) ||
           mlirc_op_error(op, "has no body, so can't have a 'function_entry_count'");
  if (mlirc_llvm_symbol_linkage(op) == MLIRC_LLVM_LINKAGE_EXTERN_WEAK ||
      mlirc_llvm_symbol_linkage(op) == MLIRC_LLVM_LINKAGE_APPENDING)
    return mlirc_op_error(op, "has a body, so can't have '%s' linkage", linkage_text(op));
  mlirc_attr *personality = mlirc_op_property(op, MLIRC_LLVM_PROP(personality));
  if (personality && !mc_check_address(check, op, personality))
    return false;
  check->function = op;
  bool passed = mc_check_body(check, op);
  check->function = NULL;
  return passed;
}

// --- Variables ---

static bool is_zero(mlirc_value *value) {
  mlirc_op *source = mlirc_value_op(value);
  if (mlirc_llvm_op_kind(source) != MLIRC_LLVM_CONSTANT)
    return mlirc_llvm_op_kind(source) == MLIRC_LLVM_ZERO;
  mlirc_attr *constant = mlirc_llvm_constant_value(source);
  mlirc_attr_kind kind = mlirc_attr_kind_of(constant);
  if (kind == MLIRC_ATTR_DENSE_ELEMENTS && mlirc_dense_elements_is_splat(constant))
    constant = mlirc_dense_elements_get(constant, 0);
  kind = mlirc_attr_kind_of(constant);
  if (kind != MLIRC_ATTR_INTEGER && kind != MLIRC_ATTR_FLOAT)
    return false;
  for (unsigned bit = 0; bit < mlirc_type_width(mlirc_attr_type(constant)); bit += 64)
    if (mlirc_number_attr_words(constant)[bit / 64])
      return false;
  return true;
}

static bool check_common(mlirc_op *op) {
  if (mlirc_op_property(op, MLIRC_LLVM_PROP(constant)))
    return mlirc_op_error(op, "has 'common' linkage, so can't be constant");
  return !mlirc_llvm_body(op) || is_zero(mlirc_llvm_initial_value(op)) ||
         mlirc_op_error(op, "has 'common' linkage, so its initializer must give zero");
}

static bool is_symbol_address(mlirc_value *value) {
  mlirc_op *source = mlirc_value_op(value);
  if (mlirc_llvm_op_kind(source) == MLIRC_LLVM_ADDRSPACECAST)
    source = mlirc_value_op(mlirc_op_operand(source, 0));
  return mlirc_llvm_op_kind(source) == MLIRC_LLVM_ADDRESSOF;
}

// Whether every entry of an array is given as the address of a symbol.
static bool lists_symbols(mlirc_op *op, uint64_t length) {
  mlirc_attr *value = mlirc_llvm_constant_value(op);
  if (value)
    return length && mlirc_attr_satisfies(
                         value, &(mlirc_attr_constraint){.element = &mlirc_is_symbol_ref_attr});
  uint64_t count = 0;
  mlirc_op *step = mlirc_llvm_body(op) ? mlirc_value_op(mlirc_llvm_initial_value(op)) : NULL;
  for (; mlirc_llvm_op_kind(step) == MLIRC_LLVM_INSERTVALUE;
       step = mlirc_value_op(mlirc_op_operand(step, 0)))
    count += is_symbol_address(mlirc_op_operand(step, 1));
  return length && count >= length;
}

static bool check_used_array(mlirc_op *op, mlirc_type *type) {
  if (!mc_llvm_type_is(mlirc_llvm_array_element(type), MLIRC_LLVM_TYPE_POINTER))
    return mlirc_op_error(op, "is @%s, which must be an array of pointers", symbol_text(op));
  return mlirc_llvm_is_declaration(op) || lists_symbols(op, mlirc_llvm_array_length(type)) ||
         mlirc_op_error(op,
                        "is @%s, which must list only the addresses of symbols, and at least one",
                        symbol_text(op));
}

static bool check_special_array(mlirc_op *op, mlirc_type *type) {
  if (!mlirc_llvm_is_declaration(op) &&
      mlirc_llvm_symbol_linkage(op) != MLIRC_LLVM_LINKAGE_APPENDING)
    return mlirc_op_error(op, "is @%s, which needs 'appending' linkage", symbol_text(op));
  if (!mc_llvm_type_is(type, MLIRC_LLVM_TYPE_ARRAY))
    return true;
  mlirc_type *entry = mlirc_llvm_array_element(type);
  if (strstr(symbol_text(op), "used"))
    return check_used_array(op, type);
  return (mc_llvm_type_is(entry, MLIRC_LLVM_TYPE_STRUCT) && mlirc_llvm_member_count(entry) == 3 &&
          mlirc_type_is_integer(mlirc_llvm_member_type(entry, 0), 32) &&
          mc_llvm_type_is(mlirc_llvm_member_type(entry, 1), MLIRC_LLVM_TYPE_POINTER) &&
          mc_llvm_type_is(mlirc_llvm_member_type(entry, 2), MLIRC_LLVM_TYPE_POINTER)) ||
         mlirc_op_error(op, "is @%s, which must be an array of !llvm.struct<(i32, ptr, ptr)>",
                        symbol_text(op));
}

static bool check_variable(checker *check, mlirc_op *op) {
  mlirc_type *type = mlirc_llvm_symbol_type(op);
  bool is_declaration = mlirc_llvm_is_declaration(op);
  const type_facts *facts = (is_declaration ? mc_check_type : mc_check_sized_type)(check, op, type);
  if (!facts || !mc_check_global_attributes(check, op))
    return false;
  if (facts->is_not_global)
    return mlirc_op_error(op, "has the type %s, which no global can have", mlirc_type_text(type));
  if ((is_special_array(op) && !check_special_array(op, type)) ||
      (mlirc_llvm_symbol_linkage(op) == MLIRC_LLVM_LINKAGE_COMMON && !check_common(op)))
    return false;
  if (is_declaration)
    return (!mlirc_llvm_body(op) && !mlirc_llvm_constant_value(op)) ||
           mlirc_op_error(op, "is 'extern_weak', so is defined elsewhere and can't have a value; "
                              "remove the value, or use 'weak'");
  mlirc_attr *value = mlirc_llvm_constant_value(op);
  if (value)
    return mc_check_constant(check, op, value, type);
  if (mlirc_llvm_body(op))
    return mc_check_initializer(check, op);
  return mlirc_llvm_symbol_linkage(op) == MLIRC_LLVM_LINKAGE_COMMON ||
         mlirc_op_error(op,
                        "has '%s' linkage, so needs a value; give it #llvm.zero, or #llvm.undef "
                        "to leave it uninitialized",
                        linkage_text(op));
}

// --- Aliases and ifuncs ---

static bool is_interposable(const mlirc_op *op) {
  return mlirc_llvm_symbol_linkage(op) == MLIRC_LLVM_LINKAGE_WEAK ||
         mlirc_llvm_symbol_linkage(op) == MLIRC_LLVM_LINKAGE_LINKONCE;
}

// The symbol whose address an op takes for some use, or NULL.
static mlirc_op *addressed_symbol(mlirc_op *op) {
  return mlirc_llvm_op_kind(op) == MLIRC_LLVM_ADDRESSOF &&
                 mlirc_value_first_use(mlirc_op_result(op, 0))
             ? mlirc_symbol_lookup(op, mlirc_op_property(op, MLIRC_LLVM_PROP(global_name)))
             : NULL;
}

// The longest chain of aliases from this one. It is over the limit for a circle.
static size_t chain_length(checker *check, mlirc_op *alias, size_t depth) {
  map_value *known = mc_map_find(&check->aliases, alias);
  if (known || depth > MAX_ALIAS_CHAIN)
    return known ? known->number : depth;
  mc_map_slot(check->ctx, &check->aliases, alias)->number = MAX_ALIAS_CHAIN + 1;
  size_t longest = 0;
  MLIRC_EACH_OP(step, mlirc_llvm_body(alias)) {
    mlirc_op *target = addressed_symbol(step);
    size_t length =
        mlirc_llvm_op_kind(target) == MLIRC_LLVM_ALIAS ? chain_length(check, target, depth + 1) : 0;
    longest = length > longest ? length : longest;
  }
  mc_map_slot(check->ctx, &check->aliases, alias)->number = longest + 1;
  return longest + 1;
}

static bool check_aliasee(mlirc_op *alias, mlirc_op *step, mlirc_op *target) {
  if (mlirc_llvm_symbol_linkage(alias) == MLIRC_LLVM_LINKAGE_AVAILABLE_EXTERNALLY)
    return (mlirc_llvm_symbol_linkage(target) == MLIRC_LLVM_LINKAGE_AVAILABLE_EXTERNALLY &&
            mlirc_value_op(mlirc_llvm_initial_value(alias)) == step) ||
           mlirc_op_error(alias, "is 'available_externally', so must name a symbol that is too");
  if (is_defined_elsewhere(target))
    return mlirc_op_error(step, "gives an alias the target @%s, which is not defined here",
                          symbol_text(target));
  return mlirc_llvm_op_kind(target) != MLIRC_LLVM_ALIAS || !is_interposable(target) ||
         mlirc_op_error(step, "gives an alias the target @%s, an alias that the linker may replace",
                        symbol_text(target));
}

static bool check_alias(checker *check, mlirc_op *op) {
  if (!mc_check_type(check, op, mlirc_llvm_symbol_type(op)) || !mc_check_initializer(check, op))
    return false;
  mlirc_llvm_kind source = llvm_value_kind(mlirc_llvm_initial_value(op));
  if (mlirc_llvm_family_of(source) == MLIRC_LLVM_FAMILY_CONSTANT && source != MLIRC_LLVM_ADDRESSOF)
    return mlirc_op_error(op, "must give the address of a symbol, or one computed from it");
  MLIRC_EACH_OP(step, mlirc_llvm_body(op)) {
    mlirc_op *target = addressed_symbol(step);
    if (target && !check_aliasee(op, step, target))
      return false;
  }
  return chain_length(check, op, 1) <= MAX_ALIAS_CHAIN ||
         mlirc_op_error(op, "leads to a circle of aliases, or to a chain of more than %d",
                        MAX_ALIAS_CHAIN);
}

static bool check_ifunc(checker *check, mlirc_op *op) {
  mlirc_op *resolver =
      mc_check_address(check, op, mlirc_op_property(op, MLIRC_LLVM_PROP(resolver)));
  if (!resolver || !mc_check_type(check, op, mlirc_llvm_symbol_type(op)))
    return false;
  return mc_symbol_space(check, resolver) == mc_symbol_space(check, op) ||
         mlirc_op_error(op, "must be in the address space of its resolver");
}

bool mc_check_symbol(checker *check, mlirc_op *op) {
  uint64_t alignment = mlirc_op_number(op, MLIRC_LLVM_PROP(alignment));
  if (!check_texts(op) || !check_linkage(check, op) || !mc_check_alignment(op, alignment))
    return false;
  if (alignment == MLIRC_LLVM_MAX_ALIGNMENT)
    note_unusual(check, op);
  switch (mlirc_llvm_op_kind(op)) {
  case MLIRC_LLVM_FUNC:
    return check_function(check, op);
  case MLIRC_LLVM_GLOBAL:
    return check_variable(check, op) &&
           mc_check_debug_nodes(check, op, mlirc_op_property(op, MLIRC_LLVM_PROP(dbg_exprs)));
  case MLIRC_LLVM_ALIAS:
    return check_alias(check, op);
  default:
    return check_ifunc(check, op);
  }
}

bool mc_check_structors(checker *check, mlirc_op *op, const char *array) {
  if (mlirc_symbol_lookup(op, mlirc_string_attr(check->ctx, mlirc_string_of(array))))
    return mlirc_op_error(op, "makes the array @%s, but the module has that symbol already", array);
  mlirc_attr *data = mlirc_op_property(op, MLIRC_LLVM_PROP(data));
  for (size_t i = 0; i < mlirc_array_count(data); i++) {
    mlirc_attr *entry = mlirc_array_element(data, i);
    if (mlirc_attr_kind_of(entry) == MLIRC_ATTR_SYMBOL_REF && !mc_check_address(check, op, entry))
      return false;
  }
  return true;
}
