/* Each of these applies assignments to a new or loaded record, checks it, and saves it. */
#pragma once

#include "model/assignment.h"

bool edit_item(Work *work, Record *item, Assignments assignments);
bool edit_gear(Work *work, Record *gear, Assignments assignments);
bool edit_class(Work *work, Record *class, Assignments assignments);
bool edit_rating(Work *work, Record *rating, Assignments assignments);
bool edit_direction(Work *work, Record *direction, Assignments assignments);

/* Refuses a name that must be unique and is taken. */
bool edit_check_name(Work *work, const Record *record);

/* Refuses a kind whose set of records is fixed. */
bool edit_check_growable(Work *work, KindId kind);
