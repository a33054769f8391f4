#include "tui/adding.h"

#include "tui/widget/dialog.h"

int64_t add_named(Ui *ui, KindId kind, const char *name, Assignments others)
{
    Command add = {.type = COMMAND_ADD, .kind = kind, .assignments = others};
    assignments_set(ui->work->arena, &add.assignments, F_NAME, name);
    return ui_command(ui, &add) ? ui->game->events.items[0].id : 0;
}

int64_t add_asking_name(Ui *ui, KindId kind, const char *title, Assignments others)
{
    const char *name = NULL;
    if (!dialog_ask(ui, title, "What is its name?", &name)) {
        return 0;
    }
    return add_named(ui, kind, name, others);
}

int64_t add_location(Ui *ui, const char *title, int64_t zone)
{
    Arena *arena = ui->work->arena;
    Assignments others = {0};
    assignments_set(arena, &others, F_ZONE, assignment_of_id(arena, zone));
    return add_asking_name(ui, KIND_LOCATION, title, others);
}
