#include "tui/widget/questionnaire.h"

#include "base/scan.h"
#include "base/unicode.h"
#include "tui/draw.h"
#include "tui/widget/list_cursor.h"

enum {
    BOX_WIDTH = 58,
    LABEL_WIDTH_MAX = 26,
    FOOT_ROWS = 2,
    GAP = 2,
};

typedef struct {
    const Questionnaire *asked;
    Arena *arena; /* outlives the dialog */
    ListCursor cursor;
    const char *problem; /* with the answers, until the next key; or NULL */
    bool accepted;
} Dialog;

Question question_yes_or_no(Arena *arena, const char *label, const char *hint)
{
    return (Question){.label = label, .hint = hint, .choices = text_split(arena, "no yes", " ")};
}

const char *question_text(Arena *arena, const Question *question)
{
    return text_trim(arena, text_input_text(&question->input));
}

bool question_number(Work *work, const Question *question, int least, int most, int *number)
{
    const char *at = question_text(work->arena, question);
    int64_t read = 0;
    if (!*at) {
        return true;
    }
    if (!scan_integer(&at, &read) || !scan_end(&at) || read < least || read > most) {
        return FAIL(work->error, "%s: give a number from %d to %d", question->label, least, most);
    }
    *number = (int)read;
    return true;
}

static const Binding *bindings_of(const void *state)
{
    // clang-format off
    static const Binding at_once[] = {
        {ACTION_OPEN, {PRESS_ENTER}, false, "Enter", "accept", "Accept all the answers"},
        {ACTION_NEXT, {PRESS_TAB}, false, "Tab", "next", "The next question"},
        {ACTION_BACK, {PRESS_ESCAPE}, false, "Esc", "cancel", "Leave, and do nothing"},
        {0},
    };
    static const Binding in_turn[] = {
        {ACTION_OPEN, {PRESS_ENTER}, false, "Enter", "next",
         "The next question; after the last, accept all the answers"},
        SAVE_BINDING("accept", "Accept the answers so far"),
        {ACTION_BACK, {PRESS_ESCAPE}, false, "Esc", "cancel", "Leave, and do nothing"},
        {0},
    };
    // clang-format on
    return ((const Dialog *)state)->asked->in_turn ? in_turn : at_once;
}

static void draw_answer(Ui *ui, const Question *question, Area area, bool focused)
{
    Style typed = TONE_STRONG | STYLE_UNDERLINE;
    const char *text = text_input_text(&question->input);
    if (question->choices.count > 0) {
        const char *choice = question->choices.items[question->chosen];
        draw_run(ui, area, text_format(ui->work->arena, "◂ %s ▸", choice),
                 TONE_STRONG | (focused ? STYLE_REVERSE : 0));
        return;
    }
    if (focused) {
        text_input_draw(ui, &question->input, area, typed);
    } else {
        draw_text(ui, area, text, typed);
    }
    if (!*text) {
        draw_text(ui, area, text_or(question->usual, ""), TONE_DIM | STYLE_UNDERLINE);
    }
}

static void draw_foot(Ui *ui, const Dialog *dialog, Area area)
{
    const Question *question = &dialog->asked->questions[dialog->cursor.selected];
    if (dialog->problem) {
        draw_wrapped(ui, area, dialog->problem, TONE_BAD | STYLE_BOLD);
        return;
    }
    const char *how = question->choices.count > 0 ? "Space or the arrows change it. " : "";
    draw_wrapped(ui, area, text_format(ui->work->arena, "%s%s", how, text_or(question->hint, "")),
                 TONE_CALM);
}

