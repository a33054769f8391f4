/* What a GM has typed and staged on one record, and what it would come to. The preview is the plan
 * of the very command that saving runs. */
#pragma once

#include "base/held_file.h"
#include "game/plan.h"
#include "tui/ui.h"

typedef struct {
    Arena *arena; /* for as long as the form is open */
    HeldFile recovery;
    const char *failure; /* why the latest plan did not work, or NULL */

    /* The last plan that worked, and its command. All of it lives in work->arena. */
    Work *work;
    Command change; /* assigns only the fields that were changed */
    Plan plan;
    const char *problems[FIELD_COUNT]; /* an edit with a problem is left out of the plan */
} Draft;

/* The caller closes the draft even after a failure. After a hang-up its recovery file stays. */
bool draft_open(Ui *ui, KindId kind, int64_t id, Draft *draft);
void draft_close(Ui *ui, Draft *draft);

/* Each of these plans again, which ends the life of everything in the old plan. */
bool draft_refresh(Ui *ui, Draft *draft);
bool draft_replace(Ui *ui, Draft *draft, Command change);
bool draft_set_steps(Ui *ui, Draft *draft, StepList steps);
void draft_edit(Ui *ui, Draft *draft, FieldId field, const char *text);
void draft_revert(Ui *ui, Draft *draft, FieldId field);
/* Ends a clash in favor of what the GM typed. */
void draft_insist(Ui *ui, Draft *draft, FieldId field);

/* Keeps the words of the newest step, to name it by if it can later no longer be done. */
void draft_label_last_step(Ui *ui, Draft *draft);

/* Saves the edits and commits the steps, as one undo step. After a failure all stay as they are. */
bool draft_save(Ui *ui, Draft *draft);

/* Plans other steps in the UI's own arena, and leaves the draft alone. */
bool draft_try(Ui *ui, const Draft *draft, StepList steps, Plan *plan);

bool draft_has_work(const Draft *draft);

/* "2 steps and 1 field" */
const char *draft_pending(Arena *arena, const Draft *draft);

/* The record as it would be. */
static inline const Record *draft_record(const Draft *draft)
{
    return draft->plan.planned.record;
}

/* What the GM typed in a field, or NULL if it is unchanged. */
static inline const char *draft_typed(const Draft *draft, FieldId field)
{
    return assignments_get(draft->change.assignments, field);
}
