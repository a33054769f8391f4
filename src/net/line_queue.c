#include "net/line_queue.h"

#include "base/text.h"
#include "mud/mud.h"

#include <string.h>

enum {
    DELETE = 0x7F
};

/* Keeps the place of a line that was too long. No real line can hold it. */
static const char too_long_mark[] = "\n";

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

static void erase_character(Bytes *text)
{
    size_t length = text->length;
    while (length > 0 && continues_character(text->start[length - 1])) {
        length--;
    }
    bytes_keep_first(text, length > 0 ? length - 1 : 0);
}

static void end_line(LineQueue *queue)
{
    const char *line = queue->is_too_long ? too_long_mark : bytes_text(&queue->typing);
    bytes_add(&queue->waiting, line, strlen(line) + 1);
    line_queue_erase_line(queue);
}

bool line_queue_add(LineQueue *queue, char byte)
{
    bool is_ignored = byte == '\0' || byte == queue->other_half;
    queue->other_half = '\0';
    if (is_ignored) {
        return false;
    }
    if (byte == '\r' || byte == '\n') {
        queue->other_half = byte == '\r' ? '\n' : '\r';
        end_line(queue);
        return true;
    }
    if (byte == '\b' || byte == DELETE) {
        erase_character(&queue->typing);
    } else if (queue->typing.length < MUD_LINE_MAX) {
        bytes_add(&queue->typing, &byte, 1);
    } else {
        queue->is_too_long = true;
    }
    return false;
}

void line_queue_erase_line(LineQueue *queue)
{
    bytes_free(&queue->typing);
    queue->is_too_long = false;
}

LineResult line_queue_take(LineQueue *queue, Bytes *line)
{
    if (queue->waiting.length == 0) {
        *line = (Bytes){0};
        return LINE_NONE;
    }
    *line = bytes_of(queue->waiting.start);
    bytes_drop_first(&queue->waiting, line->length + 1);
    return text_equal(line->start, too_long_mark) ? LINE_TOO_LONG : LINE_TAKEN;
}

void line_queue_free(LineQueue *queue)
{
    bytes_free(&queue->waiting);
    bytes_free(&queue->typing);
}
