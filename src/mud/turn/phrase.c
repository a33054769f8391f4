#include "mud/turn/phrase.h"

#include "base/scan.h"
#include "base/unicode.h"

#include <string.h>

static TextList words_of(Arena *arena, const char *folded)
{
    TextList words = {0};
    while (*folded) {
        const char *end = folded;
        while (is_letter(*end) || is_digit(*end)) {
            end++;
        }
        if (end > folded) {
            LIST_PUSH(arena, &words, text_slice(arena, folded, end));
        }
        folded = *end ? end + 1 : end;
    }
    return words;
}

Phrase phrase_read(Arena *arena, const char *text)
{
    Phrase phrase = {0};
    const char *at = unicode_fold(arena, text_or(text, ""));
    const char *after = at;
    int number = 0;
    if (scan_word(&at, "all") || scan_word(&at, "everything")) {
        phrase.is_all = true;
        scan_text(&at, ".");
    } else if (scan_count(&after, &number) && number > 0 && (*after == '.' || *after == ' ')) {
        phrase.ordinal = *after == '.' ? number : 0;
        phrase.count = *after == ' ' ? number : 0;
        at = after + 1;
    }
    after = at;
    if ((scan_word(&after, "the") || scan_word(&after, "my")) && *after == ' ') {
        at = after;
    }
    phrase.key = text_trim(arena, at);
    phrase.words = words_of(arena, phrase.key);
    return phrase;
}

/* "torches" is a torch, and "Goblin 1" is not "Goblin 12". */
static bool stands_for(const char *typed, const char *word)
{
    size_t length = strlen(word);
    if (is_digit(*typed)) {
        return text_equal(word, typed);
    }
    if (text_starts_with(word, typed)) {
        return true;
    }
    return length > 2 && text_starts_with(typed, word) &&
           (text_equal(typed + length, "s") || text_equal(typed + length, "es"));
}

static bool starts_any(TextList words, const char *typed)
{
    for (size_t i = 0; i < words.count; i++) {
        if (stands_for(typed, words.items[i])) {
            return true;
        }
    }
    return false;
}

Fit phrase_fit(Arena *arena, const Phrase *phrase, const char *name, const char *keywords)
{
    if (phrase->words.count == 0) {
        return phrase->is_all ? FITS_PART : FITS_NOT;
    }
    const char *key = unicode_fold(arena, name);
    if (text_equal(key, phrase->key)) {
        return FITS_WHOLLY;
    }
    TextList of_name = words_of(arena, key);
    Fit fit = FITS_PART;
    for (size_t i = 0; i < phrase->words.count; i++) {
        const char *word = phrase->words.items[i];
        if (starts_any(of_name, word)) {
            continue;
        }
        if (!keywords || !starts_any(words_of(arena, unicode_fold(arena, keywords)), word)) {
            return FITS_NOT;
        }
        fit = FITS_KEYWORD;
    }
    return fit;
}

int phrase_pick(const Phrase *phrase, const Fit *fits, size_t count)
{
    int best = -1;
    int passed = 0;
    for (int i = 0; i < (int)count; i++) {
        if (fits[i] == FITS_NOT) {
            continue;
        }
        if (++passed == phrase->ordinal) {
            return i;
        }
        best = best < 0 || fits[i] > fits[best] ? i : best;
    }
    return phrase->ordinal ? -1 : best;
}
