#include "tui/list/list.h"

#include "base/unicode.h"
#include "model/field_value.h"
#include "model/world/item.h"
#include "report/view/plight_text.h"
#include "report/view/stat_block.h"
#include "tui/frame.h"
#include "tui/list/record_page.h"
#include "tui/shape/shape_draw.h"

enum {
    PREVIEW_FROM = 106, /* columns inside the frame */
    PICTURE_FROM = 60,
    PREVIEW_WIDEST = 80,
    PREVIEW_GAP = 4,
    COLUMN_GAP = 2,
};

static const char *note_on(Arena *arena, const Record *record)
{
    if (record->kind == KIND_ITEM || record->kind == KIND_GEAR) {
        return item_caption(arena, record);
    }
    if (record->kind == KIND_CHARACTER || record->kind == KIND_MONSTER) {
        return view_caption(arena, record);
    }
    return record_text(record, F_SHORT_DESC);
}

static Tone tone_of_row(Arena *arena, const Record *record)
{
    Tone wounded = tone_of_word(gravest_condition(arena, record));
    if (wounded != TONE_PLAIN) {
        return wounded;
    }
    return record_flag(record, F_PC) ? TONE_STRONG : TONE_PLAIN;
}

static void draw_row(Ui *ui, Area row, ListColumns shown, const Record *record, Style selection)
{
    Arena *arena = ui->work->arena;
    Column *columns = ARENA_ARRAY(arena, Column, shown.count);
    const char **cells = ARENA_ARRAY(arena, const char *, shown.count);
    for (size_t i = 0; i < shown.count; i++) {
        const ListColumn *column = &shown.items[i];
        columns[i] = column->column;
        cells[i] = column->text ? column->text(arena, record)
                                : record_format(arena, record, column->field);
    }
    draw_cells(ui, row, columns, shown.count, cells, tone_of_row(arena, record) | selection);
}

static void draw_headers(Ui *ui, const List *list, Area row, ListColumns shown)
{
    for (size_t i = 0; i < shown.count; i++) {
        const Column *column = &shown.items[i].column;
        bool sorted = shown.items[i].field == list->sort && !list->by_match;
        const char *arrow = list->descending ? "↓" : "↑";
        const char *header =
            text_format(ui->work->arena, "%s%s", column->header, sorted ? arrow : "");
        Area place = area_span(row, 0, column->width);
        (column->numeric ? draw_right : draw_text)(ui, place, header,
                                                   sorted ? TONE_STRONG : TONE_DIM);
        ui_hotspot(ui, place, ACTION_SORT_BY, (int)shown.items[i].field);
        row = area_span(row, column->width + COLUMN_GAP, row.width);
    }
}

static const char *why_empty(const List *list)
{
    if (!listing_rows_are_all_known(list->records.rows)) {
        return "Searching…";
    }
    if (list->filters.count > 0) {
        return "Nothing matches. F clears the filters.";
    }
    return list_is_searched(list) ? "Nothing matches. Esc ends the search."
                                  : list->shape.when_empty;
}

static void draw_table(Ui *ui, List *list, Area area)
{
    ListColumns shown = list_shape_fit(ui->work->arena, &list->shape, area.width, list->sort);
    Area rows = area_below(area, 1);
    ListCursor *cursor = &list->records.cursor;
    size_t count = record_cursor_count(&list->records);

    draw_headers(ui, list, area_row(area, 0), shown);
    list_cursor_fit(cursor, count, rows.height);
    for (int i = cursor->top; i < list_cursor_end(cursor, count); i++) {
        const Record *record = record_cursor_load(ui, &list->records, i);
        if (record) {
            draw_row(ui, list_cursor_row(ui, cursor, rows, i), shown, record,
                     i == cursor->selected ? STYLE_REVERSE : 0);
        }
    }
    if (count == 0) {
        draw_wrapped(ui, rows, why_empty(list), TONE_DIM);
    }
    list_cursor_draw_marks(ui, cursor, rows, count);
}

static void draw_filters(Ui *ui, const List *list, Area row)
{
    static const char hint[] = "  F clears";
    Area text = area_span(row, 0, row.width - unicode_width(hint));
    ui_hotspot(ui, text, ACTION_FILTER, 0);
    text = draw_run(ui, text, "Filter: ", TONE_NOTICE);
    text = draw_run(ui, text, list_filters_text(ui, list), TONE_STRONG);
    Area rest = {text.x, row.y, unicode_width(hint), 1};
    ui_hotspot(ui, rest, ACTION_UNFILTER, 0);
    draw_run(ui, rest, hint, TONE_DIM);
}

/* Returns what is left for the list. */
static Area draw_preview(Ui *ui, Area inside, KindId kind, const Record *selected)
{
    bool is_picture = kind == KIND_SHAPE;
    if (inside.width < (is_picture ? PICTURE_FROM : PREVIEW_FROM)) {
        return inside;
    }
    int width = min_int(PREVIEW_WIDEST, max_int(SHAPE_PROJECTIONS_WIDTH, inside.width * 2 / 5));
    Area left = area_span(inside, 0, inside.width - width - PREVIEW_GAP);
    for (int row = 0; row < inside.height; row++) {
        draw_run(ui, area_span(area_row(inside, row), left.width + 1, 1), "│", TONE_DIM);
    }
    if (selected) {
        (is_picture ? shape_draw_record : record_page_preview)(
            ui, area_span(inside, inside.width - width, width), selected);
    }
    return left;
}

void list_draw(Ui *ui, void *state)
{
    List *list = state;
    Arena *arena = ui->work->arena;
    RecordCursor *records = &list->records;
    if (record_cursor_read(ui, records) && !list_is_searched(list)) {
        ui_check(ui, listing_rows_reach(ui->work, records->rows, SIZE_MAX, EFFORT_PAUSE));
    }
    const Record *selected = record_cursor_load(ui, records, records->cursor.selected);
    const char *title = text_format(arena, "%s · %s%s", list->shape.title,
                                    text_thousands(arena, (int64_t)record_cursor_count(records)),
                                    listing_rows_are_all_known(records->rows) ? "" : "+");
    Area area = draw_frame(ui, (Frame){.title = title,
                                       .tone = tone_of_kind(list->kind),
                                       .note = selected ? note_on(arena, selected) : NULL,
                                       .note_tone = TONE_CALM});
    area = draw_preview(ui, area, list->kind, selected);

    if (list->search.active || list_is_searched(list)) {
        search_bar_draw(ui, &list->search, area_row(area, area.height - 1));
        area.height--;
    }
    if (list->filters.count > 0) {
        draw_filters(ui, list, area_row(area, area.height - 1));
        area.height--;
    }
    draw_table(ui, list, area);
}
