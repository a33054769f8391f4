/* A character's sheet. */
#include "tui/tabs/tabs.h"

#include "report/view/plight_text.h"
#include "report/view/stat_block.h"
#include "tui/draw.h"

enum {
    FIRST_SCORE_ROW = 4,
    PLIGHT_ROW = 10,
    SKILLS_ROW = 15,
    LINE_X = 7,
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

static void draw_health_bar(Ui *ui, const Record *record, Area area)
{
    const char *state = gravest_condition(ui->work->arena, record);
    if (tone_of_word(state) != TONE_PLAIN) {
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

static void draw_plight(Ui *ui, const FieldPage *page, const Record *record, Area area)
{
    const char *plight = plight_text(ui->work->arena, record);
    if (plight) {
        draw_run(ui, field_page_area(page, area, PLIGHT_ROW, 0, LINE_X), "Under", TONE_PLAIN);
        draw_run(ui, field_page_area(page, area, PLIGHT_ROW, LINE_X, PAGE_WIDTH - LINE_X), plight,
                 TONE_NOTICE);
    }
}

static void draw_skills(Ui *ui, const FieldPage *page, const Character *character, Area area)
{
    Area text = field_page_area(page, area, SKILLS_ROW, LINE_X, PAGE_WIDTH - LINE_X);
    text.height = text.height ? area.y + area.height - text.y : 0;
    draw_run(ui, field_page_area(page, area, SKILLS_ROW, 0, LINE_X), "Skills", TONE_PLAIN);
    draw_wrapped(ui, text, text_or(view_skills(ui->work->arena, character), "no ranks"), TONE_DIM);
}

static void draw_extras(Ui *ui, const FieldPage *page, const Draft *draft, Area area)
{
    const Character *character = draft->plan.planned.character;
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
    draw_plight(ui, page, character->record, area);
    draw_skills(ui, page, character, area);
}

const PageLayout character_sheet_page = {sheet_places, COUNT_OF(sheet_places), draw_extras};
