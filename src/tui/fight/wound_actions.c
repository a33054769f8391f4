/* The GM's word on a fighter's state. */
#include "tui/fight/actions.h"

#include "model/rulebook/rulebook_load.h"
#include "tui/widget/picker.h"

#include <string.h>

enum {
    ROUNDS_MAX = 99999
};

/* "2d6 + 3 fire": the amount is as much of the start as reads as one, and the rest is its kind. */
static bool read_damage(Work *work, const char *text, Deed *deed)
{
    char *amount = text_copy(work->arena, text);
    while (!amount_parse(work, amount, &deed->dice)) {
        char *space = strrchr(amount, ' ');
        if (!space) {
            return false;
        }
        *space = '\0';
    }
    deed->text = text_trim(work->arena, text + strlen(amount));
    return true;
}

static bool deal_damage(Ui *ui, const Question *question, void *context)
{
    Deed deed = *(const Deed *)context;
    return read_damage(ui->work, question_text(ui->work->arena, question), &deed) &&
           deed_run(ui, &deed);
}

void act_damage(Ui *ui, const Board *board, const TrackerRow *who)
{
    Question question = {.label = "Damage",
                         .hint = "12, or 2d6+3. Resistance and DR count only if you name a kind: "
                                 "12 fire, 8 slashing, 5 nonlethal, 2 str."};
    ask_for_deed(ui, text_format(ui->work->arena, "Damage %s", who->name), question, deal_damage,
                 deed_by(DEED_DAMAGE, board, who));
}

static bool heal(Ui *ui, const Question *question, void *context)
{
    Deed deed = *(const Deed *)context;
    return amount_parse(ui->work, question_text(ui->work->arena, question), &deed.dice) &&
           deed_run(ui, &deed);
}

static const Question healing_question = {.label = "Hit points", .hint = "12, or 1d8+3."};

void act_heal(Ui *ui, const Board *board, const TrackerRow *who)
{
    ask_for_deed(ui, text_format(ui->work->arena, "Heal %s", who->name), healing_question, heal,
                 deed_by(DEED_HEAL, board, who));
}

void act_give_temporary_hp(Ui *ui, const Board *board, const TrackerRow *who)
{
    Deed deed = deed_by(DEED_HEAL, board, who);
    deed.temporary = true;
    ask_for_deed(ui, text_format(ui->work->arena, "Temporary hit points for %s", who->name),
                 healing_question, heal, deed);
}

void act_revive(Ui *ui, const Board *board, const TrackerRow *who)
{
    Deed deed = deed_by(DEED_REVIVE, board, who);
    deed_run(ui, &deed);
}

static bool attach(Ui *ui, const Question *question, void *context)
{
    Deed deed = *(const Deed *)context;
    return question_number(ui->work, question, 1, ROUNDS_MAX, &deed.number) && deed_run(ui, &deed);
}

/* The conditions, and then the abilities that leave something on their target. */
static ValueList afflictions(Arena *arena, const Rulebook *rules)
{
    ValueList names = {0};
    for (Condition each = 0; each < CONDITION_COUNT; each++) {
        LIST_PUSH(arena, &names, value_text(condition_names[each]));
    }
    for (size_t i = 0; i < rules->abilities.count; i++) {
        if (ability_lingers(&rules->abilities.items[i])) {
            LIST_PUSH(arena, &names, value_text(rules->abilities.items[i].name));
        }
    }
    return names;
}

void act_add_condition(Ui *ui, const Board *board, const TrackerRow *who)
{
    Arena *arena = ui->work->arena;
    Value chosen = value_null();
    if (!ui_check(ui, rulebook_load(ui->work)) ||
        !picker_choose(ui, text_format(arena, "Condition for %s", who->name),
                       afflictions(arena, ui->work->rules), "", &chosen)) {
        return;
    }
    Deed deed = deed_by(DEED_CONDITION, board, who);
    deed.text = chosen.text;
    bool is_condition = text_list_has(text_list_of(arena, condition_names), chosen.text);
    Question question = {.label = "Rounds",
                         .usual = is_condition ? "until it is removed" : "as the ability says",
                         .hint = "It ends just before this turn comes round that many times."};
    ask_for_deed(ui, text_format(arena, "%s: %s", who->name, chosen.text), question, attach, deed);
}

void act_remove_condition(Ui *ui, const Board *board, const TrackerRow *who)
{
    Arena *arena = ui->work->arena;
    ValueList borne = {0};
    for (size_t i = 0; i < who->conditions.count; i++) {
        LIST_PUSH(arena, &borne, value_text(who->conditions.items[i]));
    }
    for (size_t i = 0; i < who->effects.count; i++) {
        LIST_PUSH(arena, &borne, value_text(who->effects.items[i]));
    }
    Value chosen = value_null();
    if (borne.count == 0) {
        ui_say(ui, TONE_NOTICE, "%s has no condition to remove.", who->name);
    } else if (picker_choose(ui, text_format(arena, "Remove from %s", who->name), borne, "",
                             &chosen)) {
        Deed deed = deed_by(DEED_RELIEVE, board, who);
        deed.text = chosen.text;
        deed_run(ui, &deed);
    }
}
