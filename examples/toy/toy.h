// Toy, a small language with exceptions. The parser makes a tree of nodes, the checker fills in
// what each name and expression means, and the emitter turns the tree into a module.
#ifndef TOY_H
#define TOY_H

#include <mlirc/arith.h>
#include <mlirc/builtin.h>
#include <mlirc/text.h>

#include <stdlib.h>

enum {
  TOY_MAX_DEPTH = 128, // of nested statements and expressions, since each phase recurses
  TOY_MAX_COUNT = 64,  // of parameters, arguments, fields, enumerators and handlers in one list
};

typedef struct toy_node toy_node;

// Each spelling has one of these, so looking a name up is reading its meaning.
typedef struct toy_name {
  const char *text;
  toy_node *meaning; // the declaration that is in scope, while the checker runs
  struct toy_name *next;
} toy_name;

typedef enum toy_operation { TOY_ARITHMETIC, TOY_EQUALITY, TOY_ORDER, TOY_LOGIC } toy_operation;

typedef struct toy_operator {
  const char *text;
  int precedence;
  toy_operation operation;
  mlirc_arith_kind kind;
  mlirc_integer_predicate predicate;
} toy_operator;

// Each comment shows which fields of a node hold which part of the source. The checker takes the
// types, the values and the functions as ranges.
typedef enum toy_kind {
  TOY_INT,
  TOY_BOOL,
  TOY_STR,
  TOY_ENUM,      // enum name { list }
  TOY_CONSTANT,  // name, which is an enumerator, `true` or `false`
  TOY_VARIABLE,  // name: left   var name = right;
  TOY_EXCEPTION, // exception name(list);   exception name: left;
  TOY_EXTERN,    // extern fn name(list) -> left;
  TOY_FUNCTION,  // fn name(list) -> left body

  TOY_BLOCK,    // { list }
  TOY_ASSIGN,   // left = right;
  TOY_IF,       // if left body else right
  TOY_WHILE,    // while left body
  TOY_BREAK,    // break;
  TOY_CONTINUE, // continue;
  TOY_RETURN,   // return left;
  TOY_DEFER,    // defer right body, where the body is the rest of the block
  TOY_THROW,    // throw name(list);
  TOY_TRY,      // try body list
  TOY_CATCH,    // catch name(list) body
  TOY_FINALLY,  // body finally right

  TOY_NUMBER,
  TOY_STRING,
  TOY_NAME,
  TOY_CALL,   // name(list)
  TOY_BINARY, // left binary right
} toy_kind;

struct toy_node {
  toy_kind kind;
  mlirc_attr *location, *end; // a block ends at its `}`
  toy_name *name;
  toy_node *left, *right, *body;
  toy_node *list, *next; // the first of its own list, and its successor in its parent's
  const toy_operator *binary;
  mlirc_string string;
  int32_t number;
  bool is_variadic;

  // The checker sets these.
  toy_node *type;   // of a value or of a function's result; NULL for none
  toy_node *target; // what a name means, or the loop or function that a jump leaves
  bool has_break;

  // The emitter sets these.
  mlirc_op *symbol;                       // of a function or an exception
  mlirc_block *entry;                     // of a handler
  mlirc_value *slot;                      // of a variable
  mlirc_value *exit_label, *repeat_label; // of a function or a loop
};

#define TOY_EACH(node, first) for (toy_node *node = (first); node; node = node->next)

typedef struct toy_program {
  mlirc_context *ctx;
  mlirc_source *source;
  toy_name *names[4096]; // a hash table
  toy_node *declarations;
  mlirc_attr *end;
} toy_program;

// toyc is a command, so the first error ends it. The context shows the source line and a caret.
#define TOY_FAIL(location, ...)                                                                    \
  (mlirc_report(mlirc_attr_context(location), MLIRC_ERROR, location, __VA_ARGS__), exit(1))

// --- lexer.c ---

typedef enum toy_token_kind {
  TOY_TOKEN_END,
  TOY_TOKEN_FIXED, // a keyword or punctuation
  TOY_TOKEN_NAME,
  TOY_TOKEN_NUMBER,
  TOY_TOKEN_STRING,
} toy_token_kind;

typedef struct toy_token {
  toy_token_kind kind;
  mlirc_attr *location;
  mlirc_string text; // of a string, its value
  int32_t number;
} toy_token;

typedef struct toy_lexer {
  toy_program *program;
  mlirc_attr *file;
  const char *at, *end, *line_start;
  unsigned line;
} toy_lexer;

toy_lexer toy_start_lexer(toy_program *program);
toy_token toy_next_token(toy_lexer *self);

// --- tree.c ---

// Zeroed memory that lasts as long as the context.
void *toy_alloc(toy_program *program, size_t size);
toy_node *toy_new_node(toy_program *program, toy_kind kind, mlirc_attr *location);
toy_name *toy_intern(toy_program *program, mlirc_string text);

// --- The phases ---

void toy_parse(toy_program *program);
void toy_check(toy_program *program);

// A verified module, or NULL after an error. With a NULL triple, the module names no target.
mlirc_op *toy_emit(toy_program *program, const char *triple, bool has_debug_info);

extern const mlirc_dialect_def toy_dialect;

mlirc_value *toy_build_div(mlirc_builder *builder, mlirc_value *lhs, mlirc_value *rhs);

#endif
