// What the files of the `eh` dialect share.
#ifndef MLIRC_EH_OPS_H
#define MLIRC_EH_OPS_H

#include <mlirc/builtin.h>
#include <mlirc/canonicalize.h>
#include <mlirc/eh.h>
#include <mlirc/inlining.h>

// In the order of their kinds.
extern const mlirc_op_def mc_eh_ops[];
extern const mlirc_canonical_methods mc_eh_canonical;

extern const mlirc_inlining_methods mc_eh_inlining;

// The positions of the properties of a tag, and of the one that any other op may have.
enum { TAG_NAME, TAG_PARENT, TAG_PAYLOAD, TAG_DROP };
enum { THROWN_TAG = 0, HANDLER_TAGS = 0, SCOPE_KIND = 0 };

// Each tag's table on Windows lists all its ancestors.
enum { ANCESTOR_LIMIT = 256 };

extern const mlirc_enum_def mc_eh_action_kinds;

void mc_eh_parse_tag(mlirc_parser *parser, mlirc_draft *draft);
void mc_eh_print_tag(mlirc_printer *printer, mlirc_op *op);
void mc_eh_parse_try(mlirc_parser *parser, mlirc_draft *draft);
void mc_eh_print_try(mlirc_printer *printer, mlirc_op *op);
void mc_eh_parse_scope(mlirc_parser *parser, mlirc_draft *draft);
void mc_eh_print_scope(mlirc_printer *printer, mlirc_op *op);
void mc_eh_parse_block(mlirc_parser *parser, mlirc_draft *draft);
void mc_eh_print_block(mlirc_printer *printer, mlirc_op *op);

bool mc_eh_verify_tag(mlirc_op *op);
bool mc_eh_verify_tag_symbols(mlirc_op *op);
bool mc_eh_verify_throw_symbols(mlirc_op *op);
bool mc_eh_verify_rethrow(mlirc_op *op);
bool mc_eh_verify_try(mlirc_op *op);
bool mc_eh_verify_try_symbols(mlirc_op *op);
bool mc_eh_verify_scope(mlirc_op *op);
bool mc_eh_verify_block(mlirc_op *op);
bool mc_eh_verify_exit(mlirc_op *op);
bool mc_eh_verify_yield(mlirc_op *op);
bool mc_eh_verify_terminators(mlirc_op *op);

#endif
