#include "import/cell/footnote.h"

#include <string.h>

const char *footnotes_as_asterisks(Arena *arena, const char *text)
{
    static const char *const marks[] = {"†", "‡", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        text = strstr(text, marks[i]) ? text_replace(arena, text, marks[i], "*") : text;
    }
    return text;
}
