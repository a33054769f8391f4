#include "game/fight/lineup.h"

#include "model/creature/party.h"
#include "model/world/encounter.h"

#include <inttypes.h>

static bool gather(Work *work, const char *condition, int64_t subject, ValueList shunned,
                   ValueList *list)
{
    Query query = query_begin(work,
                              text_format(work->arena,
                                          "SELECT id, name FROM character WHERE alive AND %s"
                                          " ORDER BY pc DESC, id",
                                          condition),
                              ARG_ID(subject));
    while (query_next(&query)) {
        int64_t id = query_number(&query, 0);
        if (!value_list_has(*list, id) && !value_list_has(shunned, id)) {
            LIST_PUSH(work->arena, list, value_reference(id, query_text(&query, 1)));
        }
    }
    return query_end(&query);
}

static bool gather_named(Work *work, ValueList named, ValueList shunned, ValueList *list)
{
    for (size_t i = 0; i < named.count; i++) {
        Value one = named.items[i];
        if (value_list_has(shunned, one.number)) {
            return FAIL(work->error, "%s cannot be on both sides", one.text);
        }
        if (!gather(work, "id = ?1", one.number, shunned, list)) {
            return false;
        }
        if (!value_list_has(*list, one.number)) {
            return FAIL(work->error, "%s is dead", one.text);
        }
    }
    return true;
}

bool lineup_party(Work *work, const Lineup *lineup, ValueList *party)
{
    *party = (ValueList){0};
    if (lineup->party.count > 0) {
        return gather_named(work, lineup->party, lineup->foes, party);
    }
    return gather(work, "NOT absent AND (pc OR side = 'party')", 0, lineup->foes, party) &&
           (party->count > 0 || FAIL(work->error, NO_PARTY));
}

bool lineup_foes(Work *work, const Lineup *lineup, ValueList *foes)
{
    *foes = (ValueList){0};
    return gather(work, "encounter_group = ?1 AND foe", lineup->group, lineup->party, foes) &&
           gather_named(work, lineup->foes, lineup->party, foes);
}

bool lineup_refuse_empty(Work *work, const Lineup *lineup)
{
    Value groups;
    if (!db_value(work,
                  "SELECT group_concat(encounter_group, ', ') FROM (SELECT DISTINCT encounter_group"
                  " FROM character WHERE " LIVING_FOE_SQL
                  " AND encounter_group NOT NULL ORDER BY 1 LIMIT 30)",
                  NO_ARGS, &groups)) {
        return false;
    }
    const char *others =
        groups.text ? text_format(work->arena, "the groups with living foes are %s", groups.text)
                    : "no group has any yet";
    if (lineup->group == NO_GROUP && !groups.text) {
        return FAIL(work->error, "there are no foes yet; give some NPCs a group, such as group=1");
    }
    if (lineup->group == NO_GROUP) {
        return FAIL(work->error, "no foes stand where the party is, so say which group; %s",
                    others);
    }
    return FAIL(work->error, "group %" PRId64 " has no living foes; %s", lineup->group, others);
}

bool lineup_default_foes(Work *work, Lineup *lineup)
{
    if (lineup->group != NO_GROUP || lineup->foes.count > 0) {
        return true;
    }
    Value found;
    bool ok =
        db_value(work,
                 "SELECT min(c.encounter_group) FROM character c"
                 " JOIN character_place p ON p.character_id = c.id"
                 " WHERE c.encounter_group NOT NULL AND " LIVING_FOE_SQL " AND p.location_id IN ("
                 "  SELECT location_id FROM character_place WHERE character_id IN ("
                 "   SELECT character_id FROM party_member))",
                 NO_ARGS, &found);
    lineup->group = ok && found.type == VALUE_NUMBER ? found.number : NO_GROUP;
    return ok;
}

bool depth_of_character(Work *work, int64_t character, int *depth)
{
    int64_t found = 0;
    bool ok = db_number(work,
                        "SELECT depth FROM character_place p JOIN location l ON l.id = location_id"
                        " JOIN zone z ON z.id = zone_id WHERE p.character_id = ?1",
                        ARG_ID(character), &found);
    *depth = (int)found;
    return ok;
}

bool side_of_character(Work *work, int64_t character, Side *side)
{
    int64_t is_friend = 0;
    bool ok = db_number(work, "SELECT NOT foe FROM character WHERE id = ?1", ARG_ID(character),
                        &is_friend);
    *side = is_friend ? SIDE_PARTY : SIDE_FOES;
    return ok;
}
