#include "game/check/check.h"

#include "game/check/check_abilities.h"
#include "game/check/check_journeys.h"
#include "game/check/check_numbers.h"
#include "game/check/check_routes.h"
#include "game/check/check_skills.h"
#include "game/check/check_stances.h"
#include "model/creature/character.h"
#include "model/rulebook/rulebook_load.h"

/* Each row of the query is a finding: its words, and the id of a record of that kind, or 0. */
typedef struct {
    KindId kind;
    const char *sql;
} Check;

static const Check structure_checks[] = {
    {KIND_CAMPAIGN,
     "SELECT integrity_check, 0 FROM pragma_integrity_check(20) WHERE integrity_check <> 'ok'"},
    {KIND_CAMPAIGN,
     "SELECT printf('%s row %s refers to a %s that does not exist', \"table\", rowid, parent), 0"
     " FROM pragma_foreign_key_check"},
    {KIND_ITEM,
     "SELECT printf('item @%d %s is inside itself, or inside a container that is', id, name), id"
     " FROM item WHERE id NOT IN (SELECT item_id FROM item_place)"},
    {KIND_CAMPAIGN,
     "SELECT 'the campaign''s own record is gone', 0 WHERE NOT EXISTS (SELECT 1 FROM campaign)"},
};

static const Check search_check = {
    KIND_MONSTER,
    "SELECT 'the search index does not match the bestiary', 0"
    " WHERE (SELECT count(*) FROM monster) <> (SELECT count(*) FROM monster_search_docsize)"};

static const Check preparation_checks[] = {
    {KIND_CHARACTER,
     "SELECT printf('%s is in group %d but has no CR, so it adds no XP', name, encounter_group), id"
     " FROM character WHERE NOT pc AND encounter_group IS NOT NULL AND xp_award IS NULL"},
    {KIND_CHARACTER, "SELECT printf('%s is a PC with no levels, and pulls the APL down', name), id"
                     " FROM character WHERE pc AND level = 0"},
    {KIND_CHARACTER,
     "SELECT printf('group %d is in no location', encounter_group),"
     " (SELECT min(id) FROM character c WHERE c.encounter_group = e.encounter_group AND NOT pc)"
     " FROM encounter e WHERE location_id IS NULL"},
    {KIND_CHARACTER, "SELECT printf('%s is overloaded, with %g lb', name, carried_lb), id"
                     " FROM character WHERE load = 'overloaded'"},
    {KIND_ITEM, "SELECT printf('item @%d %s is not placed', id, name), id FROM item"
                " WHERE coalesce(holder_id, location_id, container_id) IS NULL"},
    {KIND_LOCATION,
     "SELECT printf('location %s is in no zone', name), id FROM location WHERE zone_id IS NULL"},
    {KIND_LOCATION,
     "SELECT printf('the exit %s from %s is locked, with neither a key nor a DC', d.name, l.name),"
     " l.id FROM map JOIN location l ON l.id = location_id JOIN direction d ON d.id = direction_id"
     " WHERE locked AND key_id IS NULL AND lock_dc IS NULL"},
};

static bool collect(Work *work, Check check, FindingList *findings)
{
    Query query = query_begin(work, check.sql, NO_ARGS);
    while (query_next(&query)) {
        Finding finding = {text_or(query_text(&query, 0), "?"), check.kind,
                           query_number(&query, 1)};
        LIST_PUSH(work->arena, findings, finding);
    }
    return query_end(&query);
}

static bool collect_all(Work *work, const Check *checks, size_t count, FindingList *findings)
{
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        ok = collect(work, checks[i], findings);
    }
    return ok;
}

static bool check_name_keys(Work *work, FindingList *damage)
{
    bool ok = true;
    for (KindId kind = 0; ok && kind < KIND_COUNT; kind++) {
        const char *sql =
            text_format(work->arena,
                        "SELECT printf('%s @%%d %%s cannot be found by its name', id, name), id"
                        " FROM %s WHERE name_key <> fold(name)",
                        kinds[kind].name, kinds[kind].table);
        ok = !kind_is(kind, KIND_MANY) || collect(work, (Check){kind, sql}, damage);
    }
    return ok;
}

/* Deriving marks each stored value that it has to change. */
static bool check_character(Work *work, int64_t id, Arena *kept, FindingList *damage)
{
    Character *character = NULL;
    if (!character_load_derived(work, id, &character)) {
        return false;
    }
    Buffer stale = {.arena = work->arena};
    for (const FieldId *field = kinds[KIND_CHARACTER].fields; *field; field++) {
        if (character->record->changed[*field]) {
            buffer_separate(&stale, ", ");
            buffer_add(&stale, fields[*field].key);
        }
    }
    if (stale.length > 0) {
        const char *text = text_format(kept, "%s has stored values that the rules do not give: %s",
                                       record_name(character->record), buffer_text(&stale));
        LIST_PUSH(kept, damage, (Finding){text, KIND_CHARACTER, id});
    }
    return true;
}

static bool check_characters(Work *work, FindingList *damage)
{
    ValueList ids;
    bool ok = rulebook_load(work) && db_values(work, "SELECT id FROM character", NO_ARGS, &ids);
    for (size_t i = 0; ok && i < ids.count; i++) {
        Scratch scratch = scratch_begin(work);
        ok = check_character(work, ids.items[i].number, scratch.arena, damage);
        scratch_end(work, scratch);
    }
    return ok;
}

bool check_campaign(Work *work, Findings *findings)
{
    *findings = (Findings){0};
    if (!collect_all(work, structure_checks, COUNT_OF(structure_checks), &findings->damage)) {
        if (!db_transaction_stands(work)) {
            return false;
        }
        /* A file too damaged to be searched has answered the question. */
        LIST_PUSH(work->arena, &findings->damage,
                  (Finding){.text = text_copy(work->arena, work->error->message)});
    }
    if (findings->damage.count > 0) {
        return true;
    }
    bool ok =
        collect(work, search_check, &findings->damage) &&
        check_name_keys(work, &findings->damage) && check_characters(work, &findings->damage) &&
        collect_all(work, preparation_checks, COUNT_OF(preparation_checks), &findings->warnings) &&
        check_skills(work, &findings->warnings) && check_routes(work, &findings->warnings) &&
        check_journeys(work, &findings->warnings) && check_abilities(work, &findings->warnings) &&
        check_stances(work, &findings->warnings) && check_numbers(work, &findings->warnings);
    findings->repairable = findings->damage.count > 0;
    return ok;
}
