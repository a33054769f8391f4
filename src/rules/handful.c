#include "rules/handful.h"

#include "base/scan.h"

typedef struct {
    int sign;
    int count;
    int sides; /* 0 for a plain number */
    int kept;
    bool keeps_lowest;
} Term;

static bool scan_term(const char **at, Term *term)
{
    bool has_count = scan_count(at, &term->count);
    if (!scan_text(at, "d")) {
        return has_count;
    }
    term->kept = term->count = has_count ? term->count : 1;
    if (scan_text(at, "%")) {
        term->sides = 100;
    } else if (!scan_count(at, &term->sides) || term->sides == 0) {
        return false;
    }
    term->keeps_lowest = scan_text(at, "kl");
    if (term->keeps_lowest || scan_text(at, "kh") || scan_text(at, "k")) {
        term->kept = 1;
        scan_count(at, &term->kept);
    }
    return true;
}

static void drop_one(ThrownDie *dice, Term term)
{
    ThrownDie *worst = NULL;
    for (ThrownDie *die = dice; die < dice + term.count; die++) {
        bool is_worse =
            !worst || (term.keeps_lowest ? die->face > worst->face : die->face < worst->face);
        worst = !die->is_dropped && is_worse ? die : worst;
    }
    if (worst) {
        worst->is_dropped = true;
    }
}

static void throw_dice(Term term, Random *random, Handful *handful, Buffer *working)
{
    size_t first = handful->dice.count;
    for (int i = 0; i < term.count; i++) {
        LIST_PUSH(working->arena, &handful->dice,
                  (ThrownDie){.face = 1 + random_below(random, term.sides)});
    }
    for (int i = term.kept; i < term.count; i++) {
        drop_one(handful->dice.items + first, term);
    }
    for (size_t i = first; i < handful->dice.count; i++) {
        ThrownDie die = handful->dice.items[i];
        buffer_add(working, i == first ? "[" : " ");
        buffer_format(working, die.is_dropped ? "(%d)" : "%d", die.face);
        handful->total += die.is_dropped ? 0 : term.sign * die.face;
    }
    buffer_add(working, "]");
}

static bool check_dice(Term term, int thrown, Error *error)
{
    if (term.count < 1 || thrown + term.count > DICE_COUNT_MAX || term.sides > DICE_SIDES_MAX) {
        return FAIL(error, "a roll takes 1 to %d dice, of up to %d sides", DICE_COUNT_MAX,
                    DICE_SIDES_MAX);
    }
    return (term.kept >= 1 && term.kept <= term.count) ||
           FAIL(error, "%d of %d dice cannot be kept", term.kept, term.count);
}

bool handful_throw(Arena *arena, const char *text, Random *random, Handful *handful, Error *error)
{
    Buffer working = {.arena = arena};
    const char *at = text;
    *handful = (Handful){0};
    do {
        Term term = {.sign = 1};
        bool is_first = working.length == 0;
        if ((!scan_sign(&at, &term.sign) && !is_first) || !scan_term(&at, &term)) {
            return FAIL(error, "\"%s\" is not dice, such as 2d6+3 or 4d6kh3", text);
        }
        if (!is_first || term.sign < 0) {
            buffer_format(&working, is_first ? "%c" : " %c ", term.sign < 0 ? '-' : '+');
        }
        if (term.sides == 0) {
            handful->total += (int64_t)term.sign * term.count;
            buffer_format(&working, "%d", term.count);
        } else if (check_dice(term, (int)handful->dice.count, error)) {
            throw_dice(term, random, handful, &working);
        } else {
            return false;
        }
    } while (!scan_end(&at));
    handful->working = working.bytes;
    return true;
}
