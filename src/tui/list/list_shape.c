#include "tui/list/list_shape.h"

#include "base/unicode.h"
#include "model/field_value.h"
#include "model/world/item.h"
#include "report/view/plight_text.h"

enum {
    GAP = 2,
    NARROWEST_TEXT = 17,
    LONG_NUMBER = 100000,
    LONG_VALUE_WIDTH = 11,
};

static const char *standing(Arena *arena, const Record *character)
{
    return text_or(gravest_condition(arena, character),
                   record_flag(character, F_ABSENT) ? "absent" : record_text(character, F_SIDE));
}

static const char *npc_rating(Arena *arena, const Record *character)
{
    return record_flag(character, F_PC) ? "" : record_format(arena, character, F_CR);
}

static const char *health(Arena *arena, const Record *character)
{
    return text_format(arena, "%d/%d", record_int(character, F_HP),
                       record_int(character, F_MAX_HP));
}

static const ListColumn character_columns[] = {
    {F_NAME, 0, {"Name", false, 0}, NULL},
    {F_SIDE, 2, {"Side", false, 7}, standing},
    {F_LEVEL, 4, {"Lvl", true, 4}, NULL},
    {F_CR, 3, {"CR", true, 3}, npc_rating},
    {F_HP, 0, {"HP", true, 7}, health},
    {F_AC, 5, {"AC", true, 3}, NULL},
    {F_GROUP, 6, {"Grp", true, 4}, NULL},
    {F_WHEREABOUTS, 1, {"Location", false, 0}, NULL},
    {0},
};

static const ListColumn item_columns[] = {
    {F_NAME, 0, {"Name", false, 0}, item_title},
    {F_QUANTITY, 1, {"Qty", true, 5}, NULL},
    {F_ITEM_TYPE, 3, {"Type", false, 9}, NULL},
    {F_COST, 2, {"Each", true, 10}, NULL},
    {F_WHEREABOUTS, 0, {"Where", false, 0}, item_place_label},
    {0},
};

static const ListColumn location_columns[] = {
    {F_NAME, 0, {"Name", false, 0}, NULL},
    {F_ZONE, 0, {"Zone", false, 18}, NULL},
    {F_SHORT_DESC, 1, {"Summary", false, 0}, NULL},
    {0},
};

static const ListColumn monster_columns[] = {
    {F_NAME, 0, {"Name", false, 0}, NULL},
    {F_CR, 0, {"CR", true, 3}, NULL},
    {F_CREATURE_TYPE, 1, {"Type", false, 13}, NULL},
    {F_MAX_HP, 2, {"HP", true, 4}, NULL},
    {F_AC, 3, {"AC", true, 3}, NULL},
    {F_ENVIRONMENT, 4, {"Environment", false, 0}, NULL},
    {F_SOURCE, 5, {"Source", false, 14}, NULL},
    {0},
};

static const ListColumn gear_columns[] = {
    {F_NAME, 0, {"Name", false, 0}, NULL},
    {F_ITEM_TYPE, 1, {"Type", false, 9}, NULL},
    {F_COST, 0, {"Cost", true, 10}, NULL},
    {F_WEIGHT, 2, {"lb", true, 5}, NULL},
    {F_DAMAGE, 3, {"Damage", false, 7}, NULL},
    {F_SOURCE, 4, {"Source", false, 14}, NULL},
    {0},
};

static const ListColumn cue_columns[] = {
    {F_NAME, 0, {"Name", false, 0}, NULL},
    {F_OCCASION, 0, {"On", false, 5}, NULL},
    {F_CUE_CHARACTER, 2, {"Character", false, 16}, NULL},
    {F_LOCATION, 3, {"Location", false, 16}, NULL},
    {F_FIRED, 1, {"Happened", false, 9}, NULL},
    {0},
};

static const ListColumn *const own_columns[KIND_COUNT] = {
    [KIND_CHARACTER] = character_columns, [KIND_ITEM] = item_columns,
    [KIND_LOCATION] = location_columns,   [KIND_MONSTER] = monster_columns,
    [KIND_GEAR] = gear_columns,           [KIND_CUE] = cue_columns,
};

#define FILTERS(...) ((const FieldId[]){__VA_ARGS__, F_NONE})

