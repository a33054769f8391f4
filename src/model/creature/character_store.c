/* A character to and from its tables. */
#include "model/creature/character.h"

#include "model/creature/class_list.h"
#include "model/creature/skill_ranks.h"
#include "model/rulebook/rulebook_load.h"
#include "model/store.h"
#include "model/stored_number.h"
#include "model/time/stay.h"
#include "model/world/item.h"

static bool load_typed(Work *work, Character *character)
{
    Query query =
        query_begin(work, "SELECT field, adjustment FROM character_typed WHERE character_id = ?1",
                    ARG_ID(character->record->id));
    while (query_next(&query)) {
        FieldId field = kind_field(KIND_CHARACTER, query_text(&query, 0));
        if (field_is(field, FIELD_DERIVED)) {
            int adjustment = stored_adjustment(field, query_number(&query, 1));
            character->typed[field] = (TypedNumber){TYPED_EARLIER, adjustment};
        }
    }
    return query_end(&query);
}

static bool load_typed_lines(Work *work, Character *character)
{
    Query query = query_begin(work,
                              "SELECT field = 'ranged', text, attack, damage, strength, size"
                              " FROM character_typed_line WHERE character_id = ?1",
                              ARG_ID(character->record->id));
    while (query_next(&query)) {
        LineBasis basis = {query_int(&query, 2), query_int(&query, 3), query_int(&query, 4),
                           query_int(&query, 5)};
        character->lines[query_int(&query, 0) ? LINE_RANGED : LINE_MELEE] =
            (TypedLine){TYPED_EARLIER, query_text(&query, 1), basis};
    }
    return query_end(&query);
}

bool character_load_items(Work *work, Character *character)
{
    return store_load_where(work, KIND_ITEM, ITEM_CARRIED_BY_SQL("?1"),
                            ARG_ID(character->record->id), &character->items);
}

bool character_load(Work *work, int64_t id, Character **character)
{
    Character *loaded = *character = ARENA_NEW(work->arena, Character);
    if (!rulebook_load(work) || !store_load(work, KIND_CHARACTER, id, &loaded->record)) {
        return false;
    }
    if (record_has(loaded->record, F_HP) && record_has(loaded->record, F_MAX_HP)) {
        loaded->wounds = record_int(loaded->record, F_MAX_HP) - record_int(loaded->record, F_HP);
    }
    loaded->stored_ranks = record_text(loaded->record, F_RANKS);
    return load_typed(work, loaded) && load_typed_lines(work, loaded) &&
           attachments_load(work, id, &loaded->attachments) && character_load_items(work, loaded);
}

bool character_load_derived(Work *work, int64_t id, Character **character)
{
    if (!character_load(work, id, character)) {
        return false;
    }
    character_derive(work->arena, work->rules, *character);
    return true;
}

static bool save_typed(Work *work, const Character *character, FieldId field)
{
    Value id = value_number(character->record->id);
    Value key = value_text(fields[field].key);
    int adjustment =
        field_is(field, FIELD_ALIVE) ? character->sheet.adjustments[fields[field].stat] : 0;
    return db_run(
        work,
        "INSERT INTO character_typed (character_id, field, adjustment) VALUES (?1, ?2, ?3)"
        " ON CONFLICT DO UPDATE SET adjustment = ?3 WHERE adjustment <> ?3",
        ARGS(id, key, value_number(adjustment)));
}

static bool save_typed_fields(Work *work, const Character *character)
{
    Buffer keys = {.arena = work->arena};
    bool ok = true;
    for (FieldId field = F_NONE; ok && field < FIELD_COUNT; field++) {
        if (field_is(field, FIELD_DERIVED) && character_is_typed(character, field)) {
            buffer_format(&keys, " %s ", fields[field].key);
            ok = save_typed(work, character, field);
        }
    }
    return ok && db_run(work,
                        "DELETE FROM character_typed"
                        " WHERE character_id = ?1 AND NOT instr(?2, ' ' || field || ' ')",
                        ARGS(value_number(character->record->id), value_text(buffer_text(&keys))));
}

/* However it comes about, a death or a revival drops every aim at a fighter. */
static bool drop_aims(Work *work, const Record *record)
{

    return !record->changed[F_CONDITIONS] ||
           db_run(work,
                  "UPDATE fighter SET life = life + 1"
                  " WHERE character_id = ?1 AND (SELECT alive FROM character WHERE id = ?1) = ?2",
                  ARGS(value_number(record->id), value_number(character_is_dead(record))));
}

static bool save_typed_line(Work *work, const Character *character, Line line)
{
    const TypedLine *typed = &character->lines[line];
    Value id = value_number(character->record->id);
    Value key = value_text(fields[typed_line_fields[line]].key);
    if (typed->when == TYPED_NOT) {
        return db_run(work,
                      "DELETE FROM character_typed_line WHERE character_id = ?1 AND field = ?2",
                      ARGS(id, key));
    }
    LineBasis basis = character->sheet.lines[line].basis;
    return typed->when == TYPED_EARLIER ||
           db_run(work,
                  "INSERT INTO character_typed_line"
                  " (character_id, field, text, attack, damage, strength, size)"
                  " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE"
                  " SET (text, attack, damage, strength, size) = (?3, ?4, ?5, ?6, ?7)",
                  ARGS(id, key, value_text(typed->text), value_number(basis.attack),
                       value_number(basis.damage), value_number(basis.strength),
                       value_number(basis.size)));
}

static bool save_whereabouts(Work *work, const Record *record)
{
    return !record->changed[F_WHEREABOUTS] ||
           stay_place(work, record->id, record->values[F_WHEREABOUTS]);
}

bool character_save(Work *work, Character *character)
{
    Record *record = character->record;
    if (!rulebook_load(work)) {
        return false;
    }
    character_derive(work->arena, work->rules, character);
    return character_check(work, character) && drop_aims(work, record) &&
           store_save(work, record) && class_list_save(work, record) &&
           skill_ranks_save(work, record) && save_whereabouts(work, record) &&
           save_typed_line(work, character, LINE_MELEE) &&
           save_typed_line(work, character, LINE_RANGED) && save_typed_fields(work, character);
}

bool character_refresh(Work *work, int64_t id)
{
    Character *character = NULL;
    return id == 0 || (character_load(work, id, &character) && character_save(work, character));
}
