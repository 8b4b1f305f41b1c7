// The export check's rules for the attributes that describe a function or a call as a whole.
#include "bits.h"
#include "checker.h"

static const char *name_of(mlirc_llvm_attribute_id id) {
  return mlirc_llvm_attribute_defs()[id].name;
}

// --- Attributes with a number ---

// For a function, `signature` is its type. A call is left to agree with its callee.
static bool is_integer_parameter(mlirc_type *signature, uint64_t index) {
  return !signature || (index < mlirc_llvm_function_param_count(signature) &&
                        mlirc_type_is_integer(mlirc_llvm_function_param(signature, index), 0));
}

static bool is_allocation_kind(uint64_t kind) {
  enum { ALLOC = 1, REALLOC = 2, FREE = 4, UNINITIALIZED = 8, ZEROED = 16, ALIGNED = 32 };
  return is_power_of_two(kind & (ALLOC | REALLOC | FREE)) && kind >> 1 < ALIGNED &&
         (!(kind & FREE) || kind == FREE) && (!(kind & UNINITIALIZED) || !(kind & ZEROED));
}

// Returns what the number ought to be, or NULL if it is that.
static const char *number_fault(const mlirc_llvm_attribute *attribute, mlirc_type *signature) {
  uint64_t number = attribute->number;
  uint64_t high = number >> 32;
  uint64_t low = number & UINT32_MAX;
  switch (attribute->id) {
  case MLIRC_LLVM_ATTRIBUTE_ALIGNSTACK:
    return is_power_of_two(number) && number <= 256 ? NULL : "a power of two up to 256";
  case MLIRC_LLVM_ATTRIBUTE_ALLOCKIND:
    return is_allocation_kind(number) ? NULL : "one of alloc, realloc and free, with its options";
  case MLIRC_LLVM_ATTRIBUTE_ALLOCSIZE:
    return number && is_integer_parameter(signature, high) &&
                   (low == UINT32_MAX || is_integer_parameter(signature, low))
               ? NULL
               : "the positions of integer parameters";
  case MLIRC_LLVM_ATTRIBUTE_MEMORY:
    return number < 1U << 12 ? NULL : "two bits for each of six kinds of memory";
  case MLIRC_LLVM_ATTRIBUTE_UWTABLE:
    return number == 1 || number == 2 ? NULL : "1 for sync or 2 for async";
  case MLIRC_LLVM_ATTRIBUTE_VSCALE_RANGE:
    return is_power_of_two(high) && (!low || (is_power_of_two(low) && high <= low))
               ? NULL
               : "two powers of two, in rising order";
  default:
    return NULL;
  }
}

// --- Attributes with text ---

typedef struct text_rule {
  const char *key;
  const char *values; // with `|` around each; NULL for a number
} text_rule;

#define BOOLEAN "|true|false||"
#define DENORMAL_MODE "|ieee|preserve-sign|positive-zero|dynamic||"

static const text_rule text_rules[] = {
    {"allow_direct_access_in_hot_patch_function", BOOLEAN},
    {"branch-protection-pauth-lr", BOOLEAN},
    {"branch-target-enforcement", BOOLEAN},
    {"denormal-fp-math", DENORMAL_MODE},
    {"denormal-fp-math-f32", DENORMAL_MODE},
    {"frame-pointer", "|all|non-leaf|none|reserved|non-leaf-no-reserve|"},
    {"guarded-control-stack", BOOLEAN},
    {"less-precise-fpmad", BOOLEAN},
    {"loader-replaceable", BOOLEAN},
    {"marked_for_windows_hot_patching", BOOLEAN},
    {"no-infs-fp-math", BOOLEAN},
    {"no-inline-line-tables", BOOLEAN},
    {"no-jump-tables", BOOLEAN},
    {"no-nans-fp-math", BOOLEAN},
    {"no-signed-zeros-fp-math", BOOLEAN},
    {"patchable-function-entry"},
    {"patchable-function-prefix"},
    {"profile-sample-accurate", BOOLEAN},
    {"sign-return-address", "|none|all|non-leaf|"},
    {"sign-return-address-key", "|a_key|b_key|"},
    {"use-sample-profile", BOOLEAN},
    {"warn-stack-size"},
};

