#include "rules/fight/forecast.h"

#include <math.h>

Interval forecast_interval(int64_t count, int64_t runs)
{
    const double z = 1.959964;
    double n = (double)runs;
    double share = (double)count / n;
    double middle = share + z * z / (2 * n);
    double margin = z * sqrt(share * (1 - share) / n + z * z / (4 * n * n));
    double scale = 1 + z * z / n;
    return (Interval){count == 0 ? 0 : (middle - margin) / scale,
                      count == runs ? 1 : (middle + margin) / scale};
}

static void add_counts(int64_t *total, const int64_t *more, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        total[i] += more[i];
    }
}

void forecast_add(Forecast *total, const Forecast *more)
{
    total->runs += more->runs;
    total->wins += more->wins;
    total->wipes += more->wipes;
    total->any_deaths += more->any_deaths;
    total->any_falls += more->any_falls;
    total->rounds += more->rounds;
    add_counts(total->lasted, more->lasted, COUNT_OF(total->lasted));
    for (size_t i = 0; i < total->members.count; i++) {
        MemberForecast *member = &total->members.items[i];
        member->falls += more->members.items[i].falls;
        member->deaths += more->members.items[i].deaths;
        member->hp_spent += more->members.items[i].hp_spent;
        add_counts(member->spent, more->members.items[i].spent, SPENT_BUCKETS);
    }
    for (size_t i = 0; i < total->legs.count; i++) {
        total->legs.items[i].reached += more->legs.items[i].reached;
        total->legs.items[i].wins += more->legs.items[i].wins;
        total->legs.items[i].first_deaths += more->legs.items[i].first_deaths;
    }
}

const MemberForecast *forecast_most_at_risk(const Forecast *forecast)
{
    const MemberForecast *worst = NULL;
    for (size_t i = 0; i < forecast->members.count; i++) {
        const MemberForecast *member = &forecast->members.items[i];
        bool is_worse = !worst || member->deaths > worst->deaths ||
                        (member->deaths == worst->deaths && member->falls > worst->falls);
        if (member->is_pc && member->falls > 0 && is_worse) {
            worst = member;
        }
    }
    return worst;
}

static int steps_reached(double value, const double *thresholds, int count)
{
    int step = 0;
    while (step < count && value >= thresholds[step]) {
        step++;
    }
    return step;
}

int forecast_danger(const Forecast *forecast)
{
    static const double by_cost[] = {0.05, 0.12, 0.22, 0.35, 0.5, 0.75};
    static const double by_death[] = {0.005, 0.01, 0.03, 0.08, 0.2, 0.5};
    double spent = 0;
    double whole = 0;
    for (size_t i = 0; i < forecast->members.count; i++) {
        spent += (double)forecast->members.items[i].hp_spent;
        whole += (double)forecast->runs * forecast->members.items[i].max_hp;
    }
    double lost = (double)(forecast->runs - forecast->wins);
    double grave = fmax(lost, (double)forecast->any_deaths) / (double)forecast->runs;
    return max_int(steps_reached(spent / whole, by_cost, COUNT_OF(by_cost)),
                   steps_reached(grave, by_death, COUNT_OF(by_death)));
}
