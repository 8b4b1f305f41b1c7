// The importer's diagnostics. LLVM keeps no positions, so they are found by searching the source.
#include "importer.h"

#include "snippet.h"

#include <stdlib.h>

#define MAX_NOTES 4

typedef struct source_line {
  const char *text; // past its indentation; NULL for no line
  unsigned number;
  unsigned column;
} source_line;

static mlirc_attr *location_at(importer *im, unsigned line, unsigned column) {
  mlirc_string name = {0};
  if (im->source)
    name = mlirc_string_of(mlirc_source_name(im->source));
  else
    name.data = LLVMGetModuleIdentifier(im->input, &name.size);
  return mlirc_file_location(mlirc_string_attr(im->ctx, name), line, column);
}

mlirc_attr *mc_import_file_location(importer *im) { return location_at(im, 0, 0); }

mlirc_attr *mc_import_location_in_text(importer *im, const char *at) {
  const char *line = mlirc_source_text(im->source).data;
  unsigned number = 1;
  for (const char *end; (end = memchr(line, '\n', (size_t)(at - line))); number++)
    line = end + 1;
  return location_at(im, number, (unsigned)(at - line) + 1);
}

static mlirc_attr *location_of(importer *im, source_line line) {
  return line.text ? location_at(im, line.number, line.column) : mc_import_file_location(im);
}

static source_line line_at(const char *start, unsigned number) {
  size_t indentation = strspn(start, " \t");
  return (source_line){start + indentation, number, (unsigned)indentation + 1};
}

static source_line line_after(source_line line) {
  const char *end = strchr(line.text, '\n');
  return end ? line_at(end + 1, line.number + 1) : (source_line){0};
}

// Whether the line declares or defines the symbol that is spelled `name`, with or without quotes.
static bool declares(const char *line, mlirc_string name) {
  if (starts_with(line, "define ") || starts_with(line, "declare "))
    line += strcspn(line, "@\n");
  if (*line != '@')
    return false;
  line += line[1] == '"' ? 2 : 1;
  return !strncmp(line, name.data, name.size) && strchr("\"( =", line[name.size]);
}

// Bitcode has a NUL among its first bytes, so nothing is found in it.
static source_line find_symbol(importer *im, mlirc_string name) {
  if (!im->source || !name.size || memchr(name.data, '\0', name.size))
    return (source_line){0};
  source_line line = line_at(mlirc_source_text(im->source).data, 1);
  while (line.text && !declares(line.text, name))
    line = line_after(line);
  return line;
}

static source_line find_in_function(source_line line, const char *printed, const char *stops) {
  size_t size = strcspn(printed, stops);
  while (size && (printed[size - 1] == ' ' || printed[size - 1] == ','))
    size--;
  for (; size && line.text && *line.text != '}'; line = line_after(line))
    if (!strncmp(line.text, printed, size))
      return line;
  return (source_line){0};
}

// The line of a function that LLVM prints as `printed`, or else the function's first. Attribute
// groups and metadata may have been renumbered, and an alignment added, so they don't count.
static source_line find_instruction(source_line function, const char *printed) {
  source_line line = find_in_function(function, printed, "#!\n");
  if (!line.text)
    line = find_in_function(function, printed, "#!,\n");
  return line.text ? line : function;
}

static mlirc_attr *symbol_location(importer *im) {
  source_line line = im->symbol ? find_symbol(im, name_of(im->symbol)) : (source_line){0};
  if (line.text && im->instruction) {
    char *printed = LLVMPrintValueToString(im->instruction);
    line = find_instruction(line, printed + strspn(printed, " "));
    LLVMDisposeMessage(printed);
  }
  return location_of(im, line);
}

void mc_import_drop(importer *im, const char *kind, const char *name) {
  if (!mc_map_add(im->ctx, &im->dropped, name ? name : kind))
    return;
  if (name)
    mlirc_report(im->ctx, MLIRC_WARNING, symbol_location(im), "dropped %s '%s'", kind, name);
  else
    mlirc_report(im->ctx, MLIRC_WARNING, symbol_location(im), "dropped %s", kind);
}

