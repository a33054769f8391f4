#include "tui/widget/dialog.h"

#include "base/scan.h"
#include "base/unicode.h"
#include "tui/draw.h"
#include "tui/widget/list_cursor.h"
#include "tui/widget/text_input.h"

enum {
    CONFIRM_WIDTH = 72,
    ASK_WIDTH = 44,
};

typedef struct {
    const char *title;
    const char *question;
    ListCursor scroll;
    TextInput input;
    Action answer;
} Dialog;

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
    int width = 0;
    for (size_t i = 0; i < lines.count; i++) {
        width = max_int(width, unicode_width(lines.items[i]));
    }
    Area inside = draw_dialog_box(ui, dialog->title, width, (int)lines.count);
    draw_text(ui, area_row(inside, inside.height - 1), lines.items[lines.count - 1], TONE_STRONG);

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

static const Binding *ask_bindings(const void *state)
{
    static const Binding bindings[] = {
        {ACTION_OPEN, {PRESS_ENTER}, false, "Enter", "accept", "Accept the answer"},
        {ACTION_BACK, {PRESS_ESCAPE}, false, "Esc", "cancel", "Leave without an answer"},
        {0},
    };
    (void)state;
    return bindings;
}

static void draw_ask(Ui *ui, void *state)
{
    const Dialog *dialog = state;
    Area inside =
        draw_dialog_box(ui, dialog->title, max_int(ASK_WIDTH, unicode_width(dialog->question)), 2);
    draw_text(ui, area_row(inside, 0), dialog->question, TONE_PLAIN);
    text_input_draw(ui, &dialog->input, area_row(inside, 1), TONE_STRONG | STYLE_UNDERLINE);
}

static void handle_ask(Ui *ui, void *state, Input input)
{
    Dialog *dialog = state;
    if (input.action == ACTION_OPEN || input.action == ACTION_BACK) {
        dialog->answer = input.action;
        ui_close(ui);
    }
    text_input_handle(&dialog->input, input);
}

bool dialog_ask(Ui *ui, const char *title, const char *question, const char **answer)
{
    static const ScreenType type = {
        .bindings = ask_bindings, .draw = draw_ask, .handle = handle_ask, .is_dialog = true};
    Dialog dialog = {.title = title, .question = question};
    text_input_reset(&dialog.input, ui->work->arena, "");
    ui_run(ui, &type, &dialog);
    *answer = text_input_text(&dialog.input);
    return dialog.answer == ACTION_OPEN;
}

bool dialog_quantity(Ui *ui, const char *title, int usual, int most, int *quantity)
{
    Arena *arena = ui->work->arena;
    const char *question = text_format(arena, "How many? Enter alone takes %s%s.",
                                       usual == most ? "all " : "", text_thousands(arena, usual));
    const char *answer = NULL;
    while (dialog_ask(ui, title, question, &answer)) {
        int64_t number = usual;
        scan_integer(&answer, &number);
        if (scan_end(&answer) && number >= 1 && number <= most) {
            *quantity = (int)number;
            return true;
        }
        question = text_format(arena, "How many? Give a number from 1 to %s.",
                               text_thousands(arena, most));
    }
    return false;
}
