/* Changing a record of any kind but a character, in two halves. The first applies assignments in
 * memory and checks the rules, and only reads the file, so a form can run it at every keystroke.
 * The second writes what the first left. */
#pragma once

#include "game/game.h"

bool edit_plan(Work *work, Record *record, Assignments assignments);
/* Both halves. */
bool edit_record(Work *work, Record *record, Assignments assignments);
/* The same, heeding keep_totals and is_placed_already. */
bool edit_as_commanded(Work *work, Record *record, const Command *command);

/* The plan of a kind with no rules of its own, and the start of most others. */
bool plan_plain(Work *work, Record *record, Assignments assignments);

/* Refuses a name that must be unique and is taken. */
bool edit_check_name(Work *work, const Record *record);
/* Refuses a kind whose set of records is fixed. */
bool edit_check_growable(Work *work, KindId kind);

/* The halves for the kinds that have rules of their own. */
bool plan_item(Work *work, Record *item, Assignments assignments);
bool plan_item_whatever_its_fit(Work *work, Record *item, Assignments assignments);
bool plan_gear(Work *work, Record *gear, Assignments assignments);
bool plan_class(Work *work, Record *class, Assignments assignments);
bool plan_direction(Work *work, Record *direction, Assignments assignments);
bool plan_month(Work *work, Record *month, Assignments assignments);
bool plan_campaign(Work *work, Record *campaign, Assignments assignments);
bool plan_skill(Work *work, Record *skill, Assignments assignments);
bool plan_exit(Work *work, Record *exit, Assignments assignments);
bool plan_ability(Work *work, Record *ability, Assignments assignments);
bool save_ability(Work *work, Record *ability);
bool save_item(Work *work, Record *item);
bool save_item_keeping_totals(Work *work, Record *item);
bool save_gear(Work *work, Record *gear);
bool save_class(Work *work, Record *class);
bool save_rating(Work *work, Record *rating);
bool save_direction(Work *work, Record *direction);
bool save_exit(Work *work, Record *exit);
