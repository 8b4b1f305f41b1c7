// The `memref` dialect: buffers with a shape, and views of them. <mlirc/builtin.h> has their types.
//
//   mlirc_type *row = mlirc_memref_type(f32, (int64_t[]){MLIRC_DYNAMIC_SIZE}, 1, NULL, NULL);
//   mlirc_value *buffer = mlirc_memref_build_alloc(builder, row, &length, 1);
//   mlirc_memref_build_store(builder, value, buffer, &index, 1);
//
// A `build` function inserts an op at the builder's position, and gives its result or else the op.
// On a mistake it reports and returns NULL, and a NULL argument is a mistake unless the function
// gives it a meaning. What the types don't allow is left for mlirc_verify to report. Set optional
// properties afterwards: `mlirc_op_set_number(op, "alignment", 64)`.
#ifndef MLIRC_MEMREF_H
#define MLIRC_MEMREF_H

#include <mlirc/builtin.h>
#include <mlirc/dialect.h>

MLIRC_BEGIN_DECLS

MLIRC_API extern const mlirc_dialect_def mlirc_memref_dialect;

typedef enum mlirc_memref_kind {
  MLIRC_MEMREF_FOREIGN, // an op of another dialect, or an unregistered one
  MLIRC_MEMREF_ALLOC,
  MLIRC_MEMREF_ALLOCA,
  MLIRC_MEMREF_DEALLOC,
  MLIRC_MEMREF_GLOBAL,
  MLIRC_MEMREF_GET_GLOBAL,
  MLIRC_MEMREF_LOAD,
  MLIRC_MEMREF_STORE,
  MLIRC_MEMREF_ATOMIC_RMW,
  MLIRC_MEMREF_COPY,
  MLIRC_MEMREF_DIM,
  MLIRC_MEMREF_RANK,
  MLIRC_MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX,
  MLIRC_MEMREF_EXTRACT_STRIDED_METADATA,
  MLIRC_MEMREF_ASSUME_ALIGNMENT,
  MLIRC_MEMREF_CAST,
  MLIRC_MEMREF_SUBVIEW,
  MLIRC_MEMREF_REINTERPRET_CAST,
} mlirc_memref_kind;

MLIRC_API mlirc_memref_kind mlirc_memref_kind_of(const mlirc_op *op);

// --- Buffers ---

// `values` has one for each dynamic size of the type, and then one for each symbol of its layout.
// The symbols of a strided layout are its dynamic offset and then its dynamic strides.
MLIRC_API mlirc_value *mlirc_memref_build_alloc(mlirc_builder *builder, mlirc_type *type,
                                                mlirc_value *const *values, size_t count);
MLIRC_API mlirc_value *mlirc_memref_build_alloca(mlirc_builder *builder, mlirc_type *type,
                                                 mlirc_value *const *values, size_t count);
MLIRC_API mlirc_op *mlirc_memref_build_dealloc(mlirc_builder *builder, mlirc_value *memref);

// A public variable. Its value is the elements of a tensor of its shape, or the unit attribute to
// leave it uninitialized, or NULL for a declaration.
MLIRC_API mlirc_op *mlirc_memref_build_global(mlirc_builder *builder, const char *name,
                                              mlirc_type *type, mlirc_attr *value,
                                              bool is_constant);
MLIRC_API mlirc_value *mlirc_memref_build_get_global(mlirc_builder *builder, mlirc_op *global);

MLIRC_API mlirc_type *mlirc_memref_global_type(const mlirc_op *global);
MLIRC_API mlirc_attr *mlirc_memref_global_value(const mlirc_op *global);
MLIRC_API bool mlirc_memref_global_is_constant(const mlirc_op *global);
MLIRC_API bool mlirc_memref_global_is_public(const mlirc_op *global);

// The symbol reference of a `memref.get_global`.
MLIRC_API mlirc_attr *mlirc_memref_global_reference(const mlirc_op *get_global);

// In bytes, for any op of the dialect. 0 if it states none.
MLIRC_API uint64_t mlirc_memref_alignment(const mlirc_op *op);

// --- Accesses ---

typedef enum mlirc_memref_atomic_kind {
  MLIRC_MEMREF_ATOMIC_ADDF,
  MLIRC_MEMREF_ATOMIC_ADDI,
  MLIRC_MEMREF_ATOMIC_ANDI,
  MLIRC_MEMREF_ATOMIC_ASSIGN,
  MLIRC_MEMREF_ATOMIC_MAXIMUMF,
  MLIRC_MEMREF_ATOMIC_MAXNUMF,
  MLIRC_MEMREF_ATOMIC_MAXS,
  MLIRC_MEMREF_ATOMIC_MAXU,
  MLIRC_MEMREF_ATOMIC_MINIMUMF,
  MLIRC_MEMREF_ATOMIC_MINNUMF,
  MLIRC_MEMREF_ATOMIC_MINS,
  MLIRC_MEMREF_ATOMIC_MINU,
  MLIRC_MEMREF_ATOMIC_MULF,
  MLIRC_MEMREF_ATOMIC_MULI,
  MLIRC_MEMREF_ATOMIC_ORI,
  MLIRC_MEMREF_ATOMIC_XORI,
} mlirc_memref_atomic_kind;

