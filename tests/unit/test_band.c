#include "fixture.h"

#include "rules/generate/band.h"
#include "rules/rating.h"

static Candidate *monster(const char *name, int64_t xp, const char *type, const char *organization)
{
    static int64_t last_id;
    Candidate *made = ARENA_NEW(arena, Candidate);
    *made = (Candidate){++last_id, name, xp, 0, type, "", "n", "any", organization, true};
    return made;
}

TEST(a_budget_is_all_that_rates_as_its_cr_without_exceeding_it)
{
    for (int cr = CR_EIGHTH; cr <= 30; cr++) {
        Budget budget = budget_of_cr(rules, cr);
        assert_int_equal(budget.most, rating_xp(rules, cr));
        assert_int_equal(rating_of_xp(rules, budget.least), cr);
        assert_int_equal(rating_of_xp(rules, budget.least - 1), cr - 1);
    }
}

TEST(an_organization_says_how_many_are_met_together)
{
    static const struct {
        const char *text;
        Organization company;
    } cases[] = {
        {"solitary", {true, 1}},
        {"solitary (unique)", {true, 1}},
        {"solitary or pair", {true, 2}},
        {"pair, gang (3-8) or tribe (15–40)", {false, 40}},
        {"solitary or coven (3)", {true, 3}},
        {"solitary or troop (1 lich plus 2-4 wraiths)", {true, 1}},
        {"", {true, 8}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Organization company = company_of(monster("Thing", 1, "", cases[i].text));
        assert_int_equal(company.alone, cases[i].company.alone);
        assert_int_equal(company.most, cases[i].company.most);
    }
}

TEST(followers_are_family_neighbors_or_kept_beasts)
{
    Candidate *chief = monster("Bugbear", 600, "humanoid", "");
    Candidate *goblin = monster("Goblin", 135, "humanoid", "");
    Candidate *wolf = monster("Wolf", 400, "animal", "");
    Candidate *dire_wolf = monster("Dire Wolf", 800, "animal", "");
    dire_wolf->is_clever = false;
    assert_int_equal(kinship_of(arena, chief, goblin), KIN_NEIGHBORS);
    assert_int_equal(kinship_of(arena, chief, wolf), KIN_KEPT_BEASTS);
    assert_int_equal(kinship_of(arena, dire_wolf, wolf), KIN_FAMILY);
    assert_int_equal(kinship_of(arena, dire_wolf, goblin), KIN_NONE);
    chief->subtypes = goblin->subtypes = "goblinoid";
    assert_int_equal(kinship_of(arena, chief, goblin), KIN_FAMILY);

    chief->environment = "cold hills";
    wolf->environment = "warm hills";
    assert_int_equal(kinship_of(arena, chief, wolf), KIN_NONE);
    chief->alignment = "ce";
    goblin->alignment = "lg";
    assert_int_equal(kinship_of(arena, chief, goblin), KIN_NONE);
}

static bool some_mix_fits(const int64_t xp[3], Budget budget, int least_of_first)
{
    for (int a = least_of_first; a <= BAND_SIZE_MAX; a++) {
        for (int b = 0; a + b <= BAND_SIZE_MAX; b++) {
            for (int c = 0; a + b + c <= BAND_SIZE_MAX; c++) {
                int64_t total = a * xp[0] + b * xp[1] + c * xp[2];
                if (total >= budget.least && total <= budget.most) {
                    return true;
                }
            }
        }
    }
    return false;
}

static bool holds(const Band *band, const Candidate *wanted)
{
    for (int i = 0; i < band->kinds; i++) {
        if (band->members[i].monster->xp == wanted->xp) {
            return true;
        }
    }
    return false;
}

TEST(a_band_is_found_exactly_when_some_mix_meets_the_budget)
{
    static const char *const organizations[] = {"solitary", "pair", "pack (3-6)", ""};
    static const char *const names[] = {"Ant", "Bee", "Cat"};
    Random random = {7};
    int found = 0;
    const int trials = 2000;
    for (int trial = 0; trial < trials; trial++) {
        Muster muster = {arena, .budget = budget_of_cr(rules, random_below(&random, 14) - 2),
                         .random = &random};
        int64_t xp[COUNT_OF(names)];
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            xp[i] = rating_xp(rules, CR_EIGHTH + random_below(&random, 16));
            LIST_PUSH(arena, &muster.pool,
                      monster(names[i], xp[i], "fey", organizations[random_below(&random, 4)]));
        }
        const Candidate *pinned = trial % 2 ? muster.pool.items[0] : NULL;
        Band band = {0};
        bool is_made = band_compose(&muster, pinned, &band);
        assert_int_equal(is_made, some_mix_fits(xp, muster.budget, pinned != NULL));
        if (is_made) {
            assert_in_range(band_xp(&band), muster.budget.least, muster.budget.most);
            assert_in_range(band_size(&band), 1, BAND_SIZE_MAX);
            assert_true(!pinned || holds(&band, pinned));
            found++;
        }
    }
    assert_in_range(found, trials / 10, trials - trials / 10);
}

TEST(a_unique_monster_never_comes_twice)
{
    Random random = {1};
    Muster muster = {arena, .budget = budget_of_cr(rules, 3), .random = &random};
    Band band = {0};
    LIST_PUSH(arena, &muster.pool, monster("Old Tom", 400, "fey", "solitary (unique)"));
    assert_false(band_compose(&muster, NULL, &band));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_budget_is_all_that_rates_as_its_cr_without_exceeding_it),
        cmocka_unit_test(an_organization_says_how_many_are_met_together),
        cmocka_unit_test(followers_are_family_neighbors_or_kept_beasts),
        cmocka_unit_test(a_band_is_found_exactly_when_some_mix_meets_the_budget),
        cmocka_unit_test(a_unique_monster_never_comes_twice),
    };
    return RUN_WITH_RULES(tests);
}
