/* A row of zones, locations, exits, characters or items, as the command that makes it. */
#include "import/importer.h"

#include "model/field_value.h"
#include "model/store.h"

/* The columns that say how to make a record, and are no field of it. */
static const char *option_cell(const Importer *importer, const char *header)
{
    const ImportColumns *columns = &importer->result->columns;
    for (size_t i = 0; i < columns->count && i < importer->row.cells.count; i++) {
        if (text_equal_nocase(columns->items[i].header, header)) {
            return importer->row.cells.items[i];
        }
    }
    return "";
}

static bool read_id(Importer *importer, FieldId field, int64_t *id)
{
    Value value;
    bool ok = field_parse(importer->work, field, importer_cell(importer, field), &value);
    *id = ok ? value.number : 0;
    return ok;
}

static bool as_link(Importer *importer, Command *command)
{
    command->type = COMMAND_LINK;
    command->one_way = text_equal_nocase(option_cell(importer, "one_way"), "yes");
    return read_id(importer, F_FROM, &command->id) &&
           read_id(importer, F_DIRECTION, &command->direction) &&
           read_id(importer, F_TO, &command->destination);
}

static bool as_spawn(Importer *importer, FieldId template, Command *command)
{
    Value count;
    if (!field_parse(importer->work, F_QUANTITY, option_cell(importer, "count"), &count)) {
        return false;
    }
    command->type = COMMAND_SPAWN;
    command->kind = fields[template].target;
    command->count = (int)count.number;
    return read_id(importer, template, &command->id);
}

static bool choose_command(Importer *importer, Command *command)
{
    static const FieldId templates[] = {F_FROM_MONSTER, F_FROM_GEAR};
    for (size_t i = 0; i < COUNT_OF(templates); i++) {
        if (*importer_cell(importer, templates[i])) {
            return as_spawn(importer, templates[i], command);
        }
    }
    if (command->kind == KIND_CAMPAIGN) {
        command->type = COMMAND_SET;
        command->id = CAMPAIGN_ID;
    }
    return command->kind != KIND_EXIT || as_link(importer, command);
}

bool import_world_row(Importer *importer)
{
    const ImportRequest *request = importer->request;
    Command command = {.type = COMMAND_ADD, .kind = request->kind};
    for (const FieldId *field = kinds[request->kind].fields; *field; field++) {
        const char *text =
            text_or(importer_cell(importer, *field), assignments_get(request->defaults, *field));
        if (text && !field_is(*field, FIELD_READ_ONLY)) {
            assignments_set(importer->work->arena, &command.assignments, *field, text);
        }
    }
    if (!choose_command(importer, &command) || !game_try(importer->game, &command)) {
        return false;
    }
    importer->result->imported++;
    return true;
}
