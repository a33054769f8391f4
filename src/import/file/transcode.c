#include "import/file/transcode.h"

#include "import/file/descriptor.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <utf8proc.h>

enum {
    BLOCK_BYTES = 32 * 1024,
    GROWTH_MAX = 3, /* no byte of any charset takes more in UTF-8 */
};

typedef struct {
    int64_t offset;
    size_t length;
    size_t safe_length; /* a character that starts before this is not cut off */
    char bytes[BLOCK_BYTES];
} Block;

/* Moves on by the bytes that were `used`. At the end of the file the length is 0. */
static bool read_block(const StoredText *text, Block *block, size_t used, Error *error)
{
    block->offset += (int64_t)used;
    block->length = BLOCK_BYTES;
    bool ok = descriptor_read(text->descriptor, block->offset, block->bytes, &block->length, error);
    block->safe_length = block->length - (block->length == BLOCK_BYTES ? CHARACTER_BYTES_MAX : 0);
    return ok;
}

/* What lies beyond ASCII, when a text is read as UTF-8. */
typedef struct {
    int64_t sound;
    int64_t stray;
    int64_t zeroes;
} ByteCounts;

static size_t count_block(const Block *block, ByteCounts *counts)
{
    size_t at = charset_plain_length(block->bytes, block->length);
    while (at < block->safe_length) {
        Decoded decoded = charset_decode(CHARSET_UTF8, block->bytes + at, block->length - at);
        if (!block->bytes[at]) {
            counts->zeroes++;
        } else if (decoded.broken) {
            counts->stray++;
        } else {
            counts->sound++;
        }
        at += decoded.length;
        at += charset_plain_length(block->bytes + at, block->length - at);
    }
    return at;
}

static bool count_bytes(const StoredText *text, ByteCounts *counts, Error *error)
{
    Block block = {.offset = text->start};
    for (size_t used = 0; read_block(text, &block, used, error);) {
        if (block.length == 0) {
            return true;
        }
        used = count_block(&block, counts);
    }
    return false;
}

typedef struct {
    StoredText *text;
    int line;
    int32_t previous;
    int accents_in_a_row;
} Copier;

/* What the letters of DOS, old Mac, Cyrillic or Asian text, or of UTF-8, turn into. */
static bool looks_garbled(const Copier *copier, int32_t code_point)
{
    static const uint16_t rare[] = u"‚ƒˆ‰ŠŽšŸ¤";
    for (const uint16_t *sign = rare; *sign; sign++) {
        if (*sign == code_point) {
            return true;
        }
    }
    bool is_utf8_pair = copier->previous == u'Ã' && code_point >= 0xA0 && code_point < 0xC0;
    return is_utf8_pair || copier->accents_in_a_row > 3;
}

static const char *doubt_about(const Copier *copier, Decoded decoded)
{
    Charset charset = copier->text->charset;
    if (decoded.broken && decoded.code_point == ' ') {
        return "zero bytes, which were read as spaces";
    }
    if (decoded.broken && decoded.code_point == CHARACTER_LOST) {
        return "bytes that stand for no character, which were read as \uFFFD";
    }
    if (decoded.broken) {
        return "bytes that are not UTF-8, which were read as Windows-1252";
    }
    if (charset == CHARSET_WINDOWS_1252 && looks_garbled(copier, decoded.code_point)) {
        return "odd letters for Windows-1252; if they come out wrong, save the file as UTF-8";
    }
    return NULL;
}

static void watch(Copier *copier, Decoded decoded)
{
    int32_t code_point = decoded.code_point;
    copier->line += code_point == '\r' || (code_point == '\n' && copier->previous != '\r');
    copier->accents_in_a_row = code_point >= 0xC0 ? copier->accents_in_a_row + 1 : 0;
    const char *doubt = decoded.broken || code_point >= 0x80 ? doubt_about(copier, decoded) : NULL;
    if (doubt) {
        snprintf(copier->text->doubt, DOUBT_SIZE, "line %d is the first with %s", copier->line,
                 doubt);
    }
    copier->previous = code_point;
}

static bool copy_block(Copier *copier, const Block *block, int copy, size_t *used, Error *error)
{
    uint8_t utf8[BLOCK_BYTES * GROWTH_MAX];
    size_t length = 0;
    for (*used = 0; *used < block->safe_length;) {
        Decoded decoded =
            charset_decode(copier->text->charset, block->bytes + *used, block->length - *used);
        if (!*copier->text->doubt) {
            watch(copier, decoded);
        }
        length += (size_t)utf8proc_encode_char(decoded.code_point, utf8 + length);
        *used += decoded.length;
    }
    return temporary_write(copy, (const char *)utf8, length, error);
}

static bool copy_text(StoredText *text, int copy, Error *error)
{
    Copier copier = {.text = text, .line = 1};
    Block block = {.offset = text->start};
    for (size_t used = 0; read_block(text, &block, used, error);) {
        if (block.length == 0) {
            return true;
        }
        if (!copy_block(&copier, &block, copy, &used, error)) {
            break;
        }
    }
    return false;
}

static bool replace_with_copy(StoredText *text, Error *error)
{
    int copy = -1;
    if (!temporary_open(&copy, error)) {
        return false;
    }
    bool ok = copy_text(text, copy, error);
    close(text->descriptor);
    text->descriptor = copy;
    text->start = 0;
    return ok;
}

bool transcode(StoredText *text, Error *error)
{
    if (charset_is_wide(text->charset)) {
        return replace_with_copy(text, error);
    }
    ByteCounts counts = {0};
    if (!count_bytes(text, &counts, error)) {
        return false;
    }
    /* Windows-1252 makes a sound sequence only now and then, by chance. */
    if (counts.stray > counts.sound * 10) {
        text->charset = CHARSET_WINDOWS_1252;
    }
    return counts.stray + counts.zeroes == 0 || replace_with_copy(text, error);
}
