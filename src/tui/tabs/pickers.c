#include "tui/tabs/pickers.h"

#include "model/field_value.h"
#include "model/store.h"
#include "model/time/whereabouts.h"
#include "model/world/item.h"
#include "report/view/stat_block.h"
#include "rules/measure.h"
#include "tui/adding.h"
#include "tui/form/form.h"
#include "tui/widget/record_picker.h"

/* A stack that steps have already taken from is shown as they leave it. */
static const Record *as_staged(const Stock *stock, const Record *thing)
{
    const Stack *stack = thing->kind == KIND_ITEM ? stock_find(stock, thing->id) : NULL;
    return stack ? stack->item : thing;
}

static PickerRow describe_thing(Arena *arena, const void *stock, const Record *stored)
{
    const Record *thing = as_staged(stock, stored);
    return (PickerRow){.cells = {item_title(arena, thing),
                                 value_plain(arena, thing->values[F_QUANTITY]),
                                 weight_format(arena, thing->values[F_WEIGHT].real),
                                 money_format(arena, record_number(thing, F_COST)),
                                 thing->kind == KIND_GEAR ? "new, from the catalogue"
                                                          : item_place_label(arena, thing)},
                       .note = item_caption(arena, thing)};
}

/* A condition over a row `t`. The ids are numbers, and so are safe to splice. */
static const char *none_of(Arena *arena, ValueList ids)
{
    Buffer listed = {.arena = arena};
    for (size_t i = 0; i < ids.count; i++) {
        buffer_separate(&listed, ", ");
        buffer_add(&listed, value_plain(arena, value_number(ids.items[i].number)));
    }
    return text_format(arena, "t.id NOT IN (%s)", buffer_text(&listed));
}

/* What the owner has or had before a step, and a container itself. */
static ValueList own_ids(Arena *arena, const Stock *stock)
{
    ValueList ids = {0};
    for (size_t i = 0; i < stock->stacks.count; i++) {
        const Stack *stack = stock->stacks.items[i];
        if (stack->was_held || stack->item == stock->owner) {
            LIST_PUSH(arena, &ids, value_number(stack->handle));
        }
    }
    return ids;
}

/* What the GM makes up is written at once, in no place, and then added like any other. */
static bool invent(Ui *ui, KindId kind, const char *name, const Record **made)
{
    Assignments others = {0};
    if (kind == KIND_ITEM) {
        assignments_set(ui->work->arena, &others, F_ITEM_TYPE, "treasure");
    }
    int64_t id = add_named(ui, kind, name, others);
    if (!id) {
        return false;
    }
    ui_say(ui, TONE_GOOD, "Fill it in and save. Esc then stages it where you were.");
    form_open(ui, kind, id, NULL);
    Record *record = NULL;
    bool ok = !ui->quitting && ui_check(ui, store_load(ui->work, kind, id, &record));
    *made = record;
    return ok;
}

bool pick_thing_to_add(Ui *ui, const Stock *stock, const Record **chosen)
{
    static const Column columns[] = {{"Item", false, 0},
                                     {"Qty", true, 5},
                                     {"lb", true, 5},
                                     {"Each", true, 9},
                                     {"From", false, 23}};
    static const char near[] = ITEM_LYING_AT_SQL("?1");
    Arena *arena = ui->work->arena;
    const char *others = text_format(arena, "%s%s", none_of(arena, own_ids(arena, stock)),
                                     stock->actor ? " AND t.carriable" : "");
    int64_t here = stock_location(stock);
    Listing listings[] = {
        {.kind = KIND_ITEM,
         .condition = text_format(arena, "%s AND %s", near, others),
         .subject = here},
        {.kind = KIND_GEAR, .condition = stock->actor ? "t.carriable" : NULL},
        {.kind = KIND_ITEM,
         .condition = text_format(arena, "NOT %s AND %s", near, others),
         .subject = here},
    };
    /* What lies in a location is its own already. */
    size_t first = stock->owner->kind == KIND_LOCATION ? 1 : 0;
    RecordPicker picker = {.title = text_format(arena, "Add to %s", record_name(stock->owner)),
                           .listings = listings + first,
                           .listing_count = COUNT_OF(listings) - first,
                           .columns = columns,
                           .column_count = COUNT_OF(columns),
                           .describe = describe_thing,
                           .context = stock,
                           .create = "make one up"};
    Picked picked;
    if (!record_picker_run(ui, &picker, "", 0, &picked)) {
        return false;
    }
    *chosen = picked.record ? as_staged(stock, picked.record) : NULL;
    return *chosen || invent(ui, KIND_ITEM, picked.new_name, chosen);
}

