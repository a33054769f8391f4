#include "tui/widget/dialog.h"

#include "base/scan.h"
#include "base/unicode.h"
#include "tui/draw.h"
#include "tui/widget/list_cursor.h"
#include "tui/widget/text_input.h"

enum {
    CONFIRM_WIDTH = 72,
    ASK_WIDTH = 44,
    BUTTONS_WIDTH = 20,
    HINT_ROWS = 3,
};

typedef struct {
    const char *title;
    const char *question;
    Completer complete;
    const char *hint; /* from the last completion */
    ListCursor scroll;
    TextInput input;
    Action answer;
} Dialog;

/* On the lower edge of the box whose inside this is. */
static void draw_buttons(Ui *ui, Area inside, const char *agree, Action agreed, const char *refuse,
                         Action refused)
{
    const char *const labels[] = {agree, refuse};
    const Action actions[] = {agreed, refused};
    int width = unicode_width(agree) + 1 + unicode_width(refuse);
    Area rest = {inside.x + inside.width - width, inside.y + inside.height, width, 1};
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        ui_hotspot(ui, area_span(rest, 0, unicode_width(labels[i])), actions[i], 0);
        rest = area_span(draw_run(ui, rest, labels[i], TONE_STRONG), 1, width);
    }
}

static const Binding *confirm_bindings(const void *state)
{
    static const Binding bindings[] = {
        {ACTION_YES, {'y', 'Y'}, false, "y", "yes", "Yes"},
        {ACTION_NO, {'n', 'N'}, false, "n", "no", "No"},
        {0},
    };
    (void)state;
    return bindings;
}

static void draw_confirm(Ui *ui, void *state)
{
    Dialog *dialog = state;
    Arena *arena = ui->work->arena;
    const char *text = text_format(arena, "%s (y/n)", dialog->question);
    TextList lines = unicode_wrap(arena, text, min_int(CONFIRM_WIDTH, terminal_area().width - 4));
    int width = BUTTONS_WIDTH;
    for (size_t i = 0; i < lines.count; i++) {
        width = max_int(width, unicode_width(lines.items[i]));
    }
    Area inside = draw_dialog_box(ui, dialog->title, width, (int)lines.count);
    draw_text(ui, area_row(inside, inside.height - 1), lines.items[lines.count - 1], TONE_STRONG);
    draw_buttons(ui, inside, "[ Yes ]", ACTION_YES, "[ No ]", ACTION_NO);

    ListCursor *scroll = &dialog->scroll;
    inside.height--;
    list_cursor_fit_scroll(scroll, lines.count - 1, inside.height);
    for (int i = scroll->top; i < list_cursor_end(scroll, lines.count - 1); i++) {
        draw_text(ui, area_row(inside, i - scroll->top), lines.items[i], TONE_PLAIN);
    }
    list_cursor_draw_marks(ui, scroll, inside, lines.count - 1);
}

static void handle_confirm(Ui *ui, void *state, Input input)
{
    Dialog *dialog = state;
    if (input.action == ACTION_YES || input.action == ACTION_NO || input.action == ACTION_BACK) {
        dialog->answer = input.action;
        ui_close(ui);
    }
    list_cursor_handle(&dialog->scroll, input, INT32_MAX / 2);
}

Action dialog_yes_or_no(Ui *ui, const char *title, const char *question)
{
    static const ScreenType type = {.bindings = confirm_bindings,
                                    .draw = draw_confirm,
                                    .handle = handle_confirm,
                                    .is_dialog = true};
    Dialog dialog = {.title = title, .question = question};
    ui_run(ui, &type, &dialog);
    return dialog.answer;
}

bool dialog_confirm(Ui *ui, const char *title, const char *question)
{
    return dialog_yes_or_no(ui, title, question) == ACTION_YES;
}

void dialog_leave(Ui *ui, const char *unsaved)
{
    if (!unsaved ||
        dialog_confirm(ui, "Unsaved",
                       text_format(ui->work->arena, "Leave, and discard %s?", unsaved))) {
        ui_close(ui);
    }
}

