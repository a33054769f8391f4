#include "import/stat_block/stat_creature.h"

#include "base/scan.h"
#include "import/stat_block/stat_pieces.h"
#include "import/stat_block/stat_prose.h"
#include "import/stat_block/stat_scores.h"

#include <string.h>

enum {
    SUMMARY_BYTES_MAX = 400
};

/* Headers by which columns_other_edition knows a block of another game. */
static const char challenge_xp[] = "Challenge XP";
static const char creature_level[] = "Creature level";

static bool could_be_summary(const char *paragraph)
{
    return strlen(paragraph) <= SUMMARY_BYTES_MAX && prose_is_closed(paragraph);
}

/* Only the sentences just above the title are surely about the creature. */
static void read_lead_in(StatLines lines, const char *name, StatCells *cells)
{
    size_t first = 0;
    for (size_t i = 0; i < lines.count; i++) {
        first = text_equal_nocase(lines.items[i].text, name) ? i + 1 : first;
    }
    Arena *arena = cells->arena;
    if (first > 1) {
        stat_cells_keep_stray(cells, stat_lines_join(arena, stat_lines_part(lines, 0, first)));
    }
    const char *text = stat_lines_join(arena, stat_lines_part(lines, first, lines.count));
    TextList paragraphs = prose_paragraphs(arena, text);
    for (size_t i = 0; i < paragraphs.count; i++) {
        if (i + 1 == paragraphs.count && could_be_summary(paragraphs.items[i])) {
            stat_cells_add_field(cells, F_SHORT_DESC, paragraphs.items[i]);
        } else {
            stat_cells_keep_stray(cells, paragraphs.items[i]);
        }
    }
}

/* `gmkit show` prints the summary first, just under the id, and last what its "~" means. */
static void read_description(const char *paragraph, StatCells *cells)
{
    bool is_first = !stat_cells_have(cells, fields[F_SHORT_DESC].label) &&
                    !stat_cells_have(cells, fields[F_LONG_DESC].label);
    if (is_first && stat_cells_have(cells, "Id") && strlen(paragraph) <= SUMMARY_BYTES_MAX) {
        stat_cells_add_field(cells, F_SHORT_DESC, paragraph);
    } else {
        stat_cells_add_field(cells, F_LONG_DESC, paragraph);
    }
}

/* Abilities run to the last paragraph that names one, and on while saving throws are given. */
static void read_paragraphs(const StatPiece *piece, StatCells *cells)
{
    const FileColumn abilities = {
        .header = "Special Abilities", .meaning = {.field = F_INFO_TEXT}, .joint = "\n\n"};
    TextList paragraphs = prose_paragraphs(cells->arena, piece->text);
    size_t first = piece->section == SECTION_ABILITIES ? 0 : paragraphs.count;
    size_t end = first + 1;
    for (size_t i = 0; i < paragraphs.count; i++) {
        const char *paragraph = paragraphs.items[i];
        if (prose_starts_ability(paragraph) || (i == end && strstr(paragraph, " DC "))) {
            first = i < first ? i : first;
            end = i + 1;
        }
    }
    /* Under a line of challenge, abilities have no mark such as "(Ex)". */
    bool all_are_abilities = stat_cells_have(cells, challenge_xp);
    for (size_t i = 0; i < paragraphs.count; i++) {
        if (all_are_abilities || (i >= first && i < end)) {
            stat_cells_add(cells, abilities, paragraphs.items[i]);
        } else {
            read_description(paragraphs.items[i], cells);
        }
    }
}

static const char *labelled_text(Arena *arena, const StatPiece *piece)
{
    if (piece->section == SECTION_DESCRIPTION) {
        return text_join(arena, prose_paragraphs(arena, piece->text), "\n\n");
    }
    const char *text = prose_unwrap(arena, piece->text);
    bool leads_on = text_ends_with(text, ";") || text_ends_with(text, ",");
    return text_slice(arena, text, text + strlen(text) - leads_on);
}

/* gmkit prints "Str ?, Dex 14" where it knows only a part. */
static const char *without_unknowns(Arena *arena, const char *text)
{
    TextList parts = text_split(arena, text, ",");
    TextList known = {0};
    for (size_t i = 0; i < parts.count; i++) {
        if (!text_ends_with(parts.items[i], " ?")) {
            LIST_PUSH(arena, &known, parts.items[i]);
        }
    }
    return known.count < parts.count ? text_join(arena, known, ", ") : text;
}

