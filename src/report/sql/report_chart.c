#include "report/sql/report_chart.h"

#include "report/sql/pattern.h"

#include <string.h>

enum {
    BARS_MAX = 60 /* more would say less than the table does */
};

typedef enum {
    PART_VALUE,
    PART_LABEL,
    PART_AGAINST,
    PART_FIGURE,
    PART_CAPTION,
    PART_COUNT,
} Part;

static const char *const part_names[] = {"value", "label", "against", "figure", "caption", NULL};

static bool read_parts(Arena *arena, const char *directive, const char **parts, Error *error)
{
    TextList pieces = text_split(arena, directive, ";");
    for (size_t i = 0; i < pieces.count; i++) {
        const char *piece = pieces.items[i];
        const char *equals = strchr(piece, '=');
        int part = equals
                       ? text_index(part_names, text_trim(arena, text_slice(arena, piece, equals)))
                       : -1;
        if (part < 0) {
            return FAIL(error,
                        "a chart takes value=, label=, against=, figure= and caption=, not \"%s\"",
                        piece);
        }
        parts[part] = text_trim(arena, equals + 1);
    }
    return (parts[PART_VALUE] && parts[PART_LABEL]) ||
           FAIL(error, "a chart needs a value and a label, as in `value=xp; label={name}`");
}

bool report_chart_check(Arena *arena, const char *directive, Error *error)
{
    const char *parts[PART_COUNT] = {0};
    return read_parts(arena, directive, parts, error);
}

/* A key of the group, or "party.apl" for one of a query that gives one object. */
static double number_at(Arena *arena, const json_t *report, const json_t *group, const char *key)
{
    const char *dot = strchr(key, '.');
    const json_t *owner = dot ? json_object_get(report, text_slice(arena, key, dot)) : group;
    return json_number_value(json_object_get(owner, dot ? dot + 1 : key));
}

/* The filled pattern as one run, in the tone of any verdict in it. */
static Run worded(Arena *arena, const char *pattern, const json_t *group)
{
    Runs runs = {0};

    Tone tone = TONE_PLAIN;
    pattern_fill(arena, pattern, group, TONE_PLAIN, &runs);
    for (size_t i = 0; i < runs.count; i++) {

        tone = runs.items[i].tone == TONE_PLAIN ? tone : runs.items[i].tone;
    }
    return (Run){runs_text(arena, runs), tone};
}

void report_chart_add(const char *directive, const json_t *report, const json_t *groups,
                      Document *document)
{
    Arena *arena = document->arena;
    const char *parts[PART_COUNT] = {0};
    if (!read_parts(arena, directive, parts, &(Error){0}) || json_array_size(groups) > BARS_MAX) {
        return;
    }
    const char *plain_figure = text_format(arena, "{%s}", parts[PART_VALUE]);
    Chart *chart = document_add_chart(document, parts[PART_CAPTION]);
    for (size_t i = 0; i < json_array_size(groups); i++) {
        const json_t *group = json_array_get(groups, i);
        Run figure = worded(arena, text_or(parts[PART_FIGURE], plain_figure), group);
        chart_add_bar(
            document, chart,
            (Bar){.label = worded(arena, parts[PART_LABEL], group).text,
                  .value = number_at(arena, report, group, parts[PART_VALUE]),
                  .figure = figure.text,
                  .target = number_at(arena, report, group, text_or(parts[PART_AGAINST], "")),
                  .tone = figure.tone});
    }
}
