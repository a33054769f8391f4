/* What a simulation found. */
#pragma once

#include "report/document.h"
#include "report/json.h"
#include "rules/forecast.h"

json_t *json_of_forecast(Arena *arena, const Forecast *forecast);
void view_forecast(const Forecast *forecast, Document *document);

/* Adds `simulated`, `simulated_text` and `disagreement` to an encounter of the report's JSON. */
void forecast_annotate(Arena *arena, const Forecast *forecast, json_t *encounter);

/* Copies the heart of that to the report's ungrouped rows. Takes NULL for the encounters. */
void forecast_annotate_rows(const json_t *encounters, json_t *rows);
