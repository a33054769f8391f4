#include "model/kind.h"

#include "base/suggestion.h"
#include "model/field.h"

#define FIELDS(...) ((const FieldId[]){__VA_ARGS__, F_NONE})
#define NO_FIELDS ((const FieldId[]){F_NONE})

#define DESCRIPTIONS F_SHORT_DESC, F_LONG_DESC, F_INFO_TEXT, F_NOTES

#define CREATURE                                                                                   \
    F_GENDER, F_RACE, F_SIZE, F_CREATURE_TYPE, F_SUBTYPES, F_ALIGNMENT, F_STR, F_DEX, F_CON,       \
        F_INT, F_WIS, F_CHA, F_HIT_DICE, F_FEATS, F_NATURAL_ARMOR, F_QUADRUPED, F_LEVEL, F_MAX_HP, \
        F_BAB, F_FORT, F_REF, F_WILL, F_INITIATIVE, F_AC, F_AC_TOUCH, F_AC_FLAT, F_AC_FLAT_TOUCH,  \
        F_CMB, F_CMD, F_SPEED, F_CR, F_XP_AWARD, F_MELEE, F_RANGED, F_DR, F_IMMUNE, F_RESIST,      \
        F_SR, F_SENSES, F_MOVEMENT, F_SPACE, F_REACH, F_REACH_NOTE, F_SKILLS, F_LANGUAGES,         \
        F_SPECIAL, F_ABILITIES, F_ROW, F_CRAWLER_HEALTH, F_CRAWLER_ATTACK, F_CRAWLER_DEFENSE,      \
        F_CRAWLER_DEXTERITY, F_UNKNOWN

#define THING                                                                                   \
    F_ITEM_TYPE, F_SLOTS, F_WEIGHT, F_COST, F_SIZE, F_ALIGNMENT, F_HP, F_MAX_HP, F_HARDNESS,    \
        F_MAGIC, F_SOULBOUND, F_TWO_HANDED, F_CARRIABLE, F_MASTERWORK, F_ENHANCEMENT, F_DAMAGE, \
        F_CRITICAL, F_SECOND_DAMAGE, F_SECOND_CRITICAL, F_DAMAGE_TYPE, F_USE, F_LIGHT, F_RANGE, \
        F_PROFICIENCY, F_WEAPON_GROUP, F_SPECIAL, F_ARMOR_WEIGHT, F_ARMOR_BONUS, F_MAX_DEX,     \
        F_CHECK_PENALTY, F_SPELL_FAILURE, F_BONUSES, F_CHARGES, F_GLOW, F_POWER, F_POWER_LEVEL, \
        F_SHAPE, F_LENGTH, F_SOURCE

#define RATES F_BAB_RATE, F_FORT_RATE, F_REF_RATE, F_WILL_RATE
#define TREASURES F_TREASURE_SLOW, F_TREASURE_MEDIUM, F_TREASURE_FAST
#define THRESHOLDS F_XP_SLOW, F_XP_MEDIUM, F_XP_FAST

#define LOOKUP(kind_name, table_name, kind_flags)                                                \
    .name = (kind_name), .table = (table_name), .flags = (kind_flags), .fields = FIELDS(F_NAME), \
    .columns = NO_FIELDS, .order_sql = "t.id"

