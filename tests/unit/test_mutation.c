/* Mangled text for the parsers that have no target in tests/fuzz. The sanitizers catch what the
 * assertions do not. */
#include "fixture.h"

#include "base/unicode.h"
#include "rules/generate/gear_list.h"
#include "rules/sheet/bonus.h"
#include "rules/sheet/skill_list.h"

#include <string.h>

enum {
    ROUNDS = 4000
};

static const char *const splinters[] = {"(",       ")",
                                        "[",       "]",
                                        "+",       "-",
                                        "/",       ",",
                                        ";",       " ",
                                        "\n",      "d",
                                        "x",       "0",
                                        "20",      "99999",
                                        "–",       "×",
                                        "竜",      "\xE2",
                                        "\xFF",    "\u0301",
                                        " or ",    " and ",
                                        " plus ",  "1d6",
                                        "/19-20",  "\x1B",
                                        "touch",   " with ",
                                        " arrows", "1000d1000",
                                        ".",       "999999999999999"};

/* Replaces a few stretches of the text with splinters, with nothing, or with its own tail. */
static const char *mangle(Random *random, const char *text)
{
    for (int edits = 1 + random_below(random, 5); edits > 0; edits--) {
        int length = (int)strlen(text);
        int start = random_below(random, length + 1);
        int end = min_int(length, start + random_below(random, random_below(random, 8) ? 4 : 99));
        const char *choices[] = {splinters[random_below(random, COUNT_OF(splinters))], "",
                                 text + random_below(random, length + 1)};
        const char *insert = choices[random_below(random, 5) / 2];
        text = text_format(arena, "%.*s%s%s", start, text, insert, text + end);
    }
    return text;
}

/* `originals` are parted by bars. */
static void feed(const char *originals, void (*check)(const char *text))
{
    TextList texts = text_split(arena, originals, "|");
    Arena *lasting = arena;
    arena = arena_new();
    Random random = {1};
    for (size_t round = 0; round < ROUNDS; round++) {
        check(mangle(&random, texts.items[round % texts.count]));
        arena_reset(arena);
    }
    arena_free(arena);
    arena = lasting;
}

static void check_gear(const char *text)
{
    GearList list = gear_list_parse(arena, text);
    for (size_t i = 0; i < list.count; i++) {
        assert_false(text_is_empty(list.items[i].thing));
        assert_in_range(list.items[i].enhancement + ENHANCEMENT_MAX, 0, 2 * ENHANCEMENT_MAX);
        assert_in_range(list.items[i].quantity.count, 0, DICE_COUNT_MAX);
    }
    const char *inside = gear_in_treasure(arena, text);
    assert_true(!inside || strstr(text, inside));
}

static void check_bonuses(const char *text)
{
    BonusList list = {0};
    Error error = {0};
    bool read = bonuses_parse(arena, rules, text, "Ring", &list, &error);
    assert_int_equal(error.kind, read ? ERROR_NONE : ERROR_REFUSED);
    for (size_t i = 0; i < list.count; i++) {
        assert_in_range(list.items[i].amount + 999, 0, 2 * 999);
        assert_in_range(list.items[i].target, TARGET_STR, TARGET_SKILL);
    }
}

static void check_printed_skills(const char *text)
{
    SkillEntries totals = skill_totals_parse(arena, rules, text);
    for (size_t i = 0; i < totals.count; i++) {
        const char *name = totals.items[i].name;
        SkillEntries ranks = skill_ranks_parse(arena, skill_ranks_with(arena, "Swim 1", name, 2));
        assert_non_null(skill_named(arena, rules, name).rule);
        assert_non_null(skill_entry_find(ranks, name));
    }
}

static void check_wrapping(const char *text)
{
    int width = 2 + (int)(strlen(text) % 12);
    TextList lines = unicode_wrap(arena, text, width);
    for (size_t i = 0; i < lines.count; i++) {
        assert_in_range(unicode_width(lines.items[i]), 0, width);
        assert_true(unicode_is_valid(lines.items[i], strlen(lines.items[i])));
        assert_null(strpbrk(lines.items[i], "\n\x1B"));
    }
    assert_text(text_replace(arena, text_join(arena, lines, ""), " ", ""),
                text_replace(arena, unicode_printable(arena, text), " ", ""));
    assert_in_range(unicode_width(unicode_cut(arena, text, width)), 0, width);
}

TEST(every_entry_of_gear_names_a_thing)
{
    feed("NPC gear (mwk bow with 20 arrows, 3d6 gp, +1 Large darts [4], other treasure)|"
         "two nets; Other Gear crossbow (10 bolts), 1,200 sp and 50 ft. rope",
         check_gear);
}

TEST(bonuses_are_in_range_or_refused)
{
    feed("+1 resistance saves; -4 enhancement bonus to str|+2 natural, +5 Knowledge (arcana)",
         check_bonuses);
}

TEST(a_printed_skill_can_be_given_ranks)
{
    feed("Craft (bows, traps) +4, Stealth +10 (+14 in fog)|Knowledge (all) -1; Perform [song] +2",
         check_printed_skills);
}

TEST(wrapped_text_fits_and_loses_only_spaces)
{
    feed("The old mill burns.\r\n\nÉpée\tand 竜の巣, a gargoyle's perch", check_wrapping);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_entry_of_gear_names_a_thing),
        cmocka_unit_test(bonuses_are_in_range_or_refused),
        cmocka_unit_test(a_printed_skill_can_be_given_ranks),
        cmocka_unit_test(wrapped_text_fits_and_loses_only_spaces),
    };
    return RUN_WITH_RULES(tests);
}
