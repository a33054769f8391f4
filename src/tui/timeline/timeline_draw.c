#include "tui/timeline/timeline_draw.h"

#include "base/unicode.h"
#include "rules/time/duration.h"
#include "tui/frame.h"
#include "tui/timeline/stay_actions.h"

enum {
    COMPANY_NAMED_MAX = 4
};

/* One column of one lane. */
typedef struct {
    const Visit *visit; /* the last that it holds, or NULL */
    bool is_shared;     /* in a meeting of the selected character */
} Cell;

typedef struct {
    int first;
    int last;
} Columns;

static Columns columns_of(const TimeAxis *axis, Period period)
{
    return (Columns){max_int(axis_column(axis, period.from), 0),
                     min_int(axis_column(axis, period.until - 1), axis->width - 1)};
}

static Cell *cells_of(Arena *arena, const Timeline *timeline, int lane, Meetings meetings)
{
    const TimeAxis *axis = &timeline->axis;
    Cell *cells = ARENA_ARRAY(arena, Cell, (size_t)axis->width);
    Visits trail = timeline->in_view.trails[lane - timeline->in_view.top];
    for (size_t i = 0; i < trail.count; i++) {
        const Visit *visit = &trail.items[i];
        Columns columns = columns_of(axis, visit->period);
        for (int column = columns.first; column <= columns.last; column++) {
            cells[column].visit = visit->stay.location.type ? visit : NULL;
        }
    }
    int64_t character = timeline->characters.items[lane].number;
    for (size_t i = 0; i < meetings.count; i++) {
        const Meeting *meeting = &meetings.items[i];
        Columns columns = columns_of(axis, meeting->period);
        bool takes_part = meeting->characters[0].number == character ||
                          meeting->characters[1].number == character;
        for (int column = columns.first; takes_part && column <= columns.last; column++) {
            cells[column].is_shared = true;
        }
    }
    return cells;
}

static Style style_of(const Timeline *timeline, const Cell *cells, int column, int cursor)
{
    const Visit *visit = cells[column].visit;
    Style selection = column == cursor ? STYLE_REVERSE : 0;
    if (cells[column].is_shared) {
        return TONE_NOTICE | STYLE_BOLD | selection;
    }
    if (!visit || visit->period.from == BEFORE_ALL) {
        return TONE_DIM | selection;
    }
    return (visit->period.from > timeline->clock.now ? TONE_COOL : TONE_PLAIN) | selection;
}

static const char *line_of(const Timeline *timeline, Cell cell, int column)
{
    const TimeAxis *axis = &timeline->axis;
    if (!cell.visit && !cell.is_shared) {
        return column == axis_column(axis, timeline->clock.now) ? "┊" : " ";
    }
    if (cell.visit && column == axis_column(axis, cell.visit->period.from)) {
        return cell.is_shared ? "╞" : "├";
    }
    return cell.is_shared ? "═" : "─";
}

/* Letter by letter, since a meeting or the cursor may cover a part of it. */
static void draw_name(Ui *ui, const Timeline *timeline, const Cell *cells, Columns bar, int cursor,
                      Area row)
{
    Arena *arena = ui->work->arena;
    const char *name = unicode_printable(arena, cells[bar.first].visit->stay.location.text);
    size_t length = unicode_fitting(name, bar.last - bar.first);
    int column = bar.first + 1;
    for (size_t at = 0; at < length && column <= bar.last; at = unicode_next(name, at)) {
        const char *letter = text_slice(arena, name + at, name + unicode_next(name, at));
        Style underline = cells[column].is_shared ? STYLE_UNDERLINE : 0;
        draw_run(ui, area_span(row, column, unicode_width(letter)), letter,
                 style_of(timeline, cells, column, cursor) | underline);
        column += unicode_width(letter);
    }
}

/* `cursor` is a column, or -1. */
static void draw_bars(Ui *ui, const Timeline *timeline, const Cell *cells, int cursor, Area row)
{
    int width = timeline->axis.width;
    int first = 0;
    for (int column = 0; column < width; column++) {
        draw_run(ui, area_span(row, column, 1), line_of(timeline, cells[column], column),
                 style_of(timeline, cells, column, cursor));
        if (column + 1 < width && cells[column + 1].visit == cells[column].visit) {
            continue;
        }
        if (cells[column].visit) {
            draw_name(ui, timeline, cells, (Columns){first, column}, cursor, row);
        }
        first = column + 1;
    }
}

