#include "tui/tui.h"

#include "db/watch.h"
#include "tui/form/form.h"
#include "tui/frame.h"
#include "tui/home.h"
#include "tui/list/record_list.h"
#include "tui/tools/welcome.h"

bool tui_check_usable(const Game *game)
{
    Error *error = game->work->error;
    if (game->dry_run) {
        return FAIL_AS(ERROR_USAGE, error,
                       "the forms have no dry run: they write only when you save");
    }
    return terminal_is_present() ||
           FAIL(error, "the forms need a terminal; `gmkit help` lists the commands that do not");
}

static void tell_of_lock(void *ui)
{
    draw_busy(ui, "Waiting for another program to finish writing…");
}

/* The kinds that have no main screen of their own are reached through Setup. */
static MainSection section_of(KindId kind)
{
    static const MainSection sections[KIND_COUNT] = {
        [KIND_CHARACTER] = SECTION_CHARACTERS,
        [KIND_ITEM] = SECTION_ITEMS,
        [KIND_LOCATION] = SECTION_LOCATIONS,
        [KIND_MONSTER] = SECTION_BESTIARY,
    };
    return sections[kind] ? sections[kind] : SECTION_SETUP;
}

static bool run_campaign(Ui *ui, TuiStart start)
{
    LockWatcher watcher = {.waiting = tell_of_lock, .context = ui};
    if (!db_watch_locks(ui->work, &watcher)) {
        return false;
    }
    bool has_record = start.record.type != VALUE_NULL;
    if (has_record) {
        form_open(ui, start.kind, start.record.number, start.tab);
    }
    form_offer_drafts(ui);
    if (!has_record && section_of(start.kind) == SECTION_SETUP) {
        record_list_open(ui, start.kind);
    }
    ui->section = section_of(start.kind);
    home_run(ui, start.kind, start.record.number);
    db_unwatch_locks(ui->work->db, &watcher);
    return true;
}

bool tui_run(Game *game, TuiStart start)
{
    Work *work = game->work;
    if (!form_check_tab(work, start.kind, start.tab) || !terminal_start(work->error)) {
        return false;
    }
    game->actor = "forms";
    Ui ui = {.game = game, .work = work};
    ui_say(&ui, TONE_GOOD, "%s", text_or(start.greeting, ""));
    if (!work->db) {
        welcome_run(&ui, start.path, start.sample_path);
    }
    bool ok = !work->db || run_campaign(&ui, start);
    terminal_stop();
    return ok;
}
