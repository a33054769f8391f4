/* Cells that stay text, tidied for their fields. */
#include "import/cell/english.h"
#include "import/cell/readers.h"
#include "rules/name.h"
#include "rules/rulebook.h"
#include "rules/score.h"
#include "rules/sheet/routine.h"

#include <string.h>

void cell_read_text(CellReader *reader, const char *text)
{
    cell_give(reader, reader->field, text);
}

/* Many sheets mean the six scores by that word. */
void cell_read_abilities(CellReader *reader, const char *text)
{
    const char *at = text;
    Ability score = STR;
    if (score_scan(&at, &score)) {
        cell_read_scores(reader, text);
    } else {
        cell_read_text(reader, text);
    }
}

/* "(Aquatic*, evil)" */
void cell_read_subtypes(CellReader *reader, const char *text)
{
    text = cell_unbracket(reader->arena, text);
    if (strchr(text, '*')) {
        text = text_replace(reader->arena, text, "*", "");
    }
    cell_give(reader, F_SUBTYPES, text_lower(reader->arena, text));
}

static bool may_have_superscript(const char *text)
{
    for (const char *at = strpbrk(text, "BM"); at; at = strpbrk(at + 1, "BM")) {
        if (!is_letter(at[1])) {
            return true;
        }
    }
    return false;
}

void cell_read_feats(CellReader *reader, const char *text)
{
    if (may_have_superscript(text)) {
        TextList feats = text_split(reader->arena, text, ";,\n");
        for (size_t i = 0; i < feats.count; i++) {
            feats.items[i] = feat_without_superscript(reader->arena, feats.items[i]);
        }
        text = text_join(reader->arena, feats, "; ");
    }
    cell_give(reader, F_FEATS, text);
}

/* A name with a bonus or a bracket after it always reads as an attack, and needs no parsing. */
static bool has_attack(Arena *arena, const char *text)
{
    const char *name = text + strspn(text, "+0123456789 ");
    const char *landmark = strpbrk(name, "+-(");
    bool is_plain = landmark && is_letter(*name) && is_digit(landmark[1]);
    return is_plain || routines_parse(arena, text).count > 0;
}

void cell_read_attacks(CellReader *reader, const char *text)
{
    cell_give(reader, reader->field, text);
    if (!has_attack(reader->arena, text)) {
        cell_doubt(reader, "holds no attack that can be rolled; kept as text");
    }
}

/* Immunities, resistances and senses. */
void cell_read_terms(CellReader *reader, const char *text)
{
    text = text_equal(text, "0") ? "" : cell_skip_punctuation(text);
    cell_give(reader, reader->field, cell_in_english(reader, WORDS_TERM, text));
}

/* "DR 10/cold iron" */
void cell_read_damage_reduction(CellReader *reader, const char *text)
{
    cell_scan_label(reader, &text, F_DR);
    skip_spaces(&text);
    const char *rest = text;
    int amount = 0;
    if (scan_count(&rest, &amount) &&
        (scan_text(&rest, "/") || cell_rest_is_remark(reader, rest))) {
        cell_read_terms(reader, text);
    } else {
        cell_refuse(reader, "is not damage reduction such as 5/silver");
    }
}
