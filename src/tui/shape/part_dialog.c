#include "tui/shape/part_dialog.h"

#include "rules/shape/shape_text.h"
#include "tui/widget/questionnaire.h"

#include <string.h>

enum {
    ASK_LETTER,
    ASK_EDGE,
    ASK_WEIGHT,
    ASK_NAME,
    ASK_COUNT,
};

typedef struct {
    Workbench *bench;
    ShapeLetter old; /* a new part has no letter yet */
} Asking;

static bool read_part(Work *work, const Question *questions, ShapeLetter *part)
{
    Arena *arena = work->arena;
    const char *letter = question_text(arena, &questions[ASK_LETTER]);
    int weight = part->weight;
    if (strlen(letter) != 1 || strchr(".=", *letter)) {
        return FAIL(work->error, "Letter takes one ASCII letter, digit or sign, but not . or =");
    }
    if (!question_number(work, &questions[ASK_WEIGHT], 0, SHAPE_WEIGHT_MAX, &weight)) {
        return false;
    }
    const char *line =
        text_format(arena, "%s = %s %d %s", letter, edge_names[questions[ASK_EDGE].chosen], weight,
                    question_text(arena, &questions[ASK_NAME]));
    return shape_letter_parse(line, part, work->error);
}

static bool accept(Ui *ui, const Question *questions, void *context)
{
    const Asking *asking = context;
    Workbench *bench = asking->bench;
    Workpiece piece = bench->piece;
    ShapeLetter part = asking->old;
    if (!read_part(ui->work, questions, &part)) {
        return false;
    }
    bool is_new_letter = part.letter != asking->old.letter;
    if (is_new_letter && shape_letter(&piece.block, part.letter)) {
        return FAIL(ui->work->error, "%c is a part already; choose another letter", part.letter);
    }
    if (is_new_letter && asking->old.letter) {
        sculpt_drop_letter(&piece.block, asking->old.letter, part.letter);
    }
    if (!shape_declare(&piece.block, part)) {
        return FAIL(ui->work->error, "a shape has at most %d parts", SHAPE_LETTERS_MAX);
    }
    workbench_change(bench, &piece);
    bench->brush = (int)(shape_letter(&piece.block, part.letter) - piece.block.letters);
    return true;
}

static void ask(Ui *ui, const char *title, Asking asking)
{
    Arena *arena = ui->work->arena;
    const ShapeLetter *old = &asking.old;
    Question questions[ASK_COUNT] = {
        [ASK_LETTER] = {.label = "Letter",
                        .start = text_format(arena, "%.1s", &old->letter),
                        .hint = "What its cells are drawn with."},
        [ASK_EDGE] = {.label = "Edge",
                      .chosen = (int)old->edge,
                      .hint = "What it does when it lands. Left and Right choose."},
        [ASK_WEIGHT] = {.label = "Weight",
                        .usual = text_format(arena, "%d", old->weight),
                        .hint = "How likely it is to be the part that lands."},
        [ASK_NAME] = {.label = "Name",
                      .start = old->name,
                      .hint = "What a fight calls it, such as hilt. It may be empty."},
    };
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        LIST_PUSH(arena, &questions[ASK_EDGE].choices, edge_names[edge]);
    }
    questionnaire_run(ui, &(Questionnaire){.title = title,
                                           .questions = questions,
                                           .count = ASK_COUNT,
                                           .accept = accept,
                                           .context = &asking});
}

void part_add(Ui *ui, Workbench *bench)
{
    ask(ui, "New part", (Asking){bench, {.edge = EDGE_BASH, .weight = 1}});
}

void part_change(Ui *ui, Workbench *bench)
{
    ask(ui, "Change the part", (Asking){bench, *workbench_brush(bench)});
}

void part_remove(Ui *ui, Workbench *bench)
{
    Workpiece piece = bench->piece;
    char letter = workbench_brush(bench)->letter;
    const char *cells = text_counted(ui->work->arena, shape_count(&piece.block, letter), "cell");
    bool is_plain = bench->brush < EDGE_COUNT;
    sculpt_drop_letter(&piece.block, letter, SHAPE_EMPTY);
    workbench_change(bench, &piece);
    if (is_plain) {
        ui_say(ui, TONE_NOTICE, "Erased %s. Every shape keeps %c, in its plain form.", cells,
               letter);
    } else {
        ui_say(ui, TONE_NOTICE, "Removed %c and its %s; u brings them back.", letter, cells);
    }
}
