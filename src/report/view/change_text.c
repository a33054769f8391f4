#include "report/view/change_text.h"

#include "model/field_value.h"
#include "rules/measure.h"

void view_add_change(Buffer *text, const char *label, const char *before, const char *after)
{
    buffer_separate(text, "  ");
    buffer_format(text, "%s%s", label, before);
    if (!text_equal(before, after)) {
        buffer_format(text, " → %s", after);
    }
}

static void add_load_change(Buffer *text, const Record *before, const Record *after)
{
    Arena *arena = text->arena;
    view_add_change(text, "load ", weight_format(arena, before->values[F_CARRIED].real),
                    weight_format(arena, after->values[F_CARRIED].real));
    buffer_format(text, " lb (%s)", record_text(after, F_LOAD));
}

const char *view_purse_change(Arena *arena, const Record *before, const Record *after)
{
    Buffer text = {.arena = arena};
    view_add_change(&text, "coins ", money_format(arena, record_number(before, F_COINS)),
                    money_format(arena, record_number(after, F_COINS)));
    add_load_change(&text, before, after);
    return buffer_text(&text);
}

const char *view_change(Arena *arena, const Record *before, const Record *after)
{
    Buffer text = {.arena = arena};
    add_load_change(&text, before, after);
    view_add_change(&text, "AC ", record_format(arena, before, F_AC),
                    record_format(arena, after, F_AC));
    view_add_change(&text, "speed ", record_format(arena, before, F_SPEED),
                    record_format(arena, after, F_SPEED));
    int64_t gain = record_number(after, F_WEALTH) - record_number(before, F_WEALTH);
    if (gain != 0) {
        buffer_format(&text, "  gear %s%s", gain > 0 ? "+" : "", money_format(arena, gain));
    }
    return buffer_text(&text);
}
