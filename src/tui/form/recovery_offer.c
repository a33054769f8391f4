#include "tui/form/recovery_offer.h"

#include "base/unicode.h"
#include "model/field_value.h"
#include "model/store.h"
#include "tui/form/recovery.h"
#include "tui/widget/dialog.h"

enum {
    VALUE_WIDTH = 200
};

static const char *describe(Ui *ui, const Command *change)
{
    Arena *arena = ui->work->arena;
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < change->assignments.count; i++) {
        Assignment edit = change->assignments.items[i];
        Value value;
        bool named = fields[edit.field].type == TYPE_REFERENCE &&
                     field_parse(ui->work, edit.field, edit.text, &value);
        const char *shown = text_or(named ? value.text : edit.text, "(cleared)");
        buffer_format(&text, "%s: %s\n", fields[edit.field].label,
                      unicode_cut(arena, shown, VALUE_WIDTH));
    }
    for (size_t i = 0; i < change->steps.count; i++) {
        const Step *step = &change->steps.items[i];
        buffer_format(&text, "%s\n", text_or(step->label, step_names[step->type]));
    }
    return buffer_text(&text);
}

/* On success the file is held, so that no other program offers it too. */
static bool take(Ui *ui, HeldFile *file, Recovered *found)
{
    if (held_file_take(file) && recovery_read(ui->work->arena, file->path, found)) {
        return true;
    }
    held_file_release(file);
    return false;
}

static bool offer(Ui *ui, Draft *draft, HeldFile *file, const Recovered *found)
{
    Arena *arena = ui->work->arena;
    const char *fate = found->was_being_saved
                           ? "gmkit stopped while saving this, so it may be saved already.\n"
                           : "This was never saved. ";
    Action answer = dialog_yes_or_no(
        ui, text_format(arena, "Unsaved work on %s", record_title(arena, draft_record(draft))),
        text_format(arena, "%s\n%sTake it up again?", describe(ui, &found->change), fate));
    bool taken = answer == ACTION_YES && draft_replace(ui, draft, found->change);
    if (taken || answer == ACTION_NO) {
        held_file_delete(file);
    }
    return taken;
}

bool recovery_offer(Ui *ui, Draft *draft)
{
    TextList paths = recovery_paths(ui->work);
    bool taken = false;
    for (size_t i = 0; !taken && i < paths.count; i++) {
        HeldFile file = {.path = paths.items[i]};
        Recovered found;
        taken = take(ui, &file, &found) && found.change.kind == draft->change.kind &&
                found.change.id == draft->change.id && offer(ui, draft, &file, &found);
        held_file_release(&file);
    }
    return taken;
}

static void tell_of_orphan(Ui *ui, HeldFile *file, const Command *change)
{
    const char *question = text_format(
        ui->work->arena, "%s\nIts %s no longer exists. The whole text is in %s. Delete that file?",
        describe(ui, change), kinds[change->kind].name, file->path);
    if (dialog_confirm(ui, "Unsaved work", question)) {
        held_file_delete(file);
    }
}

Changes recovery_waiting(Ui *ui)
{
    TextList paths = recovery_paths(ui->work);
    Changes waiting = {0};
    for (size_t i = 0; i < paths.count; i++) {
        HeldFile file = {.path = paths.items[i]};
        Recovered found;
        Record *record = NULL;
        if (!take(ui, &file, &found)) {
            continue;
        }
        Command change = found.change;
        if (store_load(ui->work, change.kind, change.id, &record)) {
            LIST_PUSH(ui->work->arena, &waiting, change);
        } else if (ui->work->error->kind == ERROR_REFUSED) {
            tell_of_orphan(ui, &file, &change);
        }
        held_file_release(&file);
    }
    return waiting;
}
