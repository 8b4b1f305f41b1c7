// The export check's rules for each node of debug info on its own, and for expressions: all that
// LLVM's verifier demands of them.
#include "checker.h"
#include "debug_kinds.h"

#include "vec.h"

static mlirc_attr *field(const mlirc_attr *attr, const char *name) {
  return mlirc_attr_field(attr, name).attr;
}

static mlirc_attr *resolve(const checker *check, mlirc_attr *attr) {
  return mlirc_llvm_attr_kind_of(attr) == MLIRC_LLVM_ATTR_DI_REF
             ? mc_map_get(&check->debug_refs, attr)
             : attr;
}

mlirc_attr *mc_debug_field(const checker *check, const mlirc_attr *node, const char *name) {
  return resolve(check, field(node, name));
}

// One step along a chain of nodes, which counts its references. NULL once it must be a circle.
static mlirc_attr *follow(const checker *check, mlirc_attr *node, const char *name, size_t *refs) {
  mlirc_attr *next = field(node, name);
  mlirc_attr *resolved = resolve(check, next);
  return resolved != next && ++*refs > check->debug_refs.count ? NULL : resolved;
}

static uint64_t number(const mlirc_attr *attr, const char *name) {
  return mlirc_attr_field(attr, name).number;
}

mlirc_attr *mc_subprogram_of(const checker *check, mlirc_attr *scope) {
  for (size_t refs = 0; is_local_scope(scope) && !IS(scope, SUBPROGRAM);)
    scope = follow(check, scope, "scope", &refs);
  return IS(scope, SUBPROGRAM) ? scope : NULL;
}

static bool is_type(const mlirc_attr *attr) {
  mlirc_llvm_attr_kind kind = mlirc_llvm_attr_kind_of(attr);
  return kind > MLIRC_LLVM_ATTR_DI_NULL_TYPE && kind <= MLIRC_LLVM_ATTR_DI_SUBROUTINE_TYPE;
}

static const mlirc_enum_def *enumeration_of(const mlirc_attr *attr, const char *name) {
  const mlirc_param_def *params = mlirc_attr_def_of(attr)->params;
  return params[mlirc_param_index(params, name)].enumeration;
}

// Whether a DWARF constant is in a list, which spells each without its prefix and between spaces.
static bool is_one_of(const mlirc_attr *attr, const char *name, const char *list) {
  const char *keyword = mlirc_enum_keyword(enumeration_of(attr, name), number(attr, name));
  if (!keyword)
    return false;
  const char *word = strchr(keyword + strlen("DW_"), '_') + 1;
  for (const char *at = list; (at = strstr(at + 1, word));)
    if (at[-1] == ' ' && at[strlen(word)] == ' ')
      return true;
  return false;
}

static bool has_flag(const mlirc_attr *attr, const char *name, const char *flag) {
  return number(attr, name) &
         mlirc_enum_find(enumeration_of(attr, name), mlirc_string_of(flag))->value;
}

// Each of the functions named `_fault` returns what completes "a node that ...", or NULL.

// --- Expressions ---

// The operations that LLVM allows, by how many arguments they take.
static const char plain_operations[] =
    " deref stack_value plus minus mul div mod or and xor shl shr shra xderef lit0 not dup swap "
    "over rot eq ne gt ge lt le neg abs push_object_address LLVM_implicit_pointer ";
static const char *const operations[] = {
    plain_operations,
    " constu consts plus_uconst deref_size regx LLVM_arg LLVM_tag_offset LLVM_entry_value ",
    " LLVM_fragment LLVM_convert bregx LLVM_extract_bits_sext LLVM_extract_bits_zext "};

static bool is_fragment(const mlirc_attr *operation) {
  return is_one_of(operation, "opcode", " LLVM_fragment ");
}

static bool is_entry_value(const mlirc_attr *operation) {
  return is_one_of(operation, "opcode", " LLVM_entry_value ");
}

