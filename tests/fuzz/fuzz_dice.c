/* Each line is read as dice, a formula and hit dice, and as the other amounts that are typed. */
#include "harness.h"

#include "base/scan.h"
#include "rules/fight/formula.h"
#include "rules/measure.h"
#include "rules/rating.h"
#include "rules/sheet/hit_dice.h"

#include <math.h>

static void check_roll(Dice dice)
{
    REQUIRE_WITHIN(dice.count, 0, DICE_COUNT_MAX);
    REQUIRE_WITHIN(dice.sides, dice.count > 0 ? 1 : 0, DICE_SIDES_MAX);
    REQUIRE_WITHIN(dice.modifier, -SCAN_COUNT_MAX, SCAN_COUNT_MAX);
    int rolled = dice_roll(dice, &(Random){1}) - dice.modifier;
    REQUIRE_WITHIN(rolled, dice.count, dice.count * dice.sides);
}

static void check_dice(const char *text)
{
    Dice first;
    Dice second;
    if (!dice_parse(text, &first)) {
        return;
    }
    check_roll(first);
    REQUIRE(dice_parse(dice_format(arena, first), &second));
    REQUIRE(first.count == second.count && first.sides == second.sides &&
            first.modifier == second.modifier);
    REQUIRE(dice_mean(dice_resize(first, SIZE_MEDIUM, SIZE_COUNT - 1)) >= dice_mean(first));
    REQUIRE(dice_mean(dice_resize(first, SIZE_MEDIUM, 0)) <= dice_mean(first));
}

static void check_formula(const char *text)
{
    static const int levels[] = {0, 1, 20, SCAN_COUNT_MAX};
    static const Score scores[ABILITY_COUNT] = {{true, 999}, {true, 0}, {false, 0}, {true, 10}};
    Formula formula;
    bool is_read = formula_parse(text, &formula);
    REQUIRE_WITHIN(formula.count, is_read ? 1 : 0, is_read ? FORMULA_TERMS_MAX : 0);
    int fewest = 0;
    for (size_t i = 0; is_read && i < COUNT_OF(levels); i++) {
        Dice dice = formula_dice(&formula, levels[i], scores);
        check_roll(dice);
        REQUIRE(dice.count >= fewest);
        fewest = dice.count;
    }
}

static void check_hit_dice(const char *text)
{
    HitDice first;
    HitDice second;
    if (hit_dice_parse(text, &first)) {
        REQUIRE_WITHIN(hit_dice_count(&first), 0, HIT_DICE_MAX);
        REQUIRE(hit_dice_parse(hit_dice_format(arena, &first), &second));
        REQUIRE(hit_dice_count(&second) == hit_dice_count(&first));
    }
}

static void check_money(const char *text)
{
    int64_t first = 0;
    int64_t second = 0;
    if (money_parse(text, &first)) {
        REQUIRE(first >= 0);
        REQUIRE(money_parse(money_format(arena, first), &second) && second == first);
    }
}

static void check_measures(const char *text)
{
    double amount = 0;
    REQUIRE(!weight_parse(text, &amount) || (isfinite(amount) && amount >= 0));
    REQUIRE(!feet_parse(text, &amount) || (isfinite(amount) && amount >= 0));
}

static void check_rating(const char *text)
{
    int first = 0;
    int second = 0;
    if (rating_parse(text, &first)) {
        REQUIRE_WITHIN(first, CR_NONE, CR_MAX);
        REQUIRE(rating_parse(rating_format(arena, first), &second) && second == first);
    }
}

static void check_line(const char *text)
{
    check_dice(text);
    check_formula(text);
    check_hit_dice(text);
    check_money(text);
    check_measures(text);
    check_rating(text);
}

void fuzz(Input input)
{
    for_each_line(input.bytes, check_line);
}
