/* A fight moves a creature's numbers without deriving its sheet again. The two must agree. */
#include "creatures.h"

#include "combat/profile.h"

enum {
    CREATURES = 400,
    PLIGHTS_EACH = 5,
    ATTACHMENTS_EACH = 4,
};

static Random chance;

#define ONE_OF(...) \
    one_of((const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__})))

static const char *one_of(const char *const *texts, size_t count)
{
    return texts[random_below(&chance, (int)count)];
}

static bool one_in(int times)
{
    return random_below(&chance, times) == 0;
}

static void equip(Creature *creature)
{
    if (one_in(2)) {
        give(creature, ONE_OF("Leather", "Breastplate", "Full plate"), PLACE_WORN);
    }
    if (one_in(2)) {
        wear_charm(creature, "Charm",
                   ONE_OF("+2 enhancement str", "+1 deflection", "+1 morale will",
                          "+2 morale attack", "+4 enhancement dex"));
    }
    if (one_in(4)) {
        load_with(creature, random_below(&chance, 200));
    }
    give(creature, "Dagger", PLACE_MAIN_HAND);
    creature->feats = ONE_OF("", "Dodge", "Weapon Finesse", "Agile Maneuvers", "Toughness");
}

static Creature any_creature(void)
{
    Creature creature =
        one_in(3)
            ? monster(ONE_OF("animal", "undead", "construct"), random_below(&chance, 9), "5d8", "")
            : person(ONE_OF("human", "dwarf", "halfling"),
                     ONE_OF("fighter 7", "monk 4", "paladin 3", "wizard 5", "barbarian 2/rogue 2"),
                     "");
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        creature.scores[ability].value = 4 + random_below(&chance, 18);
    }
    creature.scores[CON].present = !creature.type || !creature.type->lifeless;
    equip(&creature);
    if (one_in(3)) {
        Stat stat = (Stat)(STAT_FORT + random_below(&chance, STAT_SPEED - STAT_FORT));
        creature.typed[stat] = (TypedNumber){TYPED_EARLIER, random_below(&chance, 5)};
    }
    return creature;
}

static Attachment any_attachment(void)
{
    Attachment attachment = {.condition = (Condition)random_below(&chance, CONDITION_COUNT),
                             .stacks = 1 + random_below(&chance, 2)};
    if (one_in(2)) {
        AbilityRule *ability = ARENA_NEW(arena, AbilityRule);
        ability->name = ONE_OF("+4 morale str; +4 morale con; +2 morale will; -2 ac",
                               "+4 enhancement str", "+4 armor ac", "+2 deflection", "+4 dodge ac",
                               "+1 morale attack; +1 morale damage",
                               "+4 enhancement wis; +4 enhancement cha", "-6 dex");
        ability->aura.bonuses = bonuses_of(arena, rules, ability->name, ability->name);
        attachment = (Attachment){ability, CONDITION_NONE, .growth = random_below(&chance, 2)};
    }
    return attachment;
}

static Plight any_plight(void)
{
    Attachment *attachments = ARENA_ARRAY(arena, Attachment, ATTACHMENTS_EACH);
    Plight plight = {attachments, .attachment_count = random_below(&chance, ATTACHMENTS_EACH + 1)};
    for (int i = 0; i < plight.attachment_count; i++) {
        attachments[i] = any_attachment();
    }
    plight.score_damage[random_below(&chance, ABILITY_COUNT)] = random_below(&chance, 9);
    plight.wounds = one_in(8) ? IS_(DYING) : 0;
    return plight;
}

static const char *numbers_text(const int *numbers, size_t count)
{
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < count; i++) {
        buffer_format(&text, "%d ", numbers[i]);
    }
    return text.bytes;
}

static const char *by_the_sheet(const Creature *creature)
{
    Sheet sheet = sheet_of(creature);
    const Sum *stats = sheet.stats;
    const int numbers[] = {
        stats[STAT_MAX_HP].total,
        stats[STAT_AC].total,
        stats[STAT_AC_TOUCH].total,
        stats[STAT_AC_FLAT].total,
        stats[STAT_AC_FLAT_TOUCH].total,
        stats[STAT_FORT].total,
        stats[STAT_REF].total,
        stats[STAT_WILL].total,
        stats[STAT_INITIATIVE].total,
        stats[STAT_CMB].total,
        stats[STAT_CMD].total,
        stats[STAT_SPEED].total,
        sheet.lines[LINE_MELEE].routines.items[0].items[0].bonuses[0],
    };
    return numbers_text(numbers, COUNT_OF(numbers));
}

static const char *by_the_fight(const Profile *profile, const Plight *plight)
{
    Numbers now = numbers_in_plight(profile, plight);
    bool off_guard = (plight_conditions(plight) & LOSES_DEX) != 0;
    const int numbers[] = {
        now.max_hp,
        now.ac[false][off_guard],
        now.ac[true][off_guard],
        now.ac[false][true],
        now.ac[true][true],
        now.saves[SAVE_FORT],
        now.saves[SAVE_REF],
        now.saves[SAVE_WILL],
        now.initiative,
        now.cmb,
        now.cmd[off_guard],
        now.speed,
        profile->arms[LINE_MELEE].volleys.items[0].items[0].bonuses[0] + now.attack[LINE_MELEE],
    };
    return numbers_text(numbers, COUNT_OF(numbers));
}

TEST(a_fight_moves_the_numbers_to_where_the_sheet_has_them)
{
    chance = (Random){1};
    for (int i = 0; i < CREATURES; i++) {
        Creature creature = any_creature();
        const Profile *profile = profile_new(arena, rules, &(ProfileSource){.creature = &creature});
        for (int j = 0; j < PLIGHTS_EACH; j++) {
            creature.plight = any_plight();
            assert_text(by_the_fight(profile, &creature.plight), by_the_sheet(&creature));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fight_moves_the_numbers_to_where_the_sheet_has_them),
    };
    return RUN_WITH_RULES(tests);
}
