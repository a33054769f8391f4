#include "net/message.h"

#include "base/heap.h"

#include <stdlib.h>

Message *message_new(MessageType type, ClientId client, const char *text)
{
    Message *message = heap_alloc(sizeof *message);
    *message = (Message){.type = type, .client = client, .text = bytes_of(text)};
    return message;
}

Message *message_free(Message *message)
{
    Message *next = message->next;
    bytes_free(&message->text);
    bytes_free(&message->hash);
    bytes_free(&message->prompt);
    bytes_free(&message->vitals);
    bytes_free(&message->room);
    free(message);
    return next;
}
