#include "import/stat_block/stat_pieces.h"

#include "base/scan.h"
#include "import/stat_block/stat_prose.h"

#include <string.h>

enum {
    LOOKAHEAD_LINES = 4
};

typedef struct {
    Arena *arena;
    StatPieces pieces;
    LIST(const StatLabel *) seen;
    const StatLabel *label; /* of the piece that is being read */
    StatSection section;
    const char *start;
    int depth;          /* of its brackets */
    int words_in_entry; /* since its start, or its last comma or semicolon */
} Cutter;

/* A word, and what stands between it and the one before. */
typedef struct {
    const char *at;
    char before; /* the last character of the piece so far, or 0 */
    bool starts_line;
    bool after_gap;
    bool hangs;
    bool after_sentence;
} Word;

static Word word_after(const Cutter *cutter, const char *end_of_last, const char *at)
{
    const char *line_break = memchr(end_of_last, '\n', (size_t)(at - end_of_last));
    return (Word){.at = at,
                  .before = (char)(end_of_last > cutter->start ? end_of_last[-1] : '\0'),
                  .starts_line = line_break != NULL,
                  .after_gap = line_break && line_break[1] == '\n',
                  .hangs = line_break && line_break[1] == ' ',
                  .after_sentence = prose_ends_sentence(cutter->start, end_of_last)};
}

static bool was_seen(const Cutter *cutter, const StatLabel *label)
{
    for (size_t i = 0; i < cutter->seen.count; i++) {
        const StatLabel *seen = cutter->seen.items[i];
        if (seen == label || (label->meaning.role && seen->meaning.role == label->meaning.role)) {
            return true;
        }
    }
    return false;
}

static bool is_unfinished(const Cutter *cutter, Word word)
{
    return cutter->depth > 0 || word.before == ',';
}

static bool is_in_prose(const Cutter *cutter)
{
    return cutter->label ? stat_label_is(cutter->label, LABEL_PROSE)
                         : cutter->section >= SECTION_ABILITIES;
}

static bool line_ends_sentence(const char *line)
{
    return prose_ends_sentence(line, line + strcspn(line, "\n"));
}

/* "Treasure is all that it thinks of." may start a line too. */
static bool interrupts_prose(const Cutter *cutter, Word word, const StatLabel *label)
{
    bool after_end = word.after_gap || word.after_sentence || !word.before;
    if (!word.starts_line || word.hangs) {
        return word.after_sentence && label->section == SECTION_TACTICS &&
               cutter->section == SECTION_TACTICS;
    }
    if (stat_label_is(label, LABEL_COLON) || stat_label_is(cutter->label, LABEL_QUOTES)) {
        return after_end;
    }
    if (cutter->section < SECTION_ABILITIES) {
        return !was_seen(cutter, label);
    }
    const char *line_end = word.at + strcspn(word.at, "\n");
    bool is_sentence = line_ends_sentence(word.at) ||
                       (*line_end && is_letter(line_end[1]) && !is_capital(line_end[1]));
    return after_end && !is_sentence && label->section >= SECTION_STATISTICS &&
           !was_seen(cutter, label);
}

static bool is_label_here(const Cutter *cutter, Word word, const StatLabel *label)
{
    if (stat_label_is(label, LABEL_HEADING)) {
        return word.starts_line || cutter->section < label->section;
    }
    if (is_in_prose(cutter)) {
        return interrupts_prose(cutter, word, label);
    }
    if (was_seen(cutter, label)) {
        return word.starts_line && !word.hangs && !is_unfinished(cutter, word) &&
               !stat_label_is(label, LABEL_NUMERIC) && label->section == cutter->section;
    }
    if (word.starts_line) {
        return label->section >= cutter->section || !is_unfinished(cutter, word);
    }
    if (cutter->depth > 0 || stat_label_is(label, LABEL_COLON)) {
        return false;
    }
    return word.before == ';' ||
           (label->section >= cutter->section && !stat_label_is(label, LABEL_COMMON));
}

/* "Climb +6" is whole, but the "2" of "2 Javelins" is not. */
static bool ends_entry(const Cutter *cutter, char last)
{
    if (is_digit(last)) {
        return cutter->words_in_entry > 1 || stat_label_is(cutter->label, LABEL_NUMERIC);
    }
    return last == ')' || last == '.';
}

