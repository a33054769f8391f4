#include "mud/scene/way.h"

#include "base/unicode.h"
#include "mud/world.h"

#include <string.h>

bool ways_load(Work *work, Ways *ways)
{
    *ways = (Ways){0};
    Query row = query_begin(work,
                            "SELECT id, name, fold(name), fold(ifnull(abbreviation, ''))"
                            " FROM direction ORDER BY sort_order NULLS LAST, id",
                            NO_ARGS);
    while (query_next(&row)) {
        LIST_PUSH(work->arena, ways,
                  (Way){query_number(&row, 0), query_text(&row, 1), query_text(&row, 2),
                        query_text(&row, 3)});
    }
    return query_end(&row);
}

const Way *mud_way(const Mud *mud, int64_t id)
{
    static const Way unknown = {0, "somewhere", "", ""};
    for (size_t i = 0; i < mud->lore.ways.count; i++) {
        if (mud->lore.ways.items[i].id == id) {
            return &mud->lore.ways.items[i];
        }
    }
    return &unknown;
}

const Way *way_called(const Mud *mud, const char *word)
{
    const char *key = unicode_fold(mud->work.arena, word);
    for (size_t i = 0; *key && i < mud->lore.ways.count; i++) {
        const Way *way = &mud->lore.ways.items[i];
        if (text_equal(way->key, key) || text_equal(way->abbreviation, key)) {
            return way;
        }
    }
    return NULL;
}

const Way *way_named(const Mud *mud, const char *word)
{
    const Way *found = way_called(mud, word);
    if (found) {
        return found;
    }
    const char *key = unicode_fold(mud->work.arena, word);
    for (size_t i = 0; *key && i < mud->lore.ways.count; i++) {
        const Way *way = &mud->lore.ways.items[i];
        if (text_starts_with(way->key, key) && (!found || strlen(way->key) < strlen(found->key))) {
            found = way;
        }
    }
    return found;
}
