/* A character's routines, and then its visits in order. */
#include "tui/tabs/tabs.h"

#include "model/time/clock.h"
#include "model/time/visitors.h"
#include "rules/time/duration.h"
#include "tui/timeline/stay_actions.h"

static const Binding bindings[] = {STAY_BINDINGS, UNSTAGED_BINDINGS_END};

static const Column columns[] = {
    {"Location", false, 0}, {"Arrives", false, 23}, {"For", false, 8}, {"", false, 7}};

static void add_routine(Arena *arena, const Clock *clock, const Stay *routine, Rows *rows)
{
    const Calendar *calendar = &clock->calendar;
    const char *every = text_format(arena, "every %s", duration_format(arena, routine->every));
    const char *end =
        routine->until == AFTER_ALL
            ? "without end"
            : text_format(arena, "until %s", time_format(arena, calendar, routine->until));
    LIST_PUSH(arena, rows,
              (TabRow){.subject = -routine->id.id,
                       .data = routine,
                       .cells = {stay_location_name(routine),
                                 time_format(arena, calendar, routine->arrived), every, "routine"},
                       .tone = TONE_CALM,
                       .note = text_format(arena, "A routine: %s, %s. %s", every, end,
                                           text_or(routine->note, ""))});
}

static void add_visit(Arena *arena, const Clock *clock, const Visit *visit, Rows *rows)
{
    const Stay *stay = &visit->stay;
    Period period = visit->period;
    TabRow row = {
        .subject = stay->id.is_routine ? 0 : stay->id.id,
        .data = stay,
        .cells = {stay_location_name(stay), time_format(arena, &clock->calendar, period.from),
                  period.until == AFTER_ALL ? ""
                                            : duration_format(arena, period.until - period.from),
                  stay->id.is_routine ? "round" : ""},
        .tone = period.from > clock->now ? TONE_COOL : TONE_PLAIN,
        .note = text_format(arena, "%s. %s", visit_in_words(arena, &clock->calendar, visit),
                            text_or(stay->note, ""))};
    if (stay->note) {
        row.cells[0] = text_format(arena, "%s: %s", row.cells[0], stay->note);
    }
    if (period.from <= clock->now && clock->now < period.until) {
        row.cells[3] = "◀ now";
        row.tone = TONE_STRONG;
    }
    LIST_PUSH(arena, rows, row);
}

static bool list_rows(Work *work, const Draft *draft, Rows *rows)
{
    int64_t character = draft->change.id;
    Clock clock;
    Stays routines;
    Period story;
    Visits visits;
    if (!clock_load(work, &clock) || !stay_load_routines(work, character, &routines) ||
        !period_of_story(work, &story)) {
        return false;
    }
    for (size_t i = 0; i < routines.count; i++) {
        add_routine(work->arena, &clock, &routines.items[i], rows);
    }
    /* Rounds are all alike, so only those near the present are listed. Where they are too many to
     * go through, that holds for the stays too. */
    Period near = {clock.now - SECONDS_PER_DAY, clock.now + SECONDS_PER_DAY};
    if (!trail_of(work, character, story, &visits) && !trail_of(work, character, near, &visits)) {
        return false;
    }
    for (size_t i = 0; i < visits.count; i++) {
        const Visit *visit = &visits.items[i];
        if (!visit->stay.id.is_routine ||
            (visit->period.from < near.until && visit->period.until > near.from)) {
            add_visit(work->arena, &clock, visit, rows);
        }
    }
    return true;
}

static Handle act(Ui *ui, Form *form, const TabRow *row, Input input)
{
    Clock clock;
    if (ui_check(ui, clock_load(ui->work, &clock))) {
        StayTarget target = {.character = record_reference(form->draft.plan.stored.record),
                             .time = clock.now};
        if (row && row->data) {
            target.stay = *(const Stay *)row->data;
        }
        stay_act(ui, &target, input.action);
    }
    return row && input.action == ACTION_STAY_TIME ? row->subject : 0;
}

const RowSource whereabouts_rows = {
    .bindings = bindings,
    .columns = columns,
    .column_count = COUNT_OF(columns),
    .empty = "Never on the map. a adds a stay, and r a routine.",
    .rows = list_rows,
    .act = act,
};
