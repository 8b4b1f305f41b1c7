// The typed builders of <mlirc/memref.h>.
#include "ops.h"

static mlirc_draft *start(mlirc_builder *builder, mlirc_memref_kind kind) {
  return mlirc_build_by_def(builder, mc_memref_op_def(kind));
}

static mlirc_draft *start_with(mlirc_builder *builder, mlirc_memref_kind kind, mlirc_value *first) {
  mlirc_draft *draft = start(builder, kind);
  mlirc_draft_add_operand(draft, mc_memref_op_def(kind)->operands[0].name, first);
  return draft;
}

static mlirc_value *finish_value(mlirc_draft *draft) {
  return mlirc_op_result(mlirc_draft_finish(draft), 0);
}

static void *refuse(mlirc_builder *builder, const char *message) {
  mlirc_report_text(mlirc_builder_context(builder), MLIRC_ERROR,
                    mlirc_builder_save(builder).location, message);
  return NULL;
}

// --- Buffers ---

static mlirc_value *build_allocation(mlirc_builder *builder, mlirc_memref_kind kind,
                                     mlirc_type *type, mlirc_value *const *values, size_t count) {
  size_t sizes = mlirc_type_is_memref(type) ? mc_memref_dynamic_size_count(type) : 0;
  mlirc_draft *draft = start(builder, kind);
  mlirc_draft_add_operands(draft, "dynamicSizes", values, count < sizes ? count : sizes);
  if (count > sizes)
    mlirc_draft_add_operands(draft, "symbolOperands", values + sizes, count - sizes);
  mlirc_draft_add_result(draft, type);
  return finish_value(draft);
}

mlirc_value *mlirc_memref_build_alloc(mlirc_builder *builder, mlirc_type *type,
                                      mlirc_value *const *values, size_t count) {
  return build_allocation(builder, MLIRC_MEMREF_ALLOC, type, values, count);
}

mlirc_value *mlirc_memref_build_alloca(mlirc_builder *builder, mlirc_type *type,
                                       mlirc_value *const *values, size_t count) {
  return build_allocation(builder, MLIRC_MEMREF_ALLOCA, type, values, count);
}

mlirc_op *mlirc_memref_build_dealloc(mlirc_builder *builder, mlirc_value *memref) {
  return mlirc_draft_finish(start_with(builder, MLIRC_MEMREF_DEALLOC, memref));
}

mlirc_op *mlirc_memref_build_global(mlirc_builder *builder, const char *name, mlirc_type *type,
                                    mlirc_attr *value, bool is_constant) {
  if (!name || !type)
    return NULL;
  mlirc_draft *draft = start(builder, MLIRC_MEMREF_GLOBAL);
  mlirc_draft_set_property(draft, "sym_name",
                           mlirc_string_attr(mlirc_type_context(type), mlirc_string_of(name)));
  mlirc_draft_set_property(draft, "type", mlirc_type_attr(type));
  mlirc_draft_set_property(draft, "initial_value", value);
  mlirc_draft_set_number(draft, "constant", is_constant);
  return mlirc_draft_finish(draft);
}

mlirc_value *mlirc_memref_build_get_global(mlirc_builder *builder, mlirc_op *global) {
  if (!builder || !global)
    return NULL;
  if (mlirc_memref_kind_of(global) != MLIRC_MEMREF_GLOBAL)
    return refuse(builder, "'memref.get_global' needs a 'memref.global'");
  mlirc_attr *name = mlirc_symbol_name(global);
  mlirc_draft *draft = start(builder, MLIRC_MEMREF_GET_GLOBAL);
  mlirc_draft_set_property(draft, "name", mlirc_symbol_ref_attr(&name, 1));
  mlirc_draft_add_result(draft, mlirc_memref_global_type(global));
  return finish_value(draft);
}

// --- Accesses ---

static mlirc_draft *with_place(mlirc_draft *draft, mlirc_value *memref, mlirc_value *const *indices,
                               size_t count) {
  mlirc_draft_add_operand(draft, "memref", memref);
  mlirc_draft_add_operands(draft, "indices", indices, count);
  return draft;
}

mlirc_value *mlirc_memref_build_load(mlirc_builder *builder, mlirc_value *memref,
                                     mlirc_value *const *indices, size_t count) {
  return finish_value(with_place(start(builder, MLIRC_MEMREF_LOAD), memref, indices, count));
}

mlirc_op *mlirc_memref_build_store(mlirc_builder *builder, mlirc_value *value, mlirc_value *memref,
                                   mlirc_value *const *indices, size_t count) {
  mlirc_draft *draft = start_with(builder, MLIRC_MEMREF_STORE, value);
  return mlirc_draft_finish(with_place(draft, memref, indices, count));
}

mlirc_value *mlirc_memref_build_atomic_rmw(mlirc_builder *builder, mlirc_memref_atomic_kind kind,
                                           mlirc_value *value, mlirc_value *memref,
                                           mlirc_value *const *indices, size_t count) {
  mlirc_draft *draft = start_with(builder, MLIRC_MEMREF_ATOMIC_RMW, value);
  mlirc_draft_set_number(draft, "kind", kind);
  return finish_value(with_place(draft, memref, indices, count));
}

mlirc_op *mlirc_memref_build_copy(mlirc_builder *builder, mlirc_value *source,
                                  mlirc_value *target) {
  mlirc_draft *draft = start_with(builder, MLIRC_MEMREF_COPY, source);
  mlirc_draft_add_operand(draft, "target", target);
  return mlirc_draft_finish(draft);
}

// --- Queries ---

