#include "tui/fight/deed_run.h"

#include "report/view/tracker_view.h"

enum {
    D20 = 20
};

const Question rolls_questions[ROLLS_COUNT] = {
    [ROLLS_OF_ATTACKS] = {.label = "d20 to hit",
                          .usual = "the engine rolls",
                          .hint = "The bare die, without bonuses. 17 4 makes two swings."},
    [ROLLS_OF_DAMAGE] = {.label = "Damage",
                         .usual = "the engine rolls",
                         .hint = "The table's total for each hit, bonuses included."},
    [ROLLS_OF_CONFIRMATIONS] = {.label = "d20 to confirm",
                                .usual = "the engine rolls",
                                .hint = "The bare die, for each threat of a critical hit."},
    [ROLLS_OF_SAVES] = {.label = "d20 to save",
                        .usual = "the engine rolls",
                        .hint = "The bare die, for each save in turn."},
};

bool deed_run(Ui *ui, const Deed *deed)
{
    return ui_command(ui, &(Command){.type = COMMAND_DEED, .deed = deed});
}

void deed_tell(Ui *ui)
{
    Buffer told = {.arena = ui->work->arena};
    for (size_t i = 0; i < ui->game->events.count; i++) {
        buffer_separate(&told, " ");
        buffer_add(&told, tracker_sentence(told.arena, ui->game->events.items[i].text));
    }
    ui_say(ui, TONE_GOOD, "%s", buffer_text(&told));
}

bool rolls_read(Work *work, const Question *question, Rolls which, TableRolls *table)
{
    TableDice *const dice[ROLLS_COUNT] = {[ROLLS_OF_ATTACKS] = &table->attacks,
                                          [ROLLS_OF_DAMAGE] = &table->damage,
                                          [ROLLS_OF_CONFIRMATIONS] = &table->confirmations,
                                          [ROLLS_OF_SAVES] = &table->saves};
    return table_dice_parse(work, question_text(work->arena, question),
                            which == ROLLS_OF_DAMAGE ? AMOUNT_MAX : D20, dice[which]) ||
           FAIL_WITHIN(work->error, "%s", question->label);
}
