#include "rules/fight/crawler.h"

#include "rules/fight/formula.h"

static int mean_damage(RoutineList routines)
{
    double total = 0;
    for (size_t i = 0; routines.count > 0 && i < routines.items[0].count; i++) {
        const Attack *attack = &routines.items[0].items[i];
        total += attack->deals_damage ? attack->count * dice_mean(attack->damage) : 0;
    }
    return total < AMOUNT_MAX ? (int)total : AMOUNT_MAX;
}

int crawler_stat(CrawlerStat stat, CrawlerBasis basis)
{
    switch (stat) {
    case CRAWLER_HEALTH:
        return max_int(1, basis.max_hp);
    case CRAWLER_ATTACK:
        /* A blow deals about a quarter of the attack. */
        return max_int(0, 4 * mean_damage(basis.routines));
    case CRAWLER_DEFENSE:
        return max_int(0, 4 * (basis.ac - 10));
    default:
        return 4 * basis.dex;
    }
}

int depth_multiplier(int depth)
{
    static const int by_depth[DEPTH_MAX + 1] = {1, 0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 5, 5, 6, 6};
    return by_depth[clamp_int(depth, 0, DEPTH_MAX)];
}