static const ListShape shapes[KIND_COUNT] = {
    [KIND_CHARACTER] = {.title = "Characters",
                        .when_empty = "Nobody yet. Press n to add a character.",
                        .filters = FILTERS(F_PC, F_ZONE, F_SIDE, F_GROUP, F_CR, F_CREATURE_TYPE),
                        .sort = F_PC,
                        .descending = true,
                        .sort_label = "Party first"},
    [KIND_ITEM] = {.title = "Items",
                   .when_empty =
                       "Nothing yet. Press n to add an item, from the catalogue or your own.",
                   .filters = FILTERS(F_ZONE, F_ITEM_TYPE, F_COST),
                   .sort = F_NAME},
    [KIND_LOCATION] = {.title = "Locations",
                       .when_empty = "Nowhere yet. Press n to add the first room.",
                       .filters = FILTERS(F_ZONE),
                       .sort = F_NAME},
    [KIND_MONSTER] = {.title = "Bestiary",
                      .when_empty =
                          "No monsters yet. Press n to make one, or i to import a spreadsheet.",
                      .filters = FILTERS(F_CR, F_CREATURE_TYPE, F_ENVIRONMENT, F_SOURCE),
                      .sort = F_NAME},
    [KIND_GEAR] = {.title = "Gear",
                   .noun = "piece of gear",
                   .filters = FILTERS(F_ITEM_TYPE, F_COST, F_SOURCE),
                   .sort = F_NAME},
    [KIND_CUE] = {.when_empty = "None yet. Press n to add a piece of story for players to find.",
                  .filters = FILTERS(F_OCCASION, F_FIRED)},
    [KIND_MONTH] = {.title = "Calendar", .noun = "month or festival"},
    [KIND_CLASS] = {.title = "Classes", .filters = FILTERS(F_NPC)},
    [KIND_ABILITY] = {.when_empty = "None yet. Press n to add an ability.",
                      .filters = FILTERS(F_ABILITY_KIND, F_SPELL_LEVEL, F_TARGETS),
                      .name_width = 22},
    [KIND_STANCE] = {.when_empty = "None yet. Press n to add a stance.",
                     .filters = FILTERS(F_STANCE_KIND),
                     .name_width = 16},
    [KIND_MOVE] = {.filters = FILTERS(F_MOVE_STANCE, F_MOVE_STEP)},
    [KIND_PROGRESSION] = {.title = "Class levels", .filters = FILTERS(F_CLASS)},
    [KIND_RATING] = {.title = "Challenge ratings", .name_width = 5},
    [KIND_ADVANCEMENT] = {.title = "Advancement", .name_width = 8},
};

static ListColumn column_for(FieldId id, int optional)
{
    const Field *field = &fields[id];
    bool numeric = field->type == TYPE_NUMBER || field->type == TYPE_MONEY;
    bool is_text = field->type == TYPE_TEXT || field->type == TYPE_LIST;
    int width = unicode_width(field->label) + 1; /* with the arrow that marks the order */
    for (const char *const *choice = field->choices; choice && *choice; choice++) {
        width = max_int(width, unicode_width(*choice));
    }
    if (field->type == TYPE_REFERENCE || field->max >= LONG_NUMBER) {
        width = max_int(width, LONG_VALUE_WIDTH);
    }
    return (ListColumn){id, optional, {field->label, numeric, is_text ? 0 : width}, NULL};
}

ListShape list_shape_of(Arena *arena, KindId kind)
{
    ListShape shape = shapes[kind];
    shape.noun = text_or(shape.noun, text_replace(arena, kinds[kind].name, "_", " "));
    shape.title = text_or(shape.title, text_capitalize(arena, text_plural(arena, shape.noun)));
    shape.when_empty = text_or(shape.when_empty, text_format(arena, "None yet. Press n to add %s.",
                                                             text_with_article(arena, shape.noun)));
    shape.sort_label = shape.sort ? shape.sort_label : "As usual";

    for (const ListColumn *column = own_columns[kind]; column && column->field; column++) {
        LIST_PUSH(arena, &shape.columns, *column);
    }
    if (!own_columns[kind]) {
        LIST_PUSH(arena, &shape.columns,
                  (ListColumn){F_NAME, 0, {"Name", false, shape.name_width}, NULL});
        for (const FieldId *field = kinds[kind].columns; *field; field++) {
            ListColumn column = column_for(*field, (int)shape.columns.count);
            LIST_PUSH(arena, &shape.columns, column);
        }
    }
    return shape;
}

/* What is left when those with `optional` up to `most` have the least that they need. */
static int spare_width(const ListShape *shape, int width, FieldId kept, int most, int *flexible)
{
    int spare = width + GAP;
    *flexible = 0;
    for (size_t i = 0; i < shape->columns.count; i++) {
        const ListColumn *column = &shape->columns.items[i];
        if (column->optional <= most || column->field == kept) {
            spare -= (column->column.width ? column->column.width : NARROWEST_TEXT) + GAP;
            *flexible += column->column.width == 0;
        }
    }
    return spare;
}

ListColumns list_shape_fit(Arena *arena, const ListShape *shape, int width, FieldId kept)
{
    int most = (int)shape->columns.count;
    int flexible = 0;
    while (most > 0 && spare_width(shape, width, kept, most, &flexible) < 0) {
        most--;
    }
    int spare = spare_width(shape, width, kept, most, &flexible);

    ListColumns shown = {0};
    for (size_t i = 0; i < shape->columns.count; i++) {
        ListColumn column = shape->columns.items[i];
        if (column.optional > most && column.field != kept) {
            continue;
        }
        if (column.column.width == 0 && flexible > 0) {
            int share = spare / flexible + spare % flexible;
            column.column.width = NARROWEST_TEXT + share;
            spare -= share;
            flexible--;
        }
        LIST_PUSH(arena, &shown, column);
    }
    return shown;
}
