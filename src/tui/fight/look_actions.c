/* What the tracker shows on pages of their own. */
#include "tui/fight/actions.h"

#include "game/fight/foresight.h"
#include "report/view/odds_view.h"
#include "report/view/tracker_view.h"
#include "tui/fight/lineup_dialog.h"
#include "tui/form/form.h"
#include "tui/list/record_page.h"
#include "tui/widget/pager.h"

void act_show_stat_block(Ui *ui, const Board *board, const TrackerRow *who)
{
    (void)board;
    record_page_read(ui, KIND_CHARACTER, who->id);
}

void act_open_form(Ui *ui, const Board *board, const TrackerRow *who)
{
    (void)board;
    form_open(ui, KIND_CHARACTER, who->id, NULL);
}

void act_show_log(Ui *ui, const Board *board, const TrackerRow *who)
{
    (void)who;
    Document document = {.arena = ui->work->arena};
    Tracker tracker;
    if (ui_check(ui, tracker_load(ui->work, board->fight, INT32_MAX, &tracker))) {
        view_fight_log(&tracker, &document);
        pager_show(ui, "Log, latest round first", &document);
    }
}

void act_show_odds(Ui *ui, const Board *board, const TrackerRow *who)
{
    Document document = {.arena = ui->work->arena};
    const char *title = text_format(document.arena, "Odds of %s against", who->name);
    const TrackerRow *target = NULL;
    Odds odds;
    if (board_pick_target(ui, board, who, title, true, &target) &&
        ui_check(ui, foresee_swing(ui->work, who->id, target->id, &odds))) {
        view_odds(&odds, who->name, target->name, &document);
        pager_show(ui, "Odds", &document);
    }
}

void act_simulate(Ui *ui, const Board *board, const TrackerRow *who)
{
    (void)who;
    const Tracker *tracker = &board->tracker;
    if (tracker_outcome(tracker)) {
        ui_say(ui, TONE_NOTICE, "%s, so there is nothing to simulate.", tracker_outcome(tracker));
        return;
    }
    Lineup lineup = {.group = NO_GROUP};
    for (size_t i = 0; i < tracker->rows.count; i++) {
        const TrackerRow *row = &tracker->rows.items[i];
        ValueList *side = row->is_foe ? &lineup.foes : &lineup.party;
        if (!row->is_dead) {
            LIST_PUSH(ui->work->arena, side, value_reference(row->id, row->name));
        }
    }
    lineup_ask_to_simulate(ui, lineup);
}