void *mc_import_refuse(importer *im, const char *format, ...) {
  if (im->failed)
    return NULL;
  im->failed = true;
  text_buffer message = {im->ctx};
  mc_buffer_add_text(&message, "the LLVM dialect can't hold ");
  va_list arguments;
  va_start(arguments, format);
  mc_buffer_vprintf(&message, format, arguments);
  va_end(arguments);
  if (im->symbol) {
    mc_buffer_add_text(&message, ", in @");
    mc_add_quoted(&message, name_of(im->symbol));
  }
  mlirc_report(im->ctx, MLIRC_ERROR, symbol_location(im), "%s", mc_buffer_string(&message).data);
  mc_buffer_free(&message);
  return NULL;
}

// 0 past the end of the text.
static unsigned char byte_at(importer *im, unsigned long number, unsigned long column) {
  source_line line = im->text ? line_at(im->text, 1) : (source_line){0};
  while (line.text && line.number < number)
    line = line_after(line);
  if (!line.text || column < line.column || column - line.column > strlen(line.text))
    return 0;
  return (unsigned char)line.text[column - line.column];
}

// message ::= buffer (`:` line `:` column)? `: error: ` text
void mc_report_parse_error(importer *im, const char *message) {
  char *at = NULL;
  const char *colon = strchr(message, ':');
  unsigned long line = colon ? strtoul(colon + 1, &at, 10) : 0;
  unsigned long column = line && *at == ':' ? strtoul(at + 1, NULL, 10) : 0;
  const char *text = strstr(message, "error: ");
  text = text ? text + strlen("error: ") : message;
  mlirc_attr *location = location_at(im, (unsigned)line, (unsigned)column);
  mlirc_report(im->ctx, MLIRC_ERROR, location, "%.*s", (int)strcspn(text, "\n"), text);
  unsigned char byte = column ? byte_at(im, line, column) : 0;
  if (byte > '~' || byte == '\x1B')
    mlirc_report(im->ctx, MLIRC_NOTE, location,
                 "the byte 0x%02X may stand only in a string or a comment", byte);
}

static LLVMValueRef first_invalid_function(LLVMModuleRef module) {
  LLVMValueRef function = LLVMGetFirstFunction(module);
  while (function &&
         (LLVMIsDeclaration(function) || !LLVMVerifyFunction(function, LLVMReturnStatusAction)))
    function = LLVMGetNextFunction(function);
  return function;
}

// `subject` is the first value that the verifier printed: an instruction, or `ptr @name`.
static source_line find_fault(importer *im, const char *subject) {
  LLVMValueRef function = first_invalid_function(im->input);
  source_line line = function ? find_symbol(im, name_of(function)) : (source_line){0};
  if (line.text)
    return find_instruction(line, subject);
  const char *name = subject + strcspn(subject, "@\n");
  if (*name != '@')
    return line;
  name += name[1] == '"' ? 2 : 1;
  return find_symbol(im, (mlirc_string){name, strcspn(name, "\" \n")});
}

// The message is a line that says what is wrong, then the values concerned, then further faults.
void mc_report_verifier_error(importer *im, const char *message) {
  source_line detail = line_after(line_at(message, 1));
  mlirc_attr *location = location_of(im, find_fault(im, detail.text ? detail.text : ""));
  mlirc_report(im->ctx, MLIRC_ERROR, location, "invalid LLVM IR: %.*s", (int)strcspn(message, "\n"),
               message);
  for (int i = 0; i < MAX_NOTES && detail.text && *detail.text; i++, detail = line_after(detail))
    mlirc_report(im->ctx, MLIRC_NOTE, mc_import_file_location(im), "%.*s",
                 (int)strcspn(detail.text, "\n"), detail.text);
}
