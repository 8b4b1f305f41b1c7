// LLVM's data layout strings: checking one, and converting to and from a `#dlti.dl_spec`.
//
// A layout is a list of items with `-` between them. An item is a letter and then fields with `:`
// between them, such as `p270:32:32`. Sizes and alignments are in bits.
#include "types/data_layout.h"

#include "buffer.h"
#include "map.h"
#include "types/types.h"
#include "vec.h"

#include <mlirc/dlti.h>
#include <mlirc/text.h>

#include <inttypes.h>

enum { NUMBER_LIMIT = 1 << 24, ALIGNMENT_LIMIT = 1 << 16 };

// --- Reading ---

typedef struct layout_item {
  mlirc_string text;
  char letter;
  char variant; // the letter after `m:` or `F`, or else the last of a pointer's flags
  VEC(uint64_t) numbers;
} layout_item;

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

// Takes the next item off `rest`, whose `data` becomes NULL after the last.
static mlirc_string next_item(mlirc_string *rest) {
  const char *dash = memchr(rest->data, '-', rest->size);
  mlirc_string item = {rest->data, dash ? (size_t)(dash - rest->data) : rest->size};
  *rest = dash ? (mlirc_string){dash + 1, rest->size - item.size - 1} : (mlirc_string){0};
  return item;
}

// Steps over a number of less than NUMBER_LIMIT. Without any digits, it is 0.
static bool read_number(const char **at, const char *end, uint64_t *number) {
  for (*number = 0; *at < end && is_digit(**at) && *number < NUMBER_LIMIT; ++*at)
    *number = *number * 10 + (uint64_t)(**at - '0');
  return *number < NUMBER_LIMIT;
}

// Steps over what stands between an item's letter and its first number.
static const char *read_variant(layout_item *item, const char *at, const char *end) {
  item->variant = 0;
  if (item->letter == 'p') {
    while (at < end && (*at == 'e' || *at == 'u'))
      item->variant = *at++;
  } else if (item->letter == 'F' && at < end) {
    item->variant = *at++;
  } else if (item->letter == 'm' && end - at == 2 && *at == ':') {
    item->variant = at[1];
    at = end;
  } else if (item->letter == 'n' && end - at > 2 && !memcmp(at, "i:", 2)) {
    item->variant = 'i';
    at += 2;
  }
  return at;
}

// Splits an item's text. Only `p` and `a` may leave out their first number.
static bool read_item(mlirc_context *ctx, layout_item *item, mlirc_string text) {
  item->text = text;
  item->numbers.count = 0;
  item->letter = text.size ? *text.data : '-';
  if (!text.size)
    return false;
  const char *end = text.data + text.size;
  const char *at = read_variant(item, text.data + 1, end);
  for (bool first = true; at < end; first = false) {
    if (!first && *at++ != ':')
      return false;
    const char *start = at;
    uint64_t number;
    bool optional = first && (item->letter == 'p' || item->letter == 'a');
    if (!read_number(&at, end, &number) || (at == start && !optional))
      return false;
    vec_push(ctx, &item->numbers, number);
    const char *close = memchr(at, ')', (size_t)(end - at));
    if (first && item->letter == 'p' && close && *at == '(' && close > at + 1)
      at = close + 1; // the address space's name
  }
  return true;
}

// --- Checking ---

static bool is_alignment(uint64_t bits) {
  return bits >= 8 && bits < ALIGNMENT_LIMIT && !(bits & (bits - 1));
}

// `alignments` is the ABI alignment and, if `count` is more than 1, the preferred one.
static const char *alignment_fault(const uint64_t *alignments, size_t count, bool may_be_zero) {
  if (!(is_alignment(alignments[0]) || (may_be_zero && !alignments[0])) ||
      (count > 1 && !is_alignment(alignments[1])))
    return "an alignment must be 8 times a power of two";
  if (count > 1 && alignments[1] < alignments[0])
    return "the preferred alignment is less than the required one";
  return NULL;
}

static const char *pointer_fault(const layout_item *item) {
  const uint64_t *numbers = item->numbers.items;
  size_t count = item->numbers.count;
  if (count < 3 || count > 5 || !numbers[1])
    return "expected `p[space]:size:alignment[:preferred[:index]]`";
  if (item->variant && !numbers[0])
    return "address space 0 takes no flags";
  if (count == 5 && (!numbers[4] || numbers[4] > numbers[1]))
    return "the index size must be from 1 up to the pointer's size";
  return alignment_fault(numbers + 2, count - 2, false);
}

