// Finds what each name means and each expression's type, and refuses what breaks a rule. A type is
// the node that declares it. No name may hide another, so a name's meaning needs no stack.
#include "toy.h"

// What a statement may jump out of. Each is NULL where there is none, or a `defer` is in the way.
typedef struct surroundings {
  toy_node *function, *loop, *handler;
} surroundings;

typedef struct checker {
  toy_program *program;
  toy_node *int_type, *bool_type, *str_type;
  surroundings around;
} checker;

// --- Names ---

static void declare(toy_node *node) {
  if (node->name->meaning)
    TOY_FAIL(node->location, "'%s' is declared already", node->name->text);
  node->name->meaning = node;
}

static void forget_variables(toy_node *list) {
  TOY_EACH(node, list)
    if (node->kind == TOY_VARIABLE)
      node->name->meaning = NULL;
}

// What the name of `use` means, which must have a kind from `first` to `last`.
static toy_node *resolve(toy_node *use, toy_kind first, toy_kind last, const char *wanted) {
  use->target = use->name->meaning;
  if (!use->target)
    TOY_FAIL(use->location, "'%s' is not declared", use->name->text);
  if (use->target->kind < first || use->target->kind > last)
    TOY_FAIL(use->location, "'%s' is not %s", use->name->text, wanted);
  return use->target;
}

static toy_node *resolve_type(toy_node *use) { return resolve(use, TOY_INT, TOY_ENUM, "a type"); }

static toy_node *resolve_exception(toy_node *use) {
  return resolve(use, TOY_EXCEPTION, TOY_EXCEPTION, "an exception");
}

// --- Expressions ---

static toy_node *check_value(checker *self, toy_node *node);

static void require(checker *self, toy_node *node, const toy_node *type) {
  if (check_value(self, node) != type)
    TOY_FAIL(node->location, "expected '%s', but this is '%s'", type->name->text,
             node->type->name->text);
}

// Checks the arguments of a call or a throw against the parameters of its target.
static void check_arguments(checker *self, toy_node *node) {
  const toy_node *parameter = node->target->list;
  TOY_EACH(argument, node->list) {
    if (parameter)
      require(self, argument, parameter->type);
    else if (node->target->is_variadic)
      check_value(self, argument);
    else
      TOY_FAIL(argument->location, "too many arguments for '%s'", node->name->text);
    parameter = parameter ? parameter->next : NULL;
  }
  if (parameter)
    TOY_FAIL(node->location, "'%s' needs an argument for '%s'", node->name->text,
             parameter->name->text);
}

static toy_node *check_call(checker *self, toy_node *node) {
  node->type = resolve(node, TOY_EXTERN, TOY_FUNCTION, "a function")->type;
  check_arguments(self, node);
  return node->type;
}

static toy_node *check_binary(checker *self, toy_node *node) {
  toy_operation operation = node->binary->operation;
  if (operation != TOY_EQUALITY)
    require(self, node->left, operation == TOY_LOGIC ? self->bool_type : self->int_type);
  else if (check_value(self, node->left) == self->str_type)
    TOY_FAIL(node->location, "strings can't be compared; call C's strcmp");
  require(self, node->right, node->left->type);
  return operation == TOY_ARITHMETIC ? self->int_type : self->bool_type;
}

// Returns its type.
static toy_node *check_value(checker *self, toy_node *node) {
  if (node->kind == TOY_NUMBER)
    node->type = self->int_type;
  else if (node->kind == TOY_STRING)
    node->type = self->str_type;
  else if (node->kind == TOY_NAME)
    node->type = resolve(node, TOY_CONSTANT, TOY_VARIABLE, "a value")->type;
  else if (node->kind == TOY_BINARY)
    node->type = check_binary(self, node);
  else if (!check_call(self, node))
    TOY_FAIL(node->location, "'%s' returns nothing", node->name->text);
  return node->type;
}

// --- Statements ---
//
// These return whether the program can go on after the statement.

static bool check_statement(checker *self, toy_node *node);

static bool check_within(checker *self, toy_node *node, surroundings inner) {
  surroundings outer = self->around;
  self->around = inner;
  bool goes_on = check_statement(self, node);
  self->around = outer;
  return goes_on;
}

// The same for a function or a handler, whose list of variables is in scope in its body.
static bool check_body(checker *self, toy_node *node, surroundings inner) {
  TOY_EACH(variable, node->list)
    declare(variable);
  bool goes_on = check_within(self, node->body, inner);
  forget_variables(node->list);
  return goes_on;
}

static bool check_block(checker *self, toy_node *block) {
  bool goes_on = true;
  TOY_EACH(statement, block->list)
    goes_on &= check_statement(self, statement);
  forget_variables(block->list);
  return goes_on;
}

static bool check_if(checker *self, toy_node *node) {
  require(self, node->left, self->bool_type);
  bool then_goes_on = check_statement(self, node->body);
  bool else_goes_on = !node->right || check_statement(self, node->right);
  return then_goes_on || else_goes_on;
}

static bool check_while(checker *self, toy_node *node) {
  require(self, node->left, self->bool_type);
  check_within(self, node->body, (surroundings){self->around.function, node, self->around.handler});
  bool is_endless = node->left->kind == TOY_NAME && !strcmp(node->left->name->text, "true");
  return !is_endless || node->has_break;
}

