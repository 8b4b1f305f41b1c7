// Gathers LLVM's attributes from properties, `passthrough` arrays and parameters' dictionaries.
#include "buffer.h"
#include "exportable.h"
#include "ops/ops.h"

#include <mlirc/text.h>

#include <stdlib.h>

// As the rows spell them.
enum {
  FUNCTIONS = MLIRC_LLVM_ON_FUNCTIONS,
  PARAMETERS = MLIRC_LLVM_ON_PARAMETERS,
  VALUES = MLIRC_LLVM_ON_VALUES,
  NAMED = MLIRC_LLVM_NAMED,
};

#define ATTRIBUTE_DEF(id, name, places, payload, fit)                                              \
  {name, places, MLIRC_LLVM_PAYLOAD_##payload, MLIRC_LLVM_FIT_##fit},
static const mlirc_llvm_attribute_def defs[] = {
    MLIRC_LLVM_ATTRIBUTES(ATTRIBUTE_DEF){"", MLIRC_LLVM_ON_FUNCTIONS | MLIRC_LLVM_ON_VALUES,
                                         MLIRC_LLVM_PAYLOAD_TEXT, MLIRC_LLVM_FIT_ANY},
};

const mlirc_llvm_attribute_def *mlirc_llvm_attribute_defs(void) { return defs; }

static int compare_name(const void *name, const void *def) {
  return strcmp(name, ((const mlirc_llvm_attribute_def *)def)->name);
}

static mlirc_llvm_attribute_id find_attribute(const char *name) {
  const mlirc_llvm_attribute_def *found =
      bsearch(name, defs, MLIRC_LLVM_ATTRIBUTE_TEXT, sizeof *defs, compare_name);
  return found ? (mlirc_llvm_attribute_id)(found - defs) : MLIRC_LLVM_ATTRIBUTE_TEXT;
}

static mlirc_llvm_attribute text_attribute(mlirc_string key, mlirc_string value) {
  return (mlirc_llvm_attribute){MLIRC_LLVM_ATTRIBUTE_TEXT, .key = key, .value = value};
}

// --- Properties ---

#define HINT_SPELLING(name, constraint, id) {#name, MLIRC_LLVM_ATTRIBUTE_##id, .is_on_calls = true},

static const mlirc_llvm_property_spelling spellings[] = {
    CALL_HINTS(HINT_SPELLING) // and then those of functions alone:
    {MLIRC_LLVM_PROP(optimize_none), MLIRC_LLVM_ATTRIBUTE_OPTNONE},
    {MLIRC_LLVM_PROP(uwtable_kind), MLIRC_LLVM_ATTRIBUTE_UWTABLE},
    {MLIRC_LLVM_PROP(vscale_range), MLIRC_LLVM_ATTRIBUTE_VSCALE_RANGE, .describes_body = true},
    {MLIRC_LLVM_PROP(frame_pointer), MLIRC_LLVM_ATTRIBUTE_TEXT, "frame-pointer"},
    {MLIRC_LLVM_PROP(target_features), MLIRC_LLVM_ATTRIBUTE_TEXT, "target-features"},
    {MLIRC_LLVM_PROP(arm_streaming), MLIRC_LLVM_ATTRIBUTE_TEXT, "aarch64_pstate_sm_enabled"},
    {MLIRC_LLVM_PROP(arm_locally_streaming), MLIRC_LLVM_ATTRIBUTE_TEXT, "aarch64_pstate_sm_body"},
    {MLIRC_LLVM_PROP(arm_streaming_compatible), MLIRC_LLVM_ATTRIBUTE_TEXT,
     "aarch64_pstate_sm_compatible"},
    {MLIRC_LLVM_PROP(arm_new_za), MLIRC_LLVM_ATTRIBUTE_TEXT, "aarch64_new_za"},
    {MLIRC_LLVM_PROP(arm_in_za), MLIRC_LLVM_ATTRIBUTE_TEXT, "aarch64_in_za"},
    {MLIRC_LLVM_PROP(arm_out_za), MLIRC_LLVM_ATTRIBUTE_TEXT, "aarch64_out_za"},
    {MLIRC_LLVM_PROP(arm_inout_za), MLIRC_LLVM_ATTRIBUTE_TEXT, "aarch64_inout_za"},
    {MLIRC_LLVM_PROP(arm_preserves_za), MLIRC_LLVM_ATTRIBUTE_TEXT, "aarch64_preserves_za"},
    {MLIRC_LLVM_PROP(target_cpu), MLIRC_LLVM_ATTRIBUTE_TEXT, "target-cpu", true},
    {MLIRC_LLVM_PROP(tune_cpu), MLIRC_LLVM_ATTRIBUTE_TEXT, "tune-cpu", true},
    {MLIRC_LLVM_PROP(reciprocal_estimates), MLIRC_LLVM_ATTRIBUTE_TEXT, "reciprocal-estimates",
     true},
    {MLIRC_LLVM_PROP(prefer_vector_width), MLIRC_LLVM_ATTRIBUTE_TEXT, "prefer-vector-width", true},
    {MLIRC_LLVM_PROP(no_infs_fp_math), MLIRC_LLVM_ATTRIBUTE_TEXT, "no-infs-fp-math", true},
    {MLIRC_LLVM_PROP(no_nans_fp_math), MLIRC_LLVM_ATTRIBUTE_TEXT, "no-nans-fp-math", true},
    {MLIRC_LLVM_PROP(no_signed_zeros_fp_math), MLIRC_LLVM_ATTRIBUTE_TEXT, "no-signed-zeros-fp-math",
     true},
    {MLIRC_LLVM_PROP(denormal_fp_math), MLIRC_LLVM_ATTRIBUTE_TEXT, "denormal-fp-math", true},
    {MLIRC_LLVM_PROP(denormal_fp_math_f32), MLIRC_LLVM_ATTRIBUTE_TEXT, "denormal-fp-math-f32",
     true},
    {MLIRC_LLVM_PROP(fp_contract), MLIRC_LLVM_ATTRIBUTE_TEXT, "fp-contract", true},
    {MLIRC_LLVM_PROP(instrument_function_entry), MLIRC_LLVM_ATTRIBUTE_TEXT,
     "instrument-function-entry", true},
    {MLIRC_LLVM_PROP(instrument_function_exit), MLIRC_LLVM_ATTRIBUTE_TEXT,
     "instrument-function-exit", true},
    {0},
};

const mlirc_llvm_property_spelling *mlirc_llvm_property_spellings(void) { return spellings; }

static uint64_t memory_bits(mlirc_attr *effects) {
  static const char *const places[] = {"argMem", "inaccessibleMem", "errnoMem",
                                       "other",  "targetMem0",      "targetMem1"};
  uint64_t bits = 0;
  for (size_t i = 0; i < COUNT_OF(places); i++)
    bits |= mlirc_attr_field(effects, places[i]).number << 2 * i;
  return bits;
}

static uint64_t property_number(mlirc_attr *value) {
  switch (mlirc_llvm_attr_kind_of(value)) {
  case MLIRC_LLVM_ATTR_MEMORY_EFFECTS:
    return memory_bits(value);
  case MLIRC_LLVM_ATTR_VSCALE_RANGE:
    return (uint64_t)llvm_vscale_bound(value, "minRange") << 32 |
           (uint32_t)llvm_vscale_bound(value, "maxRange");
  case MLIRC_LLVM_ATTR_UNWIND_TABLE_KIND:
    return mlirc_attr_params(value)[0].number;
  default:
    return 0;
  }
}

static mlirc_string join_features(mlirc_attr *features) {
  text_buffer text = {mlirc_attr_context(features)};
  mlirc_attr *names = mlirc_attr_field(features, "features").attr;
  for (size_t i = 0; i < mlirc_array_count(names); i++) {
    mlirc_string name = mlirc_string_attr_value(mlirc_array_element(names, i));
    mc_buffer_append(&text, ",", i != 0);
    mc_buffer_append(&text, name.data, name.size);
  }
  // Uniqued, so that the many functions of one target share it.
  mlirc_attr *joined = mlirc_string_attr(text.ctx, mc_buffer_string(&text));
  mc_buffer_free(&text);
  return mlirc_string_attr_value(joined);
}

static mlirc_string property_text(mlirc_attr *value) {
  if (mlirc_llvm_attr_kind_of(value) == MLIRC_LLVM_ATTR_TARGET_FEATURES)
    return join_features(value);
  if (mlirc_llvm_attr_kind_of(value) == MLIRC_LLVM_ATTR_FRAME_POINTER_KIND)
    return mlirc_string_of(
        mlirc_enum_keyword(&mc_llvm_frame_pointer_kinds, mlirc_attr_params(value)[0].number));
  if (mlirc_attr_kind_of(value) == MLIRC_ATTR_INTEGER)
    return mlirc_string_of(mlirc_integer_attr_unsigned(value) ? "true" : "false");
  return mlirc_attr_kind_of(value) == MLIRC_ATTR_STRING ? mlirc_string_attr_value(value)
                                                        : mlirc_string_of("");
}

static void read_properties(mlirc_op *op, mlirc_llvm_attribute_list *list) {
  bool is_function = mlirc_llvm_op_kind(op) == MLIRC_LLVM_FUNC;
  bool has_body = is_function && mlirc_llvm_body(op);
  for (size_t i = 0; is_function ? spellings[i].property != NULL : spellings[i].is_on_calls; i++) {
    const mlirc_llvm_property_spelling *spelling = &spellings[i];
    mlirc_attr *value = mlirc_op_property(op, spelling->property);
    if (!value || (spelling->describes_body && !has_body))
      continue;
    mlirc_llvm_attribute attribute = {spelling->id, .number = property_number(value)};
    if (spelling->key)
      attribute = text_attribute(mlirc_string_of(spelling->key), property_text(value));
    if (attribute.id != MLIRC_LLVM_ATTRIBUTE_UWTABLE || attribute.number)
      vec_push(mlirc_op_context(op), list, attribute);
  }
}

// --- Values ---

static bool are_spans(mlirc_attr *value) {
  size_t count = value && mlirc_attr_satisfies(value, &mlirc_is_i64_array_attr)
                     ? mlirc_dense_array_count(value)
                     : 0;
  for (size_t i = 1; i < count; i++)
    if (mlirc_dense_array_integer(value, i - 1) >= mlirc_dense_array_integer(value, i))
      return false;
  return count && count % 2 == 0;
}

// Returns what the value ought to be, or NULL if it is that.
static const char *read_payload(mlirc_attr *value, mlirc_llvm_attribute *attribute) {
  switch (defs[attribute->id].payload) {
  case MLIRC_LLVM_PAYLOAD_NUMBER:
    if (mlirc_attr_kind_of(value) != MLIRC_ATTR_INTEGER)
      return "an integer";
    if (!mc_llvm_integer_fits(value, 64))
      return "within 64 bits";
    attribute->number = mlirc_integer_attr_unsigned(value);
    return NULL;
  case MLIRC_LLVM_PAYLOAD_TYPE:
    if (!value || mlirc_attr_kind_of(value) != MLIRC_ATTR_TYPE)
      return "a type";
    attribute->type = mlirc_type_attr_value(value);
    return NULL;
  case MLIRC_LLVM_PAYLOAD_RANGE:
    attribute->range = value;
    return mlirc_llvm_attr_kind_of(value) == MLIRC_LLVM_ATTR_CONSTANT_RANGE
               ? NULL
               : "an #llvm.constant_range";
  case MLIRC_LLVM_PAYLOAD_SPANS:
    attribute->spans = value;
    return are_spans(value) ? NULL : "an array<i64> of rising offsets, in pairs";
  default:
    return mlirc_attr_kind_of(value) == MLIRC_ATTR_UNIT ? NULL : "left out";
  }
}

static const char *value_fault(mlirc_attr *name, const char *expected) {
  return mlirc_format(mlirc_attr_context(name), "the attribute '%s', whose value must be %s",
                      mlirc_string_attr_value(name).data, expected);
}

// --- Passthrough ---

// A number in decimal or, after "0x", in hexadecimal.
static bool read_number(mlirc_string text, uint64_t *number) {
  static const char digits[] = "0123456789abcdef";
  size_t base = text.size > 2 && !memcmp(text.data, "0x", 2) ? 16 : 10;
  *number = 0;
  for (size_t i = base == 16 ? 2 : 0; i < text.size; i++) {
    int character = text.data[i] >= 'A' ? text.data[i] | ('a' - 'A') : text.data[i];
    const char *digit = memchr(digits, character, base);
    if (!digit || *number > (UINT64_MAX - (uint64_t)(digit - digits)) / base)
      return false;
    *number = *number * base + (uint64_t)(digit - digits);
  }
  return text.size != 0;
}

static bool is_string(const mlirc_attr *attr) {
  return mlirc_attr_kind_of(attr) == MLIRC_ATTR_STRING;
}

// Returns what the value ought to be, or NULL if it is that. `value` is NULL if there is none.
static const char *read_value(mlirc_string key, mlirc_attr *value,
                              mlirc_llvm_attribute *attribute) {
  mlirc_llvm_attribute_payload payload = defs[attribute->id].payload;
  if (payload == MLIRC_LLVM_PAYLOAD_TYPE || payload == MLIRC_LLVM_PAYLOAD_RANGE ||
      payload == MLIRC_LLVM_PAYLOAD_SPANS)
    return read_payload(value, attribute);
  if (value && !is_string(value))
    return "a string";
  mlirc_string text = value ? mlirc_string_attr_value(value) : mlirc_string_of("");
  if (payload == MLIRC_LLVM_PAYLOAD_NUMBER)
    return read_number(text, &attribute->number) ? NULL : "a number, in a string";
  if (payload == MLIRC_LLVM_PAYLOAD_NONE)
    return text.size ? "left out" : NULL;
  *attribute = text_attribute(key, text);
  return NULL;
}

//   entry ::= string | `[` string `,` (string | type | spans) `]`
//           | `[` string `,` string `,` `"string"` `]`         a text, though named like a keyword
static const char *read_entry(mlirc_attr *entry, mlirc_llvm_attribute *attribute) {
  size_t count = mlirc_attr_kind_of(entry) == MLIRC_ATTR_ARRAY ? mlirc_array_count(entry) : 0;
  bool is_text = count == 3 && is_string(mlirc_array_element(entry, 2)) &&
                 mlirc_string_is(mlirc_string_attr_value(mlirc_array_element(entry, 2)), "string");
  bool is_pair = count == 2 || is_text;
  mlirc_attr *name = is_pair ? mlirc_array_element(entry, 0) : entry;
  if (!is_string(name))
    return mlirc_format(mlirc_attr_context(entry),
                        "the attribute %s, which must be a name, or a name and a value",
                        mlirc_attr_text(entry));
  mlirc_string key = mlirc_string_attr_value(name);
  // LLVM prints a key as it is, with no escapes.
  if (strcspn(key.data, "\"\\") != key.size)
    return "an attribute whose name holds a quote, a backslash or a NUL";
  *attribute =
      (mlirc_llvm_attribute){is_text ? MLIRC_LLVM_ATTRIBUTE_TEXT : find_attribute(key.data)};
  const char *expected = read_value(key, is_pair ? mlirc_array_element(entry, 1) : NULL, attribute);
  return expected ? value_fault(name, expected) : NULL;
}

static const char *read_passthrough(mlirc_attr *array, mlirc_llvm_attribute_list *list) {
  if (mlirc_attr_kind_of(array) != MLIRC_ATTR_ARRAY)
    return "an '" MLIRC_LLVM_PASSTHROUGH "' that is not an array";
  for (size_t i = 0; i < mlirc_array_count(array); i++) {
    mlirc_llvm_attribute attribute;
    const char *fault = read_entry(mlirc_array_element(array, i), &attribute);
    if (fault)
      return fault;
    vec_push(mlirc_attr_context(array), list, attribute);
  }
  return NULL;
}

// --- Dictionaries ---

// MLIR's name for `captures(none)`.
#define NO_CAPTURE "llvm.nocapture"

// MLIRC_LLVM_ATTRIBUTE_TEXT for a name that means nothing to LLVM.
static mlirc_llvm_attribute_id find_named_attribute(const char *name) {
  // Inline assembly spells its one attribute without the prefix.
  if (!strcmp(name, "elementtype"))
    return MLIRC_LLVM_ATTRIBUTE_ELEMENTTYPE;
  if (strncmp(name, "llvm.", strlen("llvm.")) != 0)
    return MLIRC_LLVM_ATTRIBUTE_TEXT;
  mlirc_llvm_attribute_id id = find_attribute(name + strlen("llvm."));
  return defs[id].places & MLIRC_LLVM_NAMED ? id : MLIRC_LLVM_ATTRIBUTE_TEXT;
}

bool mc_is_parameter_attribute(const char *name) {
  return find_named_attribute(name) != MLIRC_LLVM_ATTRIBUTE_TEXT ||
         !strcmp(name, MLIRC_LLVM_PASSTHROUGH) || !strcmp(name, NO_CAPTURE);
}

static bool says_nothing(mlirc_llvm_attribute attribute) {
  return (attribute.id == MLIRC_LLVM_ATTRIBUTE_DEREFERENCEABLE ||
          attribute.id == MLIRC_LLVM_ATTRIBUTE_DEREFERENCEABLE_OR_NULL) &&
         !attribute.number;
}

static const char *read_named(mlirc_named_attr entry, mlirc_llvm_attribute_list *list) {
  const char *name = mlirc_string_attr_value(entry.name).data;
  mlirc_attr *value = entry.value;
  mlirc_context *ctx = mlirc_attr_context(value);
  if (!strcmp(name, MLIRC_LLVM_PASSTHROUGH))
    return read_passthrough(value, list);
  if (!strcmp(name, NO_CAPTURE)) {
    vec_push(ctx, list, (mlirc_llvm_attribute){MLIRC_LLVM_ATTRIBUTE_CAPTURES});
    return NULL;
  }
  mlirc_llvm_attribute attribute = {find_named_attribute(name)};
  if (attribute.id == MLIRC_LLVM_ATTRIBUTE_TEXT)
    return NULL;
  const char *expected = read_payload(value, &attribute);
  if (expected)
    return value_fault(entry.name, expected);
  if (!says_nothing(attribute))
    vec_push(ctx, list, attribute);
  return NULL;
}

static const char *read_listed(mlirc_attr *source, mlirc_llvm_attribute_list *list) {
  if (mlirc_attr_kind_of(source) != MLIRC_ATTR_DICTIONARY)
    return read_passthrough(source, list);
  const char *fault = NULL;
  for (size_t i = 0; !fault && i < mlirc_dictionary_count(source); i++)
    fault = read_named(mlirc_dictionary_entry(source, i), list);
  return fault;
}

// --- Entry points ---

typedef struct request {
  mlirc_llvm_attribute_list *list;
  mlirc_op *op;
  mlirc_attr *source;
  const char *fault;
} request;

static bool gather(void *user) {
  request *self = user;
  if (self->op)
    read_properties(self->op, self->list);
  else
    self->fault = read_listed(self->source, self->list);
  return true;
}

bool mlirc_llvm_property_attributes(mlirc_op *op, mlirc_llvm_attribute_list *list) {
  return op && mlirc_protect(mlirc_op_context(op), gather, &(request){list, op});
}

const char *mlirc_llvm_listed_attributes(mlirc_attr *source, mlirc_llvm_attribute_list *list) {
  request self = {list, .source = source};
  return !source || mlirc_protect(mlirc_attr_context(source), gather, &self) ? self.fault
                                                                             : "out of memory";
}
