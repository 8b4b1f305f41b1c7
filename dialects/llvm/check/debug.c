// The export check's rules for debug info: each location and variable must belong to the right
// subprogram, and a call that may be inlined must have a location.
#include "checker.h"

// The subprograms of the LLVM location that an MLIR location becomes. Both are NULL for none.
typedef struct location_scopes {
  mlirc_attr *inner; // where the code was written
  mlirc_attr *outer; // what it was inlined into
} location_scopes;

static mlirc_attr *field(const mlirc_attr *attr, const char *name) {
  return mlirc_attr_field(attr, name).attr;
}

// A recursive subprogram has several spellings, which share its `recId`.
static const mlirc_attr *identity_of(const mlirc_attr *subprogram) {
  mlirc_attr *recursion = field(subprogram, "recId");
  return recursion ? recursion : subprogram;
}

static bool is_same(const mlirc_attr *left, const mlirc_attr *right) {
  return left == right || identity_of(left) == identity_of(right);
}

static const char *name_of(const mlirc_attr *node) {
  return field(node, "name") ? mlirc_attr_text(field(node, "name")) : "(unnamed)";
}

static bool is_definition(const mlirc_attr *subprogram) {
  return mlirc_attr_field(subprogram, "subprogramFlags").number & MLIRC_DI_SP_DEFINITION;
}

// --- Locations ---

static location_scopes scopes_of(const checker *check, mlirc_attr *location,
                                 mlirc_attr *subprogram);

// With no scope of its own, the callee's part is dropped.
static location_scopes scopes_of_call_site(const checker *check, mlirc_attr *location,
                                           mlirc_attr *subprogram) {
  location_scopes caller = scopes_of(check, mlirc_location_child(location, 1), subprogram);
  location_scopes callee = scopes_of(check, mlirc_location_child(location, 0), NULL);
  if (!caller.inner)
    return subprogram ? caller : callee;
  return callee.inner ? (location_scopes){callee.inner, caller.outer} : caller;
}

static location_scopes scopes_of_fused(const checker *check, mlirc_attr *location,
                                       mlirc_attr *subprogram) {
  mlirc_attr *own = mc_subprogram_of(check, mlirc_fused_location_metadata(location));
  location_scopes merged = {0};
  for (size_t i = 0; i < mlirc_location_child_count(location); i++) {
    location_scopes each =
        scopes_of(check, mlirc_location_child(location, i), own ? own : subprogram);
    if (!each.inner)
      return each;
    merged = !i || each.inner == merged.inner ? each : (location_scopes){each.outer, each.outer};
  }
  return merged;
}

static location_scopes scopes_of(const checker *check, mlirc_attr *location,
                                 mlirc_attr *subprogram) {
  switch (mlirc_attr_kind_of(location)) {
  case MLIRC_LOC_FILE:
    return (location_scopes){subprogram, subprogram};
  case MLIRC_LOC_NAME:
    return scopes_of(check, mlirc_location_child(location, 0), subprogram);
  case MLIRC_LOC_CALL_SITE:
    return scopes_of_call_site(check, location, subprogram);
  case MLIRC_LOC_FUSED:
    return scopes_of_fused(check, location, subprogram);
  default:
    return (location_scopes){0};
  }
}

static bool check_definition(mlirc_op *op, mlirc_attr *subprogram) {
  return !subprogram || is_definition(subprogram) || mc_is_debug_stub(subprogram) ||
         mlirc_op_error(op,
                        "has a location in the subprogram %s, which lacks the flag 'Definition'",
                        name_of(subprogram));
}

static bool check_scopes(checker *check, mlirc_op *op, location_scopes scopes) {
  if (scopes.inner && check->subprogram && !is_same(scopes.outer, check->subprogram))
    return mlirc_op_error(op, "is in @%s, but its location is in another subprogram, %s",
                          symbol_text(check->function), name_of(scopes.outer));
  return check_definition(op, scopes.inner) && check_definition(op, scopes.outer);
}

static bool check_location(checker *check, mlirc_op *op, mlirc_attr *location) {
  return !mc_map_add(check->ctx, &check->locations, location) ||
         (mc_check_debug_nodes(check, op, location) &&
          check_scopes(check, op, scopes_of(check, location, check->subprogram)));
}

// Checks the locations in a part of a loop annotation. A followup's may be in any subprogram.
static bool check_loop(checker *check, mlirc_op *op, mlirc_attr *part, bool is_followup) {
  mlirc_llvm_attr_kind kind = mlirc_llvm_attr_kind_of(part);
  if (kind < MLIRC_LLVM_ATTR_LOOP_ANNOTATION || kind > MLIRC_LLVM_ATTR_LOOP_UNSWITCH ||
      (is_followup && !mc_map_add(check->ctx, &check->searched, part)))
    return true;
  for (size_t i = 0; i < mlirc_attr_param_count(part); i++) {
    mlirc_attr *param = mlirc_attr_params(part)[i].attr;
    if (!param || !mlirc_attr_is_location(param)) {
      if (!check_loop(check, op, param, true))
        return false;
      continue;
    }
    location_scopes scopes = scopes_of(check, param, NULL);
    if (!mc_check_debug_nodes(check, op, param) ||
        !(is_followup ? check_definition(op, scopes.inner) : check_scopes(check, op, scopes)))
      return false;
  }
  return true;
}

