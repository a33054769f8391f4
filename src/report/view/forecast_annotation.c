#include "report/view/forecast_annotation.h"

#include "report/view/forecast_view.h"
#include "rules/rating.h"

#include <stdlib.h>

enum {
    DISAGREEMENT_STEPS = 2 /* the two scales are too rough for one step to mean anything */
};

void forecast_annotate(Arena *arena, const Forecast *forecast, json_t *encounter)
{
    int danger = forecast_danger(forecast);
    const char *rated = json_text_at(encounter, "difficulty");
    int by_cr = rated ? text_index(difficulty_names, rated) : danger;
    bool disagrees = abs(danger - by_cr) >= DISAGREEMENT_STEPS;
    json_t *simulated = json_of_forecast_outcomes(arena, forecast);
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
        int64_t group = json_integer_at(encounter, "group");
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
