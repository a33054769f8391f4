#include "tui/tools/report_viewer.h"

#include "report/report.h"
#include "tui/widget/pager.h"
#include "tui/widget/picker.h"

void report_viewer_run(Ui *ui)
{
    Work *work = ui->work;
    Definitions all = definitions_all(work->arena);
    ValueList titles = {0};
    for (size_t i = 0; i < all.count; i++) {
        LIST_PUSH(work->arena, &titles, value_reference((int64_t)i + 1, all.items[i].title));
    }
    Value chosen = value_null();
    if (!picker_choose(ui, "Reports", titles, "", &chosen)) {
        return;
    }
    const Definition *definition = &all.items[chosen.number - 1];
    const Value *no_arguments = ARENA_ARRAY(work->arena, Value, definition->parameters.count);
    Report report = {0};
    bool ok = db_begin_read(work) && report_run(work, definition, no_arguments, &report);
    db_rollback(work->db);
    if (ui_check(ui, ok)) {
        Document document = {.arena = work->arena};
        report_to_document(definition, report.json, &document);
        pager_show(ui, "Report", &document);
    }
    json_decref(report.json);
}
