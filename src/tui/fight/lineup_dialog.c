#include "tui/fight/lineup_dialog.h"

#include "game/fight/foresight.h"
#include "report/view/forecast_view.h"
#include "tui/fight/deed_run.h"
#include "tui/frame.h"
#include "tui/widget/pager.h"
#include "tui/widget/questionnaire.h"

#include <inttypes.h>

enum {
    ASK_DISTANCE,
    ASK_SURPRISE,
    ASK_TARGETING, /* from here on, only for a simulation */
    ASK_RUNS,
    ASK_COUNT,
};

static const Question distance_question = {
    .label = "Distance", .usual = "in reach", .hint = "Feet between the two sides."};

/* After "nobody" come the sides, in their own order. */
static Question surprise_question(Arena *arena)
{
    Question question = {.label = "Surprised", .hint = "That side loses a surprise round."};
    LIST_PUSH(arena, &question.choices, "nobody");
    for (Side side = 0; side < SIDE_COUNT; side++) {
        LIST_PUSH(arena, &question.choices, side_names[side]);
    }
    return question;
}

static bool read_lineup(Work *work, const Question *questions, Lineup *lineup)
{
    int surprised = questions[ASK_SURPRISE].chosen;
    lineup->has_surprise = surprised > 0;
    lineup->surprised = lineup->has_surprise ? (Side)(surprised - 1) : SIDE_COUNT;
    return question_number(work, &questions[ASK_DISTANCE], 0, DISTANCE_MAX_FT,
                           &lineup->distance_ft);
}

static bool start(Ui *ui, const Question *questions, void *context)
{
    Deed *started = context;
    Deed deed = *started;
    if (!read_lineup(ui->work, questions, &deed.lineup) || !deed_run(ui, &deed)) {
        return false;
    }
    started->fight = ui->game->events.items[0].id;
    return true;
}

bool lineup_ask_to_start(Ui *ui, int64_t group, int64_t *fight)
{
    Arena *arena = ui->work->arena;
    Deed deed = {.type = DEED_START, .lineup.group = group};
    Question questions[] = {
        [ASK_DISTANCE] = distance_question, [ASK_SURPRISE] = surprise_question(arena)};
    bool started = questionnaire_run(
        ui, &(Questionnaire){.title = text_format(arena, "Fight group %" PRId64, group),
                             .questions = questions,
                             .count = COUNT_OF(questions),
                             .accept = start,
                             .context = &deed});
    *fight = deed.fight;
    return started;
}

static bool simulate_and_show(Ui *ui, const Question *questions, void *context)
{
    Work *work = ui->work;
    ForecastQuestion question = {.lineup = *(const Lineup *)context,
                                 .runs = USUAL_RUNS,
                                 .targeting = (Targeting)questions[ASK_TARGETING].chosen,
                                 .seed = ui_new_seed(ui)};
    Forecast forecast;
    /* Nothing can stop a simulation, so the forms keep to those that end soon. */
    if (!read_lineup(work, questions, &question.lineup) ||
        !question_number(work, &questions[ASK_RUNS], 1, 10 * USUAL_RUNS, &question.runs)) {
        return false;
    }
    draw_busy(ui, "Simulating…");
    bool ok = db_begin_read(work) && foresee_fights(work, &question, &forecast);
    db_rollback(work->db);
    if (ok) {
        Document document = {.arena = work->arena};
        view_forecast(&forecast, &document);
        pager_show(ui, "Simulation", &document);
    }
    return ok;
}

void lineup_ask_to_simulate(Ui *ui, Lineup lineup)
{
    Arena *arena = ui->work->arena;
    Question questions[ASK_COUNT] = {
        [ASK_DISTANCE] = distance_question,
        [ASK_SURPRISE] = surprise_question(arena),
        [ASK_TARGETING] = {.label = "Targeting",
                           .hint = "How each fighter picks whom to attack.",
                           .choices = text_list_of(arena, targeting_names)},
        [ASK_RUNS] = {.label = "Fights",
                      .usual = text_thousands(arena, USUAL_RUNS),
                      .hint = "More of them give narrower intervals."},
    };
    const char *title = lineup.group == NO_GROUP
                            ? "Simulate a fresh fight between those who are left"
                            : text_format(arena, "Simulate group %" PRId64, lineup.group);
    questionnaire_run(ui, &(Questionnaire){.title = title,
                                           .questions = questions,
                                           .count = ASK_COUNT,
                                           .accept = simulate_and_show,
                                           .context = &lineup});
}
