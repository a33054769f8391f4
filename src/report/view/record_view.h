/* Records for people to read. */
#pragma once

#include "model/creature/character.h"
#include "report/document.h"

/* A stat block for a creature, and a sheet for anything else. */
bool view_record(Work *work, KindId kind, int64_t id, Document *document);

/* Enough of it to fill some lines, however much the record holds. */
bool view_preview(Work *work, const Record *record, int lines, Document *document);

/* A table with a row for each id. */
bool view_list(Work *work, KindId kind, ValueList ids, Document *document);

/* A line of a strong label and its text, unless the text is empty or NULL. */
void view_add_labelled(Document *document, const char *label, const char *text);

/* The descriptions and notes that a record has. */
void view_prose(const Record *record, Document *document);