static void draw_lane(Ui *ui, const Timeline *timeline, int lane, Meetings meetings, Area row)
{
    bool is_selected = lane == timeline->lanes.selected;
    const char *problem = timeline->in_view.problems[lane - timeline->in_view.top];
    Area bars = area_span(row, LANE_NAME_WIDTH, row.width);
    draw_text(ui, area_span(row, 0, LANE_NAME_WIDTH - 1), timeline->characters.items[lane].text,
              is_selected ? TONE_STRONG | STYLE_REVERSE : TONE_PLAIN);
    if (problem) {
        draw_text(ui, bars, problem, TONE_BAD);
        return;
    }
    draw_bars(ui, timeline, cells_of(ui->work->arena, timeline, lane, meetings),
              is_selected ? axis_column(&timeline->axis, timeline->time) : -1, bars);
}

static void add_company(Ui *ui, const Timeline *timeline, Value location, Buffer *note)
{
    Visits present = {0};
    ui_check(ui, visitors_at(ui->work, location.number, timeline->time, &present));
    int others = 0;
    for (size_t i = 0; i < present.count; i++) {
        Value other = present.items[i].stay.character;
        if (other.number != timeline_character(timeline).number && ++others <= COMPANY_NAMED_MAX) {
            buffer_format(note, "%s%s", others == 1 ? " With " : ", ", other.text);
        }
    }
    if (others > COMPANY_NAMED_MAX) {
        buffer_format(note, " and %d more", others - COMPANY_NAMED_MAX);
    }
    buffer_add(note, others > 0 ? "." : " Alone.");
}

static const char *note_of(Ui *ui, const Timeline *timeline)
{
    Buffer note = {.arena = ui->work->arena};
    Visit visit;
    if (!timeline_visit_at(ui, timeline, timeline->time, &visit) || !visit.stay.id.id) {
        return "Nowhere on the map. a adds a stay.";
    }
    buffer_format(&note, "%s.", visit_in_words(note.arena, &timeline->clock.calendar, &visit));
    if (visit.stay.location.type) {
        add_company(ui, timeline, visit.stay.location, &note);
    }
    if (visit.stay.note) {
        buffer_format(&note, " “%s”", visit.stay.note);
    }
    return buffer_text(&note);
}

void timeline_draw(Ui *ui, Timeline *timeline)
{
    Arena *arena = ui->work->arena;
    Value character = timeline_character(timeline);
    if (!character.type) {
        draw_frame(ui, (Frame){"Timeline", TONE_COOL, "There are no characters yet.", TONE_CALM});
        return;
    }
    const char *title = text_format(arena, "Timeline · %s · %s", character.text,
                                    time_format(arena, &timeline->clock.calendar, timeline->time));
    Area inside = draw_frame(ui, (Frame){title, TONE_COOL, note_of(ui, timeline), TONE_CALM});
    Area axis = area_span(inside, LANE_NAME_WIDTH, inside.width);
    Area lanes = area_below(inside, AXIS_ROWS);
    timeline_fit(ui, timeline, axis.width, lanes.height);
    axis_draw(ui, &timeline->axis, &timeline->clock, timeline->time, axis);
    draw_run(ui, area_span(area_row(inside, 1), 0, LANE_NAME_WIDTH),
             text_format(arena, "%s a column", duration_format(arena, axis_step(&timeline->axis))),
             TONE_DIM);

    Meetings meetings;
    if (!meetings_of(ui->work, character.number, axis_period(&timeline->axis), &meetings)) {
        meetings = (Meetings){0};
        draw_run(ui, area_row(inside, 2), "overlaps unknown", TONE_BAD);
    }
    for (int lane = timeline->in_view.top; lane < timeline->in_view.end; lane++) {
        draw_lane(ui, timeline, lane, meetings, list_cursor_row(ui, &timeline->lanes, lanes, lane));
    }
    list_cursor_draw_marks(ui, &timeline->lanes, lanes, timeline->characters.count);
}
