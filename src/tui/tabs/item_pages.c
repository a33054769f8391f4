/* The pages of an item, and of a catalogue entry. */
#include "tui/tabs/tabs.h"

#include "model/world/item.h"
#include "report/view/change_text.h"
#include "rules/measure.h"
#include "tui/draw.h"

enum {
    TOTAL_ROW = 13
};

/* label, field, row, the label's column, the value's column, width, rows */
// clang-format off
#define THING_PLACES                                  \
    {"Name", F_NAME, 0, 0, 10, 40, 1},                \
    {"Type", F_ITEM_TYPE, 0, 52, 62, 14, 1},          \
    {"Cost", F_COST, 1, 0, 10, 14, 1},                \
    {"Weight", F_WEIGHT, 1, 26, 36, 14, 1},           \
    {"Size", F_SIZE, 1, 52, 62, 14, 1},               \
    {"Glows, ft", F_GLOW, 2, 0, 10, 6, 1},            \
    {"Slots", F_SLOTS, 3, 0, 10, 66, 1},              \
    {"Bonuses", F_BONUSES, 4, 0, 10, 66, 1},          \
    {"Magic", F_MAGIC, 5, 0, 10, 3, 1},               \
    {"Charges", F_CHARGES, 5, 26, 36, 6, 1},          \
    {"Alignment", F_ALIGNMENT, 5, 52, 62, 14, 1},     \
    {"Carriable", F_CARRIABLE, 6, 0, 10, 3, 1},       \
    {"Soulbound", F_SOULBOUND, 6, 26, 36, 3, 1},      \
    {"Source", F_SOURCE, 6, 52, 62, 14, 1},           \
    {"Ability", F_POWER, 7, 0, 10, 40, 1},            \
    {"Its level", F_POWER_LEVEL, 7, 52, 62, 6, 1}
// clang-format on

static const FieldPlace gear_places[] = {THING_PLACES};

static const FieldPlace item_places_on_page[] = {
    THING_PLACES,
    {"Quantity", F_QUANTITY, 8, 0, 10, 14, 1},
    {"Identified", F_IDENTIFIED, 8, 40, 51, 3, 1},
    {"Hidden", F_HIDDEN, 8, 65, 73, 3, 1},
    {"Held by", F_HOLDER, 9, 0, 10, 28, 1},
    {"Equipped", F_SLOT, 9, 40, 51, 25, 1},
    {"Lies at", F_LOCATION, 10, 0, 10, 28, 1},
    {"Owner", F_OWNER, 10, 40, 51, 25, 1},
    {"Inside", F_CONTAINER, 11, 0, 10, 28, 1},
    {"Copy of", F_FROM_GEAR, 11, 40, 51, 25, 1},
};

static const FieldPlace arms_places[] = {
    {"Masterwork", F_MASTERWORK, 0, 0, 12, 3, 1},
    {"Enhancement", F_ENHANCEMENT, 0, 26, 39, 5, 1},
    {"HP", F_HP, 1, 0, 12, 6, 1},
    {"Max HP", F_MAX_HP, 1, 26, 39, 5, 1},
    {"Hardness", F_HARDNESS, 1, 52, 64, 5, 1},

    {"Damage", F_DAMAGE, 3, 0, 12, 12, 1},
    {"Critical", F_CRITICAL, 3, 26, 39, 11, 1},
    {"Damage type", F_DAMAGE_TYPE, 3, 52, 64, 12, 1},
    {"Other end", F_SECOND_DAMAGE, 4, 0, 12, 12, 1},
    {"Its critical", F_SECOND_CRITICAL, 4, 26, 39, 11, 1},
    {"Range", F_RANGE, 4, 52, 64, 5, 1},
    {"Two-handed", F_TWO_HANDED, 5, 0, 12, 3, 1},
    {"Light", F_LIGHT, 5, 26, 39, 3, 1},
    {"Use", F_USE, 5, 52, 62, 14, 1},
    {"Proficiency", F_PROFICIENCY, 6, 0, 12, 12, 1},
    {"Groups", F_WEAPON_GROUP, 6, 26, 39, 37, 1},
    {"Special", F_SPECIAL, 7, 0, 12, 64, 1},

    {"Armor bonus", F_ARMOR_BONUS, 9, 0, 12, 6, 1},
    {"Armor weight", F_ARMOR_WEIGHT, 9, 26, 39, 11, 1},
    {"Max Dex", F_MAX_DEX, 9, 52, 64, 5, 1},
    {"Check pen.", F_CHECK_PENALTY, 10, 0, 12, 6, 1},
    {"Spell fail %", F_SPELL_FAILURE, 10, 26, 39, 5, 1},
};

/* The stack as a whole, and what it does to those who carry it. */
static void draw_totals(Ui *ui, const FieldPage *page, const Draft *draft, Area area)
{
    Arena *arena = ui->work->arena;
    const Record *item = draft_record(draft);
    const char *summary = item_summary(arena, item);
    if (item->kind == KIND_ITEM) {
        summary =
            text_format(arena, "In all %s, %s lb%s%s", money_format(arena, item_value_cp(item)),
                        weight_format(arena, item_weight(item)), *summary ? " · " : "", summary);
    }
    int row = TOTAL_ROW;
    draw_text(ui, field_page_area(page, area, row++, 0, PAGE_WIDTH), summary, TONE_DIM);
    const Stock *stock = &draft->plan.stock;
    for (size_t i = 0; i < stock->people.count; i++) {
        const Person *person = stock->people.items[i];
        Area line = field_page_area(page, area, row++, 0, PAGE_WIDTH);
        line = draw_run(ui, line, text_format(arena, "%s  ", record_name(&person->before)),
                        TONE_STRONG);
        draw_text(ui, line, view_change(arena, &person->before, person->character->record),
                  TONE_PLAIN);
    }
}

const PageLayout item_page = {item_places_on_page, COUNT_OF(item_places_on_page), draw_totals};
const PageLayout gear_page = {gear_places, COUNT_OF(gear_places), draw_totals};
const PageLayout arms_page = {arms_places, COUNT_OF(arms_places), draw_totals};
