#include "tui/printing.h"

#include "base/draft_file.h"
#include "base/file.h"
#include "base/scan.h"
#include "base/unicode.h"
#include "db/campaign_file.h"
#include "model/players_copy.h"
#include "model/store.h"
#include "report/html/html.h"
#include "report/view/handout.h"
#include "tui/frame.h"
#include "tui/widget/dialog.h"
#include "tui/widget/path_dialog.h"

enum {
    STEM_BYTES_MAX = 60
};

/* "tallow-mine" */
static const char *file_stem(Arena *arena, const char *name)
{
    Buffer stem = {.arena = arena};
    bool after_gap = false;
    for (const char *at = unicode_fold(arena, name); *at && stem.length < STEM_BYTES_MAX; at++) {
        bool is_kept = is_letter(*at) || is_digit(*at);
        if (is_kept) {
            buffer_separate(&stem, after_gap ? "-" : "");
            buffer_add_bytes(&stem, at, 1);
        }
        after_gap = !is_kept && *at != '\'';
    }
    return text_or(stem.bytes, "page");
}

static bool write_file(Ui *ui, const void *html, const char *path)
{
    if (!path_dialog_may_write(ui, "Print", path) ||
        !draft_file_write(ui->work->arena, path, html, ui->work->error)) {
        return false;
    }
    ui_say(ui, TONE_GOOD, "Wrote %s. Open it in a browser to print it.", path);
    return true;
}

static bool compose(Ui *ui, const PrintJob *job, bool for_players, Document *document)
{
    Work campaign = ui_work_in(ui, document->arena);
    Work copy = {.arena = campaign.arena, .error = campaign.error};
    bool on_copy = for_players && job->players != PLAYERS_BY_ITSELF;
    bool ok =
        db_begin_read(&campaign) &&
        (!on_copy || players_copy_open(&campaign, job->players == PLAYERS_FROM_HANDOUT, &copy)) &&
        job->write(on_copy ? &copy : &campaign, job->context, for_players, document);
    db_close(copy.db);
    db_rollback(campaign.db);
    return ok;
}

void printing_run(Ui *ui, const PrintJob *job)
{
    Action answer = job->players == PLAYERS_HAVE_NONE
                        ? ACTION_NO
                        : dialog_yes_or_no(ui, "Print",
                                           "The players' version leaves out GM text, hidden things "
                                           "and unidentified names.\nIs it for the players?");
    if (answer != ACTION_YES && answer != ACTION_NO) {
        return;
    }
    bool for_players = answer == ACTION_YES;
    Arena *arena = arena_new();
    Document document = {.arena = arena};
    draw_busy(ui, "Laying out the page…");
    if (ui_check(ui, compose(ui, job, for_players, &document))) {
        const char *name = text_format(arena, "%s%s.html", file_stem(arena, job->name),
                                       for_players ? "-players" : "");
        const char *path = file_beside(arena, db_path(ui->work->db), name);
        const char *what = for_players ? "the players' version" : "it";
        path_dialog_run(ui, "Print", text_format(arena, "Write %s to which HTML file?", what), path,
                        write_file, html_of(arena, &document));
    }
    arena_free(arena);
}

static bool write_document(Work *work, const void *original, bool for_players, Document *document)
{
    (void)for_players;
    *document = document_copy(work->arena, original);
    return true;
}

void printing_of_document(Ui *ui, const char *name, const Document *document)
{
    printing_run(ui, &(PrintJob){.name = name, .write = write_document, .context = document});
}

static bool write_record(Work *work, const void *context, bool for_players, Document *document)
{
    const RecordLink *link = context;
    Record *record = NULL;
    if (for_players && !store_load(work, link->kind, link->id, &record)) {
        return FAIL(work->error, "that %s is hidden from the players", kinds[link->kind].name);
    }
    return handout_of_record(work, *link, for_players, document);
}

static PlayersVersion players_version_of(Arena *arena, KindId kind)
{
    Work quiet = {.error = &(Error){0}, .arena = arena};
    if (!players_may_read(&quiet, kind)) {
        return PLAYERS_HAVE_NONE;
    }
    return is_handout_kind(kind) ? PLAYERS_FROM_HANDOUT : PLAYERS_FROM_COPY;
}

void printing_of_record(Ui *ui, RecordLink link)
{
    Record *record = NULL;
    if (ui_check(ui, store_load(ui->work, link.kind, link.id, &record))) {
        /* The name of a file must not tell the players what a thing is. */
        bool is_veiled = link.kind == KIND_ITEM && !record_flag(record, F_IDENTIFIED);
        printing_run(ui, &(PrintJob){.name = is_veiled ? "item" : record_name(record),
                                     .players = players_version_of(ui->work->arena, link.kind),
                                     .write = write_record,
                                     .context = &link});
    }
}
