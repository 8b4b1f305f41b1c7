// Reading affine maps and integer sets.
#include "builtin_syntax.h"

typedef struct affine_parser {
  mlirc_parser *parser;
  pointer_map inputs; // the dimension or symbol of each name
} affine_parser;

static mlirc_attr *parse_name(mlirc_parser *parser, const char *what) {
  if (!char_is(*parser->cursor, CHAR_KEYWORD_START))
    mc_parser_expected(parser, what);
  return mc_parse_key(parser, what);
}

static mlirc_attr *negated(mlirc_attr *expr) {
  return mc_affine_operation(MLIRC_AFFINE_MUL, expr,
                             mc_affine_leaf(context_of_attr(expr), MLIRC_AFFINE_CONSTANT, -1));
}

// --- Expressions ---

static mlirc_attr *parse_sum(affine_parser *self);

// Folding can give this constant, which is not the negation of any other.
static const char least_integer[] = "-9223372036854775808";

// operand ::= integer | name | `-` operand | `(` sum `)`
static mlirc_attr *parse_operand(affine_parser *self) {
  mlirc_parser *parser = self->parser;
  mlirc_mark mark = parser->cursor;
  mlirc_attr *expr;
  mc_nest(parser);
  if (char_is(*mark, CHAR_DIGIT)) {
    expr =
        mc_affine_leaf(parser->ctx, MLIRC_AFFINE_CONSTANT, (int64_t)mc_parse_natural(parser, 63));
  } else if (!strncmp(mark, least_integer, strlen(least_integer))) {
    expr = mc_affine_leaf(parser->ctx, MLIRC_AFFINE_CONSTANT, mc_parse_signed(parser, 64));
  } else if (mc_accept_char(parser, '-')) {
    expr = negated(parse_operand(self));
  } else if (mc_accept_char(parser, '(')) {
    expr = parse_sum(self);
    mc_expect_char(parser, ')');
  } else {
    mlirc_attr *name = parse_name(parser, "an affine expression");
    expr = mc_map_get(&self->inputs, name);
    if (!expr)
      mc_parser_fail(parser, mark, "no dimension or symbol is named %s", mlirc_attr_text(name));
  }
  mc_unnest(parser);
  return expr;
}

// Gives MLIRC_AFFINE_ADD if there is none.
static mlirc_affine_kind accept_product_operator(mlirc_parser *parser) {
  if (mc_accept_char(parser, '*'))
    return MLIRC_AFFINE_MUL;
  if (accept_word(parser, "mod"))
    return MLIRC_AFFINE_MOD;
  if (accept_word(parser, "floordiv"))
    return MLIRC_AFFINE_FLOOR_DIV;
  return accept_word(parser, "ceildiv") ? MLIRC_AFFINE_CEIL_DIV : MLIRC_AFFINE_ADD;
}

// product ::= operand ((`*` | `mod` | `floordiv` | `ceildiv`) operand)*
static mlirc_attr *parse_product(affine_parser *self) {
  mlirc_parser *parser = self->parser;
  for (mlirc_attr *left = parse_operand(self);;) {
    mlirc_mark mark = parser->cursor;
    mlirc_affine_kind kind = accept_product_operator(parser);
    if (kind == MLIRC_AFFINE_ADD)
      return left;
    mlirc_attr *right = parse_operand(self);
    if (kind != MLIRC_AFFINE_MUL && !expr_is_symbolic(right))
      mc_parser_fail(parser, mark, "dividing by a dimension is not affine");
    if (!expr_is_symbolic(left) && !expr_is_symbolic(right))
      mc_parser_fail(parser, mark, "multiplying dimensions is not affine");
    left = mc_checked_attr(parser, mark, mc_affine_operation(kind, left, right));
  }
}

// sum ::= product ((`+` | `-`) product)*
static mlirc_attr *parse_sum(affine_parser *self) {
  mlirc_parser *parser = self->parser;
  for (mlirc_attr *left = parse_product(self);;) {
    mlirc_mark mark = parser->cursor;
    if (!mc_accept_char(parser, '+') && !mc_accept_char(parser, '-'))
      return left;
    mlirc_attr *right = parse_product(self);
    left = mc_affine_operation(MLIRC_AFFINE_ADD, left, *mark == '-' ? negated(right) : right);
    mc_checked_attr(parser, mark, left);
  }
}

