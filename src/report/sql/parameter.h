/* What a report asks for: how it is declared, and how an answer becomes a value for its SQL. */
#pragma once

#include "db/db.h"
#include "model/kind.h"

typedef enum {
    PARAMETER_ANY, /* a number if it reads as one, and otherwise text */
    PARAMETER_TEXT,
    PARAMETER_NUMBER,
    PARAMETER_MONEY,
    PARAMETER_CR,
    PARAMETER_TIME,
    PARAMETER_RECORD,
} ParameterType;

typedef struct {
    const char *name;
    ParameterType type;
    KindId kind;       /* of a record */
    const char *usual; /* the answer where none is given; may be NULL */
} Parameter;

typedef LIST(Parameter) Parameters;

/* "NAME [TYPE] [= USUAL]". Without a type, the name suggests one. */
bool parameter_declare(Arena *arena, const char *text, Parameter *parameter, Error *error);

/* Adds each :name of the SQL that the list does not have yet. */
void parameters_add_used(Arena *arena, const char *sql, Parameters *parameters);

/* NULL if there is none of that name. */
const Parameter *parameter_find(Parameters parameters, const char *name);

/* Such as "time" or "zone". */
const char *parameter_type_name(const Parameter *parameter);

/* `answers` has a text or NULL for each parameter, and so `arguments` gets a value or null. */
bool parameters_read(Work *work, Parameters parameters, const char *const *answers,
                     Value **arguments);

/* "only Crookwood, from 3 Hammer 1488 06:00", or "" when none has a value. */
const char *parameters_describe(Arena *arena, Parameters parameters, const Value *arguments);
