/* A bestiary entry's numbers, in the order of a printed stat block. */
#include "tui/tabs/tabs.h"

/* label, field, row, the label's column, the value's column, width, rows */
static const FieldPlace places[] = {
    {"Name", F_NAME, 0, 0, 7, 37, 1},
    {"CR", F_CR, 0, 46, 53, 5, 1},
    {"XP", F_XP_AWARD, 0, 60, 66, 10, 1},
    {"Type", F_CREATURE_TYPE, 1, 0, 7, 20, 1},
    {"Size", F_SIZE, 1, 29, 34, 10, 1},
    {"Align", F_ALIGNMENT, 1, 46, 53, 5, 1},
    {"Init", F_INITIATIVE, 1, 60, 66, 5, 1},

    {"AC", F_AC, 3, 0, 7, 5, 1},
    {"touch", F_AC_TOUCH, 3, 14, 20, 7, 1},
    {"flat", F_AC_FLAT, 3, 29, 34, 5, 1},
    {"hp", F_MAX_HP, 3, 46, 53, 5, 1},
    {"HD", F_HIT_DICE, 3, 60, 66, 10, 1},
    {"Fort", F_FORT, 4, 0, 7, 5, 1},
    {"Ref", F_REF, 4, 14, 20, 7, 1},
    {"Will", F_WILL, 4, 29, 34, 5, 1},
    {"SR", F_SR, 4, 46, 53, 5, 1},
    {"DR", F_DR, 4, 60, 66, 10, 1},
    {"Immune", F_IMMUNE, 5, 0, 7, 37, 1},
    {"Resist", F_RESIST, 5, 46, 53, 23, 1},

    {"Speed", F_SPEED, 7, 0, 7, 5, 1},
    {"BAB", F_BAB, 7, 14, 20, 7, 1},
    {"CMB", F_CMB, 7, 29, 34, 5, 1},
    {"CMD", F_CMD, 7, 46, 53, 5, 1},
    {"Melee", F_MELEE, 8, 0, 7, 69, 1},
    {"Ranged", F_RANGED, 9, 0, 7, 69, 1},
    {"Abilities", F_ABILITIES, 10, 0, 10, 43, 1},
    {"Stance", F_STANCE, 10, 55, 62, 14, 1},

    {"Str", F_STR, 11, 0, 7, 4, 1},
    {"Dex", F_DEX, 11, 14, 20, 4, 1},
    {"Con", F_CON, 11, 29, 34, 4, 1},
    {"Int", F_INT, 11, 42, 46, 4, 1},
    {"Wis", F_WIS, 11, 55, 59, 4, 1},
    {"Cha", F_CHA, 11, 68, 72, 4, 1},
    {"Feats", F_FEATS, 12, 0, 7, 69, 1},
    {"Skills", F_SKILLS, 13, 0, 7, 69, 1},
    {"Gear", F_GEAR, 14, 0, 7, 69, 1},
    {"Found", F_ENVIRONMENT, 15, 0, 7, 37, 1},
    {"Source", F_SOURCE, 15, 46, 53, 23, 1},
};

const PageLayout monster_sheet_page = {places, COUNT_OF(places), NULL};
