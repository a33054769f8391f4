#include "tui/form/character_pages.h"

#include "base/unicode.h"
#include "tui/draw.h"

enum {
    FIRST_SCORE_ROW = 4,
    CLASS_TABLE_ROW = 5,
};

/* label, field, row, the label's column, the value's column, width, rows */
static const FieldPlace sheet_places[] = {
    {"Name", F_NAME, 0, 0, 7, 22, 1},
    {"Race", F_RACE, 0, 31, 37, 10, 1},
    {"Size", F_SIZE, 0, 49, 56, 9, 1},
    {"PC", F_PC, 0, 67, 73, 3, 1},
    {"Deity", F_DEITY, 1, 0, 7, 22, 1},
    {"Align", F_ALIGNMENT, 1, 31, 37, 10, 1},
    {"Gender", F_GENDER, 1, 49, 56, 9, 1},
    {"Away", F_ABSENT, 1, 67, 73, 3, 1},
    {"At", F_WHEREABOUTS, 2, 0, 7, 22, 1},
    {"Type", F_CREATURE_TYPE, 2, 31, 37, 10, 1},
    {"Side", F_SIDE, 2, 49, 56, 9, 1},
    {"Group", F_GROUP, 2, 67, 73, 3, 1},

    {"Str", F_STR, 4, 0, 4, 3, 1},
    {"Dex", F_DEX, 5, 0, 4, 3, 1},
    {"Con", F_CON, 6, 0, 4, 3, 1},
    {"Int", F_INT, 7, 0, 4, 3, 1},
    {"Wis", F_WIS, 8, 0, 4, 3, 1},
    {"Cha", F_CHA, 9, 0, 4, 3, 1},

    {"HP", F_HP, 4, 17, 23, 4, 1},
    {"/", F_MAX_HP, 4, 28, 30, 5, 1},
    {"AC", F_AC, 5, 17, 23, 4, 1},
    {"touch", F_AC_TOUCH, 5, 28, 39, 4, 1},
    {"flat", F_AC_FLAT, 6, 17, 23, 4, 1},
    {"flat touch", F_AC_FLAT_TOUCH, 6, 28, 39, 4, 1},
    {"Init", F_INITIATIVE, 7, 17, 23, 4, 1},
    {"Speed", F_SPEED, 7, 28, 39, 4, 1},
    {"SR", F_SR, 8, 17, 23, 4, 1},
    {"DR", F_DR, 8, 28, 31, 12, 1},
    {"Nat.", F_NATURAL_ARMOR, 9, 17, 23, 4, 1},
    {"Load", F_LOAD, 9, 28, 33, 10, 1},

    {"Fort", F_FORT, 4, 46, 51, 5, 1},
    {"Ref", F_REF, 5, 46, 51, 5, 1},
    {"Will", F_WILL, 6, 46, 51, 5, 1},
    {"BAB", F_BAB, 7, 46, 51, 5, 1},
    {"CMB", F_CMB, 8, 46, 51, 5, 1},
    {"CMD", F_CMD, 9, 46, 51, 5, 1},

    {"Level", F_LEVEL, 4, 58, 65, 4, 1},
    {"XP", F_XP, 5, 58, 65, 11, 1},
    {"next", F_XP_NEEDED, 6, 58, 65, 11, 1},
    {"CR", F_CR, 7, 58, 65, 5, 1},
    {"Award", F_XP_AWARD, 8, 58, 65, 11, 1},
    {"Wealth", F_WEALTH, 9, 58, 65, 11, 1},

    {"Melee", F_MELEE, 11, 0, 7, 69, 1},
    {"Ranged", F_RANGED, 12, 0, 7, 69, 1},
    {"Feats", F_FEATS, 13, 0, 7, 69, 1},
    {"Immune", F_IMMUNE, 14, 0, 7, 37, 1},
    {"Resist", F_RESIST, 14, 46, 53, 23, 1},
};

static const FieldPlace classes_places[] = {
    {"Classes", F_CLASSES, 0, 0, 14, 62, 1},
    {"Favored class", F_FAVORED_CLASS, 1, 0, 14, 24, 1},
    {"Favored HP", F_FAVORED_HP, 1, 40, 52, 4, 1},
    {"First die max", F_FIRST_DIE_MAX, 1, 58, 72, 4, 1},
    {"Rolled HP", F_CLASS_HP, 2, 0, 14, 24, 1},
    {"Skill pts", F_CLASS_SKILL_POINTS, 2, 40, 52, 24, 1},
    {"Key class", F_KEY_CLASS, 3, 0, 14, 24, 1},
    {"Base CR", F_BASE_CR, 3, 40, 52, 4, 1},
    {"Racial HD", F_HIT_DICE, 3, 58, 68, 8, 1},
};

static const FieldPlace description_places[] = {
    {"Summary", F_SHORT_DESC, 0, 0, 12, 64, 1},   {"Description", F_LONG_DESC, 1, 0, 12, 64, 4},
    {"For the GM", F_INFO_TEXT, 5, 0, 12, 64, 4}, {"Notes", F_NOTES, 9, 0, 12, 64, 3},
    {"Special", F_SPECIAL, 12, 0, 12, 64, 1},     {"Skills", F_SKILLS, 13, 0, 12, 64, 1},
    {"Senses", F_SENSES, 14, 0, 12, 26, 1},       {"Movement", F_MOVEMENT, 14, 40, 50, 26, 1},
    {"Languages", F_LANGUAGES, 15, 0, 12, 26, 1}, {"Color", F_COLOR, 15, 40, 50, 26, 1},
};

