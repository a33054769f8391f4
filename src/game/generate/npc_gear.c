#include "game/generate/npc_gear.h"

#include "model/store.h"
#include "model/world/item.h"
#include "rules/name.h"

enum {
    ROUNDS_OF_AMMUNITION = 20,
    CONSUMABLES_OF_A_KIND = 2,
    POCKET_MONEY_CP = 5000,
    MASTERWORK_GRADE = 1, /* arms go plain, masterwork, and then +1 */
    BEST_PLUS = 5,
    BEST_BRACERS = 8,
};

typedef struct {
    Work *work;
    Outfit *outfit;
    int64_t funds_cp;
} Shopper;

/* A thing that comes in rising grades, and the best of them that has been paid for. */
typedef struct {
    const char *name;
    int plus_step; /* 0 for arms */
    int grades;
    int next;
    Record *owned;
} Ladder;

static Ladder arms_ladder(const char *name, int best_plus)
{
    return (Ladder){name, .grades = name ? MASTERWORK_GRADE + 1 + best_plus : 0};
}

/* NULL if the catalogue has no such thing. */
static bool find_item(Work *work, const char *name, Record **item)
{
    Record *gear = NULL;
    bool ok = gear_load_by_key(work, name_key(work->arena, name), &gear);
    *item = gear ? item_from_gear(work->arena, gear) : NULL;
    return ok;
}

static void take(Shopper *shopper, Record *item, int most)
{
    int64_t cost = item ? record_number(item, F_COST) : 0;
    int64_t count = cost > 0 ? min_int64(shopper->funds_cp / cost, most) : most;
    if (item && count > 0) {
        shopper->funds_cp -= count * cost;
        LIST_PUSH(shopper->work->arena, shopper->outfit,
                  (OutfitPiece){item, {.modifier = (int)count}});
    }
}

/* As many as it can pay for, up to `most`. The name may be NULL. */
static bool buy(Shopper *shopper, const char *name, int most)
{
    Record *item = NULL;
    bool ok = !name || find_item(shopper->work, name, &item);
    take(shopper, item, most);
    return ok;
}

static bool next_grade(Work *work, const Ladder *ladder, Record **item)
{
    *item = NULL;
    if (ladder->next >= ladder->grades) {
        return true;
    }
    if (ladder->plus_step) {
        int plus = (ladder->next + 1) * ladder->plus_step;
        return find_item(work, text_format(work->arena, "%s +%d", ladder->name, plus), item);
    }
    GearEntry entry = {ladder->name, ladder->name, .masterwork = ladder->next >= MASTERWORK_GRADE,
                       .enhancement = max_int(0, ladder->next - MASTERWORK_GRADE)};
    bool ok = item_from_entry(work, &entry, item);
    *item = ok && record_has(*item, F_FROM_GEAR) ? *item : NULL;
    return ok;
}

static int64_t price_of(const Record *item)
{
    return item ? record_number(item, F_COST) : 0;
}

/* Takes the cheapest next step on any ladder, until none can be paid for. */
static bool climb(Shopper *shopper, Ladder *ladders, size_t count)
{
    for (;;) {
        Ladder *cheapest = NULL;
        Record *better = NULL;
        int64_t least = shopper->funds_cp + 1;
        for (size_t i = 0; i < count; i++) {
            Record *item = NULL;
            if (!next_grade(shopper->work, &ladders[i], &item)) {
                return false;
            }
            if (item && price_of(item) - price_of(ladders[i].owned) < least) {
                least = price_of(item) - price_of(ladders[i].owned);
                cheapest = &ladders[i];
                better = item;
            }
        }
        if (!cheapest) {
            break;
        }
        shopper->funds_cp -= least;
        cheapest->owned = better;
        cheapest->next++;
    }
    for (size_t i = 0; i < count; i++) {
        shopper->funds_cp += price_of(ladders[i].owned);
        take(shopper, ladders[i].owned, 1);
    }
    return true;
}

static bool buy_weapons(Shopper *shopper, const Kit *kit, NpcRole role, int64_t advance_cp)
{
    Ladder weapon = arms_ladder(kit->weapon, role == ROLE_ARCANE ? 0 : BEST_PLUS);
    Record *plain = NULL;
    Record *sidearm = NULL;
    if (!next_grade(shopper->work, &weapon, &plain) ||
        (kit->sidearm && !find_item(shopper->work, kit->sidearm, &sidearm))) {
        return false;
    }
    /* It must have its weapon, and an archer a blade too, even if that leaves less for armor. */
    int64_t for_both = shopper->funds_cp + (role == ROLE_RANGED ? advance_cp : 0);
    bool has_both = price_of(plain) + price_of(sidearm) <= for_both;
    int64_t shortfall = price_of(plain) + (has_both ? price_of(sidearm) : 0) - shopper->funds_cp;
    int64_t loan = shortfall > 0 && shortfall <= advance_cp ? shortfall : 0;
    shopper->funds_cp += loan;
    take(shopper, has_both ? sidearm : NULL, 1);
    bool ok = climb(shopper, &weapon, 1);
    shopper->funds_cp += advance_cp - loan;
    ok = ok && buy(shopper, has_both ? kit->ammunition : NULL, ROUNDS_OF_AMMUNITION);
    shopper->funds_cp -= advance_cp;
    return ok;
}