// constraint ::= sum (`>=` | `<=` | `==`) sum
//
// Gives an expression that must be zero, or else at least zero.
static mlirc_attr *parse_constraint(affine_parser *self, text_buffer *equalities) {
  mlirc_parser *parser = self->parser;
  mlirc_attr *left = parse_sum(self);
  char relation = *parser->cursor;
  if (relation != '>' && relation != '<' && relation != '=')
    mc_parser_expected(parser, "'>=', '<=' or '=='");
  mc_expect_char(parser, relation);
  mc_expect_char(parser, '=');
  mlirc_attr *right = parse_sum(self);
  mc_buffer_add_char(equalities, (char)(relation == '='));
  return relation == '<' ? mc_affine_operation(MLIRC_AFFINE_ADD, right, negated(left))
                         : mc_affine_operation(MLIRC_AFFINE_ADD, left, negated(right));
}

// --- Maps and sets ---

static uint64_t declare_inputs(affine_parser *self, mlirc_affine_kind kind, char open, char close) {
  mlirc_parser *parser = self->parser;
  int64_t count = 0;
  for (bool more = open_list(parser, open, close); more; more = continue_list(parser, close)) {
    mlirc_mark mark = parser->cursor;
    mlirc_attr *name = parse_name(parser, "a name");
    if (mc_map_get(&self->inputs, name))
      mc_parser_fail(parser, mark, "%s is declared twice", mlirc_attr_text(name));
    mc_map_put(parser->ctx, &self->inputs, name, mc_affine_leaf(parser->ctx, kind, count++));
  }
  return (uint64_t)count;
}

// inputs ::= `<` `(` names `)` (`[` names `]`)?
static void push_input_counts(affine_parser *self) {
  mlirc_parser *parser = self->parser;
  mc_expect_char(parser, '<');
  push_number(parser, declare_inputs(self, MLIRC_AFFINE_DIMENSION, '(', ')'));
  push_number(parser,
              *parser->cursor == '[' ? declare_inputs(self, MLIRC_AFFINE_SYMBOL, '[', ']') : 0);
}

// affine-map ::= `affine_map` inputs `->` `(` (sum (`,` sum)*)? `)` `>`
mlirc_attr *mc_parse_affine_map(mlirc_parser *parser) {
  affine_parser self = {parser};
  size_t base = parser->stack.count;
  push_input_counts(&self);
  mc_expect(parser, "->");
  for (bool more = open_list(parser, '(', ')'); more; more = continue_list(parser, ')'))
    push_attr(parser, parse_sum(&self));
  mc_expect_char(parser, '>');
  mc_map_free(parser->ctx, &self.inputs);
  return pop_attr(parser, MLIRC_ATTR_AFFINE_MAP, base);
}

// integer-set ::= `affine_set` inputs `:` `(` (constraint (`,` constraint)*)? `)` `>`
mlirc_attr *mc_parse_integer_set(mlirc_parser *parser) {
  affine_parser self = {parser};
  text_buffer equalities = {parser->ctx};
  size_t base = parser->stack.count;
  push_input_counts(&self);
  mc_expect_char(parser, ':');
  for (bool more = open_list(parser, '(', ')'); more; more = continue_list(parser, ')'))
    push_attr(parser, parse_constraint(&self, &equalities));
  mc_expect_char(parser, '>');
  if (!equalities.count) {
    // The set of all points is `0 == 0`.
    push_attr(parser, mc_affine_leaf(parser->ctx, MLIRC_AFFINE_CONSTANT, 0));
    mc_buffer_add_char(&equalities, true);
  }
  size_t count;
  const mlirc_param *params = pop_params(parser, base, &count);
  mlirc_attr *set = mc_builtin_attr(parser->ctx, MLIRC_ATTR_INTEGER_SET, params, count,
                                    equalities.items, equalities.count);
  mc_buffer_free(&equalities);
  mc_map_free(parser->ctx, &self.inputs);
  return set;
}