static bool is_listed(const char *values, const char *value, size_t size) {
  for (const char *at = values; at[1]; at = strchr(at + 1, '|'))
    if (strcspn(at + 1, "|") == size && !memcmp(at + 1, value, size))
      return true;
  return false;
}

static bool satisfies(const text_rule *rule, mlirc_string value) {
  if (!rule->values)
    return value.size && value.size < 10 && strspn(value.data, "0123456789") == value.size;
  // A denormal mode may be two, for results and for inputs.
  size_t first = strcspn(value.data, ",");
  if (value.data[first] == ',' && !strcmp(rule->values, DENORMAL_MODE))
    return is_listed(rule->values, value.data, first) &&
           is_listed(rule->values, value.data + first + 1, value.size - first - 1);
  return is_listed(rule->values, value.data, value.size);
}

static bool are_features(const char *list) {
  for (const char *comma = list; (comma = strchr(comma, ',')); comma++)
    if (comma[1] != '+' && comma[1] != '-')
      return false;
  return !*list || *list == '+' || *list == '-';
}

static bool has_text(const mlirc_llvm_attribute_list *list, const char *key) {
  VEC_EACH(mlirc_llvm_attribute, attribute, list)
    if (attribute->id == MLIRC_LLVM_ATTRIBUTE_TEXT && mlirc_string_is(attribute->key, key))
      return true;
  return false;
}

static bool check_text(mlirc_op *op, const mlirc_llvm_attribute *attribute) {
  if (mlirc_string_is(attribute->key, "target-features") && !are_features(attribute->value.data))
    return mlirc_op_error(op, "needs '+' or '-' before each of its \"target-features\"");
  for (const text_rule *rule = text_rules; rule != text_rules + COUNT_OF(text_rules); rule++)
    if (rule->key[0] == attribute->key.data[0] && !strcmp(rule->key, attribute->key.data) &&
        !satisfies(rule, attribute->value))
      return mlirc_op_error(op, "has \"%s\" as its \"%s\", which LLVM doesn't know",
                            attribute->value.data, rule->key);
  return true;
}

// A function is in one streaming mode, and treats each of its ZA and ZT0 states in one way.
static bool check_arm_states(mlirc_op *op, const mlirc_llvm_attribute_list *list) {
  static const char *const groups[] = {
      "|aarch64_pstate_sm_enabled|aarch64_pstate_sm_compatible|",
      "|aarch64_new_za|aarch64_in_za|aarch64_out_za|aarch64_inout_za|aarch64_preserves_za|",
      "|aarch64_new_zt0|aarch64_in_zt0|aarch64_out_zt0|aarch64_inout_zt0|aarch64_preserves_zt0|",
  };
  const char *first[COUNT_OF(groups)] = {0};
  VEC_EACH(mlirc_llvm_attribute, attribute, list) {
    if (attribute->id != MLIRC_LLVM_ATTRIBUTE_TEXT || attribute->key.data[0] != 'a')
      continue;
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
      if (!is_listed(groups[i], attribute->key.data, attribute->key.size))
        continue;
      if (first[i] && strcmp(first[i], attribute->key.data) != 0)
        return mlirc_op_error(op, "can't be both \"%s\" and \"%s\"", first[i], attribute->key.data);
      first[i] = attribute->key.data;
    }
  }
  return true;
}

// --- Combinations ---

static bool have_same_value(const mlirc_llvm_attribute *a, const mlirc_llvm_attribute *b) {
  switch (mlirc_llvm_attribute_defs()[a->id].payload) {
  case MLIRC_LLVM_PAYLOAD_TEXT:
    return a->value.size == b->value.size && !memcmp(a->value.data, b->value.data, a->value.size);
  case MLIRC_LLVM_PAYLOAD_TYPE:
    return a->type == b->type;
  case MLIRC_LLVM_PAYLOAD_RANGE:
    return a->range == b->range;
  default:
    return a->number == b->number;
  }
}

bool mc_check_repeated_attributes(checker *check, mlirc_op *op,
                                  const mlirc_llvm_attribute_list *list) {
  mc_map_clear(check->ctx, &check->seen);
  VEC_EACH(mlirc_llvm_attribute, attribute, list) {
    bool is_text = attribute->id == MLIRC_LLVM_ATTRIBUTE_TEXT;
    const void *key = is_text ? (const void *)mlirc_string_attr(check->ctx, attribute->key)
                              : name_of(attribute->id);
    map_value *first = mc_map_slot(check->ctx, &check->seen, key);
    if (first->pointer && !have_same_value(first->pointer, attribute))
      return mlirc_op_error(op, "gives the attribute '%s' two different values",
                            is_text ? attribute->key.data : name_of(attribute->id));
    first->pointer = attribute;
  }
  return true;
}

