// The C type that an LLVM type stands for, or that `abi.type` states for it.
//
// Integers are signed, an i1 is a bool and any odd width is a _BitInt. A struct that ends in an
// array of length 0 ends in a flexible array.
#include "c_types.h"

#include "vec.h"

#include <mlirc/text.h>

// Leaves room for a struct around the type, within the limit of <mlirc/abi.h>.
enum { MAX_DEPTH = 500 };

// --- The target ---

static void *allocate_in_context(size_t size, void *ctx) { return mlirc_alloc(ctx, size); }
static void release_to_context(void *memory, size_t size, void *ctx) {
  mlirc_free(ctx, memory, size);
}

mlirc_string mc_triple_of(mlirc_op *module) {
  mlirc_attr *triple = mlirc_op_attribute(module, "llvm.target_triple");
  bool is_string = triple && mlirc_attr_kind_of(triple) == MLIRC_ATTR_STRING;
  return is_string ? mlirc_string_attr_value(triple) : mlirc_string_of("");
}

static mlirc_abi *create_abi(mlirc_op *module) {
  return mlirc_abi_create(
      mc_triple_of(module),
      &(mlirc_allocator){allocate_in_context, release_to_context, mlirc_op_context(module)});
}

bool mc_has_c_abi(mlirc_op *module) {
  if (!mc_triple_of(module).size)
    return false;
  mlirc_abi *abi = create_abi(module);
  bool is_known = !mlirc_abi_error(abi);
  mlirc_abi_destroy(abi);
  return is_known;
}

bool mc_c_types_open(c_types *types, mlirc_op *module, mlirc_op *user) {
  mlirc_context *ctx = mlirc_op_context(module);
  mlirc_string triple = mc_triple_of(module);
  *types = (c_types){ctx, .triple = mlirc_triple_parse(triple), .fault_path = {ctx}};
  if (!triple.size)
    return mlirc_op_error(user, "needs the C ABI, which depends on the target; give the module an "
                                "'llvm.target_triple'");
  types->abi = create_abi(module);
  if (mlirc_abi_error(types->abi)) {
    mlirc_op_report(user, MLIRC_ERROR, "%s", mlirc_abi_error(types->abi));
    return false;
  }
  types->layout = mlirc_llvm_layout_of_module(module);
  return types->layout != NULL;
}

void mc_c_types_close(c_types *types) {
  mlirc_abi_destroy(types->abi);
  mlirc_llvm_layout_destroy(types->layout);
  mc_map_free(types->ctx, &types->registers);
  for (size_t i = 0; i < COUNT_OF(types->views); i++) {
    mc_map_free(types->ctx, &types->views[i][0]);
    mc_map_free(types->ctx, &types->views[i][1]);
  }
  mc_buffer_free(&types->fault_path);
}

void mc_c_types_set_vector_bits(c_types *types, unsigned bits) {
  types->vector_level = bits / 256;
  mlirc_abi_set_vector_bits(types->abi, bits);
}

// --- Faults ---

void *mc_c_types_fail(c_types *types, const char *fault) {
  types->fault = fault;
  types->fault_path.count = 0;
  return NULL;
}

bool mc_c_types_report(c_types *types, mlirc_op *op, const char *subject) {
  enum { LONGEST_PATH = 200 };
  mlirc_string path = mc_buffer_string(&types->fault_path);
  return mlirc_op_error(op, "can't be stated in C: %s%s %s",
                        path.size > LONGEST_PATH ? "a field deep in " : path.data, subject,
                        types->fault);
}

bool mc_c_types_descend(c_types *types) {
  return ++types->depth <= MAX_DEPTH ||
         mc_c_types_fail(types, mlirc_format(types->ctx, "nests more than %d deep", MAX_DEPTH));
}

// --- From LLVM's types ---

