#include "tui/import/import_tool.h"

#include "model/export_row.h"
#include "tui/frame.h"
#include "tui/import/mapping_screen.h"
#include "tui/widget/menu.h"
#include "tui/widget/path_dialog.h"
#include "tui/widget/prose_editor.h"

#include <sys/stat.h>

typedef enum {
    FROM_SPREADSHEET,
    FROM_TEXT_FILE,
    FROM_PASTE,
} Intake;

static const struct {
    MenuRow row;
    KindId kind;
    Intake intake;
} choices[] = {
    {{"Bestiary", "A CSV file of monsters"}, KIND_MONSTER, FROM_SPREADSHEET},
    {{"Paste stat blocks", "From a book or a web page"}, KIND_MONSTER, FROM_PASTE},
    {{"File of stat blocks", "As plain text"}, KIND_MONSTER, FROM_TEXT_FILE},
    {{"Gear", "A CSV file for the catalogue"}, KIND_GEAR, FROM_SPREADSHEET},
    {{"Zones", "Dungeons and regions"}, KIND_ZONE, FROM_SPREADSHEET},
    {{"Locations", "Rooms and places; their zones are made as needed"},
     KIND_LOCATION,
     FROM_SPREADSHEET},
    {{"Characters", "PCs, NPCs, and copies of monsters"}, KIND_CHARACTER, FROM_SPREADSHEET},
    {{"Items", "Things, with who holds them or where they lie"}, KIND_ITEM, FROM_SPREADSHEET},
    {{"Exits", "Ways between locations: from, direction, to"}, KIND_EXIT, FROM_SPREADSHEET},
    {{"Stays", "Who is where, when; and routines"}, KIND_STAY, FROM_SPREADSHEET},
};

typedef struct {
    SourceRequest request;
    bool *imported;
} Errand;

static bool import_from(Ui *ui, const void *context, const char *typed)
{
    const Errand *errand = context;
    const char *path = text_equal(typed, "-") ? "./-" : typed;
    /* Reading a pipe would wait for ever on a terminal that the forms are using. */
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return FAIL(ui->work->error, "%s is %s", path,
                    S_ISDIR(status.st_mode) ? "a folder" : "not a plain file");
    }
    Source source;
    draw_busy(ui, "Reading…");
    bool ok = source_open(ui->work, path, &errand->request, &source);
    *errand->imported = ok && mapping_screen_run(ui, &source);
    source_close(&source);
    return ok;
}

static bool import_file(Ui *ui, SourceRequest request)
{
    Arena *arena = ui->work->arena;
    bool imported = false;
    const char *what = request.stat_blocks ? "stat blocks" : export_kind_word(request.kind);
    const char *question = text_format(arena, "Which %s file? Tab completes its name.",
                                       request.stat_blocks ? "text" : "CSV");
    path_dialog_run(ui, text_format(arena, "Import %s", what), question, "", import_from,
                    &(Errand){request, &imported});
    return imported;
}

static void ignore_typing(Ui *ui, void *context)
{
    (void)ui, (void)context;
}

/* Text that is not imported goes back to the editor, until the GM leaves it unchanged. */
static bool import_pasted(Ui *ui, SourceRequest request)
{
    TextInput input = {0};
    text_input_reset(&input, ui->work->arena, "");
    for (bool imported = false; !imported;) {
        size_t changes = input.changes;
        prose_editor_run(ui, "Paste stat blocks, then press Esc", &input, ignore_typing, NULL);
        ui->passed = ACTION_NONE;
        if (input.changes == changes || ui->quitting) {
            return false;
        }
        Source source;
        imported = ui_check(ui, source_of_text(ui->work, "pasted text", text_input_text(&input),
                                               &request, &source)) &&
                   mapping_screen_run(ui, &source);
        source_close(&source);
    }
    return true;
}

static void choose(Ui *ui, const void *context, size_t row)
{
    (void)context;
    Intake intake = choices[row].intake;
    SourceRequest request = {.kind = choices[row].kind, .stat_blocks = intake != FROM_SPREADSHEET};
    if (intake == FROM_PASTE ? import_pasted(ui, request) : import_file(ui, request)) {
        ui_close(ui);
    }
}

void import_tool_open(Ui *ui)
{
    MenuRow rows[COUNT_OF(choices)];
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        rows[i] = choices[i].row;
    }
    menu_run(ui, &(Menu){"Import", rows, COUNT_OF(rows), choose, NULL});
}

void import_tool_for(Ui *ui, KindId kind)
{
    import_file(ui, (SourceRequest){.kind = kind});
}
