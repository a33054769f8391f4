#include "tui/deleting.h"

#include "tui/widget/dialog.h"

void delete_after_asking(Ui *ui, KindId kind, int64_t id, const char *name)
{
    Command removal = {.type = COMMAND_REMOVE, .kind = kind, .id = id, .with_exits = true};
    const char *question = text_format(ui->work->arena, "Delete %s%s?", name,
                                       kind == KIND_LOCATION ? ", and its exits" : "");
    if (dialog_confirm(ui, "Delete", question) && ui_command(ui, &removal)) {
        ui_say(ui, TONE_GOOD, "Deleted %s. z brings it back.", name);
    }
}
