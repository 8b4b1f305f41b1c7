// What the files of the `scf` dialect share.
#ifndef MLIRC_SCF_OPS_H
#define MLIRC_SCF_OPS_H

#include <mlirc/builtin.h>
#include <mlirc/canonicalize.h>
#include <mlirc/inlining.h>
#include <mlirc/interfaces.h>
#include <mlirc/loops.h>
#include <mlirc/scf.h>
#include <mlirc/slots.h>

// In the order of their kinds.
extern const mlirc_op_def mc_scf_ops[];

extern const mlirc_canonical_methods mc_scf_canonical;
extern const mlirc_inlining_methods mc_scf_inlining;

// The position of the one property that an op may have.
enum { UNSIGNED_CMP = 0, CASES = 0, NO_INLINE = 0 };

static inline mlirc_range operands_from(const mlirc_op *op, size_t first) {
  return (mlirc_range){first, mlirc_op_operand_count(op) - first};
}

void mc_scf_parse_if(mlirc_parser *parser, mlirc_draft *draft);
void mc_scf_print_if(mlirc_printer *printer, mlirc_op *op);
void mc_scf_parse_for(mlirc_parser *parser, mlirc_draft *draft);
void mc_scf_print_for(mlirc_printer *printer, mlirc_op *op);
void mc_scf_parse_while(mlirc_parser *parser, mlirc_draft *draft);
void mc_scf_print_while(mlirc_printer *printer, mlirc_op *op);
void mc_scf_parse_index_switch(mlirc_parser *parser, mlirc_draft *draft);
void mc_scf_print_index_switch(mlirc_printer *printer, mlirc_op *op);
void mc_scf_parse_execute_region(mlirc_parser *parser, mlirc_draft *draft);
void mc_scf_print_execute_region(mlirc_printer *printer, mlirc_op *op);

extern const mlirc_carry_methods mc_scf_choice_carry, mc_scf_loop_carry;
extern const mlirc_loop_methods mc_scf_loop;

#endif
