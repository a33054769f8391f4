#include "rules/sheet/hit_dice.h"

#include "base/scan.h"
#include "rules/dice.h"

enum {
    COMMON_HIT_DIE = 8
};

static bool add_dice(HitDice *hit_dice, int count, int sides)
{
    if (hit_dice->kinds == HIT_DICE_KINDS || hit_dice_count(hit_dice) + count > HIT_DICE_MAX) {
        return false;
    }
    hit_dice->dice[hit_dice->kinds].count = count;
    hit_dice->dice[hit_dice->kinds].sides = sides;
    hit_dice->kinds++;
    return true;
}

bool hit_dice_parse(const char *text, HitDice *hit_dice)
{
    *hit_dice = (HitDice){0};
    if (!text) {
        return true;
    }
    for (const char *at = text; *at;) {
        Dice dice;
        if (!is_digit(*at)) {
            at++;
        } else if (!dice_scan(&at, &dice) ||
                   (dice.count > 0 && !add_dice(hit_dice, dice.count, dice.sides))) {
            return false;
        }
    }
    if (hit_dice->kinds > 0) {
        return true;
    }
    int count = 0;
    if (!scan_count(&text, &count)) {
        return false;
    }
    scan_word(&text, "hd");
    return scan_end(&text) && add_dice(hit_dice, count, COMMON_HIT_DIE);
}

const char *hit_dice_format(Arena *arena, const HitDice *hit_dice)
{
    Buffer text = {.arena = arena};
    for (int i = 0; i < hit_dice->kinds; i++) {
        if (hit_dice->dice[i].count > 0) {
            buffer_separate(&text, "+");
            buffer_format(&text, "%dd%d", hit_dice->dice[i].count, hit_dice->dice[i].sides);
        }
    }
    return text.bytes;
}

int hit_dice_count(const HitDice *hit_dice)
{
    int count = 0;
    for (int i = 0; i < hit_dice->kinds; i++) {
        count += hit_dice->dice[i].count;
    }
    return count;
}

bool hit_dice_remove(HitDice *hit_dice, int count, int sides)
{
    /* Racial dice are printed first, so the search starts from the end. */
    for (int i = hit_dice->kinds - 1; i >= 0; i--) {
        if (hit_dice->dice[i].sides == sides && hit_dice->dice[i].count >= count) {
            hit_dice->dice[i].count -= count;
            return true;
        }
    }
    return false;
}
