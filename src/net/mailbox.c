#include "net/mailbox.h"

#include <stdlib.h>

void mailbox_open(Mailbox *mailbox, uv_async_t *bell)
{
    *mailbox = (Mailbox){.bell = bell};
    if (uv_mutex_init(&mailbox->lock) != 0 || uv_cond_init(&mailbox->has_mail) != 0) {
        abort(); /* out of memory */
    }
}

void mailbox_close(Mailbox *mailbox)
{
    while (mailbox->first) {
        mailbox->first = message_free(mailbox->first);
    }
    uv_cond_destroy(&mailbox->has_mail);
    uv_mutex_destroy(&mailbox->lock);
}

void mailbox_post(Mailbox *mailbox, Message *message)
{
    uv_mutex_lock(&mailbox->lock);
    if (mailbox->first) {
        mailbox->last->next = message;
    } else {
        mailbox->first = message;
    }
    mailbox->last = message;
    uv_mutex_unlock(&mailbox->lock);

    if (mailbox->bell) {
        uv_async_send(mailbox->bell);
    } else {
        uv_cond_signal(&mailbox->has_mail);
    }
}

Message *mailbox_take(Mailbox *mailbox, int patience_ms)
{
    uv_mutex_lock(&mailbox->lock);
    if (!mailbox->first && patience_ms < 0) {
        uv_cond_wait(&mailbox->has_mail, &mailbox->lock);
    } else if (!mailbox->first && patience_ms > 0) {
        uint64_t nanoseconds = (uint64_t)patience_ms * 1000000U;
        (void)uv_cond_timedwait(&mailbox->has_mail, &mailbox->lock, nanoseconds);
    }
    Message *messages = mailbox->first;
    mailbox->first = NULL;
    uv_mutex_unlock(&mailbox->lock);
    return messages;
}