/* Whether one of the next lines of this paragraph starts with a label that is still to come. */
static bool statistics_go_on(const Cutter *cutter, const char *at)
{
    for (int lines = 0; lines < LOOKAHEAD_LINES; lines++) {
        at += strcspn(at, "\n");
        if (!*at++ || *at == '\n') {
            return false;
        }
        const StatLabel *label = stat_label_at(at, true).label;
        if (label && label->section <= SECTION_ECOLOGY && !was_seen(cutter, label)) {
            return !line_ends_sentence(at);
        }
    }
    return false;
}

static bool starts_description(const Cutter *cutter, const char *at)
{
    return (prose_starts_sentence(at) || line_ends_sentence(at)) && !statistics_go_on(cutter, at);
}

/* Whether a word that is no label is no part of the labelled piece before it either. */
static bool leaves_piece(const Cutter *cutter, Word word)
{
    const StatLabel *label = cutter->label;
    if (!label || !word.before || word.hangs || label->section == SECTION_DESCRIPTION) {
        return false;
    }
    if (!word.starts_line) {
        return label->meaning.field == F_XP_AWARD && is_capital(*word.at);
    }
    if (stat_label_is(label, LABEL_ONE_LINE) || prose_starts_ability(word.at)) {
        return true;
    }
    if (stat_label_is(label, LABEL_PREFIXED) || word.before == ',' || word.before == ';') {
        return false;
    }
    if (stat_label_is(label, LABEL_PROSE | LABEL_WORDY) || cutter->depth > 0) {
        return word.after_gap && is_capital(*word.at);
    }
    bool is_closed = ends_entry(cutter, word.before);
    bool is_page_number = strspn(word.at, "0123456789") == strcspn(word.at, "\n");
    if (is_capital(*word.at)) {
        return is_closed || word.after_gap ||
               (prose_starts_sentence(word.at) && !statistics_go_on(cutter, word.at));
    }
    return is_closed && is_page_number;
}

/* Sentences that follow the numbers describe the creature, and so does all that follows them. */
static StatSection section_of_unlabelled(const Cutter *cutter, Word word)
{
    if (prose_starts_ability(word.at)) {
        return SECTION_ABILITIES;
    }
    bool describes = cutter->section >= SECTION_STATISTICS && starts_description(cutter, word.at);
    return describes ? SECTION_DESCRIPTION : cutter->section;
}

static void end_piece(Cutter *cutter, const char *end)
{
    const char *text = text_trim(cutter->arena, text_slice(cutter->arena, cutter->start, end));
    if (*text) {
        LIST_PUSH(cutter->arena, &cutter->pieces,
                  (StatPiece){cutter->label, cutter->section, text});
    }
    cutter->label = NULL;
    cutter->start = end;
    cutter->depth = 0;
    cutter->words_in_entry = 0;
}

static void begin_labelled(Cutter *cutter, LabelMatch match)
{
    const StatLabel *label = match.label;
    cutter->start = match.value;
    cutter->label = stat_label_is(label, LABEL_HEADING) ? NULL : label;
    /* A source is printed under the title as often as at the end. */
    if (label->meaning.field != F_SOURCE || cutter->section != SECTION_OPENING) {
        cutter->section = label->section;
    }
    if (!was_seen(cutter, label)) {
        LIST_PUSH(cutter->arena, &cutter->seen, label);
    }
}

/* Returns the end of the label or word. */
static const char *read_word(Cutter *cutter, Word word)
{
    LabelMatch match = stat_label_at(word.at, word.starts_line);
    if (match.label && is_label_here(cutter, word, match.label)) {
        end_piece(cutter, word.at);
        begin_labelled(cutter, match);
        if (match.value > word.at) {
            return match.value;
        }
    } else if (leaves_piece(cutter, word)) {
        end_piece(cutter, word.at);
        cutter->section = section_of_unlabelled(cutter, word);
    }
    const char *end = word.at;
    for (; *end && !is_space(*end); end++) {
        cutter->depth = bracket_depth(cutter->depth, *end);
    }
    cutter->words_in_entry = strchr(",;", end[-1]) ? 0 : cutter->words_in_entry + 1;
    return end;
}

StatPieces stat_pieces_cut(Arena *arena, const char *text)
{
    const char *end_of_last = text_format(arena, "\n%s", text);
    Cutter cutter = {.arena = arena, .start = end_of_last};
    const char *at = end_of_last;
    for (skip_spaces(&at); *at; skip_spaces(&at)) {
        at = end_of_last = read_word(&cutter, word_after(&cutter, end_of_last, at));
    }
    end_piece(&cutter, at);
    return cutter.pieces;
}