bool mc_check_locations(checker *check, mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if ((kind == MLIRC_LLVM_BR || kind == MLIRC_LLVM_COND_BR) &&
      !check_loop(check, op, mlirc_op_property(op, MLIRC_LLVM_PROP(loop_annotation)), false))
    return false;
  if (mlirc_attr_has_debug_info(mlirc_op_attributes(op)) && !mc_check_debug_attachments(check, op))
    return false;
  if (!mlirc_op_has_location(op))
    return true;
  // A constant becomes no instruction, so it may be in any subprogram.
  if (mlirc_llvm_family_of(kind) == MLIRC_LLVM_FAMILY_CONSTANT)
    return mc_check_debug_nodes(check, op, mlirc_op_location(op));
  return check_location(check, op, mlirc_op_location(op));
}

bool mc_check_argument_locations(checker *check, mlirc_block *block) {
  mlirc_op *first = mlirc_block_first_op(block);
  bool are_phis = block != mlirc_llvm_body(check->function);
  for (size_t i = 0; i < mlirc_block_argument_count(block); i++) {
    mlirc_attr *location = mlirc_value_location(mlirc_block_argument(block, i));
    if (!(are_phis ? check_location : mc_check_debug_nodes)(check, first, location))
      return false;
  }
  return true;
}

bool mc_check_call_location(checker *check, mlirc_op *call, mlirc_op *callee) {
  if (!check->subprogram || !mlirc_llvm_body(callee) ||
      scopes_of(check, mlirc_op_location(call), check->subprogram).inner)
    return true;
  uint64_t linkage = mlirc_llvm_symbol_linkage(callee);
  if (linkage == MLIRC_LLVM_LINKAGE_WEAK || linkage == MLIRC_LLVM_LINKAGE_LINKONCE ||
      !mlirc_llvm_subprogram(callee))
    return true;
  return mlirc_op_error(call,
                        "in @%s needs a location with a line, because that function and @%s "
                        "both have debug info",
                        symbol_text(check->function), symbol_text(callee));
}

// --- Subprograms ---

bool mc_check_subprogram(checker *check, mlirc_op *function) {
  mlirc_attr *subprogram = mlirc_llvm_subprogram(function);
  check->subprogram = subprogram;
  check->has_scope = subprogram;
  check->debug_arguments.count = 0;
  mc_map_clear(check->ctx, &check->locations);
  mc_map_clear(check->ctx, &check->searched);
  if (!subprogram)
    return true;
  if (is_definition(subprogram) != (mlirc_llvm_body(function) != NULL))
    return mlirc_op_error(function, "has %s body, so its subprogram %s the flag 'Definition'",
                          mlirc_llvm_body(function) ? "a" : "no",
                          mlirc_llvm_body(function) ? "needs" : "can't have");
  if (is_definition(subprogram) != (field(subprogram, "compileUnit") != NULL))
    return mlirc_op_error(function, "has a subprogram that %s a 'compileUnit'",
                          is_definition(subprogram) ? "needs" : "is only declared, so can't have");
  if (!mc_check_debug_nodes(check, function, subprogram))
    return false;
  if (!mlirc_llvm_body(function))
    return true;
  map_value *owner = mc_map_slot(check->ctx, &check->subprograms, subprogram);
  if (owner->pointer) {
    mlirc_op_error(function, "has the subprogram of @%s; give each its own, with a distinct 'id'",
                   symbol_text(owner->pointer));
    return false;
  }
  owner->pointer = function;
  return true;
}

// --- Records ---

// Only one variable may describe each parameter of the function itself.
static bool check_parameter_variable(checker *check, mlirc_op *op, mlirc_attr *variable) {
  uint64_t number = mlirc_attr_field(variable, "arg").number;
  if (!number || number > UINT16_MAX)
    return true;
  if (number >= check->debug_arguments.count)
    vec_resize(check->ctx, &check->debug_arguments, number + 1);
  mlirc_attr **known = &check->debug_arguments.items[number];
  if (*known && field(*known, "name") != field(variable, "name"))
    return mlirc_op_error(op, "describes parameter %" PRIu64 " as %s, but it is %s already", number,
                          name_of(variable), name_of(*known));
  *known = variable;
  return true;
}

bool mc_check_debug_record(checker *check, mlirc_op *op) {
  location_scopes scopes = scopes_of(check, mlirc_op_location(op), check->subprogram);
  bool is_label = mlirc_llvm_op_kind(op) == MLIRC_LLVM_INTR_DBG_LABEL;
  mlirc_attr *subject =
      mlirc_op_property(op, is_label ? MLIRC_LLVM_PROP(label) : MLIRC_LLVM_PROP(varInfo));
  mlirc_attr *home = mc_subprogram_of(check, mc_debug_field(check, subject, "scope"));
  if (!scopes.inner && !check->subprogram)
    return !check->has_scope || mc_check_debug_nodes(check, op, subject);
  // A record with no location is placed at its subject, which must be of this very function.
  if (!scopes.inner && home && !is_same(home, check->subprogram))
    return mlirc_op_error(op,
                          "in @%s has no location, and describes %s of another subprogram, %s; "
                          "give it the location of the inlined call, or erase it",
                          symbol_text(check->function), name_of(subject), name_of(home));
  if (!scopes.inner)
    scopes = (location_scopes){home, home};
  if (!home)
    return mlirc_op_error(op, "describes %s, whose scope is in no subprogram", name_of(subject));
  if (!is_same(home, scopes.inner))
    return mlirc_op_error(op, "describes %s of the subprogram %s, but its location is in %s",
                          name_of(subject), name_of(home), name_of(scopes.inner));
  bool is_inlined = mlirc_attr_kind_of(mlirc_op_location(op)) == MLIRC_LOC_CALL_SITE ||
                    scopes.inner != scopes.outer;
  return mc_check_debug_variable(check, op, subject) &&
         (is_label || is_inlined || !check->subprogram ||
          check_parameter_variable(check, op, subject));
}
