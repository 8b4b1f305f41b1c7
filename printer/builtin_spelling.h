// What the printers of builtin types and attributes share among themselves.
#ifndef MLIRC_PRINTER_BUILTIN_SPELLING_H
#define MLIRC_PRINTER_BUILTIN_SPELLING_H

#include "builtin/nodes.h"
#include "output.h"

// The comma ahead of each item of a list but the first.
static inline void put_separator(mlirc_printer *printer, size_t index) {
  if (index)
    mc_put(printer, ", ");
}

// A size, stride or offset, which may be `?`.
static inline void put_size(mlirc_printer *printer, int64_t size) {
  if (size == MLIRC_DYNAMIC_SIZE)
    mc_put_char(printer, '?');
  else
    mlirc_print_signed(printer, size);
}

// `dialect.body` or `dialect<body>`, for a type or attribute of an unregistered dialect.
void mc_print_opaque(mlirc_printer *printer, mlirc_attr *dialect, mlirc_string body);

// A number without its type. Returns whether it came out as a float's bits.
bool mc_print_number(mlirc_printer *printer, mlirc_type *type, const uint64_t *words);

// Two hex digits for each byte.
void mc_print_hex_bytes(mlirc_printer *printer, mlirc_string bytes);

// Each prints a whole attribute, less any `: type` after it.
void mc_print_dense_array(mlirc_printer *printer, mlirc_attr *array);
void mc_print_dense_elements(mlirc_printer *printer, mlirc_attr *attr);
void mc_print_sparse_elements(mlirc_printer *printer, mlirc_attr *attr);
void mc_print_dense_resource(mlirc_printer *printer, mlirc_attr *attr);
void mc_print_affine(mlirc_printer *printer, mlirc_attr *attr);

#endif