const Kind kinds[KIND_COUNT] = {
    [KIND_CHARACTER] =
        {
            .name = "character",
            .table = "character",
            .flags = KIND_MANY,
            .fields =
                FIELDS(F_NAME, F_PC, F_ABSENT, F_STANCE, F_HIDDEN, F_DEITY, F_COLOR, F_CLASSES,
                       F_FAVORED_CLASS, F_FAVORED_HP, F_FIRST_DIE_MAX, F_CLASS_HP,
                       F_CLASS_SKILL_POINTS, F_KEY_CLASS, F_RANKS, F_CLASS_SKILLS, F_BASE_CR, F_HP,
                       F_XP, F_XP_NEEDED, F_GROUP, F_SIDE, F_AWARDED, F_WHEREABOUTS, CREATURE,
                       F_MELEE_LINE, F_RANGED_LINE, F_CARRIED, F_LOAD, F_TOTAL_PENALTY, F_COINS,
                       F_WEALTH, F_EXPECTED_WEALTH, F_CONDITIONS, F_EFFECTS, F_TEMPORARY_HP,
                       F_NONLETHAL, F_SCORE_DAMAGE, F_ROLLED_HEALTH, F_FROM_MONSTER, DESCRIPTIONS),
            .columns = FIELDS(F_SIDE, F_LEVEL, F_CR, F_HP, F_AC, F_GROUP, F_WHEREABOUTS),
        },
    [KIND_ITEM] =
        {
            .name = "item",
            .table = "item",
            .flags = KIND_MANY,
            .fields = FIELDS(F_NAME, F_QUANTITY, F_HOLDER, F_LOCATION, F_CONTAINER, F_SLOT, F_OWNER,
                             F_IDENTIFIED, F_HIDDEN, THING, F_FROM_GEAR, DESCRIPTIONS),
            .columns = FIELDS(F_QUANTITY, F_ITEM_TYPE, F_COST),
        },
    [KIND_LOCATION] =
        {
            .name = "location",
            .table = "location",
            .flags = KIND_MANY,
            .fields = FIELDS(F_NAME, F_ZONE, F_ALIGNMENT, F_OUTDOORS, F_DARK, F_DIFFICULT,
                             F_UNSTABLE, DESCRIPTIONS),
            .columns = FIELDS(F_ZONE, F_SHORT_DESC),
        },
    [KIND_ZONE] =
        {
            .name = "zone",
            .table = "zone",
            .fields = FIELDS(F_NAME, F_ORDER, F_DEPTH, DESCRIPTIONS),
            .columns = FIELDS(F_SHORT_DESC),
            .order_sql = "t.sort_order NULLS LAST",
        },
    [KIND_MONSTER] =
        {
            .name = "monster",
            .table = "monster",
            .flags = KIND_MANY | KIND_TEMPLATE,
            .fields = FIELDS(F_NAME, F_PRINTED_CLASSES, CREATURE, F_STANCE, F_ENVIRONMENT,
                             F_ORGANIZATION, F_TREASURE, F_GEAR, F_SOURCE, F_BUILTIN, DESCRIPTIONS),
            .columns = FIELDS(F_CR, F_CREATURE_TYPE, F_MAX_HP, F_AC, F_SOURCE),
        },
    [KIND_GEAR] =
        {
            .name = "gear",
            .table = "gear",
            .flags = KIND_MANY | KIND_TEMPLATE,
            .fields = FIELDS(F_NAME, THING, F_BUILTIN, DESCRIPTIONS),
            .columns = FIELDS(F_ITEM_TYPE, F_COST, F_WEIGHT, F_DAMAGE, F_SOURCE),
        },
    [KIND_CAMPAIGN] =
        {
            .name = "campaign",
            .table = "campaign",
            .flags = KIND_RULE,
            .fields = FIELDS(F_NAME, F_TRACK, F_RULES, F_STYLE, F_ROUND_SECONDS, F_WAKE_AT,
                             F_WEEKDAYS, F_LEAP_EVERY, F_LEAP_SKIP, F_LEAP_KEEP, DESCRIPTIONS),
            .columns = FIELDS(F_TRACK, F_RULES, F_STYLE),
        },
    [KIND_DIRECTION] =
        {
            .name = "direction",
            .table = "direction",
            .fields = FIELDS(F_NAME, F_ABBREVIATION, F_OPPOSITE, F_ORDER),
            .columns = FIELDS(F_ABBREVIATION, F_OPPOSITE, F_ORDER),
            .alias_sql = "fold(t.abbreviation), replace(fold(t.name), 'th', 'th '),"
                         " replace(fold(t.name), 'th', 'th-')",
            .order_sql = "t.sort_order NULLS LAST",
        },
    [KIND_MONTH] =
        {
            .name = "month",
            .table = "month",
            .fields = FIELDS(F_NAME, F_ORDER, F_MONTH_KIND, F_DAYS, F_LEAP_DAYS),
            .columns = FIELDS(F_ORDER, F_MONTH_KIND, F_DAYS, F_LEAP_DAYS),
            .order_sql = "t.sort_order NULLS LAST",
        },
    [KIND_CLASS] =
        {
            .name = "class",
            .table = "class_definition",
            .flags = KIND_RULE,
            .fields =
                FIELDS(F_NAME, F_NPC, F_HIT_DIE, F_SKILL_RANKS, RATES, F_STARTING_WEALTH,
                       F_CLASS_SKILLS, F_CASTING_SCORE, F_CASTER_LAG, F_SPECIAL, DESCRIPTIONS),
            .columns = FIELDS(F_HIT_DIE, F_SKILL_RANKS, RATES, F_NPC),
        },
    [KIND_PROGRESSION] =
        {
            .name = "progression",
            .table = "class_progression",
            .flags = KIND_RULE | KIND_FIXED_SET,
            .fields =
                FIELDS(F_NAME, F_CLASS, F_CLASS_LEVEL, F_BAB, F_FORT, F_REF, F_WILL, F_FEATURES,
                       F_SPEED_BONUS, F_UNARMORED_SPEED, F_UNARMORED_AC, F_ARMOR_TRAINING,
                       F_WEAPON_TRAINING, F_UNARMED_DAMAGE, F_FLURRY, F_SPELL_SLOTS),
            .columns = FIELDS(F_BAB, F_FORT, F_REF, F_WILL, F_FEATURES),
            .name_sql =
                "(SELECT name FROM class_definition WHERE id = t.class_id) || ' ' || t.level",
            .order_sql = "t.class_id, t.level",
        },
    [KIND_RACE] =
        {
            .name = "race",
            .table = "race",
            .flags = KIND_RULE,
            .fields = FIELDS(F_NAME, F_SIZE, F_BASE_SPEED, F_ADJUSTMENTS, F_SENSES, F_BONUSES,
                             F_TRAITS, DESCRIPTIONS),
            .columns = FIELDS(F_SIZE, F_BASE_SPEED, F_ADJUSTMENTS, F_SENSES),
            .alias_sql = "replace(fold(t.name), '-', ' ')",
        },
    [KIND_FEAT] =
        {
            .name = "feat",
            .table = "feat",
            .flags = KIND_RULE,
            .fields = FIELDS(F_NAME, F_BONUSES, F_EFFECT, F_NOTES),
            .columns = FIELDS(F_BONUSES, F_EFFECT),
        },
    [KIND_SKILL] =
        {
            .name = "skill",
            .table = "skill",
            .flags = KIND_RULE,
            .fields =
                FIELDS(F_NAME, F_ABILITY, F_TRAINED_ONLY, F_SPECIALITIES, F_SIZE_BONUS, F_NOTES),
            .columns = FIELDS(F_ABILITY, F_TRAINED_ONLY, F_SPECIALITIES),
        },
    [KIND_SHAPE] =
        {
            .name = "shape",
            .table = "shape",
            .fields = FIELDS(F_NAME, F_SHORT_DESC, F_DRAWING, F_NOTES),
            .columns = FIELDS(F_SHORT_DESC),
        },
    [KIND_CUE] =
        {
            .name = "cue",
            .table = "cue",
            .fields = FIELDS(F_NAME, F_OCCASION, F_CUE_CHARACTER, F_TOPIC, F_CUE_ITEM, F_LOCATION,
                             F_CUE_TIME, F_NEEDS, F_UNLESS, F_TAKES, F_GIVES, F_CALMS, F_XP, F_ENDS,
                             F_FIRED, F_LONG_DESC, F_INFO_TEXT, F_NOTES),
            .columns = FIELDS(F_OCCASION, F_CUE_CHARACTER, F_LOCATION, F_FIRED),
            .order_sql = "t.id",
        },
    [KIND_ABILITY] =
        {
            .name = "ability",
            .table = "ability",
            .flags = KIND_RULE,
            .fields =
                FIELDS(F_NAME, F_ABILITY_KIND, F_TIMING, F_TARGETS, F_BASIC, F_HIDDEN, F_AUTOMATIC,
                       F_GRANTED_BY, F_MIN_LEVEL, F_SPELL_LEVEL, F_KEY_SCORE, F_COOLDOWN, F_USES,
                       F_POOL, F_RANGE, F_ATTACK_ROLL, F_ATTACK_BONUS, F_SAVE, F_SAVE_HALVES, F_DC,
                       F_DESCRIPTORS, F_ONLY_TYPE, F_MOST_HIT_DICE, F_INFLICTS, F_AMOUNT, F_ENERGY,
                       F_FLIGHT_SPEED, F_LIFETIME, F_AREA_SHAPE, F_AREA_SIZE, F_MOST_TARGETS,
                       F_AURA_BONUSES, F_GROWTH, F_CONDITION, F_CONCEALMENT, F_ROUNDS,
                       F_REPEATS, F_SUSTAINED, F_SWAY, DESCRIPTIONS),
            .columns = FIELDS(F_ABILITY_KIND, F_SPELL_LEVEL, F_SHORT_DESC),
        },
    [KIND_STANCE] =
        {
            .name = "stance",
            .table = "stance",
            .fields = FIELDS(F_NAME, F_STANCE_KIND, F_ATTITUDE, F_DODGE, F_STUN_RESISTANCE,
                             F_DAMAGE, DESCRIPTIONS),
            .columns = FIELDS(F_STANCE_KIND, F_ATTITUDE, F_DODGE, F_STUN_RESISTANCE, F_SHORT_DESC),
            .order_sql = "t.id",
        },
    [KIND_MOVE] =
        {
            .name = "move",
            .table = "stance_move",
            .fields =
                FIELDS(F_NAME, F_MOVE_STANCE, F_MOVE_STEP, F_MOVE_AFTER, F_MOVE_WEIGHT, F_MOVE_EDGE,
                       F_MOVE_ATTACK, F_MOVE_SHARE, F_MOVE_EFFECT, F_MOVE_WORDS, F_NOTES),
            .columns = FIELDS(F_MOVE_STANCE, F_MOVE_STEP, F_MOVE_EDGE, F_MOVE_ATTACK,
                              F_MOVE_SHARE, F_MOVE_EFFECT),
            .order_sql = "t.stance_id, t.id",
        },
    [KIND_RATING] =
        {
            .name = "cr",
            .table = "challenge_rating",
            .flags = KIND_RULE | KIND_FIXED_SET,
            .fields = FIELDS(F_NAME, F_RATING_XP, TREASURES),
            .columns = FIELDS(F_RATING_XP, TREASURES),
            .order_sql = "t.id",
        },
    [KIND_ADVANCEMENT] =
        {
            .name = "advancement",
            .table = "advancement",
            .flags = KIND_RULE | KIND_FIXED_SET,
            .fields = FIELDS(F_NAME, THRESHOLDS, F_LEVEL_WEALTH),
            .columns = FIELDS(THRESHOLDS, F_LEVEL_WEALTH),
            .name_sql = "'level ' || t.id",
            .alias_sql = "fold(t.id)",
            .order_sql = "t.id",
        },
    [KIND_GENDER] = {LOOKUP("gender", "gender", 0)},
    [KIND_SIZE] = {LOOKUP("size", "size", KIND_FIXED_SET)},
    [KIND_ALIGNMENT] =
        {
            LOOKUP("alignment", "alignment", KIND_FIXED_SET),
            .alias_sql = "t.long_name, iif(t.name = 'N', 'true neutral', NULL),"
                         " iif(t.name = 'N', 'tn', NULL)",
        },
    [KIND_CREATURE_TYPE] = {LOOKUP("creature_type", "creature_type", KIND_RULE)},
    [KIND_ITEM_TYPE] = {LOOKUP("item_type", "item_type", KIND_FIXED_SET)},
    [KIND_SLOT] =
        {
            LOOKUP("slot", "equip_slot", KIND_FIXED_SET),
            .alias_sql = "t.alias, replace(t.name, '_', ' '), replace(t.name, '_', '-')",
        },
    [KIND_EXIT] =
        {
            .name = "exit",
            .table = "map",
            .fields = FIELDS(F_DIRECTION, F_TO, F_FROM, F_SHORT_DESC, F_DOOR, F_OPEN,
                             F_LOCKED, F_KEY, F_LOCK_DC, F_HIDDEN, F_HIDDEN_DC, F_OPENING, F_WARD,
                             F_TRAP, F_TRAP_DC, F_TRAP_CR, F_TRAP_STATE, F_GROUP, F_MINUTES),
            .columns = NO_FIELDS,
            .order_sql = "(SELECT sort_order FROM direction WHERE id = t.direction_id) NULLS LAST",
        },
    [KIND_STAY] =
        {
            .name = "stay",
            .table = "character_location",
            .fields = FIELDS(F_CHARACTER, F_LOCATION, F_NOTE),
            .columns = NO_FIELDS,
        },
};

