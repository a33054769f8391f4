/* The reports on who is where, when. */
#pragma once

#include "model/time/trail.h"
#include "report/document.h"
#include "report/json.h"

typedef enum {
    REPORT_WHEREABOUTS,
    REPORT_TRAIL,
    REPORT_VISITORS,
    REPORT_MEETINGS,
    TIME_REPORT_COUNT,
} TimeReport;

typedef struct {
    const char *name;
    const char *title;
    const char *about;
} TimeReportName;

extern const TimeReportName time_report_names[TIME_REPORT_COUNT];

typedef struct {
    Value character; /* references; a trail needs the first, and visitors the second */
    Value location;
    Value at; /* times; null is now, the beginning, and period_of_story's end */
    Value from;
    Value until;
} TimeQuestion;

/* Fills whichever of the two is not NULL. The array is the caller's to release. */
bool time_report_run(Work *work, TimeReport report, const TimeQuestion *question, json_t **json,
                     Document *document);
