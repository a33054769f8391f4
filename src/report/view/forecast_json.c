#include "report/view/forecast_view.h"

#include "report/chart.h"
#include "rules/rating.h"

#include <stdlib.h>

enum {
    DISAGREEMENT_STEPS = 2 /* the two scales are too rough for one step to mean anything */
};

static void add_chance(Arena *arena, json_t *json, const char *key, int64_t count, int64_t runs)
{
    Interval interval = forecast_interval(count, runs);
    json_object_set_new(json, key, json_real((double)count / (double)runs));
    json_object_set_new(json, text_format(arena, "%s_ci95", key),
                        json_pack("[ff]", interval.low, interval.high));
}

static json_t *json_of_shares(const Forecast *forecast, const int64_t *counts, int length)
{
    json_t *shares = json_array();
    for (int i = 0; i < length; i++) {
        json_array_append_new(shares, json_real(forecast_mean(forecast, counts[i])));
    }
    return shares;
}

static json_t *json_of_members(Arena *arena, const Forecast *forecast)
{
    json_t *members = json_array();
    for (size_t i = 0; i < forecast->members.count; i++) {
        const MemberForecast *it = &forecast->members.items[i];
        json_array_append_new(
            members, json_pack("{sI so sb si sf sf sf so}", "id", (json_int_t)it->id, "name",
                               json_of_text(arena, it->name), "pc", it->is_pc, "max_hp", it->max_hp,
                               "falls", forecast_mean(forecast, it->falls), "dies",
                               forecast_mean(forecast, it->deaths), "hp_spent_mean",
                               forecast_mean(forecast, it->hp_spent), "hp_spent_tenths",
                               json_of_shares(forecast, it->spent, SPENT_BUCKETS)));
    }
    return members;
}

static json_t *json_of_legs(const Forecast *forecast)
{
    json_t *legs = json_array();
    for (size_t i = 0; i < forecast->legs.count; i++) {
        const LegForecast *leg = &forecast->legs.items[i];
        json_array_append_new(legs,
                              json_pack("{so sf sf sf}", "group",
                                        leg->group < 0 ? json_null() : json_integer(leg->group),
                                        "reached", forecast_mean(forecast, leg->reached), "won",
                                        forecast_mean(forecast, leg->wins), "first_death",
                                        forecast_mean(forecast, leg->first_deaths)));
    }
    return legs;
}

static json_t *json_of_outcomes(Arena *arena, const Forecast *forecast)
{
    json_t *json = json_pack("{sI}", "runs", (json_int_t)forecast->runs);
    add_chance(arena, json, "party_wins", forecast->wins, forecast->runs);
    add_chance(arena, json, "any_death", forecast->any_deaths, forecast->runs);
    add_chance(arena, json, "any_fall", forecast->any_falls, forecast->runs);
    add_chance(arena, json, "wipe", forecast->wipes, forecast->runs);
    const MemberForecast *at_risk = forecast_most_at_risk(forecast);
    json_object_update_new(
        json, json_pack("{sf sf ss so so}", "stalemate",
                        forecast_mean(forecast, forecast_stalemates(forecast)), "rounds_mean",
                        forecast_mean(forecast, forecast->rounds), "difficulty",
                        difficulty_names[forecast_danger(forecast)], "most_at_risk",
                        json_of_text(arena, at_risk ? at_risk->name : NULL), "ignored",
                        json_of_texts(arena, forecast->ignored)));
    return json;
}

json_t *json_of_forecast(Arena *arena, const Forecast *forecast)
{
    int lengths = FIGHT_ROUNDS_MAX + 1;
    while (lengths > 1 && forecast->lasted[lengths - 1] == 0) {
        lengths--;
    }
    json_t *json = json_of_outcomes(arena, forecast);
    json_object_set_new(json, "rounds", json_of_shares(forecast, forecast->lasted, lengths));
    json_object_set_new(json, "party", json_of_members(arena, forecast));
    json_object_set_new(json, "route", json_of_legs(forecast));
    return json;
}

const char *forecast_summary(Arena *arena, const Forecast *forecast)
{
    Buffer text = {.arena = arena};
    buffer_format(&text, "%s; the party wins %s, and a PC dies in %s",
                  difficulty_names[forecast_danger(forecast)],
                  chance_text(arena, forecast_mean(forecast, forecast->wins)),
                  chance_text(arena, forecast_mean(forecast, forecast->any_deaths)));
    if (forecast->ignored.count > 0) {
        buffer_format(&text, " (%s left out)",
                      text_counted(arena, (int64_t)forecast->ignored.count, "thing"));
    }
    return buffer_text(&text);
}

void forecast_annotate(Arena *arena, const Forecast *forecast, json_t *encounter)
{
    int danger = forecast_danger(forecast);
    const char *rated = json_string_value(json_object_get(encounter, "difficulty"));
    int by_cr = rated ? text_index(difficulty_names, rated) : danger;
    bool disagrees = abs(danger - by_cr) >= DISAGREEMENT_STEPS;
    json_t *simulated = json_of_outcomes(arena, forecast);
    json_object_set_new(simulated, "disagrees", json_boolean(disagrees));
    json_object_set_new(encounter, "simulated", simulated);
    json_object_set_new(encounter, "simulated_text",
                        json_of_text(arena, forecast_summary(arena, forecast)));
    const char *warning = danger > by_cr ? "harder than its CR says" : "easier than its CR says";
    json_object_set_new(encounter, "disagreement", json_of_text(arena, disagrees ? warning : NULL));
}

static void annotate_row(const json_t *simulated, json_t *row)
{
    static const char *const keys[][2] = {{"difficulty", "simulated.difficulty"},
                                          {"party_wins", "simulated.party_wins"},
                                          {"any_death", "simulated.any_death"},
                                          {"disagrees", "simulated.disagrees"}};
    for (size_t i = 0; simulated && i < COUNT_OF(keys); i++) {
        json_object_set(row, keys[i][1], json_object_get(simulated, keys[i][0]));
    }
}

bool forecast_annotate_each(Work *work, const json_t *encounters, Forecaster forecaster,
                            void *context)
{
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(encounters); i++) {
        json_t *encounter = json_array_get(encounters, i);
        int64_t group = json_integer_value(json_object_get(encounter, "group"));
        Forecast forecast;
        Scratch scratch = scratch_begin(work);
        ok = forecaster(work, context, group, i, &forecast);
        if (ok) {
            forecast_annotate(work->arena, &forecast, encounter);
        }
        scratch_end(work, scratch);
    }
    return ok;
}

bool forecast_adds_key(const char *key)
{
    return text_equal(key, "simulated_text") || text_equal(key, "disagreement");
}

void forecast_annotate_rows(const json_t *encounters, json_t *rows)
{
    size_t row = 0;
    for (size_t i = 0; i < json_array_size(encounters); i++) {
        const json_t *encounter = json_array_get(encounters, i);
        /* A group of traps alone has one row all the same. */
        int members = max_int(1, (int)json_array_size(json_object_get(encounter, "members")));
        for (int j = 0; j < members; j++) {
            annotate_row(json_object_get(encounter, "simulated"), json_array_get(rows, row++));
        }
    }
}
