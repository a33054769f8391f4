/* Small questions. Each is false if the GM backs out. */
#pragma once

#include "tui/ui.h"

/* Answered y or n. The question's last line is always in view; the lines before it scroll. */
bool dialog_confirm(Ui *ui, const char *title, const char *question);

/* The same, where backing out is not a no: the result is ACTION_YES, ACTION_NO, or neither. */
Action dialog_yes_or_no(Ui *ui, const char *title, const char *question);

/* Closes the top screen. Unless `unsaved` is NULL, it first asks whether to discard that. */
void dialog_leave(Ui *ui, const char *unsaved);

/* `answer` lives in the work's arena. */
bool dialog_ask(Ui *ui, const char *title, const char *question, const char **answer);

typedef struct {
    const char *text;
    const char *hint; /* such as the ways in which it could go on; may be NULL */
} Completion;

typedef Completion (*Completer)(Arena *arena, const char *typed);

/* The same, starting from the text in `answer`. Tab calls `complete`, which may be NULL. */
bool dialog_amend(Ui *ui, const char *title, const char *question, Completer complete,
                  const char **answer);

typedef struct {
    int least;
    int usual; /* what Enter alone takes */
    int most;
} NumberRange;

bool dialog_number(Ui *ui, const char *title, const char *asked, NumberRange range, int *result);

/* A number from 1 to `most`. Enter alone takes `usual`. */
bool dialog_quantity(Ui *ui, const char *title, int usual, int most, int *quantity);
