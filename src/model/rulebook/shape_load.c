#include "model/rulebook/shape_load.h"

#include "base/scan.h"
#include "model/creature/creature_record.h"
#include "rules/shape/shape_text.h"

static bool parse_named(Work *work, const char *name, const char *drawing, Shape *shape)
{
    return shape_parse(text_or(drawing, ""), shape, work->error) ||
           FAIL_WITHIN(work->error, "shape %s", text_or(name, "without a name"));
}

bool shape_of_record(Work *work, const Record *record, Shape *shape)
{
    return parse_named(work, record_name(record), record_text(record, F_DRAWING), shape);
}

static Sketch sketch_of(const Record *thing)
{
    const char *name = text_or(record_name(thing), "");
    return (Sketch){
        .type = record_text(thing, F_ITEM_TYPE),
        .damage_type = record_text(thing, F_DAMAGE_TYPE),
        .is_axe = has_word(record_text(thing, F_WEAPON_GROUP), "axes") || has_word(name, "axe") ||
                  text_ends_with(name, "axe"),
        .is_light = record_flag(thing, F_LIGHT),
        .is_two_handed = record_flag(thing, F_TWO_HANDED),
        .pounds = thing->values[F_WEIGHT].real,
        .size = size_from_value(thing->values[F_SIZE], SIZE_MEDIUM),
    };
}

static bool load_shape(Work *work, const Record *thing, const Sketch *sketch, Shape *shape)
{
    if (!record_has(thing, F_SHAPE)) {
        *shape = sketch_shape(sketch);
        return true;
    }
    Value drawing;
    return db_value(work, "SELECT drawing FROM shape WHERE id = ?1", ARGS(thing->values[F_SHAPE]),
                    &drawing) &&
           parse_named(work, record_text(thing, F_SHAPE), drawing.text, shape);
}

bool solid_of(Work *work, const Record *thing, Solid *solid)
{
    Sketch sketch = sketch_of(thing);
    Shape drawn;
    if (!load_shape(work, thing, &sketch, &drawn)) {
        return false;
    }
    solid->shape = shape_trimmed(&drawn);
    solid->length = record_has(thing, F_LENGTH) ? length_from_inches(thing->values[F_LENGTH].real)
                                                : sketch_length(&sketch, &solid->shape);
    return true;
}

Solid solid_by_default(const Record *thing)
{
    Sketch sketch = sketch_of(thing);
    Solid solid = {.shape = sketch_shape(&sketch)};
    solid.length = sketch_length(&sketch, &solid.shape);
    return solid;
}

bool shape_parts_of(Work *work, const Record *thing, ShapeParts *parts)
{
    Sketch sketch = sketch_of(thing);
    Shape shape;
    if (!load_shape(work, thing, &sketch, &shape)) {
        return false;
    }
    *parts = shape_parts(work->arena, &shape);
    return true;
}