// An entry value covers one operation, and nothing but `DW_OP_LLVM_arg(0)` may stand before it.
static bool is_proper_entry_value(mlirc_attr *list, size_t index) {
  mlirc_attr *first = mlirc_array_element(list, 0);
  bool starts_with_argument =
      is_one_of(first, "opcode", " LLVM_arg ") && !mlirc_attr_params(first)[1].number;
  return index == starts_with_argument &&
         mlirc_attr_params(mlirc_array_element(list, index))[1].number == 1;
}

static const char *expression_fault(mlirc_attr *expression) {
  mlirc_attr *list = field(expression, "operations");
  bool has_ended = false;
  for (size_t i = 0; i < mlirc_array_count(list); i++) {
    mlirc_attr *operation = mlirc_array_element(list, i);
    size_t count = mlirc_attr_param_count(operation) - 1;
    if (has_ended && !is_fragment(operation))
      return "goes on after a fragment or DW_OP_stack_value";
    if (number(operation, "opcode") >= MLIRC_DW_OP_reg0 &&
        number(operation, "opcode") <= MLIRC_DW_OP_breg31)
      return NULL;
    if (count >= COUNT_OF(operations) || !is_one_of(operation, "opcode", operations[count]))
      return mlirc_format(
          mlirc_attr_context(list), "has %s with %zu arguments, which LLVM lacks",
          mlirc_enum_keyword(enumeration_of(operation, "opcode"), number(operation, "opcode")),
          count);
    if (mlirc_array_count(list) == 1 && is_one_of(operation, "opcode", " swap "))
      return "swaps, with only one value on its stack";
    if (is_entry_value(operation) && !is_proper_entry_value(list, i))
      return "has a DW_OP_LLVM_entry_value that is not its first operation, or whose count is not "
             "1";
    has_ended = is_one_of(operation, "opcode", " LLVM_fragment stack_value ");
  }
  return NULL;
}

static uint64_t size_of(const checker *check, mlirc_attr *type) {
  for (size_t refs = 0; IS(type, DERIVED_TYPE) && !number(type, "sizeInBits");)
    type = follow(check, type, "baseType", &refs);
  return type ? number(type, "sizeInBits") : 0;
}

// A fragment of a fragment has the sum of their offsets, and the size of the first.
bool mc_debug_fragment_fits(const checker *check, mlirc_attr *variable, mlirc_attr *expression) {
  mlirc_attr *list = expression ? field(expression, "operations") : NULL;
  uint64_t offset = 0;
  uint64_t size = 0;
  for (size_t i = mlirc_array_count(list); i--;) {
    mlirc_attr *operation = mlirc_array_element(list, i);
    if (mlirc_attr_param_count(operation) != 3 || !is_fragment(operation))
      break;
    offset += mlirc_attr_params(operation)[1].number;
    size = mlirc_attr_params(operation)[2].number;
  }
  uint64_t whole = size ? size_of(check, mc_debug_field(check, variable, "type")) : 0;
  return !whole || (size < whole && offset <= whole - size) ||
         (IS(variable, LOCAL_VARIABLE) && has_flag(variable, "flags", "Artificial"));
}

// --- Types ---

#define WRONG_TAG "has a `tag` that doesn't suit it"

static bool is_discrete(mlirc_attr *type) {
  if (IS(type, COMPOSITE_TYPE))
    return mc_is_debug_stub(type) || is_one_of(type, "tag", " enumeration_type ");
  return IS(type, BASIC_TYPE) &&
         is_one_of(type, "encoding", " signed unsigned signed_char unsigned_char boolean ");
}

