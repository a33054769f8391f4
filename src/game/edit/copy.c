/* Copying a record. Rows are copied whole, so a column that no field shows comes along too. */
#include "game/handlers.h"

#include "base/unicode.h"
#include "game/edit/copy_name.h"
#include "game/edit/edit.h"
#include "game/edit/edit_move.h"
#include "game/refresh.h"
#include "model/creature/character.h"
#include "model/store.h"
#include "model/world/item.h"

/* A column in which a copy differs. Lists of these end with a NULL column. */
typedef struct {
    const char *column;
    Value value;
} Change;

#define CHANGES(...) ((const Change[]){__VA_ARGS__, {0}})

typedef struct {
    int64_t original;
    int64_t copy;
} Pair;

/* The tables whose rows are part of a record. */
static const struct {
    KindId kind;
    const char *table;
    const char *owner;
} parts[] = {
    {KIND_CHARACTER, "character_typed", "character_id"},
    {KIND_CHARACTER, "character_typed_line", "character_id"},
    {KIND_CHARACTER, "character_class", "character_id"},
    {KIND_CHARACTER, "character_skill", "character_id"},
    {KIND_ITEM, "item_slot", "item_id"},
    {KIND_GEAR, "gear_slot", "gear_id"},
    {KIND_CLASS, "class_progression", "class_id"},
    {KIND_CLASS, "class_ability", "class_id"},
    {KIND_ABILITY, "class_ability", "ability_id"},
    {KIND_ABILITY, "ability_damage", "ability_id"},
    {KIND_ABILITY, "ability_projectile", "ability_id"},
    {KIND_ABILITY, "ability_area", "ability_id"},
    {KIND_ABILITY, "ability_aura", "ability_id"},
};

static const Change *change_to(const Change *changes, const char *column)
{
    while (changes->column && !text_equal(changes->column, column)) {
        changes++;
    }
    return changes->column ? changes : NULL;
}

/* Copies the rows whose `key` column holds `id`. A change to a column that the table lacks is
 * passed over. */
static bool copy_rows(Work *work, const char *table, const char *key, int64_t id,
                      const Change *changes)
{
    Buffer columns = {.arena = work->arena};
    Buffer sources = {.arena = work->arena};
    ValueList values = {0};
    Query query = query_begin(work, "SELECT name FROM pragma_table_info(?1) WHERE NOT pk",
                              ARGS(value_text(table)));
    while (query_next(&query)) {
        const char *column = query_text(&query, 0);
        const char *quoted = text_format(work->arena, "\"%s\"", column);
        const Change *change = change_to(changes, column);
        buffer_separate(&columns, ", ");
        buffer_add(&columns, quoted);
        buffer_separate(&sources, ", ");
        buffer_add(&sources, change ? "?" : quoted);
        if (change) {
            LIST_PUSH(work->arena, &values, change->value);
        }
    }
    LIST_PUSH(work->arena, &values, value_number(id));
    const char *sql =
        text_format(work->arena, "INSERT INTO %s (%s) SELECT %s FROM %s WHERE %s = ? ORDER BY id",
                    table, buffer_text(&columns), buffer_text(&sources), table, key);
    return query_end(&query) && db_run(work, sql, (Args){values.items, values.count});
}

static bool copy_with_parts(Work *work, KindId kind, const Change *changes, Pair *pair)
{
    bool ok = copy_rows(work, kinds[kind].table, "id", pair->original, changes);
    pair->copy = db_last_id(work->db);
    for (size_t i = 0; ok && i < COUNT_OF(parts); i++) {
        if (parts[i].kind == kind) {
            const Change *new_owner = CHANGES({parts[i].owner, value_number(pair->copy)});
            ok = copy_rows(work, parts[i].table, parts[i].owner, pair->original, new_owner);
        }
    }
    return ok;
}

