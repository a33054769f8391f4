/* An ability: who has it and how often, and then what it does. */
#include "tui/tabs/tabs.h"

#include "model/creature/class_list.h"
#include "model/rulebook/ability_load.h"
#include "model/rulebook/rulebook_load.h"
#include "rules/fight/power.h"
#include "tui/draw.h"

enum {
    SUMMARY_ROW = 15,
    AVERAGE_SCORE = 10,
};

typedef struct {
    const char *text; /* NULL ends a list */
    int row;
} Heading;

/* label, field, row, the label's column, the value's column, width, rows */
static const FieldPlace use_places[] = {
    {"Name", F_NAME, 0, 0, 14, 62, 1},
    {"Kind", F_ABILITY_KIND, 1, 0, 14, 12, 1},
    {"Action", F_TIMING, 1, 28, 42, 10, 1},
    {"Targets", F_TARGETS, 1, 54, 68, 8, 1},

    {"Range", F_RANGE, 3, 2, 14, 12, 1},
    {"Feet a round", F_FLIGHT_SPEED, 3, 28, 42, 10, 1},
    {"Lifetime", F_LIFETIME, 3, 54, 68, 8, 1},
    {"Shape", F_AREA_SHAPE, 4, 2, 14, 12, 1},
    {"Size in feet", F_AREA_SIZE, 4, 28, 42, 10, 1},
    {"Most targets", F_MOST_TARGETS, 4, 54, 68, 8, 1},

    {"Classes", F_GRANTED_BY, 7, 2, 14, 38, 1},
    {"Least level", F_MIN_LEVEL, 7, 54, 68, 8, 1},
    {"Basic", F_BASIC, 8, 2, 14, 3, 1},
    {"Hidden", F_HIDDEN, 8, 28, 42, 3, 1},
    {"Automatic", F_AUTOMATIC, 8, 54, 68, 3, 1},

    {"Uses a day", F_USES, 11, 2, 14, 38, 1},
    {"Spell level", F_SPELL_LEVEL, 11, 54, 68, 8, 1},
    {"Shared as", F_POOL, 12, 2, 14, 38, 1},
    {"Cooldown", F_COOLDOWN, 13, 2, 14, 38, 1},
};

static const Heading use_headings[] = {{"Reach", 2}, {"Who has it", 6}, {"How often", 10}, {0}};

static const FieldPlace effect_places[] = {
    {"Damage", F_AMOUNT, 1, 2, 14, 38, 1},
    {"Energy", F_ENERGY, 1, 54, 64, 12, 1},
    {"Inflicts", F_INFLICTS, 2, 2, 14, 38, 1},
    {"Attitude", F_SWAY, 2, 54, 64, 12, 1},

    {"Attack roll", F_ATTACK_ROLL, 4, 2, 14, 12, 1},
    {"Attack bonus", F_ATTACK_BONUS, 4, 28, 42, 10, 1},
    {"Save", F_SAVE, 5, 2, 14, 12, 1},
    {"DC", F_DC, 5, 28, 42, 10, 1},
    {"Save halves", F_SAVE_HALVES, 5, 54, 68, 3, 1},
    {"Score", F_KEY_SCORE, 6, 2, 14, 12, 1},
    {"Descriptors", F_DESCRIPTORS, 6, 28, 42, 34, 1},
    {"Only on", F_ONLY_TYPE, 7, 2, 14, 38, 1},
    {"Most hit dice", F_MOST_HIT_DICE, 7, 54, 68, 8, 1},

    {"Condition", F_CONDITION, 10, 2, 14, 38, 1},
    {"Concealment %", F_CONCEALMENT, 10, 54, 68, 8, 1},
    {"Bonuses", F_AURA_BONUSES, 11, 2, 14, 62, 1},
    {"Growth", F_GROWTH, 12, 2, 14, 38, 1},
    {"Repeats", F_REPEATS, 12, 54, 68, 3, 1},
    {"Rounds", F_ROUNDS, 13, 2, 14, 38, 1},
    {"Sustained", F_SUSTAINED, 13, 54, 68, 3, 1},
};

static const Heading effect_headings[] = {
    {"Harm or healing", 0}, {"What can stop it", 3}, {"What stays on the target", 9}, {0}};

/* The first at which anybody has it. */
static int first_level(Arena *arena, const Record *record)
{
    ClassEntries classes = class_entries_parse(arena, record_text(record, F_GRANTED_BY));
    int level = classes.count > 0 ? INT32_MAX : 1;
    for (size_t i = 0; i < classes.count; i++) {
        level = min_int(level, classes.items[i].number);
    }
    return max_int(level, record_int(record, F_MIN_LEVEL));
}

static void draw_summary(Ui *ui, const Record *record, Area row)
{
    Arena *arena = ui->work->arena;
    if (!ui_check(ui, rulebook_load(ui->work))) {
        return;
    }
    Score scores[ABILITY_COUNT];
    for (Ability each = STR; each < ABILITY_COUNT; each++) {
        scores[each] = (Score){true, AVERAGE_SCORE};
    }
    AbilityRule rule = ability_rule_of(arena, ui->work->rules, record);
    rule.inflicts = ability_with_id(ui->work->rules, record_number(record, F_INFLICTS));
    int level = first_level(arena, record);
    Power power = power_of(arena, &(Grant){.ability = &rule}, (Wielder){level, scores});
    row = draw_run(ui, row, text_format(arena, "At level %d: ", level), TONE_DIM);
    draw_text(ui, row, text_or(power_summary(arena, &power), "nothing yet"), TONE_CALM);
}

static void draw_around(Ui *ui, const FieldPage *page, const Draft *draft, Area area,
                        const Heading *headings)
{
    for (; headings->text; headings++) {
        draw_run(ui, field_page_area(page, area, headings->row, 0, PAGE_WIDTH), headings->text,
                 TONE_STRONG);
    }
    draw_summary(ui, draft_record(draft), field_page_area(page, area, SUMMARY_ROW, 0, PAGE_WIDTH));
}

static void draw_use(Ui *ui, const FieldPage *page, const Draft *draft, Area area)
{
    draw_around(ui, page, draft, area, use_headings);
}

static void draw_effect(Ui *ui, const FieldPage *page, const Draft *draft, Area area)
{
    draw_around(ui, page, draft, area, effect_headings);
}

const PageLayout ability_use_page = {use_places, COUNT_OF(use_places), draw_use};
const PageLayout ability_effect_page = {effect_places, COUNT_OF(effect_places), draw_effect};
