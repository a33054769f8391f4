#include "mud/veil.h"

#include "base/scan.h"
#include "mud/thing.h"
#include "rules/rulebook.h"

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
static const char *replace_every_form(Arena *arena, const char *text, const char *name,
                                      int enhancement, const char *veil)
{
    const char *const qualities[] = {text_format(arena, "%+d ", enhancement), "mwk ", ""};
    const char *const names[] = {name, name_spoken(arena, name)};
    for (size_t i = 0; i < COUNT_OF(qualities); i++) {
        for (size_t j = 0; j < COUNT_OF(names); j++) {
            text =
                replace_name(arena, text, text_format(arena, "%s%s", qualities[i], names[j]), veil);
        }
    }
    return text;
}

const char *text_veiled(Mud *mud, int64_t character, const char *text)
{
    Arena *arena = mud->work.arena;
    /* A failure here must not take the place of the message that is being veiled. */
    Work work = {mud->work.db, arena, &(Error){0}, NULL};
    Query row = query_begin(
        &work,
        "WITH RECURSIVE near (id) AS (SELECT id FROM item WHERE holder_id = ?1"
        " UNION SELECT id FROM item WHERE location_id = ?2"
        " UNION SELECT i.id FROM near JOIN item i ON i.container_id = near.id)"
        " SELECT t.name, enhancement, (SELECT name FROM item_type WHERE id = t.type_id)"
        " FROM near JOIN item t USING (id) WHERE NOT identified OR hidden"
        " ORDER BY length(t.name) DESC",
        ARGS(value_number(character), value_number(census_room(&mud->census, character))));
    while (query_next(&row)) {
        const char *veil = text_lower(arena, thing_veiled_name(arena, query_text(&row, 2)));
        text = replace_every_form(arena, text, query_text(&row, 0), query_int(&row, 1), veil);
    }
    return query_end(&row) ? text : "something";
}
