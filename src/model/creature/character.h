/* A character with everything that its statistics depend on. Assigning and deriving happen in
 * memory, so a form's preview and the write that follows it run the same code. */
#pragma once

#include "model/assignment.h"
#include "model/creature/attachment.h"
#include "rules/sheet/skills.h"

typedef struct {
    Record *record;
    RecordList items;               /* everything that it carries, at any depth */
    TypedNumber typed[FIELD_COUNT]; /* for a plain override, only `when` counts */
    TypedLine lines[LINE_COUNT];
    int wounds;
    bool hp_typed; /* by the command in hand, so that the wounds follow from it */
    const char *stored_ranks;
    AttachmentList attachments; /* which attachments_save writes */

    /* Filled by character_derive. */
    const Rulebook *rules;
    Creature creature;
    Sheet sheet;
} Character;

/* The record's field for each typed line, and for the line that is in effect. */
extern const FieldId typed_line_fields[LINE_COUNT];
extern const FieldId shown_line_fields[LINE_COUNT];

Character *character_new(Arena *arena);

/* A copy of a bestiary entry, with its printed numbers as typed ones. */
Character *character_from_monster(Arena *arena, const Rulebook *rules, const Record *monster);

/* On a derived field, a value types over the computed one, and "auto" or "" returns to it. */
bool character_assign(Work *work, Character *character, Assignments assignments);

/* Holds each typed number at the value that the record shows, whatever the command changes. */
void character_keep_totals(Character *character);

/* Works out the sheet, and puts its results in the record. */
void character_derive(Arena *arena, const Rulebook *rules, Character *character);

/* Once derived: its skills, which character_derive leaves out. */
Skills character_skills(Arena *arena, const Character *character);

/* Once derived: refuses what was assigned and cannot be, such as more hp than the maximum. */
bool character_check(Work *work, const Character *character);

/* What the columns `alive` and `foe` say in the file. */
bool character_is_dead(const Record *character);
bool character_is_foe(const Record *character);

static inline bool character_is_typed(const Character *character, FieldId field)
{
    return character->typed[field].when != TYPED_NOT;
}

/* As stored, without deriving. This loads the rulebook too. */
bool character_load(Work *work, int64_t id, Character **character);
bool character_load_items(Work *work, Character *character);
bool character_load_derived(Work *work, int64_t id, Character **character);

/* Derives, checks and writes everything but its items. */
bool character_save(Work *work, Character *character);

/* Brings a character's stored statistics up to date. Id 0 is nobody. */
bool character_refresh(Work *work, int64_t id);
