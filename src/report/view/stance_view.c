#include "report/view/stance_view.h"

#include "base/unicode.h"
#include "model/rulebook/stance_load.h"
#include "rules/fight/verb_phrase.h"

const Column move_columns[MOVE_COLUMN_COUNT] = {
    {"Move", false, 0},  {"Step", false, 8}, {"Weight", true, 6},  {"Edge", false, 6},
    {"Attack", true, 6}, {"Share", true, 5}, {"Effect", false, 7},
};

typedef struct {
    const char *cells[MOVE_COLUMN_COUNT];
    Tone tone;
} TreeLine;

typedef LIST(TreeLine) TreeLines;

void view_branch(Arena *arena, MoveBranch branch, const char **cells)
{
    const Move *move = branch.move;
    *cells++ = text_format(arena, "%s%s%s", branch.is_unreached ? "✗ " : branch.lines, move->name,
                           branch.goes_on_above ? " ↑" : "");
    *cells++ = text_replace(arena, move_step_names[move->step], "_", " ");
    *cells++ = text_format(arena, "%d", move->weight);
    *cells++ = move->has_edge ? edge_names[move->edge] : "";
    *cells++ = move->attack ? text_format(arena, "%+d", move->attack) : "";
    *cells++ = text_format(arena, "%d%%", move->share);
    *cells = move->effect == MOVE_JUST_HURTS ? "" : move_effect_names[move->effect];
}

const char *view_move_sentence(Arena *arena, const char *actor, const char *words, const char *edge)
{
    static const char *const examples[EDGE_COUNT][2] = {
        [EDGE_PIERCE] = {"spear", "point"},
        [EDGE_SLASH] = {"sword", "blade"},
        [EDGE_CHOP] = {"axe", "head"},
        [EDGE_BASH] = {"sword", "hilt"},
    };
    int index = text_index(edge_names, text_or(edge, ""));
    const char *const *example = examples[index < 0 ? EDGE_SLASH : index];
    PhraseCast cast = {actor, "the bandit", example[0], example[1]};
    return text_format(arena, "%s.", verb_phrase_say(arena, words, cast));
}

static TreeLines lines_of(Arena *arena, MoveTree tree)
{
    TreeLines lines = {0};
    TreeLine header = {.tone = TONE_DIM};
    for (size_t i = 0; i < MOVE_COLUMN_COUNT; i++) {
        header.cells[i] = move_columns[i].header;
    }
    LIST_PUSH(arena, &lines, header);
    for (size_t i = 0; i < tree.count; i++) {
        TreeLine line = {.tone = tree.items[i].is_unreached ? TONE_NOTICE : TONE_PLAIN};
        view_branch(arena, tree.items[i], line.cells);

        LIST_PUSH(arena, &lines, line);
    }
    return lines;
}

static const char *aligned(Arena *arena, const TreeLine *line, int name_width)
{
    Buffer text = {.arena = arena};
    buffer_add(&text, line->cells[0]);
    buffer_repeat(&text, " ", name_width - unicode_width(line->cells[0]));
    for (size_t i = 1; i < MOVE_COLUMN_COUNT; i++) {
        const Column *column = &move_columns[i];
        buffer_format(&text, "  %*s", column->numeric ? column->width : -column->width,
                      line->cells[i]);
    }
    while (text.bytes[text.length - 1] == ' ') {
        text.length--;
    }
    return text_slice(arena, text.bytes, text.bytes + text.length);
}

static void view_legend(MoveTree tree, Document *document)
{
    Buffer legend = {.arena = document->arena};
    for (size_t i = 0; legend.length == 0 && i < tree.count; i++) {
        buffer_add(&legend, tree.items[i].goes_on_above ? "↑ goes on as it does above" : "");
    }
    if (tree.items[tree.count - 1].is_unreached) {
        buffer_separate(&legend, "; ");
        buffer_add(&legend, "✗ no combo comes to it");
    }
    if (legend.length > 0) {
        document_add_toned(document, BLOCK_PROSE, buffer_text(&legend), TONE_DIM);
    }
}

/* A picture, since the cells of a table would lose their indents. */
static void view_tree(const Stance *stance, Document *document)
{
    Arena *arena = document->arena;
    MoveTree tree = stance_tree(arena, stance);
    TreeLines lines = lines_of(arena, tree);
    int name_width = 0;
    for (size_t i = 0; i < lines.count; i++) {
        name_width = max_int(name_width, unicode_width(lines.items[i].cells[0]));
    }
    document_add(document, BLOCK_HEADING, "Combos");
    Block *picture = document_add(document, BLOCK_PICTURE, NULL);
    for (size_t i = 0; i < lines.count; i++) {
        table_add_row(document, picture);
        picture_add(document, picture, aligned(arena, &lines.items[i], name_width),
                    lines.items[i].tone);
    }
    view_legend(tree, document);
}

static void view_words(const Stance *stance, Document *document)
{
    Arena *arena = document->arena;
    static const Column columns[] = {{"", false, 0}, {"", false, 0}};
    document_add(document, BLOCK_HEADING, "Words");
    Block *table = document_add_columns(document, columns, COUNT_OF(columns));
    for (size_t i = 0; i < stance->moves.count; i++) {
        const Move *move = &stance->moves.items[i];
        const char *edge = move->has_edge ? edge_names[move->edge] : NULL;
        table_add_row(document, table);
        table_add_cell(document, table, move->name, TONE_DIM);
        table_add_cell(document, table, view_move_sentence(arena, NULL, move->words, edge),
                       TONE_PLAIN);
    }
}

bool view_moves(Work *work, int64_t stance_id, Document *document)
{
    Stance stance;
    if (!stance_load(work, stance_id, &stance)) {
        return false;
    }
    if (stance.moves.count > 0) {
        view_tree(&stance, document);
        view_words(&stance, document);
    }
    return true;
}