static const char *derived_type_fault(const checker *check, mlirc_attr *type) {
  if (!is_one_of(type, "tag",
                 " member typedef pointer_type const_type reference_type rvalue_reference_type "
                 "inheritance variable ptr_to_member_type volatile_type restrict_type atomic_type "
                 "immutable_type friend set_type template_alias LLVM_ptrauth_type "))
    return WRONG_TAG;
  if (number(type, "dwarfAddressSpace") != UINT64_MAX &&
      !is_one_of(type, "tag", " pointer_type reference_type rvalue_reference_type "))
    return "has an address space, but is no pointer or reference";
  mlirc_attr *base = mc_debug_field(check, type, "baseType");
  if (is_type(base) && is_one_of(type, "tag", " set_type ") && !is_discrete(base))
    return "is a set of something other than an integer or an enumeration";
  mlirc_attr *extra = mc_debug_field(check, type, "extraData");
  if (mlirc_llvm_attr_kind_of(extra) && !IS(extra, OBJC_PROPERTY) &&
      is_one_of(type, "tag", " member variable inheritance template_alias "))
    return "can't have a node as its `extraData`";
  if (number(type, "flags") & MLIRC_DI_BIT_FIELD &&
      !mlirc_attr_satisfies(extra, &mlirc_is_integer_attr))
    return "is a bit-field, and so needs the offset of its storage unit as its `extraData`";
  if (extra && !is_type(extra) && is_one_of(type, "tag", " ptr_to_member_type "))
    return "points to a member of something that is not a type";
  return NULL;
}

static const char *composite_type_fault(const checker *check, mlirc_attr *type) {
  if (!is_one_of(type, "tag",
                 " structure_type class_type array_type enumeration_type union_type variant_part "
                 "variant namelist "))
    return WRONG_TAG;
  if (is_one_of(type, "tag", " array_type ")) {
    if (!is_type(mc_debug_field(check, type, "baseType")))
      return "is an array with no `baseType`";
  } else if (field(type, "dataLocation") || field(type, "rank") || field(type, "allocated") ||
             field(type, "associated")) {
    return "has an expression that only an array can have";
  }
  if (number(type, "alignInBits") > UINT32_MAX)
    return "has an alignment of more than 32 bits";
  if (has_flag(type, "flags", "ReservedBit4") ||
      (has_flag(type, "flags", "LValueReference") && has_flag(type, "flags", "RValueReference")))
    return "has reserved or conflicting flags";
  if (field(type, "discriminator") && !is_one_of(type, "tag", " variant_part "))
    return "has a `discriminator`, but is no variant part";
  mlirc_attr *elements = field(type, "elements");
  if (has_flag(type, "flags", "Vector") &&
      (mlirc_array_count(elements) != 1 ||
       !IS(resolve(check, mlirc_array_element(elements, 0)), SUBRANGE)))
    return "is a vector, and so needs one subrange as its `elements`";
  for (size_t i = 0; i < mlirc_array_count(elements); i++)
    if (IS(mlirc_array_element(elements, i), NULL_TYPE))
      return "has the null type among its `elements`";
  return NULL;
}

static const char *subrange_fault(const checker *check, mlirc_attr *subrange) {
  for (size_t i = 0; i < mlirc_attr_param_count(subrange); i++) {
    mlirc_attr *bound = resolve(check, mlirc_attr_params(subrange)[i].attr);
    if (bound && mlirc_attr_kind_of(bound) != MLIRC_ATTR_INTEGER && !IS(bound, EXPRESSION) &&
        !IS(bound, LOCAL_VARIABLE) && !IS(bound, GLOBAL_VARIABLE))
      return "has a bound that is not an integer, an expression or a variable";
    if (bound && mlirc_attr_kind_of(bound) == MLIRC_ATTR_INTEGER &&
        !mc_llvm_integer_fits(bound, 64))
      return "has a bound that doesn't fit in 64 bits";
  }
  mlirc_attr *count = field(subrange, "count");
  if (count && field(subrange, "upperBound"))
    return "has both a `count` and an `upperBound`";
  if (count && mlirc_attr_kind_of(count) == MLIRC_ATTR_INTEGER &&
      mlirc_integer_attr_signed(count) < -1)
    return "has a `count` below -1";
  return NULL;
}

