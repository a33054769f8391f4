/* Carries messages from one thread to another. */
#pragma once

#include "net/message.h"

#include <uv.h>

typedef struct {
    uv_mutex_t lock;
    uv_cond_t has_mail;
    uv_async_t *bell; /* for a reader that is an event loop; else NULL */
    Message *first;
    Message *last;
} Mailbox;

void mailbox_open(Mailbox *mailbox, uv_async_t *bell);
void mailbox_close(Mailbox *mailbox);

/* The message is the reader's from now on. */
void mailbox_post(Mailbox *mailbox, Message *message);

/* All the messages, oldest first. If there are none, it waits up to `patience_ms` for one, or for
 * ever if that is negative. It may give up early. */
Message *mailbox_take(Mailbox *mailbox, int patience_ms);
