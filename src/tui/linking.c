#include "tui/linking.h"

#include "model/store.h"
#include "model/world/exit.h"
#include "tui/widget/dialog.h"

RecordPicker linking_room_picker(Arena *arena, const char *title, int64_t zone)
{
    static const char *const conditions[] = {
        "t.zone_id IS nullif(?1, 0)",
        "t.zone_id IS NOT nullif(?1, 0)",
    };
    Listing *listings = ARENA_ARRAY(arena, Listing, COUNT_OF(conditions));
    for (size_t i = 0; i < COUNT_OF(conditions); i++) {
        listings[i] = (Listing){.kind = KIND_LOCATION, .condition = conditions[i], .subject = zone};
    }
    return (RecordPicker){
        .title = title, .listings = listings, .listing_count = COUNT_OF(conditions)};
}

static bool confirm_one_way(Ui *ui, const Record *in_the_way)
{
    Arena *arena = ui->work->arena;
    const char *question =
        text_format(arena, "The way %s already leads to %s.\n\nLink one way only?",
                    record_title(arena, in_the_way), record_text(in_the_way, F_TO));
    return dialog_confirm(ui, "No way back", question);
}

bool linking_run(Ui *ui, Command *link)
{
    Record *direction = NULL;
    if (!ui_check(ui, store_load(ui->work, KIND_DIRECTION, link->direction, &direction))) {
        return false;
    }
    int64_t opposite = record_number(direction, F_OPPOSITE);
    Record *in_the_way = NULL;
    if (!ui_check(ui, exit_find(ui->work, link->destination, opposite, &in_the_way))) {
        return false;
    }
    bool blocked = in_the_way && !link->one_way;
    link->one_way |= !opposite || blocked;
    if (link->destination == link->id &&
        !dialog_confirm(ui, "The same room", "Lead back into this very room?")) {
        return false;
    }
    return (!blocked || confirm_one_way(ui, in_the_way)) && ui_command(ui, link);
}
