/* Strings as bytes. Results live in the given arena; letter case here means ASCII case. */
#pragma once

#include "base/arena.h"

#include <stdarg.h>

typedef LIST(const char *) TextList;

char *text_copy(Arena *arena, const char *text);
char *text_slice(Arena *arena, const char *start, const char *end);
char *text_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *text_vformat(Arena *arena, const char *format, va_list values) PRINTF_LIKE(2, 0);
char *text_trim(Arena *arena, const char *text);
char *text_lower(Arena *arena, const char *text);
char *text_capitalize(Arena *arena, const char *text);
char *text_replace(Arena *arena, const char *text, const char *old, const char *replacement);

/* 1234567 as "1,234,567". */
char *text_thousands(Arena *arena, int64_t number);

/* Of the program's own nouns: "steps", "classes", "abilities". */
char *text_plural(Arena *arena, const char *noun);

/* "a class", "an ability". */
char *text_with_article(Arena *arena, const char *noun);

/* "1 step", "2 steps". */
char *text_counted(Arena *arena, int64_t count, const char *noun);

/* These three take NULL, which is empty and equals only NULL. */
bool text_is_empty(const char *text);
bool text_equal(const char *a, const char *b);
const char *text_or(const char *text, const char *fallback);

bool text_equal_nocase(const char *a, const char *b);
bool text_starts_with(const char *text, const char *start);
bool text_ends_with(const char *text, const char *end);

/* The index of `word` in a NULL-ended array, in any case, or -1. */
int text_index(const char *const *words, const char *word);

TextList text_list_of(Arena *arena, const char *const *words);

/* The trimmed, non-empty pieces between separators that stand outside brackets. Takes NULL. */
TextList text_split(Arena *arena, const char *text, const char *separators);
char *text_join(Arena *arena, TextList list, const char *separator);
bool text_list_has(TextList list, const char *text);

/* `text` without its (bracketed) and [bracketed] remarks. */
char *text_without_brackets(Arena *arena, const char *text);

/* A string that grows. Start one with `Buffer buffer = {.arena = arena}`. */
typedef struct {
    Arena *arena;
    char *bytes;
    size_t length;
    size_t capacity;
} Buffer;

void buffer_add_bytes(Buffer *buffer, const char *bytes, size_t length);
void buffer_add(Buffer *buffer, const char *text);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_repeat(Buffer *buffer, const char *text, int times);

/* Adds the separator, unless the buffer is still empty. */
void buffer_separate(Buffer *buffer, const char *separator);

/* Never NULL. */
char *buffer_text(Buffer *buffer);
