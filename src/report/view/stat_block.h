/* A creature in the layout that bestiaries have made familiar, and its parts in short. */
#pragma once

#include "model/creature/character.h"
#include "report/document.h"

/* `character` is NULL for a monster. */
void view_stat_block(const Record *record, const Character *character, Document *document);

/* For a booklet: under another name, and without where it is or what it has in its pack. */
void view_fighting_block(const Character *character, const char *name, Document *document);

/* "human sorcerer 2/cleric 2", or for a monster "Large humanoid". */
const char *view_identity(Arena *arena, const Record *character);

/* Its identity and its short description, as a line. */
const char *view_caption(Arena *arena, const Record *creature);

/* "Climb +6, Stealth +12", of those that it is trained in; or NULL. */
const char *view_skills(Arena *arena, const Character *character);

/* "32", or "21 of 32" when it is hurt. */
const char *view_hit_points(Arena *arena, const Record *character);