static const char *type_fault(const layout_item *item) {
  const uint64_t *numbers = item->numbers.items;
  size_t count = item->numbers.count;
  bool aggregate = item->letter == 'a';
  if (count < 2 || count > 3 || aggregate != !numbers[0])
    return aggregate ? "expected `a:alignment[:preferred]`"
                     : "expected a size, an alignment and perhaps a preferred one";
  if (item->letter == 'i' && numbers[0] == 8 && numbers[1] != 8)
    return "i8 must be aligned to 8 bits";
  return alignment_fault(numbers + 1, count - 1, aggregate);
}

static const char *item_fault(const layout_item *item) {
  size_t count = item->numbers.count;
  switch (item->letter) {
  case 'e':
  case 'E':
    return count ? "nothing may follow the letter" : NULL;
  case 'm':
    return item->variant && strchr("elomxwa", item->variant) ? NULL : "unknown mangling mode";
  case 'p':
    return pointer_fault(item);
  case 'i':
  case 'f':
  case 'v':
  case 'a':
    return type_fault(item);
  case 'n':
    VEC_EACH(uint64_t, number, &item->numbers)
      if (!*number)
        return "0 is not allowed here";
    return count ? NULL : "expected a list of widths";
  case 'F':
    if (item->variant != 'i' && item->variant != 'n')
      return "expected `Fi` or `Fn`";
    // fall through
  case 'S':
    return count == 1 ? alignment_fault(item->numbers.items, 1, false) : "expected one alignment";
  case 'A':
  case 'G':
  case 'P':
    return count == 1 ? NULL : "expected one address space";
  default:
    return "unknown letter";
  }
}

const char *mlirc_private_llvm_data_layout_fault(mlirc_context *ctx, mlirc_string layout) {
  layout_item item = {0};
  const char *fault = NULL;
  while (!fault && layout.data && (layout.size || item.letter)) {
    bool read = read_item(ctx, &item, next_item(&layout));
    if (item.letter != 's') // obsolete, and ignored
      fault = read ? item_fault(&item) : "expected a letter and then numbers of up to 24 bits";
  }
  vec_free(ctx, &item.numbers);
  if (!fault)
    return NULL;
  return mlirc_format(ctx, "in %s, %s", mlirc_attr_text(mlirc_string_attr(ctx, item.text)), fault);
}

// --- The two forms side by side ---

static const struct layout_key {
  char letter;
  const char *key;
} layout_keys[] = {
    {'e', "dlti.endianness"},           {'E', "dlti.endianness"},
    {'m', "dlti.mangling_mode"},        {'n', "dlti.legal_int_widths"},
    {'S', "dlti.stack_alignment"},      {'F', "dlti.function_pointer_alignment"},
    {'A', "dlti.alloca_memory_space"},  {'G', "dlti.global_memory_space"},
    {'P', "dlti.program_memory_space"},
};

static const mlirc_float_format layout_floats[] = {MLIRC_F16, MLIRC_F32, MLIRC_F64, MLIRC_F80,
                                                   MLIRC_F128};

// --- From a string to a spec ---

// The key that an item has in a spec, or NULL if it has none.
static mlirc_attr *key_of(mlirc_context *ctx, const layout_item *item) {
  unsigned first = item->numbers.count ? (unsigned)item->numbers.items[0] : 0;
  if (item->letter == 'i')
    return mlirc_type_attr(mlirc_integer_type(ctx, first));
  if (item->letter == 'p' && !item->variant)
    return mlirc_type_attr(mlirc_llvm_pointer_type(ctx, first));
  for (size_t i = 0; item->letter == 'f' && i < COUNT_OF(layout_floats); i++)
    if (mlirc_type_width(mlirc_float_type(ctx, layout_floats[i])) == first)
      return mlirc_type_attr(mlirc_float_type(ctx, layout_floats[i]));
  if (item->letter == 'n' && item->variant)
    return NULL;
  for (size_t i = 0; i < COUNT_OF(layout_keys); i++)
    if (layout_keys[i].letter == item->letter)
      return mlirc_string_attr(ctx, mlirc_string_of(layout_keys[i].key));
  return NULL;
}

static mlirc_attr *i64_vector(mlirc_context *ctx, const uint64_t *numbers, size_t count) {
  mlirc_type *type = mlirc_vector_type(mlirc_integer_type(ctx, 64), (int64_t)count, false);
  return mlirc_dense_elements_attr(type, numbers, count * sizeof *numbers);
}

