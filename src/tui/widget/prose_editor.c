#include "tui/widget/prose_editor.h"

#include "base/scan.h"
#include "tui/frame.h"
#include "tui/widget/external_editor.h"
#include "tui/widget/list_cursor.h"

enum {
    ACTION_OWN_EDITOR = ACTION_OWN,
    WIDEST_LINE = 110,
};

typedef struct {
    const char *title;
    TextInput *input;
    void (*changed)(Ui *ui, void *context);
    void *context;
} Editor;

static const Binding *bindings_of(const void *state)
{
    // clang-format off
    static const Binding bindings[] = {
        {ACTION_BACK, {PRESS_ESCAPE, PRESS_F2}, false, "Esc", "done",
         "Return to the form, keeping the text"},
        {ACTION_OWN_EDITOR, {CONTROL('O'), PRESS_F4}, false, "^O", "your own editor",
         "Edit the text in $VISUAL or $EDITOR; F4 does the same"},
        {ACTION_UNDO_TYPING, {CONTROL('Y')}, false, "^Y", "undo", NULL},
        {ACTION_REDO_TYPING, {CONTROL('G')}, false, "^G", "redo", NULL},
        SAVE_BINDING("save", "Return to the form, and save it"),
        {ACTION_HELP, {PRESS_F1}, false, "F1", "help", NULL},
        {0},
    };
    // clang-format on
    (void)state;
    return bindings;
}

static int64_t count_words(const char *text)
{
    int64_t words = 0;
    for (; *text; text++) {
        words += !is_space(*text) && (!text[1] || is_space(text[1]));
    }
    return words;
}

static void draw(Ui *ui, void *state)
{
    const Editor *editor = state;
    TextInput *input = editor->input;
    const char *words = text_counted(ui->work->arena, count_words(text_input_text(input)), "word");
    Area inside = draw_frame(ui, (Frame){editor->title, TONE_NOTICE, words, TONE_DIM});
    text_input_draw_lines(ui, input, area_span(inside, 0, WIDEST_LINE), TONE_PLAIN);
    ListCursor view = {.top = input->top, .height = input->height};
    int known_lines = input->top + input->height + input->more_below;
    list_cursor_draw_marks(ui, &view, inside, (size_t)known_lines);
}

static void handle(Ui *ui, void *state, Input event)
{
    const Editor *editor = state;
    TextInput *input = editor->input;
    const char *text = text_input_text(input);
    size_t changes = input->changes;
    if (event.action == ACTION_BACK) {
        ui_close(ui);
    } else if (event.action == ACTION_SAVE) {
        ui_close_and_pass(ui, ACTION_SAVE);
    } else if (event.action == ACTION_OWN_EDITOR) {
        if (external_editor_run(ui, &text)) {
            text_input_replace(input, text);
        }
    } else if (event.action == ACTION_OPEN) {
        text_input_insert(input, '\n');
    } else if (!text_input_move_in_lines(input, event.action) &&
               !text_input_turn_page(input, event.action)) {
        text_input_handle(input, event);
    }
    if (input->changes != changes) {
        editor->changed(ui, editor->context);
    }
}

void prose_editor_run(Ui *ui, const char *title, TextInput *input,
                      void (*changed)(Ui *ui, void *context), void *context)
{
    static const ScreenType type = {.bindings = bindings_of, .draw = draw, .handle = handle};
    ui_run(ui, &type, &(Editor){title, input, changed, context});
}
