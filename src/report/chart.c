#include "report/chart.h"

#include "base/unicode.h"

#include <math.h>

const char *chart_bar(Arena *arena, double share, int width)
{
    static const char *const eighths[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    int length = clamp_int((int)lround(share * width * 8), share > 0, width * 8);
    Buffer bar = {.arena = arena};
    buffer_repeat(&bar, "█", length / 8);
    buffer_add(&bar, eighths[length % 8]);
    buffer_repeat(&bar, " ", width - (length + 7) / 8);
    return buffer_text(&bar);
}

const char *chart_gauge(Arena *arena, int hp, int max_hp, int width)
{
    /* It is full only when unhurt, and empty only at 0 or less. */
    int full = hp >= max_hp ? width : clamp_int(hp * width / max_int(1, max_hp), hp > 0, width - 1);
    Buffer gauge = {.arena = arena};
    buffer_repeat(&gauge, "█", full);
    buffer_repeat(&gauge, "░", width - full);
    return buffer_text(&gauge);
}

Tone chart_gauge_tone(int hp, int max_hp)
{
    if (4 * hp <= max_hp) {
        return TONE_BAD;
    }
    return 2 * hp <= max_hp ? TONE_NOTICE : TONE_GOOD;
}

const char *chance_text(Arena *arena, double chance)
{
    if (chance <= 0 || chance >= 1) {
        return chance <= 0 ? "0%" : "100%";
    }
    if (chance < 0.0005 || chance >= 0.9995) {
        return chance < 0.5 ? "<0.1%" : ">99.9%";
    }
    return text_format(arena, "%.1f%%", 100 * chance);
}

const char *chart_cell(Arena *arena, const char *text, int width)
{
    const char *cut = unicode_cut(arena, text, width);
    return text_format(arena, "%s%*s", cut, width - unicode_width(cut), "");
}
