#include "tui/keyboard.h"

#include "base/unicode.h"
#include "tui/action.h"
#include "tui/signals.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    WAIT_MS = 250,
    ESCAPE_WAIT_MS = 25,    /* after which Esc was the key, and not the start of a sequence */
    SEQUENCE_WAIT_MS = 250, /* for the rest of one that a slow line has split */
    PASTE_WAIT_MS = 2000,
};

static size_t waiting(const Keyboard *keyboard)
{
    return keyboard->end - keyboard->start;
}

/* False if nothing more came in that time. */
static bool receive(Keyboard *keyboard, int wait_ms)
{
    memmove(keyboard->bytes, keyboard->bytes + keyboard->start, waiting(keyboard));
    keyboard->end -= keyboard->start;
    keyboard->start = 0;
    size_t room = sizeof keyboard->bytes - keyboard->end;
    struct pollfd terminal = {.fd = STDIN_FILENO, .events = POLLIN};
    if (room == 0 || poll(&terminal, 1, wait_ms) <= 0) {
        return false;
    }
    ssize_t count = read(STDIN_FILENO, keyboard->bytes + keyboard->end, room);
    if (count <= 0) {
        keyboard->closed = count == 0 || (errno != EINTR && errno != EAGAIN);
        return false;
    }
    keyboard->end += (size_t)count;
    return true;
}

static size_t decode_at(const Keyboard *keyboard, size_t offset, Occurrence *occurrence)
{
    return key_decode(keyboard->bytes + offset, keyboard->end - offset, occurrence);
}

static const char *receive_paste(Keyboard *keyboard, Arena *arena)
{
    static const char closing_mark[] = "\033[201~";
    const size_t mark_length = strlen(closing_mark);
    Buffer pasted = {.arena = arena};
    while (waiting(keyboard) > 0 || receive(keyboard, PASTE_WAIT_MS)) {
        const char *byte = &keyboard->bytes[keyboard->start++];
        buffer_add_bytes(&pasted, byte, *byte ? 1 : 0);
        if (pasted.length >= mark_length &&
            text_equal(buffer_text(&pasted) + pasted.length - mark_length, closing_mark)) {
            pasted.bytes[pasted.length - mark_length] = '\0';
            break;
        }
    }
    const char *text = text_replace(arena, buffer_text(&pasted), "\r\n", "\n");
    return unicode_printable_lines(arena, text_replace(arena, text, "\r", "\n"));
}

/* Something must be waiting. */
static Occurrence take(Keyboard *keyboard, Arena *arena)
{
    Occurrence occurrence;
    size_t used = 0;
    while ((used = decode_at(keyboard, keyboard->start, &occurrence)) == 0) {
        bool is_escape = keyboard->bytes[keyboard->start] == PRESS_ESCAPE;
        bool alone = is_escape && waiting(keyboard) == 1;
        if (!receive(keyboard, alone ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS)) {
            keyboard->start++;
            return is_escape ? (Occurrence){.what = HAPPENED_KEY, .key = PRESS_ESCAPE} : occurrence;
        }
    }
    keyboard->start += used;
    if (occurrence.what == HAPPENED_PASTE) {
        occurrence.text = receive_paste(keyboard, arena);
    }
    return occurrence;
}

static bool has_gone(const Keyboard *keyboard)
{
    return keyboard->closed || signals_ask_to_end();
}

int64_t keyboard_clock_ms(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

Occurrence keyboard_wait(Keyboard *keyboard, Arena *arena)
{
    int64_t start = keyboard_clock_ms();
    Occurrence occurrence = {0};
    if (!has_gone(keyboard) && (waiting(keyboard) > 0 || receive(keyboard, WAIT_MS))) {
        occurrence = take(keyboard, arena);
    } else if (has_gone(keyboard)) {
        occurrence.what = HAPPENED_HANG_UP;
    }
    occurrence.waited_ms = keyboard_clock_ms() - start;
    return occurrence;
}

int32_t keyboard_peek(Keyboard *keyboard)
{
    Occurrence occurrence = {0};
    if (waiting(keyboard) > 0 || receive(keyboard, 0)) {
        decode_at(keyboard, keyboard->start, &occurrence);
    }
    return occurrence.key;
}

bool keyboard_interrupts(Keyboard *keyboard)
{
    receive(keyboard, 0);
    for (size_t at = keyboard->start; at < keyboard->end;) {
        Occurrence occurrence;
        size_t used = decode_at(keyboard, at, &occurrence);
        bool lone_escape = at + 1 == keyboard->end && keyboard->bytes[at] == PRESS_ESCAPE;
        at += used ? used : 1;
        if (lone_escape || occurrence.key == PRESS_ESCAPE || occurrence.key == CONTROL('C')) {
            keyboard->start = at;
            return true;
        }
    }
    return has_gone(keyboard);
}
