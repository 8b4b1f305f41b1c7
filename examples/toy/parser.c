// Builds the tree by recursive descent. The grammar stands above the function that reads it.
#include "toy.h"

typedef struct parser {
  toy_program *program;
  toy_lexer lexer;
  toy_token token; // the next one
  int depth;
} parser;

static const toy_operator operators[] = {
    {"||", 1, TOY_LOGIC, .kind = MLIRC_ARITH_ORI},
    {"&&", 2, TOY_LOGIC, .kind = MLIRC_ARITH_ANDI},
    {"==", 3, TOY_EQUALITY, .predicate = MLIRC_INT_EQ},
    {"!=", 3, TOY_EQUALITY, .predicate = MLIRC_INT_NE},
    {"<", 4, TOY_ORDER, .predicate = MLIRC_INT_SLT},
    {"<=", 4, TOY_ORDER, .predicate = MLIRC_INT_SLE},
    {">", 4, TOY_ORDER, .predicate = MLIRC_INT_SGT},
    {">=", 4, TOY_ORDER, .predicate = MLIRC_INT_SGE},
    {"+", 5, TOY_ARITHMETIC, .kind = MLIRC_ARITH_ADDI},
    {"-", 5, TOY_ARITHMETIC, .kind = MLIRC_ARITH_SUBI},
    {"*", 6, TOY_ARITHMETIC, .kind = MLIRC_ARITH_MULI},
    {"/", 6, TOY_ARITHMETIC, .kind = MLIRC_ARITH_DIVSI},
    {"%", 6, TOY_ARITHMETIC, .kind = MLIRC_ARITH_REMSI},
    {0},
};

// NULL if there is none.
static const toy_operator *find_operator(mlirc_string text) {
  for (const toy_operator *binary = operators; binary->text; binary++)
    if (mlirc_string_is(text, binary->text))
      return binary;
  return NULL;
}

// --- Tokens ---

static toy_token take(parser *self) {
  toy_token token = self->token;
  self->token = toy_next_token(&self->lexer);
  return token;
}

static bool sees(const parser *self, const char *text) {
  return self->token.kind == TOY_TOKEN_FIXED && mlirc_string_is(self->token.text, text);
}

static bool accept(parser *self, const char *text) {
  bool is_there = sees(self, text);
  if (is_there)
    take(self);
  return is_there;
}

static void expect(parser *self, const char *text) {
  if (!accept(self, text))
    TOY_FAIL(self->token.location, "expected '%s'", text);
}

// A node at the next token.
static toy_node *start(parser *self, toy_kind kind) {
  return toy_new_node(self->program, kind, self->token.location);
}

// The same, for a node that the token's name begins.
static toy_node *start_named(parser *self, toy_kind kind) {
  if (self->token.kind != TOY_TOKEN_NAME)
    TOY_FAIL(self->token.location, "expected a name");
  toy_node *node = start(self, kind);
  node->name = toy_intern(self->program, take(self).text);
  return node;
}

static void descend(parser *self) {
  if (++self->depth > TOY_MAX_DEPTH)
    TOY_FAIL(self->token.location, "this nests more than %d deep", TOY_MAX_DEPTH);
}

// Adds an item to a list of bounded length.
static void append(toy_node *owner, toy_node *item) {
  toy_node **end = &owner->list;
  for (int count = 1; *end; end = &(*end)->next)
    if (++count > TOY_MAX_COUNT)
      TOY_FAIL(item->location, "this list has more than %d items", TOY_MAX_COUNT);
  *end = item;
}

// (item (`,` item)* `,`?)? close. The parameters of an extern may end in `...`.
static toy_node *parse_list(parser *self, toy_node *owner, toy_node *(*parse_item)(parser *),
                            const char *close) {
  while (!sees(self, close)) {
    owner->is_variadic = owner->kind == TOY_EXTERN && accept(self, "...");
    if (owner->is_variadic)
      break;
    append(owner, parse_item(self));
    if (!accept(self, ","))
      break;
  }
  expect(self, close);
  return owner;
}

// (`(` list `)`)?
static toy_node *parse_optional_list(parser *self, toy_node *owner,
                                     toy_node *(*parse_item)(parser *)) {
  return accept(self, "(") ? parse_list(self, owner, parse_item, ")") : owner;
}

// --- Expressions ---