static const Binding *ask_bindings(const void *state)
{
    static const Binding bindings[] = {
        {ACTION_NEXT, {PRESS_TAB}, false, "Tab", "complete", "Complete what is typed"},
        {ACTION_OPEN, {PRESS_ENTER}, false, "Enter", "accept", "Accept the answer"},
        {ACTION_BACK, {PRESS_ESCAPE}, false, "Esc", "cancel", "Leave without an answer"},
        {0},
    };
    return ((const Dialog *)state)->complete ? bindings : bindings + 1;
}

static void draw_ask(Ui *ui, void *state)
{
    const Dialog *dialog = state;
    int wanted = dialog->complete ? CONFIRM_WIDTH : unicode_width(dialog->question);
    int width = min_int(clamp_int(wanted, ASK_WIDTH, CONFIRM_WIDTH), terminal_area().width - 4);
    int below = dialog->complete ? HINT_ROWS : 0;
    int above = (int)unicode_wrap(ui->work->arena, dialog->question, width).count;
    Area inside = draw_dialog_box(ui, dialog->title, width, above + 1 + below);
    above = inside.height - 1 - below;
    draw_wrapped(ui, (Area){inside.x, inside.y, inside.width, above}, dialog->question, TONE_PLAIN);
    text_input_draw(ui, &dialog->input, area_row(inside, above), TONE_STRONG | STYLE_UNDERLINE);
    draw_wrapped(ui, (Area){inside.x, inside.y + above + 1, inside.width, below},
                 text_or(dialog->hint, ""), TONE_CALM);
    draw_buttons(ui, inside, "[ OK ]", ACTION_OPEN, "[ Cancel ]", ACTION_BACK);
}

static void handle_ask(Ui *ui, void *state, Input input)
{
    Dialog *dialog = state;
    TextInput *typed = &dialog->input;
    if (input.action == ACTION_OPEN || input.action == ACTION_BACK) {
        dialog->answer = input.action;
        ui_close(ui);
    } else if (input.action == ACTION_NEXT && dialog->complete) {
        Completion completion = dialog->complete(ui->work->arena, text_input_text(typed));
        text_input_replace(typed, completion.text);
        dialog->hint = text_copy(typed->text.arena, completion.hint);
    } else {
        text_input_handle(typed, input);
    }
}

bool dialog_amend(Ui *ui, const char *title, const char *question, Completer complete,
                  const char **answer)
{
    static const ScreenType type = {
        .bindings = ask_bindings, .draw = draw_ask, .handle = handle_ask, .is_dialog = true};
    Dialog dialog = {.title = title, .question = question, .complete = complete};
    text_input_reset(&dialog.input, ui->work->arena, *answer);
    ui_run(ui, &type, &dialog);
    *answer = text_input_text(&dialog.input);
    return dialog.answer == ACTION_OPEN;
}

bool dialog_ask(Ui *ui, const char *title, const char *question, const char **answer)
{
    *answer = "";
    return dialog_amend(ui, title, question, NULL, answer);
}

bool dialog_number(Ui *ui, const char *title, const char *asked, NumberRange range, int *result)
{
    Arena *arena = ui->work->arena;
    const char *question =
        text_format(arena, "%s Enter alone takes %s%s.", asked,
                    range.usual == range.most ? "all " : "", text_thousands(arena, range.usual));
    const char *answer = NULL;
    while (dialog_ask(ui, title, question, &answer)) {
        int64_t number = range.usual;
        scan_integer(&answer, &number);
        if (scan_end(&answer) && number >= range.least && number <= range.most) {
            *result = (int)number;
            return true;
        }
        question = text_format(arena, "%s Give a number from %d to %s.", asked, range.least,
                               text_thousands(arena, range.most));
    }
    return false;
}

bool dialog_quantity(Ui *ui, const char *title, int usual, int most, int *quantity)
{
    return dialog_number(ui, title, "How many?", (NumberRange){1, usual, most}, quantity);
}