static mlirc_attr *i32_array(mlirc_context *ctx, const uint64_t *numbers, size_t count) {
  uint32_t *narrow = mlirc_alloc(ctx, count * sizeof *narrow);
  for (size_t i = 0; i < count; i++)
    narrow[i] = (uint32_t)numbers[i];
  mlirc_attr *array = mlirc_dense_array_attr(mlirc_integer_type(ctx, 32), narrow, count);
  mlirc_free(ctx, narrow, count * sizeof *narrow);
  return array;
}

// The value for an item that has a key, or NULL if it is the default.
static mlirc_attr *value_of(mlirc_context *ctx, const layout_item *item) {
  const uint64_t *n = item->numbers.items;
  size_t count = item->numbers.count;
  switch (item->letter) {
  case 'e':
  case 'E':
    return mlirc_string_attr(ctx, mlirc_string_of(item->letter == 'e' ? "little" : "big"));
  case 'm':
    return mlirc_string_attr(ctx, (mlirc_string){&item->variant, 1});
  case 'i':
  case 'f':
    return i64_vector(ctx, (uint64_t[]){n[1], n[count - 1]}, 2);
  case 'p':
    return i64_vector(ctx, (uint64_t[]){n[1], n[2], n[count > 3 ? 3 : 2], n[count > 4 ? 4 : 1]}, 4);
  case 'n':
    return i32_array(ctx, n, count);
  case 'F':
    return mlirc_dlti_function_pointer_alignment(ctx, *n, item->variant == 'n');
  case 'S':
    return mlirc_integer_attr(mlirc_integer_type(ctx, 64), (int64_t)*n);
  default:
    return *n ? mlirc_integer_attr(mlirc_integer_type_with_sign(ctx, 64, MLIRC_UNSIGNED),
                                   (int64_t)*n)
              : NULL;
  }
}

typedef struct spec_builder {
  mlirc_context *ctx;
  attr_vec entries;
  pointer_map keys;
  bool complete;
} spec_builder;

// Adds the items whose keys are new and are of one kind: types, or strings.
static void add_entries(spec_builder *spec, mlirc_string layout, mlirc_attr_kind key_kind) {
  layout_item item = {0};
  while (layout.size) {
    bool read = read_item(spec->ctx, &item, next_item(&layout));
    mlirc_attr *key = read ? key_of(spec->ctx, &item) : NULL;
    spec->complete &= key != NULL;
    if (!key || mlirc_attr_kind_of(key) != key_kind || !mc_map_add(spec->ctx, &spec->keys, key))
      continue;
    mlirc_attr *value = value_of(spec->ctx, &item);
    if (value)
      vec_push(spec->ctx, &spec->entries, mlirc_dlti_entry(key, value));
  }
  vec_free(spec->ctx, &item.numbers);
}

mlirc_attr *mlirc_private_llvm_data_layout_to_spec(mlirc_context *ctx, mlirc_string layout,
                                                   bool *complete) {
  mlirc_string defaults =
      mlirc_string_of("e-p:64:64:64-i1:8-i8:8-i16:16-i32:32-i64:32:64-f16:16-f64:64-f128:128");
  spec_builder spec = {ctx, .complete = true};
  add_entries(&spec, layout, MLIRC_ATTR_TYPE);
  add_entries(&spec, defaults, MLIRC_ATTR_TYPE);
  add_entries(&spec, layout, MLIRC_ATTR_STRING);
  add_entries(&spec, defaults, MLIRC_ATTR_STRING);
  *complete = spec.complete;
  mlirc_attr *result = mlirc_dlti_spec(ctx, spec.entries.items, spec.entries.count);
  vec_free(ctx, &spec.entries);
  mc_map_free(ctx, &spec.keys);
  return result;
}

// --- From a spec to a string ---

static bool write_number(text_buffer *text, char letter, mlirc_attr *value) {
  if (mlirc_attr_kind_of(value) != MLIRC_ATTR_INTEGER)
    return false;
  if (mlirc_integer_attr_unsigned(value))
    mc_buffer_printf(text, "-%c%" PRIu64, letter, mlirc_integer_attr_unsigned(value));
  return true;
}