static toy_node *parse_expression(parser *self);
static toy_node *parse_operand(parser *self);

// `-x` is `0 - x`, and `!x` is `false == x`.
static toy_node *parse_prefixed(parser *self) {
  bool is_minus = sees(self, "-");
  toy_node *node = start(self, TOY_BINARY);
  node->binary = find_operator(mlirc_string_of(is_minus ? "-" : "=="));
  node->left = start(self, is_minus ? TOY_NUMBER : TOY_NAME);
  node->left->name = is_minus ? NULL : toy_intern(self->program, mlirc_string_of("false"));
  take(self);
  descend(self);
  node->right = parse_operand(self);
  self->depth--;
  return node;
}

// operand ::= number | string | name (`(` expressions `)`)? | `(` expression `)`
//           | (`-` | `!`) operand
static toy_node *parse_operand(parser *self) {
  toy_node *node = NULL;
  if (self->token.kind == TOY_TOKEN_NUMBER) {
    node = start(self, TOY_NUMBER);
    node->number = take(self).number;
  } else if (self->token.kind == TOY_TOKEN_STRING) {
    node = start(self, TOY_STRING);
    node->string = take(self).text;
  } else if (self->token.kind == TOY_TOKEN_NAME) {
    node = start_named(self, TOY_CALL);
    node->kind = sees(self, "(") ? TOY_CALL : TOY_NAME;
    parse_optional_list(self, node, parse_expression);
  } else if (sees(self, "-") || sees(self, "!")) {
    node = parse_prefixed(self);
  } else if (accept(self, "(")) {
    node = parse_expression(self);
    expect(self, ")");
  } else {
    TOY_FAIL(self->token.location, "expected an expression");
  }
  return node;
}

// expression ::= operand (operator operand)*. This takes the operators above a precedence.
static toy_node *parse_operators(parser *self, int precedence) {
  int depth = self->depth;
  descend(self);
  toy_node *left = parse_operand(self);
  while (self->token.kind == TOY_TOKEN_FIXED) {
    const toy_operator *binary = find_operator(self->token.text);
    if (!binary || binary->precedence <= precedence)
      break;
    descend(self); // each operator puts what came before it one level deeper
    toy_node *node = toy_new_node(self->program, TOY_BINARY, take(self).location);
    node->binary = binary;
    node->left = left;
    node->right = parse_operators(self, binary->precedence);
    left = node;
  }
  self->depth = depth;
  return left;
}

static toy_node *parse_expression(parser *self) { return parse_operators(self, 0); }

// --- Statements ---

static toy_node *parse_statement(parser *self);

// The statements up to the next `}`.
static toy_node *parse_statements(parser *self) {
  toy_node *block = start(self, TOY_BLOCK);
  for (toy_node **end = &block->list; !sees(self, "}"); end = &(*end)->next) {
    if (self->token.kind == TOY_TOKEN_END)
      expect(self, "}");
    *end = parse_statement(self);
  }
  block->end = self->token.location;
  return block;
}

// block ::= `{` statement* `}`
static toy_node *parse_block(parser *self) {
  expect(self, "{");
  toy_node *block = parse_statements(self);
  expect(self, "}");
  return block;
}

static toy_node *parse_variable(parser *self) { return start_named(self, TOY_VARIABLE); }

// `throw` (name (`(` expressions `)`)?)?
static toy_node *parse_throw(parser *self, toy_node *node) {
  if (sees(self, ";"))
    return node;
  return parse_optional_list(self, start_named(self, TOY_THROW), parse_expression);
}

// `try` block (`catch` name (`(` names `)`)? block)* (`catch` block)? (`finally` block)?
static toy_node *parse_try(parser *self, toy_node *node) {
  node->body = parse_block(self);
  for (bool catches_all = false; !catches_all && accept(self, "catch");) {
    catches_all = sees(self, "{");
    toy_node *handler = catches_all ? start(self, TOY_CATCH) : start_named(self, TOY_CATCH);
    append(node, parse_optional_list(self, handler, parse_variable));
    handler->body = parse_block(self);
  }
  if (!node->list && !sees(self, "finally"))
    TOY_FAIL(self->token.location, "expected 'catch' or 'finally'");
  if (!sees(self, "finally"))
    return node;
  toy_node *outer = toy_new_node(self->program, TOY_FINALLY, take(self).location);
  outer->body = node->list ? node : node->body;
  outer->right = parse_block(self);
  return outer;
}

