#include "model/creature/fallen.h"

#include "model/creature/character.h"
#include "model/store.h"
#include "model/time/whereabouts.h"
#include "rules/fight/condition.h"
#include "rules/measure.h"

/* What the petrified carry is stone too. */
static bool has_fallen(Arena *arena, const char *shown)
{
    Conditions conditions = conditions_in_effect(conditions_read(arena, shown));
    return (conditions & OUT_OF_THE_FIGHT) && !(conditions & IS_(PETRIFIED));
}

bool character_is_fallen_foe(Arena *arena, const Record *character)
{
    return character_is_foe(character) && has_fallen(arena, record_text(character, F_CONDITIONS));
}

bool fallen_load(Work *work, int64_t location, int64_t group, RecordList *fallen)
{
    static const char lies_there[] = CHARACTER_AT_SQL("?1");
    RecordList all = {0};
    bool ok =
        store_load_where(work, KIND_CHARACTER, location ? lies_there : "t.encounter_group = ?1",
                         ARG_ID(location ? location : group), &all);
    *fallen = (RecordList){0};
    for (size_t i = 0; ok && i < all.count; i++) {
        if (character_is_fallen_foe(work->arena, all.items[i])) {
            LIST_PUSH(work->arena, fallen, all.items[i]);
        }
    }
    return ok;
}

bool fallen_groups(Work *work, FallenGroups *groups)
{
    *groups = (FallenGroups){0};
    Query query = query_begin(
        work,
        "SELECT encounter_group, conditions, ifnull(wealth_cp, 0), (SELECT name FROM location"
        "  WHERE id = (SELECT location_id FROM character_place WHERE character_id = c.id))"
        " FROM character c WHERE foe AND encounter_group NOT NULL"
        " AND conditions NOT NULL"
        " AND EXISTS (SELECT 1 FROM item WHERE holder_id = c.id AND NOT soulbound)"
        " ORDER BY encounter_group, id",
        NO_ARGS);
    while (query_next(&query)) {
        if (!has_fallen(work->arena, query_text(&query, 1))) {
            continue;
        }
        int64_t number = query_number(&query, 0);
        if (groups->count == 0 || groups->items[groups->count - 1].number != number) {
            LIST_PUSH(work->arena, groups,
                      (FallenGroup){.number = number, .place = query_text(&query, 3)});
        }
        FallenGroup *group = &groups->items[groups->count - 1];
        group->fallen++;
        group->value_cp = money_add(group->value_cp, query_number(&query, 2));
    }
    return query_end(&query);
}
