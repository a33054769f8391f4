#include "tui/form/inventory_pickers.h"

#include "game/within_reach.h"
#include "model/item.h"
#include "model/store.h"
#include "report/record_view.h"
#include "rules/measure.h"
#include "tui/widget/picker.h"

/* In the one list, an item is its id and a gear is its id negated. */
static bool find_things(Work *work, const void *stock, const char *search, ValueList *found)
{
    ValueList gear;
    if (!offer_items(work, stock, search, found) || !offer_gear(work, search, &gear)) {
        return false;
    }
    for (size_t i = 0; i < gear.count; i++) {
        LIST_PUSH(work->arena, found, value_number(-gear.items[i].number));
    }
    return true;
}

/* A stack that steps have already taken from is shown as they leave it. */
static bool load_thing(Work *work, const Stock *stock, int64_t number, const Record **thing)
{
    const Stack *stack = number > 0 ? stock_find(stock, number) : NULL;
    Record *loaded = stack ? stack->item : NULL;
    bool ok = loaded || store_load(work, number > 0 ? KIND_ITEM : KIND_GEAR,
                                   number > 0 ? number : -number, &loaded);
    *thing = loaded;
    return ok;
}

static bool describe_thing(Work *work, const void *stock, Value value, PickerRow *row)
{
    Arena *arena = work->arena;
    const Record *thing = NULL;
    if (!load_thing(work, stock, value.number, &thing)) {
        return false;
    }
    *row = (PickerRow){.cells = {item_title(arena, thing),
                                 value_plain(arena, thing->values[F_QUANTITY]),
                                 weight_format(arena, thing->values[F_WEIGHT].real),
                                 money_format(arena, record_number(thing, F_COST)),
                                 thing->kind == KIND_GEAR ? "new, from the catalogue"
                                                          : item_place_label(arena, thing)},
                       .note = item_caption(arena, thing)};
    return true;
}

bool pick_thing_to_add(Ui *ui, const Stock *stock, const Record **chosen)
{
    static const Column columns[] = {{"Item", false, 0},
                                     {"Qty", true, 5},
                                     {"lb", true, 5},
                                     {"Each", true, 9},
                                     {"From", false, 23}};
    PickerSource source = {
        .title = text_format(ui->work->arena, "Add to %s", record_name(stock->actor->record)),
        .columns = columns,
        .column_count = COUNT_OF(columns),
        .find = find_things,
        .describe = describe_thing,
        .context = stock};
    Value value = value_null();
    return picker_run(ui, &source, "", &value) &&
           ui_check(ui, load_thing(ui->work, stock, value.number, chosen));
}

static bool find_people(Work *work, const void *stock, const char *search, ValueList *found)
{
    return offer_people(work, stock, search, found);
}

static bool describe_person(Work *work, const void *stock, Value value, PickerRow *row)
{
    (void)stock;
    Record *person = NULL;
    if (!store_load(work, KIND_CHARACTER, value.number, &person)) {
        return false;
    }
    *row = (PickerRow){.cells = {record_name(person), record_text(person, F_SIDE),
                                 record_text(person, F_LOAD), record_text(person, F_WHEREABOUTS)},
                       .note = text_capitalize(work->arena, view_identity(work->arena, person))};
    return true;
}

bool pick_person(Ui *ui, const Stock *stock, const char *title, int64_t *id)
{
    static const Column columns[] = {
        {"Name", false, 0}, {"Side", false, 7}, {"Load", false, 10}, {"At", false, 0}};
    PickerSource source = {.title = title,
                           .columns = columns,
                           .column_count = COUNT_OF(columns),
                           .find = find_people,
                           .describe = describe_person,
                           .context = stock};
    Value value = value_null();
    bool picked = picker_run(ui, &source, "", &value);
    *id = value.number;
    return picked;
}
