/* What a GM has typed and staged on one character, and what it would come to. The preview is the
 * plan of the very command that saving runs. */
#pragma once

#include "game/stock.h"
#include "tui/ui.h"

typedef struct {
    int64_t id;
    Arena *arena;      /* for as long as the form is open */
    Assignments edits; /* only of the fields that were changed */
    bool keep_totals;
    const char *failure; /* why the latest plan did not work, or NULL */

    /* The last plan that worked. All of it lives in work.arena. */
    Work work;
    Character *stored; /* without the edits and steps */
    StepList steps;
    Stock stock;
    const char *problems[FIELD_COUNT]; /* an edit with a problem is left out of the plan */
} Draft;

/* The caller frees the draft even after a failure. */
bool draft_open(Ui *ui, int64_t id, Draft *draft);
void draft_free(Draft *draft);

/* Each of these plans again, which ends the life of everything in the old plan. */
bool draft_plan(Ui *ui, Draft *draft);
void draft_edit(Ui *ui, Draft *draft, FieldId field, const char *text);
bool draft_set_steps(Ui *ui, Draft *draft, StepList steps);

/* Saves the edits and commits the steps, as one undo step. After a failure all stay as they are. */
bool draft_save(Ui *ui, Draft *draft);

/* Plans other steps in the UI's own arena, and leaves the draft alone. */
bool draft_try(Ui *ui, const Draft *draft, StepList steps, Stock *stock);

bool draft_has_work(const Draft *draft);

/* The character as it would be. */
static inline const Character *draft_character(const Draft *draft)
{
    return draft->stock.actor;
}

/* A field's text for editing. Where no attack line is typed, it is the one that is in effect. */
const char *draft_field_text(Arena *arena, const Character *character, FieldId field);

/* Whether the field now shows a computed value, and whether it shows one that was typed over. */
bool draft_is_computed(const Character *character, FieldId field);
bool draft_is_typed_over(const Character *character, FieldId field);
