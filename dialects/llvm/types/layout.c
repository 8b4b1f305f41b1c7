// The layout of a module, and of each type in it.
//
// A type is laid out once, after its members. Named structs may nest without limit, so those that
// wait for a member are on a stack of our own.
#include "bits.h"
#include "map.h"
#include "types/data_layout.h"
#include "types/types.h"
#include "vec.h"

#include <mlirc/dlti.h>
#include <mlirc/llvm_translation.h>

#define MAX_SIZE (UINT64_C(1) << 58)

typedef struct type_entry {
  mlirc_llvm_type_layout layout;
  mlirc_type *type;
  mlirc_type *opaque; // the struct for lack of whose body it has no size, which may yet get one
  bool is_sized;      // false too while its members are laid out, for one that holds itself
  size_t done;        // members
  size_t field_count;
  struct type_entry *waiting; // the type whose member it is, while it is laid out
  struct type_entry *older;
  uint64_t offsets[];
} type_entry;

struct mlirc_llvm_layout {
  mlirc_context *ctx;
  mlirc_data_layout data;
  bool is_known;
  pointer_map entries; // type -> its type_entry
  type_entry *newest;
};

// --- A module's target ---

// An empty string says nothing, as in LLVM.
static mlirc_string string_attribute(const mlirc_op *module, const char *name) {
  mlirc_attr *value = module ? mlirc_op_attribute(module, name) : NULL;
  bool is_string = value && mlirc_attr_kind_of(value) == MLIRC_ATTR_STRING;
  return is_string ? mlirc_string_attr_value(value) : mlirc_string_of("");
}

mlirc_triple mlirc_llvm_module_triple(const mlirc_op *module) {
  return mlirc_triple_parse(string_attribute(module, "llvm.target_triple"));
}

mlirc_llvm_layout *mlirc_llvm_layout_of_string(mlirc_context *ctx, mlirc_string text) {
  mlirc_attr *copy = ctx ? mlirc_string_attr(ctx, text) : NULL;
  mlirc_data_layout data;
  if (!copy || !mlirc_data_layout_parse(mlirc_string_attr_value(copy), &data))
    return NULL;
  mlirc_llvm_layout *layout = mlirc_alloc(ctx, sizeof *layout);
  if (layout)
    *layout = (mlirc_llvm_layout){ctx, data, .is_known = true};
  return layout;
}

typedef struct module_request {
  mlirc_op *module;
  mlirc_llvm_layout *layout;
} module_request;

// Code is generated for the triple, whatever the layout says, so the two must agree on these.
static bool check_against_triple(mlirc_op *module, mlirc_string text) {
  mlirc_triple triple = mlirc_llvm_module_triple(module);
  mlirc_data_layout data;
  if (!triple.data_layout || !mlirc_data_layout_parse(text, &data))
    return true;
  const char *name = string_attribute(module, "llvm.target_triple").data;
  if (data.is_big_endian != triple.is_big_endian)
    return mlirc_op_error(module,
                          "has a %s-endian data layout, but the triple '%s' is not; correct the "
                          "layout, or leave it out",
                          data.is_big_endian ? "big" : "little", name);
  unsigned bits = mlirc_data_layout_pointer(&data, 0).bits;
  return bits == triple.pointer_bits ||
         mlirc_op_error(module,
                        "has a data layout with %u-bit pointers, but those of the triple '%s' have "
                        "%u bits; correct the layout, or leave it out",
                        bits, name, triple.pointer_bits);
}

static bool find_module_layout(void *user) {
  module_request *request = user;
  mlirc_op *module = request->module;
  mlirc_attr *stated = mlirc_op_attribute(module, "llvm.data_layout");
  if (stated && !mc_llvm_verify_data_layout(module, stated))
    return false;
  mlirc_string text = string_attribute(module, "llvm.data_layout");
  bool is_known = text.size;
  if (!is_known) {
    const char *usual = mlirc_llvm_module_triple(module).data_layout;
    mlirc_attr *spec = mlirc_op_attribute(module, "dlti.dl_spec");
    spec = mlirc_attr_is_dlti_spec(spec) ? spec : NULL;
    mlirc_attr *merged = mc_llvm_layout_string(module, spec, mlirc_string_of(usual ? usual : ""));
    if (!merged)
      return false;
    text = mlirc_string_attr_value(merged);
    is_known = usual || mc_llvm_spec_is_whole(spec);
  }
  if (!check_against_triple(module, text))
    return false;
  request->layout = mlirc_llvm_layout_of_string(mlirc_op_context(module), text);
  request->layout->is_known = is_known;
  return true;
}

