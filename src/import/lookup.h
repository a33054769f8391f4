/* The record that a cell names. Unlike a GM at the keyboard, a file must give the whole name, and
 * its numbers are never this campaign's ids. */
#pragma once

#include "db/db.h"
#include "model/kind.h"

/* Gives null, and leaves the reason in the work's error, if no one record is meant. It is false
 * only if the file fails. */
bool lookup_record(Work *work, KindId kind, const char *text, Value *found);
