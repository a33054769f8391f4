/* The simulated danger, put beside an encounter's CR. */
#pragma once

#include "report/json.h"
#include "rules/fight/forecast.h"

/* Adds `simulated`, `simulated_text` and `disagreement` to an encounter's JSON. */
void forecast_annotate(Arena *arena, const Forecast *forecast, json_t *encounter);

/* Simulates a group, which is so far through the report's encounters. */
typedef bool (*Forecaster)(Work *work, void *context, int64_t group, size_t index,
                           Forecast *forecast);

/* Annotates each encounter of the report's JSON, until the forecaster fails. */
bool forecast_annotate_each(Work *work, const json_t *encounters, Forecaster forecaster,
                            void *context);

/* Whether a pattern may name this key, though no query gives it. */
bool forecast_adds_key(const char *key);

/* Copies the heart of that to the report's ungrouped rows. Takes NULL for the encounters. */
void forecast_annotate_rows(const json_t *encounters, json_t *rows);
