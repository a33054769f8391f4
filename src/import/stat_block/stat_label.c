#include "import/stat_block/stat_label.h"

#include "base/scan.h"
#include "rules/score.h"

#include <string.h>

enum {
    PREFIX_WORDS_MAX = 3
};

#define HEADING(words, its_section) \
    .spellings = (words), .section = (its_section), .flags = LABEL_HEADING
#define IN(its_section, words) .spellings = (words), .section = SECTION_##its_section
#define FILLS(its_field) .meaning = {.field = (its_field)}
#define NUMBER_FOR(its_field) .flags = LABEL_NUMERIC, FILLS(its_field)
#define SPELLS .flags = (LABEL_PREFIXED | LABEL_KEPT)

/* The first that fits is taken, so "Special Attacks" stands before "Special". */
static const StatLabel labels[] = {
    {HEADING("Defense|Defenses|Defence", SECTION_DEFENSE)},
    {HEADING("Offense|Offence", SECTION_OFFENSE)},
    {HEADING("Tactics", SECTION_TACTICS)},
    {HEADING("Statistics", SECTION_STATISTICS)},
    {HEADING("Ecology|In Play", SECTION_ECOLOGY)},
    {HEADING("Special Abilities|Actions", SECTION_ABILITIES)},
    {HEADING("Description", SECTION_DESCRIPTION)},

    {IN(OPENING, "XP"), .flags = LABEL_NUMERIC | LABEL_ONE_LINE, FILLS(F_XP_AWARD)},
    {IN(OPENING, "Init|Initiative"), NUMBER_FOR(F_INITIATIVE)},
    {IN(OPENING, "Senses"), FILLS(F_SENSES)},
    {IN(OPENING, "passive Perception"), .flags = LABEL_NUMERIC},
    {IN(OPENING, "Aura"), FILLS(F_SPECIAL)},

    {IN(DEFENSE, "AC|Armor Class"), NUMBER_FOR(F_AC)},
    {IN(DEFENSE, "hp|Hit Points"), NUMBER_FOR(F_MAX_HP)},
    {IN(DEFENSE, "Saves|Saving Throws"), .flags = LABEL_COMMON, .meaning = {.role = ROLE_SAVES}},
    {IN(DEFENSE, "Fort|Fortitude"), .flags = LABEL_NUMERIC | LABEL_KEPT,
     .meaning = {.role = ROLE_SAVES}},
    {IN(DEFENSE, "Defensive Abilities"), FILLS(F_SPECIAL)},
    {IN(DEFENSE, "DR|Damage Reduction"), NUMBER_FOR(F_DR)},
    {IN(DEFENSE, "Immune|Immunities|Damage Immunities"), FILLS(F_IMMUNE)},
    {IN(DEFENSE, "Condition Immunities"), FILLS(F_IMMUNE)},
    {IN(DEFENSE, "Resist|Resistances|Damage Resistances"), FILLS(F_RESIST)},
    {IN(DEFENSE, "SR|Spell Resistance"), NUMBER_FOR(F_SR)},
    {IN(DEFENSE, "Weaknesses|Weakness|Damage Vulnerabilities"), FILLS(F_SPECIAL)},

    {IN(OFFENSE, "Speed|Spd"), FILLS(F_SPEED)},
    {IN(OFFENSE, "Melee"), FILLS(F_MELEE), .joint = " or "},
    {IN(OFFENSE, "Ranged"), FILLS(F_RANGED), .joint = " or "},
    {IN(OFFENSE, "Space"), NUMBER_FOR(F_SPACE)},
    {IN(OFFENSE, "Reach"), NUMBER_FOR(F_REACH)},
    {IN(OFFENSE, "Special Attacks|Special Attack"), FILLS(F_SPECIAL)},
    {IN(OFFENSE, "Abilities"), .flags = LABEL_COMMON | LABEL_NO_SCORES, FILLS(F_ABILITIES)},
    {IN(OFFENSE, "Spell-Like Abilities|Psychic Magic"), SPELLS},
    {IN(OFFENSE, "Spells Known"), SPELLS},
    {IN(OFFENSE, "Spells Prepared|Extracts Prepared"), SPELLS},

    {IN(TACTICS, "Before Combat"), .flags = LABEL_PROSE},
    {IN(TACTICS, "During Combat"), .flags = LABEL_PROSE},
    {IN(TACTICS, "Morale"), .flags = LABEL_PROSE | LABEL_COMMON},
    {IN(TACTICS, "Base Statistics"), .flags = LABEL_PROSE | LABEL_QUOTES},

    {IN(STATISTICS, "Abilities|Ability Scores"), .flags = LABEL_COMMON,
     .meaning = {.role = ROLE_SCORES}},
    {IN(STATISTICS, "Str"), .flags = LABEL_NUMERIC | LABEL_KEPT, .meaning = {.role = ROLE_SCORES}},
    {IN(STATISTICS, "Base Atk|Base Attack|BAB"), NUMBER_FOR(F_BAB)},
    {IN(STATISTICS, "CMB"), NUMBER_FOR(F_CMB)},
    {IN(STATISTICS, "CMD"), NUMBER_FOR(F_CMD)},
    {IN(STATISTICS, "Grapple|Grp"), .flags = LABEL_NUMERIC | LABEL_COMMON},
    {IN(STATISTICS, "Feats"), FILLS(F_FEATS)},
    {IN(STATISTICS, "Skills"), FILLS(F_SKILLS)},
    {IN(STATISTICS, "Racial Modifiers|Racial Modifier"), .flags = LABEL_WORDY},
    {IN(STATISTICS, "Traits"), .flags = LABEL_COMMON},
    {IN(STATISTICS, "Languages|Language"), FILLS(F_LANGUAGES)},
    {IN(STATISTICS, "Challenge|Challenge Rating"),
     .flags = LABEL_NUMERIC | LABEL_COMMON | LABEL_ONE_LINE, FILLS(F_CR)},
    {IN(STATISTICS, "Proficiency Bonus"), .flags = LABEL_NUMERIC | LABEL_ONE_LINE},
    {IN(STATISTICS, "SQ|Special Qualities"), FILLS(F_SPECIAL)},
    {IN(STATISTICS, "Special"), .flags = LABEL_PROSE | LABEL_COMMON, FILLS(F_SPECIAL)},
    {IN(STATISTICS, "Combat Gear"), FILLS(F_GEAR)},
    {IN(STATISTICS, "Other Gear"), FILLS(F_GEAR)},

    {IN(ECOLOGY, "Environment"), FILLS(F_ENVIRONMENT)},
    {IN(ECOLOGY, "Organization|Organisation"), FILLS(F_ORGANIZATION)},
    {IN(ECOLOGY, "Treasure"), FILLS(F_TREASURE)},
    {IN(ECOLOGY, "Gear|Equipment|Possessions"), .flags = LABEL_COMMON, FILLS(F_GEAR)},
    {IN(ECOLOGY, "Id"), .flags = LABEL_NUMERIC | LABEL_COMMON | LABEL_ONE_LINE},
    {IN(ECOLOGY, "Source"), .flags = LABEL_COMMON | LABEL_ONE_LINE, FILLS(F_SOURCE)},

    {IN(DESCRIPTION, "For the GM"), .flags = LABEL_COLON | LABEL_PROSE, FILLS(F_INFO_TEXT),
     .joint = "\n\n"},
    {IN(DESCRIPTION, "Notes|Note"), .flags = LABEL_COLON | LABEL_PROSE, FILLS(F_NOTES),
     .joint = "\n\n"},
};

