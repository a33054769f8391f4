/* The line that a player types, and those that were typed before it. */
#pragma once

#include "tui/widget/text_input.h"

typedef struct {
    Arena *arena; /* replaced as each line is taken */
    TextInput input;
    TextList earlier;   /* oldest first */
    size_t recalled;    /* which of them is shown; their count while none is */
    const char *unsent; /* what was being typed before one was recalled */
} CommandLine;

CommandLine command_line_new(void);
void command_line_free(CommandLine *line);

/* Editing, and Up and Down among the earlier lines. */
void command_line_handle(CommandLine *line, Input input);

/* Gives what was typed, remembers it, and starts an empty line. */
const char *command_line_take(Arena *arena, CommandLine *line);

const char *command_line_before_cursor(Arena *arena, const CommandLine *line);

/* Takes the word before the cursor as far as the words agree. False if that is no further. */
bool command_line_complete(Arena *arena, CommandLine *line, TextList words);
