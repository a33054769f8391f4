/* All that the event loop and the world's thread say to each other. They share nothing else. */
#pragma once

#include "net/bytes.h"
#include "net/screen.h"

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
