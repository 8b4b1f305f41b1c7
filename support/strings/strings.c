// The inline functions of <mlirc/base.h>, for callers that need a symbol.
#include <mlirc/base.h>

extern inline mlirc_string mlirc_string_of(const char *text);
extern inline bool mlirc_string_is(mlirc_string string, const char *text);
