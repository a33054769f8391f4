#include "tui/tools/sql_console.h"

#include "tui/frame.h"
#include "tui/tools/watched_query.h"
#include "tui/widget/external_editor.h"
#include "tui/widget/pager.h"
#include "tui/widget/text_input.h"

enum {
    ACTION_SHOW_TABLES = ACTION_OWN,
    ACTION_OWN_EDITOR,
};

static const char example[] = "For example: SELECT name, hp, ac FROM character WHERE pc";

static const char tables_query[] =
    "SELECT t.name AS \"table\","
    " (SELECT group_concat(name, ', ') FROM pragma_table_xinfo(t.name)) AS columns"
    " FROM pragma_table_list t WHERE schema = 'main' AND type IN ('table', 'view')"
    " AND t.name NOT GLOB 'sqlite_*' ORDER BY t.name";

static const Binding *bindings_of(const void *state)
{
    // clang-format off
    static const Binding bindings[] = {
        {ACTION_OPEN, {PRESS_ENTER}, false, "Enter", "run", "Run the query; Esc stops a slow one"},
        {ACTION_SHOW_TABLES, {CONTROL('T'), PRESS_F3}, false, "^T", "tables",
         "List the tables and their columns"},
        {ACTION_OWN_EDITOR, {CONTROL('O'), PRESS_F4}, false, "^O", "your own editor",
         "Edit the query in $VISUAL or $EDITOR"},
        {ACTION_BACK, {PRESS_ESCAPE}, false, "Esc", "back", "Close this screen"},
        {0},
    };
    // clang-format on
    (void)state;
    return bindings;
}

static void draw(Ui *ui, void *state)
{
    Area inside = draw_frame(ui, (Frame){"SQL query", TONE_COOL, example, TONE_CALM});
    text_input_draw_lines(ui, state, inside, TONE_STRONG);
}

static void show_rows(Ui *ui, const char *sql)
{
    Arena *arena = ui->work->arena;
    Table table;
    bool cut_short = false;
    if (!ui_check(ui, watched_query_run(ui, sql, &table, &cut_short))) {
        return;
    }
    Document document = {.arena = arena};
    table_to_document(&table, &document);
    const char *rows = text_counted(arena, (int64_t)table.rows.count, "row");
    pager_show(ui,
               cut_short ? text_format(arena, "The first %s; `gmkit sql` gives all", rows) : rows,
               &document);
}

static void handle(Ui *ui, void *state, Input event)
{
    TextInput *input = state;
    const char *sql = text_input_text(input);
    if (event.action == ACTION_BACK) {
        ui_close(ui);
    } else if (event.action == ACTION_OPEN || event.action == ACTION_SHOW_TABLES) {
        show_rows(ui, event.action == ACTION_OPEN ? sql : tables_query);
    } else if (event.action == ACTION_OWN_EDITOR) {
        if (external_editor_run(ui, &sql)) {
            text_input_replace(input, sql);
        }
    } else if (!text_input_move_in_lines(input, event.action)) {
        text_input_handle(input, event);
    }
}

void sql_console_open(Ui *ui)
{
    static const ScreenType type = {.bindings = bindings_of, .draw = draw, .handle = handle};
    TextInput input = {0};
    text_input_reset(&input, ui->work->arena, "");
    ui_run(ui, &type, &input);
}
