#include "mud/scene/veil.h"

#include "model/world/veil.h"

const char *mud_veil(Mud *mud, int64_t character, const char *text)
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
        TrueName secret = {query_text(&row, 0), query_int(&row, 1), query_text(&row, 2)};
        text = veil_text(arena, text, secret);
    }
    return query_end(&row) ? text : "something";
}
