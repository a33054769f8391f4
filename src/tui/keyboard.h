/* Waiting for the GM: keys, clicks and pasted text. */
#pragma once

#include "base/arena.h"
#include "tui/key_decoder.h"

enum {
    KEYBOARD_BUFFER_SIZE = 4096
};

/* What has arrived and is not yet handled. All zeroes is a fresh one. */
typedef struct {
    char bytes[KEYBOARD_BUFFER_SIZE];
    size_t start;
    size_t end;
    bool closed;
} Keyboard;

/* Waits for a quarter of a second at most. Pasted text lives in the arena. */
Occurrence keyboard_wait(Keyboard *keyboard, Arena *arena);

/* The key that keyboard_wait would give at once, or 0. */
int32_t keyboard_peek(Keyboard *keyboard);

/* For work that takes long: whether the GM has pressed Esc or Ctrl-C, or has gone. It does not
 * wait, and if it is true, what was typed up to that key is dropped. */
bool keyboard_interrupts(Keyboard *keyboard);

/* The clock that waits are measured by. Only its differences mean anything. */
int64_t keyboard_clock_ms(void);
