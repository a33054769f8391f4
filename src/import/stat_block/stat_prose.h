/* Running text whose lines were broken by a page. */
#pragma once

#include "base/text.h"

/* As one line. No space is put after a hyphen or a slash at which a word was broken. */
const char *prose_unwrap(Arena *arena, const char *text);

/* Each unwrapped. One ends at an empty line, or with a sentence that leaves its line short. */
TextList prose_paragraphs(Arena *arena, const char *text);

/* Whether the text from `start` to just before `end` closes a sentence. */
bool prose_ends_sentence(const char *start, const char *end);

/* The same for all of the text. */
bool prose_is_closed(const char *text);

/* Whether the line ends in a word such as "the", so that the next must go on with it. */
bool prose_breaks_off(const char *line);

/* Whether the first line reads like the start of a sentence, and not like a list of names. */
bool prose_starts_sentence(const char *text);

/* Whether the first line starts as "Stench (Ex)" does. */
bool prose_starts_ability(const char *text);
