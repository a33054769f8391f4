#include "rules/fight/verb_phrase.h"

#include <string.h>

typedef struct {
    const char *bar;
    const char *close;
} VerbForms;

/* Reads {plain|third person}, from its opening brace. */
static bool scan_forms(const char *open, VerbForms *forms)
{
    forms->bar = strpbrk(open + 1, "{|}$");
    if (!forms->bar || *forms->bar != '|' || forms->bar == open + 1) {
        return false;
    }
    forms->close = strpbrk(forms->bar + 1, "{|}$");
    return forms->close && *forms->close == '}' && forms->close > forms->bar + 1;
}

const char *verb_phrase_problem(const char *words)
{
    bool has_verb = false;
    for (const char *at = strpbrk(words, "${}"); at; at = strpbrk(at + 1, "${}")) {
        VerbForms forms;
        if (*at == '$') {
            if (!at[1] || !strchr("Ntu", at[1])) {
                return "a $ must be $N for the target, $t for the weapon or $u for its part";
            }
        } else if (*at == '{' && scan_forms(at, &forms)) {
            has_verb = true;
            at = forms.close;
        } else {
            return "braces go round the two forms of a verb, as in {cut|cuts}";
        }
    }
    return has_verb ? NULL : "give the verb in both its forms, as in: {cut|cuts} at $N";
}

static const char *meaning_of(char code, PhraseCast cast)
{
    if (code == 'N') {
        return cast.target;
    }
    return code == 't' ? cast.weapon : cast.part;
}

const char *verb_phrase_say(Arena *arena, const char *words, PhraseCast cast)
{
    Buffer text = {.arena = arena};
    buffer_format(&text, "%s ", text_or(cast.actor, "You"));
    for (const char *at = words; *at; at++) {
        VerbForms forms;
        if (*at == '$' && at[1]) {
            buffer_add(&text, meaning_of(*++at, cast));
        } else if (*at == '{' && scan_forms(at, &forms)) {
            buffer_add(&text, cast.actor ? text_slice(arena, forms.bar + 1, forms.close)
                                         : text_slice(arena, at + 1, forms.bar));
            at = forms.close;
        } else {
            buffer_add_bytes(&text, at, 1);
        }
    }
    return buffer_text(&text);
}
