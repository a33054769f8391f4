#include "game/generate/treasure_survey.h"

#include "model/creature/character.h"
#include "model/sql_functions.h"
#include "model/store.h"

#include <math.h>
#include <string.h>

enum {
    BEARERS_MAX = 4
};

static FindSort sort_of(const char *type, bool magic, double weight_lb)
{
    static const struct {
        const char *type;
        FindSort sort;
    } sorts[] = {
        {"coins", FIND_COIN},        {"potion", FIND_POTION},     {"scroll", FIND_SCROLL},
        {"wand", FIND_WAND},         {"weapon", FIND_MAGIC_ARMS}, {"armor", FIND_MAGIC_ARMS},
        {"shield", FIND_MAGIC_ARMS},
    };
    for (size_t i = 0; i < COUNT_OF(sorts); i++) {
        if (text_equal(type, sorts[i].type) && (magic || sorts[i].sort != FIND_MAGIC_ARMS)) {
            return sorts[i].sort;
        }
    }
    if (magic || text_equal(type, "rune")) {
        return FIND_MAGIC_WORN;
    }
    if (text_equal(type, "treasure")) {
        return weight_lb > 0 ? FIND_ART : FIND_GEM;
    }
    return FIND_MUNDANE;
}

/* The columns of a Findable, and then those that give its sort. */
#define FINDABLE_SQL                                                                        \
    "SELECT g.id, g.name, g.short_desc, g.cost_cp, ifnull(g.weight_lb, 0.0), t.name, magic" \
    " FROM gear g JOIN item_type t ON t.id = g.type_id WHERE g.cost_cp > 0 AND "

static Findable read_findable(Query *query)
{
    Findable thing = {.id = query_number(query, 0),
                      .name = query_text(query, 1),
                      .about = query_text(query, 2),
                      .cost_cp = query_number(query, 3),
                      .weight_lb = query_value(query, 4).real};
    thing.sort = sort_of(query_text(query, 5), query_int(query, 6), thing.weight_lb);
    return thing;
}

/* Left out are what belongs to the story, and the tools that nobody would carry home. */
static bool load_findables(Work *work, Findables *findables)
{
    Query query = query_begin(
        work,
        FINDABLE_SQL
        "carriable AND NOT soulbound AND enhancement >= 0 AND charges IS NOT 0"
        " AND g.info_text IS NULL AND ifnull(special, '') NOT LIKE '%unique%'"
        " AND ifnull(special, '') NOT LIKE '%artifact%' AND g.id NOT IN ("
        "  SELECT gear_id FROM map JOIN item ON item.id = key_id WHERE gear_id NOT NULL)"
        " AND CASE t.name WHEN 'coins' THEN builtin WHEN 'junk' THEN 0 WHEN 'container' THEN magic"
        "  WHEN 'tool' THEN magic OR cost_cp >= 1000 AND weight_lb <= 8"
        "   AND g.name NOT LIKE '%spikes' ELSE 1 END"
        " ORDER BY g.cost_cp DESC, g.id",
        NO_ARGS);
    while (query_next(&query)) {
        Findable thing = read_findable(&query);
        LIST_PUSH(work->arena, &findables->sorts[thing.sort], thing);
    }
    return query_end(&query);
}

static bool load_container(Work *work, const char *key, Findable *container)
{
    Query query =
        query_begin(work, FINDABLE_SQL "builtin AND name_key = ?1", ARGS(value_text(key)));
    if (query_next(&query)) {
        *container = read_findable(&query);
    }
    return query_end(&query);
}

static bool load_rooms(Work *work, TreasureSurvey *survey)
{
    return db_references(work, "SELECT id, name FROM location WHERE zone_id = ?1 ORDER BY id",
                         ARG_ID(survey->zone.number), &survey->rooms);
}

/* Whether it has the wits to value treasure, and a body to carry it with. */
static bool keeps_treasure(Arena *arena, const Record *creature)
{
    static const char *const beasts[] = {"animal", "vermin", "ooze", NULL};
    const char *subtypes = text_lower(arena, text_or(record_text(creature, F_SUBTYPES), ""));
    return text_index(beasts, text_or(record_text(creature, F_CREATURE_TYPE), "")) < 0 &&
           (record_int(creature, F_INT) > ANIMAL_INTELLIGENCE ||
            record_is_unknown(creature, F_INT)) &&
           !strstr(subtypes, "swarm") && !strstr(subtypes, "incorporeal");
}

static bool add_bearer(Work *work, Lair *lair, Value character, Value room)
{
    Character *loaded = NULL;
    if (!character_load_derived(work, character.number, &loaded)) {
        return false;
    }
    const Burden *burden = &loaded->sheet.burden;
    if (burden->limited && burden->load != LOAD_OVERLOADED) {
        double spare_lb = floor(burden->limits_lb[burden->load] - burden->carried_lb);
        LIST_PUSH(work->arena, &lair->bearers, (Bearer){character, room, spare_lb});
    }
    return true;
}

