#include "model/world/fights.h"

#include "model/reference.h"
#include "model/tally.h"
#include "model/world/encounter.h"

#include <inttypes.h>

bool fights_list(Work *work, ValueList *fights)
{
    return db_references(work,
                         "SELECT id, 'against ' || coalesce('group ' || encounter_group,"
                         " (SELECT name FROM fighter f JOIN character c ON c.id = character_id"
                         "  WHERE fight_id = fight.id AND f.side = 'foes' ORDER BY c.id), 'nobody')"
                         " || ', round ' || round FROM fight ORDER BY id",
                         NO_ARGS, fights);
}

bool idle_groups_list(Work *work, IdleGroups *groups)
{
    *groups = (IdleGroups){0};
    Query query = query_begin(
        work,
        "SELECT encounter_group, ifnull(l.name, 'nowhere'), ifnull(l.id IN ("
        "  SELECT p.location_id FROM party_member JOIN character_place p USING (character_id)), 0)"
        " FROM encounter e LEFT JOIN location l ON l.id = e.location_id"
        " WHERE encounter_group IN (SELECT encounter_group FROM character"
        "  WHERE " LIVING_FOE_SQL " AND id NOT IN (SELECT character_id FROM fighter))"
        " ORDER BY 3 DESC, 1",
        NO_ARGS);
    while (query_next(&query)) {
        LIST_PUSH(
            work->arena, groups,
            (IdleGroup){query_number(&query, 0), query_text(&query, 1), query_int(&query, 2)});
    }
    return query_end(&query);
}

bool group_foes_text(Work *work, int64_t group, const char **text)
{
    TextList names = {0};
    Query query = query_begin(work,
                              "SELECT name FROM character WHERE encounter_group = ?1"
                              " AND " LIVING_FOE_SQL " ORDER BY cr_step DESC, id",
                              ARG_ID(group));
    while (query_next(&query)) {
        LIST_PUSH(work->arena, &names, query_text(&query, 0));
    }
    *text = words_joined(work->arena, tally_names(work->arena, names), ", ");
    return query_end(&query);
}

bool fight_of_character(Work *work, int64_t character, int64_t *fight)
{
    return db_number(work, "SELECT fight_id FROM fighter WHERE character_id = ?1",
                     ARG_ID(character), fight);
}

bool fight_choose(Work *work, int64_t *fight)
{
    ValueList fights;
    int64_t exists = 0;
    if (*fight && !db_number(work, "SELECT 1 FROM fight WHERE id = ?1", ARG_ID(*fight), &exists)) {
        return false;
    }
    if (exists) {
        return true;
    }
    if (!fights_list(work, &fights)) {
        return false;
    }
    if (fights.count == 0) {
        return FAIL(work->error, "no fight is going on; `gmkit fight start` begins one");
    }
    if (!*fight && fights.count == 1) {
        *fight = fights.items[0].number;
        return true;
    }
    Buffer list = {.arena = work->arena};
    for (size_t i = 0; i < fights.count; i++) {
        Value each = fights.items[i];
        buffer_format(&list, "\n  --fight %" PRId64 "  %s", each.number, each.text);
    }
    return *fight ? FAIL(work->error, "there is no fight %" PRId64 "; these are going on:%s",
                         *fight, list.bytes)
                  : FAIL(work->error, "several fights are going on; say which:%s", list.bytes);
}

bool fighter_find(Work *work, const char *text, Value *found)
{
    static const char *const scopes[] = {"t.id IN (SELECT character_id FROM fighter)", "1", NULL};
    return reference_search(work, KIND_CHARACTER, text, (Search){.scopes = scopes}, found);
}
