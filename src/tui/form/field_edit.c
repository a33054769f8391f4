/* What the keys do to the focused field. */
#include "tui/form/field_page.h"

#include "base/unicode.h"
#include "model/creature/class_list.h"
#include "tui/form/field_pick.h"
#include "tui/form/form.h"
#include "tui/widget/external_editor.h"
#include "tui/widget/prose_editor.h"

enum {
    ACTION_FULL_SCREEN = ACTION_OF_FIELDS,
    ACTION_OWN_EDITOR,
    ACTION_FOLLOW,
    ACTION_REVERT,
};

// clang-format off
#define PAGE_BINDINGS(...) {                                                                      \
    {ACTION_NEXT, {PRESS_TAB}, false, "Tab", "next field", NULL},                                 \
    {ACTION_PAGE_DOWN, {PRESS_PAGE_DOWN}, false, "PgDn", "next tab", NULL},                       \
    SAVE_BINDING("save", "Save the fields that were changed"), \
    {ACTION_BACK, {PRESS_ESCAPE}, false, "Esc", "back", "Back, asking before work is discarded"}, \
    __VA_ARGS__,                                                                                  \
    {ACTION_REVERT, {CONTROL('R')}, false, "Ctrl-R", NULL, "Return the field to what is saved"},  \
    {ACTION_HELP, {PRESS_F1}, false, "F1", "help", NULL},                                         \
    {0}}

static const Binding plain_bindings[] = PAGE_BINDINGS(
    {ACTION_OPEN, {PRESS_ENTER}, false, "Enter", NULL, "Open a pick list, or go to the next field"});

static const Binding reference_bindings[] = PAGE_BINDINGS(
    {ACTION_OPEN, {PRESS_ENTER}, false, "Enter", NULL, "Open the pick list"},
    {ACTION_FOLLOW, {PRESS_F3}, false, "F3", "open it", "Open the form of the record that it names"});

static const Binding prose_bindings[] = PAGE_BINDINGS(
    {ACTION_FULL_SCREEN, {PRESS_F2}, false, "F2", NULL, "Edit this text over the whole screen"},
    {ACTION_OWN_EDITOR, {CONTROL('O'), PRESS_F4}, false, "^O", "$EDITOR",
     "Edit this text in your own editor; also F4"},
    {ACTION_OPEN, {PRESS_ENTER}, false, "Enter", NULL, "Start a new line"});
// clang-format on

static bool has_a_form_to_follow(FieldId field)
{
    KindId target = fields[field].target;
    return fields[field].type == TYPE_REFERENCE && kinds[target].fields[1] != F_NONE;
}

const Binding *field_page_bindings(const FieldPage *page)
{
    FieldId field = field_page_field(page);
    if (fields[field].type == TYPE_PROSE) {
        return prose_bindings;
    }
    return has_a_form_to_follow(field) ? reference_bindings : plain_bindings;
}

/* Typing opens the list too, narrowed by what was typed. */
static void pick(Ui *ui, Draft *draft, FieldId field, Input input)
{
    Buffer search = {.arena = ui->work->arena};
    if (input.action == ACTION_PASTE) {
        buffer_add(&search, unicode_printable(ui->work->arena, input.text));
    } else if (input.action == ACTION_TYPE && input.character != ' ') {
        unicode_encode(&search, input.character);
    }
    field_pick(ui, draft, field, buffer_text(&search));
}

static void handle_untyped(Ui *ui, Draft *draft, FieldId field, Input input)
{
    Action action = input.action;
    bool is_on = record_flag(draft_record(draft), field);
    if (action == ACTION_CLEAR || action == ACTION_ERASE_AT || action == ACTION_ERASE_BEFORE) {
        draft_edit(ui, draft, field, "");
    } else if (action != ACTION_OPEN && action != ACTION_TYPE && action != ACTION_PASTE) {
        return;
    } else if (field_is_picked(field)) {
        pick(ui, draft, field, input);
    } else if (input.character == 'y' || input.character == 'n') {
        draft_edit(ui, draft, field, input.character == 'y' ? "yes" : "no");
    } else if (action == ACTION_OPEN || input.character == ' ' || input.character == 'x') {
        draft_edit(ui, draft, field, is_on ? "no" : "yes");
    }
}

