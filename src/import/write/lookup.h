/* The record that a cell names. Unlike a GM at the keyboard, a file must give the whole name, and
 * its numbers are never this campaign's ids. */
#pragma once

#include "import/importer.h"

/* Gives null, and leaves the reason in the work's error, if no one record is meant. It is false
 * only if the file fails. */
bool lookup_record(Importer *importer, KindId kind, const char *text, Value *found);

/* The record that a field of the row must name, or else a refusal that names the field. */
bool lookup_required(Importer *importer, const Reading *reading, FieldId field, Value *found);

/* The gear that an item of this name would be a copy of, or 0. The GM's own wins. */
bool lookup_gear_named(Importer *importer, const char *name, int64_t *id);

bool lookup_end(Importer *importer);
