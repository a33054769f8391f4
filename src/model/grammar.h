/* Checks text that has a form of its own, and rewrites it in its usual spelling. */
#pragma once

#include "db/db.h"
#include "model/field.h"

bool grammar_tidy(Work *work, Grammar grammar, const char **text);