mlirc_llvm_layout *mlirc_llvm_layout_of_module(mlirc_op *module) {
  module_request request = {module};
  bool found = module && mlirc_protect(mlirc_op_context(module), find_module_layout, &request);
  return found ? request.layout : NULL;
}

static size_t entry_size(size_t field_count) {
  return sizeof(type_entry) + field_count * sizeof(uint64_t);
}

void mlirc_llvm_layout_destroy(mlirc_llvm_layout *layout) {
  if (!layout)
    return;
  for (type_entry *entry = layout->newest, *older; entry; entry = older) {
    older = entry->older;
    mlirc_free(layout->ctx, entry, entry_size(entry->field_count));
  }
  mc_map_free(layout->ctx, &layout->entries);
  mlirc_free(layout->ctx, layout, sizeof *layout);
}

bool mlirc_llvm_layout_is_known(const mlirc_llvm_layout *layout) {
  return layout && layout->is_known;
}

bool mlirc_llvm_has_unknown_target(const mlirc_op *module, const mlirc_llvm_layout *layout) {
  return !mlirc_llvm_layout_is_known(layout) && string_attribute(module, "llvm.target_triple").size;
}

const mlirc_data_layout *mlirc_llvm_layout_data(const mlirc_llvm_layout *layout) {
  return layout ? &layout->data : NULL;
}

// --- Types ---

static bool set_size(type_entry *entry, uint64_t bits, uint64_t alignment) {
  entry->layout.bits = bits;
  entry->layout.store_size = (bits + 7) / 8;
  entry->layout.size = align_up(entry->layout.store_size, alignment);
  entry->layout.alignment = alignment;
  return entry->layout.size <= MAX_SIZE;
}

static mlirc_pointer_layout pointer_layout(const mlirc_data_layout *data, const mlirc_type *type) {
  return mlirc_data_layout_pointer(data, mlirc_llvm_pointer_address_space(type));
}

// `member` is the one that was laid out last.
static bool finish(const mlirc_data_layout *data, type_entry *entry,
                   const mlirc_llvm_type_layout *member) {
  mlirc_type *type = entry->type;
  uint64_t bits = mlirc_type_width(type);
  switch (mlirc_llvm_type_kind_of(type)) {
  case MLIRC_LLVM_TYPE_INTEGER:
    return set_size(entry, bits, mlirc_data_layout_integer_alignment(data, bits));
  case MLIRC_LLVM_TYPE_FLOAT:
    return set_size(entry, bits, mlirc_data_layout_float_alignment(data, bits));
  case MLIRC_LLVM_TYPE_PPC_FP128:
    return set_size(entry, 128, mlirc_data_layout_float_alignment(data, 128));
  case MLIRC_LLVM_TYPE_POINTER:
    return set_size(entry, pointer_layout(data, type).bits, pointer_layout(data, type).alignment);
  case MLIRC_LLVM_TYPE_VECTOR: {
    uint64_t length = (uint64_t)mlirc_type_dimension(type, 0);
    if (mlirc_type_is_scalable(type, 0) || length > UINT32_MAX)
      return false;
    bits = length * member->bits;
    return set_size(entry, bits, mlirc_data_layout_vector_alignment(data, bits));
  }
  case MLIRC_LLVM_TYPE_ARRAY: {
    uint64_t length = mlirc_llvm_array_length(type);
    entry->layout.depth++;
    return (!member->size || length <= MAX_SIZE / member->size) &&
           set_size(entry, length * member->size * 8, member->alignment);
  }
  case MLIRC_LLVM_TYPE_STRUCT: {
    uint64_t alignment = entry->layout.alignment;
    uint64_t least = mlirc_llvm_struct_is_packed(type) ? 1 : data->struct_alignment;
    entry->layout.depth++;
    entry->layout.offsets = entry->offsets;
    return !entry->opaque && set_size(entry, align_up(entry->layout.size, alignment) * 8,
                                      alignment > least ? alignment : least);
  }
  default:
    return false;
  }
}

