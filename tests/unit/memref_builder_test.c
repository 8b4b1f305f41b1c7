// The typed builders and readers of the memref dialect, and what its ops tell the general passes.
#include "../support/fixture.h"

#include <mlirc/func.h>
#include <mlirc/interfaces.h>
#include <mlirc/memref.h>

typedef struct scene {
  mlirc_op *module;
  mlirc_value *index;
  mlirc_value *number;
  mlirc_value *matrix; // memref<?x4xf32>
} scene;

static scene open_scene(fixture *self) {
  assert_true(mlirc_register_dialect(self->ctx, &mlirc_memref_dialect));
  assert_true(mlirc_register_dialect(self->ctx, &mlirc_func_dialect));
  mlirc_op *holder = parse_first_op(self, "func.func @f(%i: index, %x: f32) { return }");
  mlirc_block *entry = mlirc_region_entry(mlirc_op_region(holder, 0));
  scene made = {mlirc_op_parent(holder), mlirc_block_argument(entry, 0),
                mlirc_block_argument(entry, 1)};
  mlirc_builder_at_start(self->builder, entry);
  mlirc_type *type = mlirc_memref_type(mlirc_value_type(made.number),
                                       (int64_t[]){MLIRC_DYNAMIC_SIZE, 4}, 2, NULL, NULL);
  made.matrix = mlirc_memref_build_alloc(self->builder, type, &made.index, 1);
  return made;
}

static void each_builder_makes_a_valid_op_of_its_kind(void **state) {
  fixture *self = *state;
  mlirc_builder *builder = self->builder;
  scene in = open_scene(self);
  mlirc_type *f32 = mlirc_value_type(in.number);
  mlirc_type *scalar = mlirc_memref_type(f32, NULL, 0, NULL, NULL);
  mlirc_value *place[] = {in.index, in.index};
  mlirc_memref_extent zeros[] = {{0}, {0}};
  mlirc_memref_extent ones[] = {{1}, {1}};

  mlirc_builder_state inside = mlirc_builder_save(builder);
  mlirc_builder_at_start(builder, mlirc_module_body(in.module));
  mlirc_op *global =
      mlirc_memref_build_global(builder, "g", scalar, mlirc_unit_attr(self->ctx), true);
  assert_true(mlirc_memref_global_is_constant(global) && mlirc_memref_global_is_public(global));
  mlirc_builder_restore(builder, inside);

  mlirc_op *ops[] = {
      mlirc_value_op(in.matrix),
      mlirc_value_op(mlirc_memref_build_alloca(builder, scalar, NULL, 0)),
      mlirc_memref_build_dealloc(builder, in.matrix),
      global,
      mlirc_value_op(mlirc_memref_build_get_global(builder, global)),
      mlirc_value_op(mlirc_memref_build_load(builder, in.matrix, place, 2)),
      mlirc_memref_build_store(builder, in.number, in.matrix, place, 2),
      mlirc_value_op(mlirc_memref_build_atomic_rmw(builder, MLIRC_MEMREF_ATOMIC_MULF, in.number,
                                                   in.matrix, place, 2)),
      mlirc_memref_build_copy(builder, in.matrix, in.matrix),
      mlirc_value_op(mlirc_memref_build_dim(builder, in.matrix, in.index)),
      mlirc_value_op(mlirc_memref_build_rank(builder, in.matrix)),
      mlirc_value_op(mlirc_memref_build_extract_aligned_pointer_as_index(builder, in.matrix)),
      mlirc_memref_build_extract_strided_metadata(builder, in.matrix),
      mlirc_value_op(mlirc_memref_build_assume_alignment(builder, in.matrix, 16)),
      mlirc_value_op(
          mlirc_memref_build_cast(builder, in.matrix, mlirc_unranked_memref_type(f32, NULL))),
      mlirc_value_op(mlirc_memref_build_subview(builder, in.matrix, zeros, ones, ones, 2, scalar)),
      mlirc_value_op(
          mlirc_memref_build_reinterpret_cast(builder, in.matrix, zeros[0], NULL, NULL, 0, scalar)),
  };
  for (size_t i = 0; i < sizeof ops / sizeof(mlirc_op *); i++)
    assert_int_equal(mlirc_memref_kind_of(ops[i]), MLIRC_MEMREF_ALLOC + i);
  assert_true(mlirc_verify(in.module));
}

static void a_subview_infers_its_type_and_reads_back(void **state) {
  fixture *self = *state;
  scene in = open_scene(self);
  mlirc_memref_extent offsets[] = {{2}, {1}};
  mlirc_memref_extent sizes[] = {{1}, {MLIRC_DYNAMIC_SIZE, in.index}};
  mlirc_memref_extent strides[] = {{1}, {2}};
  mlirc_value *view =
      mlirc_memref_build_subview(self->builder, in.matrix, offsets, sizes, strides, 2, NULL);
  assert_string_equal(mlirc_type_text(mlirc_value_type(view)),
                      "memref<1x?xf32, strided<[4, 2], offset: 9>>");
  mlirc_memref_extent read[2];
  mlirc_memref_read_extents(mlirc_value_op(view), MLIRC_MEMREF_SIZES, read);
  assert_int_equal(read[0].constant, 1);
  assert_ptr_equal(read[1].value, in.index);

  assert_null(
      mlirc_memref_build_subview(self->builder, in.matrix, offsets, sizes, strides, 1, NULL));
  assert_error(self, "for each of its dimensions");
  sizes[1].constant = 0;
  assert_null(
      mlirc_memref_build_subview(self->builder, in.matrix, offsets, sizes, strides, 2, NULL));
  assert_error(self, "needs MLIRC_DYNAMIC_SIZE");
}

static void only_views_and_stored_values_hand_on_an_address(void **state) {
  fixture *self = *state;
  scene in = open_scene(self);
  mlirc_value *place[] = {in.index, in.index};
  mlirc_op *load = mlirc_value_op(mlirc_memref_build_load(self->builder, in.matrix, place, 2));
  mlirc_op *store = mlirc_memref_build_store(self->builder, in.number, in.matrix, place, 2);
  mlirc_op *copy = mlirc_memref_build_copy(self->builder, in.matrix, in.matrix);
  mlirc_op *view = mlirc_value_op(mlirc_memref_build_assume_alignment(self->builder, in.matrix, 4));
  assert_int_equal(mlirc_op_effects_on(load, 0), MLIRC_READS);
  assert_int_equal(mlirc_op_effects_on(store, 0), MLIRC_ANY_EFFECT);
  assert_int_equal(mlirc_op_effects_on(store, 1), MLIRC_WRITES);
  assert_int_equal(mlirc_op_effects_on(copy, 0), MLIRC_READS);
  assert_int_equal(mlirc_op_effects_on(copy, 1), MLIRC_WRITES);
  assert_int_equal(mlirc_op_effects_on(view, 0), MLIRC_ANY_EFFECT);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      FIXTURE_TEST(each_builder_makes_a_valid_op_of_its_kind),
      FIXTURE_TEST(a_subview_infers_its_type_and_reads_back),
      FIXTURE_TEST(only_views_and_stored_values_hand_on_an_address),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
