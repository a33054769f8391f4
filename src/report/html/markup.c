#include "report/html/markup.h"

#include "base/unicode.h"

#include <string.h>

void markup_add_text(Buffer *out, const char *text)
{
    static const char special[] = "&<>\"";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;"};
    for (const char *at = unicode_printable_lines(out->arena, text); *at;) {
        size_t plain = strcspn(at, special);
        buffer_add_bytes(out, at, plain);
        at += plain;
        if (*at) {
            buffer_add(out, entities[strchr(special, *at++) - special]);
        }
    }
}

void markup_open(Buffer *out, const char *tag, const char *style)
{
    if (style) {
        buffer_format(out, "<%s class=\"%s\">", tag, style);
    } else {
        buffer_format(out, "<%s>", tag);
    }
}

void markup_add_element(Buffer *out, const char *tag, const char *style, const char *text)
{
    markup_open(out, tag, style);
    markup_add_text(out, text);
    buffer_format(out, "</%s>", tag);
}

const char *markup_tone(Tone tone)
{
    static const char *const classes[TONE_COUNT] = {
        [TONE_STRONG] = "strong", [TONE_DIM] = "dim",   [TONE_GOOD] = "good",
        [TONE_CALM] = "calm",     [TONE_COOL] = "cool", [TONE_NOTICE] = "notice",
        [TONE_BAD] = "bad",       [TONE_DIRE] = "dire",
    };
    return classes[tone];
}