// NULL after the last.
static mlirc_type *next_member(const type_entry *entry) {
  switch (mlirc_llvm_type_kind_of(entry->type)) {
  case MLIRC_LLVM_TYPE_VECTOR:
    return entry->done ? NULL : mlirc_type_element(entry->type);
  case MLIRC_LLVM_TYPE_ARRAY:
    return entry->done ? NULL : mlirc_llvm_array_element(entry->type);
  default:
    return entry->done < entry->field_count ? mlirc_llvm_struct_field(entry->type, entry->done)
                                            : NULL;
  }
}

static bool add_member(type_entry *entry, const type_entry *member) {
  mlirc_llvm_type_layout *whole = &entry->layout;
  entry->opaque = member->opaque;
  if (!member->is_sized)
    return false;
  if (member->layout.depth > whole->depth)
    whole->depth = member->layout.depth;
  if (entry->field_count) {
    uint64_t alignment = mlirc_llvm_struct_is_packed(entry->type) ? 1 : member->layout.alignment;
    entry->offsets[entry->done] = align_up(whole->size, alignment);
    whole->size = entry->offsets[entry->done] + member->layout.size;
    whole->alignment = alignment > whole->alignment ? alignment : whole->alignment;
  }
  entry->done++;
  return whole->size <= MAX_SIZE;
}

static type_entry *find_entry(const mlirc_llvm_layout *layout, const mlirc_type *type) {
  type_entry *entry = mc_map_get(&layout->entries, type);
  bool is_stale = entry && entry->opaque && !mlirc_llvm_struct_is_opaque(entry->opaque);
  return is_stale ? NULL : entry;
}

static type_entry *begin_entry(mlirc_llvm_layout *layout, mlirc_type *type, type_entry *waiting) {
  bool is_struct = mc_llvm_type_is(type, MLIRC_LLVM_TYPE_STRUCT);
  bool is_opaque = is_struct && mlirc_llvm_struct_is_opaque(type);
  size_t count = is_struct && !is_opaque ? mlirc_llvm_struct_field_count(type) : 0;
  type_entry *entry = mlirc_alloc(layout->ctx, entry_size(count));
  entry->layout.alignment = 1;
  entry->type = type;
  entry->opaque = is_opaque ? type : NULL;
  entry->field_count = count;
  entry->waiting = waiting;
  entry->older = layout->newest;
  layout->newest = entry;
  mc_map_put(layout->ctx, &layout->entries, type, entry);
  return entry;
}

typedef struct type_request {
  mlirc_llvm_layout *layout;
  mlirc_type *type;
} type_request;

static bool lay_out(void *user) {
  type_request *request = user;
  mlirc_llvm_layout *layout = request->layout;
  type_entry *entry = begin_entry(layout, request->type, NULL);
  for (const type_entry *member = entry; entry;) {
    mlirc_type *next = next_member(entry);
    if (!next) {
      entry->is_sized = finish(&layout->data, entry, &member->layout);
      entry = entry->waiting;
    } else if (!(member = find_entry(layout, next))) {
      member = entry = begin_entry(layout, next, entry);
    } else if (!add_member(entry, member)) {
      entry = entry->waiting;
    }
  }
  return true;
}

const mlirc_llvm_type_layout *mlirc_llvm_layout_of_type(mlirc_llvm_layout *layout,
                                                        mlirc_type *type) {
  if (!mlirc_llvm_layout_is_known(layout) || !type)
    return NULL;
  const type_entry *entry = find_entry(layout, type);
  if (!entry && mlirc_protect(layout->ctx, lay_out, &(type_request){layout, type}))
    entry = find_entry(layout, type);
  return entry && entry->is_sized ? &entry->layout : NULL;
}
