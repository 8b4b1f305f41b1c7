// Converts between LLVM's data layout strings and `#dlti.dl_spec`.
#include "types/data_layout.h"

#include "buffer.h"
#include "layout_items.h"
#include "map.h"
#include "types/types.h"
#include "vec.h"

#include <mlirc/dlti.h>
#include <mlirc/text.h>

#include <inttypes.h>

static bool check_string(mlirc_op *module, mlirc_string text, const char *complaint) {
  mlirc_data_layout layout;
  if (mlirc_data_layout_parse(text, &layout))
    return true;
  mlirc_attr *item = mlirc_string_attr(mlirc_op_context(module), layout.faulty_item);
  return mlirc_op_error(module, "%s: in %s, %s", complaint, mlirc_attr_text(item), layout.fault);
}

bool mc_llvm_verify_data_layout(mlirc_op *module, mlirc_attr *value) {
  if (mlirc_attr_kind_of(value) != MLIRC_ATTR_STRING)
    return mlirc_op_error(module, "needs a string as its 'llvm.data_layout'");
  return check_string(module, mlirc_string_attr_value(value), "has an invalid 'llvm.data_layout'");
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
  unsigned first = (unsigned)item->numbers[0];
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

static mlirc_attr *i32_array(mlirc_context *ctx, mlirc_string fields, size_t count) {
  uint32_t *narrow = mlirc_alloc(ctx, count * sizeof *narrow);
  for (size_t i = 0; i < count; i++)
    narrow[i] = mc_next_layout_number(&fields);
  mlirc_attr *array = mlirc_dense_array_attr(mlirc_integer_type(ctx, 32), narrow, count);
  mlirc_free(ctx, narrow, count * sizeof *narrow);
  return array;
}

// The value for an item that has a key, or NULL if it is the default.
static mlirc_attr *value_of(mlirc_context *ctx, const layout_item *item) {
  const uint64_t *n = item->numbers;
  size_t count = item->count;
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
    return i32_array(ctx, item->fields, count);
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
  mlirc_string layout;
  attr_vec entries;
  pointer_map keys;
  mlirc_attr *spec;
} spec_builder;

// Adds the items whose keys are new and are of one kind: types, or strings.
static void add_entries(spec_builder *builder, mlirc_string layout, mlirc_attr_kind key_kind) {
  mlirc_context *ctx = builder->ctx;
  for (layout_item item; mc_next_layout_item(&layout, &item);) {
    mlirc_attr *key = key_of(ctx, &item);
    if (!key || mlirc_attr_kind_of(key) != key_kind || !mc_map_add(ctx, &builder->keys, key))
      continue;
    mlirc_attr *value = value_of(ctx, &item);
    if (value)
      vec_push(ctx, &builder->entries, mlirc_dlti_entry(key, value));
  }
}

static bool build_spec(void *user) {
  spec_builder *builder = user;
  mlirc_string defaults =
      mlirc_string_of("e-p:64:64:64-i1:8-i8:8-i16:16-i32:32-i64:32:64-f16:16-f64:64-f128:128");
  add_entries(builder, builder->layout, MLIRC_ATTR_TYPE);
  add_entries(builder, defaults, MLIRC_ATTR_TYPE);
  add_entries(builder, builder->layout, MLIRC_ATTR_STRING);
  add_entries(builder, defaults, MLIRC_ATTR_STRING);
  builder->spec = mlirc_dlti_spec(builder->ctx, builder->entries.items, builder->entries.count);
  vec_free(builder->ctx, &builder->entries);
  mc_map_free(builder->ctx, &builder->keys);
  return true;
}

mlirc_attr *mlirc_llvm_layout_spec(mlirc_context *ctx, mlirc_string text) {
  spec_builder builder = {ctx, text};
  mlirc_data_layout layout;
  bool is_valid = ctx && mlirc_data_layout_parse(text, &layout);
  return is_valid && mlirc_protect(ctx, build_spec, &builder) ? builder.spec : NULL;
}

// --- From a spec to a string ---

static bool write_number(text_buffer *text, char letter, mlirc_attr *value) {
  if (mlirc_attr_kind_of(value) != MLIRC_ATTR_INTEGER)
    return false;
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

static bool states(mlirc_string layout, const layout_item *wanted) {
  for (layout_item item; mc_next_layout_item(&layout, &item);)
    if (mc_layout_items_clash(&item, wanted))
      return true;
  return false;
}

static void add_item(text_buffer *text, const layout_item *item) {
  if (text->count)
    mc_buffer_add_char(text, '-');
  mc_buffer_append(text, item->text.data, item->text.size);
}

// A spec's 0 asks for LLVM's default, which a string gets by leaving the item out.
static bool is_default(const layout_item *item) {
  return item->is_well_formed && strchr("SFAGP", item->letter) && !item->numbers[0];
}

static void write_over(text_buffer *text, mlirc_string stated, mlirc_string base) {
  layout_item item;
  for (mlirc_string rest = stated; mc_next_layout_item(&rest, &item);)
    if (!is_default(&item))
      add_item(text, &item);
  while (mc_next_layout_item(&base, &item))
    if (!states(stated, &item))
      add_item(text, &item);
}

mlirc_attr *mc_llvm_layout_string(mlirc_op *module, mlirc_attr *spec, mlirc_string base) {
  mlirc_context *ctx = mlirc_op_context(module);
  text_buffer stated = {ctx};
  text_buffer text = {ctx};
  mlirc_attr *result = NULL;
  if (write_entries(&stated, module, spec, MLIRC_ATTR_STRING) &&
      write_entries(&stated, module, spec, MLIRC_ATTR_TYPE)) {
    size_t dash = stated.count != 0;
    write_over(&text, (mlirc_string){mc_buffer_string(&stated).data + dash, stated.count - dash},
               base);
    if (check_string(module, mc_buffer_string(&text), "has a data layout that LLVM refuses"))
      result = mlirc_string_attr(ctx, mc_buffer_string(&text));
  }
  mc_buffer_free(&stated);
  mc_buffer_free(&text);
  return result;
}

// These three are where LLVM's defaults are wrong for the most targets.
bool mc_llvm_spec_is_whole(mlirc_attr *spec) {
  size_t found = 0;
  for (size_t i = 0; i < mlirc_dlti_spec_count(spec); i++) {
    mlirc_attr *key = mlirc_dlti_entry_key(mlirc_dlti_spec_entry(spec, i));
    mlirc_context *ctx = mlirc_attr_context(key);
    found += key == mlirc_string_attr(ctx, mlirc_string_of("dlti.endianness")) ||
             key == mlirc_type_attr(mlirc_llvm_pointer_type(ctx, 0)) ||
             key == mlirc_type_attr(mlirc_integer_type(ctx, 64));
  }
  return found == 3;
}
