/* Saving and leaving a form, with the questions that go before. */
#include "tui/form/form_state.h"

#include "base/unicode.h"
#include "tui/widget/dialog.h"

enum {
    CLASH_WIDTH = 280
};

/* Goes to the first field that holds something unreadable, if there is one. */
static bool show_problem(Ui *ui, Form *form)
{
    const Assignments *edits = &form->draft.change.assignments;
    for (size_t i = 0; i < edits->count; i++) {
        const char *problem = form->draft.problems[edits->items[i].field];
        if (problem) {
            form_show_field(form, edits->items[i].field);
            ui_say(ui, TONE_BAD, "Cannot save: %s", problem);
            return true;
        }
    }
    return false;
}

static const char *clashing_text(Arena *arena, Version version, FieldId field)
{
    return unicode_cut(arena, text_or(version_text(arena, version, field), "(empty)"), CLASH_WIDTH);
}

/* False if the GM leaves a clash undecided. */
static bool settle_clashes(Ui *ui, Form *form)
{
    Arena *arena = ui->work->arena;
    Draft *draft = &form->draft;
    for (FieldId field = F_NONE; field < FIELD_COUNT; field++) {
        if (!draft->plan.clashes[field]) {
            continue;
        }
        form_show_field(form, field);
        const char *question = text_format(
            arena, "Theirs: %s\nYours:  %s\n\nOverwrite theirs with yours? n keeps theirs.",
            clashing_text(arena, draft->plan.stored, field),
            clashing_text(arena, draft->plan.planned, field));
        Action answer = dialog_yes_or_no(
            ui, text_format(arena, "%s was changed elsewhere", fields[field].label), question);
        if (answer == ACTION_YES) {
            draft_insist(ui, draft, field);
        } else if (answer == ACTION_NO) {
            draft_revert(ui, draft, field);
        } else {
            return false;
        }
        form_show_tab(form, form->shown);
    }
    return true;
}

static bool confirm_commit(Ui *ui, const Draft *draft)
{
    Arena *arena = ui->work->arena;
    Buffer summary = {.arena = arena};
    for (size_t i = 0; i < draft->change.steps.count; i++) {
        const Outcome *outcome = &draft->plan.outcomes[i];
        buffer_format(&summary, outcome->problem ? "! %s: can no longer be done\n" : "%s\n",
                      unicode_printable(arena, outcome->text));
    }
    const Assignments *edits = &draft->change.assignments;
    for (size_t i = 0; i < edits->count; i++) {
        buffer_format(&summary, "change %s\n", fields[edits->items[i].field].label);
    }
    buffer_format(&summary, "\nCommit %s?", draft_pending(arena, draft));
    return dialog_confirm(ui, record_title(arena, draft_record(draft)), buffer_text(&summary));
}

bool form_save(Ui *ui, Form *form)
{
    Draft *draft = &form->draft;
    draft_refresh(ui, draft); /* so that the questions are about the world as it is now */
    if (show_problem(ui, form) || !settle_clashes(ui, form)) {
        return false;
    }
    if (!draft_has_work(draft)) {
        ui_say(ui, TONE_NOTICE, "Nothing has changed.");
        return true;
    }
    bool has_steps = draft->change.steps.count > 0;
    const char *pending = draft_pending(ui->work->arena, draft);
    if (has_steps && !confirm_commit(ui, draft)) {
        return false;
    }
    if (!draft_save(ui, draft)) {
        ui_say(ui, TONE_BAD, "Cannot %s: %s", has_steps ? "commit" : "save", ui->message);
        return false;
    }
    ui_say(ui, TONE_GOOD, "%s %s.", has_steps ? "Committed" : "Saved", pending);
    form_show_tab(form, form->shown);
    return true;
}

static bool offer_to_save(Ui *ui, Form *form)
{
    Arena *arena = ui->work->arena;
    const Draft *draft = &form->draft;
    const char *question = text_format(arena, "Save %s, and go on?", draft_pending(arena, draft));
    bool commit_will_ask = draft->change.steps.count > 0;
    return (commit_will_ask || dialog_confirm(ui, "Unsaved", question)) && form_save(ui, form);
}

void form_go_to(Ui *ui, Form *form, int64_t id)
{
    if (!draft_has_work(&form->draft) || offer_to_save(ui, form)) {
        form->next_id = id;
        ui_close(ui);
    }
}