static bool check_combinations(mlirc_op *op, const bool *has) {
  static const mlirc_llvm_attribute_id exclusive[][2] = {
      {MLIRC_LLVM_ATTRIBUTE_NOINLINE, MLIRC_LLVM_ATTRIBUTE_ALWAYSINLINE},
      {MLIRC_LLVM_ATTRIBUTE_OPTNONE, MLIRC_LLVM_ATTRIBUTE_OPTSIZE},
      {MLIRC_LLVM_ATTRIBUTE_OPTNONE, MLIRC_LLVM_ATTRIBUTE_MINSIZE},
      {MLIRC_LLVM_ATTRIBUTE_OPTNONE, MLIRC_LLVM_ATTRIBUTE_OPTDEBUG},
      {MLIRC_LLVM_ATTRIBUTE_OPTDEBUG, MLIRC_LLVM_ATTRIBUTE_OPTSIZE},
      {MLIRC_LLVM_ATTRIBUTE_OPTDEBUG, MLIRC_LLVM_ATTRIBUTE_MINSIZE},
      {MLIRC_LLVM_ATTRIBUTE_SANITIZE_REALTIME, MLIRC_LLVM_ATTRIBUTE_SANITIZE_REALTIME_BLOCKING},
  };
  for (size_t i = 0; i < COUNT_OF(exclusive); i++)
    if (has[exclusive[i][0]] && has[exclusive[i][1]])
      return mlirc_op_error(op, "can't be both '%s' and '%s'", name_of(exclusive[i][0]),
                            name_of(exclusive[i][1]));
  return !has[MLIRC_LLVM_ATTRIBUTE_OPTNONE] || has[MLIRC_LLVM_ATTRIBUTE_NOINLINE] ||
         mlirc_op_error(op, "needs 'noinline' along with 'optnone'");
}

static bool check_function_only(mlirc_op *op, const bool *has) {
  if (has[MLIRC_LLVM_ATTRIBUTE_BUILTIN])
    return mlirc_op_error(op, "has 'builtin', which is for calls");
  if (has[MLIRC_LLVM_ATTRIBUTE_JUMPTABLE] &&
      mlirc_op_number(op, MLIRC_LLVM_PROP(unnamed_addr)) != MLIRC_LLVM_UNNAMED_ADDR_GLOBAL)
    return mlirc_op_error(op, "needs 'unnamed_addr' along with 'jumptable'");
  mlirc_block *entry = has[MLIRC_LLVM_ATTRIBUTE_NAKED] ? mlirc_llvm_body(op) : NULL;
  for (size_t i = 0; entry && i < mlirc_block_argument_count(entry); i++)
    if (mlirc_value_first_use(mlirc_block_argument(entry, i)))
      return mlirc_op_error(op, "is 'naked', so can't use its parameters");
  return true;
}

bool mc_check_whole_attributes(mlirc_op *op, const mlirc_llvm_attribute_list *list,
                               mlirc_type *signature) {
  bool has[MLIRC_LLVM_ATTRIBUTE_TEXT + 1] = {0};
  VEC_EACH(mlirc_llvm_attribute, attribute, list) {
    has[attribute->id] = true;
    if (!(mlirc_llvm_attribute_defs()[attribute->id].places & MLIRC_LLVM_ON_FUNCTIONS))
      return mlirc_op_error(op, "has '%s', which is for parameters", name_of(attribute->id));
    if (attribute->id == MLIRC_LLVM_ATTRIBUTE_TEXT && !check_text(op, attribute))
      return false;
    const char *expected = number_fault(attribute, signature);
    if (expected)
      return mlirc_op_error(op, "needs %s as its '%s'", expected, name_of(attribute->id));
  }
  if (has_text(list, "sign-return-address-key") && !has_text(list, "sign-return-address"))
    return mlirc_op_error(op, "needs \"sign-return-address\" along with its key");
  return check_combinations(op, has) && check_arm_states(op, list) &&
         (!signature || check_function_only(op, has));
}
