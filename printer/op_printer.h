// Printing ops, blocks and regions.
#ifndef MLIRC_PRINTER_OP_PRINTER_H
#define MLIRC_PRINTER_OP_PRINTER_H

#include "ir/likeness.h"
#include "output.h"
#include "result_names.h"

typedef struct op_printer {
  size_t nesting;
  const char *default_dialect;
  VEC(uint32_t) predecessors; // scratch
  likeness_set *visited;      // while collecting
  struct print_templates *templates;
  result_names names;
  bool is_learning; // the template of the current op
} op_printer;

// Gives a number to every value that printing `op` can show.
void mc_number_values(mlirc_printer *printer, mlirc_op *op);

// In the custom form, a region is numbered only when its op is printed, while it is in the cache.
void mc_number_regions_of(mlirc_printer *printer, mlirc_op *op);

// Collects the aliases in an op.
void mc_visit_op(mlirc_printer *printer, mlirc_op *op);

void mc_print_op(mlirc_printer *printer, mlirc_op *op);
void mc_print_by_format(mlirc_printer *printer, mlirc_op *op);

// The attributes, and the properties if asked, less those in `omitted`. With `omit_defaults`, also
// less the properties that are at their defaults.
typedef struct dictionary_style {
  const char *const *omitted;
  bool with_properties;
  bool with_keyword;
  bool omit_defaults;
} dictionary_style;

void mc_print_op_dictionary(mlirc_printer *printer, const mlirc_op *op, dictionary_style style);

void mc_print_operand_types(mlirc_printer *printer, mlirc_op *op, mlirc_range range);
void mc_print_typed_operands(mlirc_printer *printer, mlirc_op *op, mlirc_range range);
void mc_print_successor(mlirc_printer *printer, mlirc_op *op, size_t index);
void mc_print_argument(mlirc_printer *printer, mlirc_value *argument, mlirc_attr *attributes);
void mc_print_region(mlirc_printer *printer, mlirc_region *region, unsigned parts);

void mc_print_block_name(mlirc_printer *printer, mlirc_block *block);
void mc_print_result_types(mlirc_printer *printer, const mlirc_op *op, mlirc_range range);

// `(operand types) -> result types`
void mc_print_functional_type(mlirc_printer *printer, mlirc_op *op, mlirc_range operands,
                              mlirc_range results);

#endif
