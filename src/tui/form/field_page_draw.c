/* Editable fields are bright and underlined, and computed ones dim. */
#include "tui/form/field_page.h"

#include "base/unicode.h"
#include "tui/draw.h"
#include "tui/form/field_pick.h"
#include "tui/widget/list_cursor.h"

enum {
    WIDEST_PAGE = 130
};

static int stretched(Area area, int x)
{
    return x * min_int(area.width, WIDEST_PAGE) / PAGE_WIDTH;
}

Area field_page_area(const FieldPage *page, Area area, int row, int x, int width)
{
    int start = stretched(area, x);
    return area_span(area_row(area, row - page->scroll), start, stretched(area, x + width) - start);
}

static int rows_needed(const FieldPage *page)
{
    int rows = 0;
    for (size_t i = 0; i < page->layout.count; i++) {
        rows = max_int(rows, page->layout.places[i].row + page->layout.places[i].rows);
    }
    return rows;
}

/* The prose fields share the rows that the terminal has over, or give up those that it lacks. */
static FieldPlace fitted(const FieldPage *page, Area area, size_t index)
{
    int prose_fields = 0;
    int prose_above = 0;
    for (size_t i = 0; i < page->layout.count; i++) {
        prose_fields += page->layout.places[i].rows > 1;
        prose_above += page->layout.places[i].rows > 1 && i < index;
    }
    FieldPlace place = page->layout.places[index];
    int share = prose_fields ? max_int(-2, (area.height - rows_needed(page)) / prose_fields) : 0;
    place.row += share * prose_above;
    place.rows = place.rows > 1 ? place.rows + share : 1;
    return place;
}

static Style style_of(const Draft *draft, FieldId field, bool focused)
{
    Style style =
        version_is_computed(draft->plan.planned, field) ? TONE_DIM : TONE_STRONG | STYLE_UNDERLINE;
    if (draft->problems[field] || draft->plan.clashes[field]) {
        style = TONE_BAD | STYLE_BOLD | STYLE_UNDERLINE;
    } else if (draft_typed(draft, field)) {
        style = TONE_NOTICE | STYLE_BOLD | STYLE_UNDERLINE;
    }
    return focused && fields[field].type != TYPE_PROSE ? style | STYLE_REVERSE : style;
}

static const char *shown_text(Arena *arena, const Draft *draft, FieldId field)
{
    Version planned = draft->plan.planned;
    if (fields[field].type == TYPE_BOOL) {
        return record_flag(planned.record, field) ? "[x]" : "[ ]";
    }
    const char *text =
        draft->problems[field] ? draft_typed(draft, field) : version_text(arena, planned, field);
    return field_picked_words(arena, field, text_or(text, ""));
}

static void draw_prose(Ui *ui, const char *text, Area area, Style style)
{
    for (int row = 0; row < area.height; row++) {
        draw_text(ui, area_row(area, row), "", style);
    }
    draw_wrapped(ui, area_span(area, 0, area.width - 1), text, style);
}

/* An emptied field shows the value that it falls back on, until something is typed. */
static void draw_typing(Ui *ui, const FieldPage *page, const Draft *draft, Area area, Style style)
{
    FieldId field = field_page_field(page);
    Version planned = draft->plan.planned;
    text_input_draw(ui, &page->input, area, style);
    Area rest = area_span(area, ui->cursor_x - area.x, area.width);
    if (page->input.text.length == 0 && version_is_computed(planned, field)) {
        draw_text(ui, area, shown_text(ui->work->arena, draft, field), TONE_DIM | STYLE_REVERSE);
    } else if (page->input.cursor == page->input.text.length && !draft->problems[field] &&
               version_is_typed_over(planned, field)) {
        draw_run(ui, rest, "*", style);
    }
}

static void draw_value(Ui *ui, FieldPage *page, const Draft *draft, size_t index, Area area)
{
    FieldId field = page->layout.places[index].field;
    FieldType type = fields[field].type;
    bool focused = index == page->focus;
    Style style = style_of(draft, field, focused);
    const char *text = shown_text(ui->work->arena, draft, field);
    const char *mark = version_is_typed_over(draft->plan.planned, field) ? "*" : "";

    if (type == TYPE_PROSE && focused) {
        text_input_draw_lines(ui, &page->input, area, style);
    } else if (type == TYPE_PROSE) {
        draw_prose(ui, text, area, style);
    } else if (focused && !field_is_picked(field) && type != TYPE_BOOL &&
               field_is_writable(draft->change.kind, field)) {
        draw_typing(ui, page, draft, area, style);
    } else {
        Area room = area_span(area, 0, area.width - field_is_picked(field));
        const char *cut = unicode_cut(ui->work->arena, text, room.width - (*mark != '\0'));
        draw_text(ui, room, text_format(ui->work->arena, "%s%s", cut, mark), style);
        draw_run(ui, area_span(area, room.width, 1), "▾", style);
    }
}

static void draw_place(Ui *ui, FieldPage *page, const Draft *draft, size_t index, Area area)
{
    FieldPlace place = fitted(page, area, index);
    Area value = field_page_area(page, area, place.row, place.x, place.width);
    if (value.height == 0) {
        return;
    }
    bool is_checkbox = fields[place.field].type == TYPE_BOOL;
    value.height = min_int(place.rows, area.y + area.height - value.y);
    value.width = is_checkbox ? min_int(place.width, area.width) : value.width;
    Area label = field_page_area(page, area, place.row, place.label_x, place.x - place.label_x);
    draw_run(ui, area_span(label, 0, label.width - 1), place.label, TONE_PLAIN);
    /* A mark says what the colour says. */
    if (draft->problems[place.field] || draft->plan.clashes[place.field]) {
        draw_run(ui, area_span(label, label.width - 1, 1), "!", TONE_BAD | STYLE_BOLD);
    }
    ui_hotspot(ui, label, ACTION_POINT, (int)index);
    ui_hotspot(ui, value, is_checkbox ? ACTION_PRESS_FIELD : ACTION_POINT, (int)index);
    if (field_is_picked(place.field)) {
        ui_hotspot(ui, area_span(value, value.width - 1, 1), ACTION_PRESS_FIELD, (int)index);
    }
    draw_value(ui, page, draft, index, value);
}

void field_page_draw(Ui *ui, FieldPage *page, const Draft *draft, Area area)
{
    page->layout = area.width < PAGE_WIDTH ? page->narrow : page->wide;
    FieldPlace focused = fitted(page, area, page->focus);
    page->scroll = clamp_int(page->scroll, focused.row + focused.rows - area.height, focused.row);
    page->scroll = area.height >= rows_needed(page) ? 0 : max_int(0, page->scroll);
    for (size_t i = 0; i < page->layout.count; i++) {
        draw_place(ui, page, draft, i, area);
    }
    FieldPlace last = fitted(page, area, page->layout.count - 1);
    list_cursor_draw_marks(ui, &(ListCursor){.top = page->scroll, .height = area.height}, area,
                           (size_t)last.row + (size_t)last.rows);
    if (page->layout.draw_extras) {
        page->layout.draw_extras(ui, page, draft, area);
    }
}
