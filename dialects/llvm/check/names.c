// The export check's rules for the names of attributes. Export reads only those that it knows, so
// one that is misspelled or misplaced would be dropped without a word.
#include "known_attributes.h"
#include "nearest.h"

#define PREFIX "llvm."

static bool has_prefix(const char *name) { return !strncmp(name, PREFIX, strlen(PREFIX)); }

// A name with no prefix is its author's to use, so only a very near one counts as a slip.
static bool is_slip(const nearest_name *nearest) {
  return nearest->best && nearest->distance <= (nearest->typed.size - 1) / 4 &&
         nearest->distance <= 2;
}

// Offers LLVM's attributes that may stand in any of `places`.
static void offer_attributes(nearest_name *nearest, unsigned places) {
  for (int id = 0; id < MLIRC_LLVM_ATTRIBUTE_TEXT; id++)
    if (mlirc_llvm_attribute_defs()[id].places & places)
      mc_nearest_offer(nearest, mlirc_llvm_attribute_defs()[id].name);
}

// --- On an op ---

static bool is_function(mlirc_op *op) { return mlirc_llvm_op_kind(op) == MLIRC_LLVM_FUNC; }

// Words of LLVM IR that are far from the names of their properties.
static const struct {
  const char *word, *property;
} other_spellings[] = {
    {"align", "alignment"},     {"atomic", "ordering"},        {"cconv", "CConv"},
    {"disjoint", "isDisjoint"}, {"exact", "isExact"},          {"fastmath", "fastmathFlags"},
    {"gc", "garbageCollector"}, {"inbounds", "noWrapFlags"},   {"musttail", "TailCallKind"},
    {"nneg", "nonNeg"},         {"nsw", "overflowFlags"},      {"nuw", "overflowFlags"},
    {"tail", "TailCallKind"},   {"overflow", "overflowFlags"}, {"volatile", "isVolatile"},
};

// The property that `word` was meant to set, or NULL.
static const char *meant_property(const mlirc_op_def *def, const char *word) {
  for (size_t i = 0; i < COUNT_OF(other_spellings); i++)
    if (!strcmp(word, other_spellings[i].word) &&
        mlirc_llvm_find_property(def, other_spellings[i].property))
      return other_spellings[i].property;
  nearest_name nearest = {mlirc_string_of(word)};
  for (const mlirc_property_def *each = def->properties; each && each->name; each++)
    mc_nearest_offer(&nearest, each->name);
  return is_slip(&nearest) ? nearest.best : NULL;
}

// What to write in place of `word`, as the end of a message. NULL if it is like nothing known.
static const char *advice_for(mlirc_op *op, const char *word) {
  mlirc_context *ctx = mlirc_op_context(op);
  const char *property = meant_property(mlirc_op_def_of(op), word);
  if (property)
    return mlirc_format(ctx, "; did you mean the property '%s'?", property);
  nearest_name nearest = {mlirc_string_of(word)};
  if (is_function(op) || mc_becomes_call(op))
    offer_attributes(&nearest, MLIRC_LLVM_ON_FUNCTIONS);
  if (!is_slip(&nearest))
    return NULL;
  return mlirc_format(ctx, "; did you mean %s = [\"%s\"]?",
                      is_function(op) ? "passthrough" : MLIRC_LLVM_PASSTHROUGH, nearest.best);
}

static bool refuse(mlirc_op *op, const char *name, const char *advice) {
  return mlirc_op_error(op, "has the attribute '%s', which export would drop%s", name, advice);
}

static bool check_known(checker *check, mlirc_op *op, const known_attribute *known,
                        mlirc_attr *value) {
  if (!mc_attribute_suits(known, op))
    return mlirc_op_error(op, "has the attribute '%s', which is only for %s", known->name,
                          known->holders);
  if (known->constraint && !mlirc_attr_satisfies(value, known->constraint))
    return mlirc_op_error(op, "needs %s as its '%s'", known->constraint->description, known->name);
  return !known->check_value || known->check_value(check, op, value);
}

