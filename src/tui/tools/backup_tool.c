#include "tui/tools/backup_tool.h"

#include "base/file.h"
#include "db/campaign_file.h"
#include "tui/frame.h"
#include "tui/widget/path_dialog.h"

#include <string.h>
#include <time.h>

static bool back_up_to(Ui *ui, const void *context, const char *path)
{
    (void)context;
    draw_busy(ui, "Copying…");
    if (!db_save_as(ui->work, path)) {
        return false;
    }
    ui_say(ui, TONE_GOOD, "Copied %s to %s.", db_path(ui->work->db), path);
    return true;
}

/* Beside the campaign, with today's date, and not yet taken. */
static const char *suggest_backup(Arena *arena, const char *path)
{
    char date[sizeof "2000-01-01"] = "";
    time_t now = time(NULL);
    strftime(date, sizeof date, "%Y-%m-%d", localtime_r(&now, &(struct tm){0}));
    size_t ending = text_ends_with(path, ".db") ? strlen(".db") : 0;
    const char *stem = text_slice(arena, path, path + strlen(path) - ending);
    const char *name = text_format(arena, "%s-%s.db", stem, date);
    for (int number = 2; file_exists(name); number++) {
        name = text_format(arena, "%s-%s-%d.db", stem, date, number);
    }
    return name;
}

void backup_tool_open(Ui *ui)
{
    path_dialog_run(ui, "Back up", "Copy the campaign to which new file?",
                    suggest_backup(ui->work->arena, db_path(ui->work->db)), back_up_to, NULL);
}
