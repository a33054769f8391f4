#include "report/view/power_view.h"

static bool load_cooldown(Work *work, int64_t character, PowerRow *row)
{
    int64_t round = 0;
    bool ok =
        db_number(work,
                  "SELECT ready_round FROM fight_cooldown JOIN fighter USING (character_id)"
                  " JOIN fight ON fight.id = fight_id"
                  " WHERE character_id = ?1 AND ability_id = ?2 AND ready_round > round",
                  ARGS(value_number(character), value_number(row->power.ability->id)), &round);
    row->ready_round = (int)round;
    return ok;
}

static PowerRow row_of(Arena *arena, const Powers *powers, const Power *power, const int *spent)
{
    PowerRow row = {*power, power_summary(arena, power), -1, -1, 0};
    if (power->pool != NO_POOL) {
        row.uses = powers->pools.items[power->pool].size;
        row.left = max_int(0, row.uses - spent[power->pool]);
    }
    return row;
}

bool power_rows_load(Work *work, const Character *character, PowerRows *rows)
{
    Powers powers = character_powers(work->arena, character);
    int *spent = ARENA_ARRAY(work->arena, int, powers.pools.count + 1);
    int64_t id = character->record->id;
    bool ok = uses_load(work, id, &powers, spent);
    *rows = (PowerRows){0};
    for (int basic = 0; basic <= 1; basic++) {
        for (size_t i = 0; ok && i < powers.list.count; i++) {
            if (powers.list.items[i].ability->basic == basic) {
                PowerRow row = row_of(work->arena, &powers, &powers.list.items[i], spent);
                ok = !dice_given(row.power.cooldown) || load_cooldown(work, id, &row);
                LIST_PUSH(work->arena, rows, row);
            }
        }
    }
    return ok;
}

const char *power_row_supply(Arena *arena, const PowerRow *row)
{
    if (row->ready_round > 0 && row->left != 0) {
        return text_format(arena, "round %d", row->ready_round);
    }
    return row->uses < 0 ? "" : text_format(arena, "%d/%d", row->left, row->uses);
}

static json_t *count_or_null(int count, int least)
{
    return count < least ? json_null() : json_integer(count);
}

json_t *json_of_powers(Arena *arena, PowerRows rows)
{
    json_t *json = json_array();
    for (size_t i = 0; i < rows.count; i++) {
        const PowerRow *row = &rows.items[i];
        const Power *power = &row->power;
        const AbilityRule *ability = power->ability;
        const char *damage = dice_given(power->damage) ? dice_format(arena, power->damage) : NULL;
        json_array_append_new(
            json,
            json_pack("{sI so ss so si so so so so so so}", "id", (json_int_t)ability->id, "name",
                      json_of_text(arena, ability->name), "kind", ability_kind_names[ability->kind],
                      "source", json_of_text(arena, power->source), "level", power->level, "damage",
                      json_of_text(arena, damage), "dc",
                      ability->save < SAVE_MANEUVER ? json_integer(power->dc) : json_null(),
                      "summary", json_of_text(arena, row->summary), "uses",
                      count_or_null(row->uses, 0), "uses_left", count_or_null(row->left, 0),
                      "ready_round", count_or_null(row->ready_round, 1)));
    }
    return json;
}

void view_powers(PowerRows rows, Document *document)
{
    Arena *arena = document->arena;
    static const Column columns[] = {
        {"Ability", false, 0}, {"From", false, 0}, {"Left", true, 0}, {"Does", false, 0}};
    Block *table = document_add_columns(document, columns, COUNT_OF(columns));
    for (size_t i = 0; i < rows.count; i++) {
        const PowerRow *row = &rows.items[i];
        Tone tone = row->left == 0 ? TONE_DIM : TONE_PLAIN;
        const char *cells[] = {row->power.ability->name, row->power.source,
                               power_row_supply(arena, row), row->summary};
        table_add_cells(document, table, cells, tone);
    }
}

const char *view_power_names(Arena *arena, const Character *character)
{
    Powers powers = character_powers(arena, character);
    TextList names = {0};
    for (size_t i = 0; i < powers.list.count; i++) {
        const Power *power = &powers.list.items[i];
        const char *name = power->ability->name;
        /* What is the creature's own has figures that no book gives. */
        if (text_equal(power->source, "own")) {
            name = text_format(arena, "%s (%s)", name, power_summary(arena, power));
        } else if (power->item) {
            name = text_format(arena, "%s (%s)", name, power->is_drunk ? "potion" : "item");
        }
        if (!power->ability->basic && !text_list_has(names, name)) {
            LIST_PUSH(arena, &names, name);
        }
    }
    return names.count ? text_join(arena, names, ", ") : NULL;
}
