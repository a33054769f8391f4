#include "import/shape_file.h"

#include "base/file.h"
#include "import/file/text_file.h"
#include "model/store.h"
#include "rules/shape/shape_text.h"

#include <string.h>

static bool read_text(Work *work, const TextFile *file, const char **text)
{
    if (text_file_size(file) > PROSE_BYTES_MAX) {
        return FAIL(work->error, "it is far too large to be a shape file");
    }
    return text_file_slice(work->arena, file, 0, text_file_size(file), text, work->error);
}

static const char *name_from_path(Arena *arena, const char *path)
{
    const char *name = file_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? text_slice(arena, name, dot) : name;
}

bool shape_file_read(Work *work, const char *path, Assignments *assignments)
{
    bool is_piped = text_equal(path, "-");
    if (assignments_get(*assignments, F_DRAWING)) {
        return FAIL_AS(ERROR_USAGE, work->error, "the drawing comes from the file");
    }
    if (!assignments_get(*assignments, F_NAME)) {
        if (is_piped) {
            return FAIL_AS(ERROR_USAGE, work->error, "say what to call the shape, with name=NAME");
        }
        assignments_set(work->arena, assignments, F_NAME, name_from_path(work->arena, path));
    }
    TextFile *file = NULL;
    const char *text = NULL;
    Shape shape;
    bool ok = text_file_open(path, &file, work->error) && read_text(work, file, &text) &&
              shape_parse(text, &shape, work->error);
    text_file_close(file);
    if (!ok) {
        return FAIL_WITHIN(work->error, "%s", is_piped ? "standard input" : path);
    }
    assignments_set(work->arena, assignments, F_DRAWING, text);
    return true;
}

bool shape_import(Game *game, Assignments assignments, ShapeImport *result)
{
    Work *work = game->work;
    const char *name = text_trim(work->arena, assignments_get(assignments, F_NAME));
    RecordList known;
    if (!store_load_where(work, KIND_SHAPE, "fold(t.name) = fold(?1)", ARGS(value_text(name)),
                          &known)) {
        return false;
    }
    Command command = {.type = COMMAND_ADD, .kind = KIND_SHAPE, .assignments = assignments};
    if (known.count == 0) {
        if (!game_apply(game, &command)) {
            return false;
        }
        *result = (ShapeImport){game->events.items[game->events.count - 1].id, SHAPE_ADDED};
        return true;
    }
    Record *shape = known.items[0];
    command.type = COMMAND_SET;
    command.id = shape->id;
    if (!assignments_apply(work, shape, assignments)) {
        return false;
    }
    *result = (ShapeImport){shape->id, record_is_changed(shape) ? SHAPE_UPDATED : SHAPE_UNCHANGED};
    return result->outcome == SHAPE_UNCHANGED || game_apply(game, &command);
}
