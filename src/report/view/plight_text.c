#include "report/view/plight_text.h"

#include "report/document.h"

/* The conditions of wounds are those that have a colour. */
const char *gravest_condition(Arena *arena, const Record *character)
{
    TextList conditions = text_split(arena, record_text(character, F_CONDITIONS), ";");
    for (size_t i = 0; i < conditions.count; i++) {
        if (tone_of_word(conditions.items[i]) != TONE_PLAIN) {
            return conditions.items[i];
        }
    }
    return conditions.count > 0 ? conditions.items[0] : NULL;
}

const char *plight_text(Arena *arena, const Record *character)
{
    const char *both =
        text_format(arena, "%s;%s", text_or(record_text(character, F_CONDITIONS), ""),
                    text_or(record_text(character, F_EFFECTS), ""));
    return text_or(text_join(arena, text_split(arena, both, ";"), ", "), NULL);
}
