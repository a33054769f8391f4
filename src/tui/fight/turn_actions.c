/* The order of the turns, and where the fighters stand. */
#include "tui/fight/actions.h"

#include "tui/widget/picker.h"

enum {
    INITIATIVE_MAX = 999
};

static void run_plain(Ui *ui, DeedType type, const Board *board, const TrackerRow *who)
{
    Deed deed = deed_by(type, board, who);
    deed_run(ui, &deed);
}

void act_next(Ui *ui, const Board *board, const TrackerRow *who)
{
    (void)who;
    run_plain(ui, DEED_NEXT, board, NULL);
}

void act_play(Ui *ui, const Board *board, const TrackerRow *who)
{
    (void)who;
    run_plain(ui, DEED_AUTO, board, NULL);
}

void act_delay(Ui *ui, const Board *board, const TrackerRow *who)
{
    run_plain(ui, DEED_DELAY, board, who);
}

static bool ready(Ui *ui, const Question *question, void *context)
{
    Deed deed = *(const Deed *)context;
    deed.text = question_text(ui->work->arena, question);
    return deed_run(ui, &deed);
}

void act_ready(Ui *ui, const Board *board, const TrackerRow *who)
{
    Question question = {.label = "What for", .hint = "A reminder, such as: if the door opens"};
    ask_for_deed(ui, text_format(ui->work->arena, "%s readies an action", who->name), question,
                 ready, deed_by(DEED_READY, board, who));
}

/* The GM need not select the only one who waits. */
void act_step_in(Ui *ui, const Board *board, const TrackerRow *who)
{
    ValueList waiting = {0};
    for (size_t i = 0; i < board->tracker.rows.count; i++) {
        const TrackerRow *row = &board->tracker.rows.items[i];
        if (row->waiting && (row == who || !who->waiting)) {
            LIST_PUSH(ui->work->arena, &waiting, value_reference(row->id, row->name));
        }
    }
    if (waiting.count == 0) {
        ui_say(ui, TONE_NOTICE, "Nobody is delaying or ready.");
        return;
    }
    Value chosen = waiting.items[0];
    if (waiting.count == 1 || picker_choose(ui, "Who acts now?", waiting, "", &chosen)) {
        deed_run(ui, &(Deed){.type = DEED_STEP_IN, .fight = board->fight, .who = chosen.number});
    }
}

/* One deed for each question. */
typedef LIST(Deed) Deeds;

static bool set_initiatives(Ui *ui, const Question *questions, void *context)
{
    Work *work = ui->work;
    Deeds *deeds = context;
    LIST(Command) commands = {0};
    for (size_t i = 0; i < deeds->count; i++) {
        Deed *deed = &deeds->items[i];
        if (!question_number(work, &questions[i], -INITIATIVE_MAX, INITIATIVE_MAX, &deed->number)) {
            return false;
        }
        if (*question_text(work->arena, &questions[i])) {
            LIST_PUSH(work->arena, &commands, (Command){.type = COMMAND_DEED, .deed = deed});
        }
    }
    return commands.count == 0 || ui_commands(ui, commands.items, commands.count, NULL);
}

/* The party comes first, since it is the players who call out their rolls. */
void act_set_initiative(Ui *ui, const Board *board, const TrackerRow *who)
{
    (void)who;
    Arena *arena = ui->work->arena;
    LIST(Question) questions = {0};
    Deeds deeds = {0};
    for (int foes = 0; foes <= 1; foes++) {
        for (size_t i = 0; i < board->tracker.rows.count; i++) {
            const TrackerRow *row = &board->tracker.rows.items[i];
            if (row->is_foe == foes && !row->is_dead) {
                LIST_PUSH(arena, &deeds, deed_by(DEED_INITIATIVE, board, row));
                LIST_PUSH(arena, &questions,
                          (Question){.label = row->name,
                                     .usual = text_format(arena, "%d", row->initiative),
                                     .hint = "The total. Enter alone keeps it, and Ctrl-S keeps "
                                             "all the rest."});
            }
        }
    }
    if (questions.count > 0) {
        questionnaire_run(ui, &(Questionnaire){.title = "Initiative",
                                               .questions = questions.items,
                                               .count = questions.count,
                                               .in_turn = true,
                                               .accept = set_initiatives,
                                               .context = &deeds});
    }
}

static bool move(Ui *ui, const Question *question, void *context)
{
    Deed deed = *(const Deed *)context;
    return question_number(ui->work, question, -DISTANCE_MAX_FT, DISTANCE_MAX_FT, &deed.number) &&
           deed_run(ui, &deed);
}

void act_move(Ui *ui, const Board *board, const TrackerRow *who)
{
    Question question = {.label = "Feet", .hint = "Toward the foe: 30. Away from it: -30."};
    ask_for_deed(ui, text_format(ui->work->arena, "Move %s", who->name), question, move,
                 deed_by(DEED_MOVE, board, who));
}

void act_change_row(Ui *ui, const Board *board, const TrackerRow *who)
{
    (void)board;
    const char *row = who->in_back_row ? "front" : "back";
    Command change = command_set(ui->work->arena, KIND_CHARACTER, who->id, F_ROW, row);
    if (ui_command(ui, &change)) {
        ui_say(ui, TONE_GOOD, "%s is in the %s row.", who->name, row);
    }
}
