/* A reader for each kind of cell. The text is trimmed and says something. */
#pragma once

#include "import/cell/reader.h"

typedef void ReadCell(CellReader *reader, const char *text);

/* number.c */
ReadCell cell_read_number;
ReadCell cell_read_score;
ReadCell cell_read_percentage;
ReadCell cell_read_answer;

/* classes.c */
ReadCell cell_read_classes;
ReadCell cell_read_level;

/* place.c */
ReadCell cell_read_door;
ReadCell cell_read_lock;
ReadCell cell_read_lighting;

/* challenge.c */
ReadCell cell_read_rating;

/* defense.c */
ReadCell cell_read_armor_class;
ReadCell cell_read_hit_points;
ReadCell cell_read_hit_dice;

/* series.c */
ReadCell cell_read_scores;
ReadCell cell_read_saves;

/* distance.c */
ReadCell cell_read_speed;
ReadCell cell_read_movement;
ReadCell cell_read_distance;

/* goods.c */
ReadCell cell_read_price;
ReadCell cell_read_weight;

/* name.c */
ReadCell cell_read_name;
ReadCell cell_read_alignment;
ReadCell cell_read_creature_type;
ReadCell cell_read_race;
ReadCell cell_read_slots;
ReadCell cell_read_side;
ReadCell cell_read_player;

/* weapon.c */
ReadCell cell_read_damage;
ReadCell cell_read_critical;
ReadCell cell_read_damage_type;
bool cell_is_damage_type(CellReader *reader, const char *text);

/* thing.c */
ReadCell cell_read_category;

/* wording.c */
ReadCell cell_read_text;
ReadCell cell_read_subtypes;
ReadCell cell_read_feats;
ReadCell cell_read_abilities;
ReadCell cell_read_attacks;
ReadCell cell_read_terms;
ReadCell cell_read_damage_reduction;
