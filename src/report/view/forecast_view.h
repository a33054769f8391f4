/* What a simulation found. */
#pragma once

#include "report/document.h"
#include "report/json.h"
#include "rules/fight/forecast.h"

json_t *json_of_forecast(Arena *arena, const Forecast *forecast);

/* Its chances and means alone, without the distributions. */
json_t *json_of_forecast_outcomes(Arena *arena, const Forecast *forecast);

void view_forecast(const Forecast *forecast, Document *document);

/* "hard; the party wins 91.2%, and a PC dies in 12.0%" */
const char *forecast_summary(Arena *arena, const Forecast *forecast);
