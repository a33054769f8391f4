/* Why something failed. A fallible function returns false and fills its caller's Error. */
#pragma once

#include "base/common.h"

typedef enum {
    ERROR_NONE,
    ERROR_REFUSED, /* the request breaks a rule; the next one may be fine */
    ERROR_USAGE,   /* the command line is malformed */
    ERROR_FILE,    /* the file or the system failed; further work is pointless */
} ErrorKind;

enum {
    ERROR_MESSAGE_SIZE = 1024
};

typedef struct {
    ErrorKind kind;
    const char *field; /* the key of the field at fault, or NULL; static storage */
    char message[ERROR_MESSAGE_SIZE];
} Error;

void error_set(Error *error, ErrorKind kind, const char *format, ...) PRINTF_LIKE(3, 4);

/* Puts "CONTEXT: " in front of the message, to say where it happened. */
void error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* These are false, so that one statement can fail and say why: `return FAIL(error, "...")`. */
#define FAIL_AS(kind, error, ...) (error_set((error), (kind), __VA_ARGS__), false)
#define FAIL(error, ...) FAIL_AS(ERROR_REFUSED, (error), __VA_ARGS__)
#define FAIL_WITHIN(error, ...) (error_prefix((error), __VA_ARGS__), false)