/* `room` is null for one who is dead, or is not in the zone. */
static bool add_member(Work *work, Lair *lair, const Record *member, const char *treasure,
                       Value room)
{
    bool keeps = keeps_treasure(work->arena, member);
    TreasureEntry entry =
        treasure_entry_read(work->arena, treasure, keeps ? ENTRY_STANDARD : ENTRY_NONE);
    lair->entry = entry > lair->entry ? entry : lair->entry;
    bool carries = keeps && entry >= ENTRY_STANDARD && room.type != VALUE_NULL;
    return !carries || lair->bearers.count == BEARERS_MAX ||
           add_bearer(work, lair, record_reference(member), room);
}

static bool load_members(Work *work, int64_t zone, Lair *lair)
{
    Query query = query_begin(
        work,
        "SELECT c.id, m.treasure, c.alive AND l.zone_id IS ?2, l.id, l.name FROM character c"
        " LEFT JOIN monster m ON m.id = c.monster_id"
        " JOIN character_place p ON p.character_id = c.id"
        " LEFT JOIN location l ON l.id = p.location_id"
        " WHERE c.encounter_group = ?1 AND foe AND NOT awarded"
        " ORDER BY c.cr_step DESC, c.id",
        ARGS(value_number(lair->group), value_number(zone)));
    bool ok = true;
    while (ok && query_next(&query)) {
        Record *member = NULL;
        Value room = query_int(&query, 2) ? query_reference(&query, 3) : value_null();
        ok = store_load(work, KIND_CHARACTER, query_number(&query, 0), &member) &&
             add_member(work, lair, member, query_text(&query, 1), room);
    }
    return query_end(&query) && ok;
}

static bool load_lairs(Work *work, TreasureSurvey *survey)
{
    Query query =
        query_begin(work,
                    "SELECT encounter_group, l.id, l.name, cr_step, expected_cp"
                    " FROM encounter_treasure e JOIN location l ON l.id = e.location_id"
                    " WHERE e.zone_id = ?1 AND NOT awarded ORDER BY cr_step DESC, encounter_group",
                    ARG_ID(survey->zone.number));
    while (query_next(&query)) {
        Lair lair = {.group = query_number(&query, 0),
                     .room = query_reference(&query, 1),
                     .cr = query_int(&query, 3),
                     .standard_cp = query_number(&query, 4)};
        LIST_PUSH(work->arena, &survey->lairs, lair);
    }
    bool ok = query_end(&query);
    for (size_t i = 0; ok && i < survey->lairs.count; i++) {
        ok = load_members(work, survey->zone.number, &survey->lairs.items[i]);
    }
    return ok;
}

/* What lies in a room that several encounters share is the hardest one's. */
static Lair *lair_owning(const TreasureSurvey *survey, Value group, Value room)
{
    for (size_t i = 0; i < survey->lairs.count; i++) {
        Lair *lair = &survey->lairs.items[i];
        if (group.type ? lair->group == group.number : lair->room.number == room.number) {
            return lair;
        }
    }
    return NULL;
}

static bool count_found(Work *work, TreasureSurvey *survey)
{
    Query query = query_begin(work,
                              "SELECT c.encounter_group, location_id, sum(value_cp) FROM treasure"
                              " LEFT JOIN character c ON c.id = carrier_id"
                              " WHERE zone_id = ?1 GROUP BY 1, 2",
                              ARG_ID(survey->zone.number));
    bool countable = true;
    while (countable && query_next(&query)) {
        int64_t value_cp = query_number(&query, 2);
        Lair *lair = lair_owning(survey, query_value(&query, 0), query_value(&query, 1));
        countable = !__builtin_add_overflow(survey->found_cp, value_cp, &survey->found_cp);
        if (countable && lair) {
            lair->found_cp += value_cp;
        }
    }
    return query_end(&query) &&
           (countable || FAIL(work->error, "%s holds too much to count", survey->zone.text));
}

static bool load_measure(Work *work, TreasureSurvey *survey)
{
    Query query =
        query_begin(work,
                    "SELECT expected_cp, encounters, (SELECT apl(size, levels) FROM party)"
                    " FROM zone_treasure WHERE zone_id = ?1",
                    ARG_ID(survey->zone.number));
    bool measured = query_next(&query) && query_value(&query, 0).type != VALUE_NULL;
    if (measured) {
        size_t lairs = survey->lairs.count;
        survey->expected_cp = query_number(&query, 0);
        survey->is_cleared = query_int(&query, 1) > 0 && lairs == 0;
        survey->cr = lairs > 0 ? survey->lairs.items[lairs / 2].cr : query_int(&query, 2);
    }
    return query_end(&query) &&
           (measured || FAIL(work->error,
                             "%s has no encounters and there is no party, so nothing says how "
                             "much treasure is fair; add either",
                             survey->zone.text));
}

bool treasure_survey(Work *work, int64_t zone, TreasureSurvey *survey)
{
    Record *record = NULL;
    if (!store_load(work, KIND_ZONE, zone, &record)) {
        return false;
    }
    *survey = (TreasureSurvey){.zone = record_reference(record)};
    return sql_functions_define_with_rules(work) && load_lairs(work, survey) &&
           load_measure(work, survey) && count_found(work, survey) && load_rooms(work, survey) &&
           load_findables(work, &survey->findables) &&
           load_container(work, "chest", &survey->chest) &&
           load_container(work, "sack", &survey->sack);
}
