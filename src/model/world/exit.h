/* Exits. One record is one way; two that face each other are one passage, with one door. */
#pragma once

#include "model/assignment.h"

/* What both sides of a passage have in common. Ended by F_NONE. */
extern const FieldId exit_shared_fields[];

/* A location without an exit that way is an error. */
bool exit_load(Work *work, int64_t location, int64_t direction, Record **exit);

/* Each gives NULL when there is no such exit. */
bool exit_find(Work *work, int64_t location, int64_t direction, Record **exit);
/* The one that leads straight back: from the far room, the opposite way, to this one. */
bool exit_way_back(Work *work, const Record *exit, Record **back);

/* The assignments that give another exit the same values in these fields. */
Assignments exit_assignments(Arena *arena, const Record *exit, const FieldId *copied);

/* "locked, key Iron key, DC 25, trapped", without its description. May be "". */
const char *exit_features(Arena *arena, const Record *exit);
