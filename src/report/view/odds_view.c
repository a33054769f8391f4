#include "report/view/odds_view.h"

#include "report/chart.h"

enum {
    BARS_MAX = 18, /* so that the chart fits a screen of 24 lines */
    BAR_WIDTH = 50,
};

json_t *json_of_odds(Arena *arena, const Odds *odds)
{
    json_t *damage = json_object();
    for (int amount = 0; amount < odds->damage.count; amount++) {
        if (odds->damage.of[amount] > 0) {
            json_object_set_new(damage, text_format(arena, "%d", amount),
                                json_real(odds->damage.of[amount]));
        }
    }
    return json_pack("{so sf sf sf so}", "attack", json_of_text(arena, odds->attack), "hit",
                     odds->hit, "critical", odds->critical, "mean_damage",
                     odds->hit * chances_mean(odds->damage), "damage", damage);
}

static double chance_between(Chances chances, int low, int high)
{
    double sum = 0;
    for (int amount = low; amount <= high && amount < chances.count; amount++) {
        sum += chances.of[amount];
    }
    return sum;
}

static void draw(Chances damage, Document *document)
{
    Arena *arena = document->arena;
    int least = 0;
    int most = damage.count - 1;
    while (least < most && damage.of[least] <= 0) {
        least++;
    }
    while (most > least && damage.of[most] <= 0) {
        most--;
    }
    int step = (most - least) / BARS_MAX + 1;
    double tallest = 0;
    for (int low = least; low <= most; low += step) {
        double chance = chance_between(damage, low, low + step - 1);
        tallest = chance > tallest ? chance : tallest;
    }
    Block *picture = document_add(document, BLOCK_PICTURE, NULL);
    picture->is_text_only = true;
    Chart *chart = document_add_chart(document, NULL);
    chart->upright = true;
    for (int low = least; low <= most; low += step) {
        int high = min_int(low + step - 1, most);
        double chance = chance_between(damage, low, high);
        const char *label =
            low == high ? text_format(arena, "%d", low) : text_format(arena, "%d-%d", low, high);
        table_add_row(document, picture);
        picture_add(document, picture,
                    text_format(arena, "%11s %7s ", label, chance_text(arena, chance)), TONE_PLAIN);
        picture_add(document, picture, chart_bar(arena, chance / tallest, BAR_WIDTH), TONE_COOL);
        chart_add_bar(document, chart,
                      (Bar){.label = label, .value = chance, .figure = chance_text(arena, chance)});
    }
}

void view_odds(const Odds *odds, const char *attacker, const char *target, Document *document)
{
    Arena *arena = document->arena;
    double mean = chances_mean(odds->damage);
    document_add(document, BLOCK_TITLE,
                 text_format(arena, "%s's %s against %s", attacker, odds->attack, target));
    const char *critical = odds->critical > 0 ? text_format(arena, " (critical %s)",
                                                            chance_text(arena, odds->critical))
                                              : "";
    document_add(document, BLOCK_LINE,
                 text_format(arena, "Hits %s%s, for %.1f damage a hit and %.2f a swing.",
                             chance_text(arena, odds->hit), critical, mean, odds->hit * mean));
    document_add(document, BLOCK_HEADING, "Damage of a hit");
    draw(odds->damage, document);
}
