#include "model/export_stamp.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    DIGEST_DIGITS = 8,
    ID_DIGITS_MAX = 18,
};

/* FNV-1a. Each cell's closing zero counts, so that moving text between cells shows. */
Stamp stamp_of(TextList cells, int64_t id)
{
    uint32_t digest = 2166136261U;
    for (size_t i = 0; i < cells.count; i++) {
        const char *at = cells.items[i];
        do {
            digest = (digest ^ (unsigned char)*at) * 16777619U;
        } while (*at++);
    }
    return (Stamp){digest, id};
}

const char *stamp_format(Arena *arena, Stamp stamp)
{
    const char *digest = text_format(arena, "k%08" PRIx32, stamp.digest);
    return stamp.id ? text_format(arena, "%s@%" PRId64, digest, stamp.id) : digest;
}

/* All of the text must be "@12". */
static bool parse_id(const char *text, int64_t *id)
{
    size_t digits = *text == '@' ? strspn(text + 1, "0123456789") : 0;
    if (digits == 0 || digits > ID_DIGITS_MAX || text[1 + digits]) {
        return false;
    }
    *id = strtoll(text + 1, NULL, 10);
    return *id > 0;
}

bool stamp_parse(const char *text, Stamp *stamp)
{
    *stamp = (Stamp){0};
    if (*text != 'k' || strspn(text + 1, "0123456789abcdef") != DIGEST_DIGITS) {
        return false;
    }
    const char *rest = text + 1 + DIGEST_DIGITS;
    if (*rest && !parse_id(rest, &stamp->id)) {
        return false;
    }
    stamp->digest = (uint32_t)strtoul(text + 1, NULL, 16);
    return true;
}

const char *stamp_reference(Arena *arena, const char *name, int64_t id)
{
    return text_format(arena, "%s @%" PRId64, name, id);
}

bool stamp_split_reference(Arena *arena, const char *text, const char **name, int64_t *id)
{
    const char *at_sign = strrchr(text, '@');
    if (!at_sign || at_sign - text < 2 || at_sign[-1] != ' ' || !parse_id(at_sign, id)) {
        return false;
    }
    *name = text_slice(arena, text, at_sign - 1);
    return true;
}
