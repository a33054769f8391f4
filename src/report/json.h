/* Values and records as JSON. Whoever gets a json_t owns a reference to it. */
#pragma once

#include "db/db.h"
#include "model/record.h"

#include <jansson.h>

/* NULL is null, and bytes that are not UTF-8 become U+FFFD. */
json_t *json_of_text(Arena *arena, const char *text);
json_t *json_of_texts(Arena *arena, TextList texts);
json_t *json_of_value(Arena *arena, Value value);

/* As `show` gives it. A character's statistics are worked out afresh. */
bool json_of_record(Work *work, KindId kind, int64_t id, json_t **json);

const char *json_to_text(Arena *arena, const json_t *json, bool indented);

/* An array of texts as "one; another", or NULL for an empty one. */
const char *json_list_to_text(Arena *arena, const json_t *texts);

/* An object's member: NULL or 0 where it has none of that type. The text lives as long as it does.
 */
const char *json_text_at(const json_t *object, const char *key);
int64_t json_integer_at(const json_t *object, const char *key);

/* An object's keys, in order. */
TextList json_keys(Arena *arena, json_t *object);
