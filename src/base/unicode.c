#include "base/unicode.h"

#include "base/scan.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    REPLACEMENT = 0xFFFD,
    LONGEST_CHARACTER = 4
};

/* Most text is of these, each a character one column wide, and they need no tables. */
static bool is_plain(char byte)
{
    return byte >= ' ' && byte <= '~';
}

/* Reads one code point and returns its length. A broken byte reads as the replacement. */
static size_t decode(const char *text, int32_t *code_point)
{
    if (is_plain(*text)) {
        *code_point = (unsigned char)*text;
        return 1;
    }
    utf8proc_ssize_t available = (utf8proc_ssize_t)strnlen(text, LONGEST_CHARACTER);
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)text, available, code_point);
    if (length <= 0) {
        *code_point = REPLACEMENT;
        return 1;
    }
    return (size_t)length;
}

void unicode_encode(Buffer *buffer, int32_t code_point)
{
    uint8_t bytes[LONGEST_CHARACTER];
    utf8proc_ssize_t length = utf8proc_encode_char(code_point, bytes);
    buffer_add_bytes(buffer, (const char *)bytes, (size_t)length);
}

bool unicode_is_valid(const char *text, size_t length)
{
    for (size_t at = 0; at < length;) {
        if ((unsigned char)text[at] < 0x80) {
            at++;
            continue;
        }
        int32_t code_point = 0;
        utf8proc_ssize_t step = utf8proc_iterate((const uint8_t *)text + at,
                                                 (utf8proc_ssize_t)(length - at), &code_point);
        if (step <= 0) {
            return false;
        }
        at += (size_t)step;
    }
    return true;
}

static bool is_ascii(const char *text)
{
    for (; *text; text++) {
        if ((unsigned char)*text >= 0x80) {
            return false;
        }
    }
    return true;
}

static char *fold_letters(Arena *arena, const char *text)
{
    const utf8proc_option_t options = UTF8PROC_NULLTERM | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                      UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK | UTF8PROC_LUMP;
    uint8_t *mapped = NULL;
    if (is_ascii(text) || utf8proc_map((const uint8_t *)text, 0, &mapped, options) < 0) {
        return text_lower(arena, text);
    }
    char *folded = text_lower(arena, (const char *)mapped);
    free(mapped);
    return folded;
}

char *unicode_fold(Arena *arena, const char *text)
{
    char *folded = fold_letters(arena, text);
    char *end = folded;
    for (const char *at = folded; *at; at++) {
        if (!is_space(*at)) {
            *end++ = *at;
        } else if (end > folded && at[1] && !is_space(at[1])) {
            *end++ = ' ';
        }
    }
    *end = '\0';
    return folded;
}

static int32_t printable(int32_t code_point)
{
    if (code_point == '\n' || code_point == '\r' || code_point == '\t') {
        return ' ';
    }
    return utf8proc_category(code_point) == UTF8PROC_CATEGORY_CC ? REPLACEMENT : code_point;
}

static char *make_printable(Arena *arena, const char *text, bool keep_lines)
{
    Buffer result = {.arena = arena};
    while (*text) {
        int32_t code_point = 0;
        text += decode(text, &code_point);
        unicode_encode(&result, keep_lines && code_point == '\n' ? '\n' : printable(code_point));
    }
    return buffer_text(&result);
}

char *unicode_printable(Arena *arena, const char *text)
{
    return make_printable(arena, text, false);
}

char *unicode_printable_lines(Arena *arena, const char *text)
{
    return make_printable(arena, text, true);
}

size_t unicode_next(const char *text, size_t offset)
{
    if (!text[offset]) {
        return offset;
    }
    if (is_plain(text[offset]) && is_plain(text[offset + 1])) {
        return offset + 1;
    }
    int32_t previous = 0;
    int32_t state = 0;
    offset += decode(text + offset, &previous);
    while (text[offset]) {
        int32_t next = 0;
        size_t length = decode(text + offset, &next);
        if (utf8proc_grapheme_break_stateful(previous, next, &state)) {
            break;
        }
        offset += length;
        previous = next;
    }
    return offset;
}

size_t unicode_previous(const char *text, size_t offset)
{
    size_t previous = 0;
    for (size_t at = 0; at < offset && text[at]; at = unicode_next(text, at)) {
        previous = at;
    }
    return previous;
}

char *unicode_shared_start(Arena *arena, TextList words)
{
    const char *first = words.items[0];
    size_t length = strlen(first);
    for (size_t i = 1; i < words.count; i++) {
        while (strncmp(first, words.items[i], length) != 0) {
            length = unicode_previous(first, length);
        }
    }
    return text_slice(arena, first, first + length);
}

int unicode_width_of(const char *text, size_t length)
{
    int width = 0;
    for (size_t at = 0; at < length && text[at];) {
        int32_t code_point = 0;
        bool plain = is_plain(text[at]);
        at += decode(text + at, &code_point);
        width += plain ? 1 : utf8proc_charwidth(printable(code_point));
    }
    return width;
}

int unicode_width(const char *text)
{
    return unicode_width_of(text, SIZE_MAX);
}

size_t unicode_fitting(const char *text, int width)
{
    size_t at = 0;
    while (text[at]) {
        size_t next = unicode_next(text, at);
        width -= unicode_width_of(text + at, next - at);
        if (width < 0) {
            break;
        }
        at = next;
    }
    return at;
}

char *unicode_cut(Arena *arena, const char *text, int width)
{
    if (!text[unicode_fitting(text, width)]) {
        return unicode_printable(arena, text);
    }
    const char *start = text_slice(arena, text, text + unicode_fitting(text, width - 1));
    return text_format(arena, "%s%s", unicode_printable(arena, start), width > 0 ? "…" : "");
}

size_t unicode_line_length(const char *text, int width)
{
    size_t fitting = unicode_fitting(text, width);
    const char *line_break = memchr(text, '\n', fitting + 1);
    if (line_break) {
        return (size_t)(line_break - text) + 1;
    }
    if (!text[fitting]) {
        return fitting;
    }
    for (size_t at = fitting; at > 0; at--) {
        if (text[at] == ' ') {
            return at + 1;
        }
    }
    return fitting > 0 ? fitting : unicode_next(text, 0);
}

TextList unicode_wrap(Arena *arena, const char *text, int width)
{
    TextList lines = {0};
    do {
        const char *next = text + unicode_line_length(text, width);
        const char *end = next;
        while (end > text && is_space(end[-1])) {
            end--;
        }
        LIST_PUSH(arena, &lines, unicode_printable(arena, text_slice(arena, text, end)));
        text = next;
    } while (*text);
    return lines;
}
