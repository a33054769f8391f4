/* What came of many simulated fights. All of it is counts, which add up alike in any order. */
#pragma once

#include "base/text.h"

enum {
    FIGHT_ROUNDS_MAX = 100, /* a fight that lasts longer is a stalemate */
    SPENT_BUCKETS = 12,     /* nothing, each tenth of its hit points, and more than all */
};

typedef struct {
    const char *name;
    int64_t id;
    bool is_pc;
    int max_hp;
    int64_t falls;
    int64_t deaths;
    int64_t hp_spent;
    int64_t spent[SPENT_BUCKETS];
} MemberForecast;

/* One fight of a route. */
typedef struct {
    int64_t group;
    int64_t reached;
    int64_t wins;
    int64_t first_deaths;
} LegForecast;

typedef struct {
    int64_t runs;
    int64_t wins;
    int64_t wipes;
    int64_t any_deaths; /* of a PC */
    int64_t any_falls;
    int64_t rounds;
    int64_t lasted[FIGHT_ROUNDS_MAX + 1]; /* the last holds all the longer ones */
    LIST(MemberForecast) members;
    LIST(LegForecast) legs;
    TextList ignored;
} Forecast;

typedef struct {
    double low;
    double high;
} Interval;

/* Of something that was counted over all the runs; so for an event, its chance. */
static inline double forecast_mean(const Forecast *forecast, int64_t count)
{
    return (double)count / (double)forecast->runs;
}

static inline int64_t forecast_stalemates(const Forecast *forecast)
{
    return forecast->runs - forecast->wins - forecast->wipes;
}

/* Wilson's 95% interval, which stays sound near 0 and 1. */
Interval forecast_interval(int64_t count, int64_t runs);

/* Both have the same members and legs. */
void forecast_add(Forecast *total, const Forecast *more);

/* Who dies most often, or else falls most often; NULL if nobody does either. */
const MemberForecast *forecast_most_at_risk(const Forecast *forecast);

/* An index of difficulty_names. */
int forecast_danger(const Forecast *forecast);
