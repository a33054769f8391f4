#include "report/booklet/booklet.h"

#include "report/booklet/cast.h"
#include "report/booklet/room_key.h"
#include "report/map/map_figure.h"
#include "report/map/map_output.h"
#include "report/view/encounter_view.h"
#include "report/view/record_view.h"
#include "rules/measure.h"
#include "rules/rating.h"

#include <inttypes.h>

static void add_encounters(const Booklet *booklet, Document *document)
{
    if (booklet->encounters.count == 0) {
        return;
    }
    Arena *arena = document->arena;
    RatingScale scale = booklet->scale;
    int64_t average = scale.has_party ? rating_xp(scale.rules, scale.apl) : 0;
    const char *caption =
        text_format(arena, "XP. The line marks an average encounter at APL %d.", scale.apl);
    document_add(document, BLOCK_HEADING, "Encounters");
    Chart *chart = document_add_chart(document, scale.has_party ? caption : "XP");
    for (size_t i = 0; i < booklet->encounters.count; i++) {
        const KeyedEncounter *it = &booklet->encounters.items[i];
        const char *label =
            text_format(arena, "%s, group %" PRId64, room_label(arena, it->room), it->group);
        const char *rating = view_rating(arena, it->rating);
        chart_add_bar(document, chart,
                      (Bar){label, (double)it->rating.xp, rating, (double)average,
                            tone_of_word(it->rating.difficulty)});
        document_add(document, BLOCK_LINE, text_format(arena, "%s: %s", label, rating))
            ->is_text_only = true;
    }
}

static void add_hoard(const Graph *graph, const json_t *location, Document *document, Block *table)
{
    Arena *arena = document->arena;
    const Room *room = &graph->rooms[graph_find_room(graph, json_integer_at(location, "id"))];
    const json_t *items = json_object_get(location, "items");
    for (size_t i = 0; i < json_array_size(items); i++) {
        const json_t *item = json_array_get(items, i);
        table_add_row(document, table);
        table_add_cell(document, table, i == 0 ? room_label(arena, room) : "", TONE_STRONG);
        table_add_cell(document, table, json_text_at(item, "name"), TONE_PLAIN);
        table_add_cell(document, table, text_thousands(arena, json_integer_at(item, "quantity")),
                       TONE_PLAIN);
        table_add_cell(document, table, money_format(arena, json_integer_at(item, "value_cp")),
                       TONE_PLAIN);
        table_add_cell(document, table, json_text_at(item, "kept"), TONE_PLAIN);
        table_add_cell(document, table, json_text_at(item, "stats"), TONE_DIM);
    }
}

static void add_treasure(const Booklet *booklet, Document *document)
{
    Arena *arena = document->arena;
    const json_t *treasure = booklet->treasure;
    const json_t *locations = json_object_get(treasure, "locations");
    const char *verdict = json_text_at(treasure, "verdict");
    document_add(document, BLOCK_TITLE, "Treasure");
    Block *total = document_add(document, BLOCK_LINE,
                                money_format(arena, json_integer_at(treasure, "total_cp")));
    total->style = "lead";
    if (verdict) {
        block_add(document, total,
                  text_format(arena, " of %s expected: ",
                              money_format(arena, json_integer_at(treasure, "expected_cp"))),
                  TONE_PLAIN);
        block_add(document, total, verdict, tone_of_word(verdict));
    }
    if (json_array_size(locations) == 0) {
        return;
    }
    static const Column columns[] = {{"Room", false, 0}, {"Item", false, 0}, {"Qty", true, 0},
                                     {"Value", true, 0}, {"Kept", false, 0}, {"Stats", false, 0}};
    Block *table = document_add_columns(document, columns, COUNT_OF(columns));
    for (size_t i = 0; i < json_array_size(locations); i++) {
        add_hoard(&booklet->graph, json_array_get(locations, i), document, table);
    }
}

static bool add_room_key(Work *work, const Booklet *booklet, Document *document)
{
    if (booklet->rooms.count == 0) {
        return true;
    }
    bool ok = true;
    document_add(document, BLOCK_TITLE, "Room key")->style = "chapter";
    document_open(document, "columns");
    for (size_t i = 0; ok && i < booklet->rooms.count; i++) {
        ok = room_key_add(work, booklet, &booklet->rooms.items[i], document);
    }
    document_close(document);
    return ok;
}

bool booklet_to_document(Work *work, const Booklet *booklet, int map_width, Document *document)
{
    Block *title = document_add(document, BLOCK_TITLE, record_name(booklet->zone));
    block_add(document, title, booklet->for_players ? "For the players" : "For the GM", TONE_DIM);
    view_prose(booklet->zone, document);
    if (map_width == MAP_AS_FIGURES) {
        map_to_figures(&booklet->plan, document);
    } else {
        map_to_document(&booklet->plan, map_width, document);
    }
    add_encounters(booklet, document);
    if (!add_room_key(work, booklet, document)) {
        return false;
    }
    if (!booklet->for_players) {
        cast_add_stat_blocks(booklet, document);
        add_treasure(booklet, document);
    }
    return true;
}
