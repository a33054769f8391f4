#include "tui/form/form.h"

#include "report/record_view.h"
#include "tui/form/character_form.h"
#include "tui/widget/pager.h"

void form_open(Ui *ui, KindId kind, int64_t id, const char *tab)
{
    Document document = {.arena = ui->work->arena};
    if (kind == KIND_CHARACTER) {
        character_form_run(ui, id, max_int(0, text_index(character_tabs, text_or(tab, ""))));
    } else if (ui_check(ui, view_record(ui->work, kind, id, &document))) {
        pager_show(ui, kinds[kind].name, &document);
    }
}
