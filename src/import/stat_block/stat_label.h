/* The labels and headings that stat blocks print, and how to know one in a text. */
#pragma once

#include "import/header/column.h"

/* In the order in which they are printed. */
typedef enum {
    SECTION_OPENING,
    SECTION_DEFENSE,
    SECTION_OFFENSE,
    SECTION_TACTICS,
    SECTION_STATISTICS,
    SECTION_ECOLOGY,
    SECTION_ABILITIES,
    SECTION_DESCRIPTION,
} StatSection;

enum {
    LABEL_HEADING = 1U << 0U,
    LABEL_NUMERIC = 1U << 1U,  /* a number follows it */
    LABEL_KEPT = 1U << 2U,     /* it is a part of its cell, as in "Fort +3, Ref +2" */
    LABEL_COMMON = 1U << 3U,   /* an everyday word, so a label only after a break or semicolon */
    LABEL_PREFIXED = 1U << 4U, /* a class may stand before it, as in "Cleric Spells Prepared" */
    LABEL_PROSE = 1U << 5U,    /* sentences follow, with no label among them */
    LABEL_QUOTES = 1U << 6U,   /* one sentence follows, which quotes other labels */
    LABEL_ONE_LINE = 1U << 7U,
    LABEL_COLON = 1U << 8U,      /* it is a label only with one */
    LABEL_WORDY = 1U << 9U,      /* its text has no set form, so only a label or a gap ends it */
    LABEL_NO_SCORES = 1U << 10U, /* before ability scores, its word is another label */
};

typedef struct {
    const char *spellings; /* set off by "|"; the first is its column's header */
    StatSection section;
    unsigned flags;
    Meaning meaning;
    const char *joint; /* between the cells of one field, or the texts of a repeated label */
} StatLabel;

typedef struct {
    const StatLabel *label; /* NULL if there is none */
    const char *value;      /* where its cell starts */
} LabelMatch;

/* The label that `at` starts with. It may be wrapped, and a line break counts as a space. */
LabelMatch stat_label_at(const char *at, bool starts_line);

const char *stat_label_header(Arena *arena, const StatLabel *label);

/* Whether only a creature has it, as a trap has a CR and XP too. */
bool stat_meaning_is_statistic(Meaning meaning);

static inline bool stat_label_is(const StatLabel *label, unsigned flag)
{
    return label && (label->flags & flag) != 0;
}
