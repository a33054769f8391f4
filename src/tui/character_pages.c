#include "tui/character_pages.h"

#include "base/unicode.h"
#include "tui/draw.h"

enum {
    FIRST_SCORE_ROW = 4,
    CLASS_TABLE_ROW = 5,
};

/* field, label, row, the label's column, the value's column, width, rows */
static const FieldPlace sheet_places[] = {
    {F_NAME, "Name", 0, 0, 7, 22, 1},
    {F_RACE, "Race", 0, 31, 37, 10, 1},
    {F_SIZE, "Size", 0, 49, 56, 9, 1},
    {F_PC, "PC", 0, 67, 73, 3, 1},
    {F_DEITY, "Deity", 1, 0, 7, 22, 1},
    {F_ALIGNMENT, "Align", 1, 31, 37, 10, 1},
    {F_GENDER, "Gender", 1, 49, 56, 9, 1},
    {F_ABSENT, "Away", 1, 67, 73, 3, 1},
    {F_WHEREABOUTS, "At", 2, 0, 7, 22, 1},
    {F_CREATURE_TYPE, "Type", 2, 31, 37, 10, 1},
    {F_SIDE, "Side", 2, 49, 56, 9, 1},
    {F_GROUP, "Group", 2, 67, 73, 3, 1},

    {F_STR, "Str", 4, 0, 4, 3, 1},
    {F_DEX, "Dex", 5, 0, 4, 3, 1},
    {F_CON, "Con", 6, 0, 4, 3, 1},
    {F_INT, "Int", 7, 0, 4, 3, 1},
    {F_WIS, "Wis", 8, 0, 4, 3, 1},
    {F_CHA, "Cha", 9, 0, 4, 3, 1},

    {F_HP, "HP", 4, 17, 23, 4, 1},
    {F_MAX_HP, "/", 4, 28, 30, 5, 1},
    {F_AC, "AC", 5, 17, 23, 4, 1},
    {F_AC_TOUCH, "touch", 5, 28, 39, 4, 1},
    {F_AC_FLAT, "flat", 6, 17, 23, 4, 1},
    {F_AC_FLAT_TOUCH, "flat touch", 6, 28, 39, 4, 1},
    {F_INITIATIVE, "Init", 7, 17, 23, 4, 1},
    {F_SPEED, "Speed", 7, 28, 39, 4, 1},
    {F_SR, "SR", 8, 17, 23, 4, 1},
    {F_DR, "DR", 8, 28, 31, 12, 1},
    {F_NATURAL_ARMOR, "Nat.", 9, 17, 23, 4, 1},
    {F_LOAD, "Load", 9, 28, 33, 10, 1},

    {F_FORT, "Fort", 4, 46, 51, 5, 1},
    {F_REF, "Ref", 5, 46, 51, 5, 1},
    {F_WILL, "Will", 6, 46, 51, 5, 1},
    {F_BAB, "BAB", 7, 46, 51, 5, 1},
    {F_CMB, "CMB", 8, 46, 51, 5, 1},
    {F_CMD, "CMD", 9, 46, 51, 5, 1},

    {F_LEVEL, "Level", 4, 58, 65, 4, 1},
    {F_XP, "XP", 5, 58, 65, 11, 1},
    {F_XP_NEEDED, "next", 6, 58, 65, 11, 1},
    {F_CR, "CR", 7, 58, 65, 5, 1},
    {F_XP_AWARD, "Award", 8, 58, 65, 11, 1},
    {F_WEALTH, "Wealth", 9, 58, 65, 11, 1},

    {F_MELEE, "Melee", 11, 0, 7, 69, 1},
    {F_RANGED, "Ranged", 12, 0, 7, 69, 1},
    {F_FEATS, "Feats", 13, 0, 7, 69, 1},
    {F_IMMUNE, "Immune", 14, 0, 7, 37, 1},
    {F_RESIST, "Resist", 14, 46, 53, 23, 1},
};

static const FieldPlace classes_places[] = {
    {F_CLASSES, "Classes", 0, 0, 14, 62, 1},
    {F_FAVORED_CLASS, "Favored class", 1, 0, 14, 24, 1},
    {F_FAVORED_HP, "Favored HP", 1, 40, 52, 4, 1},
    {F_FIRST_DIE_MAX, "First die max", 1, 58, 72, 4, 1},
    {F_CLASS_HP, "Rolled HP", 2, 0, 14, 24, 1},
    {F_CLASS_SKILL_POINTS, "Skill pts", 2, 40, 52, 24, 1},
    {F_KEY_CLASS, "Key class", 3, 0, 14, 24, 1},
    {F_BASE_CR, "Base CR", 3, 40, 52, 4, 1},
    {F_HIT_DICE, "Racial HD", 3, 58, 68, 8, 1},
};

static const FieldPlace description_places[] = {
    {F_SHORT_DESC, "Summary", 0, 0, 12, 64, 1},   {F_LONG_DESC, "Description", 1, 0, 12, 64, 4},
    {F_INFO_TEXT, "For the GM", 5, 0, 12, 64, 4}, {F_NOTES, "Notes", 9, 0, 12, 64, 3},
    {F_SPECIAL, "Special", 12, 0, 12, 64, 1},     {F_SKILLS, "Skills", 13, 0, 12, 64, 1},
    {F_SENSES, "Senses", 14, 0, 12, 26, 1},       {F_MOVEMENT, "Movement", 14, 40, 50, 26, 1},
    {F_LANGUAGES, "Languages", 15, 0, 12, 26, 1}, {F_COLOR, "Color", 15, 40, 50, 26, 1},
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
