/* A dialog of a few questions, which stays open until its answers are accepted. */
#pragma once

#include "tui/widget/text_input.h"

typedef struct {
    const char *label;
    const char *usual; /* what leaving it empty means; shown dim */
    const char *hint;  /* may be NULL */
    const char *start; /* what is already typed; may be NULL */
    TextList choices;  /* with any, the answer is one of them and is not typed */
    int chosen;
    TextInput input;
} Question;

typedef struct {
    const char *title;
    Question *questions;
    size_t count;
    bool in_turn; /* Enter goes on to the next question, and accepts only after the last */

    /* Acts on the answers. If it is false, the work's error is shown and the dialog stays. */
    bool (*accept)(Ui *ui, const Question *questions, void *context);
    void *context;
} Questionnaire;

/* False if the GM backs out. */
bool questionnaire_run(Ui *ui, const Questionnaire *questionnaire);

/* A question whose first choice is no. */
Question question_yes_or_no(Arena *arena, const char *label, const char *hint);

/* What was typed, without the spaces around it. */
const char *question_text(Arena *arena, const Question *question);

/* Leaves `number` as it is if nothing was typed. */
bool question_number(Work *work, const Question *question, int least, int most, int *number);
