/* Files that are no plain text, known by how they start. */
#pragma once

#include "base/error.h"

/* Each fails if the first bytes of a file show such a format, saying which, and what to do. */
bool format_check_signature(const char *head, size_t length, Error *error);
bool format_check_controls(const char *head, size_t length, Error *error);

/* The same for HTML, JSON and their like, which show only once the text is decoded. */
bool format_check_markup(const char *head, Error *error);
