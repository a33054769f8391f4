/* Choosing a band's members. Shapes that make sense are tried first, and then any sum at all. */
#include "rules/generate/band.h"

#include <stdlib.h>

enum {
    PACK_MAX = 12,
    LEADERS_TRIED = 12,
    LOOSE_KINDS_MAX = 4,
};

/* Picks among offers, each by its weight, without keeping them. */
typedef struct {
    Band band;
    int total_weight;
} Lottery;

static void offer(const Muster *muster, Lottery *lottery, const Band *band, int weight)
{
    lottery->total_weight += weight;
    if (weight > 0 && random_below(muster->random, lottery->total_weight) < weight) {
        lottery->band = *band;
    }
}

/* How many bring the band nearest the top of the budget; 0 if no number up to `most` is within. */
static int count_to_fill(const Muster *muster, const Band *band, const Candidate *monster, int most)
{
    int64_t so_far = band_xp(band);
    int64_t count = (muster->budget.most - so_far) / monster->xp;
    most = min_int(most, BAND_SIZE_MAX - band_size(band));
    count = min_int64(count, most);
    return count > 0 && so_far + count * monster->xp >= muster->budget.least ? (int)count : 0;
}

/* The same, in a number that its kind is met in. Most of a pool fails before its words are read. */
static int natural_count(const Muster *muster, const Band *band, const Candidate *monster)
{
    int count = count_to_fill(muster, band, monster, PACK_MAX);
    return count > 1
               ? count_to_fill(muster, band, monster, min_int(count, company_of(monster).most))
               : count;
}

/* By name, since two books may each have their version of one monster. */
static bool band_has(const Band *band, const Candidate *monster)
{
    for (int i = 0; i < band->kinds; i++) {
        if (text_equal(band->members[i].monster->name, monster->name)) {
            return true;
        }
    }
    return false;
}

/* Offers the band with each monster that would lead it or follow it. */
static void offer_kin(const Muster *muster, const Band *band, Lottery *lottery)
{
    const Candidate *chief = band->members[0].monster;
    for (size_t i = 0; i < muster->pool.count; i++) {
        const Candidate *monster = muster->pool.items[i];
        int count = band_has(band, monster) ? 0 : natural_count(muster, band, monster);
        bool leads = monster->xp > chief->xp;
        Band joined = *band;
        if (count == 0 || (leads && count > 1) || !band_add(&joined, monster, count)) {
            continue;
        }
        Kinship kinship = leads ? kinship_of(muster->arena, monster, chief)
                                : kinship_of(muster->arena, chief, monster);
        offer(muster, lottery, &joined, (int)kinship);
    }
}

static void offer_one_kind(const Muster *muster, Candidates from, bool alone, Lottery *lottery)
{
    for (size_t i = 0; i < from.count; i++) {
        const Candidate *monster = from.items[i];
        int count = natural_count(muster, &(Band){0}, monster);
        if (alone ? count == 1 && company_of(monster).alone : count > 1) {
            offer(muster, lottery, &(Band){{{monster, count}}, 1}, 1);
        }
    }
}

static void offer_leaders(const Muster *muster, Lottery *lottery)
{
    Candidates leaders = {0};
    for (size_t i = 0; i < muster->pool.count; i++) {
        const Candidate *monster = muster->pool.items[i];
        if (monster->xp * 4 >= muster->budget.most && monster->xp < muster->budget.least) {
            LIST_PUSH(muster->arena, &leaders, monster);
        }
    }
    for (int i = 0; leaders.count > 0 && i < LEADERS_TRIED; i++) {
        const Candidate *leader = leaders.items[random_below(muster->random, (int)leaders.count)];
        offer_kin(muster, &(Band){{{leader, 1}}, 1}, lottery);
    }
}

/* The pinned monster may lead, or several of it may follow. */
static void offer_around(const Muster *muster, const Candidate *pinned, Lottery *lottery)
{
    int most = min_int(PACK_MAX, company_of(pinned).most);
    for (int count = 1; count <= most && count * pinned->xp < muster->budget.least; count++) {
        offer_kin(muster, &(Band){{{pinned, count}}, 1}, lottery);
    }
}

static int by_falling_xp(const void *a, const void *b)
{
    int64_t first = (*(const Candidate *const *)a)->xp;
    int64_t second = (*(const Candidate *const *)b)->xp;
    return compare_numbers(second, first);
}

