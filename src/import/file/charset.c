#include "import/file/charset.h"

#include <string.h>
#include <utf8proc.h>

static const struct {
    const char *name;
    const char *mark;
    size_t mark_length;
    size_t unit_size;
    bool big_endian;
} charsets[] = {
    [CHARSET_UTF8] = {"UTF-8", "\xEF\xBB\xBF", 3, 1, false},
    [CHARSET_WINDOWS_1252] = {"Windows-1252", "", 0, 1, false},
    [CHARSET_UTF16_LE] = {"UTF-16", "\xFF\xFE", 2, 2, false},
    [CHARSET_UTF16_BE] = {"UTF-16", "\xFE\xFF", 2, 2, true},
    [CHARSET_UTF32_LE] = {"UTF-32", "\xFF\xFE\0\0", 4, 4, false},
    [CHARSET_UTF32_BE] = {"UTF-32", "\0\0\xFE\xFF", 4, 4, true},
};

const char *charset_name(Charset charset)
{
    return charsets[charset].name;
}

bool charset_is_wide(Charset charset)
{
    return charsets[charset].unit_size > 1;
}

static uint32_t unit_at(Charset charset, const char *bytes)
{
    size_t size = charsets[charset].unit_size;
    uint32_t unit = 0;
    for (size_t i = 0; i < size; i++) {
        unit = unit << 8U | (unsigned char)bytes[charsets[charset].big_endian ? i : size - 1 - i];
    }
    return unit;
}

/* Separators and digits make much of any table ASCII, whatever its language. */
static bool reads_as_text(Charset charset, const char *head, size_t length)
{
    size_t size = charsets[charset].unit_size;
    size_t ascii = 0;
    for (size_t at = 0; at + size <= length; at += size) {
        uint32_t unit = unit_at(charset, head + at);
        if (unit < '\t') {
            return false;
        }
        ascii += unit < 0x80;
    }
    return ascii > 1 && ascii * 3 > length / size;
}

Charset charset_of_head(const char *head, size_t length, size_t *mark_length)
{
    /* The mark of UTF-32 starts with that of UTF-16. */
    static const Charset order[] = {CHARSET_UTF32_LE, CHARSET_UTF32_BE, CHARSET_UTF16_LE,
                                    CHARSET_UTF16_BE, CHARSET_UTF8};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        *mark_length = charsets[order[i]].mark_length;
        if (length >= *mark_length && memcmp(head, charsets[order[i]].mark, *mark_length) == 0) {
            return order[i];
        }
    }
    *mark_length = 0;
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        if (reads_as_text(order[i], head, length)) {
            return order[i];
        }
    }
    return CHARSET_UTF8;
}

size_t charset_plain_length(const char *bytes, size_t length)
{
    const uint64_t ones = UINT64_C(0x0101010101010101);
    size_t at = 0;
    /* Eight at a time. Taking one from a zero sets its high bit, as all but ASCII have it set. */
    for (uint64_t word = 0; at + sizeof word <= length; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        if ((word | (word - ones)) & (ones << 7U)) {
            break;
        }
    }
    while (at < length && bytes[at] && (unsigned char)bytes[at] < 0x80) {
        at++;
    }
    return at;
}

/* Windows-1252 is the start of Unicode but for these, of which five stand for nothing. */
static int32_t from_windows_1252(char byte)
{
    static const uint16_t from_0x80[32] = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD"
                                          u"\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    unsigned char code = (unsigned char)byte;
    return code >= 0x80 && code < 0xA0 ? from_0x80[code - 0x80] : code;
}

static Decoded decode_utf8(const char *bytes, size_t length)
{
    int32_t code_point = 0;
    utf8proc_ssize_t used =
        utf8proc_iterate((const uint8_t *)bytes, (utf8proc_ssize_t)length, &code_point);
    return used > 0 ? (Decoded){code_point, (size_t)used, false}
                    : (Decoded){from_windows_1252(*bytes), 1, true};
}

static Decoded decode_wide(Charset charset, const char *bytes, size_t length)
{
    size_t size = charsets[charset].unit_size;
    if (length < size) {
        return (Decoded){CHARACTER_LOST, length, true};
    }
    uint32_t unit = unit_at(charset, bytes);
    if (size == 2 && length >= 4 && unit >= 0xD800 && unit < 0xDC00) {
        uint32_t low = unit_at(charset, bytes + 2);
        if (low >= 0xDC00 && low < 0xE000) {
            uint32_t joined = 0x10000 + ((unit - 0xD800) << 10U) + (low - 0xDC00);
            return (Decoded){(int32_t)joined, 4, false};
        }
    }
    bool valid = unit < 0xD800 || (unit >= 0xE000 && unit <= 0x10FFFF);
    return (Decoded){valid ? (int32_t)unit : CHARACTER_LOST, size, !valid};
}

Decoded charset_decode(Charset charset, const char *bytes, size_t length)
{
    Decoded decoded;
    if (charset == CHARSET_UTF8) {
        decoded = decode_utf8(bytes, length);
    } else if (charset == CHARSET_WINDOWS_1252) {
        int32_t code_point = from_windows_1252(*bytes);
        decoded = (Decoded){code_point, 1, code_point == CHARACTER_LOST};
    } else {
        decoded = decode_wide(charset, bytes, length);
    }
    return decoded.code_point ? decoded : (Decoded){' ', decoded.length, true};
}
