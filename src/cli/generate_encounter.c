#include "cli/generate.h"

#include "base/scan.h"
#include "game/generate/proposal.h"
#include "model/creature/candidates.h"
#include "model/reference.h"
#include "report/view/band_view.h"
#include "report/view/forecast_annotation.h"
#include "report/view/forecast_view.h"
#include "rules/rating.h"

#include <inttypes.h>
#include <string.h>

/* MONSTER or MONSTER:N. Without a number, the count is 0. */
static bool read_member(Cli *cli, const char *text, BandMember *member)
{
    Work *work = &cli->work;
    const char *colon = strrchr(text, ':');
    bool is_counted = colon && is_digit(colon[1]);
    int64_t id = 0;
    *member = (BandMember){0};
    return (!is_counted ||
            cli_bounded(cli, colon + 1, "--with", 1, BAND_SIZE_MAX, &member->count)) &&
           reference_find_id(work, KIND_MONSTER,
                             is_counted ? text_slice(work->arena, text, colon) : text, &id) &&
           candidate_load(work, id, &member->monster);
}

/* One monster without a count is pinned, in whatever number fits. Any others are kept as given. */
static bool read_members(Cli *cli, EncounterBrief *brief, Band *band)
{
    TextList given = cli_option_values(cli, "with");
    BandMember member = {0};
    for (size_t i = 0; i < given.count; i++) {
        if (!read_member(cli, given.items[i], &member)) {
            return false;
        }
        if (!band_add(band, member.monster, max_int(1, member.count))) {
            return FAIL(cli->work.error, "--with takes at most %d kinds", BAND_KINDS_MAX);
        }
    }
    brief->pinned = given.count == 1 && member.count == 0 ? member.monster->id : 0;
    return true;
}

static bool add_forecast(Cli *cli, const Band *band)
{
    ForecastQuestion question = {.runs = QUICK_RUNS, .seed = cli->game.random};
    Forecast forecast;
    if (!cli_bounded_option(cli, "runs", 1, RUNS_MAX, &question.runs) ||
        !proposal_foresee(&cli->work, band, question, &forecast)) {
        return false;
    }
    forecast_annotate(cli->work.arena, &forecast, cli->json);
    cli_say(cli, "Simulated: %s", forecast_summary(cli->work.arena, &forecast));
    return true;
}

static bool place(Cli *cli, const Band *band, Value location)
{
    Arena *arena = cli->work.arena;
    int64_t group = 0;
    if (!proposal_place(&cli->game, band, location.number, &group)) {
        return false;
    }
    json_object_set_new(cli->json, "group", json_integer(group));
    json_object_set_new(cli->json, "location", json_of_text(arena, location.text));
    json_object_set_new(cli->json, "location_id", json_integer(location.number));
    cli_say(cli, "Placed at %s, as group %" PRId64 ".", location.text, group);
    cli->undo_label = text_format(arena, "generate encounter: %s", view_band_names(arena, band));
    return true;
}

bool generate_encounter(Cli *cli)
{
    Work *work = &cli->work;
    const char *at = cli_option(cli, "at");
    Value location = value_null();
    EncounterBrief brief = {.difficulty = text_index(difficulty_names, "average")};
    Proposal proposal = {0};
    Random random = cli->game.random; /* the simulation starts from the seed, as `simulate` does */
    if (cli_flag(cli, "runs") && !cli_flag(cli, "simulate")) {
        return FAIL_AS(ERROR_USAGE, work->error, "--runs needs --simulate");
    }
    if (!cli_choice_option(cli, "difficulty", difficulty_names, &brief.difficulty) ||
        !cli_assignments(cli, KIND_MONSTER, 1, &brief.filters) ||
        !read_members(cli, &brief, &proposal.band) ||
        (at && !reference_find(work, KIND_LOCATION, at, &location)) ||
        !proposal_make(work, &brief, &random, &proposal)) {
        return false;
    }
    const Band *band = &proposal.band;
    EncounterRating rating = encounter_rate(proposal.scale, band_xp(band));
    cli->json = json_of_band(work->arena, band, rating);
    cli->rows = json_incref(json_object_get(cli->json, "members"));
    return view_band(work, band, rating, &cli->document) &&
           (!cli_flag(cli, "simulate") || add_forecast(cli, band)) &&
           (!at || place(cli, band, location));
}