static void draw(Ui *ui, void *state)
{
    Dialog *dialog = state;
    const Questionnaire *asked = dialog->asked;
    ListCursor *cursor = &dialog->cursor;
    int labels = 0;
    for (size_t i = 0; i < asked->count; i++) {
        labels = clamp_int(unicode_width(asked->questions[i].label), labels, LABEL_WIDTH_MAX);
    }
    TextList problem = unicode_wrap(ui->work->arena, text_or(dialog->problem, ""), BOX_WIDTH);
    int foot = clamp_int((int)problem.count, FOOT_ROWS, 2 * FOOT_ROWS);
    Area rows = draw_dialog_box(ui, asked->title, BOX_WIDTH, (int)asked->count + foot);
    rows.height -= foot;
    list_cursor_fit(cursor, asked->count, rows.height);
    for (int i = cursor->top; i < list_cursor_end(cursor, asked->count); i++) {
        Area row = list_cursor_row(ui, cursor, rows, i);
        bool focused = i == cursor->selected;
        draw_run(ui, area_span(row, 0, labels), asked->questions[i].label,
                 focused ? TONE_STRONG : TONE_PLAIN);
        draw_answer(ui, &asked->questions[i], area_span(row, labels + GAP, row.width), focused);
    }
    list_cursor_draw_marks(ui, cursor, rows, asked->count);
    draw_foot(ui, dialog, (Area){rows.x, rows.y + rows.height, rows.width, foot});
}

/* A letter goes to the next choice that starts with it. */
static void choose(Arena *arena, Question *question, Input input)
{
    int count = (int)question->choices.count;
    if (input.action == ACTION_LEFT) {
        question->chosen = (question->chosen + count - 1) % count;
    } else if (input.action == ACTION_RIGHT || input.character == ' ') {
        question->chosen = (question->chosen + 1) % count;
    } else if (input.action == ACTION_TYPE) {
        Buffer letter = {.arena = arena};
        unicode_encode(&letter, input.character);
        const char *start = unicode_fold(arena, buffer_text(&letter));
        for (int step = 1; step < count; step++) {
            int index = (question->chosen + step) % count;
            if (text_starts_with(unicode_fold(arena, question->choices.items[index]), start)) {
                question->chosen = index;
                return;
            }
        }
    }
}

static void submit(Ui *ui, Dialog *dialog)
{
    const Questionnaire *asked = dialog->asked;
    dialog->accepted = asked->accept(ui, asked->questions, asked->context);
    if (dialog->accepted) {
        ui_close(ui);
        return;
    }
    /* The screen below would show the same words, half hidden by the dialog. */
    ui->message[0] = '\0';
    dialog->problem = text_copy(dialog->arena, ui->work->error->message);
}

static void handle(Ui *ui, void *state, Input input)
{
    Dialog *dialog = state;
    const Questionnaire *asked = dialog->asked;
    ListCursor *cursor = &dialog->cursor;
    Question *question = &asked->questions[cursor->selected];
    dialog->problem = NULL;
    if (input.action == ACTION_BACK) {
        ui_close(ui);
    } else if (input.action == ACTION_OPEN && asked->in_turn &&
               cursor->selected + 1 < (int)asked->count) {
        cursor->selected++;
    } else if (input.action == ACTION_OPEN || input.action == ACTION_SAVE) {
        submit(ui, dialog);
    } else if (question->choices.count > 0) {
        choose(ui->work->arena, question, input);
        list_cursor_handle(cursor, input, asked->count);
    } else if (!text_input_handle(&question->input, input)) {
        list_cursor_handle(cursor, input, asked->count);
    }
}

bool questionnaire_run(Ui *ui, const Questionnaire *questionnaire)
{
    static const ScreenType type = {
        .bindings = bindings_of, .draw = draw, .handle = handle, .is_dialog = true};
    Dialog dialog = {.asked = questionnaire, .arena = ui->work->arena};
    for (size_t i = 0; i < questionnaire->count; i++) {
        Question *question = &questionnaire->questions[i];
        text_input_reset(&question->input, dialog.arena, text_or(question->start, ""));
    }
    ui_run(ui, &type, &dialog);
    return dialog.accepted;
}
