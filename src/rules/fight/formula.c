#include "rules/fight/formula.h"

#include "base/scan.h"

static bool scan_growth(const char **at, FormulaTerm *term)
{
    term->every = 1;
    if (scan_word(at, "odd")) {
        term->every = 2;
        term->rounds_up = true;
    } else {
        scan_count(at, &term->every);
    }
    if (term->every < 1 || !(scan_word(at, "levels") || scan_word(at, "level"))) {
        return false;
    }
    term->rounds_up |= scan_word(at, "or part");
    if (scan_word(at, "after") && !scan_count(at, &term->after)) {
        return false;
    }
    return !scan_text(at, "(") ||
           (scan_word(at, "max") && scan_count(at, &term->most) && scan_text(at, ")"));
}

static bool scan_term(const char **at, FormulaTerm *term)
{
    term->is_score = score_scan(at, &term->score);
    if (!term->is_score && !dice_scan(at, &term->dice)) {
        return false;
    }
    return !(scan_word(at, "per") || scan_text(at, "/")) || scan_growth(at, term);
}

static bool has_one_kind_of_die(const Formula *formula)
{
    int sides = 0;
    for (int i = 0; i < formula->count; i++) {
        int own = formula->terms[i].dice.sides;
        if (own && sides && own != sides) {
            return false;
        }
        sides = max_int(sides, own);
    }
    return true;
}

bool formula_parse(const char *text, Formula *formula)
{
    Formula read = {0};
    *formula = read;
    do {
        if (!text || read.count == FORMULA_TERMS_MAX ||
            !scan_term(&text, &read.terms[read.count++])) {
            return false;
        }
    } while (scan_word(&text, "plus") || scan_text(&text, "+"));
    if (!scan_end(&text) || !has_one_kind_of_die(&read)) {
        return false;
    }
    *formula = read;
    return true;
}

static int times_at(const FormulaTerm *term, int level)
{
    if (term->every == 0) {
        return 1;
    }
    int counted = clamp_int(level - term->after, 0, DICE_COUNT_MAX);
    int times = (counted + (term->rounds_up ? term->every - 1 : 0)) / term->every;
    return term->most ? min_int(times, term->most) : times;
}

Dice formula_dice(const Formula *formula, int level, const Score scores[ABILITY_COUNT])
{
    Dice total = {0};
    for (int i = 0; i < formula->count; i++) {
        const FormulaTerm *term = &formula->terms[i];
        int times = times_at(term, level);
        int each = term->is_score ? score_modifier(scores[term->score]) : term->dice.modifier;
        total.count = min_int(DICE_COUNT_MAX, total.count + times * term->dice.count);
        total.sides = max_int(total.sides, term->dice.sides);
        total.modifier = clamp_int(total.modifier + times * each, -AMOUNT_MAX, AMOUNT_MAX);
    }
    return total;
}
