// The output buffer, and the smallest things that are printed.
#include "output.h"

#include "characters.h"

mlirc_context *mlirc_printer_context(const mlirc_printer *printer) { return printer->ctx; }

static void hand_over(mlirc_printer *printer, const char *data, size_t size) {
  if (size && !printer->collecting && !printer->stopped)
    CALL_HOOK(printer->ctx, printer->user,
              printer->stopped = !printer->write(data, size, printer->user));
  printer->flushed += size;
}

void mc_flush(mlirc_printer *printer) {
  hand_over(printer, printer->start, (size_t)(printer->cursor - printer->start));
  printer->cursor = printer->start;
}

void mc_put_long(mlirc_printer *printer, const char *data, size_t size) {
  mc_flush(printer);
  if (size > (size_t)(printer->limit - printer->start)) {
    hand_over(printer, data, size);
    return;
  }
  memcpy(printer->cursor, data, size);
  printer->cursor += size;
}

void mlirc_print_text(mlirc_printer *printer, const char *text) { mc_put(printer, text); }

void mlirc_print_bytes(mlirc_printer *printer, mlirc_string bytes) {
  if (bytes.size)
    mc_put_bytes(printer, bytes.data, bytes.size);
}

void mlirc_print_unsigned(mlirc_printer *printer, uint64_t number) {
  printer->cursor = write_decimal(mc_reserve(printer, DECIMAL_ROOM), number);
}

void mlirc_print_signed(mlirc_printer *printer, int64_t number) {
  if (number < 0)
    mc_put_char(printer, '-');
  mlirc_print_unsigned(printer, number < 0 ? 0 - (uint64_t)number : (uint64_t)number);
}

void mlirc_print_quoted(mlirc_printer *printer, mlirc_string text) {
  static const char hex_digits[] = "0123456789ABCDEF";
  mc_put_char(printer, '"');
  for (size_t at = 0; at < text.size && !printer->collecting; at++) {
    size_t start = at;
    at = (size_t)(end_of_run(text.data + at, text.data + text.size, CHAR_VERBATIM) - text.data);
    mc_put_bytes(printer, text.data + start, at - start);
    if (at == text.size)
      break;
    unsigned char byte = (unsigned char)text.data[at];
    if (byte == '\\')
      mc_put(printer, "\\\\");
    else
      mc_put_bytes(printer, (char[]){'\\', hex_digits[byte >> 4], hex_digits[byte & 15]}, 3);
  }
  mc_put_char(printer, '"');
}

void mc_print_keyword_or_quoted(mlirc_printer *printer, mlirc_string text) {
  if (printer->collecting || mc_is_keyword(text))
    mc_put_bytes(printer, text.data, text.size);
  else
    mlirc_print_quoted(printer, text);
}

void mlirc_print_symbol_name(mlirc_printer *printer, mlirc_string name) {
  mc_put_char(printer, '@');
  mc_print_keyword_or_quoted(printer, name);
}

void mlirc_print_enum(mlirc_printer *printer, const mlirc_enum_def *def, uint64_t value) {
  mc_print_enum(printer, def, value, def->separator && def->separator[0] == '|' ? "\"" : "");
}

void mc_print_enum(mlirc_printer *printer, const mlirc_enum_def *def, uint64_t value,
                   const char *quote) {
  const char *keyword = mlirc_enum_keyword(def, value);
  if (keyword || !def->separator) {
    mc_print_keyword_or_quoted(printer, mlirc_string_of(keyword ? keyword : ""));
    return;
  }

  const char *separator = "";
  mc_put(printer, quote);
  for (const mlirc_enum_case *flag = def->cases; flag->keyword; flag++) {
    if (!flag->value || (value & flag->value) != flag->value)
      continue;
    mc_put(printer, separator);
    mc_put(printer, flag->keyword);
    separator = def->separator;
    value &= ~flag->value;
  }
  mc_put(printer, quote);
}
