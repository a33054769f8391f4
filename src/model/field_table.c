/* One descriptor per field. The forms, `set`, filters, imports and JSON all read these. */
#include "model/field.h"

#include "rules/fight/crawler.h"
#include "rules/fight/stance.h"
#include "rules/generate/gear_list.h"
#include "rules/sheet/sheet.h"
#include "rules/time/calendar.h"

/* A cost times a quantity stays a thousandth of what 64 bits hold. */
#define COST_MAX INT64_C(1000000000)
#define MONEY_MAX INT64_MAX
#define XP_MAX INT64_C(999999999)
#define AWARD_MAX INT64_C(999999999999)

#define CLASSES_SQL(part, condition)                                                       \
    "(SELECT group_concat(part, '/') FROM (SELECT " part " AS part FROM character_class c" \
    " JOIN class_definition d ON d.id = c.class_id"                                        \
    " WHERE c.character_id = t.id AND " condition " ORDER BY c.id))"

static const char whereabouts_sql[] =
    "(SELECT location_id FROM character_place WHERE character_id = t.id)";
static const char ranks_sql[] =
    "(SELECT group_concat(title || ' ' || ranks, '; ') FROM (SELECT r.ranks,"
    " s.name || iif(r.speciality = '', '', ' (' || r.speciality || ')') AS title"
    " FROM character_skill r JOIN skill s ON s.id = r.skill_id"
    " WHERE r.character_id = t.id ORDER BY title COLLATE NOCASE))";
static const char slots_sql[] =
    "(SELECT group_concat(name, '; ') FROM (SELECT s.name FROM {table}_slot j"
    " JOIN equip_slot s ON s.id = j.slot_id WHERE j.{table}_id = t.id ORDER BY j.id))";
static const char granted_by_sql[] =
    "(SELECT group_concat(part, '/') FROM (SELECT d.name || ' ' || g.level AS part"
    " FROM class_ability g JOIN class_definition d ON d.id = g.class_id"
    " WHERE g.ability_id = t.id ORDER BY d.name))";

static const char *const trap_states[] = {"set", "found", "spent", NULL};
static const char *const occasions[] = {"ask", "show", "use", "enter", "time", NULL};
static const char *const rows[] = {"front", "back", NULL};
static const char *const sides[] = {"party", "neutral", "hostile", NULL};
static const char *const proficiencies[] = {"simple", "martial", "exotic", NULL};
static const char *const save_rates[] = {"poor", "good", NULL};
static const char *const tracks[] = {"slow", "medium", "fast", NULL};
static const char *const rule_sets[] = {"d20", "crawler", NULL};
static const char *const month_kinds[] = {"month", "festival", NULL};
static const char *const styles[] = {"book", "cinematic", NULL};

#define LIVING (FIELD_STATISTIC | FIELD_DERIVED | FIELD_ALIVE)
#define IS(its_key, its_label, its_type) .key = (its_key), .label = (its_label), .type = (its_type)
#define YES_OR_NO(its_key, its_label) IS(its_key, its_label, TYPE_BOOL), .initial = "no"
#define FORMULA(its_key, its_label) IS(its_key, its_label, TYPE_TEXT), .grammar = GRAMMAR_FORMULA
#define SHIFT(its_key, its_label, most) \
    IS(its_key, its_label, TYPE_NUMBER), .flags = FIELD_SIGNED, .min = -(most), .max = (most)
#define CRAWLER(its_key, its_label) IS(its_key, its_label, TYPE_NUMBER), .flags = FIELD_DERIVED

/* An ability's details are in tables of their own, where it may have no row. */
#define DETAIL_SQL(table, column) \
    "(SELECT " column " FROM ability_" table " WHERE ability_id = t.id)"
#define DETAIL(table, column) .detail = (table), .read_sql = DETAIL_SQL(table, column)
#define AURA_FLAG(column) .detail = "aura", .read_sql = "ifnull(" DETAIL_SQL("aura", column) ", 0)"