static mlirc_abi_kind float_kind(mlirc_type *type) {
  static const mlirc_abi_kind kinds[] = {
      [MLIRC_F16] = MLIRC_ABI_FLOAT16, [MLIRC_BF16] = MLIRC_ABI_BFLOAT16,
      [MLIRC_F32] = MLIRC_ABI_FLOAT,   [MLIRC_F64] = MLIRC_ABI_DOUBLE,
      [MLIRC_F80] = MLIRC_ABI_FLOAT80, [MLIRC_F128] = MLIRC_ABI_FLOAT128,
  };
  return kinds[mlirc_float_type_format(type)];
}

static const mlirc_abi_type *integer_type(mlirc_abi *abi, unsigned bits) {
  if (bits == 1)
    return mlirc_abi_scalar_type(abi, MLIRC_ABI_BOOL);
  const mlirc_abi_type *plain = mlirc_abi_integer_type(abi, bits, true);
  return plain ? plain : mlirc_abi_bit_int_type(abi, bits, true);
}

// A big-endian _BitInt is at the end of C's object, and at the start of LLVM's.
static bool ends_otherwise(const c_types *types, const mlirc_abi_type *type) {
  return types->triple.is_big_endian && type->kind == MLIRC_ABI_BIT_INT &&
         (type->bits + 7) / 8 != type->size;
}

static void add_parts(c_view *view, const c_view *part, uint64_t count) {
  const uint64_t limit = UINT32_MAX;
  uint64_t added = part->parts * (count < limit ? count : limit);
  view->parts = added < limit - view->parts ? view->parts + added : limit;
  view->same_layout &= part->same_layout;
  view->has_spare_bits |= part->has_spare_bits;
}

static bool view_sequence(c_types *types, mlirc_type *type, bool is_cxx, c_view *view) {
  bool is_array = mlirc_llvm_type_kind_of(type) == MLIRC_LLVM_TYPE_ARRAY;
  const c_view *element = mc_c_view(
      types, is_array ? mlirc_llvm_array_element(type) : mlirc_type_element(type), is_cxx);
  if (!element)
    return false;
  uint64_t length =
      is_array ? mlirc_llvm_array_length(type) : (uint64_t)mlirc_type_dimension(type, 0);
  view->type =
      (is_array ? mlirc_abi_array_type : mlirc_abi_vector_type)(types->abi, element->type, length);
  if (is_array)
    add_parts(view, element, length);
  return true;
}

static bool view_struct(c_types *types, mlirc_type *type, bool is_cxx, c_view *view) {
  size_t count = mlirc_llvm_struct_field_count(type);
  mlirc_abi_field *fields = mlirc_alloc(types->ctx, count * sizeof *fields);
  for (size_t i = 0; i < count; i++) {
    const c_view *field = mc_c_view(types, mlirc_llvm_struct_field(type, i), is_cxx);
    if (!field) {
      mc_buffer_printf(&types->fault_path, "field %zu of ", i);
      return false;
    }
    const mlirc_abi_type *c = field->type;
    bool is_flexible = i && i + 1 == count && c->kind == MLIRC_ABI_ARRAY && !c->length;
    fields[i].type =
        is_flexible ? mlirc_abi_array_type(types->abi, c->element, MLIRC_ABI_FLEXIBLE) : c;
    add_parts(view, field, 1);
  }
  mlirc_attr *name = mlirc_llvm_struct_name(type);
  view->type = mlirc_abi_record_type(
      types->abi,
      &(mlirc_abi_record){fields, count, .tag = name ? mlirc_string_attr_value(name).data : NULL,
                          .is_packed = mlirc_llvm_struct_is_packed(type), .is_cxx = is_cxx});
  mlirc_free(types->ctx, fields, count * sizeof *fields);
  const llvm_layout *layout = mc_llvm_layout(types, type);
  for (size_t i = 0; view->type && i < count; i++)
    view->same_layout &= view->type->bit_offsets[i] == layout->offsets[i] * 8;
  return true;
}

