#include "rules/measure.h"

#include "base/scan.h"

#include <math.h>

static bool scan_coin(const char **at, int *copper)
{
    static const struct {
        const char *abbreviation;
        const char *metal;
        int copper;
    } coins[] = {
        {"pp", "platinum", 1000}, {"gp", "gold", 100}, {"sp", "silver", 10}, {"cp", "copper", 1}};

    for (size_t i = 0; i < COUNT_OF(coins); i++) {
        if (scan_word(at, coins[i].abbreviation) || scan_word(at, coins[i].metal)) {
            *copper = coins[i].copper;
            scan_text(at, ".");
            return true;
        }
    }
    return false;
}

bool money_parse(const char *text, int64_t *copper)
{
    const double exact_limit = 1e15;
    double total = 0;
    for (bool first = true; first || !scan_end(&text); first = false) {
        double amount = 0;
        int worth = COPPER_PER_GOLD;
        if (!scan_amount(&text, &amount)) {
            return false;
        }
        if (!scan_coin(&text, &worth) && !(first && scan_end(&text))) {
            return false;
        }
        total += amount * worth;
        scan_text(&text, ",");
    }
    if (total > exact_limit || fabs(total - round(total)) > 0.01) {
        return false;
    }
    *copper = (int64_t)round(total);
    return true;
}

const char *money_format(Arena *arena, int64_t copper)
{
    if (copper < 0) {
        return text_format(arena, "-%s", money_format(arena, copper == INT64_MIN ? 0 : -copper));
    }
    const char *gold = text_thousands(arena, copper / COPPER_PER_GOLD);
    int rest = (int)(copper % COPPER_PER_GOLD);
    if (rest == 0) {
        return text_format(arena, "%s gp", gold);
    }
    if (copper < COPPER_PER_GOLD) {
        return rest % 10 ? text_format(arena, "%d cp", rest)
                         : text_format(arena, "%d sp", rest / 10);
    }
    return text_format(arena, "%s.%02d gp", gold, rest);
}

double weight_round(double pounds)
{
    return round(pounds * 10000) / 10000;
}

bool weight_parse(const char *text, double *pounds)
{
    static const char *const units[] = {"lb", "lbs", "pound", "pounds"};
    double amount = 0;
    if (!scan_amount(&text, &amount)) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (scan_word(&text, units[i])) {
            scan_text(&text, ".");
        }
    }
    *pounds = weight_round(amount);
    return scan_end(&text);
}

bool feet_unit_ends(const char *at)
{
    bool unit = scan_word(&at, "ft") || scan_word(&at, "feet") || scan_text(&at, "'");
    scan_text(&at, ".");
    return unit && scan_end(&at);
}

bool feet_parse(const char *text, double *feet)
{
    if (!scan_amount(&text, feet)) {
        return false;
    }
    *feet = round(*feet * 100) / 100;
    return scan_end(&text) || feet_unit_ends(text);
}

const char *weight_format(Arena *arena, double pounds)
{
    return text_format(arena, "%.12g", round(pounds * 100) / 100);
}
