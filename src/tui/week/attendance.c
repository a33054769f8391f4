#include "tui/week/attendance.h"

#include "tui/widget/picker.h"

static bool list_pcs(Work *work, PickerTable *table, ValueList *pcs)
{
    Query query = query_begin(
        work, "SELECT id, name, absent FROM character WHERE pc AND alive ORDER BY id", NO_ARGS);
    while (query_next(&query)) {
        const char *name = query_text(&query, 1);
        bool is_absent = query_int(&query, 2);
        LIST_PUSH(work->arena, pcs,
                  value_reference(query_number(&query, 0), is_absent ? "no" : "yes"));
        LIST_PUSH(work->arena, &table->rows,
                  (PickerRow){.cells = {name, is_absent ? "absent" : "present"}});
    }
    return query_end(&query) && (pcs->count > 0 || FAIL(work->error, "There are no PCs"));
}

bool attendance_toggle(Ui *ui)
{
    static const Column columns[] = {{"PC", false, 0}, {"Now", false, 8}};
    PickerTable table = {
        .title = "Who is away, or back?", .columns = columns, .column_count = COUNT_OF(columns)};
    ValueList pcs = {0}; /* each with what its `absent` would become */
    size_t chosen = 0;
    if (!ui_check(ui, list_pcs(ui->work, &table, &pcs)) ||
        !picker_choose_row(ui, &table, &chosen) || chosen >= pcs.count) {
        return false;
    }
    Command command = command_set(ui->work->arena, KIND_CHARACTER, pcs.items[chosen].number,
                                  F_ABSENT, pcs.items[chosen].text);
    return ui_command(ui, &command);
}
