#include "tui/week/encounter_screen.h"

#include "model/creature/candidates.h"
#include "report/view/band_view.h"
#include "report/view/forecast_view.h"
#include "rules/rating.h"
#include "tui/frame.h"
#include "tui/list/record_page.h"
#include "tui/week/encounter_bench.h"
#include "tui/widget/record_picker.h"

#include <inttypes.h>

enum {
    ACTION_REROLL_ALL = ACTION_OWN,
    ACTION_REROLL_ONE,
    ACTION_HARDER,
    ACTION_EASIER,
    ACTION_MORE,
    ACTION_FEWER,
    ACTION_FILTER,
    ACTION_PIN,
};

static const Binding *bindings_of(const void *state)
{
    // clang-format off
    static const Binding bindings[] = {
        {ACTION_REROLL_ALL, {'R', ' '}, false, "R", "again",
         "Roll the whole encounter again; also Space"},
        {ACTION_REROLL_ONE, {'r'}, true, "r", "reroll one",
         "Put something else in this one's place"},
        {ACTION_HARDER, {PRESS_RIGHT}, false, "←→", "difficulty", "Easier or harder"},
        {ACTION_EASIER, {PRESS_LEFT}, false, NULL, NULL, NULL},
        {ACTION_FILTER, {'f'}, false, "f", "filter", "By type, environment, source, CR and more"},
        {ACTION_PIN, {'p'}, false, "p", "pin", "Choose a monster that must be in it"},
        {ACTION_MORE, {'+'}, true, "+, -", NULL, "One more or one fewer, whatever the budget"},
        {ACTION_FEWER, {'-'}, false, NULL, NULL, NULL},
        {ACTION_VIEW, {'s', PRESS_ENTER}, true, "s", NULL, "Show the whole stat block"},
        SAVE_BINDING("place", "Place it, as a new group"),
        {ACTION_BACK, {PRESS_ESCAPE, 'q'}, false, "Esc", "back", "Leave, and place nothing"},
        HELP_BINDING("help"),
        {0},
    };
    // clang-format on
    (void)state;
    return bindings;
}

static void simulate_band(Ui *ui, void *state)
{
    EncounterBench *bench = state;
    ForecastQuestion question = {.runs = QUICK_RUNS, .seed = bench->seed};
    Forecast forecast;
    bench->danger = NULL;
    if (bench->proposal.band.kinds == 0) {
        return;
    }
    draw_busy(ui, "Simulating…");
    if (ui_check(ui, proposal_foresee(ui->work, &bench->proposal.band, question, &forecast))) {
        bench->danger = text_format(bench->arena, "Simulated: %s.",
                                    forecast_summary(ui->work->arena, &forecast));
        bench->danger_tone = tone_of_word(difficulty_names[forecast_danger(&forecast)]);
    }
}

/* The pool that the members came from is gone after this turn, so they are read again. */
static bool keep(Ui *ui, EncounterBench *bench, Proposal proposal)
{
    Work lasting = ui_work_in(ui, bench->arena);
    for (int i = 0; i < proposal.band.kinds; i++) {
        const Candidate **monster = &proposal.band.members[i].monster;
        if (!candidate_load(&lasting, (*monster)->id, monster)) {
            return false;
        }
    }
    bench->proposal = proposal;
    simulate_band(ui, bench);
    return true;
}

static void roll(Ui *ui, EncounterBench *bench)
{
    Proposal proposal = {0};
    if (!proposal_make(ui->work, &bench->brief, &ui->game->random, &proposal) ||
        !keep(ui, bench, proposal)) {
        bench->proposal = (Proposal){.scale = proposal.scale};
        bench->danger = NULL;
        bench->problem = text_format(bench->arena, "Nothing fits: %s.", ui->work->error->message);
    }
}

