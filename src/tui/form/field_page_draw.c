/* Editable fields are bright and underlined, and computed ones dim. */
#include "tui/form/field_page.h"

#include "base/unicode.h"
#include "model/explanation.h"
#include "model/field_value.h"
#include "tui/draw.h"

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

/* The prose fields share the rows that the terminal has over, or give up those that it lacks. */
static FieldPlace fitted(const FieldPage *page, Area area, size_t index)
{
    int prose_fields = 0;
    int prose_above = 0;
    for (size_t i = 0; i < page->count; i++) {
        prose_fields += page->places[i].rows > 1;
        prose_above += page->places[i].rows > 1 && i < index;
    }
    FieldPlace place = page->places[index];
    int share = prose_fields ? max_int(-2, (area.height - page->rows) / prose_fields) : 0;
    place.row += share * prose_above;
    place.rows = place.rows > 1 ? place.rows + share : 1;
    return place;
}

static Style style_of(const Draft *draft, FieldId field, bool focused)
{
    Style style =
        draft_is_computed(draft_character(draft), field) ? TONE_DIM : TONE_STRONG | STYLE_UNDERLINE;
    if (draft->problems[field]) {
        style = TONE_BAD | STYLE_BOLD | STYLE_UNDERLINE;
    } else if (assignments_get(draft->edits, field)) {
        style = TONE_NOTICE | STYLE_BOLD | STYLE_UNDERLINE;
    }
    return focused && fields[field].type != TYPE_PROSE ? style | STYLE_REVERSE : style;
}

static const char *shown_text(Arena *arena, const Draft *draft, FieldId field)
{
    const Character *character = draft_character(draft);
    if (fields[field].type == TYPE_BOOL) {
        return record_flag(character->record, field) ? "[x]" : "[ ]";
    }
    const char *text = draft->problems[field] ? assignments_get(draft->edits, field)
                                              : draft_field_text(arena, character, field);
    return text_or(text, "");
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
    const Character *character = draft_character(draft);
    text_input_draw(ui, &page->input, area, style);
    Area rest = area_span(area, ui->cursor_x - area.x, area.width);
    if (page->input.text.length == 0 && draft_is_computed(character, field)) {
        draw_text(ui, area, shown_text(ui->work->arena, draft, field), TONE_DIM | STYLE_REVERSE);
    } else if (page->input.cursor == page->input.text.length && !draft->problems[field] &&
               draft_is_typed_over(character, field)) {
        draw_run(ui, rest, "*", style);
    }
}

static void draw_value(Ui *ui, FieldPage *page, const Draft *draft, size_t index, Area area)
{
    FieldId field = page->places[index].field;
    FieldType type = fields[field].type;
    bool focused = index == page->focus;
    Style style = style_of(draft, field, focused);
    const char *text = shown_text(ui->work->arena, draft, field);
    const char *mark = draft_is_typed_over(draft_character(draft), field) ? "*" : "";

    if (type == TYPE_PROSE && focused) {
        text_input_draw_lines(ui, &page->input, area, style);
    } else if (type == TYPE_PROSE) {
        draw_prose(ui, text, area, style);
    } else if (focused && !field_is_picked(field) && type != TYPE_BOOL &&
               !field_is(field, FIELD_READ_ONLY)) {
        draw_typing(ui, page, draft, area, style);
    } else {
        Area room = area_span(area, 0, area.width - field_is_picked(field));
        const char *cut = unicode_cut(ui->work->arena, text, room.width - (*mark != '\0'));
        draw_text(ui, room, text_format(ui->work->arena, "%s%s", cut, mark), style);
        draw_run(ui, area_span(area, room.width, 1), "▾", style);
    }
}

void field_page_draw(Ui *ui, FieldPage *page, const Draft *draft, Area area)
{
    FieldPlace focused = fitted(page, area, page->focus);
    page->scroll = clamp_int(page->scroll, focused.row + focused.rows - area.height, focused.row);
    page->scroll = area.height >= page->rows ? 0 : max_int(0, page->scroll);
    for (size_t i = 0; i < page->count; i++) {
        FieldPlace place = fitted(page, area, i);
        Area value = field_page_area(page, area, place.row, place.x, place.width);
        if (value.height == 0) {
            continue;
        }
        value.height = min_int(place.rows, area.y + area.height - value.y);
        value.width =
            fields[place.field].type == TYPE_BOOL ? min_int(place.width, area.width) : value.width;
        draw_run(ui, field_page_area(page, area, place.row, place.label_x, place.x - place.label_x),
                 place.label, TONE_PLAIN);
        draw_value(ui, page, draft, i, value);
        ui_hotspot(ui, value, ACTION_POINT, (int)i);
    }
}

const char *field_page_note(Arena *arena, const FieldPage *page, const Draft *draft, Tone *tone)
{
    FieldId field = field_page_field(page);
    const Character *character = draft_character(draft);
    *tone = draft->problems[field] ? TONE_BAD : TONE_CALM;
    const char *note = text_or(draft->problems[field], explanation_of(arena, character, field));
    if (note) {
        bool typed = !draft->problems[field] && draft_is_typed_over(character, field);
        return text_format(arena, "%s%s", note,
                           typed ? ". Ctrl-U returns to the computed value." : "");
    }
    *tone = TONE_DIM;
    if (field_is_picked(field) || fields[field].type == TYPE_BOOL) {
        return field_is_picked(field) ? "Enter or a letter opens the list." : "Space switches it.";
    }
    if (fields[field].type == TYPE_LIST || fields[field].grammar == GRAMMAR_CLASS_LEVELS) {
        return text_format(arena, "Write it like this: %s", field_takes(arena, field));
    }
    bool free_text = fields[field].type <= TYPE_PROSE && !fields[field].grammar;
    return free_text
               ? NULL
               : text_format(arena, "%s takes %s", fields[field].label, field_takes(arena, field));
}
