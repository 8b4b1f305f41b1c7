#include "bytecode_text.h"

#include "node_parser.h"

static node *parse_whole(mlirc_parser *parser, const text_entry *entry) {
  parser->end = entry->text.data + entry->text.size;
  parser->builtin.first_distinct = entry->first_distinct;
  parser->builtin.allowance = entry->allowance;
  mc_advance(parser, entry->text.data);
  node *result =
      entry->is_type ? type_node(mc_parse_type(parser)) : attr_node(mc_parse_attr(parser));
  if (parser->cursor != parser->end)
    mc_parser_expected(parser, "nothing more");
  return result;
}

// The reader has its own state to clear after an error, so the jump stops here.
static node *parse_entry(const text_entry *entry, void *user) {
  mlirc_parser *parser = user;
  jmp_buf *outer = parser->on_error;
  jmp_buf on_error;
  parser->on_error = &on_error;
  if (setjmp(on_error)) {
    parser->on_error = outer;
    return NULL;
  }
  node *result = parse_whole(parser, entry);
  parser->on_error = outer;
  return result;
}

text_reader mc_lend_parser(mlirc_parser *parser) {
  parser->cursor = parser->end;
  parser->builtin.is_in_file = true;
  parser->builtin.has_read_ahead = true; // a text has no section of resources
  return (text_reader){parse_entry, parser};
}
