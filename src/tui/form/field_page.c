/* Moving among a page's fields, and changing them. */
#include "tui/form/field_page.h"

#include "base/unicode.h"
#include "model/listing.h"
#include "tui/widget/picker.h"

#include <inttypes.h>
#include <stdlib.h>

FieldId field_page_field(const FieldPage *page)
{
    return page->places[page->focus].field;
}

void field_page_focus(FieldPage *page, const Draft *draft, size_t index)
{
    page->focus = index;
    page->untouched = true;
    FieldId field = field_page_field(page);
    const char *edit = assignments_get(draft->edits, field);
    const char *planned = draft_field_text(draft->work.arena, draft_character(draft), field);
    text_input_reset(&page->input, draft->arena,
                     text_or(edit, draft->problems[field] ? "" : planned));
}

bool field_page_focus_field(FieldPage *page, const Draft *draft, FieldId field)
{
    for (size_t i = 0; i < page->count; i++) {
        if (page->places[i].field == field) {
            field_page_focus(page, draft, i);
            return true;
        }
    }
    return false;
}

/* The nearest field in one direction; rows count for more than columns. */
static size_t neighbour(const FieldPage *page, int down, int right)
{
    const FieldPlace *from = &page->places[page->focus];
    size_t nearest = page->focus;
    int nearest_distance = INT32_MAX;
    for (size_t i = 0; i < page->count; i++) {
        int rows = page->places[i].row - from->row;
        int columns = page->places[i].label_x - from->label_x;
        bool that_way = down ? rows * down > 0 : rows == 0 && columns * right > 0;
        int distance = abs(rows) * PAGE_WIDTH + abs(columns);
        if (that_way && distance < nearest_distance) {
            nearest = i;
            nearest_distance = distance;
        }
    }
    return nearest;
}

static bool move_focus(FieldPage *page, const Draft *draft, Input input)
{
    size_t target = 0;
    switch (input.action) {
    case ACTION_NEXT:
        target = (page->focus + 1) % page->count;
        break;
    case ACTION_PREVIOUS:
        target = (page->focus + page->count - 1) % page->count;
        break;
    case ACTION_UP:
    case ACTION_DOWN:
        target = neighbour(page, input.action == ACTION_DOWN ? 1 : -1, 0);
        break;
    case ACTION_LEFT:
    case ACTION_RIGHT:
        target = neighbour(page, 0, input.action == ACTION_RIGHT ? 1 : -1);
        break;
    case ACTION_POINT:
        target = (size_t)input.index;
        break;
    default:
        return false;
    }
    if (target != page->focus) {
        field_page_focus(page, draft, target);
    }
    return true;
}

static bool list_options(Work *work, FieldId field, ValueList *options)
{
    const Field *descriptor = &fields[field];
    *options = (ValueList){0};
    if (descriptor->type == TYPE_REFERENCE && !listing_names(work, descriptor->target, options)) {
        return false;
    }
    for (const char *const *choice = descriptor->choices; choice && *choice; choice++) {
        LIST_PUSH(work->arena, options, value_text(*choice));
    }
    Value nothing = {.type = VALUE_NULL,
                     .text = field_is(field, FIELD_DERIVED) ? "(automatic)" : "(none)"};
    LIST_PUSH(work->arena, options, nothing);
    return true;
}

/* Typing opens the list too, narrowed by what was typed. */
static void pick(Ui *ui, Draft *draft, FieldId field, Input input)
{
    Buffer search = {.arena = ui->work->arena};
    if (input.action == ACTION_TYPE && input.character != ' ') {
        unicode_encode(&search, input.character);
    }
    ValueList options;
    Value chosen = draft_character(draft)->record->values[field];
    if (!ui_check(ui, list_options(ui->work, field, &options)) ||
        !picker_choose(ui, fields[field].label, options, buffer_text(&search), &chosen)) {
        return;
    }
    const char *by_id = text_format(ui->work->arena, "@%" PRId64, chosen.number);
    const char *text = chosen.type == VALUE_NUMBER ? by_id : chosen.text;
    draft_edit(ui, draft, field, chosen.type == VALUE_NULL ? "" : text);
}

static void handle_untyped(Ui *ui, Draft *draft, FieldId field, Input input)
{
    bool is_on = record_flag(draft_character(draft)->record, field);
    if (input.action == ACTION_CLEAR || input.action == ACTION_ERASE_AT ||
        input.action == ACTION_ERASE_BEFORE) {
        draft_edit(ui, draft, field, "");
    } else if (input.action != ACTION_OPEN && input.action != ACTION_TYPE) {
        return;
    } else if (field_is_picked(field)) {
        pick(ui, draft, field, input);
    } else if (input.character == 'y' || input.character == 'n') {
        draft_edit(ui, draft, field, input.character == 'y' ? "yes" : "no");
    } else if (input.action == ACTION_OPEN || input.character == ' ' || input.character == 'x') {
        draft_edit(ui, draft, field, is_on ? "no" : "yes");
    }
}

static bool is_number(FieldId field)
{
    FieldType type = fields[field].type;
    return type == TYPE_NUMBER || type == TYPE_SCORE || type == TYPE_RATING;
}

/* False for an input that the text has no use for, such as Right at its end. */
static bool handle_text(Ui *ui, FieldPage *page, Draft *draft, Input input)
{
    FieldId field = field_page_field(page);
    TextInput *text = &page->input;
    bool is_prose = fields[field].type == TYPE_PROSE;
    bool passing = page->untouched && is_number(field);
    if ((input.action == ACTION_LEFT && (passing || text->cursor == 0)) ||
        (input.action == ACTION_RIGHT && text->cursor == text->text.length)) {
        return false;
    }
    if (is_prose && text_input_move_in_lines(text, input.action)) {
        return true;
    }
    const char *before = text_copy(ui->work->arena, text_input_text(text));
    if (passing && input.action == ACTION_TYPE) {
        text_input_handle(text, (Input){.action = ACTION_CLEAR});
    }
    if (is_prose && input.action == ACTION_OPEN) {
        text_input_insert(text, '\n');
    } else if (!text_input_handle(text, input)) {
        return false;
    }
    page->untouched = false;
    if (input.action == ACTION_TYPE || !text_equal(before, text_input_text(text))) {
        draft_edit(ui, draft, field, text_input_text(text));
    }
    return true;
}

void field_page_handle(Ui *ui, FieldPage *page, Draft *draft, Input input)
{
    FieldId field = field_page_field(page);
    bool writable = !field_is(field, FIELD_READ_ONLY);
    bool is_typed = writable && !field_is_picked(field) && fields[field].type != TYPE_BOOL;
    if ((is_typed && handle_text(ui, page, draft, input)) || move_focus(page, draft, input)) {
        return;
    }
    if (writable && !is_typed) {
        handle_untyped(ui, draft, field, input);
    } else if (input.action == ACTION_OPEN) {
        move_focus(page, draft, (Input){.action = ACTION_NEXT});
    }
}
