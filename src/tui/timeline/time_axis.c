#include "tui/timeline/time_axis.h"

#include "base/unicode.h"
#include "rules/time/time_parse.h"
#include "tui/draw.h"

#include <string.h>

typedef enum {
    LABEL_NONE,
    LABEL_HOUR,
    LABEL_DAY,
    LABEL_SHORT_MONTH,
    LABEL_DATE,
    LABEL_MONTH,
    LABEL_YEAR,
} LabelType;

typedef struct {
    LabelType type;
    int every; /* so many hours or days share a label */
} Labels;

static const struct {
    int step;
    Labels upper;
    Labels lower;
} zooms[ZOOM_FURTHEST + 1] = {
    {5 * SECONDS_PER_MINUTE, {LABEL_DATE, 1}, {LABEL_HOUR, 1}},
    {15 * SECONDS_PER_MINUTE, {LABEL_DATE, 1}, {LABEL_HOUR, 3}},
    {SECONDS_PER_HOUR, {LABEL_DATE, 1}, {LABEL_HOUR, 12}},
    {4 * SECONDS_PER_HOUR, {LABEL_MONTH, 1}, {LABEL_DAY, 1}},
    {SECONDS_PER_DAY, {LABEL_MONTH, 1}, {LABEL_DAY, 5}},
    {5 * SECONDS_PER_DAY, {LABEL_YEAR, 1}, {LABEL_SHORT_MONTH, 1}},
    {30 * SECONDS_PER_DAY, {LABEL_YEAR, 1}, {LABEL_NONE, 1}},
};

int64_t axis_step(const TimeAxis *axis)
{
    return zooms[axis->zoom].step;
}

int64_t axis_time(const TimeAxis *axis, int column)
{
    return axis->start + column * axis_step(axis);
}

Period axis_period(const TimeAxis *axis)
{
    return (Period){axis->start, axis_time(axis, axis->width)};
}

int axis_column(const TimeAxis *axis, int64_t time)
{
    if (time < axis->start) {
        return -1;
    }
    int64_t column = (time - axis->start) / axis_step(axis);
    return column < axis->width ? (int)column : axis->width;
}

void axis_centre(TimeAxis *axis, int64_t time)
{
    int64_t step = axis_step(axis);
    int64_t into_column = (time % step + step) % step;
    axis->start = time - into_column - axis->width / 2 * step;
}

static const char *label_at(Arena *arena, const Calendar *calendar, Labels labels, int64_t time)
{
    enum {
        SHORT_NAME = 3
    };
    Error beyond_the_years;
    if (!time_check(calendar, time, &beyond_the_years)) {
        return "";
    }
    Date date = calendar_date(calendar, time);
    const char *month = calendar->months.items[date.month].name;
    const char *in_full = time_format(arena, calendar, time);
    int hour = date.second / SECONDS_PER_HOUR;
    switch (labels.type) {
    case LABEL_HOUR:
        return text_format(arena, "%02d:00", hour - hour % labels.every);
    case LABEL_DAY:
        return text_format(arena, "%d", date.day - (date.day - 1) % labels.every);
    case LABEL_SHORT_MONTH:
        return text_slice(arena, month, month + unicode_fitting(month, SHORT_NAME));
    case LABEL_DATE:
        return text_slice(arena, in_full, strrchr(in_full, ' '));
    case LABEL_MONTH:
        return text_format(arena, "%s %d", month, date.year);
    case LABEL_YEAR:
        return text_format(arena, "%d", date.year);
    default:
        return "";
    }
}

/* A label stands at the start of the columns that share it, if it fits there whole. */
static void draw_labels(Ui *ui, const TimeAxis *axis, const Calendar *calendar, Labels labels,
                        Area row, Style style)
{
    Arena *arena = ui->work->arena;
    const char *label = label_at(arena, calendar, labels, axis_time(axis, -1));
    const char *tick = "";
    int first = 0;
    for (int column = 0; column <= axis->width; column++) {
        const char *next = label_at(arena, calendar, labels, axis_time(axis, column));
        if (column < axis->width && text_equal(next, label)) {
            continue;
        }
        Area rest = draw_run(ui, area_span(row, first, column - first), tick, TONE_DIM);
        bool is_true_here = *tick || labels.type >= LABEL_DATE;
        if (is_true_here && unicode_width(label) <= rest.width) {
            draw_run(ui, rest, label, style);
        }
        label = next;
        tick = "│";
        first = column;
    }
}

static void draw_ruler(Ui *ui, const TimeAxis *axis, int64_t now, int64_t cursor, Area row)
{
    int present = axis_column(axis, now);
    int selected = axis_column(axis, cursor);
    for (int column = 0; column < axis->width; column++) {
        draw_run(ui, area_span(row, column, 1), column == selected ? "┬" : "┄",
                 column == selected ? TONE_STRONG : TONE_DIM);
    }
    int word = unicode_width("now");
    const char *mark = "▼now";
    if (present < 0) {
        mark = "◀now";
    } else if (present + word >= axis->width) {
        mark = present < axis->width ? "now▼" : "now▶";
        present = min_int(present, axis->width - 1) - word;
    }
    draw_run(ui, area_span(row, max_int(present, 0), word + 1), mark, TONE_GOOD | STYLE_BOLD);
}

void axis_draw(Ui *ui, const TimeAxis *axis, const Clock *clock, int64_t cursor, Area area)
{
    const Calendar *calendar = &clock->calendar;
    draw_labels(ui, axis, calendar, zooms[axis->zoom].upper, area_row(area, 0), TONE_STRONG);
    draw_labels(ui, axis, calendar, zooms[axis->zoom].lower, area_row(area, 1), TONE_PLAIN);
    draw_ruler(ui, axis, clock->now, cursor, area_row(area, 2));
}
