/* A report as its .sql file describes it. docs/reports.md gives the format. */
#pragma once

#include "report/sql/parameter.h"

typedef enum {
    SHOW_HEADING,
    SHOW_LINE,
    SHOW_TABLE,
    SHOW_DETAIL,
    SHOW_LINK, /* its pattern is a kind, and the key that holds the id */
    SHOW_CHART,
} Showing;

typedef struct {
    Showing showing;
    const char *level;
    const char *pattern;
    int line;
} Display;

typedef struct {
    TextList levels; /* the outermost first */
    bool single;     /* the outermost level is one object, not an array */
    LIST(Display) displays;
    const char *empty; /* what to say when there are no rows; may be NULL */
    const char *sql;   /* with an empty line for each directive, so that lines can be counted */
    int line;          /* of the file, on which `sql` starts */
} Section;

typedef struct {
    const char *name;
    const char *title;
    const char *about;
    const char *path; /* of a GM's own report; NULL for one that is built in */
    bool has_players_version;
    bool is_for_players; /* this time; the queries see it as :players */
    Parameters parameters;
    LIST(Section) sections;
} Definition;

typedef LIST(Definition) Definitions;

/* The reports that are built in. */
Definitions definitions_all(Arena *arena);

/* A GM's own. An error names the file and the line. */
bool definition_load(Arena *arena, const char *path, Definition *definition, Error *error);

/* Puts the file and the line in front of the error's message, and is false. */
bool definition_fail_at(const Definition *definition, int line, Error *error);

/* `others` names the reports that have no definition, so that an error can suggest them too. */
bool definition_find(Arena *arena, const char *name, TextList others, Definition *definition,
                     Error *error);
