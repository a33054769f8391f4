#include "import/header/column_header.h"

#include "base/scan.h"
#include "base/unicode.h"
#include "import/cell/footnote.h"

#include <string.h>

static const struct {
    const char *unit;
    FieldType measures;
    const char *const *words;
} units[] = {
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
    {"pp", TYPE_MONEY, WORDS("pp", "platinum", "pm")},
    {"gp", TYPE_MONEY, WORDS("gp", "gold", "po", "gm", "mo", "oro", "ouro")},
    {"sp", TYPE_MONEY, WORDS("sp", "silver", "pa", "sm", "silber", "argent", "plata", "prata")},
    {"cp", TYPE_MONEY, WORDS("cp", "copper", "pc", "km", "kupfer", "cuivre", "cobre")},
    {"lb", TYPE_WEIGHT, WORDS("lb", "lbs", "pounds", "livres", "pfund", "pfd", "libras")},
    {"kg", TYPE_WEIGHT, WORDS("kg", "kgs", "kilos", "kilograms")},
    {"ft", TYPE_FEET, WORDS("ft", "feet", "pieds", "fuss", "pies", "pes")},
    {"m", TYPE_FEET, WORDS("m", "meters", "metres", "meter", "metros")},
#undef WORDS
};

/* Puts a space wherever a word starts without one. */
static const char *spaced(Arena *arena, const char *header)
{
    Buffer text = {.arena = arena};
    for (const char *at = header; *at; at++) {
        bool starts_word = at > header && (is_digit(*at) != is_digit(at[-1]) ||
                                           (is_capital(*at) && !is_capital(at[-1])));
        buffer_add(&text, starts_word ? " " : "");
        buffer_add_bytes(&text, at, 1);
    }
    return buffer_text(&text);
}

TextList header_words(Arena *arena, const char *header)
{
    char *folded = unicode_fold(arena, spaced(arena, footnotes_as_asterisks(arena, header)));
    for (char *at = folded; *at; at++) {
        if (!is_letter(*at) && !is_digit(*at)) {
            *at = ' ';
        }
    }
    return text_split(arena, folded, " ");
}

const char *header_key(Arena *arena, const char *header)
{
    return text_join(arena, header_words(arena, header), "");
}

bool header_equal(Arena *arena, const char *a, const char *b)
{
    const char *key = header_key(arena, a);
    return *key ? text_equal(key, header_key(arena, b)) : *a && text_equal(a, b);
}

static int unit_index(const char *word)
{
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (text_index(units[i].words, word) >= 0) {
            return (int)i;
        }
    }
    return -1;
}

bool header_word_is_unit(const char *word)
{
    return unit_index(word) >= 0;
}

static FieldType measure_of(FieldId field)
{
    bool is_distance = field == F_SPEED || field == F_RANGE || field == F_MOVEMENT;
    return is_distance ? TYPE_FEET : fields[field].type;
}

const char *header_unit(Arena *arena, const char *header, Meaning meaning)
{
    TextList words = header_words(arena, header);
    for (size_t i = words.count; i-- > 0;) {
        int index = unit_index(words.items[i]);
        if (index >= 0 && units[index].measures == measure_of(meaning_measure(meaning))) {
            return units[index].unit;
        }
    }
    return NULL;
}
