// Spelling affine maps and integer sets.
#include "builtin_spelling.h"

typedef struct expr_printer {
  mlirc_printer *printer;
  bool keeps_grouping; // of `a + (b + c)`
} expr_printer;

static void print_expr(const expr_printer *self, mlirc_attr *expr, bool in_parentheses);

// The value of a negative constant, and else 0.
static int64_t negative_value(const mlirc_attr *expr) {
  return expr_kind(expr) == MLIRC_AFFINE_CONSTANT && expr_value(expr) < 0 ? expr_value(expr) : 0;
}

static void put_negated(mlirc_printer *printer, int64_t value) {
  mlirc_print_signed(printer, (int64_t)(0 - (uint64_t)value));
}

// A negative term is written as a subtraction.
static void print_sum(const expr_printer *self, mlirc_attr *left, mlirc_attr *right) {
  mlirc_printer *printer = self->printer;
  int64_t factor = expr_kind(right) == MLIRC_AFFINE_MUL ? negative_value(expr_right(right)) : 0;
  print_expr(self, left, false);
  mc_put(printer, factor || negative_value(right) ? " - " : " + ");
  if (factor == -1) {
    print_expr(self, expr_left(right), expr_kind(expr_left(right)) == MLIRC_AFFINE_ADD);
  } else if (factor) {
    print_expr(self, expr_left(right), true);
    mc_put(printer, " * ");
    put_negated(printer, factor);
  } else if (negative_value(right)) {
    put_negated(printer, expr_value(right));
  } else {
    print_expr(self, right, self->keeps_grouping && expr_kind(right) == MLIRC_AFFINE_ADD);
  }
}

// Only an operation ever gets the parentheses.
static void print_expr(const expr_printer *self, mlirc_attr *expr, bool in_parentheses) {
  static const char *const texts[] = {
      [MLIRC_AFFINE_MUL] = " * ",
      [MLIRC_AFFINE_MOD] = " mod ",
      [MLIRC_AFFINE_FLOOR_DIV] = " floordiv ",
      [MLIRC_AFFINE_CEIL_DIV] = " ceildiv ",
      [MLIRC_AFFINE_CONSTANT] = "",
      [MLIRC_AFFINE_DIMENSION] = "d",
      [MLIRC_AFFINE_SYMBOL] = "s",
  };
  mlirc_printer *printer = self->printer;
  mlirc_affine_kind kind = expr_kind(expr);
  if (!expr_left(expr)) {
    mc_put(printer, texts[kind]);
    mlirc_print_signed(printer, expr_value(expr));
    return;
  }
  if (in_parentheses)
    mc_put_char(printer, '(');
  if (kind == MLIRC_AFFINE_ADD) {
    print_sum(self, expr_left(expr), expr_right(expr));
  } else if (kind == MLIRC_AFFINE_MUL && negative_value(expr_right(expr)) == -1) {
    mc_put_char(printer, '-');
    print_expr(self, expr_left(expr), true);
  } else {
    print_expr(self, expr_left(expr), true);
    mc_put(printer, texts[kind]);
    print_expr(self, expr_right(expr), true);
  }
  if (in_parentheses)
    mc_put_char(printer, ')');
}

// MLIR drops the parentheses of `a + (b + c)`, even where the text then reads back as another.
static void print_whole_expr(mlirc_printer *printer, mlirc_attr *expr) {
  print_expr(&(expr_printer){printer, !mc_affine_can_regroup(expr)}, expr, false);
}

static void print_inputs(mlirc_printer *printer, char open, char letter, uint64_t count,
                         char close) {
  mc_put_char(printer, open);
  for (size_t i = 0; i < count; i++) {
    put_separator(printer, i);
    mc_put_char(printer, letter);
    mlirc_print_unsigned(printer, i);
  }
  mc_put_char(printer, close);
}

void mc_print_affine(mlirc_printer *printer, mlirc_attr *attr) {
  if (kind_of_attr(attr) == MLIRC_ATTR_AFFINE_EXPR) {
    print_whole_expr(printer, attr);
    return;
  }
  bool is_set = kind_of_attr(attr) == MLIRC_ATTR_INTEGER_SET;
  uint64_t symbol_count = attr_param(attr, AFFINE_SYMBOL_COUNT).number;
  mc_put(printer, is_set ? "affine_set<" : "affine_map<");
  print_inputs(printer, '(', 'd', attr_param(attr, AFFINE_DIMENSION_COUNT).number, ')');
  if (symbol_count)
    print_inputs(printer, '[', 's', symbol_count, ']');
  mc_put(printer, is_set ? " : (" : " -> (");
  for (size_t i = 0; AFFINE_FIRST_EXPR + i < attr_node(attr)->count; i++) {
    put_separator(printer, i);
    print_whole_expr(printer, attr_param(attr, AFFINE_FIRST_EXPR + i).attr);
    if (is_set)
      mc_put(printer, attr_bytes(attr).data[i] ? " == 0" : " >= 0");
  }
  mc_put(printer, ")>");
}
