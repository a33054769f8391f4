#include "tui/tabs/passage.h"

#include "model/world/exit.h"
#include "tui/linking.h"
#include "tui/widget/dialog.h"

Value passage_far_side(const RoomPassage *passage)
{
    if (passage->out) {
        return passage->out->values[F_TO];
    }
    return passage->in ? passage->in->values[F_FROM] : value_null();
}

static Command link_from(const RoomPassage *passage)
{
    return (Command){.type = COMMAND_LINK,
                     .id = passage->here->id,
                     .direction = passage->direction->id,
                     .one_way = passage->out && !passage->in,
                     .redirect = passage->out != NULL};
}

static void dig(Ui *ui, const RoomPassage *passage, const char *name)
{
    Command link = link_from(passage);
    link.dig = name;
    if (linking_run(ui, &link)) {
        ui_say(ui, TONE_GOOD, "Dug %s. g goes there, and Enter adds a door.", name);
    }
}

void passage_dig(Ui *ui, const RoomPassage *passage)
{
    const char *title = text_format(ui->work->arena, "Dig %s", record_name(passage->direction));
    const char *name = NULL;
    if (dialog_ask(ui, title, "What is the new room called?", &name)) {
        dig(ui, passage, name);
    }
}

static void link_to(Ui *ui, const RoomPassage *passage, const Record *room)
{
    Command link = link_from(passage);
    link.destination = room->id;
    if (linking_run(ui, &link)) {
        ui_say(ui, TONE_GOOD, "Linked to %s, %s.", record_name(room),
               link.one_way ? "one way" : "and back");
    }
}

void passage_link(Ui *ui, const RoomPassage *passage)
{
    Arena *arena = ui->work->arena;
    const char *title = text_format(arena, "%s leads to: choose a room, or type a new name",
                                    text_capitalize(arena, record_name(passage->direction)));
    RecordPicker picker = linking_room_picker(arena, title, record_number(passage->here, F_ZONE));
    picker.create = "dig a new room";
    Picked picked;
    if (!record_picker_run(ui, &picker, "", 0, &picked)) {
        return;
    }
    if (!picked.record) {
        dig(ui, passage, picked.new_name);
    } else if (!passage->out || picked.record->id != passage_far_side(passage).number) {
        link_to(ui, passage, picked.record);
    }
}

static Command unlink_of(const Record *exit, bool one_way)
{
    return (Command){.type = COMMAND_UNLINK,
                     .id = record_number(exit, F_FROM),
                     .direction = record_number(exit, F_DIRECTION),
                     .one_way = one_way};
}

/* The way back goes through the same door. */
static Command way_back_for(Arena *arena, const Record *exit, int64_t direction)
{
    return (Command){.type = COMMAND_LINK,
                     .id = record_number(exit, F_TO),
                     .direction = direction,
                     .destination = record_number(exit, F_FROM),
                     .one_way = true,
                     .assignments = exit_assignments(arena, exit, exit_shared_fields)};
}

static void add_way_back(Ui *ui, const RoomPassage *passage, const Record *exit, int64_t direction)
{
    Command link = way_back_for(ui->work->arena, exit, direction);
    if (ui_command(ui, &link)) {
        ui_say(ui, TONE_GOOD, "Now both ways, to %s and back.", passage_far_side(passage).text);
    }
}

static void remove_way_back(Ui *ui, const RoomPassage *passage)
{
    Command unlink = unlink_of(passage->in, true);
    if (ui_command(ui, &unlink)) {
        ui_say(ui, TONE_GOOD, "Now one way: there is no way back from %s.",
               passage_far_side(passage).text);
    }
}

void passage_toggle_reciprocal(Ui *ui, const RoomPassage *passage)
{
    const Record *direction = passage->direction;
    if (!record_has(direction, F_OPPOSITE)) {
        ui_say(ui, TONE_NOTICE, "%s has no opposite to come back by.", record_name(direction));
    } else if (passage->out && passage->in) {
        remove_way_back(ui, passage);
    } else if (passage->out) {
        add_way_back(ui, passage, passage->out, record_number(direction, F_OPPOSITE));
    } else {
        add_way_back(ui, passage, passage->in, direction->id);
    }
}

void passage_remove(Ui *ui, const RoomPassage *passage)
{
    Command unlink = unlink_of(passage->out ? passage->out : passage->in, false);
    if (ui_command(ui, &unlink)) {
        ui_say(ui, TONE_GOOD, "No longer joined to %s this way. z brings it back.",
               passage_far_side(passage).text);
    }
}
