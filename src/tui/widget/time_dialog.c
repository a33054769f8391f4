#include "tui/widget/time_dialog.h"

#include "model/time/clock.h"
#include "rules/time/duration.h"
#include "tui/widget/dialog.h"

/* `blank` is null where a time is needed. */
static bool ask_time(Ui *ui, const char *title, const char *question, Value blank, int64_t *time)
{
    Arena *arena = ui->work->arena;
    Clock clock;
    if (!ui_check(ui, clock_load(ui->work, &clock))) {
        return false;
    }
    bool starts_blank = blank.type && *time == blank.number;
    const char *answer = starts_blank ? "" : time_format_exact(arena, &clock.calendar, *time);
    const char *asked = text_format(
        arena, "%s Ctrl-U clears it, for a time such as tomorrow 6am or +2h.", question);
    while (dialog_amend(ui, title, asked, NULL, &answer)) {
        if (blank.type && !*answer) {
            *time = blank.number;
            return true;
        }
        if (ui_check(ui, clock_parse(ui->work, answer, time))) {
            return true;
        }
    }
    return false;
}

bool dialog_time(Ui *ui, const char *title, const char *question, int64_t *time)
{
    return ask_time(ui, title, question, value_null(), time);
}

bool dialog_time_or(Ui *ui, const char *title, const char *question, int64_t blank, int64_t *time)
{
    return ask_time(ui, title, question, value_number(blank), time);
}

bool dialog_duration(Ui *ui, const char *title, const char *question, int64_t *seconds)
{
    Arena *arena = ui->work->arena;
    const char *asked =
        text_format(arena, "%s Enter alone takes %s.", question, duration_format(arena, *seconds));
    const char *answer = "";
    while (dialog_amend(ui, title, asked, NULL, &answer)) {
        if (!*answer || ui_check(ui, clock_parse_duration(ui->work, answer, seconds))) {
            return true;
        }
    }
    return false;
}
