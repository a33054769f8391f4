#include "import/row/ability_reading.h"

#include "base/scan.h"
#include "rules/fight/grant.h"
#include "rules/score.h"

#include <string.h>

static void append(Arena *arena, Reading *reading, FieldId field, const char *part)
{
    const char *before = reading->texts[field];
    reading->texts[field] =
        text_is_empty(before) ? part : text_format(arena, "%s; %s", before, part);
}

/* `special` takes any words, and the engine reads there what it can. */
static void move_strangers(Arena *arena, const Rulebook *rules, const Recipe *recipe,
                           Reading *reading)
{
    TextList parts = text_split(arena, reading->texts[F_ABILITIES], ";,\n");
    TextList known = {0};
    for (size_t i = 0; i < parts.count; i++) {
        const char *part = parts.items[i];
        Grant grant;
        if (grant_read(arena, rules, part, &grant)) {
            LIST_PUSH(arena, &known, part);
            continue;
        }
        append(arena, reading, F_SPECIAL, part);
        if (recipe->context.style.literal) {
            reading_remark(arena, reading, F_ABILITIES,
                           text_format(arena, "\"%s\" is no ability here; kept in special", part));
        }
    }
    reading->texts[F_ABILITIES] = text_join(arena, known, "; ");
}

/* "Poison (Ex) Bite; save Fort DC 14; frequency 1/round for 4 rounds; effect 1d2 Str" */
static const char *described_poison(Arena *arena, const Rulebook *rules, const char *description)
{
    const char *start = strstr(description, "Poison (");
    if (!start) {
        return NULL;
    }
    const char *paragraph = text_slice(arena, start, start + strcspn(start, "\n"));
    Grant grant;
    bool is_whole = has_word(paragraph, "frequency") &&
                    grant_read(arena, rules, paragraph, &grant) && grant.dc > 0 && grant.has_harm &&
                    harm_is_to_score(grant.harm) && dice_given(grant.damage);
    if (!is_whole) {
        return NULL;
    }
    /* One that works by the minute or the hour strikes only once in a fight. */
    bool lasts = strstr(paragraph, "1/r") && dice_given(grant.rounds);
    const char *rounds =
        lasts ? text_format(arena, "%s rounds", dice_format(arena, grant.rounds)) : "1 round";
    return text_format(arena, "Poison (%s %s, %s, DC %d)", dice_format(arena, grant.damage),
                       ability_names[grant.harm - HARM_STR], rounds, grant.dc);
}

void ability_reading_settle(Arena *arena, const Rulebook *rules, const Recipe *recipe,
                            Reading *reading)
{
    if (!text_is_empty(reading->texts[F_ABILITIES])) {
        move_strangers(arena, rules, recipe, reading);
    }
    if (!recipe->context.style.literal && reading->texts[F_INFO_TEXT] &&
        !has_word(reading->texts[F_ABILITIES], "poison")) {
        const char *poison = described_poison(arena, rules, reading->texts[F_INFO_TEXT]);
        if (poison) {
            append(arena, reading, F_ABILITIES, poison);
        }
    }
}
