#include "report/view/standings_view.h"

static const double fair_least = 0.4;
static const double fair_most = 0.6;

static bool is_fair(const Standing *standing)
{
    return standing->average >= fair_least && standing->average <= fair_most;
}

static void add_row(Document *document, Block *table, const Standings *standings, size_t row)
{
    Arena *arena = document->arena;
    const Standing *it = &standings->entrants.items[row];
    table_add_row(document, table);
    table_add_cell(document, table, text_format(arena, "%zu", row + 1), TONE_DIM);
    table_add_cell(document, table, it->name, TONE_PLAIN);
    for (size_t i = 0; i < standings->entrants.count; i++) {
        table_add_cell(document, table,
                       i == row ? "" : text_format(arena, "%.0f", 100 * it->wins[i]), TONE_PLAIN);
    }
    table_add_cell(document, table, text_format(arena, "%.1f", 100 * it->average),
                   is_fair(it) ? TONE_GOOD : TONE_BAD);
}

void view_standings(const Standings *standings, Document *document)
{
    Arena *arena = document->arena;
    TableShape *shape = ARENA_NEW(arena, TableShape);
    Block *title =
        document_add(document, BLOCK_TITLE,
                     text_format(arena, "Duels won at level %d, in percent", standings->level));
    block_add(document, title,
              text_format(arena, "runs: %s a pair", text_thousands(arena, standings->runs)),
              TONE_DIM);
    shape_add_column(arena, shape, "", true);
    shape_add_column(arena, shape, "Stance", false);
    for (size_t i = 0; i < standings->entrants.count; i++) {
        shape_add_column(arena, shape, text_format(arena, "%zu", i + 1), true);
    }
    shape_add_column(arena, shape, "Average", true);
    Block *table = document_add_table(document, shape);
    for (size_t i = 0; i < standings->entrants.count; i++) {
        add_row(document, table, standings, i);
    }
}

json_t *json_of_standings(Arena *arena, const Standings *standings)
{
    json_t *rows = json_array();
    for (size_t i = 0; i < standings->entrants.count; i++) {
        const Standing *it = &standings->entrants.items[i];
        json_t *against = json_object();
        for (size_t j = 0; j < standings->entrants.count; j++) {
            if (j != i) {
                json_object_set_new(against, standings->entrants.items[j].name,
                                    json_real(it->wins[j]));
            }
        }
        json_array_append_new(rows, json_pack("{so sf sb so}", "name",
                                              json_of_text(arena, it->name), "average", it->average,
                                              "fair", is_fair(it), "against", against));
    }
    return rows;
}