mlirc_value *mlirc_memref_build_dim(mlirc_builder *builder, mlirc_value *memref,
                                    mlirc_value *index) {
  mlirc_draft *draft = start_with(builder, MLIRC_MEMREF_DIM, memref);
  mlirc_draft_add_operand(draft, "index", index);
  return finish_value(draft);
}

mlirc_value *mlirc_memref_build_rank(mlirc_builder *builder, mlirc_value *memref) {
  return finish_value(start_with(builder, MLIRC_MEMREF_RANK, memref));
}

mlirc_value *mlirc_memref_build_extract_aligned_pointer_as_index(mlirc_builder *builder,
                                                                 mlirc_value *memref) {
  return finish_value(start_with(builder, MLIRC_MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX, memref));
}

mlirc_op *mlirc_memref_build_extract_strided_metadata(mlirc_builder *builder, mlirc_value *memref) {
  if (!builder || !memref)
    return NULL;
  mlirc_type *type = mlirc_value_type(memref);
  if (!memref_is_ranked(type))
    return refuse(builder, "'memref.extract_strided_metadata' needs a memref of known rank");
  mlirc_draft *draft = start_with(builder, MLIRC_MEMREF_EXTRACT_STRIDED_METADATA, memref);
  mlirc_draft_add_result(draft, mc_memref_base_type(type));
  for (size_t i = 0; i < 1 + 2 * mlirc_type_rank(type); i++)
    mlirc_draft_add_result(draft, mlirc_index_type(mlirc_type_context(type)));
  return mlirc_draft_finish(draft);
}

// --- Views ---

mlirc_value *mlirc_memref_build_assume_alignment(mlirc_builder *builder, mlirc_value *memref,
                                                 uint32_t alignment) {
  mlirc_draft *draft = start_with(builder, MLIRC_MEMREF_ASSUME_ALIGNMENT, memref);
  mlirc_draft_set_number(draft, "alignment", alignment);
  return finish_value(draft);
}

mlirc_value *mlirc_memref_build_cast(mlirc_builder *builder, mlirc_value *memref,
                                     mlirc_type *type) {
  mlirc_draft *draft = start_with(builder, MLIRC_MEMREF_CAST, memref);
  mlirc_draft_add_result(draft, type);
  return finish_value(draft);
}

// The array<i64> of a list, or NULL.
static mlirc_attr *constants_in(mlirc_builder *builder, const mlirc_memref_extent *extents,
                                size_t count) {
  for (size_t i = 0; i < count; i++)
    if (extents[i].value && extents[i].constant != MLIRC_DYNAMIC_SIZE)
      return refuse(builder, "an extent with a value needs MLIRC_DYNAMIC_SIZE as its constant");
  mlirc_context *ctx = mlirc_builder_context(builder);
  size_t room = (count + 1) * sizeof(int64_t);
  int64_t *constants = mlirc_alloc(ctx, room);
  if (!constants)
    return NULL;
  for (size_t i = 0; i < count; i++)
    constants[i] = extents[i].constant;
  mlirc_attr *array = mlirc_dense_array_attr(mlirc_integer_type(ctx, 64), constants, count);
  mlirc_free(ctx, constants, room);
  return array;
}

static mlirc_value *build_view(mlirc_builder *builder, mlirc_memref_kind kind, mlirc_value *source,
                               const mlirc_memref_extent *const extents[3], size_t count,
                               mlirc_type *type) {
  if (!builder || !source)
    return NULL;
  const size_t counts[] = {kind == MLIRC_MEMREF_SUBVIEW ? count : 1, count, count};
  mlirc_attr *lists[COUNT_OF(counts)];
  for (size_t list = 0; list < COUNT_OF(lists); list++)
    if (!(lists[list] = constants_in(builder, extents[list], counts[list])))
      return NULL;
  if (!type && !(type = mc_memref_subview_type(mlirc_value_type(source), lists)))
    return refuse(builder, "'memref.subview' needs a memref with strides, and an offset, a size "
                           "and a stride for each of its dimensions");
  mlirc_draft *draft = start_with(builder, kind, source);
  for (size_t list = 0; list < COUNT_OF(lists); list++) {
    mlirc_draft_set_property(draft, mc_memref_lists[list].property, lists[list]);
    for (size_t i = 0; i < counts[list]; i++)
      if (extents[list][i].constant == MLIRC_DYNAMIC_SIZE)
        mlirc_draft_add_operand(draft, mc_memref_lists[list].group, extents[list][i].value);
  }
  mlirc_draft_add_result(draft, type);
  return finish_value(draft);
}

mlirc_value *mlirc_memref_build_subview(mlirc_builder *builder, mlirc_value *source,
                                        const mlirc_memref_extent *offsets,
                                        const mlirc_memref_extent *sizes,
                                        const mlirc_memref_extent *strides, size_t count,
                                        mlirc_type *type) {
  const mlirc_memref_extent *extents[] = {offsets, sizes, strides};
  return build_view(builder, MLIRC_MEMREF_SUBVIEW, source, extents, count, type);
}

mlirc_value *mlirc_memref_build_reinterpret_cast(mlirc_builder *builder, mlirc_value *source,
                                                 mlirc_memref_extent offset,
                                                 const mlirc_memref_extent *sizes,
                                                 const mlirc_memref_extent *strides, size_t count,
                                                 mlirc_type *type) {
  const mlirc_memref_extent *extents[] = {&offset, sizes, strides};
  return type ? build_view(builder, MLIRC_MEMREF_REINTERPRET_CAST, source, extents, count, type)
              : NULL;
}
