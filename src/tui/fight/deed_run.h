/* Handing a deed to the game, with the dice that were rolled at the table. */
#pragma once

#include "game/fight/deed.h"
#include "tui/widget/questionnaire.h"

/* As one undo step. A fight's log tells what came of it. */
bool deed_run(Ui *ui, const Deed *deed);

/* For where no log is in view: says what the last deed brought about. */
void deed_tell(Ui *ui);

typedef enum {
    ROLLS_OF_ATTACKS,
    ROLLS_OF_DAMAGE,
    ROLLS_OF_CONFIRMATIONS,
    ROLLS_OF_SAVES,
    ROLLS_COUNT,
} Rolls;

extern const Question rolls_questions[ROLLS_COUNT];

/* Reads the answer to one of those. */
bool rolls_read(Work *work, const Question *question, Rolls which, TableRolls *table);