/* Where the text goes on after the spelling, or NULL. A capital at its start must be one. */
static const char *after_spelling(const char *at, const char *spelling)
{
    if (*at != *spelling && to_lower(*at) != *spelling) {
        return NULL;
    }
    for (; *spelling && *spelling != '|'; spelling++) {
        if (*spelling == ' ' && is_space(*at)) {
            skip_spaces(&at);
        } else if (to_lower(*at) == to_lower(*spelling)) {
            at++;
        } else {
            return NULL;
        }
    }
    return !*at || is_space(*at) || *at == ':' || *at == '+' ? at : NULL;
}

/* "?" is an unknown number, "~" marks an estimate, "@" an id, and a dash is none. */
static bool starts_like_number(const char *at)
{
    int sign = 0;
    double amount = 0;
    skip_spaces(&at);
    return (*at && strchr("?~@", *at)) || scan_sign(&at, &sign) || scan_amount(&at, &amount);
}

static bool is_in_capitals(const char *start, const char *end)
{
    return strcspn(start, "abcdefghijklmnopqrstuvwxyz") >= (size_t)(end - start);
}

static bool suits(const StatLabel *label, const char *start, const char *end, bool starts_line)
{
    const char *value = end + (*end == ':');
    if (stat_label_is(label, LABEL_HEADING)) {
        return (starts_line && (!*value || *value == '\n')) || is_in_capitals(start, end);
    }
    Ability score = STR;
    if (stat_label_is(label, LABEL_NO_SCORES)) {
        return !score_scan(&value, &score);
    }
    return (!stat_label_is(label, LABEL_COLON) || *end == ':') &&
           (!stat_label_is(label, LABEL_NUMERIC) || starts_like_number(value));
}

static const char *after_label(const StatLabel *label, const char *at, bool starts_line)
{
    for (const char *spelling = label->spellings; *spelling;) {
        const char *end = after_spelling(at, spelling);
        if (end && suits(label, at, end, starts_line)) {
            return end + (*end == ':');
        }
        spelling += strcspn(spelling, "|");
        spelling += *spelling == '|';
    }
    return NULL;
}

static bool follows_prefix(const StatLabel *label, const char *at)
{
    for (int words = 0; words < PREFIX_WORDS_MAX && is_capital(*at); words++) {
        at += strcspn(at, " \n");
        if (*at++ != ' ') {
            return false;
        }
        if (after_label(label, at, false)) {
            return true;
        }
    }
    return false;
}

LabelMatch stat_label_at(const char *at, bool starts_line)
{
    for (const StatLabel *label = labels; label < labels + COUNT_OF(labels); label++) {
        const char *end = after_label(label, at, starts_line);
        bool prefixed = starts_line && stat_label_is(label, LABEL_PREFIXED);
        if (end || (prefixed && follows_prefix(label, at))) {
            return (LabelMatch){label, stat_label_is(label, LABEL_KEPT) ? at : end};
        }
    }
    return (LabelMatch){0};
}

const char *stat_label_header(Arena *arena, const StatLabel *label)
{
    return text_slice(arena, label->spellings, label->spellings + strcspn(label->spellings, "|"));
}

bool stat_meaning_is_statistic(Meaning meaning)
{
    static const FieldId statistics[] = {F_INITIATIVE, F_AC,     F_MAX_HP, F_HIT_DICE, F_SPEED,
                                         F_MELEE,      F_RANGED, F_BAB,    F_CMB,      F_CMD};
    for (size_t i = 0; i < COUNT_OF(statistics); i++) {
        if (meaning.field == statistics[i]) {
            return true;
        }
    }
    return meaning.role == ROLE_SAVES || meaning.role == ROLE_SCORES;
}
