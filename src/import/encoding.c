#include "import/encoding.h"

#include "base/unicode.h"

#include <iconv.h>
#include <stdint.h>
#include <string.h>

static bool convert(Arena *arena, const char *encoding, const char *bytes, size_t length,
                    const char **text)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return false;
    }
    /* No byte of these encodings takes more than three in UTF-8. */
    size_t room = length * 3;
    char *converted = arena_alloc(arena, room + 1);
    char *out = converted;
    char *in = text_slice(arena, bytes, bytes + length); /* iconv wants it writable */
    bool ok = iconv(converter, &in, &length, &out, &room) != (size_t)-1;
    iconv_close(converter);
    *text = converted;
    return ok && strlen(converted) == (size_t)(out - converted);
}

static const char *encoding_of(const char *bytes, size_t length)
{
    if (length >= 2 && (text_starts_with(bytes, "\xFF\xFE") || (bytes[0] && !bytes[1]))) {
        return "UTF-16LE";
    }
    if (length >= 2 && (text_starts_with(bytes, "\xFE\xFF") || (!bytes[0] && bytes[1]))) {
        return "UTF-16BE";
    }
    return unicode_is_valid(bytes, length) ? NULL : "WINDOWS-1252";
}

bool encoding_decode(Arena *arena, const char *bytes, size_t length, const char **text,
                     Error *error)
{
    const char *encoding = encoding_of(bytes, length);
    *text = bytes;
    if (encoding ? !convert(arena, encoding, bytes, length, text) : strlen(bytes) != length) {
        return FAIL(error, "this is not text in UTF-8, UTF-16 or Windows-1252; if it is a "
                           "spreadsheet, save it as CSV");
    }
    static const char mark[] = "\xEF\xBB\xBF";
    *text += text_starts_with(*text, mark) ? strlen(mark) : 0;
    return true;
}
