#include "base/formula_guard.h"

#include <string.h>

static bool starts_like_formula(const char *text)
{
    text += strspn(text, "'");
    text += strspn(text, " \n");
    return *text && strchr("=+-@\t\r", *text);
}

static bool is_signed_number(const char *text)
{
    static const char digits[] = "0123456789";
    if (*text != '+' && *text != '-') {
        return false;
    }
    size_t whole = strspn(text + 1, digits);
    const char *rest = text + 1 + whole;
    if (*rest == '.') {
        rest += 1 + strspn(rest + 1, digits);
    }
    return whole > 0 && !*rest;
}

const char *formula_guard(Arena *arena, const char *text)
{
    bool needed = starts_like_formula(text) && !is_signed_number(text);
    return needed ? text_format(arena, "'%s", text) : text;
}

const char *formula_unguard(const char *text)
{
    return *text == '\'' && starts_like_formula(text) ? text + 1 : text;
}