static bool is_number(FieldId field)
{
    FieldType type = fields[field].type;
    return type >= TYPE_NUMBER && type <= TYPE_RATING;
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
    size_t changes = text->changes;
    if (passing && (input.action == ACTION_TYPE || input.action == ACTION_PASTE)) {
        text_input_handle(text, (Input){.action = ACTION_CLEAR});
    }
    if (is_prose && input.action == ACTION_OPEN) {
        text_input_insert(text, '\n');
    } else if (!text_input_handle(text, input)) {
        return false;
    }
    page->untouched = false;
    if (text->changes != changes) {
        draft_edit(ui, draft, field, text_input_text(text));
    }
    return true;
}

typedef struct {
    const FieldPage *page;
    Draft *draft;
} Writing;

static void follow_writing(Ui *ui, void *context)
{
    const Writing *writing = context;
    draft_edit(ui, writing->draft, field_page_field(writing->page),
               text_input_text(&writing->page->input));
}

static void handle_own(Ui *ui, FieldPage *page, Draft *draft, Action action)
{
    FieldId field = field_page_field(page);
    Writing writing = {page, draft};
    const char *text = text_input_text(&page->input);
    if (action == ACTION_FULL_SCREEN) {
        const char *title =
            text_format(ui->work->arena, "%s · %s",
                        record_title(ui->work->arena, draft_record(draft)), fields[field].label);
        prose_editor_run(ui, title, &page->input, follow_writing, &writing);
    } else if (action == ACTION_OWN_EDITOR && external_editor_run(ui, &text)) {
        text_input_replace(&page->input, text);
        follow_writing(ui, &writing);
    } else if (action == ACTION_FOLLOW && record_has(draft_record(draft), field)) {
        form_open(ui, fields[field].target, record_number(draft_record(draft), field), NULL);
    } else if (action == ACTION_REVERT) {
        draft_revert(ui, draft, field);
        field_page_focus(page, draft, page->focus);
    }
}

/* Steps are played after the fields, so typing over what they show would count them twice. */
static bool is_held_by_steps(const Draft *draft, FieldId field)
{
    bool held = false;
    for (size_t i = 0; i < draft->change.steps.count; i++) {
        held |= step_family(draft->change.steps.items[i].type) == STEPS_ON_CLASSES;
    }
    return held && (is_class_field(field) || field == F_FAVORED_HP);
}

void field_page_handle(Ui *ui, FieldPage *page, Draft *draft, Input input)
{
    if (input.action == ACTION_PRESS_FIELD) {
        field_page_focus(page, draft, (size_t)input.index);
        input = (Input){.action = ACTION_OPEN};
    }
    FieldId field = field_page_field(page);
    bool writable = field_is_writable(draft->change.kind, field);
    bool is_typed = writable && !field_is_picked(field) && fields[field].type != TYPE_BOOL;
    if (input.action >= ACTION_OWN) {
        handle_own(ui, page, draft, input.action);
    } else if (is_held_by_steps(draft, field)) {
        if (!field_page_move(page, draft, input)) {
            ui_say(ui, TONE_NOTICE, "First commit or unstage the steps on the Classes tab.");
        }
    } else if ((is_typed && handle_text(ui, page, draft, input)) ||
               field_page_move(page, draft, input)) {
        return;
    } else if (writable && !is_typed) {
        handle_untyped(ui, draft, field, input);
    } else if (input.action == ACTION_OPEN) {
        field_page_move(page, draft, (Input){.action = ACTION_NEXT});
    }
}
