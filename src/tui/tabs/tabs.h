/* Which tabs each kind of record has. */
#pragma once

#include "tui/form/form_state.h"

/* Every field that a GM can change is on one of them. */
Tabs tabs_of(Arena *arena, KindId kind);

/* The heading of a record's form. */
const char *tabs_title(Arena *arena, const Record *record);

/* Pages. */
extern const PageLayout character_sheet_page, monster_sheet_page, description_page, item_page,
    gear_page, arms_page, location_page, exit_page, ability_use_page, ability_effect_page, cue_page,
    cue_notes_page, move_page, shape_page, solid_page;

/* Their own keys. */
extern const TabKey shape_editor_key, shape_viewer_key;

/* Lists. */
extern const RowSource inventory_rows, location_item_rows, content_rows, people_rows, class_rows,
    ability_rows, skill_rows, whereabouts_rows, exit_rows, zone_location_rows, progression_rows,
    move_rows;