/* "1/4 (50 XP)". The title's CR is the better one. */
static void read_challenge(const char *text, StatCells *cells)
{
    Arena *arena = cells->arena;
    if (stat_cells_have(cells, fields[F_CR].label)) {
        stat_cells_keep(cells, "Challenge", text);
        return;
    }
    const char *remark = text + strcspn(text, "(");
    stat_cells_add_field(cells, F_CR, text_trim(arena, text_slice(arena, text, remark)));
    const char *award = remark + strcspn(remark, "0123456789");
    const char *end = award;
    int64_t xp = 0;
    if (strstr(remark, "XP") && scan_integer(&end, &xp)) {
        FileColumn column = {
            .header = challenge_xp, .meaning = {.field = F_XP_AWARD}, .joint = " "};
        stat_cells_add(cells, column, text_slice(arena, award, end));
    } else {
        stat_cells_keep_stray(cells, remark);
    }
}

/* "Str +0, Dex +3" are no scores. */
static bool gives_modifiers(const StatLabel *label, const char *text)
{
    int modifier = 0;
    return label->meaning.role == ROLE_SCORES && scan_word(&text, "Str") &&
           scan_signed(&text, &modifier);
}

static void read_labelled(const StatPiece *piece, StatCells *cells)
{
    Arena *arena = cells->arena;
    const StatLabel *label = piece->label;
    const char *text = labelled_text(arena, piece);
    FileColumn column = {.header = stat_label_header(arena, label),
                         .meaning = label->meaning,
                         .joint = text_or(label->joint, "; ")};
    /* What gmkit only estimated must not come back as a fact. */
    if (*text == '~') {
        stat_cells_keep(cells, text_format(arena, "Estimated %s", column.header), text);
        return;
    }
    if (label->meaning.field == F_CR) {
        read_challenge(text, cells);
        return;
    }
    if (gives_modifiers(label, text)) {
        stat_cells_keep(cells, "Ability modifiers", text);
        return;
    }
    if (label->meaning.field == F_MAX_HP && text_starts_with(text, "? (")) {
        stat_cells_add_field(cells, F_HIT_DICE, text + strlen("? "));
        return;
    }
    text = stat_label_is(label, LABEL_NUMERIC) ? without_unknowns(arena, text) : text;
    /* A page would make each creature of one book a source of its own. */
    const char *page = label->meaning.field == F_SOURCE ? strstr(text, " pg. ") : NULL;
    stat_cells_add(cells, column, page ? text_slice(arena, text, page) : text);
    stat_cells_keep(cells, "Page", page ? page + 1 : NULL);
}

static void read_piece(const IdentityWords *words, const StatPiece *piece, StatCells *cells)
{
    bool has_numbers = stat_cells_have(cells, "AC") || stat_cells_have(cells, "hp");
    if (piece->label) {
        read_labelled(piece, cells);
    } else if (piece->section == SECTION_OPENING && !stat_cells_have(cells, "Init")) {
        identity_read(words, piece->text, cells);
    } else if (piece->section >= SECTION_ABILITIES ||
               (has_numbers && prose_is_closed(piece->text))) {
        read_paragraphs(piece, cells);
    } else {
        stat_cells_keep_stray(cells, prose_unwrap(cells->arena, piece->text));
    }
}

StatCells stat_creature_read(Arena *arena, const IdentityWords *words, StatLines lines,
                             const StatTitle *title)
{
    StatCells cells = {.arena = arena};
    stat_cells_add_field(&cells, F_NAME, title->name);
    stat_cells_add_field(&cells, F_CR, title->rating);
    stat_cells_keep(&cells, "MR", title->mythic_rank);
    stat_cells_keep(&cells, creature_level, title->level);
    read_lead_in(stat_lines_part(lines, title->lead_in, title->line), title->name, &cells);

    size_t end = lines.count;
    if (end > title->body && text_starts_with(lines.items[end - 1].text, "~ marks an estimate")) {
        stat_cells_keep_stray(&cells, lines.items[--end].text);
    }
    const char *body = stat_lines_join(arena, stat_lines_part(lines, title->body, end));
    const char *text = text_format(arena, "%s\n%s", text_or(title->rest, ""), body);
    StatPieces pieces = stat_pieces_cut(arena, stat_scores_untabled(arena, text));
    for (size_t i = 0; i < pieces.count; i++) {
        read_piece(words, &pieces.items[i], &cells);
    }
    return cells;
}
