#include "game/check/check_abilities.h"

#include "model/rulebook/rulebook_load.h"
#include "model/store.h"
#include "model/world/item.h"
#include "rules/fight/grant.h"

#include <inttypes.h>

/* The two ways through a door share its trap, so only the first is looked at. */
static const char traps_sql[] =
    "SELECT l.id, l.name, d.name, m.trap FROM map m JOIN location l ON l.id = m.location_id"
    " JOIN direction d ON d.id = m.direction_id"
    " WHERE m.trap NOT NULL AND NOT EXISTS (SELECT 1 FROM map back WHERE back.id < m.id"
    " AND back.location_id = m.destination_id AND back.destination_id = m.location_id"
    " AND back.trap = m.trap) ORDER BY m.id";

static bool check_traps(Work *work, FindingList *warnings)
{
    Query query = query_begin(work, traps_sql, NO_ARGS);
    while (query_next(&query)) {
        const char *trap = query_text(&query, 3);
        Grant grant;
        if (!grant_read(work->arena, work->rules, trap, &grant) || grant.withheld) {
            const char *text = text_format(
                work->arena,
                "the trap \"%s\" on the exit %s from %s names no ability, so it cannot be sprung",
                trap, query_text(&query, 2), query_text(&query, 1));
            LIST_PUSH(work->arena, warnings,
                      (Finding){text, KIND_LOCATION, query_number(&query, 0)});
        }
    }
    return query_end(&query);
}

/* What is not used up gives its ability only while it is equipped. */
static bool check_item(Work *work, int64_t id, FindingList *warnings)
{
    Record *item = NULL;
    if (!store_load(work, KIND_ITEM, id, &item)) {
        return false;
    }
    if (!item_is_used_up(item) && !record_has(item, F_SLOTS)) {
        const char *text = text_format(
            work->arena,
            "item @%" PRId64 " %s has neither charges nor a slot, so nobody can use its %s", id,
            record_name(item), record_text(item, F_POWER));
        LIST_PUSH(work->arena, warnings, (Finding){text, KIND_ITEM, id});
    }
    return true;
}

bool check_abilities(Work *work, FindingList *warnings)
{
    ValueList items = {0};
    bool ok = rulebook_load(work) && check_traps(work, warnings) &&
              db_values(work, "SELECT id FROM item WHERE ability_id NOT NULL", NO_ARGS, &items);
    for (size_t i = 0; ok && i < items.count; i++) {
        ok = check_item(work, items.items[i].number, warnings);
    }
    return ok;
}