MLIRC_API mlirc_value *mlirc_memref_build_load(mlirc_builder *builder, mlirc_value *memref,
                                               mlirc_value *const *indices, size_t count);
MLIRC_API mlirc_op *mlirc_memref_build_store(mlirc_builder *builder, mlirc_value *value,
                                             mlirc_value *memref, mlirc_value *const *indices,
                                             size_t count);
MLIRC_API mlirc_value *mlirc_memref_build_atomic_rmw(mlirc_builder *builder,
                                                     mlirc_memref_atomic_kind kind,
                                                     mlirc_value *value, mlirc_value *memref,
                                                     mlirc_value *const *indices, size_t count);
MLIRC_API mlirc_op *mlirc_memref_build_copy(mlirc_builder *builder, mlirc_value *source,
                                            mlirc_value *target);

// Which operand of a load, a store or an atomic is its memref. The indices follow it, and any value
// to write is operand 0.
MLIRC_API size_t mlirc_memref_accessed_operand(const mlirc_op *access);
MLIRC_API bool mlirc_memref_is_nontemporal(const mlirc_op *access);
MLIRC_API mlirc_memref_atomic_kind mlirc_memref_atomic_kind_of(const mlirc_op *atomic);

// --- Queries ---

MLIRC_API mlirc_value *mlirc_memref_build_dim(mlirc_builder *builder, mlirc_value *memref,
                                              mlirc_value *index);
MLIRC_API mlirc_value *mlirc_memref_build_rank(mlirc_builder *builder, mlirc_value *memref);
MLIRC_API mlirc_value *mlirc_memref_build_extract_aligned_pointer_as_index(mlirc_builder *builder,
                                                                           mlirc_value *memref);

// Its results are the base buffer, the offset, each size and then each stride.
MLIRC_API mlirc_op *mlirc_memref_build_extract_strided_metadata(mlirc_builder *builder,
                                                                mlirc_value *memref);

// --- Views ---

// An offset, a size or a stride: `{4}`, or `{MLIRC_DYNAMIC_SIZE, value}`.
typedef struct mlirc_memref_extent {
  int64_t constant;
  mlirc_value *value;
} mlirc_memref_extent;

typedef enum mlirc_memref_list {
  MLIRC_MEMREF_OFFSETS,
  MLIRC_MEMREF_SIZES,
  MLIRC_MEMREF_STRIDES,
} mlirc_memref_list;

MLIRC_API mlirc_value *mlirc_memref_build_assume_alignment(mlirc_builder *builder,
                                                           mlirc_value *memref, uint32_t alignment);
MLIRC_API mlirc_value *mlirc_memref_build_cast(mlirc_builder *builder, mlirc_value *memref,
                                               mlirc_type *type);

// Each list has `count` extents, one for each dimension of the source. A NULL type is the one that
// they imply. Give a type to drop dimensions of size 1.
MLIRC_API mlirc_value *mlirc_memref_build_subview(mlirc_builder *builder, mlirc_value *source,
                                                  const mlirc_memref_extent *offsets,
                                                  const mlirc_memref_extent *sizes,
                                                  const mlirc_memref_extent *strides, size_t count,
                                                  mlirc_type *type);

// Each list has `count` extents, one for each dimension of the type.
MLIRC_API mlirc_value *mlirc_memref_build_reinterpret_cast(mlirc_builder *builder,
                                                           mlirc_value *source,
                                                           mlirc_memref_extent offset,
                                                           const mlirc_memref_extent *sizes,
                                                           const mlirc_memref_extent *strides,
                                                           size_t count, mlirc_type *type);

// One list of a valid subview or reinterpret_cast. There must be room for all its extents.
MLIRC_API size_t mlirc_memref_extent_count(const mlirc_op *view, mlirc_memref_list list);
MLIRC_API void mlirc_memref_read_extents(const mlirc_op *view, mlirc_memref_list list,
                                         mlirc_memref_extent *extents);

// Says for each dimension of a valid subview's source whether the result leaves it out. Allocates.
MLIRC_API bool mlirc_memref_read_dropped(const mlirc_op *subview, bool *is_dropped);

MLIRC_END_DECLS

#endif
