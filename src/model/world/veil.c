#include "model/world/veil.h"

#include "base/scan.h"
#include "rules/name.h"

const char *veil_name(Arena *arena, const char *type)
{
    bool is_a_noun = type && !text_equal(type, "junk") && !text_equal(type, "coins");
    return text_format(arena, "Unidentified %s", is_a_noun ? type : "object");
}

/* In any case, and also as a plural; but a Ring is not found in "wearing". */
static const char *replace_name(Arena *arena, const char *text, const char *name, const char *veil)
{
    Buffer result = {.arena = arena};
    for (const char *at = text; *at;) {
        const char *after = at;
        bool starts_word = at == text || !is_letter(at[-1]);
        if (starts_word && scan_text(&after, veil)) {
            /* An unidentified "Potion" is not veiled twice. */
            buffer_add_bytes(&result, at, (size_t)(after - at));
            at = after;
            continue;
        }
        bool is_found = starts_word && scan_text(&after, name) && after > at &&
                        (!is_letter(*after) || scan_word(&after, "s") || scan_word(&after, "es"));
        if (is_found) {
            buffer_add(&result, veil);
            at = after;
        } else {
            buffer_add_bytes(&result, at++, 1);
        }
    }
    return buffer_text(&result);
}

/* An attack line has "+1 heavy crossbow" for a "Crossbow, heavy". */
const char *veil_text(Arena *arena, const char *text, TrueName secret)
{
    const char *veil = text_lower(arena, veil_name(arena, secret.type));
    const char *const qualities[] = {text_format(arena, "%+d ", secret.enhancement), "mwk ", ""};
    const char *const names[] = {secret.name, name_spoken(arena, secret.name)};
    for (size_t i = 0; i < COUNT_OF(qualities); i++) {
        for (size_t j = 0; j < COUNT_OF(names); j++) {
            text =
                replace_name(arena, text, text_format(arena, "%s%s", qualities[i], names[j]), veil);
        }
    }
    return text;
}
