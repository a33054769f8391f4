#include "tui/tools/file_tools.h"

#include "base/file.h"
#include "base/unicode.h"
#include "db/campaign_file.h"
#include "import/bestiary.h"
#include "tui/draw.h"
#include "tui/widget/dialog.h"
#include "tui/widget/pager.h"
#include "tui/widget/path_dialog.h"

#include <string.h>
#include <sys/stat.h>
#include <time.h>

enum {
    NOTES_SHOWN = 1000
};

/* Reading a pipe, or "-", would wait for ever on a terminal that the forms are using. */
static bool read_plain_file(Work *work, const char *path, Buffer *content)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return FAIL(work->error, "%s is %s", path,
                    S_ISDIR(status.st_mode) ? "a folder" : "not a plain file");
    }
    return file_read(path, IMPORT_BYTES_MAX, content, work->error);
}

static void show_summary(Ui *ui, const BestiaryImport *import)
{
    Document document = {.arena = ui->work->arena};
    Summary summary = bestiary_summary(document.arena, import, NOTES_SHOWN);
    for (size_t i = 0; i < summary.count; i++) {
        document_add(&document, summary.items[i].is_heading ? BLOCK_HEADING : BLOCK_LINE,
                     summary.items[i].text);
    }
    pager_show(ui, "Import", &document);
    if (import->result.imported > 0) {
        ui_say(ui, TONE_GOOD, "%s 4 shows the bestiary; z undoes the import.",
               summary.items[0].text);
    }
}

static bool import_from(Ui *ui, const char *path)
{
    Game *game = ui->game;
    Arena *arena = ui->work->arena;
    BestiaryImport import = {.path = text_equal(path, "-") ? "./-" : path,
                             .content = &(Buffer){.arena = arena}};
    const char *source = unicode_printable(arena, file_name(path));
    if (!read_plain_file(ui->work, import.path, import.content)) {
        return false;
    }
    if (!dialog_amend(ui, "Import a bestiary", "What source should monsters that name none have?",
                      NULL, &source)) {
        return true;
    }
    if (*text_trim(arena, source)) {
        assignments_set(arena, &import.defaults, F_SOURCE, source);
    }
    draw_busy(ui, "Importing…");
    game->now = time(NULL);
    ui->writes++;
    if (!game_begin(game) || !bestiary_import(game, &import)) {
        game_abandon(game);
        return false;
    }
    if (!game_commit(game, import.undo_label)) {
        return false;
    }
    show_summary(ui, &import);
    return true;
}

void file_tools_import(Ui *ui)
{
    path_dialog_run(ui, "Import a bestiary", "Which CSV file? Tab completes its name.", "",
                    import_from);
}

static bool back_up_to(Ui *ui, const char *path)
{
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

void file_tools_back_up(Ui *ui)
{
    path_dialog_run(ui, "Back up", "Copy the campaign to which new file?",
                    suggest_backup(ui->work->arena, db_path(ui->work->db)), back_up_to);
}
