/* The shapes of records: a shape's own drawing, and an item's or gear's at its real size. */
#pragma once

#include "db/db.h"
#include "model/record.h"
#include "rules/shape/solid.h"

/* Of a record of KIND_SHAPE, as drawn. */
bool shape_of_record(Work *work, const Record *record, Shape *shape);

/* Of an item or gear: its own shape and length, or the defaults for what it is. */
bool solid_of(Work *work, const Record *thing, Solid *solid);

/* As if it had neither. */
Solid solid_by_default(const Record *thing);

/* The parts that have cells in that shape. There is always one with some weight. */
bool shape_parts_of(Work *work, const Record *thing, ShapeParts *parts);
