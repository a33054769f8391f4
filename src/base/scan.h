/* Pieces for small parsers. Each scan_ function moves the cursor only when it succeeds. */
#pragma once

#include "base/common.h"

/* Unlike <ctype.h>, these ignore the locale and take any char. */
static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool is_capital(char c)
{
    return c >= 'A' && c <= 'Z';
}

static inline char to_lower(char c)
{
    return (char)(is_capital(c) ? c - 'A' + 'a' : c);
}

/* Every byte of a non-ASCII character counts as a letter. */
static inline bool is_letter(char c)
{
    return (to_lower(c) >= 'a' && to_lower(c) <= 'z') || (unsigned char)c >= 0x80;
}

/* How many brackets are open after `c`. A stray closing bracket is ignored. */
int bracket_depth(int depth, char c);

void skip_spaces(const char **at);

/* Each of these first skips spaces. */
bool scan_end(const char **at);
bool scan_text(const char **at, const char *text); /* in any case */
bool scan_word(const char **at, const char *word); /* the same, with no letter after it */
bool scan_sign(const char **at, int *sign);        /* plus, or any of the dashes */
bool scan_count(const char **at, int *count);      /* up to SCAN_COUNT_MAX */
bool scan_signed(const char **at, int *number);    /* a sign, then a count */

/* The first of a NULL-ended list that scan_word finds. */
bool scan_any_word(const char **at, const char *const *words);

/* An optional sign and up to 15 digits, which may be grouped by commas in threes. */
bool scan_integer(const char **at, int64_t *number);

/* Not negative: 12, 1,200.5, .5, 0,5, 1/2, 2 1/2, 2-1/2 or a fraction sign. */
bool scan_amount(const char **at, double *amount);

/* Whether scan_word would find it anywhere in the text, which may be NULL. */
bool has_word(const char *text, const char *word);

enum {
    SCAN_COUNT_MAX = 99999
};
