/* Adding and changing records. Each kind with rules of its own has a file beside this one. */
#include "game/edit/edit.h"

#include "game/edit/edit_move.h"
#include "game/handlers.h"
#include "game/refresh.h"
#include "model/creature/character.h"
#include "model/creature/monster.h"
#include "model/field_value.h"
#include "model/store.h"

bool plan_plain(Work *work, Record *record, Assignments assignments)
{
    return assignments_apply(work, record, assignments) && edit_check_name(work, record);
}

static bool plan_shape(Work *work, Record *shape, Assignments assignments)
{
    return plan_plain(work, shape, assignments) &&
           (record_has(shape, F_DRAWING) ||
            FIELD_FAIL(work, F_DRAWING,
                       "cannot be empty; `gmkit import shape` reads one from a file"));
}

static bool plan_monster(Work *work, Record *monster, Assignments assignments)
{
    for (size_t i = 0; i < assignments.count; i++) {
        if (!monster_assign(work, monster, assignments.items[i])) {
            return false;
        }
    }
    return monster_estimate(work, monster);
}

bool edit_check_name(Work *work, const Record *record)
{
    if (!record->changed[F_NAME] || kind_is(record->kind, KIND_MANY)) {
        return true;
    }
    const Kind *kind = &kinds[record->kind];
    const char *sql = text_format(
        work->arena, "SELECT name FROM %s WHERE fold(name) = fold(?1) AND id <> ?2", kind->table);
    Value twin = value_null();
    if (!db_value(work, sql, ARGS(record->values[F_NAME], value_number(record->id)), &twin)) {
        return false;
    }
    const char *noun = text_replace(work->arena, kind->name, "_", " ");
    return !twin.text || FIELD_FAIL(work, F_NAME, "there is already %s called %s",
                                    text_with_article(work->arena, noun), twin.text);
}

typedef struct {
    bool (*plan)(Work *work, Record *record, Assignments assignments);
    bool (*save)(Work *work, Record *record);
} Editor;

static Editor editor_of(KindId kind)
{
    static const Editor editors[KIND_COUNT] = {
        [KIND_ITEM] = {plan_item, save_item},
        [KIND_GEAR] = {plan_gear, save_gear},
        [KIND_MONSTER] = {plan_monster, store_save},
        [KIND_CLASS] = {plan_class, save_class},
        [KIND_DIRECTION] = {plan_direction, save_direction},
        [KIND_MONTH] = {plan_month, store_save},
        [KIND_CAMPAIGN] = {plan_campaign, store_save},
        [KIND_RATING] = {plan_plain, save_rating},
        [KIND_SKILL] = {plan_skill, store_save},
        [KIND_ABILITY] = {plan_ability, save_ability},
        [KIND_MOVE] = {plan_move, save_move},
        [KIND_SHAPE] = {plan_shape, store_save},
        [KIND_EXIT] = {plan_exit, save_exit},
    };
    return editors[kind].plan ? editors[kind] : (Editor){plan_plain, store_save};
}

bool edit_plan(Work *work, Record *record, Assignments assignments)
{
    return editor_of(record->kind).plan(work, record, assignments);
}

bool edit_record(Work *work, Record *record, Assignments assignments)
{
    return edit_plan(work, record, assignments) && editor_of(record->kind).save(work, record) &&
           (!kind_is(record->kind, KIND_RULE) || refresh_after_rules(work));
}

bool edit_as_commanded(Work *work, Record *record, const Command *command)
{
    if (record->kind != KIND_ITEM) {
        return edit_record(work, record, command->assignments);
    }
    Editor editor = {command->is_placed_already ? plan_item_whatever_its_fit : plan_item,
                     command->keep_totals ? save_item_keeping_totals : save_item};
    return editor.plan(work, record, command->assignments) && editor.save(work, record);
}

static bool add_character(Work *work, const Command *command, Record **record)
{
    Character *character = character_new(work->arena);
    *record = character->record;
    if (!character_assign(work, character, command->assignments)) {
        return false;
    }
    for (FieldId field = F_NONE; command->draft && field < FIELD_COUNT; field++) {
        if (field_is(field, FIELD_READ_ONLY) && record_has(command->draft, field)) {
            record_put(*record, field, command->draft->values[field]);
        }
    }
    return character_save(work, character);
}

static bool add_record(Work *work, const Command *command, Record **record)
{
    if (command->kind == KIND_CHARACTER) {
        return add_character(work, command, record);
    }
    *record = command->draft;
    if (!*record) {
        *record = command->kind == KIND_MONSTER ? monster_new(work->arena)
                                                : record_new(work->arena, command->kind);
    }
    return edit_as_commanded(work, *record, command);
}

bool edit_check_growable(Work *work, KindId kind)
{
    return (!kind_is(kind, KIND_FIXED_SET) && kind != KIND_CAMPAIGN) ||
           FAIL(work->error, "%s records cannot be added or removed", kinds[kind].name);
}

bool handle_add(Game *game, const Command *command)
{
    Work *work = game->work;
    if (!assignments_get(command->assignments, F_NAME) &&
        !(command->draft && record_name(command->draft))) {
        return FIELD_FAIL(work, F_NAME, "cannot be empty");
    }
    Record *record = NULL;
    if (!edit_check_growable(work, command->kind) || !add_record(work, command, &record)) {
        return false;
    }
    game_tell(game, EVENT_ADDED, record->id, "add %s %s", kinds[record->kind].name,
              record_name(record));
    return true;
}
