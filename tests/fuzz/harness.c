#include "harness.h"

#include "base/unicode.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Arena *arena;
static Input whole_input;

int LLVMFuzzerInitialize(const int *count, char ***arguments)
{
    (void)count;
    (void)arguments;
    arena = arena_new();
    if (fuzz_prepare) {
        fuzz_prepare();
    }
    arena_free(arena);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    arena = arena_new();
    char *copy = arena_alloc(arena, length + 1);
    if (length > 0) {
        memcpy(copy, bytes, length);
    }
    whole_input = (Input){copy, length};
    fuzz(whole_input);
    arena_free(arena);
    return 0;
}

Arena *lasting_arena(void)
{
    static Arena *lasting;
    if (!lasting) {
        lasting = arena_new();
    }
    return lasting;
}

void give_up(const char *file, int line, const char *what, const char *detail)
{
    fprintf(stderr, "%s:%d: BROKEN: %s\n%s\n", file, line, what,
            unicode_printable_lines(arena, detail));
    abort();
}

void require_same(const char *file, int line, const char *a, const char *b)
{
    if (!text_equal(a, b)) {
        give_up(file, line, "two texts are the same",
                text_format(arena, "[%s]\n[%s]", a ? a : "(null)", b ? b : "(null)"));
    }
}

bool is_utf8(const char *text)
{
    return unicode_is_valid(text, strlen(text));
}

/* Not through unicode_printable, which is what it checks. */
bool is_safe_for_terminal(const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        bool is_low_control = (*at < ' ' && *at != '\n') || *at == 0x7F;
        bool is_high_control = at[0] == 0xC2 && at[1] < 0xA0;
        if (is_low_control || is_high_control) {
            return false;
        }
    }
    return is_utf8(text);
}

bool volunteers(const char *text, const char *phrase)
{
    if (!strstr(text, phrase)) {
        return false;
    }
    for (size_t i = 0; i < whole_input.length; i++) {
        if (text_starts_with(whole_input.bytes + i, phrase)) {
            return false;
        }
    }
    return true;
}

bool is_refusal(const Error *error)
{
    return error->kind == ERROR_REFUSED && *error->message;
}

void for_each_line(const char *text, void (*check)(const char *line))
{
    while (*text) {
        const char *end = text + strcspn(text, "\n");
        check(text_slice(arena, text, end));
        text = *end ? end + 1 : end;
    }
}

const char *take_heading(Input *input)
{
    size_t length = strcspn(input->bytes, "\n");
    const char *heading = text_slice(arena, input->bytes, input->bytes + length);
    length += length < input->length;
    *input = (Input){input->bytes + length, input->length - length};
    return heading;
}
