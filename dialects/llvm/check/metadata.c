// The export check's rules for general metadata. What a node means is for LLVM's verifier to judge,
// but it trusts the shapes of the kinds that it knows, and so those are checked here.
#include "checker.h"

#include <mlirc/llvm_metadata.h>

static mlirc_attr *operands_of(mlirc_attr *node) {
  if (mlirc_llvm_attr_kind_of(node) == MLIRC_LLVM_ATTR_MD_NODE)
    return mlirc_attr_field(node, "operands").attr;
  return mlirc_attr_kind_of(node) == MLIRC_ATTR_ARRAY ? node : NULL;
}

static bool is_string(const mlirc_attr *attr) {
  return mlirc_attr_kind_of(attr) == MLIRC_ATTR_STRING;
}

// --- Any metadata ---

static bool check_typed_constant(checker *check, mlirc_op *op, mlirc_attr *dictionary) {
  mlirc_attr *value = mlirc_dictionary_find(dictionary, "value");
  mlirc_attr *type = mlirc_dictionary_find(dictionary, "type");
  if (!value || !type || mlirc_attr_kind_of(type) != MLIRC_ATTR_TYPE ||
      mlirc_dictionary_count(dictionary) != 2)
    return mlirc_op_error(op,
                          "has %s in its metadata, where a constant is {value = ..., type = ...}",
                          mlirc_attr_text(dictionary));
  return mc_check_sized_type(check, op, mlirc_type_attr_value(type)) &&
         mc_check_constant(check, op, value, mlirc_type_attr_value(type));
}

static bool stands_for_node(mlirc_attr *attr) {
  switch (mlirc_llvm_attr_kind_of(attr)) {
  case MLIRC_LLVM_ATTR_ACCESS_GROUP:
  case MLIRC_LLVM_ATTR_ALIAS_SCOPE:
  case MLIRC_LLVM_ATTR_ALIAS_SCOPE_DOMAIN:
  case MLIRC_LLVM_ATTR_TBAA_ROOT:
  case MLIRC_LLVM_ATTR_TBAA_TYPE:
  case MLIRC_LLVM_ATTR_TBAA_TAG:
  case MLIRC_LLVM_ATTR_MMRA_TAG:
    return true;
  default:
    return mlirc_attr_kind_of(attr) == MLIRC_ATTR_DISTINCT || mlirc_attr_is_location(attr) ||
           mlirc_attr_def_of(attr)->is_debug_info;
  }
}

static bool check_leaf(checker *check, mlirc_op *op, mlirc_attr *leaf) {
  switch (mlirc_attr_kind_of(leaf)) {
  case MLIRC_ATTR_STRING:
  case MLIRC_ATTR_UNIT:
    return true;
  case MLIRC_ATTR_INTEGER:
  case MLIRC_ATTR_FLOAT:
    return mc_check_type(check, op, mlirc_attr_type(leaf));
  case MLIRC_ATTR_SYMBOL_REF:
    return (mlirc_symbol_ref_count(leaf) == 1 &&
            mlirc_llvm_symbol_type(mlirc_symbol_lookup(check->module, leaf))) ||
           mlirc_op_error(op,
                          "names %s in its metadata, which is no function, global, alias or ifunc",
                          mlirc_attr_text(leaf));
  case MLIRC_ATTR_DICTIONARY:
    return check_typed_constant(check, op, leaf);
  default:
    if (!stands_for_node(leaf))
      return mlirc_op_error(op, "has %s in its metadata, which has no form in LLVM IR",
                            mlirc_attr_text(leaf));
    return !mlirc_attr_has_debug_info(leaf) || mc_check_debug_nodes(check, op, leaf);
  }
}

bool mc_check_metadata(checker *check, mlirc_op *op, mlirc_attr *node) {
  if (mc_map_get(&check->metadata, node))
    return true;
  mlirc_attr *operands = operands_of(node);
  for (size_t i = 0; i < mlirc_array_count(operands); i++)
    if (!mc_check_metadata(check, op, mlirc_array_element(operands, i)))
      return false;
  if (!operands && !check_leaf(check, op, node))
    return false;
  mc_map_put(check->ctx, &check->metadata, node, node);
  return true;
}

static bool is_node(mlirc_attr *attr) { return operands_of(attr) || stands_for_node(attr); }

static bool check_node(checker *check, mlirc_op *op, const char *name, mlirc_attr *node) {
  return is_node(node) ? mc_check_metadata(check, op, node)
                       : mlirc_op_error(op, "needs a node for !%s, such as [%s]", name,
                                        mlirc_attr_text(node));
}

// --- Shapes ---

// A letter for each operand: `i` an integer, `f` a float, `s` a string, `n` a node,
// `-` anything but null, and `?` anything. The one ahead of a `*` stands for any number of such.
static const struct {
  const char *kind, *shape;
} shapes[] = {
    {"absolute_symbol", "iii*"},
    {"alias.scope", "n*"},
    {"align", "i"},
    {"alloc_token", "si"},
    {"annotation", "--*"},
    {"associated", "?"},
    {"callback", "n*"},
    {"callee_type", "n*"},
    {"callsite", "ii*"},
    {"captures", "ss*"},
    {"dereferenceable", "i"},
    {"dereferenceable_or_null", "i"},
    {"fpmath", "f"},
    {"irr_loop", "si"},
    {"kcfi_type", "i"},
    {"llvm.access.group", "n*"},
    {"llvm.commandline", "s"},
    {"llvm.dependent-libraries", "s"},
    {"llvm.errno.tbaa", "n-*"},
    {"llvm.ident", "s"},
    {"llvm.linker.options", "s*"},
    {"memprof", "nn*"},
    {"mmra", "-*"},
    {"noalias", "n*"},
    {"noalias.addrspace", "iii*"},
    {"nofpclass", "i"},
    {"prof", "s-*"},
    {"range", "iii*"},
    {"section_prefix", "ss"},
    {"tbaa", "nn-*"},
    {"type", "i-"},
    {"vcall_visibility", "ii*"},
};

