/* A list tab's rows, and its keys. */
#include "tui/form/row_tab.h"

#include "tui/form/form_state.h"
#include "tui/form/stage.h"
#include "tui/widget/dialog.h"

Rows row_tab_rows(Ui *ui, const RowSource *source, const Draft *draft)
{
    Arena *arena = ui->work->arena;
    Rows rows = {0};
    for (size_t i = 0; i < draft->change.steps.count; i++) {
        const Outcome *outcome = &draft->plan.outcomes[i];
        if (outcome->problem && step_family(draft->change.steps.items[i].type) == source->family) {
            LIST_PUSH(arena, &rows,
                      (TabRow){.cells = {outcome->text}, .step = (int)i, .failed = true});
        }
    }
    size_t first = rows.count;
    ui_check(ui, source->rows(ui->work, draft, &rows));
    for (size_t i = first; i < rows.count; i++) {
        TabRow *row = &rows.items[i];
        row->step = row->is_remark ? -1 : stage_last_on(draft, source->family, row->subject);
    }
    return rows;
}

const Binding *row_tab_bindings(const RowTab *tab, const RowSource *source)
{
    return tab->search.active ? search_bindings : source->bindings;
}

static const TabRow *selected_row(const RowTab *tab, Rows rows)
{
    return rows.count > 0 ? &rows.items[clamp_int(tab->cursor.selected, 0, (int)rows.count - 1)]
                          : NULL;
}

Run row_tab_note(Arena *arena, const RowTab *tab, Rows rows, const Draft *draft)
{
    const TabRow *row = selected_row(tab, rows);
    if (!row || row->step < 0) {
        return (Run){row ? row->note : NULL, TONE_CALM};
    }
    const Outcome *outcome = &draft->plan.outcomes[row->step];
    const char *text = text_or(outcome->problem, text_format(arena, "Staged: %s", outcome->text));
    return (Run){text_format(arena, "%s. u unstages it.", text),
                 outcome->problem ? TONE_BAD : TONE_CALM};
}

static TextList names_of(Arena *arena, Rows rows)
{
    TextList names = {0};
    for (size_t i = 0; i < rows.count; i++) {
        LIST_PUSH(arena, &names, rows.items[i].cells[0]);
    }
    return names;
}

static void select_subject(RowTab *tab, Rows rows, Handle subject)
{
    for (size_t i = 0; i < rows.count; i++) {
        if (rows.items[i].subject == subject) {
            tab->cursor.selected = (int)i;
            return;
        }
    }
}

static Handle unstage(Ui *ui, Draft *draft, const TabRow *row)
{
    if (!row || row->step < 0) {
        ui_say(ui, TONE_NOTICE, "No step is staged on this row.");
        return 0;
    }
    stage_take_back(ui, draft, (size_t)row->step);
    return row->subject;
}

/* What the GM did last is a staged step, if there are any. */
static void take_back(Ui *ui, Draft *draft)
{
    if (draft->change.steps.count > 0) {
        stage_take_back(ui, draft, draft->change.steps.count - 1);
    } else {
        ui_step_through_history(ui, COMMAND_UNDO);
    }
}

void row_tab_handle(Ui *ui, RowTab *tab, const RowSource *source, Form *form, Input input)
{
    Rows rows = row_tab_rows(ui, source, &form->draft);
    if (list_cursor_handle(&tab->cursor, input, rows.count)) {
        return;
    }
    if (tab->search.active) {
        search_bar_jump(ui, &tab->search, input, names_of(ui->work->arena, rows), &tab->cursor);
        return;
    }
    if (input.action == ACTION_SEARCH) {
        search_bar_open(&tab->search, form->draft.arena);
        return;
    }
    if (input.action == ACTION_TAKE_BACK) {
        take_back(ui, &form->draft);
        return;
    }
    const TabRow *row = selected_row(tab, rows);
    Handle followed = input.action == ACTION_UNSTAGE ? unstage(ui, &form->draft, row)
                                                     : source->act(ui, form, row, input);
    if (followed) {
        select_subject(tab, row_tab_rows(ui, source, &form->draft), followed);
    }
}

TabRow row_for_unlisted(Arena *arena, int64_t count, const char *list)
{
    const char *text = text_format(arena, "and %s more, which the list of %s can find",
                                   text_thousands(arena, count), list);
    return (TabRow){.cells = {text}, .is_remark = true, .tone = TONE_DIM};
}

bool row_is_present(Ui *ui, const TabRow *row)
{
    if (row && row->failed) {
        ui_say(ui, TONE_NOTICE, "That step can no longer be done. u unstages it.");
    } else if (row && row->gone) {
        ui_say(ui, TONE_NOTICE, "A staged step takes that away. u unstages it.");
    }
    return row && row->data && !row->gone;
}

bool row_commit_first(Ui *ui, Form *form, const char *name)
{
    const char *question = text_format(
        ui->work->arena, "%s is only staged, and has no form yet. Go on to the commit?", name);
    return dialog_confirm(ui, "Not written yet", question) && form_save(ui, form);
}