static int loose_weight(const Muster *muster, const Band *band, const Candidate *monster)
{
    const int ordinary = 100;
    if (candidate_is_unique(monster)) {
        return 1;
    }
    Kinship kinship =
        band->kinds ? kinship_of(muster->arena, band->members[0].monster, monster) : KIN_NONE;
    return ordinary * (1 + (int)kinship);
}

/* One monster for each amount of XP that the pool has, the dearest first. */
static Candidates one_of_each_worth(const Muster *muster, const Band *band)
{
    Candidates chosen = {0};
    LIST(Lottery) lotteries = {0};
    for (size_t i = 0; i < muster->pool.count; i++) {
        const Candidate *monster = muster->pool.items[i];
        size_t place = 0;
        while (place < chosen.count && chosen.items[place]->xp != monster->xp) {
            place++;
        }
        if (place == chosen.count) {
            LIST_PUSH(muster->arena, &chosen, monster);
            LIST_PUSH(muster->arena, &lotteries, (Lottery){0});
        }
        Lottery *lottery = &lotteries.items[place];
        offer(muster, lottery, &(Band){{{monster, 1}}, 1}, loose_weight(muster, band, monster));
        chosen.items[place] = lottery->band.members[0].monster;
    }
    if (chosen.count > 0) {
        qsort(chosen.items, chosen.count, sizeof(const Candidate *), by_falling_xp);
    }
    return chosen;
}

/* Tries every way to add up to `kinds` of the monsters from `first` on. */
static bool search_sums(const Muster *muster, Candidates worths, size_t first, int kinds,
                        Band *band)
{
    int64_t so_far = band_xp(band);
    int room = BAND_SIZE_MAX - band_size(band);
    if (so_far >= muster->budget.least) {
        return so_far <= muster->budget.most;
    }
    for (size_t i = first; kinds > 0 && i < worths.count; i++) {
        const Candidate *monster = worths.items[i];
        if (so_far + room * monster->xp < muster->budget.least) {
            break;
        }
        int64_t fitting = (muster->budget.most - so_far) / monster->xp;
        int most = candidate_is_unique(monster) ? !band_has(band, monster) : room;
        for (int count = (int)min_int64(fitting, most); count > 0; count--) {
            Band joined = *band;
            if (band_add(&joined, monster, count) &&
                search_sums(muster, worths, i + 1, kinds - 1, &joined)) {
                *band = joined;
                return true;
            }
        }
    }
    return false;
}

static bool complete_loosely(const Muster *muster, Band *band)
{
    Candidates worths = one_of_each_worth(muster, band);
    for (int kinds = 1; kinds <= LOOSE_KINDS_MAX; kinds++) {
        if (search_sums(muster, worths, 0, kinds, band)) {
            return true;
        }
    }
    return false;
}

bool band_complete(Muster *muster, Band *band)
{
    if (band->kinds == 0) {
        return band_compose(muster, NULL, band);
    }
    Lottery kin = {0};
    if (band_xp(band) < muster->budget.least) {
        offer_kin(muster, band, &kin);
    }
    if (kin.total_weight > 0) {
        *band = kin.band;
        return true;
    }
    return complete_loosely(muster, band);
}

bool band_compose(Muster *muster, const Candidate *pinned, Band *band)
{
    enum {
        LONE,
        PACK,
        LED,
        SHAPE_COUNT
    };
    static const int weights[SHAPE_COUNT] = {[LONE] = 3, [PACK] = 4, [LED] = 5};
    Candidates from = pinned ? (Candidates){&pinned, 1, 1} : muster->pool;
    Lottery shapes[SHAPE_COUNT] = {0};
    offer_one_kind(muster, from, true, &shapes[LONE]);
    offer_one_kind(muster, from, false, &shapes[PACK]);
    if (pinned) {
        offer_around(muster, pinned, &shapes[LED]);
    } else {
        offer_leaders(muster, &shapes[LED]);
    }
    Lottery winner = {0};
    for (int i = 0; i < SHAPE_COUNT; i++) {
        offer(muster, &winner, &shapes[i].band, shapes[i].total_weight > 0 ? weights[i] : 0);
    }
    *band = winner.band;
    if (winner.total_weight > 0) {
        return true;
    }
    if (pinned) {
        band_add(band, pinned, 1);
        LIST_PUSH(muster->arena, &muster->pool, pinned);
    }
    return complete_loosely(muster, band);
}