static bool fits_letter(mlirc_attr *operand, char letter) {
  mlirc_attr_kind kind = mlirc_attr_kind_of(operand);
  switch (letter) {
  case 'i':
    return kind == MLIRC_ATTR_INTEGER;
  case 'f':
    return kind == MLIRC_ATTR_FLOAT;
  case 's':
    return kind == MLIRC_ATTR_STRING;
  case 'n':
    return is_node(operand);
  default:
    return letter == '?' || (letter == '-' && kind != MLIRC_ATTR_UNIT);
  }
}

static bool has_shape(mlirc_attr *operands, const char *shape) {
  for (size_t i = 0; i < mlirc_array_count(operands); i++, shape += shape[1] != '*')
    if (!fits_letter(mlirc_array_element(operands, i), *shape))
      return false;
  return !*shape || shape[1] == '*';
}

static bool check_kind(checker *check, mlirc_op *op, const char *kind, mlirc_attr *node) {
  if (!check_node(check, op, kind, node))
    return false;
  // An attribute such as an #llvm.tbaa_tag has the shape of its own kind.
  bool is_typed = !operands_of(node) && mlirc_llvm_attr_kind_of(node) != MLIRC_LLVM_ATTR_FOREIGN &&
                  (!strcmp(kind, "tbaa") || !strcmp(kind, "llvm.errno.tbaa"));
  for (size_t i = 0; i < COUNT_OF(shapes) && !is_typed; i++)
    if (!strcmp(kind, shapes[i].kind) && !has_shape(operands_of(node), shapes[i].shape))
      return mlirc_op_error(op, "has %s as its !%s, which is not the shape that LLVM gives that",
                            mlirc_attr_text(node), kind);
  return true;
}

// --- The attributes ---

static bool refuse_kind(mlirc_op *op, const char *kind) {
  return mlirc_op_error(
      op, "can't have !%s as general metadata: the dialect has a form of its own for it", kind);
}

bool mc_check_attachments(checker *check, mlirc_op *op, mlirc_attr *pairs) {
  bool is_valid = mlirc_attr_kind_of(pairs) == MLIRC_ATTR_ARRAY;
  for (size_t i = 0; is_valid && i < mlirc_array_count(pairs); i++) {
    mlirc_attr *pair = mlirc_array_element(pairs, i);
    is_valid = mlirc_attr_kind_of(pair) == MLIRC_ATTR_ARRAY && mlirc_array_count(pair) == 2 &&
               is_string(mlirc_array_element(pair, 0)) &&
               *mlirc_string_attr_value(mlirc_array_element(pair, 0)).data;
    if (!is_valid)
      break;
    const char *kind = mlirc_string_attr_value(mlirc_array_element(pair, 0)).data;
    mlirc_attr *node = mlirc_array_element(pair, 1);
    if (!strcmp(kind, "dbg") || !strcmp(kind, "DIAssignID"))
      return refuse_kind(op, kind);
    if (!mlirc_llvm_symbol_type(op) && mlirc_llvm_metadata(op, kind) != node)
      return mlirc_op_error(op, "has two nodes for !%s, but an instruction can have only one",
                            kind);
    if (!check_kind(check, op, kind, node))
      return false;
  }
  return is_valid ||
         mlirc_op_error(op, "needs pairs of a kind and a node as its '" MLIRC_LLVM_METADATA
                            "', as in [[\"nonnull\", []]]");
}

bool mc_check_named_metadata(checker *check, mlirc_op *op, mlirc_attr *dictionary) {
  for (size_t i = 0; i < mlirc_dictionary_count(dictionary); i++) {
    mlirc_named_attr entry = mlirc_dictionary_entry(dictionary, i);
    const char *name = mlirc_string_attr_value(entry.name).data;
    if (mlirc_attr_kind_of(entry.value) != MLIRC_ATTR_ARRAY)
      return mlirc_op_error(op, "needs an array of nodes for !%s", name);
    size_t count = mlirc_array_count(entry.value);
    if (count && (!strcmp(name, "llvm.dbg.cu") || !strcmp(name, "llvm.module.flags")))
      return refuse_kind(op, name);
    for (size_t j = 0; j < count; j++)
      if (!check_kind(check, op, name, mlirc_array_element(entry.value, j)))
        return false;
  }
  return true;
}

bool mc_check_other_flags(checker *check, mlirc_op *op, mlirc_attr *flags) {
  for (size_t i = 0; i < mlirc_array_count(flags); i++) {
    mlirc_attr *flag = mlirc_array_element(flags, i);
    if (!has_shape(operands_of(flag), "is-"))
      return mlirc_op_error(op, "needs a behavior's number, a key and a value in each of its "
                                "'" MLIRC_LLVM_OTHER_FLAGS "'");
    if (!mc_check_metadata(check, op, flag))
      return false;
  }
  return true;
}
