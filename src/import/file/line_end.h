/* A line ends with LF, CR or CRLF, or with the text. */
#pragma once

#include "base/common.h"

static inline bool ends_line(char c)
{
    return c == '\n' || c == '\r' || c == '\0';
}

/* `at` is a line end. */
static inline const char *past_line_end(const char *at)
{
    return at + (at[0] == '\r' && at[1] == '\n' ? 2 : *at != '\0');
}
