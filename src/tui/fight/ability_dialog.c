#include "tui/fight/ability_dialog.h"

typedef struct {
    Deed deed;
    bool tells;
    LIST(Rolls) asked; /* one for each question */
} Use;

static bool calls_for(const Power *power, Rolls rolls)
{
    const AbilityRule *ability = power->ability;
    switch (rolls) {
    case ROLLS_OF_DAMAGE:
        return dice_given(power->damage) || ability->roll >= ROLL_WEAPON;
    case ROLLS_OF_SAVES:
        return ability->save < SAVE_MANEUVER;
    case ROLLS_OF_ATTACKS:
        return ability->roll != ROLL_NONE || ability->save == SAVE_MANEUVER;
    default:
        return ability->roll != ROLL_NONE;
    }
}

static bool use_it(Ui *ui, const Question *questions, void *context)
{
    const Use *use = context;
    Deed deed = use->deed;
    for (size_t i = 0; i < use->asked.count; i++) {
        if (!rolls_read(ui->work, &questions[i], use->asked.items[i], &deed.table)) {
            return false;
        }
    }
    bool ok = deed_run(ui, &deed);
    if (ok && use->tells) {
        deed_tell(ui);
    }
    return ok;
}

void ability_ask_to_use(Ui *ui, const Power *power, Deed deed, bool tells)
{
    Arena *arena = ui->work->arena;
    Use use = {.deed = deed, .tells = tells};
    use.deed.text = power->ability->name;
    use.deed.source = power->source;
    Question questions[ROLLS_COUNT];
    for (Rolls rolls = 0; rolls < ROLLS_COUNT; rolls++) {
        if (calls_for(power, rolls)) {
            questions[use.asked.count] = rolls_questions[rolls];
            if (rolls == ROLLS_OF_DAMAGE && harm_helps(power->harm)) {
                questions[use.asked.count].label = "Amount";
                questions[use.asked.count].hint = "The table's total, bonuses included.";
            }
            LIST_PUSH(arena, &use.asked, rolls);
        }
    }
    if (use.asked.count == 0) {
        use_it(ui, questions, &use);
        return;
    }
    questionnaire_run(ui, &(Questionnaire){.title = power->ability->name,
                                           .questions = questions,
                                           .count = use.asked.count,
                                           .accept = use_it,
                                           .context = &use});
}