// `var` name `=` expression | `break` | `continue` | `return` expression? | throw
//   | expression (`=` expression)?
static toy_node *parse_simple_statement(parser *self, toy_node *node) {
  if (accept(self, "var")) {
    node = parse_variable(self);
    expect(self, "=");
    node->right = parse_expression(self);
  } else if (accept(self, "break")) {
    node->kind = TOY_BREAK;
  } else if (accept(self, "continue")) {
    node->kind = TOY_CONTINUE;
  } else if (accept(self, "return")) {
    node->kind = TOY_RETURN;
    node->left = sees(self, ";") ? NULL : parse_expression(self);
  } else if (accept(self, "throw")) {
    node->kind = TOY_THROW;
    node = parse_throw(self, node);
  } else {
    node->left = parse_expression(self);
    if (!accept(self, "="))
      return node->left;
    node->kind = TOY_ASSIGN;
    node->right = parse_expression(self);
  }
  return node;
}

// statement ::= block | `if` expression block (`else` (if | block))? | `while` expression block
//             | `defer` block | try | simple-statement `;`
static toy_node *parse_statement(parser *self) {
  descend(self);
  toy_node *node = start(self, TOY_BLOCK);
  if (sees(self, "{")) {
    node = parse_block(self);
  } else if (accept(self, "if")) {
    node->kind = TOY_IF;
    node->left = parse_expression(self);
    node->body = parse_block(self);
    if (accept(self, "else"))
      node->right = sees(self, "if") ? parse_statement(self) : parse_block(self);
  } else if (accept(self, "while")) {
    node->kind = TOY_WHILE;
    node->left = parse_expression(self);
    node->body = parse_block(self);
  } else if (accept(self, "defer")) {
    node->kind = TOY_DEFER;
    node->right = parse_block(self);
    node->body = parse_statements(self);
  } else if (accept(self, "try")) {
    node->kind = TOY_TRY;
    node = parse_try(self, node);
  } else {
    node = parse_simple_statement(self, node);
    expect(self, ";");
  }
  self->depth--;
  return node;
}

// --- Declarations ---

// parameter ::= name `:` name
static toy_node *parse_parameter(parser *self) {
  toy_node *node = parse_variable(self);
  expect(self, ":");
  node->left = start_named(self, TOY_NAME);
  return node;
}

// signature ::= `fn` name `(` parameters `)` (`->` name)?
static toy_node *parse_signature(parser *self, toy_kind kind) {
  expect(self, "fn");
  toy_node *node = start_named(self, kind);
  expect(self, "(");
  parse_list(self, node, parse_parameter, ")");
  node->left = accept(self, "->") ? start_named(self, TOY_NAME) : NULL;
  return node;
}

static toy_node *parse_enumerator(parser *self) { return start_named(self, TOY_CONSTANT); }

// declaration ::= signature block | `extern` signature `;` | `enum` name `{` names `}`
//               | `exception` name (`:` name | `(` parameters `)`)? `;`
static toy_node *parse_declaration(parser *self) {
  toy_node *node = NULL;
  if (sees(self, "fn")) {
    node = parse_signature(self, TOY_FUNCTION);
    node->body = parse_block(self);
  } else if (accept(self, "extern")) {
    node = parse_signature(self, TOY_EXTERN);
    expect(self, ";");
  } else if (accept(self, "enum")) {
    node = start_named(self, TOY_ENUM);
    expect(self, "{");
    parse_list(self, node, parse_enumerator, "}");
  } else if (accept(self, "exception")) {
    node = parse_optional_list(self, start_named(self, TOY_EXCEPTION), parse_parameter);
    node->left = !node->list && accept(self, ":") ? start_named(self, TOY_NAME) : NULL;
    expect(self, ";");
  } else {
    TOY_FAIL(self->token.location, "expected 'fn', 'extern', 'enum' or 'exception'");
  }
  return node;
}

void toy_parse(toy_program *program) {
  parser self = {.program = program, .lexer = toy_start_lexer(program)};
  take(&self);
  for (toy_node **end = &program->declarations; self.token.kind != TOY_TOKEN_END;
       end = &(*end)->next)
    *end = parse_declaration(&self);
  program->end = self.token.location;
}
