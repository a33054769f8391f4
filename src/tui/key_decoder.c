#include "tui/key_decoder.h"

#include "base/text.h"
#include "tui/action.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum {
    SEQUENCE_MAX = 32,
    DELETE_CODE = 0x7F,
    OLD_MOUSE_LENGTH = 6,
    OLD_MOUSE_OFFSET = 32,
    MOUSE_MODIFIERS = 4 | 8 | 16,
    MOUSE_LEFT = 0,
    MOUSE_RIGHT = 2,
    MOUSE_WHEEL_UP = 64,
    MOUSE_WHEEL_DOWN = 65,
};

/* What follows Esc on xterm and its imitators, screen and tmux, rxvt, and the Linux console. */
static const struct {
    int32_t key;
    const char *sequences[4];
} named_keys[] = {
    {PRESS_UP, {"[A", "OA"}},
    {PRESS_DOWN, {"[B", "OB"}},
    {PRESS_RIGHT, {"[C", "OC"}},
    {PRESS_LEFT, {"[D", "OD"}},
    {PRESS_HOME, {"[H", "OH", "[1~", "[7~"}},
    {PRESS_END, {"[F", "OF", "[4~", "[8~"}},
    {PRESS_PAGE_UP, {"[5~"}},
    {PRESS_PAGE_DOWN, {"[6~"}},
    {PRESS_DELETE, {"[3~"}},
    {PRESS_SHIFT_TAB, {"[Z"}},
    {PRESS_ENTER, {"OM"}},
    {PRESS_CONTROL_RIGHT, {"[1;5C", "[1;3C", "Oc"}},
    {PRESS_CONTROL_LEFT, {"[1;5D", "[1;3D", "Od"}},
    {PRESS_CONTROL_HOME, {"[1;5H", "[7^"}},
    {PRESS_CONTROL_END, {"[1;5F", "[8^"}},
    {PRESS_F1, {"OP", "[11~", "[[A"}},
    {PRESS_F2, {"OQ", "[12~", "[[B"}},
    {PRESS_F3, {"OR", "[13~", "[[C"}},
    {PRESS_F4, {"OS", "[14~", "[[D"}},
    {PRESS_F10, {"[21~", "Ox"}},
};

static Occurrence pressed(int32_t key)
{
    return (Occurrence){.what = key ? HAPPENED_KEY : HAPPENED_NOTHING, .key = key};
}

static int32_t key_named(const char *sequence)
{
    for (size_t i = 0; i < COUNT_OF(named_keys); i++) {
        for (size_t j = 0; j < COUNT_OF(named_keys[i].sequences); j++) {
            if (text_equal(named_keys[i].sequences[j], sequence)) {
                return named_keys[i].key;
            }
        }
    }
    return 0;
}

/* The terminal counts columns and rows from 1. */
static Occurrence mouse_happening(long button, long column, long row)
{
    Occurrence click = {.x = (int)(column - 1), .y = (int)(row - 1)};
    switch (button & ~MOUSE_MODIFIERS) {
    case MOUSE_WHEEL_UP:
        return pressed(PRESS_WHEEL_UP);
    case MOUSE_WHEEL_DOWN:
        return pressed(PRESS_WHEEL_DOWN);
    case MOUSE_LEFT:
        click.what = HAPPENED_CLICK;
        return click;
    case MOUSE_RIGHT:
        click.what = HAPPENED_RIGHT_CLICK;
        return click;
    default:
        return click;
    }
}

/* "BUTTON;COLUMN;ROW", and then M for a press or m for a release. */
static Occurrence mouse_report(const char *report)
{
    long numbers[3];
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        char *end = NULL;
        numbers[i] = strtol(report, &end, 10);
        if (numbers[i] < 0 || *end != (i + 1 < COUNT_OF(numbers) ? ';' : 'M')) {
            return (Occurrence){0};
        }
        report = end + 1;
    }
    return mouse_happening(numbers[0], numbers[1], numbers[2]);
}

static size_t decode_old_mouse(const char *bytes, size_t length, Occurrence *occurrence)
{
    if (length < OLD_MOUSE_LENGTH) {
        return 0;
    }
    const unsigned char *codes = (const unsigned char *)bytes + strlen("\033[M");
    *occurrence = mouse_happening(codes[0] - OLD_MOUSE_OFFSET, codes[1] - OLD_MOUSE_OFFSET,
                                  codes[2] - OLD_MOUSE_OFFSET);
    return OLD_MOUSE_LENGTH;
}

static bool is_parameter(char byte)
{
    return byte >= '0' && byte <= '?';
}

/* After "Esc [" come any parameters, and one byte that ends the sequence. */
static size_t decode_sequence(const char *bytes, size_t length, Occurrence *occurrence)
{
    bool is_bracketed = bytes[1] == '[';
    size_t last = is_bracketed && length > 2 && bytes[2] == '[' ? 3 : 2;
    while (is_bracketed && last < length && last < SEQUENCE_MAX && is_parameter(bytes[last])) {
        last++;
    }
    if (last >= length) {
        return 0;
    }
    char sequence[SEQUENCE_MAX + 1] = {0};
    memcpy(sequence, bytes + 1, last);
    if (text_equal(sequence, "[M")) {
        return decode_old_mouse(bytes, length, occurrence);
    }
    int32_t key = key_named(sequence);
    if (!key && (!is_bracketed || bytes[last] <= ' ')) {
        *occurrence = pressed(PRESS_ESCAPE); /* and the rest was typed quickly after it */
        return 1;
    }
    if (text_equal(sequence, "[200~")) {
        *occurrence = (Occurrence){.what = HAPPENED_PASTE};
    } else {
        *occurrence = text_starts_with(sequence, "[<") ? mouse_report(sequence + 2) : pressed(key);
    }
    return last + 1;
}

static size_t decode_escape(const char *bytes, size_t length, Occurrence *occurrence)
{
    if (length < 2) {
        return 0;
    }
    if (bytes[1] == '[' || bytes[1] == 'O') {
        return decode_sequence(bytes, length, occurrence);
    }
    if (bytes[1] == '\t' && text_starts_with(text_or(getenv("TERM"), ""), "linux")) {
        *occurrence = pressed(PRESS_SHIFT_TAB);
        return 2;
    }
    *occurrence = pressed(PRESS_ESCAPE);
    return 1;
}

size_t key_decode(const char *bytes, size_t length, Occurrence *occurrence)
{
    *occurrence = (Occurrence){0};
    if (length > 0 && bytes[0] == PRESS_ESCAPE) {
        return decode_escape(bytes, length, occurrence);
    }
    wchar_t code = 0;
    size_t used = mbrtowc(&code, bytes, length, &(mbstate_t){0});
    if (used == (size_t)-2) {
        return 0;
    }
    if (used == (size_t)-1 || used == 0 || code >= PRESS_UP) {
        return 1;
    }
    *occurrence = pressed(code == DELETE_CODE || code == '\b' ? PRESS_BACKSPACE : code);
    return used;
}
