#include "base/text.h"

#include "base/scan.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *text_copy(Arena *arena, const char *text)
{
    return text ? text_slice(arena, text, text + strlen(text)) : NULL;
}

char *text_slice(Arena *arena, const char *start, const char *end)
{
    size_t length = (size_t)(end - start);
    return memcpy(arena_alloc(arena, length + 1), start, length);
}

char *text_vformat(Arena *arena, const char *format, va_list values)
{
    /* Without this test, gcc warns of the path on which the sanitizer finds a null format. */
    if (!format) {
        abort();
    }
    /* Most texts are short, and are then formatted only once. */
    char start[256] = "";
    va_list for_measuring;
    va_copy(for_measuring, values);
    size_t length = (size_t)max_int(0, vsnprintf(start, sizeof start, format, for_measuring));
    va_end(for_measuring);
    if (length < sizeof start) {
        return text_slice(arena, start, start + length);
    }
    char *text = arena_alloc(arena, length + 1);
    vsnprintf(text, length + 1, format, values);
    return text;
}

char *text_format(Arena *arena, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *text = text_vformat(arena, format, values);
    va_end(values);
    return text;
}

static char *trimmed_slice(Arena *arena, const char *start, const char *end)
{
    while (start < end && is_space(*start)) {
        start++;
    }
    while (end > start && is_space(end[-1])) {
        end--;
    }
    return text_slice(arena, start, end);
}

char *text_trim(Arena *arena, const char *text)
{
    return trimmed_slice(arena, text, text + strlen(text));
}

char *text_lower(Arena *arena, const char *text)
{
    char *lower = text_slice(arena, text, text + strlen(text));
    for (char *at = lower; *at; at++) {
        *at = to_lower(*at);
    }
    return lower;
}

char *text_capitalize(Arena *arena, const char *text)
{
    char *capitalized = text_slice(arena, text, text + strlen(text));
    if (*capitalized >= 'a' && *capitalized <= 'z') {
        *capitalized = (char)(*capitalized - 'a' + 'A');
    }
    return capitalized;
}

char *text_replace(Arena *arena, const char *text, const char *old, const char *replacement)
{
    Buffer result = {.arena = arena};
    for (const char *found = strstr(text, old); found && *old; found = strstr(text, old)) {
        buffer_add_bytes(&result, text, (size_t)(found - text));
        buffer_add(&result, replacement);
        text = found + strlen(old);
    }
    buffer_add(&result, text);
    return buffer_text(&result);
}

char *text_thousands(Arena *arena, int64_t number)
{
    const char *digits = text_format(arena, "%" PRId64, number);
    Buffer result = {.arena = arena};
    for (size_t left = strlen(digits); left > 0; left--, digits++) {
        buffer_add_bytes(&result, digits, 1);
        if (is_digit(*digits) && left > 1 && left % 3 == 1) {
            buffer_add(&result, ",");
        }
    }
    return buffer_text(&result);
}

char *text_plural(Arena *arena, const char *noun)
{
    if (text_ends_with(noun, "ity")) {
        return text_format(arena, "%.*sies", (int)strlen(noun) - 1, noun);
    }
    return text_format(arena, "%s%s", noun, text_ends_with(noun, "s") ? "es" : "s");
}

char *text_with_article(Arena *arena, const char *noun)
{
    return text_format(arena, "%s %s", *noun && strchr("aeiou", *noun) ? "an" : "a", noun);
}

char *text_counted(Arena *arena, int64_t count, const char *noun)
{
    return text_format(arena, "%" PRId64 " %s", count,
                       count == 1 ? noun : text_plural(arena, noun));
}

bool text_is_empty(const char *text)
{
    return !text || !*text;
}

bool text_equal(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

const char *text_or(const char *text, const char *fallback)
{
    return text_is_empty(text) ? fallback : text;
}

bool text_equal_nocase(const char *a, const char *b)
{
    while (*a && to_lower(*a) == to_lower(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

bool text_starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool text_ends_with(const char *text, const char *end)
{
    size_t text_length = strlen(text);
    size_t end_length = strlen(end);
    return text_length >= end_length && strcmp(text + text_length - end_length, end) == 0;
}

int text_index(const char *const *words, const char *word)
{
    for (int i = 0; words[i]; i++) {
        if (text_equal_nocase(words[i], word)) {
            return i;
        }
    }
    return -1;
}

TextList text_list_of(Arena *arena, const char *const *words)
{
    TextList list = {0};
    for (; *words; words++) {
        LIST_PUSH(arena, &list, *words);
    }
    return list;
}

TextList text_split(Arena *arena, const char *text, const char *separators)
{
    TextList pieces = {0};
    if (!text) {
        return pieces;
    }
    Buffer notable = {.arena = arena};
    buffer_add(&notable, "()[]");
    buffer_add(&notable, separators);
    int depth = 0;
    for (const char *at = text;; at++) {
        at += strcspn(at, notable.bytes);
        depth = bracket_depth(depth, *at);
        if (!*at || (depth == 0 && strchr(separators, *at))) {
            const char *piece = trimmed_slice(arena, text, at);
            if (*piece) {
                LIST_PUSH(arena, &pieces, piece);
            }
            text = at + 1;
        }
        if (!*at) {
            return pieces;
        }
    }
}

char *text_join(Arena *arena, TextList list, const char *separator)
{
    Buffer joined = {.arena = arena};
    for (size_t i = 0; i < list.count; i++) {
        buffer_add(&joined, i > 0 ? separator : "");
        buffer_add(&joined, list.items[i]);
    }
    return buffer_text(&joined);
}

bool text_list_has(TextList list, const char *text)
{
    for (size_t i = 0; i < list.count; i++) {
        if (text_equal_nocase(list.items[i], text)) {
            return true;
        }
    }
    return false;
}

char *text_without_brackets(Arena *arena, const char *text)
{
    Buffer outside = {.arena = arena};
    int depth = 0;
    for (const char *at = text; *at; at++) {
        int depth_before = depth;
        depth = bracket_depth(depth, *at);
        if (depth_before == 0 && depth == 0) {
            buffer_add_bytes(&outside, at, 1);
        }
    }
    return text_join(arena, text_split(arena, buffer_text(&outside), " "), " ");
}

void buffer_add_bytes(Buffer *buffer, const char *bytes, size_t length)
{
    size_t needed = buffer->length + length + 1;
    if (!buffer->bytes || needed > buffer->capacity) {
        buffer->capacity = needed < 32 ? 64 : needed * 2;
        char *larger = arena_alloc(buffer->arena, buffer->capacity);
        if (buffer->bytes) {
            memcpy(larger, buffer->bytes, buffer->length);
        }
        buffer->bytes = larger;
    }
    memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_add(Buffer *buffer, const char *text)
{
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_format(Buffer *buffer, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    buffer_add(buffer, text_vformat(buffer->arena, format, values));
    va_end(values);
}

void buffer_repeat(Buffer *buffer, const char *text, int times)
{
    for (int i = 0; i < times; i++) {
        buffer_add(buffer, text);
    }
}

void buffer_separate(Buffer *buffer, const char *separator)
{
    if (buffer->length > 0) {
        buffer_add(buffer, separator);
    }
}

char *buffer_text(Buffer *buffer)
{
    buffer_add(buffer, "");
    return buffer->bytes;
}
