/* An ability, its details and the classes that give it. */
#include "game/edit/edit.h"

#include "game/edit/ability_mentions.h"
#include "model/creature/class_list.h"
#include "model/field_value.h"
#include "model/store.h"

#include <string.h>

static bool says(const Record *ability, FieldId field, const char *choice)
{
    return text_equal(record_text(ability, field), choice);
}

bool plan_ability(Work *work, Record *ability, Assignments assignments)
{
    if (!plan_plain(work, ability, assignments)) {
        return false;
    }
    if (strpbrk(text_or(record_name(ability), ""), ";,")) {
        return FIELD_FAIL(work, F_NAME,
                          "cannot hold a comma or a semicolon, which set off abilities in a list");
    }
    if (says(ability, F_ABILITY_KIND, "area") && !record_has(ability, F_AREA_SIZE)) {
        return FIELD_FAIL(work, F_AREA_SIZE, "an area needs a size");
    }
    if (record_flag(ability, F_SUSTAINED) && !record_has(ability, F_USES)) {
        return FIELD_FAIL(work, F_USES, "a sustained ability spends one a round, so say how many");
    }
    return true;
}

/* A table has a row for the ability only while there is something in it. */
static bool save_detail(Work *work, const Record *ability, const char *detail)
{
    Arena *arena = work->arena;
    const char *table = text_format(arena, "ability_%s", detail);
    TextList columns = text_split(arena, "ability_id", " ");
    ValueList values = {0};
    LIST_PUSH(arena, &values, value_number(ability->id));
    for (const FieldId *field = kinds[KIND_ABILITY].fields; *field; field++) {
        if (text_equal(fields[*field].detail, detail) &&
            !value_equal(ability->values[*field], field_initial(*field))) {
            LIST_PUSH(arena, &columns, fields[*field].key);
            LIST_PUSH(arena, &values, ability->values[*field]);
        }
    }
    return db_run(work, text_format(arena, "DELETE FROM %s WHERE ability_id = ?1", table),
                  ARG_ID(ability->id)) &&
           (columns.count == 1 ||
            db_run(work, db_insert_sql(arena, table, columns), (Args){values.items, values.count}));
}

static bool save_classes(Work *work, const Record *ability)
{
    ClassEntries entries = class_entries_parse(work->arena, record_text(ability, F_GRANTED_BY));
    bool ok = db_run(work, "DELETE FROM class_ability WHERE ability_id = ?1", ARG_ID(ability->id));
    for (size_t i = 0; ok && i < entries.count; i++) {
        ok = db_run(work,
                    "INSERT INTO class_ability (ability_id, class_id, level)"
                    " SELECT ?1, id, ?3 FROM class_definition WHERE name = ?2",
                    ARGS(value_number(ability->id), value_text(entries.items[i].name),
                         value_number(entries.items[i].number)));
    }
    return ok;
}

bool save_ability(Work *work, Record *ability)
{
    bool is_renamed = ability->id != 0 && ability->changed[F_NAME];
    return (!is_renamed || ability_rename_mentions(work, ability)) && store_save(work, ability) &&
           save_classes(work, ability) && save_detail(work, ability, "damage") &&
           save_detail(work, ability, "projectile") && save_detail(work, ability, "area") &&
           save_detail(work, ability, "aura");
}
