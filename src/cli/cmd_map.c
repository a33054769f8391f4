#include "cli/subcommands.h"

#include "cli/output.h"
#include "model/reference.h"
#include "model/world/secret_rooms.h"
#include "report/map/graph_load.h"
#include "report/map/map_figure.h"
#include "report/map/map_output.h"

static bool prepare(Cli *cli)
{
    if (cli_flag(cli, "dot") && cli_option(cli, "format") && cli->format != FORMAT_DOT) {
        return FAIL_AS(ERROR_USAGE, cli->work.error, "give --dot or --format, not both");
    }
    cli->format = cli_flag(cli, "dot") ? FORMAT_DOT : cli->format;
    return cli_prepare_for_players(cli);
}

static bool find_zones(Cli *cli, ValueList *zones)
{
    if (cli->words.count == 0) {
        return graph_list_zones(&cli->work, zones);
    }
    LIST_PUSH(cli->work.arena, zones, value_null());
    return reference_find(&cli->work, KIND_ZONE, cli->words.items[0], &zones->items[0]);
}

static void show_zone(Cli *cli, const Graph *graph)
{
    Arena *scratch = arena_new();
    MapPlan plan = plan_make(scratch, graph);
    if (cli->format == FORMAT_JSON) {
        json_array_append_new(json_object_get(cli->json, "zones"), map_to_json(scratch, &plan));
    } else if (cli->format == FORMAT_CSV) {
        map_to_rows(scratch, &plan, cli->rows);
    } else if (cli->format == FORMAT_HTML) {
        document_add(&cli->document, BLOCK_TITLE, zone_title(graph->name));
        map_to_figures(&plan, &cli->document);
    } else {
        map_to_document(&plan, output_page_width(), &cli->document);
    }
    arena_free(scratch);
}

static bool run(Cli *cli)
{
    Arena *arena = cli->work.arena;
    ValueList zones = {0};
    ValueList secret = {0};
    bool is_numbered = cli->format == FORMAT_HTML;
    bool ok = find_zones(cli, &zones) && (!is_numbered || secret_rooms_find(&cli->work, &secret));
    Graph *graphs = ARENA_ARRAY(arena, Graph, zones.count);
    for (size_t i = 0; ok && i < zones.count; i++) {
        ok = graph_load(&cli->work, zones.items[i].number, &graphs[i]);
        if (is_numbered) {
            graph_number_rooms(arena, &graphs[i], secret);
        }
        if (cli->players) {
            graph_hide_contents(&graphs[i]);
        }
    }
    if (!ok) {
        return false;
    }
    if (cli->format == FORMAT_DOT) {
        cli->dot = map_to_dot(arena, graphs, zones.count);
        return true;
    }
    cli->json = json_pack("{s[]}", "zones");
    cli->rows = json_array();
    cli->row_keys = map_row_keys(arena);
    for (size_t i = 0; i < zones.count; i++) {
        show_zone(cli, &graphs[i]);
    }
    if (zones.count == 0) {
        cli_say(cli, "There are no locations. Try `gmkit add location NAME`.");
    }
    return true;
}

const Subcommand cmd_map = {
    .name = "map",
    .usage = "[ZONE] [--dot]",
    .summary = "Draw a zone from its exits",
    .details = "Without a zone it draws them all. An exit that cannot be a line is marked on its "
               "room, and listed under the map.",
    .example = "gmkit map Crookwood",
    .options =
        (const Option[]){
            {"dot", NULL, "Or --format dot. Write a graph for Graphviz"},
            {0},
        },
    .most_words = 1,
    .access = ACCESS_READ,
    .writes_dot = true,
    .takes_players = true,
    .prepare = prepare,
    .run = run,
};