const Field fields[FIELD_COUNT] = {
    /* Most kinds */
    [F_NAME] = {IS("name", "Name", TYPE_TEXT), .flags = FIELD_REQUIRED | FIELD_EXACT},
    [F_SHORT_DESC] = {IS("short_desc", "Summary", TYPE_TEXT)},
    [F_LONG_DESC] = {IS("long_desc", "Description", TYPE_PROSE)},
    [F_INFO_TEXT] = {IS("info_text", "For the GM", TYPE_PROSE)},
    [F_NOTES] = {IS("notes", "Notes", TYPE_PROSE)},
    [F_ALIGNMENT] = {IS("alignment", "Alignment", TYPE_REFERENCE), .flags = FIELD_STATISTIC,
                     .target = KIND_ALIGNMENT},
    [F_SPECIAL] = {IS("special", "Special", TYPE_TEXT)},
    [F_SOURCE] = {IS("source", "Source", TYPE_TEXT), .flags = FIELD_EXACT},
    [F_BUILTIN] = {IS("builtin", "Built in", TYPE_BOOL), .flags = FIELD_READ_ONLY, .initial = "no"},

    /* Characters and monsters */
    [F_GENDER] = {IS("gender", "Gender", TYPE_REFERENCE), .target = KIND_GENDER},
    [F_RACE] = {IS("race", "Race", TYPE_REFERENCE), .target = KIND_RACE},
    [F_SIZE] = {IS("size", "Size", TYPE_REFERENCE), .flags = FIELD_STATISTIC | FIELD_DERIVED,
                .target = KIND_SIZE},
    [F_CREATURE_TYPE] = {IS("type", "Type", TYPE_REFERENCE),
                         .flags = FIELD_STATISTIC | FIELD_DERIVED, .target = KIND_CREATURE_TYPE},
    [F_SUBTYPES] = {IS("subtypes", "Subtypes", TYPE_LIST)},
    [F_STR] = {IS("str", "Str", TYPE_SCORE), .flags = FIELD_STATISTIC | FIELD_MAY_LACK, .max = 999},
    [F_DEX] = {IS("dex", "Dex", TYPE_SCORE), .flags = FIELD_STATISTIC | FIELD_MAY_LACK, .max = 999},
    [F_CON] = {IS("con", "Con", TYPE_SCORE), .flags = FIELD_STATISTIC | FIELD_MAY_LACK, .max = 999},
    [F_INT] = {IS("int", "Int", TYPE_SCORE), .flags = FIELD_STATISTIC | FIELD_MAY_LACK, .max = 999},
    [F_WIS] = {IS("wis", "Wis", TYPE_SCORE), .flags = FIELD_STATISTIC | FIELD_MAY_LACK, .max = 999},
    [F_CHA] = {IS("cha", "Cha", TYPE_SCORE), .flags = FIELD_STATISTIC | FIELD_MAY_LACK, .max = 999},
    [F_HIT_DICE] = {IS("hit_dice", "Hit dice", TYPE_TEXT), .flags = FIELD_STATISTIC,
                    .grammar = GRAMMAR_HIT_DICE},
    [F_FEATS] = {IS("feats", "Feats", TYPE_LIST)},
    [F_NATURAL_ARMOR] = {IS("natural_armor", "Natural armor", TYPE_NUMBER), .max = 99,
                         .initial = "0"},
    [F_QUADRUPED] = {YES_OR_NO("quadruped", "Quadruped")},
    [F_MELEE] = {IS("melee", "Melee", TYPE_TEXT), .flags = FIELD_STATISTIC | FIELD_MAY_LACK},
    [F_RANGED] = {IS("ranged", "Ranged", TYPE_TEXT), .flags = FIELD_STATISTIC | FIELD_MAY_LACK},
    [F_DR] = {IS("dr", "DR", TYPE_TEXT), .flags = FIELD_STATISTIC | FIELD_MAY_LACK},
    [F_IMMUNE] = {IS("immune", "Immune", TYPE_TEXT),
                  .flags = FIELD_STATISTIC | FIELD_MAY_LACK | FIELD_DERIVED | FIELD_ESTIMATED},
    [F_RESIST] = {IS("resist", "Resist", TYPE_TEXT), .flags = FIELD_STATISTIC | FIELD_MAY_LACK},
    [F_SR] = {IS("sr", "SR", TYPE_NUMBER), .flags = FIELD_STATISTIC | FIELD_MAY_LACK, .max = 999},
    [F_SENSES] = {IS("senses", "Senses", TYPE_TEXT), .flags = FIELD_STATISTIC | FIELD_MAY_LACK},
    [F_MOVEMENT] = {IS("movement", "Other speeds", TYPE_TEXT)},
    [F_SPACE] = {IS("space", "Space", TYPE_FEET), .max = 9999},
    [F_REACH] = {IS("reach", "Reach", TYPE_FEET), .max = 9999},
    [F_REACH_NOTE] = {IS("reach_note", "Longer reach", TYPE_TEXT)},
    [F_SKILLS] = {IS("skills", "Skills", TYPE_TEXT)},
    [F_LANGUAGES] = {IS("languages", "Languages", TYPE_TEXT)},
    [F_UNKNOWN] = {IS("unknown", "Not given", TYPE_ARRAY), .flags = FIELD_READ_ONLY},
    [F_LEVEL] = {IS("level", "Level", TYPE_NUMBER), .flags = LIVING | FIELD_ESTIMATED, .min = 0,
                 .max = HIT_DICE_MAX, .stat = STAT_LEVEL},
    [F_MAX_HP] = {IS("max_hp", "Max HP", TYPE_NUMBER), .flags = LIVING, .min = 1, .max = 999999,
                  .stat = STAT_MAX_HP},
    [F_BAB] = {IS("bab", "BAB", TYPE_NUMBER), .flags = LIVING | FIELD_SIGNED | FIELD_ESTIMATED,
               .min = -999, .max = 999, .stat = STAT_BAB},
    [F_FORT] = {IS("fort", "Fort", TYPE_NUMBER), .flags = LIVING | FIELD_SIGNED, .min = -999,
                .max = 999, .stat = STAT_FORT},
    [F_REF] = {IS("ref", "Ref", TYPE_NUMBER), .flags = LIVING | FIELD_SIGNED, .min = -999,
               .max = 999, .stat = STAT_REF},
    [F_WILL] = {IS("will", "Will", TYPE_NUMBER), .flags = LIVING | FIELD_SIGNED, .min = -999,
                .max = 999, .stat = STAT_WILL},
    [F_INITIATIVE] = {IS("initiative", "Init", TYPE_NUMBER),
                      .flags = LIVING | FIELD_SIGNED | FIELD_ESTIMATED, .min = -999, .max = 999,
                      .stat = STAT_INITIATIVE},
    [F_AC] = {IS("ac", "AC", TYPE_NUMBER), .flags = LIVING, .min = -999, .max = 999,
              .stat = STAT_AC},
    [F_AC_TOUCH] = {IS("ac_touch", "Touch AC", TYPE_NUMBER), .flags = LIVING, .min = -999,
                    .max = 999, .stat = STAT_AC_TOUCH},
    [F_AC_FLAT] = {IS("ac_flat", "Flat-footed AC", TYPE_NUMBER), .flags = LIVING, .min = -999,
                   .max = 999, .stat = STAT_AC_FLAT},
    [F_AC_FLAT_TOUCH] = {IS("ac_flat_touch", "Flat-footed touch AC", TYPE_NUMBER),
                         .flags = LIVING | FIELD_ESTIMATED, .min = -999, .max = 999,
                         .stat = STAT_AC_FLAT_TOUCH},
    [F_CMB] = {IS("cmb", "CMB", TYPE_NUMBER), .flags = LIVING | FIELD_SIGNED | FIELD_ESTIMATED,
               .min = -999, .max = 999, .stat = STAT_CMB},
    [F_CMD] = {IS("cmd", "CMD", TYPE_NUMBER), .flags = LIVING | FIELD_ESTIMATED, .min = -999,
               .max = 999, .stat = STAT_CMD},
    [F_SPEED] = {IS("speed", "Speed", TYPE_NUMBER), .flags = LIVING, .min = 0, .max = 9999,
                 .stat = STAT_SPEED},
    [F_CR] = {IS("cr", "CR", TYPE_RATING), .flags = FIELD_STATISTIC | FIELD_DERIVED},
    [F_XP_AWARD] = {IS("xp_award", "XP award", TYPE_NUMBER),
                    .flags = FIELD_STATISTIC | FIELD_DERIVED | FIELD_ESTIMATED, .max = AWARD_MAX},
    [F_ABILITIES] = {IS("abilities", "Abilities", TYPE_LIST), .grammar = GRAMMAR_GRANTS},
    [F_STANCE] = {IS("stance", "Stance", TYPE_REFERENCE), .target = KIND_STANCE},
    [F_ROW] = {IS("row", "Row", TYPE_CHOICE), .choices = rows, .initial = "front",
               .column = "battle_row"},
    [F_CRAWLER_HEALTH] = {CRAWLER("crawler_health", "Crawler health"), .max = AMOUNT_MAX},
    [F_CRAWLER_ATTACK] = {CRAWLER("crawler_attack", "Crawler attack"), .max = AMOUNT_MAX},
    [F_CRAWLER_DEFENSE] = {CRAWLER("crawler_defense", "Crawler defense"), .max = AMOUNT_MAX},
    [F_CRAWLER_DEXTERITY] = {CRAWLER("crawler_dexterity", "Crawler dexterity"), .max = AMOUNT_MAX},

    /* Monsters */
    [F_PRINTED_CLASSES] = {IS("classes", "Classes", TYPE_TEXT)},
    [F_ENVIRONMENT] = {IS("environment", "Environment", TYPE_TEXT)},
    [F_ORGANIZATION] = {IS("organization", "Organization", TYPE_TEXT)},
    [F_TREASURE] = {IS("treasure", "Treasure", TYPE_TEXT)},
    [F_GEAR] = {IS("gear", "Gear", TYPE_TEXT)},

    /* Characters */
    [F_FROM_MONSTER] = {IS("monster", "Copy of", TYPE_REFERENCE), .flags = FIELD_READ_ONLY,
                        .target = KIND_MONSTER},
    [F_PC] = {YES_OR_NO("pc", "PC")},
    [F_ABSENT] = {YES_OR_NO("absent", "Absent")},
    [F_DEITY] = {IS("deity", "Deity", TYPE_TEXT)},
    [F_COLOR] = {IS("color", "Color", TYPE_TEXT)},
    [F_CLASSES] = {IS("classes", "Classes", TYPE_TEXT), .grammar = GRAMMAR_CLASS_LEVELS,
                   .read_sql = CLASSES_SQL("d.name || ' ' || c.level", "1")},
    [F_FAVORED_CLASS] = {IS("favored_class", "Favored class", TYPE_TEXT),
                         .grammar = GRAMMAR_CLASS_NAMES,
                         .read_sql = CLASSES_SQL("d.name", "c.favored")},
    [F_KEY_CLASS] = {IS("key_class", "Key class", TYPE_TEXT), .grammar = GRAMMAR_CLASS_NAMES,
                     .read_sql = CLASSES_SQL("d.name", "c.key_class")},
    [F_CLASS_HP] = {IS("class_hp", "Rolled HP", TYPE_TEXT), .grammar = GRAMMAR_CLASS_POINTS,
                    .read_sql = CLASSES_SQL("d.name || ' ' || c.hit_points", "c.hit_points")},
    [F_CLASS_SKILL_POINTS] = {IS("class_skill_points", "Skill points", TYPE_TEXT),
                              .grammar = GRAMMAR_CLASS_POINTS,
                              .read_sql =
                                  CLASSES_SQL("d.name || ' ' || c.skill_points", "c.skill_points")},
    [F_RANKS] = {IS("skill_ranks", "Skill ranks", TYPE_LIST), .grammar = GRAMMAR_SKILL_RANKS,
                 .read_sql = ranks_sql},
    [F_FAVORED_HP] = {IS("favored_hp", "Favored HP", TYPE_NUMBER), .max = 999, .initial = "0"},
    [F_FIRST_DIE_MAX] = {IS("first_die_max", "First die max", TYPE_BOOL), .flags = FIELD_DERIVED},
    [F_BASE_CR] = {IS("base_cr", "Base CR", TYPE_RATING)},
    [F_HP] = {IS("hp", "HP", TYPE_NUMBER), .min = -999999, .max = 999999},
    [F_XP] = {IS("xp", "XP", TYPE_NUMBER), .max = XP_MAX, .initial = "0"},
    [F_XP_NEEDED] = {IS("xp_needed", "Next level", TYPE_NUMBER),
                     .flags = FIELD_DERIVED | FIELD_ALIVE, .max = XP_MAX, .stat = STAT_XP_NEEDED},
    [F_GROUP] = {IS("group", "Group", TYPE_NUMBER), .max = 999999, .column = "encounter_group"},
    [F_AWARDED] = {YES_OR_NO("awarded", "XP awarded")},
    [F_SIDE] = {IS("side", "Side", TYPE_CHOICE), .flags = FIELD_DERIVED, .choices = sides},
    [F_WHEREABOUTS] = {IS("location", "Location", TYPE_REFERENCE), .target = KIND_LOCATION,
                       .read_sql = whereabouts_sql},
    [F_MELEE_LINE] = {IS("melee_line", "Melee", TYPE_TEXT), .flags = FIELD_READ_ONLY},
    [F_RANGED_LINE] = {IS("ranged_line", "Ranged", TYPE_TEXT), .flags = FIELD_READ_ONLY},
    [F_CARRIED] = {IS("carried_lb", "Carried", TYPE_WEIGHT), .flags = FIELD_READ_ONLY},
    [F_LOAD] = {IS("load", "Load", TYPE_CHOICE), .flags = FIELD_READ_ONLY, .choices = load_names},
    [F_TOTAL_PENALTY] = {IS("check_penalty", "Check penalty", TYPE_NUMBER),
                         .flags = FIELD_READ_ONLY, .min = -999},
    [F_COINS] = {IS("coins", "Coins", TYPE_MONEY), .flags = FIELD_READ_ONLY, .max = MONEY_MAX},
    [F_WEALTH] = {IS("wealth", "Wealth", TYPE_MONEY), .flags = FIELD_READ_ONLY, .max = MONEY_MAX},
    [F_EXPECTED_WEALTH] = {IS("expected_wealth", "Wealth by level", TYPE_MONEY),
                           .flags = FIELD_READ_ONLY, .max = MONEY_MAX},
    [F_CONDITIONS] = {IS("conditions", "Conditions", TYPE_ARRAY), .flags = FIELD_READ_ONLY},
    [F_EFFECTS] = {IS("effects", "Effects", TYPE_ARRAY), .flags = FIELD_READ_ONLY},
    [F_TEMPORARY_HP] = {IS("temp_hp", "Temporary HP", TYPE_NUMBER), .max = 999999, .initial = "0"},
    [F_NONLETHAL] = {IS("nonlethal", "Nonlethal", TYPE_NUMBER), .max = 999999, .initial = "0"},
    [F_SCORE_DAMAGE] = {IS("score_damage", "Score damage", TYPE_TEXT),
                        .grammar = GRAMMAR_SCORE_DAMAGE},
    [F_ROLLED_HEALTH] = {IS("rolled_health", "Rolled health", TYPE_NUMBER), .min = 1,
                         .max = 999999},

    /* Items and gear */
    [F_ITEM_TYPE] = {IS("type", "Type", TYPE_REFERENCE), .target = KIND_ITEM_TYPE},
    [F_SLOTS] = {IS("slots", "Slots", TYPE_LIST), .grammar = GRAMMAR_SLOTS, .read_sql = slots_sql},
    [F_WEIGHT] = {IS("weight_lb", "Weight", TYPE_WEIGHT), .max = 10000000},
    [F_COST] = {IS("cost", "Cost", TYPE_MONEY), .max = COST_MAX},
    [F_HARDNESS] = {IS("hardness", "Hardness", TYPE_NUMBER), .max = 999},
    [F_MAGIC] = {YES_OR_NO("magic", "Magic")},
    [F_SOULBOUND] = {YES_OR_NO("soulbound", "Soulbound")},
    [F_TWO_HANDED] = {YES_OR_NO("two_handed", "Two-handed")},
    [F_CARRIABLE] = {IS("carriable", "Carriable", TYPE_BOOL), .initial = "yes"},
    [F_MASTERWORK] = {YES_OR_NO("masterwork", "Masterwork")},
    [F_ENHANCEMENT] = {IS("enhancement", "Enhancement", TYPE_NUMBER), .flags = FIELD_SIGNED,
                       .min = -ENHANCEMENT_MAX, .max = ENHANCEMENT_MAX, .initial = "0"},
    [F_DAMAGE] = {IS("damage", "Damage", TYPE_TEXT), .grammar = GRAMMAR_DICE},
    [F_CRITICAL] = {IS("critical", "Critical", TYPE_TEXT), .grammar = GRAMMAR_CRITICAL},
    [F_SECOND_DAMAGE] = {IS("second_damage", "Other end", TYPE_TEXT), .grammar = GRAMMAR_DICE},
    [F_SECOND_CRITICAL] = {IS("second_critical", "Its critical", TYPE_TEXT),
                           .grammar = GRAMMAR_CRITICAL},
    [F_DAMAGE_TYPE] = {IS("damage_type", "Damage type", TYPE_TEXT)},
    [F_USE] = {IS("use", "Use", TYPE_CHOICE), .choices = weapon_use_names},
    [F_LIGHT] = {YES_OR_NO("light", "Light")},
    [F_RANGE] = {IS("range_ft", "Range", TYPE_NUMBER), .max = 9999},
    [F_PROFICIENCY] = {IS("proficiency", "Proficiency", TYPE_CHOICE), .choices = proficiencies},
    [F_WEAPON_GROUP] = {IS("weapon_group", "Weapon groups", TYPE_LIST)},
    [F_ARMOR_WEIGHT] = {IS("armor_weight", "Armor weight", TYPE_CHOICE),
                        .choices = armor_weight_names},
    [F_ARMOR_BONUS] = {IS("armor_bonus", "Armor bonus", TYPE_NUMBER), .flags = FIELD_SIGNED,
                       .max = 99},
    [F_MAX_DEX] = {IS("max_dex", "Max Dex", TYPE_NUMBER), .flags = FIELD_SIGNED, .max = 99},
    [F_CHECK_PENALTY] = {IS("check_penalty", "Check penalty", TYPE_NUMBER), .min = -99},
    [F_SPELL_FAILURE] = {IS("spell_failure", "Spell failure %", TYPE_NUMBER), .max = 100},
    [F_BONUSES] = {IS("bonuses", "Bonuses", TYPE_TEXT), .grammar = GRAMMAR_BONUSES},
    [F_CHARGES] = {IS("charges", "Charges", TYPE_NUMBER), .max = 9999},
    [F_GLOW] = {IS("glow_ft", "Lights up, ft.", TYPE_NUMBER), .min = 1, .max = 9999},
    [F_POWER] = {IS("ability", "Ability", TYPE_REFERENCE), .target = KIND_ABILITY},
    [F_POWER_LEVEL] = {IS("ability_level", "Its level", TYPE_NUMBER), .min = 1, .max = 99},
    [F_SHAPE] = {IS("shape", "Shape", TYPE_REFERENCE), .target = KIND_SHAPE},
    [F_LENGTH] = {IS("length_in", "Length, in.", TYPE_INCHES)},

    /* Shapes */
    [F_DRAWING] = {IS("drawing", "Drawing", TYPE_PROSE), .flags = FIELD_REQUIRED,
                   .grammar = GRAMMAR_SHAPE},

    /* Items */
    [F_FROM_GEAR] = {IS("gear", "Copy of", TYPE_REFERENCE), .flags = FIELD_READ_ONLY,
                     .target = KIND_GEAR},
    [F_QUANTITY] = {IS("quantity", "Quantity", TYPE_NUMBER), .min = 1, .max = QUANTITY_MAX,
                    .initial = "1"},
    [F_OWNER] = {IS("owner", "Owner", TYPE_REFERENCE), .target = KIND_CHARACTER},
    [F_IDENTIFIED] = {IS("identified", "Identified", TYPE_BOOL), .initial = "yes"},
    [F_HOLDER] = {IS("holder", "Holder", TYPE_REFERENCE), .target = KIND_CHARACTER},
    [F_LOCATION] = {IS("location", "Location", TYPE_REFERENCE), .target = KIND_LOCATION},
    [F_CONTAINER] = {IS("container", "Container", TYPE_REFERENCE), .target = KIND_ITEM},
    [F_SLOT] = {IS("slot", "Slot", TYPE_REFERENCE), .target = KIND_SLOT},

    /* Locations, exits and directions */
    [F_ZONE] = {IS("zone", "Zone", TYPE_REFERENCE), .target = KIND_ZONE},
    [F_DEPTH] = {IS("depth", "Depth", TYPE_NUMBER), .min = 1, .max = DEPTH_MAX},
    [F_OUTDOORS] = {YES_OR_NO("outdoors", "Outdoors")},
    [F_DARK] = {YES_OR_NO("dark", "Dark")},
    [F_DIFFICULT] = {YES_OR_NO("difficult", "Difficult")},
    [F_UNSTABLE] = {YES_OR_NO("unstable", "Unstable")},
    [F_FROM] = {IS("from", "From", TYPE_REFERENCE), .flags = FIELD_READ_ONLY,
                .target = KIND_LOCATION, .column = "location_id"},
    [F_DIRECTION] = {IS("direction", "Direction", TYPE_REFERENCE), .flags = FIELD_READ_ONLY,
                     .target = KIND_DIRECTION},
    [F_TO] = {IS("to", "To", TYPE_REFERENCE), .flags = FIELD_READ_ONLY, .target = KIND_LOCATION,
              .column = "destination_id"},
    [F_MINUTES] = {IS("minutes", "Minutes", TYPE_NUMBER), .max = 999999, .initial = "1"},
    [F_DOOR] = {YES_OR_NO("door", "Door")},
    [F_OPEN] = {YES_OR_NO("open", "Open")},
    [F_LOCKED] = {YES_OR_NO("locked", "Locked")},
    [F_KEY] = {IS("key", "Key", TYPE_REFERENCE), .target = KIND_ITEM},
    [F_LOCK_DC] = {IS("lock_dc", "Lock DC", TYPE_NUMBER), .max = 999},
    [F_HIDDEN] = {YES_OR_NO("hidden", "Hidden")},
    [F_HIDDEN_DC] = {IS("hidden_dc", "DC to find", TYPE_NUMBER), .max = 999},
    [F_OPENING] = {IS("opening", "Opening", TYPE_TEXT), .grammar = GRAMMAR_OPENING},
    [F_WARD] = {IS("ward", "Ward", TYPE_LIST)},
    [F_TRAP] = {IS("trap", "Trap", TYPE_TEXT)},
    [F_TRAP_DC] = {IS("trap_dc", "Trap DC", TYPE_NUMBER), .max = 999},
    [F_TRAP_CR] = {IS("trap_cr", "Trap CR", TYPE_RATING)},
    [F_TRAP_STATE] = {IS("trap_state", "Trap is", TYPE_CHOICE), .choices = trap_states,
                      .initial = "set"},
    [F_ABBREVIATION] = {IS("abbreviation", "Abbreviation", TYPE_TEXT), .flags = FIELD_EXACT},
    [F_OPPOSITE] = {IS("opposite", "Opposite", TYPE_REFERENCE), .target = KIND_DIRECTION},
    [F_ORDER] = {IS("order", "Order", TYPE_NUMBER), .max = 9999, .column = "sort_order"},

    /* Rules */
    [F_BASE_SPEED] = {IS("speed", "Speed", TYPE_NUMBER), .max = 9999, .initial = "30"},
    [F_ADJUSTMENTS] = {IS("adjustments", "Scores", TYPE_TEXT)},
    [F_TRAITS] = {IS("traits", "Traits", TYPE_LIST)},
    [F_NPC] = {YES_OR_NO("npc", "NPC class")},
    [F_HIT_DIE] = {IS("hit_die", "Hit die", TYPE_NUMBER), .min = 1, .max = 100, .initial = "8"},
    [F_SKILL_RANKS] = {IS("skill_ranks", "Skill ranks", TYPE_NUMBER), .max = 99, .initial = "2"},
    [F_BAB_RATE] = {IS("bab", "BAB", TYPE_CHOICE), .choices = bab_rate_names,
                    .initial = "three_quarter"},
    [F_FORT_RATE] = {IS("fort", "Fort", TYPE_CHOICE), .choices = save_rates, .initial = "poor"},
    [F_REF_RATE] = {IS("ref", "Ref", TYPE_CHOICE), .choices = save_rates, .initial = "poor"},
    [F_WILL_RATE] = {IS("will", "Will", TYPE_CHOICE), .choices = save_rates, .initial = "poor"},
    [F_STARTING_WEALTH] = {IS("starting_wealth", "Starting wealth", TYPE_MONEY), .max = COST_MAX},
    [F_CLASS_SKILLS] = {IS("class_skills", "Class skills", TYPE_LIST),
                        .grammar = GRAMMAR_CLASS_SKILLS},
    [F_CLASS] = {IS("class", "Class", TYPE_REFERENCE), .flags = FIELD_READ_ONLY,
                 .target = KIND_CLASS},
    [F_CLASS_LEVEL] = {IS("level", "Level", TYPE_NUMBER), .flags = FIELD_READ_ONLY,
                       .max = LEVEL_MAX},
    [F_FEATURES] = {IS("features", "Features", TYPE_LIST)},
    [F_SPEED_BONUS] = {IS("speed_bonus", "Speed bonus", TYPE_NUMBER), .max = 999},
    [F_UNARMORED_SPEED] = {IS("unarmored_speed", "Unarmored speed", TYPE_NUMBER), .max = 999},
    [F_UNARMORED_AC] = {IS("unarmored_ac", "Unarmored AC", TYPE_NUMBER), .max = 99},
    [F_ARMOR_TRAINING] = {IS("armor_training", "Armor training", TYPE_NUMBER), .max = 99},
    [F_WEAPON_TRAINING] = {IS("weapon_training", "Weapon training", TYPE_NUMBER), .max = 99},
    [F_UNARMED_DAMAGE] = {IS("unarmed_damage", "Unarmed damage", TYPE_TEXT),
                          .grammar = GRAMMAR_DICE},
    [F_FLURRY] = {IS("flurry", "Flurry", TYPE_TEXT), .grammar = GRAMMAR_ATTACK_BONUSES},
    [F_CASTING_SCORE] = {IS("casting_score", "Casts by", TYPE_CHOICE), .choices = ability_keys},
    [F_CASTER_LAG] = {IS("caster_lag", "Caster level less", TYPE_NUMBER), .max = LEVEL_MAX},
    [F_SPELL_SLOTS] = {IS("spell_slots", "Spell slots", TYPE_TEXT), .grammar = GRAMMAR_SPELL_SLOTS},
    [F_EFFECT] = {IS("effect", "Effect", TYPE_CHOICE), .choices = effect_names},
    [F_ABILITY] = {IS("ability", "Ability", TYPE_CHOICE), .choices = ability_keys,
                   .initial = "int"},
    [F_TRAINED_ONLY] = {YES_OR_NO("trained_only", "Trained only")},
    [F_SPECIALITIES] = {YES_OR_NO("specialities", "Specialities")},
    [F_SIZE_BONUS] = {IS("size_bonus", "Bonus if Small", TYPE_NUMBER), .flags = FIELD_SIGNED,
                      .min = -99, .max = 99, .initial = "0"},
    [F_RATING_XP] = {IS("xp", "XP", TYPE_NUMBER), .flags = FIELD_REQUIRED, .max = AWARD_MAX},
    [F_TREASURE_SLOW] = {IS("treasure_slow", "Treasure, slow", TYPE_MONEY), .flags = FIELD_REQUIRED,
                         .max = COST_MAX},
    [F_TREASURE_MEDIUM] = {IS("treasure_medium", "Treasure, medium", TYPE_MONEY),
                           .flags = FIELD_REQUIRED, .max = COST_MAX},
    [F_TREASURE_FAST] = {IS("treasure_fast", "Treasure, fast", TYPE_MONEY), .flags = FIELD_REQUIRED,
                         .max = COST_MAX},
    [F_XP_SLOW] = {IS("xp_slow", "XP, slow", TYPE_NUMBER), .flags = FIELD_REQUIRED, .max = XP_MAX},
    [F_XP_MEDIUM] = {IS("xp_medium", "XP, medium", TYPE_NUMBER), .flags = FIELD_REQUIRED,
                     .max = XP_MAX},
    [F_XP_FAST] = {IS("xp_fast", "XP, fast", TYPE_NUMBER), .flags = FIELD_REQUIRED, .max = XP_MAX},
    [F_LEVEL_WEALTH] = {IS("wealth", "Wealth", TYPE_MONEY), .flags = FIELD_REQUIRED,
                        .max = COST_MAX},

    /* Cues */
    [F_OCCASION] = {IS("occasion", "Occasion", TYPE_CHOICE), .choices = occasions,
                    .initial = "ask"},
    [F_CUE_CHARACTER] = {IS("character", "Character", TYPE_REFERENCE), .target = KIND_CHARACTER},
    [F_TOPIC] = {IS("topic", "Topic", TYPE_LIST)},
    [F_CUE_ITEM] = {IS("item", "Item", TYPE_REFERENCE), .target = KIND_ITEM},
    [F_CUE_TIME] = {IS("at", "At", TYPE_TEXT), .grammar = GRAMMAR_TIME},
    [F_NEEDS] = {IS("needs", "Only after", TYPE_REFERENCE), .target = KIND_CUE},
    [F_UNLESS] = {IS("unless", "Not after", TYPE_REFERENCE), .target = KIND_CUE},
    [F_TAKES] = {YES_OR_NO("takes", "Takes the item")},
    [F_GIVES] = {IS("gives", "Gives", TYPE_REFERENCE), .target = KIND_ITEM},
    [F_CALMS] = {IS("calms", "Calms group", TYPE_NUMBER), .max = INT32_MAX},
    [F_ENDS] = {YES_OR_NO("ends", "Ends the story")},
    [F_FIRED] = {YES_OR_NO("fired", "Has happened")},

    /* Abilities */
    [F_ABILITY_KIND] = {IS("kind", "Kind", TYPE_CHOICE), .choices = ability_kind_names,
                        .initial = "melee"},
    [F_TIMING] = {IS("action", "Action", TYPE_CHOICE), .choices = timing_names,
                  .initial = "standard"},
    [F_TARGETS] = {IS("targets", "Targets", TYPE_CHOICE), .choices = targets_names,
                   .initial = "foes"},
    [F_BASIC] = {YES_OR_NO("basic", "Basic")},
    [F_AUTOMATIC] = {IS("automatic", "Automatic", TYPE_BOOL), .initial = "yes"},
    [F_GRANTED_BY] = {IS("classes", "Classes", TYPE_TEXT), .grammar = GRAMMAR_CLASS_LEVELS,
                      .read_sql = granted_by_sql},
    [F_MIN_LEVEL] = {IS("min_level", "Least level", TYPE_NUMBER), .min = 1, .max = HIT_DICE_MAX},
    [F_SPELL_LEVEL] = {IS("spell_level", "Spell level", TYPE_NUMBER), .max = SPELL_LEVEL_MAX},
    [F_KEY_SCORE] = {IS("score", "Score", TYPE_CHOICE), .choices = ability_keys, .initial = "con"},
    [F_COOLDOWN] = {FORMULA("cooldown", "Cooldown")},
    [F_USES] = {FORMULA("uses", "Uses a day")},
    [F_POOL] = {IS("pool", "Shared as", TYPE_TEXT)},
    [F_ATTACK_ROLL] = {IS("attack", "Attack roll", TYPE_CHOICE), .choices = attack_roll_names,
                       .initial = "none"},
    [F_ATTACK_BONUS] = {IS("attack_bonus", "Attack bonus", TYPE_NUMBER), .flags = FIELD_SIGNED,
                        .min = -999, .max = 999},
    [F_SAVE] = {IS("save", "Save", TYPE_CHOICE), .choices = save_names},
    [F_SAVE_HALVES] = {YES_OR_NO("save_halves", "Save halves")},
    [F_DC] = {IS("dc", "DC", TYPE_NUMBER), .min = 1, .max = 999},
    [F_DESCRIPTORS] = {IS("descriptors", "Descriptors", TYPE_LIST), .grammar = GRAMMAR_THREATS},
    [F_ONLY_TYPE] = {IS("only_type", "Only on", TYPE_REFERENCE), .target = KIND_CREATURE_TYPE},
    [F_MOST_HIT_DICE] = {IS("most_hit_dice", "Most hit dice", TYPE_NUMBER), .min = 1,
                         .max = HIT_DICE_MAX},
    [F_INFLICTS] = {IS("inflicts", "Inflicts", TYPE_REFERENCE), .target = KIND_ABILITY},
    [F_AMOUNT] = {FORMULA("damage", "Damage"), DETAIL("damage", "damage")},
    [F_ENERGY] = {IS("energy", "Energy", TYPE_CHOICE), .choices = harm_names,
                  DETAIL("damage", "energy")},
    [F_FLIGHT_SPEED] = {IS("speed_ft", "Feet a round", TYPE_NUMBER), .min = 5, .max = 9999,
                        DETAIL("projectile", "speed_ft")},
    [F_LIFETIME] = {IS("lifetime", "Lifetime", TYPE_NUMBER), .min = 1, .max = 9999,
                    DETAIL("projectile", "lifetime")},
    [F_AREA_SHAPE] = {IS("shape", "Shape", TYPE_CHOICE), .choices = area_shape_names,
                      DETAIL("area", "shape")},
    [F_AREA_SIZE] = {IS("size_ft", "Size in feet", TYPE_NUMBER), .min = 5, .max = 9999,
                     DETAIL("area", "size_ft")},
    [F_MOST_TARGETS] = {IS("most_targets", "Most targets", TYPE_NUMBER), .min = 1, .max = 9999,
                        DETAIL("area", "most_targets")},
    [F_AURA_BONUSES] = {IS("bonuses", "Bonuses", TYPE_TEXT), .grammar = GRAMMAR_BONUSES,
                        DETAIL("aura", "bonuses")},
    [F_GROWTH] = {FORMULA("growth", "Growth"), DETAIL("aura", "growth")},
    [F_CONDITION] = {IS("condition", "Condition", TYPE_CHOICE), .choices = condition_names,
                     DETAIL("aura", "condition")},
    [F_CONCEALMENT] = {IS("concealment", "Concealment %", TYPE_NUMBER), .min = 1, .max = 100,
                       DETAIL("aura", "concealment")},
    [F_ROUNDS] = {FORMULA("rounds", "Rounds"), DETAIL("aura", "rounds")},
    [F_REPEATS] = {YES_OR_NO("repeats", "Repeats"), AURA_FLAG("repeats")},
    [F_SUSTAINED] = {YES_OR_NO("sustained", "Sustained"), AURA_FLAG("sustained")},
    [F_SWAY] = {SHIFT("attitude", "Attitude", 10)},

    /* Stances and their moves */
    [F_STANCE_KIND] = {IS("kind", "Kind", TYPE_CHOICE), .choices = stance_kind_names,
                       .initial = "martial"},
    [F_ATTITUDE] = {SHIFT("attitude", "Attitude", 5), .initial = "0"},
    [F_DODGE] = {SHIFT("dodge", "Dodge", 5), .initial = "0"},
    [F_STUN_RESISTANCE] = {SHIFT("stun_resistance", "Stun resistance", 10), .initial = "0"},
    [F_MOVE_STANCE] = {IS("stance", "Stance", TYPE_REFERENCE), .flags = FIELD_REQUIRED,
                       .target = KIND_STANCE},
    [F_MOVE_STEP] = {IS("step", "Step", TYPE_CHOICE), .choices = move_step_names,
                     .initial = "opener"},
    [F_MOVE_AFTER] = {IS("after", "After", TYPE_LIST)},
    [F_MOVE_WEIGHT] = {IS("weight", "Weight", TYPE_NUMBER), .min = 1, .max = 100, .initial = "1"},
    [F_MOVE_EDGE] = {IS("edge", "Edge", TYPE_CHOICE), .choices = edge_names},
    [F_MOVE_ATTACK] = {SHIFT("attack", "Attack", 10), .initial = "0"},
    [F_MOVE_SHARE] = {IS("share", "Share %", TYPE_NUMBER), .min = 1, .max = 300, .initial = "50"},
    [F_MOVE_EFFECT] = {IS("effect", "Effect", TYPE_CHOICE), .choices = move_effect_names,
                       .initial = "none"},
    [F_MOVE_WORDS] = {IS("words", "Words", TYPE_TEXT)},

    /* The campaign */
    [F_TRACK] = {IS("track", "XP track", TYPE_CHOICE), .choices = tracks, .initial = "medium"},
    [F_RULES] = {IS("rules", "Rules", TYPE_CHOICE), .choices = rule_sets, .initial = "d20"},
    [F_ROUND_SECONDS] = {IS("round_seconds", "Served round, s", TYPE_NUMBER), .min = 1, .max = 600,
                         .initial = "2"},
    [F_WAKE_AT] = {IS("wake_at", "Fallen wake at", TYPE_REFERENCE), .target = KIND_LOCATION},
    [F_STYLE] = {IS("style", "Style", TYPE_CHOICE), .choices = styles, .initial = "book"},
    [F_WEEKDAYS] = {IS("weekdays", "Weekdays", TYPE_LIST)},
    [F_LEAP_EVERY] = {IS("leap_every", "Leap year every", TYPE_NUMBER), .min = 1, .max = YEAR_MAX},
    [F_LEAP_SKIP] = {IS("leap_skip", "but not every", TYPE_NUMBER), .min = 1, .max = YEAR_MAX},
    [F_LEAP_KEEP] = {IS("leap_keep", "yet every", TYPE_NUMBER), .min = 1, .max = YEAR_MAX},

    /* Months */
    [F_MONTH_KIND] = {IS("kind", "Kind", TYPE_CHOICE), .choices = month_kinds, .initial = "month"},
    [F_DAYS] = {IS("days", "Days", TYPE_NUMBER), .max = MONTH_DAYS_MAX, .initial = "30"},
    [F_LEAP_DAYS] = {IS("days_in_leap_year", "In a leap year", TYPE_NUMBER), .max = MONTH_DAYS_MAX},

    [F_CHARACTER] = {IS("character", "Character", TYPE_REFERENCE), .target = KIND_CHARACTER},
    [F_NOTE] = {IS("note", "Note", TYPE_TEXT)},
};
