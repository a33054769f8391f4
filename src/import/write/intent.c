#include "import/write/intent.h"

#include "game/generate/catalogue.h"
#include "import/match/provenance.h"
#include "import/row/role.h"
#include "import/write/lookup.h"
#include "model/field_value.h"

static bool add_zone(Importer *importer, const char *name, Value *zone)
{
    Command add = {.type = COMMAND_ADD, .kind = KIND_ZONE};
    assignments_set(importer->work->arena, &add.assignments, F_NAME, name);
    if (!importer_apply(importer, &add)) {
        return importer->work->error->kind == ERROR_REFUSED;
    }
    importer->result->zones_added++;
    *zone = value_reference(importer->game->events.items[0].id, name);
    return provenance_keep_name(importer, KIND_ZONE, *zone);
}

/* Gives null if the name was refused. */
static bool find_reference(Importer *importer, const Recipe *recipe, Reading *reading,
                           FieldId field, Value *found)
{
    Work *work = importer->work;
    const char *text = reading->texts[field];
    bool may_add = field == F_ZONE && recipe == &importer->recipe;
    /* A default is the GM's own typing, and may be an id or the start of a name. */
    bool ok = reading->columns[field] == 0 && field_parse(work, field, text, found);
    if (!ok && (!lookup_record(importer, fields[field].target, text, found) ||
                (!found->type && may_add && !add_zone(importer, text, found)))) {
        return false;
    }
    if (!found->type) {
        field_fail(work, field);
        reading_refuse(work->arena, reading, field, work->error->message);
    }
    return true;
}

static bool means_no_value(Arena *arena, KindId kind, Assignment assignment)
{
    FieldId field = assignment.field;
    return kind == KIND_CHARACTER &&
           ((fields[field].type == TYPE_SCORE && assignment_says_unknown(arena, assignment)) ||
            (field_is(field, FIELD_DERIVED) && assignment_says_auto(arena, assignment)));
}

static bool add_field(Importer *importer, const Recipe *recipe, Reading *reading, FieldId field,
                      Intent *intent)
{
    Work *work = importer->work;
    const char *text = reading->texts[field];
    Value value = value_null();
    if (field == F_CONTAINER && *text) {
        intent->container = text;
        return true;
    }
    if (fields[field].type == TYPE_REFERENCE && *text) {
        if (!find_reference(importer, recipe, reading, field, &value)) {
            return false;
        }
        text = assignment_of_id(work->arena, value.number);
    } else if (!means_no_value(work->arena, importer->kind, (Assignment){field, text}) &&
               !field_parse(work, field, text, &value)) {
        reading_refuse(work->arena, reading, field, work->error->message);
        return work->error->kind == ERROR_REFUSED;
    }
    if (reading->texts[field]) {
        assignments_set(work->arena, &intent->assignments, field, text);
    }
    return true;
}

static bool find_template(Importer *importer, const Recipe *recipe, Reading *reading,
                          Intent *intent)
{
    Work *work = importer->work;
    FieldId field = reading_template_field(importer->kind);
    bool is_export = recipe->context.style.literal;
    const char *name = reading->texts[F_NAME];
    Value found = value_null();
    bool ok = true;
    if (field && !text_is_empty(reading->texts[field])) {
        ok = find_reference(importer, recipe, reading, field, &found) &&
             (found.type || !text_is_empty(name));
    } else if (field == F_FROM_GEAR && !is_export) {
        int64_t id = 0;
        ok = lookup_gear_named(importer, name, &id);
        found = value_reference(id, name);
    }
    intent->is_copy = found.type && !is_export;
    return ok &&
           (!found.type || store_load(work, fields[field].target, found.number, &intent->template));
}

bool intent_of(Importer *importer, const Recipe *recipe, Row *row, Intent *intent)
{
    Reading *reading = row->reading;
    *intent = (Intent){.wounds = role_wounds(importer->work, recipe, reading)};
    bool ok = find_template(importer, recipe, reading, intent);
    for (const FieldId *field = kinds[importer->kind].fields; ok && *field; field++) {
        bool is_said = reading->texts[*field] && (*field != F_NAME || *reading->texts[F_NAME]);
        if (is_said && field_is_writable(importer->kind, *field)) {
            ok = add_field(importer, recipe, reading, *field, intent);
        }
    }
    return ok;
}

Record *intent_draft(Arena *arena, KindId kind, const Intent *intent)
{
    if (intent->is_copy && kind == KIND_ITEM) {
        return item_from_gear(arena, intent->template);
    }
    Record *draft = record_new(arena, kind);
    if (intent->template) {
        record_put(draft, reading_template_field(kind), record_reference(intent->template));
    }
    return draft;
}
