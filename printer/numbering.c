// Numbers values as MLIR does. An entry block's arguments are `%arg0`, and all else is `%0`. A
// region goes on from where the region around it ended, so siblings reuse numbers. In the generic
// form no number is reused.
#include "op_printer.h"

static void number_results(mlirc_printer *printer, mlirc_op *op, value_numbering *next) {
  if (op->class->names_results && op->result_count && !(printer->flags & MLIRC_PRINT_GENERIC)) {
    mc_name_results(printer, op, next);
    return;
  }
  for (uint32_t i = 0; i < op->result_count; i++)
    op->results[i].printed_number = next->result;
  next->result += op->result_count > 0;
}

static void number_region(mlirc_printer *printer, mlirc_region *region, value_numbering next) {
  MLIRC_EACH_BLOCK(block, region) {
    uint32_t *counter = block->previous ? &next.result : &next.argument;
    for (uint32_t i = 0; i < block->argument_count; i++)
      block->arguments[i]->value.printed_number = (*counter)++;
    for (mlirc_op *op = block->first_op; op; op = op->next) {
      fetch_ops_after(op);
      number_results(printer, op, &next);
    }
  }
  region->printed_up_to = next;
}

static void number_regions(mlirc_printer *printer, mlirc_op *op, value_numbering next) {
  for (uint32_t i = 0; i < op->region_count; i++)
    number_region(printer, op_regions(op)[i], next);
}

void mc_number_regions_of(mlirc_printer *printer, mlirc_op *op) {
  number_regions(printer, op, op->block->region->printed_up_to);
}

static void number_uniquely(mlirc_printer *printer, mlirc_op *root, value_numbering next) {
  mlirc_context *ctx = printer->ctx;
  VEC(mlirc_region *) pending = {0};
  for (uint32_t i = 0; i < root->region_count; i++)
    vec_push(ctx, &pending, op_regions(root)[i]);
  while (pending.count) {
    mlirc_region *region = vec_pop(&pending);
    number_region(printer, region, next);
    next = region->printed_up_to;
    MLIRC_EACH_BLOCK(block, region)
      MLIRC_EACH_OP(op, block)
        for (uint32_t i = 0; i < op->region_count; i++)
          vec_push(ctx, &pending, op_regions(op)[i]);
  }
  vec_free(ctx, &pending);
}

void mc_number_values(mlirc_printer *printer, mlirc_op *op) {
  mlirc_context *ctx = printer->ctx;
  op_vec enclosing = {0};
  mlirc_op *root = op;
  for (; root->block && (!(root->class->traits & MLIRC_ISOLATED_FROM_ABOVE) || root->operand_count);
       root = mlirc_op_parent(root))
    vec_push(ctx, &enclosing, root);
  value_numbering next = {0};
  number_results(printer, root, &next);
  if (printer->flags & MLIRC_PRINT_GENERIC) {
    number_uniquely(printer, root, next);
  } else {
    number_regions(printer, root, next);
    while (enclosing.count)
      mc_number_regions_of(printer, vec_pop(&enclosing));
  }
  vec_free(ctx, &enclosing);
}