static PickerRow describe_receiver(Arena *arena, const void *context, const Record *person)
{
    (void)context;
    return (PickerRow){.cells = {record_name(person), record_text(person, F_SIDE),
                                 record_text(person, F_LOAD), record_text(person, F_WHEREABOUTS)},
                       .note = text_capitalize(arena, view_identity(arena, person))};
}

bool pick_receiver(Ui *ui, const Stock *stock, const char *title, int64_t *id)
{
    static const Column columns[] = {
        {"Name", false, 0}, {"Side", false, 7}, {"Load", false, 10}, {"At", false, 0}};
    static const char *const groups[] = {
        CHARACTER_AT_SQL("?1"),
        "t.pc AND " CHARACTER_NOT_AT_SQL("?1"),
        "NOT t.pc AND " CHARACTER_NOT_AT_SQL("?1"),
    };
    Listing listings[COUNT_OF(groups)];
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        listings[i] =
            (Listing){.kind = KIND_CHARACTER,
                      .condition = text_format(ui->work->arena, "%s AND t.id <> %lld", groups[i],
                                               stock->actor ? (long long)stock->owner->id : 0),
                      .subject = stock_location(stock)};
    }
    RecordPicker picker = {.title = title,
                           .listings = listings,
                           .listing_count = COUNT_OF(listings),
                           .columns = columns,
                           .column_count = COUNT_OF(columns),
                           .describe = describe_receiver};
    Picked picked;
    bool chosen = record_picker_run(ui, &picker, "", 0, &picked);
    *id = chosen ? picked.record->id : 0;
    return chosen;
}

static bool add_containers_lying_here(Work *work, const Stock *stock, ValueList *options)
{
    Query query =
        query_begin(work,
                    "SELECT i.id, i.name || ', at ' || l.name FROM item i"
                    " JOIN item_type t ON t.id = i.type_id AND t.name = 'container'"
                    " JOIN location l ON l.id = i.location_id WHERE l.id = ?1 ORDER BY i.name_key",
                    ARG_ID(stock_location(stock)));
    while (query_next(&query)) {
        const Stack *stack = stock_find(stock, query_number(&query, 0));
        if (!stack || !stack->was_held) {
            LIST_PUSH(work->arena, options,
                      value_reference(query_number(&query, 0), query_text(&query, 1)));
        }
    }
    return query_end(&query);
}

bool pick_container(Ui *ui, const Stock *stock, const Stack *item, Value *container)
{
    Arena *arena = ui->work->arena;
    const Stack *around = stock_container_of(stock, item);
    ValueList options = {0};
    StockRows rows = stock_rows(arena, stock);
    for (size_t i = 0; i < rows.count; i++) {
        const Stack *bag = rows.items[i].stack;
        if (item_is(bag->item, "container") && !rows.items[i].gone &&
            !stock_is_within(stock, bag, item) && bag != around) {
            LIST_PUSH(arena, &options, value_reference(bag->handle, record_name(bag->item)));
        }
    }
    if (stock->actor && !ui_check(ui, add_containers_lying_here(ui->work, stock, &options))) {
        return false;
    }
    if (around && around->item != stock->owner) {
        LIST_PUSH(arena, &options, (Value){.type = VALUE_NULL, .text = "(take it out)"});
    }
    if (options.count == 0) {
        ui_say(ui, TONE_NOTICE, "There is no container at hand. Press a to add one.");
        return false;
    }
    return picker_choose(ui, text_format(arena, "Put %s in", record_name(item->item)), options, "",
                         container);
}