// --- Scopes and what is in them ---

// Whether a local scope is in a subprogram, which has several spellings if it is recursive.
static bool is_within(const checker *check, mlirc_attr *scope, mlirc_attr *subprogram) {
  scope = mc_subprogram_of(check, scope);
  if (!scope)
    return false;
  const char *id = field(scope, "id") ? "id" : "recId";
  return field(scope, id) && field(scope, id) == field(subprogram, id);
}

static const char *subprogram_fault(const checker *check, mlirc_attr *subprogram) {
  if (number(subprogram, "line") && !field(subprogram, "file"))
    return "has a `line` but no `file`";
  bool is_definition = has_flag(subprogram, "subprogramFlags", "Definition");
  if (is_definition != (field(subprogram, "compileUnit") != NULL))
    return is_definition ? "is a definition with no `compileUnit`"
                         : "has a `compileUnit`, but not the flag `Definition`";
  mlirc_attr *declaration = mc_debug_field(check, subprogram, "declaration");
  if (declaration && (!is_definition || !IS(declaration, SUBPROGRAM) ||
                      number(declaration, "subprogramFlags") & MLIRC_DI_SP_DEFINITION))
    return "has a `declaration`, which must lead from a definition to a declared subprogram";
  mlirc_attr *retained = field(subprogram, "retainedNodes");
  for (size_t i = 0; i < mlirc_array_count(retained); i++) {
    mlirc_attr *node = resolve(check, mlirc_array_element(retained, i));
    if (!IS(node, LOCAL_VARIABLE) && !IS(node, LABEL) && !IS(node, IMPORTED_ENTITY))
      return "retains something other than a local variable, a label or an import";
    if (!is_within(check, mc_debug_field(check, node, "scope"), subprogram))
      return "retains a node whose `scope` is outside it";
  }
  return NULL;
}

static const char *local_fault(const checker *check, mlirc_attr *node) {
  if (!is_local_scope(mc_debug_field(check, node, "scope")))
    return "has a `scope` that is no subprogram or lexical block";
  if (number(node, "arg") > UINT16_MAX || number(node, "column") > UINT16_MAX)
    return "has an `arg` or a `column` of more than 16 bits";
  return IS(mc_debug_field(check, node, "type"), SUBROUTINE_TYPE)
             ? "has a subroutine type as its `type`"
             : NULL;
}

static const char *block_fault(const checker *check, mlirc_attr *block) {
  mlirc_attr *scope = mc_debug_field(check, block, "scope");
  if (IS(scope, SUBPROGRAM) && !mc_is_debug_stub(scope) &&
      !has_flag(scope, "subprogramFlags", "Definition"))
    return "is in a subprogram that lacks the flag `Definition`";
  if (is_local_scope(scope) && !mc_subprogram_of(check, scope))
    return "is in no subprogram";
  if (number(block, "column") && !number(block, "line"))
    return "has a `column` but no `line`";
  return local_fault(check, block);
}

static bool has_name(mlirc_attr *node) {
  return field(node, "name") && mlirc_string_attr_value(field(node, "name")).size;
}

static const char *file_fault(mlirc_attr *file) {
  static const size_t digits[] = {
      [MLIRC_DI_MD5] = 32, [MLIRC_DI_SHA1] = 40, [MLIRC_DI_SHA256] = 64};
  mlirc_attr *checksum = field(file, "checksum");
  mlirc_string text = checksum ? mlirc_string_attr_value(checksum) : mlirc_string_of("");
  return text.size == digits[number(file, "checksumKind")] &&
                 strspn(text.data, "0123456789abcdefABCDEF") == text.size
             ? NULL
             : "has a `checksum` that is not the hexadecimal digits of its kind";
}