bool kind_find(Arena *arena, const char *name, KindId *kind, Error *error)
{
    Suggestion suggestion = suggestion_begin(arena, name);
    for (*kind = 0; *kind < KIND_EXIT; (*kind)++) {
        const char *singular = kinds[*kind].name;
        if (text_equal_nocase(name, singular) ||
            text_equal_nocase(name, text_plural(arena, singular))) {
            return true;
        }
        suggestion_consider(&suggestion, singular);
    }
    return FAIL_AS(ERROR_USAGE, error, "there is no kind of record called \"%s\"%s", name,
                   text_or(suggestion_text(&suggestion), "; `gmkit fields` lists them"));
}

FieldId kind_field(KindId kind, const char *key)
{
    for (const FieldId *field = kinds[kind].fields; *field; field++) {
        if (text_equal_nocase(fields[*field].key, key)) {
            return *field;
        }
    }
    return F_NONE;
}

bool kind_has(KindId kind, FieldId field)
{
    for (const FieldId *own = kinds[kind].fields; *own; own++) {
        if (*own == field) {
            return true;
        }
    }
    return false;
}

const char *kind_name_sql(KindId kind)
{
    return text_or(kinds[kind].name_sql, "t.name");
}

const char *kind_key_sql(Arena *arena, KindId kind)
{
    return kind_is(kind, KIND_MANY) ? "t.name_key"
                                    : text_format(arena, "fold(%s)", kind_name_sql(kind));
}

const char *kind_order_sql(KindId kind)
{
    /* "Goblin 2" comes before "Goblin 10". */
    const char *by_name = kind_is(kind, KIND_MANY)
                              ? "rtrim(t.name_key, '0123456789'), length(t.name_key), t.name_key"
                              : "fold(t.name)";
    return text_or(kinds[kind].order_sql, by_name);
}