static FieldPage page_of(const FieldPlace *places, size_t count)
{
    return (FieldPage){.places = places, .count = count, .rows = places[count - 1].row + 1};
}

FieldPage sheet_page(void)
{
    return page_of(sheet_places, COUNT_OF(sheet_places));
}

FieldPage classes_page(void)
{
    return page_of(classes_places, COUNT_OF(classes_places));
}

FieldPage description_page(void)
{
    return page_of(description_places, COUNT_OF(description_places));
}

static void draw_health_bar(Ui *ui, const Record *record, Area area)
{
    const char *state = record_text(record, F_CONDITIONS);
    if (state) {
        draw_run(ui, area, state, tone_of_word(state) | STYLE_BOLD);
        return;
    }
    int hp = record_int(record, F_HP);
    int most = max_int(1, record_int(record, F_MAX_HP));
    int filled = clamp_int(hp * area.width / most, 1, area.width);
    for (int x = 0; x < area.width; x++) {
        Tone tone = hp * 2 > most ? TONE_GOOD : TONE_BAD;
        draw_run(ui, area_span(area, x, 1), x < filled ? "█" : "░", x < filled ? tone : TONE_DIM);
    }
}

void sheet_draw_extras(Ui *ui, const FieldPage *page, const Character *character, Area area)
{
    Arena *arena = ui->work->arena;
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        Score now = character->sheet.scores[ability];
        bool moved = now.value != character->creature.scores[ability].value;
        const char *text = text_format(arena, "%+d%s", score_modifier(now),
                                       moved ? text_format(arena, " (%d)", now.value) : "");
        draw_run(ui, field_page_area(page, area, FIRST_SCORE_ROW + (int)ability, 8, 8),
                 now.present ? text : "", TONE_DIM);
    }
    draw_health_bar(ui, character->record, field_page_area(page, area, FIRST_SCORE_ROW, 35, 8));
}

static const Column class_columns[] = {
    {"Class", false, 0},     {"Level", true, 5},  {"Favored", false, 7},
    {"Hit dice", false, 12}, {"Skills", true, 6}, {"BAB", true, 3},
    {"Fort", true, 4},       {"Ref", true, 3},    {"Will", true, 4},
};

static void draw_class_row(Ui *ui, const Character *character, const ClassLevels *levels, Area row)
{
    Arena *arena = ui->work->arena;
    const ClassLevel *gained = class_level_of(levels);
    const char *rolled =
        levels->hit_points ? text_format(arena, " = %d", levels->hit_points) : " avg";
    const char *const cells[COUNT_OF(class_columns)] = {
        levels->rule->name,
        text_format(arena, "%d", levels->level),
        levels->favored ? "yes" : "",
        text_format(arena, "%dd%d%s", levels->level, levels->rule->hit_die, rolled),
        text_format(arena, "%d", class_skill_points(levels, character->sheet.scores[INT])),
        text_format(arena, "%+d", gained->bab),
        text_format(arena, "%+d", gained->saves[0]),
        text_format(arena, "%+d", gained->saves[1]),
        text_format(arena, "%+d", gained->saves[2]),
    };
    draw_cells(ui, row, class_columns, COUNT_OF(class_columns), cells, TONE_PLAIN);
}

/* The newest first, so that what does not fit is the oldest. */
static const char *features_of(Arena *arena, const ClassLevels *levels)
{
    Buffer text = {.arena = arena};
    for (int level = levels->level; level >= 1; level--) {
        const char *features = levels->rule->levels[level].features;
        if (features) {
            buffer_separate(&text, " · ");
            buffer_format(&text, "%d: %s", level, text_replace(arena, features, ";", ","));
        }
    }
    return buffer_text(&text);
}

void classes_draw_extras(Ui *ui, const FieldPage *page, const Character *character, Area area)
{
    const ClassList *classes = &character->creature.classes;
    int row = CLASS_TABLE_ROW;
    Area header = field_page_area(page, area, row++, 0, PAGE_WIDTH);
    if (classes->count == 0) {
        draw_text(ui, header,
                  "No class, so this is a monster. Type classes such as fighter 2/ranger 2.",
                  TONE_DIM);
        return;
    }
    draw_header_row(ui, header, class_columns, COUNT_OF(class_columns));
    for (size_t i = 0; i < classes->count; i++) {
        draw_class_row(ui, character, &classes->items[i],
                       field_page_area(page, area, row++, 0, PAGE_WIDTH));
        const char *features = features_of(ui->work->arena, &classes->items[i]);
        Area below = field_page_area(page, area, row, 2, PAGE_WIDTH - 2);
        int classes_left = (int)(classes->count - i);
        int fair_share = (area.height - row + page->scroll + 1) / classes_left - 1;
        int needed =
            *features ? (int)unicode_wrap(ui->work->arena, features, max_int(1, below.width)).count
                      : 0;
        below.height = below.height ? clamp_int(needed, 0, fair_share) : 0;
        draw_wrapped(ui, below, features, TONE_DIM);
        row += below.height;
    }
}