// LLVM's parser can be given the terms of a signed fraction only as negative numbers.
static const char *fraction_fault(mlirc_attr *type) {
  mlirc_attr *numerator = field(type, "numerator");
  mlirc_attr *denominator = field(type, "denominator");
  return numerator && denominator && number(type, "encoding") == MLIRC_DW_ATE_signed_fixed &&
                 mlirc_llvm_is_negative(numerator) != mlirc_llvm_is_negative(denominator)
             ? "has a `numerator` and a `denominator` of different signs"
             : NULL;
}

const char *mc_debug_node_fault(const checker *check, mlirc_attr *node) {
  switch (mlirc_llvm_attr_kind_of(node)) {
  case MLIRC_LLVM_ATTR_DI_EXPRESSION:
    return expression_fault(node);
  case MLIRC_LLVM_ATTR_DI_GLOBAL_VARIABLE_EXPRESSION:
    return mc_debug_fragment_fits(check, field(node, "var"), field(node, "expr"))
               ? NULL
               : "has a fragment that is not a proper part of its variable";
  case MLIRC_LLVM_ATTR_DI_BASIC_TYPE:
    return is_one_of(node, "tag", " base_type unspecified_type string_type ") ? NULL : WRONG_TAG;
  case MLIRC_LLVM_ATTR_DI_FIXED_POINT_TYPE:
    return fraction_fault(node);
  case MLIRC_LLVM_ATTR_DI_STRING_TYPE:
    return is_one_of(node, "tag", " string_type ") ? NULL : WRONG_TAG;
  case MLIRC_LLVM_ATTR_DI_IMPORTED_ENTITY:
    return is_one_of(node, "tag", " imported_declaration imported_module ") ? NULL : WRONG_TAG;
  case MLIRC_LLVM_ATTR_DI_DERIVED_TYPE:
    return derived_type_fault(check, node);
  case MLIRC_LLVM_ATTR_DI_COMPOSITE_TYPE:
    return composite_type_fault(check, node);
  case MLIRC_LLVM_ATTR_DI_SUBRANGE:
  case MLIRC_LLVM_ATTR_DI_GENERIC_SUBRANGE:
    return subrange_fault(check, node);
  case MLIRC_LLVM_ATTR_DI_FILE:
    return file_fault(node);
  case MLIRC_LLVM_ATTR_DI_MACRO:
    if (!is_one_of(node, "type", " define undef "))
      return "is neither a DW_MACINFO_define nor a DW_MACINFO_undef";
    return has_name(node) ? NULL : "has no `name`";
  case MLIRC_LLVM_ATTR_DI_TEMPLATE_VALUE_PARAMETER:
    return is_one_of(node, "tag",
                     " template_value_parameter GNU_template_template_param "
                     "GNU_template_parameter_pack ")
               ? NULL
               : WRONG_TAG;
  case MLIRC_LLVM_ATTR_DI_COMPILE_UNIT:
    return has_name(field(node, "file")) ? NULL : "has a `file` with no name";
  case MLIRC_LLVM_ATTR_DI_MODULE:
    return has_name(node) ? NULL : "has no `name`";
  case MLIRC_LLVM_ATTR_DI_SUBPROGRAM:
    return subprogram_fault(check, node);
  case MLIRC_LLVM_ATTR_DI_GLOBAL_VARIABLE:
    return number(node, "isDefined") && !is_type(mc_debug_field(check, node, "type"))
               ? "is defined with no type"
               : NULL;
  case MLIRC_LLVM_ATTR_DI_LEXICAL_BLOCK:
  case MLIRC_LLVM_ATTR_DI_LEXICAL_BLOCK_FILE:
    return block_fault(check, node);
  case MLIRC_LLVM_ATTR_DI_LOCAL_VARIABLE:
  case MLIRC_LLVM_ATTR_DI_LABEL:
    return local_fault(check, node);
  default:
    return NULL;
  }
}
