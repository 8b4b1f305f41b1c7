#include "characters.h"

#define BETWEEN(c, low, high) ((c) >= (low) && (c) <= (high))
#define IS_DIGIT(c) BETWEEN(c, '0', '9')
#define IS_START(c) (BETWEEN((c) | 0x20, 'a', 'z') || (c) == '_')
#define IS_KEYWORD(c) (IS_START(c) || IS_DIGIT(c) || (c) == '$' || (c) == '.')
#define CLASSES(c)                                                                                 \
  (((c) == ' ' || (c) == '\t' || (c) == '\n' || (c) == '\r') * CHAR_SPACE |                        \
   IS_DIGIT(c) * CHAR_DIGIT | (IS_DIGIT(c) || BETWEEN((c) | 0x20, 'a', 'f')) * CHAR_HEX_DIGIT |    \
   IS_START(c) * CHAR_KEYWORD_START | IS_KEYWORD(c) * CHAR_KEYWORD |                               \
   (IS_KEYWORD(c) || (c) == '-') * CHAR_NAME |                                                     \
   (BETWEEN(c, ' ', '~') && (c) != '"' && (c) != '\\') * CHAR_VERBATIM)
#define FOUR(c) CLASSES(c), CLASSES((c) + 1), CLASSES((c) + 2), CLASSES((c) + 3)
#define SIXTEEN(c) FOUR(c), FOUR((c) + 4), FOUR((c) + 8), FOUR((c) + 12)

// Bytes beyond ASCII are in no class.
const uint8_t mc_char_classes[256] = {SIXTEEN(0),  SIXTEEN(16), SIXTEEN(32), SIXTEEN(48),
                                      SIXTEEN(64), SIXTEEN(80), SIXTEEN(96), SIXTEEN(112)};

bool mc_is_keyword(mlirc_string text) {
  return text.size && char_is(text.data[0], CHAR_KEYWORD_START) &&
         end_of_run(text.data, text.data + text.size, CHAR_KEYWORD) == text.data + text.size;
}
