/* The encodings that text files come in: telling them apart, and reading a character of each. */
#pragma once

#include "base/common.h"

typedef enum {
    CHARSET_UTF8,
    CHARSET_WINDOWS_1252,
    CHARSET_UTF16_LE,
    CHARSET_UTF16_BE,
    CHARSET_UTF32_LE,
    CHARSET_UTF32_BE,
} Charset;

enum {
    CHARACTER_BYTES_MAX = 4,
    CHARACTER_LOST = 0xFFFD,
};

const char *charset_name(Charset charset);

/* Whether even a plain letter takes more than a byte. */
bool charset_is_wide(Charset charset);

/* By the byte order mark, or by where the zeroes lie. Text of single bytes is taken for UTF-8. */
Charset charset_of_head(const char *head, size_t length, size_t *mark_length);

/* How many bytes at the start are ASCII, and not zero. */
size_t charset_plain_length(const char *bytes, size_t length);

typedef struct {
    int32_t code_point;
    size_t length;
    bool broken; /* it is then CHARACTER_LOST; or in UTF-8, what its byte is in Windows-1252 */
} Decoded;

/* The first character of at least one byte. A zero, which is mostly padding, is a broken space. */
Decoded charset_decode(Charset charset, const char *bytes, size_t length);
