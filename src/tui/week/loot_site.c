/* Choosing what to loot. */
#include "tui/week/loot_screen.h"

#include "model/creature/fallen.h"
#include "rules/measure.h"
#include "tui/widget/record_picker.h"

#include <inttypes.h>

static bool pick_location(Ui *ui, int64_t *id)
{
    static const char with_the_party[] = "t.id IN (SELECT ifnull(location_id, 0) FROM party_member"
                                         " JOIN character_place USING (character_id))";
    Listing listings[] = {
        {.kind = KIND_LOCATION, .condition = with_the_party},
        {.kind = KIND_LOCATION,
         .condition = text_format(ui->work->arena, "NOT %s", with_the_party)},
    };
    RecordPicker picker = {
        .title = "Loot a location", .listings = listings, .listing_count = COUNT_OF(listings)};
    Picked picked;
    bool chosen = record_picker_run(ui, &picker, "", 0, &picked);
    *id = chosen ? picked.record->id : 0;
    return chosen;
}

/* The row after the last group stands for a location. */
static bool pick_group(Ui *ui, FallenGroups groups, size_t *chosen)
{
    static const Column columns[] = {
        {"Loot", false, 12}, {"At", false, 24}, {"Fallen", true, 6}, {"Worth", true, 12}};
    Arena *arena = ui->work->arena;
    PickerTable table = {
        .title = "Loot the fallen", .columns = columns, .column_count = COUNT_OF(columns)};
    for (size_t i = 0; i < groups.count; i++) {
        const FallenGroup *group = &groups.items[i];
        PickerRow row = {.cells = {text_format(arena, "Group %" PRId64, group->number),
                                   text_or(group->place, "nowhere"),
                                   text_thousands(arena, group->fallen),
                                   money_format(arena, group->value_cp)}};
        LIST_PUSH(arena, &table.rows, row);
    }
    LIST_PUSH(arena, &table.rows,
              (PickerRow){.cells = {"A location…"},
                          .note = "All that lies there, and what the fallen there carry"});
    return picker_choose_row(ui, &table, chosen);
}

void loot_open(Ui *ui)
{
    FallenGroups groups;
    size_t chosen = 0;
    int64_t location = 0;
    if (!ui_check(ui, fallen_groups(ui->work, &groups)) ||
        (groups.count > 0 && !pick_group(ui, groups, &chosen))) {
        return;
    }
    if (chosen < groups.count) {
        loot_screen_run(ui, 0, groups.items[chosen].number);
    } else if (pick_location(ui, &location)) {
        loot_screen_run(ui, location, 0);
    }
}
