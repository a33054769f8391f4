/* Adding a record from a list. It takes after the filters, so that it shows up there. */
#include "tui/list/list.h"

#include "model/field_value.h"
#include "model/world/item.h"
#include "tui/adding.h"
#include "tui/widget/dialog.h"
#include "tui/widget/record_picker.h"

#include <string.h>

static void assign_record(Arena *arena, Command *command, FieldId field, int64_t id)
{
    assignments_set(arena, &command->assignments, field, assignment_of_id(arena, id));
}

/* Of a range, it takes the lower end, or else the only one. */
static void inherit(Arena *arena, const List *list, Command *add)
{
    for (size_t i = 0; i < list->filters.count; i++) {
        Assignment filter = list->filters.items[i];
        const char *dots =
            fields[filter.field].type == TYPE_TEXT ? NULL : strstr(filter.text, "..");
        if (dots) {
            filter.text = dots == filter.text ? dots + 2 : text_slice(arena, filter.text, dots);
        }
        if (kind_has(list->kind, filter.field)) {
            assignments_set(arena, &add->assignments, filter.field, filter.text);
        }
    }
}

static bool ask_name(Ui *ui, const List *list, Command *add)
{
    const char *name = NULL;
    Value unused;
    const char *title = text_format(ui->work->arena, "New %s", list->shape.noun);
    if (!dialog_ask(ui, title, "What is its name?", &name)) {
        return false;
    }
    assignments_set(ui->work->arena, &add->assignments, F_NAME, name);
    return ui_check(ui, field_parse(ui->work, F_NAME, name, &unused));
}

static bool ask_whether_pc(Ui *ui, Command *add)
{
    const char *question = text_format(ui->work->arena, "Is %s a player character?",
                                       assignments_get(add->assignments, F_NAME));
    Action answer = dialog_yes_or_no(ui, "PC or NPC", question);
    assignments_set(ui->work->arena, &add->assignments, F_PC, answer == ACTION_YES ? "yes" : "no");
    return answer == ACTION_YES || answer == ACTION_NO;
}

static bool ask_zone(Ui *ui, const Record *selected, Command *add)
{
    Listing zones = {.kind = KIND_ZONE};
    RecordPicker picker = {.title = "In which zone? Type to name a new one",
                           .listings = &zones,
                           .listing_count = 1,
                           .nothing = "(none)",
                           .create = "new zone"};
    Picked picked;
    if (!record_picker_run(ui, &picker, "", selected ? record_number(selected, F_ZONE) : 0,
                           &picked)) {
        return false;
    }
    int64_t zone = picked.record ? picked.record->id : 0;
    if (picked.new_name) {
        zone = add_named(ui, KIND_ZONE, picked.new_name, (Assignments){0});
    }
    assign_record(ui->work->arena, add, F_ZONE, zone);
    return zone || !picked.new_name;
}

/* A character or an item is in a zone only by way of a room. */
static bool ask_room(Ui *ui, const char *zone, Command *add)
{
    Listing rooms = {.kind = KIND_LOCATION};
    assignments_set(ui->work->arena, &rooms.filters, F_ZONE, zone);
    int64_t room = 0;
    bool ok = record_picker_choose(ui, "Where is it?", rooms, "(nowhere yet)", &room);
    if (room) {
        assign_record(ui->work->arena, add,
                      add->kind == KIND_CHARACTER ? F_WHEREABOUTS : F_LOCATION, room);
    }
    return ok;
}

static PickerRow describe_gear(Arena *arena, const void *unused, const Record *gear)
{
    (void)unused;
    return (PickerRow){.cells = {record_name(gear), record_text(gear, F_ITEM_TYPE),
                                 record_format(arena, gear, F_COST),
                                 record_format(arena, gear, F_WEIGHT)},
                       .note = item_caption(arena, gear)};
}

/* Turns the command into a spawn, if the GM chooses gear. */
static bool ask_gear(Ui *ui, Command *add)
{
    static const Column columns[] = {
        {"Gear", false, 0}, {"Type", false, 9}, {"Cost", true, 10}, {"lb", true, 5}};
    Listing gear = {.kind = KIND_GEAR};
    const char *type = assignments_get(add->assignments, F_ITEM_TYPE);
    if (type) {
        assignments_set(ui->work->arena, &gear.filters, F_ITEM_TYPE, type);
    }
    RecordPicker picker = {.title = "New item: choose gear, or type a name of your own",
                           .listings = &gear,
                           .listing_count = 1,
                           .columns = columns,
                           .column_count = COUNT_OF(columns),
                           .describe = describe_gear,
                           .create = "blank item"};
    Picked picked;
    if (!record_picker_run(ui, &picker, "", 0, &picked)) {
        return false;
    }
    if (picked.record) {
        *add = (Command){
            .type = COMMAND_SPAWN, .kind = KIND_GEAR, .id = picked.record->id, .count = 1};
    } else {
        assignments_set(ui->work->arena, &add->assignments, F_NAME, picked.new_name);
    }
    return true;
}

int64_t list_add(Ui *ui, const List *list, const Record *selected)
{
    KindId kind = list->kind;
    const char *zone = assignments_get(list->filters, F_ZONE);
    Command add = {.type = COMMAND_ADD, .kind = kind};
    inherit(ui->work->arena, list, &add);
    if (kind == KIND_SHAPE) {
        /* A shape cannot be empty, so it starts as one blunt cell. */
        assignments_set(ui->work->arena, &add.assignments, F_DRAWING, "B");
    }

    bool ok = kind == KIND_ITEM ? ask_gear(ui, &add) : ask_name(ui, list, &add);
    if (ok && kind == KIND_CHARACTER && !assignments_get(list->filters, F_PC)) {
        ok = ask_whether_pc(ui, &add);
    }
    if (ok && kind == KIND_LOCATION && !zone) {
        ok = ask_zone(ui, selected, &add);
    }
    if (ok && listing_zone_is_by_place(kind) && zone) {
        ok = ask_room(ui, zone, &add);
    }
    return ok && ui_command(ui, &add) ? ui->game->events.items[0].id : 0;
}
