#include "cli/import_shape.h"

#include "import/shape_file.h"

#include <inttypes.h>

bool import_shape_prepare(Cli *cli, Assignments *assignments)
{
    /* A shape file is always read strictly. */
    static const char *const taken[] = {"strict", NULL};
    return cli_check_options(cli, text_list_of(cli->work.arena, taken)) &&
           cli_assignments(cli, KIND_SHAPE, 2, assignments) &&
           shape_file_read(&cli->work, cli->words.items[1], assignments);
}

bool import_shape_run(Cli *cli, Assignments assignments)
{
    static const char *const verbs[] = {
        [SHAPE_ADDED] = "Added", [SHAPE_UPDATED] = "Updated", [SHAPE_UNCHANGED] = "No change to"};
    ShapeImport result;
    if (!shape_import(&cli->game, assignments, &result) ||
        !json_of_record(&cli->work, KIND_SHAPE, result.id, &cli->json)) {
        return false;
    }
    const char *name = assignments_get(assignments, F_NAME);
    cli_say(cli, "%s shape @%" PRId64 ", %s.", verbs[result.outcome], result.id, name);
    cli->undo_label = text_format(cli->work.arena, "import shape %s", name);
    json_object_set_new(cli->json, "imported", json_integer(result.outcome == SHAPE_ADDED));
    json_object_set_new(cli->json, "updated", json_integer(result.outcome == SHAPE_UPDATED));
    json_object_set_new(cli->json, "unchanged", json_integer(result.outcome == SHAPE_UNCHANGED));
    return true;
}
