/* All that the event loop and the world's thread say to each other. They share nothing else. */
#pragma once

#include "net/bytes.h"
#include "net/screen.h"

#include <uv.h>

/* A slot is used again after its client has gone; the serial number tells them apart. */
typedef struct {
    int slot;
    uint64_t serial;
} ClientId;

typedef enum {
    /* To the world. */
    MESSAGE_LOOK_UP, /* `text` is an account's name */
    MESSAGE_ENTER,   /* the same, with the `hash` that the password matched, and the `screen` */
    MESSAGE_LINE,    /* `text` was typed */
    MESSAGE_SCREEN,
    MESSAGE_LEAVE,
    MESSAGE_STOP,

    /* To the loop. */
    MESSAGE_ACCOUNT,  /* its `hash`, which is empty if there is no such account */
    MESSAGE_REPLY,    /* `text`, `prompt`, `vitals`, `room` and `answers` */
    MESSAGE_FAREWELL, /* `text` is the last that the client is told */
    MESSAGE_STOPPED,
} MessageType;

typedef struct Message {
    struct Message *next;
    MessageType type;
    ClientId client;
    Bytes text;
    Bytes hash;
    Screen screen;
    Bytes prompt;
    Bytes vitals; /* these two are GMCP, and may be empty */
    Bytes room;
    bool answers;
} Message;

Message *message_new(MessageType type, ClientId client, const char *text);

/* Gives the next one. */
Message *message_free(Message *message);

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