// Fails only for a fault in a part. The type's own fault leaves `view->type` NULL.
static bool fill_view(c_types *types, mlirc_type *type, bool is_cxx, c_view *view) {
  switch (mlirc_llvm_type_kind_of(type)) {
  case MLIRC_LLVM_TYPE_INTEGER:
    view->type = integer_type(types->abi, mlirc_type_width(type));
    if (view->type && ends_otherwise(types, view->type)) {
      view->same_layout = false;
      view->has_spare_bits = true;
    }
    return true;
  case MLIRC_LLVM_TYPE_FLOAT:
    view->type = mlirc_abi_scalar_type(types->abi, float_kind(type));
    return true;
  case MLIRC_LLVM_TYPE_POINTER:
    view->type = mlirc_abi_scalar_type(types->abi, MLIRC_ABI_POINTER);
    return !mlirc_llvm_pointer_address_space(type) ||
           mc_llvm_layout(types, type)->size == view->type->size ||
           mc_c_types_fail(types, "is a pointer of another size than C's");
  case MLIRC_LLVM_TYPE_STRUCT:
    return view_struct(types, type, is_cxx, view);
  case MLIRC_LLVM_TYPE_PPC_FP128:
    view->type = mlirc_abi_scalar_type(types->abi, MLIRC_ABI_DOUBLE_DOUBLE);
    return true;
  default:
    return view_sequence(types, type, is_cxx, view);
  }
}

const c_view *mc_c_view(c_types *types, mlirc_type *type, bool is_cxx) {
  c_view *view = mc_map_get(&types->views[types->vector_level][is_cxx], type);
  if (view)
    return view;
  // Having a layout also proves that the type has a size, and doesn't hold itself.
  const llvm_layout *layout = mc_llvm_layout(types, type);
  if (!layout)
    return NULL;
  view = mlirc_alloc(types->ctx, sizeof *view);
  *view = (c_view){.same_layout = true, .has_spare_bits = has_spare_bits(type), .parts = 1};
  bool has_parts = mc_c_types_descend(types) && fill_view(types, type, is_cxx, view);
  types->depth--;
  if (!has_parts)
    return NULL;
  if (!view->type)
    return mc_c_types_fail(types, mlirc_format(types->ctx, "has the type '%s', but %s",
                                               mlirc_type_text(type), mlirc_abi_error(types->abi)));
  view->same_layout &= view->type->size == layout->size;
  if (view->same_layout && !view->has_spare_bits && layout->size > MAX_SMALL_SIZE)
    view->parts = 1;
  mc_map_put(types->ctx, &types->views[types->vector_level][is_cxx], type, view);
  return view;
}

// --- From `abi.type` ---

static c_view *parse_view(c_types *types, mlirc_attr *text, bool is_cxx) {
  c_view *view = mc_map_get(&types->views[types->vector_level][is_cxx], text);
  if (view)
    return view;
  const mlirc_abi_type *type =
      mlirc_abi_parse_type(types->abi, mlirc_string_attr_value(text), is_cxx);
  if (!type || type->kind == MLIRC_ABI_VOID)
    return mc_c_types_fail(types, mlirc_format(types->ctx, "has a faulty 'abi.type': %s",
                                               type ? "it is void" : mlirc_abi_error(types->abi)));
  view = mlirc_alloc(types->ctx, sizeof *view);
  *view = (c_view){type, .is_stated = true, .same_layout = true};
  mc_map_put(types->ctx, &types->views[types->vector_level][is_cxx], text, view);
  return view;
}

static void *fail_for_size(c_types *types, uint64_t llvm_size, uint64_t c_size) {
  return mc_c_types_fail(types,
                         mlirc_format(types->ctx, "has %llu bytes in LLVM and %llu in C",
                                      (unsigned long long)llvm_size, (unsigned long long)c_size));
}

typedef struct padding_walk {
  c_types *types;
  c_view *view;
  uint64_t gaps; // met so far
} padding_walk;

static bool check_gap(padding_walk *walk, uint64_t start, uint64_t end) {
  walk->gaps += start != end;
  return start == end || !mlirc_abi_has_data(walk->view->type, start, end - start) ||
         mc_c_types_fail(walk->types,
                         mlirc_format(walk->types->ctx,
                                      "has padding at byte %llu, where its 'abi.type' has data; "
                                      "use a type with none, such as an array of i8",
                                      (unsigned long long)start / 8));
}

