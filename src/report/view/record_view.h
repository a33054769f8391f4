/* Records for people to read. */
#pragma once

#include "model/creature/character.h"
#include "report/document.h"

/* A stat block for a creature, and a sheet for anything else. */
bool view_record(Work *work, KindId kind, int64_t id, Document *document);

/* Enough of it to fill some lines, however much the record holds. */
bool view_preview(Work *work, const Record *record, int lines, Document *document);

/* A table with a row for each id. */
bool view_list(Work *work, KindId kind, ValueList ids, Document *document);

/* `character` is NULL for a monster. */
void view_stat_block(const Record *record, const Character *character, Document *document);

/* For a booklet: under another name, and without where it is or what it has in its pack. */
void view_fighting_block(const Character *character, const char *name, Document *document);

/* A line of a strong label and its text, unless the text is empty or NULL. */
void view_add_labelled(Document *document, const char *label, const char *text);

/* The descriptions and notes that a record has. */
void view_prose(const Record *record, Document *document);

/* "human sorcerer 2/cleric 2", or for a monster "Large humanoid". */
const char *view_identity(Arena *arena, const Record *character);

/* Its identity and its short description, as a line. */
const char *view_caption(Arena *arena, const Record *creature);

/* "Climb +6, Stealth +12", of those that it is trained in; or NULL. */
const char *view_skills(Arena *arena, const Character *character);

/* Adds "AC 16 → 18", or "AC 16" if it stays. The label ends in its own space. */
void view_add_change(Buffer *text, const char *label, const char *before, const char *after);

/* "coins 48 gp → 60 gp  load 43 → 53 lb (medium)". */
const char *view_purse_change(Arena *arena, const Record *before, const Record *after);

/* What inventory steps do to somebody: "load 43 → 53 lb (medium)  AC 16 → 18  speed 20". */
const char *view_change(Arena *arena, const Record *before, const Record *after);
