#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_set(Error *error, ErrorKind kind, const char *format, ...)
{
    /* The arguments may point into the old message. */
    char message[ERROR_MESSAGE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);

    error->kind = kind;
    error->field = NULL;
    memcpy(error->message, message, strlen(message) + 1);
}

void error_prefix(Error *error, const char *format, ...)
{
    char context[ERROR_MESSAGE_SIZE / 2];
    va_list values;
    va_start(values, format);
    vsnprintf(context, sizeof context, format, values);
    va_end(values);

    const char *field = error->field;
    error_set(error, error->kind, "%s: %s", context, error->message);
    error->field = field;
}
