#include "tui/form/recovery.h"

#include "base/file.h"
#include "db/campaign_file.h"
#include "game/staging.h"
#include "report/json.h"

#include <inttypes.h>
#include <unistd.h>

enum {
    RECOVERY_BYTES_MAX = 64 << 20
};

static const char *path_start(Work *work)
{
    return text_format(work->arena, "%s-draft-", db_path(work->db));
}

const char *recovery_path(Work *work, KindId kind, int64_t id)
{
    const char *path = text_format(work->arena, "%s%s-%" PRId64 "-%ld", path_start(work),
                                   kinds[kind].name, id, (long)getpid());
    /* An earlier program may have had the same number. */
    while (file_exists(path)) {
        path = text_format(work->arena, "%s~", path);
    }
    return path;
}

static json_t *json_of_step(Arena *arena, const Step *step)
{
    json_t *json = json_object();
    json_object_set_new(json, "id", json_integer(step->id));
    json_object_set_new(json, "step", json_string(step_names[step->type]));
    json_object_set_new(json, "subject", json_integer(step->subject));
    json_object_set_new(json, "quantity", json_integer(step->quantity));
    json_object_set_new(json, "target", json_integer(step->target));
    json_object_set_new(json, "favored_hp", json_integer(step->favored_hp));
    json_object_set_new(json, "templates", json_integer(step->templates));
    json_object_set_new(json, "origin", json_of_text(arena, step->origin));
    json_object_set_new(json, "label", json_of_text(arena, step->label));
    return json;
}

static json_t *json_of_assignments(Arena *arena, Assignments assignments)
{
    json_t *by_key = json_object();
    for (size_t i = 0; i < assignments.count; i++) {
        json_object_set_new(by_key, fields[assignments.items[i].field].key,
                            json_of_text(arena, assignments.items[i].text));
    }
    return by_key;
}

static void mirror(Work *work, const Command *change, bool is_being_saved, HeldFile *file)
{
    Arena *arena = work->arena;
    if (change->assignments.count == 0 && change->steps.count == 0) {
        held_file_delete(file);
        return;
    }
    json_t *steps = json_array();
    for (size_t i = 0; i < change->steps.count; i++) {
        json_array_append_new(steps, json_of_step(arena, &change->steps.items[i]));
    }
    json_t *json = json_object();
    json_object_set_new(json, "kind", json_string(kinds[change->kind].name));
    json_object_set_new(json, "id", json_integer(change->id));
    json_object_set_new(json, "fields", json_of_assignments(arena, change->assignments));
    json_object_set_new(json, "expected", json_of_assignments(arena, change->expected));
    json_object_set_new(json, "steps", steps);
    json_object_set_new(json, "keep_totals", json_boolean(change->keep_totals));
    json_object_set_new(json, "being_saved", json_boolean(is_being_saved));
    held_file_write(arena, file, json_to_text(arena, json, true));
    json_decref(json);
}

void recovery_write(Work *work, const Command *change, HeldFile *file)
{
    mirror(work, change, false, file);
}

void recovery_note_saving(Work *work, const Command *change, HeldFile *file)
{
    mirror(work, change, true, file);
}

TextList recovery_paths(Work *work)
{
    Arena *arena = work->arena;
    const char *start = path_start(work);
    TextList names = file_names_in(arena, file_folder(arena, start));
    TextList paths = {0};
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (text_starts_with(name, file_name(start)) && !text_ends_with(name, ".new")) {
            LIST_PUSH(arena, &paths, file_beside(arena, start, name));
        }
    }
    return paths;
}

static const char *text_at(Arena *arena, const json_t *object, const char *key)
{
    return text_copy(arena, json_text_at(object, key));
}

static int count_at(const json_t *object, const char *key)
{
    int64_t number = json_integer_at(object, key);
    return number < 0 || number > QUANTITY_MAX ? 0 : (int)number;
}

static StepList read_steps(Arena *arena, const json_t *array)
{
    StepList steps = {0};
    for (size_t i = 0; i < json_array_size(array); i++) {
        const json_t *json = json_array_get(array, i);
        int type = text_index(step_names, text_or(text_at(arena, json, "step"), ""));
        Step step = {.id = count_at(json, "id"),
                     .type = (StepType)max_int(0, type),
                     .subject = json_integer_at(json, "subject"),
                     .quantity = count_at(json, "quantity"),
                     .target = json_integer_at(json, "target"),
                     .favored_hp = count_at(json, "favored_hp"),
                     .templates = (Templates)count_at(json, "templates"),
                     .origin = text_at(arena, json, "origin"),
                     .label = text_at(arena, json, "label")};
        if (type >= 0 && step.id >= staging_next_id(steps)) {
            LIST_PUSH(arena, &steps, step);
        }
    }
    return steps;
}

static Assignments read_assignments(Arena *arena, KindId kind, json_t *by_key)
{
    Assignments assignments = {0};
    const char *key = NULL;
    const json_t *value = NULL;
    json_object_foreach (by_key, key, value) {
        FieldId field = kind_field(kind, key);
        if (field && json_is_string(value)) {
            assignments_set(arena, &assignments, field, text_at(arena, by_key, key));
        }
    }
    return assignments;
}

bool recovery_read(Arena *arena, const char *path, Recovered *recovered)
{
    Buffer text = {.arena = arena};
    Error ignored;
    json_t *json = file_read(path, RECOVERY_BYTES_MAX, &text, &ignored)
                       ? json_loads(buffer_text(&text), 0, NULL)
                       : NULL;
    const char *kind_name = text_at(arena, json, "kind");
    KindId kind = 0;
    while (kind < KIND_COUNT && !text_equal(kinds[kind].name, kind_name)) {
        kind++;
    }
    if (kind < KIND_COUNT) {
        recovered->was_being_saved = json_is_true(json_object_get(json, "being_saved"));
        recovered->change =
            (Command){.type = COMMAND_SET,
                      .kind = kind,
                      .id = json_integer_at(json, "id"),
                      .assignments = read_assignments(arena, kind, json_object_get(json, "fields")),
                      .expected = read_assignments(arena, kind, json_object_get(json, "expected")),
                      .steps = read_steps(arena, json_object_get(json, "steps")),
                      .keep_totals = json_is_true(json_object_get(json, "keep_totals"))};
    }
    json_decref(json);
    return kind < KIND_COUNT;
}