static bool check_loop_jump(checker *self, toy_node *node) {
  node->target = self->around.loop;
  if (!node->target)
    TOY_FAIL(node->location, "this is in no loop, or would leave a 'defer'");
  node->target->has_break |= node->kind == TOY_BREAK;
  return false;
}

static bool check_return(checker *self, toy_node *node) {
  node->target = self->around.function;
  if (!node->target)
    TOY_FAIL(node->location, "'return' can't leave a 'defer'; use 'finally'");
  if (!node->left != !node->target->type)
    TOY_FAIL(node->location, "'%s' returns %s", node->target->name->text,
             node->left ? "nothing" : "a value");
  if (node->left)
    require(self, node->left, node->target->type);
  return false;
}

static bool check_throw(checker *self, toy_node *node) {
  node->target = node->name ? resolve_exception(node) : self->around.handler;
  if (!node->target)
    TOY_FAIL(node->location, "only a 'catch' can throw its exception again");
  if (node->name)
    check_arguments(self, node);
  return false;
}

static bool check_try(checker *self, toy_node *node) {
  bool goes_on = check_statement(self, node->body);
  TOY_EACH(handler, node->list) {
    const toy_node *field = handler->name ? resolve_exception(handler)->list : NULL;
    TOY_EACH(variable, handler->list) {
      if (!field)
        TOY_FAIL(variable->location, "the exception has no field for '%s'", variable->name->text);
      variable->type = field->type;
      field = field->next;
    }
    goes_on |= check_body(self, handler,
                          (surroundings){self->around.function, self->around.loop, handler});
  }
  return goes_on;
}

// A `defer` or a `finally`. Only the second may jump out, and neither may rethrow.
static bool check_action(checker *self, toy_node *node) {
  surroundings inner = {self->around.function, self->around.loop, NULL};
  bool goes_on =
      check_within(self, node->right, node->kind == TOY_DEFER ? (surroundings){0} : inner);
  return check_statement(self, node->body) && goes_on;
}

static bool check_statement(checker *self, toy_node *node) {
  switch (node->kind) {
  case TOY_VARIABLE:
    node->type = check_value(self, node->right);
    declare(node);
    return true;
  case TOY_ASSIGN:
    if (node->left->kind != TOY_NAME)
      TOY_FAIL(node->location, "only a variable can be assigned");
    require(self, node->right, resolve(node->left, TOY_VARIABLE, TOY_VARIABLE, "a variable")->type);
    return true;
  case TOY_CALL:
    check_call(self, node);
    return true;
  case TOY_BLOCK:
    return check_block(self, node);
  case TOY_IF:
    return check_if(self, node);
  case TOY_WHILE:
    return check_while(self, node);
  case TOY_BREAK:
  case TOY_CONTINUE:
    return check_loop_jump(self, node);
  case TOY_RETURN:
    return check_return(self, node);
  case TOY_THROW:
    return check_throw(self, node);
  case TOY_TRY:
    return check_try(self, node);
  case TOY_DEFER:
  case TOY_FINALLY:
    return check_action(self, node);
  default:
    TOY_FAIL(node->location, "this value is not used");
  }
}

// --- Declarations ---

static toy_node *predeclare(checker *self, const char *name, toy_kind kind, toy_node *type) {
  toy_node *node = toy_new_node(self->program, kind, NULL);
  node->name = toy_intern(self->program, mlirc_string_of(name));
  node->type = type;
  return node->name->meaning = node;
}

static void check_enum(toy_node *node) {
  int32_t number = 0;
  TOY_EACH(enumerator, node->list) {
    enumerator->type = node;
    enumerator->number = number++;
    declare(enumerator);
  }
}

// A signature sees only the declarations above it, so no exception can be its own ancestor.
static void check_signature(toy_node *node) {
  TOY_EACH(parameter, node->list)
    parameter->type = resolve_type(parameter->left);
  if (node->left && node->kind == TOY_EXCEPTION)
    node->list = resolve_exception(node->left)->list;
  else if (node->left)
    node->type = resolve_type(node->left);
}

static void check_main(checker *self) {
  const toy_node *entry = toy_intern(self->program, mlirc_string_of("main"))->meaning;
  if (!entry)
    TOY_FAIL(self->program->end, "the program has no 'main'");
  if (entry->kind != TOY_FUNCTION || entry->list || entry->type != self->int_type)
    TOY_FAIL(entry->location, "'main' must be 'fn main() -> int'");
}

void toy_check(toy_program *program) {
  checker self = {.program = program};
  self.int_type = predeclare(&self, "int", TOY_INT, NULL);
  self.bool_type = predeclare(&self, "bool", TOY_BOOL, NULL);
  self.str_type = predeclare(&self, "str", TOY_STR, NULL);
  predeclare(&self, "false", TOY_CONSTANT, self.bool_type);
  predeclare(&self, "true", TOY_CONSTANT, self.bool_type)->number = 1;

  TOY_EACH(node, program->declarations) {
    if (node->kind == TOY_ENUM)
      check_enum(node);
    else
      check_signature(node);
    declare(node);
  }
  TOY_EACH(node, program->declarations)
    if (node->body && check_body(&self, node, (surroundings){.function = node}) && node->type)
      TOY_FAIL(node->body->end, "'%s' can end without returning a value", node->name->text);
  check_main(&self);
}
