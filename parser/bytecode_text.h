// Parsing the types and attributes that bytecode holds as text.
#ifndef MLIRC_PARSER_BYTECODE_TEXT_H
#define MLIRC_PARSER_BYTECODE_TEXT_H

#include "reading.h"

// Sets up a parser whose source is bytecode. It then stands at the end of its input.
text_reader mc_lend_parser(mlirc_parser *parser);

#endif
