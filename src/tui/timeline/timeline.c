#include "tui/timeline/timeline.h"

#include "rules/time/time_parse.h"

Timeline timeline_new(void)
{
    return (Timeline){.arena = arena_new(), .axis.zoom = ZOOM_USUAL, .in_view.arena = arena_new()};
}

void timeline_free(Timeline *timeline)
{
    arena_free(timeline->arena);
    arena_free(timeline->in_view.arena);
}

Value timeline_character(const Timeline *timeline)
{
    size_t lane = (size_t)timeline->lanes.selected;
    return lane < timeline->characters.count ? timeline->characters.items[lane] : value_null();
}

void timeline_select(Timeline *timeline, int64_t character)
{
    for (size_t i = 0; i < timeline->characters.count; i++) {
        if (timeline->characters.items[i].number == character) {
            timeline->lanes.selected = (int)i;
        }
    }
}

static bool load_characters(Work *work, ValueList *characters)
{
    Query query = query_begin(
        work,
        "SELECT id, name FROM character c"
        " ORDER BY id IN (SELECT character_id FROM party_member) DESC,"
        " EXISTS (SELECT 1 FROM routine WHERE character_id = c.id)"
        "  OR EXISTS (SELECT 1 FROM character_location WHERE character_id = c.id AND NOT placed)"
        "  DESC, name_key, id",
        NO_ARGS);
    while (query_next(&query)) {
        LIST_PUSH(work->arena, characters,
                  value_reference(query_number(&query, 0), query_text(&query, 1)));
    }
    return query_end(&query);
}

void timeline_reload(Ui *ui, Timeline *timeline)
{
    int64_t selected = timeline_character(timeline).number;
    arena_reset(timeline->arena);
    timeline->characters = (ValueList){0};
    timeline->in_view.is_loaded = false;
    Work work = ui_work_in(ui, timeline->arena);
    if (!ui_check(ui, clock_load(&work, &timeline->clock) &&
                          load_characters(&work, &timeline->characters))) {
        timeline->characters = (ValueList){0};
        return;
    }
    list_cursor_fit(&timeline->lanes, timeline->characters.count, timeline->lanes.height);
    timeline_select(timeline, selected);
    timeline->time = timeline->has_started ? timeline->time : timeline->clock.now;
    timeline->has_started = true;
}

/* With the place where the character is before its first stay. */
static bool load_trail(Work *work, int64_t character, Period period, Visits *trail)
{
    Visit first;
    Visits visits;
    if (!trail_at(work, character, period.from, &first) ||
        !trail_of(work, character, period, &visits)) {
        return false;
    }
    if (first.period.from != BEFORE_ALL) {
        *trail = visits;
        return true;
    }
    LIST_PUSH(work->arena, trail, first);
    for (size_t i = 0; i < visits.count; i++) {
        LIST_PUSH(work->arena, trail, visits.items[i]);
    }
    return true;
}

static void load_lanes(Ui *ui, Timeline *timeline)
{
    LanesInView *view = &timeline->in_view;
    Period period = axis_period(&timeline->axis);
    int top = timeline->lanes.top;
    int end = list_cursor_end(&timeline->lanes, timeline->characters.count);
    if (view->is_loaded && view->top == top && view->end == end &&
        view->period.from == period.from && view->period.until == period.until) {
        return;
    }
    Work work = ui_work_in(ui, view->arena);
    arena_reset(work.arena);
    *view = (LanesInView){work.arena,
                          true,
                          period,
                          top,
                          end,
                          ARENA_ARRAY(work.arena, Visits, (size_t)(end - top)),
                          ARENA_ARRAY(work.arena, const char *, (size_t)(end - top))};
    for (int lane = top; lane < end; lane++) {
        int64_t character = timeline->characters.items[lane].number;
        if (!load_trail(&work, character, period, &view->trails[lane - top])) {
            view->problems[lane - top] = text_copy(work.arena, work.error->message);
        }
    }
}

void timeline_fit(Ui *ui, Timeline *timeline, int width, int height)
{
    TimeAxis *axis = &timeline->axis;
    int column = axis_column(axis, timeline->time);
    if (axis->width != width || column < 0 || column >= width) {
        axis->width = width;
        axis_centre(axis, timeline->time);
    }
    list_cursor_fit(&timeline->lanes, timeline->characters.count, height);
    load_lanes(ui, timeline);
}

void timeline_go(Ui *ui, Timeline *timeline, int64_t time)
{
    if (ui_check(ui, time_check(&timeline->clock.calendar, time, ui->work->error))) {
        timeline->time = time;
    }
}

bool timeline_visit_at(Ui *ui, const Timeline *timeline, int64_t time, Visit *visit)
{
    return ui_check(ui, trail_at(ui->work, timeline_character(timeline).number, time, visit));
}
