/* A report as its .sql file describes it. docs/reports.md gives the format. */
#pragma once

#include "base/error.h"
#include "base/text.h"

typedef enum {
    SHOW_HEADING,
    SHOW_LINE,
    SHOW_TABLE,
    SHOW_DETAIL,
    SHOW_LINK, /* its pattern is a kind, and the key that holds the id */
} Showing;

typedef struct {
    Showing showing;
    const char *level;
    const char *pattern;
} Display;

typedef struct {
    TextList levels; /* the outermost first */
    bool single;     /* the outermost level is one object, not an array */
    LIST(Display) displays;
    const char *empty; /* what to say when there are no rows; may be NULL */
    const char *sql;
} Section;

typedef struct {
    const char *name;
    const char *title;
    const char *about;
    TextList parameters; /* each is the name of a kind, and is bound to a record's id */
    LIST(Section) sections;
} Definition;

typedef LIST(Definition) Definitions;

/* The reports that are built in. */
Definitions definitions_all(Arena *arena);

/* `others` names the reports that have no definition, so that an error can suggest them too. */
bool definition_find(Arena *arena, const char *name, TextList others, Definition *definition,
                     Error *error);
