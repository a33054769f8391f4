#include "tui/timeline/clock_actions.h"

#include "model/creature/party.h"
#include "model/time/clock.h"
#include "report/view/happenings.h"
#include "rules/time/duration.h"
#include "tui/widget/pager.h"
#include "tui/widget/time_dialog.h"

enum {
    USUAL_REST = 8 * SECONDS_PER_HOUR
};

static void show_happenings(Ui *ui, int64_t before)
{
    Work *work = ui->work;
    Document document = {.arena = work->arena};
    Clock clock;
    if (!ui_check(ui, clock_load(work, &clock) && happenings_tell(work, before, NULL, &document))) {
        return;
    }
    for (size_t i = 0; i < ui->game->events.count; i++) {
        const Event *event = &ui->game->events.items[i];
        if (event->type == EVENT_NOTE) {
            document_add(&document, BLOCK_LINE, text_format(work->arena, "%s.", event->text));
        }
    }
    if (document.blocks.count > 0) {
        pager_show(ui, "Meanwhile", &document);
    }
    ui_say(ui, TONE_GOOD, "It is %s. z undoes it.",
           time_format_exact(work->arena, &clock.calendar, clock.now));
}

static bool pass_time(Ui *ui, const Command *command, const char *label)
{
    Clock before;
    if (!ui_check(ui, clock_load(ui->work, &before)) || !ui_commands(ui, command, 1, label)) {
        return false;
    }
    show_happenings(ui, before.now);
    return true;
}

bool clock_ask_to_set(Ui *ui, int64_t offered)
{
    Command command = {.type = COMMAND_CLOCK, .time = offered};
    return dialog_time(ui, "Set the clock", "To when?", &command.time) &&
           pass_time(ui, &command, NULL);
}

bool clock_ask_to_advance(Ui *ui)
{
    int64_t seconds = SECONDS_PER_HOUR;
    Clock clock;
    return dialog_duration(ui, "Advance the clock", "By how long?", &seconds) &&
           ui_check(ui, clock_load(ui->work, &clock)) &&
           pass_time(ui, &(Command){.type = COMMAND_CLOCK, .time = clock.now + seconds}, NULL);
}

bool clock_ask_to_rest(Ui *ui, bool is_tended)
{
    Arena *arena = ui->work->arena;
    Command command = {.type = COMMAND_REST, .rest = {USUAL_REST, is_tended}};
    return dialog_duration(ui, is_tended ? "Rest under care" : "Rest", "For how long?",
                           &command.rest.seconds) &&
           ui_check(ui, party_load(ui->work, &command.characters)) &&
           pass_time(
               ui, &command,
               text_format(arena, "rest for %s", duration_format(arena, command.rest.seconds)));
}
