#include "import/cell/counted_name.h"

#include "import/cell/numeral.h"

#include <string.h>

static bool scan_number(const char **at, int64_t *count)
{
    skip_spaces(at);
    return is_digit(**at) && numeral_scan_large(at, count) && *count > 0;
}

static bool scan_times(const char **at)
{
    return scan_text(at, "x") || scan_text(at, "×");
}

static bool parse_coins(CellReader *reader, const char *at, CountedName *counted)
{
    static const char *const coins[] = {"pp", "gp", "sp", "cp", NULL};
    static const char *const names[] = {"Platinum piece", "Gold piece", "Silver piece",
                                        "Copper piece"};
    if (!scan_number(&at, &counted->count)) {
        return false;
    }
    int coin = text_index(coins, text_or(cell_scan_word(reader, WORDS_COIN, &at), ""));
    scan_word(&at, "coins");
    counted->is_coins = coin >= 0 && scan_end(&at);
    counted->name = counted->is_coins ? names[coin] : NULL;
    return counted->is_coins;
}

/* "10 x 10 tarp" is a size. */
static bool parse_count_first(const char *at, CountedName *counted)
{
    if (!scan_number(&at, &counted->count) || !scan_times(&at) || *at != ' ') {
        return false;
    }
    skip_spaces(&at);
    counted->name = at;
    return *at && !is_digit(*at);
}

/* So is "Tarp 10 ft. x 10". */
static bool ends_in_length(CellReader *reader, const char *name)
{
    const char *at = name + strlen(name);
    while (at > name && !is_digit(at[-1])) {
        at--;
    }
    while (at > name && is_digit(at[-1])) {
        at--;
    }
    double feet = 0;
    return numeral_scan_feet(reader, &at, "ft", &feet) && scan_end(&at);
}

static bool parse_count_last(CellReader *reader, const char *text, CountedName *counted)
{
    for (const char *space = strchr(text, ' '); space; space = strchr(space + 1, ' ')) {
        const char *at = space;
        bool is_bracketed = scan_text(&at, "(");
        if (scan_times(&at) && scan_number(&at, &counted->count) &&
            (!is_bracketed || scan_text(&at, ")")) && scan_end(&at)) {
            counted->name = text_slice(reader->arena, text, space);
            return is_bracketed || !ends_in_length(reader, counted->name);
        }
    }
    return false;
}

bool counted_name_parse(Arena *arena, const CellContext *context, const char *text,
                        CountedName *counted)
{
    Dictionary dictionary = cell_dictionary(arena, context);
    CellReader reader = {.arena = arena, .context = context, .dictionary = dictionary};
    *counted = (CountedName){0};
    return strlen(text) <= NAME_BYTES_MAX &&
           (parse_coins(&reader, text, counted) || parse_count_first(text, counted) ||
            parse_count_last(&reader, text, counted));
}