// Checks that C has no data in the padding of an LLVM value that lies at the bit `at`.
static bool check_padding(padding_walk *walk, mlirc_type *type, uint64_t at) {
  const llvm_layout *layout = mc_llvm_layout(walk->types, type);
  uint64_t end = at + layout->size * 8;
  if (++walk->view->parts > MAX_MOVED_PARTS)
    return mc_c_types_fail(walk->types,
                           "has too many fields to match with its 'abi.type'; use an array of i8");
  walk->view->has_spare_bits |= has_spare_bits(type);
  if (!llvm_is_aggregate(type)) {
    uint64_t first =
        walk->types->triple.is_big_endian ? at + layout->store_size * 8 - layout->bits : at;
    return check_gap(walk, at, first) && check_gap(walk, first + layout->bits, end);
  }
  if (mlirc_llvm_type_kind_of(type) == MLIRC_LLVM_TYPE_ARRAY) {
    mlirc_type *element = mlirc_llvm_array_element(type);
    uint64_t stride = mc_llvm_layout(walk->types, element)->size * 8;
    // If the first element has no gap, then none has.
    for (uint64_t gaps = walk->gaps; at < end; at = gaps == walk->gaps ? end : at + stride)
      if (!check_padding(walk, element, at))
        return false;
    return true;
  }
  uint64_t covered = at;
  for (size_t i = 0; i < mlirc_llvm_struct_field_count(type); i++) {
    mlirc_type *field = mlirc_llvm_struct_field(type, i);
    uint64_t start = at + layout->offsets[i] * 8;
    if (!check_gap(walk, covered, start) || !check_padding(walk, field, start))
      return false;
    covered = start + mc_llvm_layout(walk->types, field)->size * 8;
  }
  return check_gap(walk, covered, end);
}

const c_view *mc_c_stated_view(c_types *types, mlirc_type *type, mlirc_attr *text, bool is_cxx) {
  const llvm_layout *layout = mc_llvm_layout(types, type);
  c_view *view = layout ? parse_view(types, text, is_cxx) : NULL;
  if (!view || view->checked == type)
    return view;
  if (layout->size < view->type->data_size || layout->size > view->type->size)
    return fail_for_size(types, layout->size, view->type->size);
  *view = (c_view){view->type, .is_stated = true, .same_layout = true};
  if (!check_padding(&(padding_walk){types, view}, type, 0))
    return NULL;
  view->checked = type;
  return view;
}

// --- Objects in memory ---

static bool check_fields(c_types *types, mlirc_type *type, const c_view *view) {
  const llvm_layout *layout = mc_llvm_layout(types, type);
  for (size_t i = 0; i < mlirc_llvm_struct_field_count(type); i++) {
    mlirc_type *field = mlirc_llvm_struct_field(type, i);
    unsigned long long offset = view->type->bit_offsets[i] / 8;
    if (offset != layout->offsets[i])
      mc_c_types_fail(types, mlirc_format(types->ctx, "is at offset %llu in LLVM and %llu in C",
                                          (unsigned long long)layout->offsets[i], offset));
    else if (mc_c_check_same_layout(types, field, mc_c_view(types, field, false)))
      continue;
    mc_buffer_printf(&types->fault_path, "field %zu of ", i);
    return false;
  }
  return true;
}

bool mc_c_check_same_layout(c_types *types, mlirc_type *type, const c_view *view) {
  if (!view->same_layout && mlirc_llvm_type_kind_of(type) == MLIRC_LLVM_TYPE_STRUCT &&
      !check_fields(types, type, view))
    return false;
  if (!view->same_layout && mlirc_llvm_type_kind_of(type) == MLIRC_LLVM_TYPE_ARRAY) {
    mlirc_type *element = mlirc_llvm_array_element(type);
    if (!mc_c_check_same_layout(types, element, mc_c_view(types, element, false)))
      return false;
  }
  uint64_t size = mc_llvm_layout(types, type)->size;
  return size == view->type->size || fail_for_size(types, size, view->type->size);
}
