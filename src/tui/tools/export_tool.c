#include "tui/tools/export_tool.h"

#include "base/file.h"
#include "db/campaign_file.h"
#include "model/export_row.h"
#include "report/export.h"
#include "tui/frame.h"
#include "tui/widget/menu.h"
#include "tui/widget/path_dialog.h"

/* In the order in which the files can be imported. */
static const struct {
    MenuRow row;
    KindId kind;
} choices[] = {
    {{"Bestiary", "Every monster, with the built-in ones"}, KIND_MONSTER},
    {{"Gear", "The whole catalogue"}, KIND_GEAR},
    {{"Zones", "The dungeons and regions"}, KIND_ZONE},
    {{"Locations", "The rooms and places, without their exits"}, KIND_LOCATION},
    {{"Characters", "The party and the NPCs, without what they carry"}, KIND_CHARACTER},
    {{"Items", "Every thing, with who holds it or where it lies"}, KIND_ITEM},
    {{"Exits", "One row for each way between two locations"}, KIND_EXIT},
    {{"Stays", "Who is where, when; and routines"}, KIND_STAY},
};

static bool export_to(Ui *ui, const void *context, const char *path)
{
    Work *work = ui->work;
    const Listing *listing = context;
    if (!path_dialog_may_write(ui, "Export", path)) {
        return false;
    }
    draw_busy(ui, "Exporting…");
    int64_t count = 0;
    bool ok = db_begin_read(work) && export_to_file(work, listing, path, &count);
    db_rollback(work->db);
    if (ok) {
        ui_say(ui, TONE_GOOD, "%s", export_summary(work->arena, listing->kind, count, path));
    }
    return ok;
}

static void choose(Ui *ui, const void *context, size_t row)
{
    (void)context;
    Arena *arena = ui->work->arena;
    Listing listing = {.kind = choices[row].kind};
    const char *word = export_kind_word(listing.kind);
    const char *path =
        file_beside(arena, db_path(ui->work->db), text_format(arena, "%s.csv", word));
    path_dialog_run(ui, "Export", text_format(arena, "Write the %s to which CSV file?", word), path,
                    export_to, &listing);
}

void export_tool_open(Ui *ui)
{
    MenuRow rows[COUNT_OF(choices)];
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        rows[i] = choices[i].row;
    }
    menu_run(ui, &(Menu){"Export", rows, COUNT_OF(rows), choose, NULL});
}
