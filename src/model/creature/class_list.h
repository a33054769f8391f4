/* A character's classes. In a record they are five texts, such as "fighter 2/ranger 2"; in the
 * rules, a ClassList; and in the file, rows of character_class. */
#pragma once

#include "model/assignment.h"

/* Whether it is one of those five. */
bool is_class_field(FieldId field);

typedef struct {
    const char *name;
    int number; /* 1 when none was given */
    bool numbered;
} ClassEntry;

typedef LIST(ClassEntry) ClassEntries;

ClassEntries class_entries_parse(Arena *arena, const char *text);

/* Adds "name number", or just the name for 0. */
void class_entry_add(Buffer *text, const char *name, int number);

/* The classes in `field`. Those that the campaign does not know are left out. */
ClassList class_list_read(Arena *arena, const Rulebook *rules, const Record *record, FieldId field);

/* The reverse: fills all five texts. A class at level 0 is left out. */
void class_list_put(Arena *arena, Record *record, ClassList classes);

/* After a change of level: moves a rolled total by the average, and typed skill points in step. */
void class_levels_follow(ClassLevels *levels, const ClassLevels *before);

/* After assignments: makes the other four texts agree with `classes`. Rolled totals follow a
 * change of level; naming a class that the character lacks is refused. */
bool class_list_reconcile(Work *work, Record *record, ClassList before, Assignments assignments);

bool class_list_save(Work *work, const Record *record);
