/* Changing the text, and moving along it. */
#include "tui/widget/text_input.h"

#include "base/scan.h"
#include "base/unicode.h"
#include "tui/widget/text_lines.h"

#include <string.h>

void text_input_reset(TextInput *input, Arena *arena, const char *text)
{
    *input = (TextInput){.text = input->text, .changes = input->changes, .column = -1};
    input->text.arena = arena;
    input->text.length = 0;
    buffer_add(&input->text, text);
    input->cursor = input->text.length;
}

const char *text_input_text(const TextInput *input)
{
    return text_or(input->text.bytes, "");
}

static void exchange(TextInput *input, TextChange *change)
{
    Buffer *text = &input->text;
    const char *start = buffer_text(text) + change->start;
    const char *taken = text_slice(text->arena, start, start + change->length);
    size_t length = strlen(change->other);
    size_t rest = text->length - change->start - change->length;

    buffer_add(text, change->other); /* only to make room */
    char *at = text->bytes + change->start;
    memmove(at + length, at + change->length, rest);
    memcpy(at, change->other, length);
    text->length = change->start + length + rest;
    text->bytes[text->length] = '\0';

    *change = (TextChange){change->start, length, taken};
    input->cursor = change->start + length;
    input->column = -1;
    input->changes++;
}

static void replace_range(TextInput *input, size_t start, size_t end, const char *text)
{
    input->in_word = false;
    if (start == end && !*text) {
        return;
    }
    TextChange change = {start, end - start, text};
    exchange(input, &change);
    input->history.count -= input->undone;
    input->undone = 0;
    LIST_PUSH(input->text.arena, &input->history, change);
}

void text_input_replace(TextInput *input, const char *text)
{
    replace_range(input, 0, input->text.length, text);
}

/* A word and the space after it are undone together. */
void text_input_insert(TextInput *input, int32_t character)
{
    Buffer encoded = {.arena = input->text.arena};
    unicode_encode(&encoded, character);
    TextChange *last = input->in_word ? &input->history.items[input->history.count - 1] : NULL;
    if (last && last->start + last->length == input->cursor) {
        exchange(input, &(TextChange){input->cursor, 0, buffer_text(&encoded)});
        last->length += encoded.length;
    } else {
        replace_range(input, input->cursor, input->cursor, buffer_text(&encoded));
    }
    input->in_word = character != ' ' && character != '\n';
}

static void paste(TextInput *input, const char *text)
{
    Arena *scratch = arena_new();
    if (input->width == 0 && strchr(text, '\n')) {
        text = text_trim(scratch, unicode_printable(scratch, text));
    }
    replace_range(input, input->cursor, input->cursor, text);
    arena_free(scratch);
}

static void retrace(TextInput *input, bool undo)
{
    size_t done = input->history.count - input->undone;
    input->in_word = false;
    if (undo && done > 0) {
        exchange(input, &input->history.items[done - 1]);
        input->undone++;
    } else if (!undo && input->undone > 0) {
        exchange(input, &input->history.items[done]);
        input->undone--;
    }
}

static size_t word_before(const char *text, size_t at)
{
    while (at > 0 && is_space(text[at - 1])) {
        at--;
    }
    while (at > 0 && !is_space(text[at - 1])) {
        at--;
    }
    return at;
}

static size_t word_after(const char *text, size_t at)
{
    while (text[at] && !is_space(text[at])) {
        at++;
    }
    while (is_space(text[at])) {
        at++;
    }
    return at;
}

/* False for an input that is no move. */
static bool destination_of(const TextInput *input, Input event, size_t *offset)
{
    const char *text = text_input_text(input);
    switch (event.action) {
    case ACTION_LEFT:
        *offset = unicode_previous(text, input->cursor);
        return true;
    case ACTION_RIGHT:
        *offset = unicode_next(text, input->cursor);
        return true;
    case ACTION_WORD_LEFT:
        *offset = word_before(text, input->cursor);
        return true;
    case ACTION_WORD_RIGHT:
        *offset = word_after(text, input->cursor);
        return true;
    case ACTION_HOME:
    case ACTION_TEXT_START:
        *offset = 0;
        return true;
    case ACTION_END:
    case ACTION_TEXT_END:
        *offset = input->text.length;
        return true;
    case ACTION_PLACE_CURSOR:
        *offset = text_line_offset(input, (size_t)event.index, event.column);
        return true;
    default:
        return false;
    }
}

/* At the end of a line, the break itself goes. */
static size_t end_of_rest(const TextInput *input)
{
    size_t end = text_line_end(input);
    return end > input->cursor ? end : unicode_next(text_input_text(input), input->cursor);
}

static bool erase(TextInput *input, Action action)
{
    const char *text = text_input_text(input);
    size_t start = input->cursor;
    size_t end = input->cursor;
    if (action == ACTION_ERASE_BEFORE) {
        start = unicode_previous(text, start);
    } else if (action == ACTION_ERASE_AT) {
        end = unicode_next(text, end);
    } else if (action == ACTION_ERASE_WORD) {
        start = word_before(text, start);
    } else if (action == ACTION_ERASE_REST) {
        end = end_of_rest(input);
    } else if (action == ACTION_CLEAR) {
        start = 0;
        end = input->text.length;
    } else {
        return false;
    }
    replace_range(input, start, end, "");
    return true;
}

bool text_input_handle(TextInput *input, Input event)
{
    if (destination_of(input, event, &input->cursor)) {
        input->column = -1;
    } else if (event.action == ACTION_TYPE) {
        text_input_insert(input, event.character);
    } else if (event.action == ACTION_PASTE) {
        paste(input, event.text);
    } else if (event.action == ACTION_UNDO_TYPING || event.action == ACTION_REDO_TYPING) {
        retrace(input, event.action == ACTION_UNDO_TYPING);
    } else {
        return erase(input, event.action);
    }
    return true;
}
