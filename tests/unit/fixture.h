/* What every unit test starts with: cmocka, an arena, and the rules of a new campaign. */
#pragma once

#include "rules/rulebook.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* Both last as long as the group of tests. Only RUN_WITH_RULES fills `rules`. */
extern Arena *arena;
extern const Rulebook *rules;

int fixture_begin(void **state);
int fixture_begin_with_rules(void **state);
int fixture_end(void **state);

#define TEST(name) static void name(void **state __attribute__((unused)))

#define RUN(tests) cmocka_run_group_tests(tests, fixture_begin, fixture_end)
#define RUN_WITH_RULES(tests) cmocka_run_group_tests(tests, fixture_begin_with_rules, fixture_end)

/* Unlike assert_string_equal, this reports a NULL and does not crash on it. */
#define assert_text(actual, expected) assert_string_equal(shown(actual), (expected))
const char *shown(const char *text);

/* cmocka's own comparison of reals rounds them to floats. */
#define assert_real(actual, expected) \
    assert_string_equal(text_format(arena, "%.9g", (double)(actual)), #expected)
