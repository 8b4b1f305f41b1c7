// MLIR's bytecode. mlirc_parse reads it as it reads text, and docs/bytecode.md explains the rest.
#ifndef MLIRC_BYTECODE_H
#define MLIRC_BYTECODE_H

#include <mlirc/text.h>

MLIRC_BEGIN_DECLS

// Whether these bytes begin as bytecode does.
MLIRC_API bool mlirc_is_bytecode(mlirc_string bytes);

// Writes an op that uses no value from outside itself, with all its locations. Nothing is written
// after an error. Fails, with no diagnostic, if `write` does.
MLIRC_API bool mlirc_write_bytecode(mlirc_op *op, mlirc_write_fn write, void *user);

// Whether MLIRC_PARSE_LAZILY has left the op's regions empty, and they are yet to be read.
MLIRC_API bool mlirc_op_is_unread(const mlirc_op *op);

// Reports the first such op in `root`, and fails if there is one. Verifying, printing, writing,
// running passes and exporting all begin with this, so that none takes it for a declaration.
MLIRC_API bool mlirc_require_bodies(mlirc_op *root);

// Reads the regions of an unread op, and verifies it as mlirc_verify_alone does. If they can't be
// decoded it stays unread. An op that has been read is only verified. Not while tasks run.
MLIRC_API bool mlirc_op_read_body(mlirc_op *op);

MLIRC_END_DECLS

#endif
