/* One connection's telnet protocol, with no I/O: bytes in to lines, and text out to bytes. */
#pragma once

#include "net/line_queue.h"
#include "net/screen.h"

/* All that MSSP tells to strangers. */
typedef struct {
    int players;
    int64_t started; /* Unix time */
} ServerStatus;

typedef struct {
    LineQueue lines;
    Screen screen;
    const char *refusal; /* once set, nothing more is read, and the client must go */

    struct telnet_t *codec;
    Bytes *output;
    const ServerStatus *status;
    unsigned char last_two[2]; /* of the bytes received */
    int types_asked;
    bool takes_eor;
    bool is_at_prompt;
} Telnet;

/* Offers the options. Nothing waits for the answers, since many clients give none. */
void telnet_open(Telnet *telnet, Bytes *output, const ServerStatus *status);
void telnet_close(Telnet *telnet);

void telnet_read(Telnet *telnet, const char *bytes, size_t length);

/* Whole lines, each ended by \n. They start below any prompt. */
void telnet_say(Telnet *telnet, const char *lines);
void telnet_prompt(Telnet *telnet, const char *prompt);

/* An empty message is not sent. */
void telnet_gmcp(Telnet *telnet, const char *message);

void telnet_hide_typing(Telnet *telnet);
void telnet_show_typing(Telnet *telnet);