static bool check_prefixed_name(checker *check, mlirc_op *op, const char *name, mlirc_attr *value) {
  nearest_name nearest = {mlirc_string_of(name)};
  for (size_t i = 0; mc_known_attributes[i].name; i++)
    if (!strcmp(name, mc_known_attributes[i].name))
      return check_known(check, op, &mc_known_attributes[i], value);
  for (size_t i = 0; mc_known_attributes[i].name; i++)
    if (mc_attribute_suits(&mc_known_attributes[i], op))
      mc_nearest_offer(&nearest, mc_known_attributes[i].name);
  const char *advice = advice_for(op, name + strlen(PREFIX));
  return refuse(op, name, advice ? advice : mc_nearest_hint(mlirc_op_context(op), &nearest));
}

static bool check_bare_name(mlirc_op *op, const char *name) {
  for (size_t i = 0; mc_known_attributes[i].name; i++) {
    const known_attribute *known = &mc_known_attributes[i];
    nearest_name nearest = {mlirc_string_of(name)};
    mc_nearest_offer(&nearest, known->name + strlen(PREFIX));
    if (is_slip(&nearest) && mc_attribute_suits(known, op))
      return refuse(op, name,
                    mlirc_format(mlirc_op_context(op), "; did you mean '%s'?", known->name));
  }
  const char *advice = advice_for(op, name);
  return !advice || refuse(op, name, advice);
}

bool mc_check_attribute_names(checker *check, mlirc_op *op) {
  mlirc_attr *attributes = mlirc_op_attributes(op);
  size_t count = mlirc_dictionary_count(attributes);
  // An export hook may read any attribute of its op.
  if (!count || (mlirc_llvm_op_kind(op) == MLIRC_LLVM_FOREIGN && op != check->module))
    return true;
  for (size_t i = 0; i < count; i++) {
    mlirc_attr *key = mlirc_dictionary_entry(attributes, i).name;
    const char *name = mlirc_string_attr_value(key).data;
    if (has_prefix(name)) {
      if (!check_prefixed_name(check, op, name, mlirc_dictionary_entry(attributes, i).value))
        return false;
    } else if (!strchr(name, '.')) {
      // The search for a near name is slow, and a front end may tag every op.
      map_value *passed = mc_map_slot(check->ctx, &check->bare_names, key);
      if (!passed->pointer)
        passed->pointer = mc_pool_map(check->ctx, &check->records);
      if (!mc_map_get(passed->pointer, mlirc_op_def_of(op)) && !check_bare_name(op, name))
        return false;
      mc_map_put(check->ctx, passed->pointer, mlirc_op_def_of(op), op);
    }
  }
  return true;
}

// --- On a parameter or result ---

static bool check_parameter_name(mlirc_op *op, const char *name) {
  bool is_prefixed = has_prefix(name);
  if (mc_is_parameter_attribute(name) || (!is_prefixed && strchr(name, '.')))
    return true;
  nearest_name nearest = {mlirc_string_of(name + (is_prefixed ? strlen(PREFIX) : 0))};
  mc_nearest_offer(&nearest, "nocapture");
  mc_nearest_offer(&nearest, "passthrough");
  offer_attributes(&nearest, MLIRC_LLVM_ON_VALUES);
  if (!is_prefixed && !is_slip(&nearest))
    return true;
  mlirc_context *ctx = mlirc_op_context(op);
  const char *meant = nearest.best ? mlirc_format(ctx, PREFIX "%s", nearest.best) : NULL;
  const char *advice = "";
  if (meant && mc_is_parameter_attribute(meant))
    advice = mlirc_format(ctx, "; did you mean '%s'?", meant);
  else if (meant)
    advice =
        mlirc_format(ctx, "; did you mean " MLIRC_LLVM_PASSTHROUGH " = [\"%s\"]?", nearest.best);
  return mlirc_op_error(op, "has '%s' on a parameter or result, which export would drop%s", name,
                        advice);
}

bool mc_check_parameter_names(mlirc_op *op, mlirc_attr *dictionary) {
  for (size_t i = 0; i < mlirc_dictionary_count(dictionary); i++) {
    mlirc_attr *name = mlirc_dictionary_entry(dictionary, i).name;
    if (!check_parameter_name(op, mlirc_string_attr_value(name).data))
      return false;
  }
  return true;
}