static bool best_armor(const Shopper *shopper, const Kit *kit, const char **name)
{
    Record *shield = NULL;
    bool ok = !kit->shield || find_item(shopper->work, kit->shield, &shield);
    *name = NULL;
    for (size_t i = 0; ok && !*name && i < kit->armors.count; i++) {
        Record *armor = NULL;
        ok = find_item(shopper->work, kit->armors.items[i], &armor);
        if (armor && price_of(armor) + price_of(shield) <= shopper->funds_cp) {
            *name = kit->armors.items[i];
        }
    }
    return ok;
}

/* The plain armor is set aside first, or cheaper steps on other ladders would leave it none. */
static bool buy_protection(Shopper *shopper, const Kit *kit)
{
    const char *armor = NULL;
    if (!best_armor(shopper, kit, &armor)) {
        return false;
    }
    Ladder ladders[] = {
        arms_ladder(armor, BEST_PLUS),
        arms_ladder(kit->shield, BEST_PLUS),
        {"Bracers of armor", 1, .grades = armor ? 0 : BEST_BRACERS},
        {"Cloak of resistance", 1, .grades = BEST_PLUS},
        {"Ring of protection", 1, .grades = BEST_PLUS},
        {"Amulet of natural armor", 1, .grades = BEST_PLUS},
    };
    if (!next_grade(shopper->work, &ladders[0], &ladders[0].owned)) {
        return false;
    }
    ladders[0].next = 1;
    shopper->funds_cp -= price_of(ladders[0].owned);
    return climb(shopper, ladders, COUNT_OF(ladders));
}

static bool buy_each(Shopper *shopper, TextList names, int most)
{
    bool ok = true;
    for (size_t i = 0; ok && i < names.count; i++) {
        ok = buy(shopper, names.items[i], most);
    }
    return ok;
}

/* However much is left over, none costs more than their whole allowance, which suits its level. */
static bool buy_consumables(Shopper *shopper, TextList names, int64_t allowance_cp)
{
    bool ok = true;
    for (size_t i = 0; ok && i < names.count; i++) {
        Record *item = NULL;
        ok = find_item(shopper->work, names.items[i], &item);
        if (item && price_of(item) <= allowance_cp) {
            take(shopper, item, item_is(item, "wand") ? 1 : CONSUMABLES_OF_A_KIND);
        }
    }
    return ok;
}

/* A fortune in coins would weigh it down. */
static bool keep_the_change(Shopper *shopper)
{
    static const char *const coins[] = {"Gold piece", "Silver piece", "Copper piece", NULL};
    Work *work = shopper->work;
    RecordList gems;
    do {
        if (!store_load_where(work, KIND_GEAR,
                              "t.id = (SELECT id FROM gear WHERE builtin AND weight_lb <= 0.1"
                              " AND type_id = (SELECT id FROM item_type WHERE name = 'treasure')"
                              " AND cost_cp BETWEEN ?1 AND ?2 ORDER BY cost_cp DESC LIMIT 1)",
                              ARGS(value_number(POCKET_MONEY_CP), value_number(shopper->funds_cp)),
                              &gems)) {
            return false;
        }
        take(shopper, gems.count ? item_from_gear(work->arena, gems.items[0]) : NULL, QUANTITY_MAX);
    } while (gems.count > 0);
    return buy_each(shopper, text_list_of(work->arena, coins), QUANTITY_MAX);
}

/* What one heading does not spend goes on to the next. */
bool npc_gear_buy(Work *work, const Kit *kit, NpcRole role, const int64_t allowance[SPENDING_COUNT],
                  Outfit *outfit)
{
    Shopper shopper = {work, outfit, allowance[SPEND_ON_WEAPONS]};
    Ladder booster = {kit->booster, 2, .grades = 3};
    *outfit = (Outfit){0};
    bool ok = buy_weapons(&shopper, kit, role, allowance[SPEND_ON_PROTECTION]);
    shopper.funds_cp += allowance[SPEND_ON_MAGIC];
    ok = ok && climb(&shopper, &booster, 1);
    shopper.funds_cp += allowance[SPEND_ON_PROTECTION];
    ok = ok && buy_protection(&shopper, kit);
    shopper.funds_cp += allowance[SPEND_ON_LIMITED_USE];
    ok = ok && buy_consumables(&shopper, kit->consumables, allowance[SPEND_ON_LIMITED_USE]);
    shopper.funds_cp += allowance[SPEND_ON_GEAR];
    return ok && buy_each(&shopper, kit->tools, 1) && keep_the_change(&shopper);
}
