#include "mud/turn/words.h"

#include "base/scan.h"

#include <string.h>

bool words_cut_at(Arena *arena, const char *text, const char *words, const char **before,
                  const char **after)
{
    TextList links = text_split(arena, words, " ");
    for (const char *at = text; *at; at++) {
        for (size_t i = 0; (at == text || at[-1] == ' ') && i < links.count; i++) {
            const char *rest = at;
            if (scan_word(&rest, links.items[i]) && *rest == ' ') {
                *before = text_trim(arena, text_slice(arena, text, at));
                *after = text_trim(arena, rest);
                return true;
            }
        }
    }
    *before = text;
    *after = NULL;
    return false;
}

const char *words_first(Arena *arena, const char *text, const char **rest)
{
    skip_spaces(&text);
    const char *closing = *text == '\'' || *text == '"' ? strchr(text + 1, *text) : NULL;
    const char *end = closing ? closing : text + strcspn(text, " ");
    *rest = closing ? end + 1 : end;
    skip_spaces(rest);
    return text_slice(arena, closing ? text + 1 : text, end);
}

bool words_cut_at_last(Arena *arena, const char *text, const char **before, const char **after)
{
    const char *space = strrchr(text, ' ');
    if (space) {
        *before = text_slice(arena, text, space);
        *after = space + 1;
    }
    return space != NULL;
}

/* Up to the next space that is not in quotes. An apostrophe inside a word is no quote. */
static const char *scan_shell_word(Arena *arena, const char **text)
{
    Buffer word = {.arena = arena};
    const char *at = *text;
    char quote = '\0';
    for (; *at && (quote || *at != ' '); at++) {
        bool may_open = !quote && (at == *text || at[-1] == '=');
        if (*at == quote) {
            quote = '\0';
        } else if (may_open && (*at == '"' || *at == '\'')) {
            quote = *at;
        } else {
            buffer_add_bytes(&word, at, 1);
        }
    }
    *text = at;
    return buffer_text(&word);
}

TextList words_unquoted(Arena *arena, const char *text)
{
    TextList words = {0};
    for (skip_spaces(&text); *text; skip_spaces(&text)) {
        LIST_PUSH(arena, &words, scan_shell_word(arena, &text));
    }
    return words;
}

const char *words_split_assignments(Arena *arena, const char *text, TextList *assigned)
{
    TextList words = words_unquoted(arena, text);
    Buffer subject = {.arena = arena};
    *assigned = (TextList){0};
    for (size_t i = 0; i < words.count; i++) {
        if (strchr(words.items[i], '=')) {
            LIST_PUSH(arena, assigned, words.items[i]);
        } else if (assigned->count > 0) {
            const char **last = &assigned->items[assigned->count - 1];
            *last = text_format(arena, "%s %s", *last, words.items[i]);
        } else {
            buffer_separate(&subject, " ");
            buffer_add(&subject, words.items[i]);
        }
    }
    return buffer_text(&subject);
}
