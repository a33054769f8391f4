#include "tui/form/placing.h"

#include "model/store.h"
#include "model/world/encounter.h"
#include "model/world/item.h"
#include "report/view/encounter_view.h"
#include "tui/widget/dialog.h"
#include "tui/widget/record_picker.h"

static PickerRow describe_place(Arena *arena, const void *context, const Record *record)
{
    (void)context;
    bool is_item = record->kind == KIND_ITEM;
    const char *is_a = is_item ? "container" : kinds[record->kind].name;
    FieldId around = record->kind == KIND_LOCATION ? F_ZONE : F_WHEREABOUTS;
    const char *within = is_item ? item_place_label(arena, record) : record_text(record, around);
    return (PickerRow){.cells = {record_name(record), is_a, within},
                       .note = record_text(record, F_SHORT_DESC)};
}

bool placing_ask_item(Ui *ui, const char *title, Assignments *assignments)
{
    static const Column columns[] = {{"Name", false, 0}, {"Is a", false, 9}, {"In", false, 0}};
    static const FieldId places[KIND_COUNT] = {
        [KIND_LOCATION] = F_LOCATION, [KIND_CHARACTER] = F_HOLDER, [KIND_ITEM] = F_CONTAINER};
    Arena *arena = ui->work->arena;
    Listing listings[] = {{.kind = KIND_LOCATION}, {.kind = KIND_CHARACTER}, {.kind = KIND_ITEM}};
    assignments_set(arena, &listings[2].filters, F_ITEM_TYPE, "container");
    RecordPicker picker = {.title = title,
                           .listings = listings,
                           .listing_count = COUNT_OF(listings),
                           .columns = columns,
                           .column_count = COUNT_OF(columns),
                           .describe = describe_place,
                           .nothing = "(not placed yet)"};
    Picked picked;
    if (!record_picker_run(ui, &picker, "", 0, &picked)) {
        return false;
    }
    if (picked.record) {
        assignments_set(arena, assignments, places[picked.record->kind],
                        assignment_of_id(arena, picked.record->id));
    }
    return true;
}

static void place_gear(Ui *ui, const Record *gear)
{
    Arena *arena = ui->work->arena;
    Command spawn = {.type = COMMAND_SPAWN, .kind = KIND_GEAR, .id = gear->id};
    const char *title = text_format(arena, "Place %s", record_name(gear));
    Record *item = NULL;
    if (placing_ask_item(ui, title, &spawn.assignments) &&
        dialog_quantity(ui, title, 1, QUANTITY_MAX, &spawn.count) && ui_command(ui, &spawn) &&
        ui_check(ui, store_load(ui->work, KIND_ITEM, ui->game->events.items[0].id, &item))) {
        ui_say(ui, TONE_GOOD, "Made %d %s: %s.", spawn.count, record_name(item),
               item_place_label(arena, item));
    }
}

static void place_monsters(Ui *ui, const Record *monster)
{
    Work *work = ui->work;
    Placement placement;
    if (!placing_ask_monsters(ui, monster, NULL, &placement)) {
        return;
    }
    Command spawn = {.type = COMMAND_SPAWN,
                     .kind = KIND_MONSTER,
                     .id = monster->id,
                     .count = placement.count,
                     .templates = placement.templates};
    assignments_set(work->arena, &spawn.assignments, F_WHEREABOUTS,
                    assignment_of_id(work->arena, placement.location.number));
    assignments_set(work->arena, &spawn.assignments, F_GROUP,
                    encounter_group_text(work->arena, placement.group));
    int64_t xp = 0;
    RatingScale scale = {0};
    if (!ui_command(ui, &spawn) ||
        !ui_check(ui, encounter_xp(work, placement.group, &xp) && encounter_scale(work, &scale))) {
        return;
    }
    const char *rating =
        text_format(work->arena, " Group %lld is now %s.", (long long)placement.group,
                    view_rating(work->arena, encounter_rate(scale, xp)));
    ui_say(ui, TONE_GOOD, "Placed %d %s: %s.%s", placement.count, record_name(placement.monster),
           text_or(placement.location.text, "nowhere"), placement.group == NO_GROUP ? "" : rating);
}

void placing_open(Ui *ui, KindId kind, int64_t template_id)
{
    Record *template = NULL;
    if (!ui_check(ui, store_load(ui->work, kind, template_id, &template))) {
        return;
    }
    if (kind == KIND_MONSTER) {
        place_monsters(ui, template);
    } else {
        place_gear(ui, template);
    }
}