static bool write_named_entry(text_buffer *text, mlirc_string key, mlirc_attr *value) {
  char letter = 0;
  for (size_t i = 0; !letter && i < COUNT_OF(layout_keys); i++)
    if (mlirc_string_is(key, layout_keys[i].key))
      letter = layout_keys[i].letter;
  mlirc_attr_kind kind = mlirc_attr_kind_of(value);
  if (letter == 'e' && kind == MLIRC_ATTR_STRING) {
    bool little = mlirc_string_is(mlirc_string_attr_value(value), "little");
    mc_buffer_add_text(text, little ? "-e" : "-E");
  } else if (letter == 'm' && kind == MLIRC_ATTR_STRING) {
    mc_buffer_printf(text, "-m:%s", mlirc_string_attr_value(value).data);
  } else if (letter == 'n' && kind == MLIRC_ATTR_DENSE_ARRAY) {
    for (size_t i = 0; i < mlirc_dense_array_count(value); i++)
      mc_buffer_printf(text, "%s%" PRId64, i ? ":" : "-n", mlirc_dense_array_integer(value, i));
  } else if (letter == 'F' && mlirc_attr_is_dlti_function_pointer_alignment(value)) {
    uint64_t alignment = mlirc_attr_field(value, "alignment").number;
    bool dependent = mlirc_attr_field(value, "function_dependent").number;
    if (alignment)
      mc_buffer_printf(text, "-F%c%" PRIu64, dependent ? 'n' : 'i', alignment);
  } else {
    return letter && strchr("SAGP", letter) && write_number(text, letter, value);
  }
  return true;
}

static bool write_type_entry(text_buffer *text, mlirc_type *type, mlirc_attr *value) {
  if (mlirc_type_kind_of(type) == MLIRC_TYPE_INDEX)
    return true;
  if (mlirc_attr_kind_of(value) != MLIRC_ATTR_DENSE_ELEMENTS ||
      mlirc_type_kind_of(mlirc_type_element(mlirc_attr_type(value))) != MLIRC_TYPE_INTEGER)
    return false;
  uint64_t n[4] = {0};
  size_t count = (size_t)mlirc_type_element_count(mlirc_attr_type(value));
  for (size_t i = 0; i < count && i < COUNT_OF(n); i++)
    n[i] = mlirc_integer_attr_unsigned(mlirc_dense_elements_get(value, i));
  mlirc_llvm_type_kind kind = mlirc_llvm_type_kind_of(type);
  if (kind == MLIRC_LLVM_TYPE_POINTER) {
    mc_buffer_printf(text, "-p%u:%" PRIu64 ":%" PRIu64 ":%" PRIu64 ":%" PRIu64,
                     mlirc_llvm_pointer_address_space(type), n[0], n[1], n[2],
                     n[count > 3 ? 3 : 0]);
    return true;
  }
  if (kind != MLIRC_LLVM_TYPE_INTEGER &&
      (kind != MLIRC_LLVM_TYPE_FLOAT || mlirc_float_type_format(type) == MLIRC_BF16))
    return false;
  mc_buffer_printf(text, "-%c%u:%" PRIu64, kind == MLIRC_LLVM_TYPE_INTEGER ? 'i' : 'f',
                   mlirc_type_width(type), n[0]);
  if (count > 1 && n[1] != n[0])
    mc_buffer_printf(text, ":%" PRIu64, n[1]);
  return true;
}

// Writes the entries whose keys are of one kind: strings, or types.
static bool write_entries(text_buffer *text, mlirc_op *module, mlirc_attr *spec,
                          mlirc_attr_kind key_kind) {
  for (size_t i = 0; i < mlirc_dlti_spec_count(spec); i++) {
    mlirc_attr *key = mlirc_dlti_entry_key(mlirc_dlti_spec_entry(spec, i));
    mlirc_attr *value = mlirc_dlti_entry_value(mlirc_dlti_spec_entry(spec, i));
    if (mlirc_attr_kind_of(key) == key_kind &&
        !(key_kind == MLIRC_ATTR_TYPE
              ? write_type_entry(text, mlirc_type_attr_value(key), value)
              : write_named_entry(text, mlirc_string_attr_value(key), value)))
      return mlirc_op_error(module, "has the data layout entry %s = %s, which LLVM can't state",
                            mlirc_attr_text(key), mlirc_attr_text(value));
  }
  return true;
}

mlirc_attr *mlirc_private_llvm_data_layout_from_spec(mlirc_op *module, mlirc_attr *spec) {
  mlirc_context *ctx = mlirc_op_context(module);
  text_buffer text = {ctx};
  mlirc_attr *result = NULL;
  if (write_entries(&text, module, spec, MLIRC_ATTR_STRING) &&
      write_entries(&text, module, spec, MLIRC_ATTR_TYPE)) {
    mlirc_string layout = mc_buffer_string(&text);
    if (layout.size)
      layout = (mlirc_string){layout.data + 1, layout.size - 1};
    const char *fault = mlirc_private_llvm_data_layout_fault(ctx, layout);
    if (fault)
      mlirc_op_error(module, "has a data layout that LLVM refuses: %s", fault);
    else
      result = mlirc_string_attr(ctx, layout);
  }
  mc_buffer_free(&text);
  return result;
}
