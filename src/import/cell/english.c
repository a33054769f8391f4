#include "import/cell/english.h"

#include "import/cell/numeral.h"

#include <string.h>

static const char *scan_term(CellReader *reader, WordGroup group, const char **at)
{
    const char *term = words_scan(reader->dictionary, group, at);
    term = term ? term : words_scan(reader->dictionary, WORDS_TERM, at);
    return term ? term : words_scan(reader->dictionary, WORDS_JOINT, at);
}

static const char *phrase_end(const char *at)
{
    while (is_letter(*at) || ((*at == ' ' || *at == '-' || *at == '\'') && is_letter(at[1]))) {
        at++;
    }
    return at;
}

/* NULL unless every word of it is known. */
static const char *translate_phrase(CellReader *reader, WordGroup group, const char *at,
                                    const char *end)
{
    Buffer phrase = {.arena = reader->arena};
    while (at < end) {
        const char *term = scan_term(reader, group, &at);
        if (!term) {
            return NULL;
        }
        buffer_separate(&phrase, " ");
        buffer_add(&phrase, term);
    }
    return buffer_text(&phrase);
}

/* The quick test that spares most English cells the rest. */
static bool may_have_other_units(const char *text)
{
    for (const char *at = text; *at; at++) {
        const char *unit = at[1] == ' ' ? at + 2 : at + 1;
        if (is_digit(*at) && (*unit == 'm' || *unit == 's')) {
            return true;
        }
    }
    return false;
}

const char *cell_in_english(CellReader *reader, WordGroup group, const char *text)
{
    bool foreign = !text_equal(text_or(reader->context->style.language, "en"), "en");
    if (!foreign && !may_have_other_units(text)) {
        return text;
    }
    Buffer english = {.arena = reader->arena};
    for (const char *at = text; *at;) {
        const char *start = at;
        const char *replacement = NULL;
        double feet = 0;
        if (is_letter(*at)) {
            at = phrase_end(at);
            replacement = foreign ? translate_phrase(reader, group, start, at) : NULL;
        } else if (is_digit(*at) && numeral_scan_feet(reader, &at, NULL, &feet)) {
            replacement = text_format(reader->arena, "%.15g ft.", feet);
        } else {
            at += is_digit(*at) ? strspn(at, "0123456789") : 1;
        }
        buffer_add(&english, replacement ? replacement : text_slice(reader->arena, start, at));
    }
    return buffer_text(&english);
}
