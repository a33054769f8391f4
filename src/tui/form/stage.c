#include "tui/form/stage.h"

#include "game/staging.h"
#include "tui/widget/dialog.h"

/* A copy without the step at `left_out`, which may be past the end. */
static StepList steps_without(Arena *arena, StepList steps, size_t left_out)
{
    StepList copy = {0};
    for (size_t i = 0; i < steps.count; i++) {
        if (i != left_out) {
            LIST_PUSH(arena, &copy, steps.items[i]);
        }
    }
    return copy;
}

Handle stage(Ui *ui, Draft *draft, Step step)
{
    Arena *arena = ui->work->arena;
    StepList steps = steps_without(arena, draft->change.steps, draft->change.steps.count);
    step.id = staging_next_id(steps);
    LIST_PUSH(arena, &steps, step);
    if (!draft_set_steps(ui, draft, steps)) {
        ui_say(ui, TONE_BAD, "Cannot stage it: %s", ui->work->error->message);
        draft_set_steps(ui, draft, draft->change.steps);
        return 0;
    }
    const Outcome *outcome = &draft->plan.outcomes[steps.count - 1];
    if (!outcome->problem) {
        draft_label_last_step(ui, draft);
        return outcome->subject;
    }
    ui_say(ui, TONE_BAD, "Cannot %s: %s.", outcome->text, outcome->problem);
    draft_set_steps(ui, draft, steps_without(arena, draft->change.steps, steps.count - 1));
    return 0;
}

int stage_last_on(const Draft *draft, StepFamily family, Handle subject)
{
    int last = -1;
    for (size_t i = 0; subject != 0 && i < draft->change.steps.count; i++) {
        const Outcome *outcome = &draft->plan.outcomes[i];
        if (step_family(draft->change.steps.items[i].type) == family &&
            (outcome->subject == subject || outcome->displaced == subject)) {
            last = (int)i;
        }
    }
    return last;
}

void stage_take_back(Ui *ui, Draft *draft, size_t index)
{
    Arena *arena = ui->work->arena;
    StepList rest = steps_without(arena, draft->change.steps, index);
    Plan trial;
    if (!draft_try(ui, draft, rest, &trial)) {
        return;
    }
    StepList kept = {0};
    Buffer dependent = {.arena = arena};
    for (size_t i = 0; i < rest.count; i++) {
        const Outcome *before = &draft->plan.outcomes[i < index ? i : i + 1];
        if (trial.outcomes[i].problem && !before->problem) {
            buffer_format(&dependent, "%s\n", before->text);
        } else {
            LIST_PUSH(arena, &kept, rest.items[i]);
        }
    }
    const char *text = text_copy(arena, draft->plan.outcomes[index].text);
    bool agreed = !dependent.bytes ||
                  dialog_confirm(ui, "These steps depend on it",
                                 text_format(arena, "%s\nUnstage them too?", dependent.bytes));
    if (agreed && draft_set_steps(ui, draft, kept)) {
        ui_say(ui, TONE_GOOD, "Unstaged: %s", text);
    }
}
