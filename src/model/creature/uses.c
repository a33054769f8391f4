#include "model/creature/uses.h"

#include "model/store.h"
#include "model/world/item.h"

Powers character_powers(Arena *arena, const Character *character)
{
    Traits traits = traits_read(arena, character->rules, &character->creature);
    return powers_derive(arena, character->rules, &character->creature, &character->sheet,
                         traits.grants);
}

bool uses_load(Work *work, int64_t character, const Powers *powers, int *spent)
{
    Query query = query_begin(work, "SELECT pool, spent FROM character_use WHERE character_id = ?1",
                              ARG_ID(character));
    while (query_next(&query)) {
        const char *pool = query_text(&query, 0);
        for (size_t i = 0; i < powers->pools.count; i++) {
            if (text_equal(powers->pools.items[i].name, pool)) {
                spent[i] = query_int(&query, 1);
            }
        }
    }
    return query_end(&query);
}

static bool use_up(Work *work, int64_t id, int uses)
{
    Record *item = NULL;
    if (!store_load(work, KIND_ITEM, id, &item)) {
        return false;
    }
    FieldId supply = record_has(item, F_CHARGES) ? F_CHARGES : F_QUANTITY;
    int left = max_int(0, record_int(item, supply) - uses);
    if (supply == F_QUANTITY && left == 0) {
        return item_discard(work, item);
    }
    record_put(item, supply, value_number(left));
    return store_save(work, item);
}

static bool note_spent(Work *work, int64_t character, const char *pool, int spent)
{
    return db_run(work,
                  "INSERT INTO character_use (character_id, pool, spent, since)"
                  " VALUES (?1, ?2, ?3, (SELECT clock FROM campaign))"
                  " ON CONFLICT DO UPDATE SET spent = ?3 WHERE spent <> ?3",
                  ARGS(value_number(character), value_text(pool), value_number(spent)));
}

bool uses_save(Work *work, int64_t character, const Powers *powers, const int *spent)
{
    bool ok = true;
    for (size_t i = 0; ok && i < powers->pools.count; i++) {
        const Pool *pool = &powers->pools.items[i];
        if (spent[i] > 0) {
            ok = pool->item_id ? use_up(work, pool->item_id, spent[i])
                               : note_spent(work, character, pool->name, spent[i]);
        }
    }
    return ok;
}

bool uses_restore(Work *work, int64_t character)
{
    return db_run(work, "DELETE FROM character_use WHERE character_id = ?1", ARG_ID(character));
}
