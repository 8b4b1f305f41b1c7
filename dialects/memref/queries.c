// The ops that ask a memref for its shape, its layout and its address.
#include "ops.h"

enum { METADATA_BASE, METADATA_OFFSET, METADATA_FIRST_SIZE };

mlirc_type *mc_memref_base_type(mlirc_type *type) {
  if (!mlirc_type_is_memref(type))
    return NULL;
  return mlirc_memref_type(mlirc_type_element(type), NULL, 0, NULL, mlirc_memref_type_space(type));
}

static void name_metadata(mlirc_printer *printer, mlirc_op *op) {
  size_t rank = (mlirc_op_result_count(op) - METADATA_FIRST_SIZE) / 2;
  mlirc_printer_name_result(printer, METADATA_BASE, "base_buffer");
  mlirc_printer_name_result(printer, METADATA_OFFSET, "offset");
  if (!rank)
    return;
  mlirc_printer_name_result(printer, METADATA_FIRST_SIZE, "sizes");
  mlirc_printer_name_result(printer, METADATA_FIRST_SIZE + rank, "strides");
}

static bool verify_metadata(mlirc_op *op) {
  mlirc_type *source = mlirc_op_operand_type(op, 0);
  size_t count = METADATA_FIRST_SIZE + 2 * mlirc_type_rank(source);
  return mlirc_op_result_count(op) == count ||
         mlirc_op_error(op, "gives %zu results for %s: a buffer, an offset, sizes and strides",
                        count, mlirc_type_text(source));
}

static bool has_dimensions(mlirc_type *type) {
  return mlirc_type_is_memref(type) && (!memref_is_ranked(type) || mlirc_type_rank(type));
}

static const mlirc_type_constraint with_dimensions = {"a memref that is not of rank 0",
                                                      has_dimensions};

const mlirc_op_def mc_memref_query_ops[] = {
    {
        .name = "memref.dim",
        .summary = "The size of one dimension",
        .kind = MLIRC_MEMREF_DIM,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES({"source", &with_dimensions}, {"index", &mc_memref_index}),
        .results = MLIRC_VALUES({"result", &mc_memref_index}),
        .format = "attr-dict $source `,` $index `:` type($source)",
        RESULT_NAMED("dim"),
        .interfaces = mc_memref_keeps_no_address,
    },
    {
        .name = "memref.rank",
        .summary = "The number of dimensions",
        .kind = MLIRC_MEMREF_RANK,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES({"memref", &mc_memref_any}),
        .results = MLIRC_VALUES({"result", &mc_memref_index}),
        .format = "$memref attr-dict `:` type($memref)",
        .interfaces = mc_memref_keeps_no_address,
    },
    {
        .name = "memref.extract_aligned_pointer_as_index",
        .summary = "The address of the buffer, without the offset",
        .kind = MLIRC_MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES({"source", &mc_memref_any}),
        .results = MLIRC_VALUES({"aligned_pointer", &mc_memref_index}),
        .format = "$source `:` type($source) `->` type(results) attr-dict",
        RESULT_NAMED("intptr"),
    },
    {
        .name = "memref.extract_strided_metadata",
        .summary = "The buffer, the offset, each size and each stride",
        .kind = MLIRC_MEMREF_EXTRACT_STRIDED_METADATA,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES({"source", &mc_memref_strided}),
        .results =
            MLIRC_VALUES({"base_buffer", .type_from = "source", .derive = mc_memref_base_type},
                         {"offset", &mc_memref_index}, INDICES("sizes_and_strides")),
        .format = "$source `:` type($source) `->` type(results) attr-dict",
        .name_results = name_metadata,
        .verify_contents = verify_metadata,
    },
    {0},
};
