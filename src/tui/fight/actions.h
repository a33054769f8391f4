/* What the tracker's keys do. Each asks what it needs to, and then writes one undo step. */
#pragma once

#include "tui/fight/board.h"
#include "tui/fight/deed_run.h"

/* `who` is the fighter that the key is about: the selected one, or the one who has the turn. */
typedef void FightAction(Ui *ui, const Board *board, const TrackerRow *who);

/* wound_actions.c */
FightAction act_damage, act_heal, act_give_temporary_hp, act_revive, act_add_condition,
    act_remove_condition;

/* turn_actions.c */
FightAction act_next, act_play, act_delay, act_ready, act_step_in, act_set_initiative, act_move,
    act_change_row;

/* attack_actions.c */
FightAction act_attack, act_use_ability;

/* maneuver_actions.c */
FightAction act_maneuver;

/* muster_actions.c */
FightAction act_reinforce, act_leave, act_end;

/* look_actions.c; these write nothing. */
FightAction act_show_stat_block, act_open_form, act_show_log, act_show_odds, act_simulate;

static inline Deed deed_by(DeedType type, const Board *board, const TrackerRow *who)
{
    return (Deed){.type = type, .fight = board->fight, .who = who ? who->id : 0};
}

/* Asks one question. `accept` gets the deed, to complete a copy of it from the answer. */
static inline void ask_for_deed(Ui *ui, const char *title, Question question,
                                bool (*accept)(Ui *, const Question *, void *), Deed deed)
{
    questionnaire_run(ui, &(Questionnaire){title, &question, 1, false, accept, &deed});
}