/* Gives a copied character or item, by its column `place`, all that the original holds. */
static bool copy_contents(Work *work, const char *place, Pair outermost)
{
    /* In a damaged file an item may be inside itself, and must not be copied for ever. */
    Pair excluded = text_equal(place, "container_id") ? outermost : (Pair){0};
    LIST(Pair) pending = {0};
    LIST_PUSH(work->arena, &pending, outermost);
    bool ok = true;
    for (size_t next = 0; ok && next < pending.count; next++, place = "container_id") {
        Pair outer = pending.items[next];
        ValueList ids;
        Scratch scratch = scratch_begin(work);
        ok = db_values(work,
                       text_format(work->arena,
                                   "SELECT id FROM item WHERE %s = ?1 AND id NOT IN (?2, ?3)"
                                   " ORDER BY id",
                                   place),
                       ARGS(value_number(outer.original), value_number(excluded.original),
                            value_number(excluded.copy)),
                       &ids);
        for (size_t i = 0; ok && i < ids.count; i++) {
            Pair item = {.original = ids.items[i].number};
            const Change *new_place = CHANGES({place, value_number(outer.copy)});
            ok = copy_with_parts(work, KIND_ITEM, new_place, &item);
            LIST_PUSH(scratch.arena, &pending, item);
        }
        scratch_end(work, scratch);
    }
    return ok;
}

/* What the original owns among its things, the copy owns among its own. */
static bool finish_character(Work *work, const Record *original, Pair pair)
{
    Character *copy = NULL;
    if (!copy_contents(work, "holder_id", pair) ||
        !db_run(work,
                "UPDATE item AS t SET owner_id = ?1"
                " WHERE owner_id = ?2 AND " ITEM_CARRIED_BY_SQL("?1"),
                ARGS(value_number(pair.copy), value_number(pair.original))) ||
        !character_load(work, pair.copy, &copy)) {
        return false;
    }
    record_put(copy->record, F_WHEREABOUTS, original->values[F_WHEREABOUTS]);
    return character_save(work, copy);
}

static bool finish_copy(Work *work, const Record *original, Pair pair)
{
    int64_t carrier = 0;
    switch (original->kind) {
    case KIND_CHARACTER:
        return finish_character(work, original, pair);
    case KIND_ITEM:
        return copy_contents(work, "container_id", pair) &&
               item_carrier(work, pair.copy, &carrier) && character_refresh(work, carrier);
    case KIND_STANCE:
        return moves_copy(work, pair.original, pair.copy);
    case KIND_MOVE:
        return move_check_room(work, original->values[F_MOVE_STANCE], pair.copy);
    case KIND_DIRECTION:
        return db_run(
            work,
            "UPDATE direction SET sort_order = (SELECT max(sort_order) + 1 FROM direction)"
            " WHERE id = ?1",
            ARG_ID(pair.copy));
    default:
        return !kind_is(original->kind, KIND_RULE) || refresh_after_rules(work);
    }
}

static bool copy_record(Work *work, const Record *original, const char *name, Pair *pair)
{
    const Change changes[] = {
        {"name", value_text(name)},
        {"name_key", value_text(unicode_fold(work->arena, name))},
        /* A monster or gear becomes the GM's own. */
        {"builtin", value_number(0)},
        /* No two items or directions can share these. */
        {"slot_id", value_null()},
        {"abbreviation", value_null()},
        {"opposite_id", value_null()},
        {0},
    };
    return copy_with_parts(work, original->kind, changes, pair) &&
           finish_copy(work, original, *pair);
}

bool handle_copy(Game *game, const Command *command)
{
    Work *work = game->work;
    if (command->kind == KIND_EXIT) {
        return FAIL(work->error, "an exit cannot be copied; link the locations instead");
    }
    Record *original = NULL;
    const char *name = NULL;
    Pair pair = {.original = command->id};
    if (!edit_check_growable(work, command->kind) ||
        !store_load(work, command->kind, command->id, &original) ||
        !name_for_copy(work, original, &name) || !copy_record(work, original, name, &pair)) {
        return false;
    }
    /* A name that the GM gave is set like any other field, and so is checked like one. */
    const char *given = assignments_get(command->assignments, F_NAME);
    game_tell(game, EVENT_ADDED, pair.copy, "copy %s %s as %s", kinds[command->kind].name,
              record_name(original), text_trim(work->arena, text_or(given, name)));
    Command set = {.type = COMMAND_SET,
                   .kind = command->kind,
                   .id = pair.copy,
                   .assignments = command->assignments};
    return set.assignments.count == 0 || game_apply(game, &set);
}
