#include "report/view/forecast_view.h"

#include "rules/rating.h"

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

json_t *json_of_forecast_outcomes(Arena *arena, const Forecast *forecast)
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
    json_t *json = json_of_forecast_outcomes(arena, forecast);
    json_object_set_new(json, "rounds", json_of_shares(forecast, forecast->lasted, lengths));
    json_object_set_new(json, "party", json_of_members(arena, forecast));
    json_object_set_new(json, "route", json_of_legs(forecast));
    return json;
}