static PickerRow describe_creature(Arena *arena, const void *context, const Record *creature)
{
    (void)context;
    const char *from = creature->kind == KIND_MONSTER
                           ? "new, from the bestiary"
                           : text_or(record_text(creature, F_WHEREABOUTS), "nowhere");
    return (PickerRow){
        .cells = {record_name(creature),
                  record_flag(creature, F_PC) ? "PC" : record_format(arena, creature, F_CR),
                  record_text(creature, F_CREATURE_TYPE), from},
        .note = view_caption(arena, creature)};
}

/* A condition over a character `t`: it is not here, in the file or by a step. */
static const char *absent_from(Arena *arena, const Roster *roster)
{
    static const char elsewhere[] = CHARACTER_NOT_AT_SQL("?1");
    ValueList ids = {0};
    for (size_t i = 0; i < roster->occupants.count; i++) {
        LIST_PUSH(arena, &ids, value_number(roster->occupants.items[i]->handle));
    }
    return text_format(arena, "%s AND %s", elsewhere, none_of(arena, ids));
}

bool pick_creatures_to_add(Ui *ui, const Roster *roster, RecordList *chosen)
{
    static const Column columns[] = {
        {"Name", false, 0}, {"CR", true, 3}, {"Type", false, 14}, {"From", false, 22}};
    Arena *arena = ui->work->arena;
    int64_t here = roster->location->id;
    const char *absent = absent_from(arena, roster);
    const char *in_party =
        text_format(arena, "t.id IN (SELECT character_id FROM party_member) AND %s", absent);
    if (!ui_check(ui, store_load_where(ui->work, KIND_CHARACTER, in_party, ARG_ID(here), chosen))) {
        return false;
    }
    Listing listings[] = {
        {.kind = KIND_CHARACTER,
         .condition = text_format(arena, "t.pc AND %s", absent),
         .subject = here},
        {.kind = KIND_MONSTER},
        {.kind = KIND_CHARACTER,
         .condition = text_format(arena, "NOT t.pc AND %s", absent),
         .subject = here},
    };
    RecordPicker picker = {.title = text_format(arena, "Add to %s", record_name(roster->location)),
                           .listings = listings,
                           .listing_count = COUNT_OF(listings),
                           .columns = columns,
                           .column_count = COUNT_OF(columns),
                           .describe = describe_creature,
                           .nothing = chosen->count > 1 ? "(the whole party)" : NULL,
                           .create = "make one up"};
    Picked picked;
    if (!record_picker_run(ui, &picker, "", 0, &picked) ||
        (picked.new_name && !invent(ui, KIND_CHARACTER, picked.new_name, &picked.record))) {
        return false;
    }
    if (picked.record) {
        Record *one = ARENA_NEW(arena, Record);
        *one = *picked.record;
        chosen->count = 0;
        LIST_PUSH(arena, chosen, one);
    }
    return true;
}

bool pick_destination(Ui *ui, const char *what, int64_t from, int64_t *id)
{
    Listing listings[] = {
        {.kind = KIND_LOCATION,
         .condition = "t.id IN (SELECT destination_id FROM map WHERE location_id = ?1)",
         .subject = from},
        {.kind = KIND_LOCATION,
         .condition = "t.id NOT IN (SELECT destination_id FROM map WHERE location_id = ?1)",
         .subject = from},
    };
    RecordPicker picker = {.title = text_format(ui->work->arena, "Move %s to", what),
                           .listings = listings,
                           .listing_count = COUNT_OF(listings)};
    Picked picked;
    bool chosen = record_picker_run(ui, &picker, "", 0, &picked);
    *id = chosen ? picked.record->id : 0;
    return chosen;
}
