#include "rules/sheet/critical.h"

#include "base/scan.h"

const Critical critical_ordinary = {.threat = 20, .multiplier = 2};

static bool scan_threat(const char **at, int *threat)
{
    const char *next = *at;
    int lowest = 0;
    int highest = 0;
    if (!scan_count(&next, &lowest) || !scan_signed(&next, &highest) || highest != -20 ||
        lowest < 2 || lowest > 20) {
        return false;
    }
    *threat = lowest;
    *at = next;
    return true;
}

/* After a slash the x is often lost, as in "1d8/3". */
static bool scan_multiplier(const char **at, bool after_slash, int *multiplier)
{
    const char *next = *at;
    bool marked = scan_text(&next, "x") || scan_text(&next, "×");
    int number = 0;
    if ((!marked && !after_slash) || !scan_count(&next, &number) || number < 2 || number > 9 ||
        is_letter(*next)) {
        return false;
    }
    *multiplier = number;
    *at = next;
    return true;
}

bool critical_scan_part(const char **at, Critical *critical)
{
    const char *next = *at;
    bool after_slash = scan_text(&next, "/");
    scan_text(&next, ",");
    scan_word(&next, "crit");
    if (!scan_threat(&next, &critical->threat) &&
        !scan_multiplier(&next, after_slash, &critical->multiplier) &&
        !(after_slash && scan_text(&next, "20") && !is_digit(*next))) {
        return false;
    }
    scan_word(&next, "crit");
    *at = next;
    return true;
}

bool critical_parse(const char *text, Critical *critical)
{
    *critical = critical_ordinary;
    if (!text) {
        return true;
    }
    const char *after_twenty = text;
    if (scan_text(&after_twenty, "20") && (*after_twenty == '/' || !*after_twenty)) {
        text = after_twenty;
    }
    while (!scan_end(&text)) {
        if (!critical_scan_part(&text, critical)) {
            return false;
        }
    }
    return true;
}

const char *critical_format(Arena *arena, Critical critical)
{
    if (critical.threat == 20) {
        return text_format(arena, "x%d", critical.multiplier);
    }
    return text_format(arena, "%d-20/x%d", critical.threat, critical.multiplier);
}
