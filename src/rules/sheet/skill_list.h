/* Skills as text: their names, lists of ranks, and a stat block's printed totals. */
#pragma once

#include "rules/rulebook.h"

/* A skill, or one speciality of it. */
typedef struct {
    const SkillRule *rule; /* NULL if there is no such skill */
    const char *name;      /* in its usual spelling: "Craft (alchemy)" */
} SkillName;

/* By its whole name, in any case. A speciality may stand in either kind of brackets. */
SkillName skill_named(Arena *arena, const Rulebook *rules, const char *text);

/* Alphabetical, as SQLite's NOCASE has it, so that the file reads ranks back in this order. */
int skill_name_compare(const char *a, const char *b);

typedef struct {
    const char *name;
    int number;
    bool numbered;
} SkillEntry;

typedef LIST(SkillEntry) SkillEntries;

/* Reads "Stealth 4; Craft (alchemy) 1". Takes NULL. */
SkillEntries skill_ranks_parse(Arena *arena, const char *text);

/* The entry with this name, or NULL. */
const SkillEntry *skill_entry_find(SkillEntries entries, const char *name);

/* The list with one skill's ranks changed, in the order in which the field is read back. With 0
 * ranks a skill is left out, so the result may be "". */
const char *skill_ranks_with(Arena *arena, const char *text, const char *skill, int ranks);

/* Reads "Knowledge (arcana, planes) +7, Stealth +10 (+14 in forests); Racial Modifiers +4 Stealth"
 * as a total for each skill. What names no skill is passed over. Takes NULL. */
SkillEntries skill_totals_parse(Arena *arena, const Rulebook *rules, const char *text);

/* Among class skills, "any 10" leaves that many to choose. 0 for any other entry. */
int class_skill_choices(const char *entry);