/* For 0, none is pinned. */
static bool pin(Ui *ui, EncounterBench *bench, int64_t id)
{
    const Candidate *monster = NULL;
    if (id && !ui_check(ui, candidate_load(ui->work, id, &monster))) {
        return false;
    }
    bench->brief.pinned = id;
    bench->pinned_name = monster ? text_copy(bench->arena, monster->name) : NULL;
    return true;
}

static void place(Ui *ui, const Band *band)
{
    int64_t location = 0;
    int64_t group = 0;
    if (!record_picker_choose(ui, "Place the encounter where?", (Listing){.kind = KIND_LOCATION},
                              "(nowhere yet)", &location)) {
        return;
    }
    const char *names = view_band_names(ui->work->arena, band);
    bool ok = ui_begin_step(ui) && proposal_place(ui->game, band, location, &group);
    if (ui_end_step(ui, ok, text_format(ui->work->arena, "generate encounter: %s", names))) {
        ui_say(ui, TONE_GOOD, "Placed %s, as group %" PRId64 ".", names, group);
        ui_close(ui);
    }
}

static void handle_member(Ui *ui, EncounterBench *bench, Action action)
{
    Proposal proposal = bench->proposal;
    int place = bench->cursor.selected;
    BandMember *member = &bench->proposal.band.members[place];
    if (action == ACTION_REROLL_ONE) {
        ui_check(ui,
                 proposal_reroll(ui->work, &bench->brief, place, &ui->game->random, &proposal) &&
                     keep(ui, bench, proposal));
    } else if (action == ACTION_MORE || action == ACTION_FEWER) {
        member->count =
            clamp_int(member->count + (action == ACTION_MORE ? 1 : -1), 1, BAND_SIZE_MAX);
        simulate_band(ui, bench);
    } else if (action == ACTION_VIEW) {
        record_page_open(ui, member->monster->id);
    }
}

/* True if the encounter should be rolled again. */
static bool change_brief(Ui *ui, EncounterBench *bench, Action action)
{
    EncounterBrief *brief = &bench->brief;
    int64_t pinned = brief->pinned;
    switch (action) {
    case ACTION_HARDER:
    case ACTION_EASIER:
        brief->difficulty = clamp_int(brief->difficulty + (action == ACTION_HARDER ? 1 : -1), 0,
                                      DIFFICULTY_COUNT - 1);
        return true;
    case ACTION_FILTER:
        return encounter_bench_ask_filters(ui, bench);
    case ACTION_PIN:
        return record_picker_choose(ui, "Around which monster?", (Listing){.kind = KIND_MONSTER},
                                    "(none)", &pinned) &&
               pin(ui, bench, pinned);
    default:
        return action == ACTION_REROLL_ALL;
    }
}

static void handle(Ui *ui, void *state, Input input)
{
    EncounterBench *bench = state;
    const Band *band = &bench->proposal.band;
    if (input.action == ACTION_BACK) {
        ui_close(ui);
    } else if (change_brief(ui, bench, input.action)) {
        roll(ui, bench);
    } else if (band->kinds > 0 && input.action == ACTION_SAVE) {
        place(ui, band);
    } else if (band->kinds > 0 && !list_cursor_handle(&bench->cursor, input, (size_t)band->kinds)) {
        handle_member(ui, bench, input.action);
    }
}

void encounter_screen_around(Ui *ui, int64_t monster)
{
    static const ScreenType type = {.bindings = bindings_of,
                                    .draw = encounter_bench_draw,
                                    .handle = handle,
                                    .refresh = simulate_band};
    EncounterBench bench = {
        .arena = arena_new(), .brief.difficulty = DIFFICULTY_AVERAGE, .seed = ui_new_seed(ui)};
    if (pin(ui, &bench, monster)) {
        roll(ui, &bench);
        ui_run(ui, &type, &bench);
    }
    arena_free(bench.arena);
}

void encounter_screen_open(Ui *ui)
{
    encounter_screen_around(ui, 0);
}
