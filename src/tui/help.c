#include "tui/help.h"

#include "tui/widget/pager.h"

static void add_key(Document *document, Block *table, const char *label, const char *help)
{
    table_add_row(document, table);
    table_add_cell(document, table, label, TONE_STRONG);
    table_add_cell(document, table, help, TONE_PLAIN);
}

static void add_keys(Document *document, TableShape *shape, const char *heading,
                     const Binding *bindings)
{
    document_add(document, BLOCK_HEADING, heading);
    Block *table = document_add_table(document, shape);
    for (const Binding *binding = bindings; binding->action; binding++) {
        if (binding->help) {
            add_key(document, table, binding->label, binding->help);
        }
    }
}

static void add_sections(Document *document, TableShape *shape)
{
    Buffer names = {.arena = document->arena};
    for (MainSection section = SECTION_CHARACTERS; section < SECTION_END; section++) {
        buffer_separate(&names, ", ");
        buffer_format(&names, "%d %s", section_digit(section), section_names[section]);
    }
    add_key(document, document_add_table(document, shape), "1 to 9, 0", buffer_text(&names));
}

void help_show(Ui *ui, const Binding *bindings)
{
    Document document = {.arena = ui->work->arena};
    TableShape shape = {0};
    shape_add_column(document.arena, &shape, "", false);
    shape_add_column(document.arena, &shape, "", false);
    add_keys(&document, &shape, "Keys here", bindings);
    if (ui_is_main(ui, ui->top)) {
        add_sections(&document, &shape);
    }
    add_keys(&document, &shape, "Keys everywhere", common_bindings);
    add_keys(&document, &shape, "Keys while typing", typing_bindings);
    pager_show(ui, "Help", &document);
}
