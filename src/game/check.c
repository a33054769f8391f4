#include "game/check.h"

#include "model/character.h"
#include "model/rulebook_load.h"

/* Each query's rows are findings, in words. */
static const char *const structure_checks[] = {
    "SELECT integrity_check FROM pragma_integrity_check(20) WHERE integrity_check <> 'ok'",
    "SELECT printf('%s row %s refers to a %s that does not exist', \"table\", rowid, parent)"
    " FROM pragma_foreign_key_check",
    "SELECT printf('item @%d %s is inside itself, or inside a container that is', id, name)"
    " FROM item WHERE id NOT IN (SELECT item_id FROM item_place)",
    "SELECT 'the campaign''s own record is gone' WHERE NOT EXISTS (SELECT 1 FROM campaign)",
};

static const char search_check[] =
    "SELECT 'the search index does not match the bestiary'"
    " WHERE (SELECT count(*) FROM monster) <> (SELECT count(*) FROM monster_search)";

static const char *const preparation_checks[] = {
    "SELECT printf('%s is in group %d but has no CR, so it adds no XP', name, encounter_group)"
    " FROM character WHERE NOT pc AND encounter_group IS NOT NULL AND xp_award IS NULL",
    "SELECT printf('%s is a PC with no levels, and pulls the APL down', name)"
    " FROM character WHERE pc AND level = 0",
    "SELECT printf('group %d is in no location', encounter_group) FROM encounter"
    " WHERE location_id IS NULL",
    "SELECT printf('%s is overloaded, with %g lb', name, carried_lb) FROM character"
    " WHERE load = 'overloaded'",
    "SELECT printf('item @%d %s is not placed', id, name) FROM item"
    " WHERE coalesce(holder_id, location_id, container_id) IS NULL",
    "SELECT printf('location %s is in no zone', name) FROM location WHERE zone_id IS NULL",
    "SELECT printf('the exit %s from %s is locked, with neither a key nor a DC', d.name, l.name)"
    " FROM map JOIN location l ON l.id = location_id JOIN direction d ON d.id = direction_id"
    " WHERE locked AND key_id IS NULL AND lock_dc IS NULL",
};

static bool collect(Work *work, const char *sql, TextList *findings)
{
    Query query = query_begin(work, sql, NO_ARGS);
    while (query_next(&query)) {
        LIST_PUSH(work->arena, findings, text_or(query_text(&query, 0), "?"));
    }
    return query_end(&query);
}

static bool collect_all(Work *work, const char *const *checks, size_t count, TextList *findings)
{
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        ok = collect(work, checks[i], findings);
    }
    return ok;
}

static bool check_name_keys(Work *work, TextList *damage)
{
    bool ok = true;
    for (KindId kind = 0; ok && kind < KIND_COUNT; kind++) {
        const char *sql =
            text_format(work->arena,
                        "SELECT printf('%s @%%d %%s cannot be found by its name', id, name)"
                        " FROM %s WHERE name_key <> fold(name)",
                        kinds[kind].name, kinds[kind].table);
        ok = !kind_is(kind, KIND_MANY) || collect(work, sql, damage);
    }
    return ok;
}

/* Deriving marks each stored value that it has to change. */
static bool check_character(Work *work, int64_t id, Arena *kept, TextList *damage)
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
        LIST_PUSH(kept, damage,
                  text_format(kept, "%s has stored values that the rules do not give: %s",
                              record_name(character->record), buffer_text(&stale)));
    }
    return true;
}

static bool check_characters(Work *work, TextList *damage)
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
        /* A file too damaged to be searched has answered the question. */
        LIST_PUSH(work->arena, &findings->damage, text_copy(work->arena, work->error->message));
    }
    if (findings->damage.count > 0) {
        return true;
    }
    bool ok =
        collect(work, search_check, &findings->damage) &&
        check_name_keys(work, &findings->damage) && check_characters(work, &findings->damage) &&
        collect_all(work, preparation_checks, COUNT_OF(preparation_checks), &findings->warnings);
    findings->repairable = findings->damage.count > 0;
    return ok;
}
