/* What a client has typed, cut into lines that wait their turn. */
#pragma once

#include "net/bytes.h"

/* All zeroes is empty. */
typedef struct {
    Bytes waiting; /* whole lines, each ended by a NUL */
    Bytes typing;
    bool is_too_long; /* the line being typed */
    char other_half;  /* of the line ending that has just come, which may yet follow */
} LineQueue;

typedef enum {
    LINE_NONE,
    LINE_TAKEN,
    LINE_TOO_LONG, /* there was one, but its text was not kept */
} LineResult;

/* A line ends with CR, LF or both in either order. NUL is ignored, and BS and DEL erase. Tells
 * whether the byte ended a line. */
bool line_queue_add(LineQueue *queue, char byte);
void line_queue_erase_line(LineQueue *queue);

/* The caller frees the line. */
LineResult line_queue_take(LineQueue *queue, Bytes *line);
void line_queue_free(LineQueue *queue);
