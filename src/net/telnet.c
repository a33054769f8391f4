#include "net/telnet.h"

#include "net/limits.h"

#include <inttypes.h>
#include <libtelnet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    OPTION_CHARSET = 42,
    OPTION_GMCP = 201,
    OPTION_UNASSIGNED = 254,
    TYPES_TO_ASK = 3, /* MUD clients give their name, their terminal, and then MTTS flags */
};

/* ECHO is left out, so that a client cannot ask for it. So is SGA, since prompts end in GA.
 * Unless it is asked for BINARY, telnet(1) takes some bytes of UTF-8 for keys such as Ctrl-C. */
static const telnet_telopt_t options[] = {
    {TELNET_TELOPT_BINARY, TELNET_WONT, TELNET_DO}, {TELNET_TELOPT_TTYPE, TELNET_WONT, TELNET_DO},
    {TELNET_TELOPT_NAWS, TELNET_WONT, TELNET_DO},   {TELNET_TELOPT_EOR, TELNET_WILL, TELNET_DONT},
    {TELNET_TELOPT_MSSP, TELNET_WILL, TELNET_DONT}, {OPTION_CHARSET, TELNET_WILL, TELNET_DONT},
    {OPTION_GMCP, TELNET_WILL, TELNET_DONT},        {.telopt = -1}, /* the end */
};

static void send_option_text(Telnet *telnet, unsigned char option, const char *text)
{
    telnet_subnegotiation(telnet->codec, option, text, strlen(text));
}

#define MSSP_PAIR(name, value) "\001" name "\002" value

static void send_status(Telnet *telnet)
{
    char pairs[200];
    snprintf(pairs, sizeof pairs,
             MSSP_PAIR("NAME", "gmkit") MSSP_PAIR("PLAYERS", "%d") MSSP_PAIR("UPTIME", "%" PRId64)
                 MSSP_PAIR("CODEBASE", "gmkit " GMKIT_VERSION) MSSP_PAIR("UTF-8", "1"),
             telnet->status->players, telnet->status->started);
    send_option_text(telnet, TELNET_TELOPT_MSSP, pairs);
}

static void ask_type(Telnet *telnet)
{
    if (telnet->types_asked < TYPES_TO_ASK) {
        telnet->types_asked++;
        telnet_ttype_send(telnet->codec);
    }
}

static void settle_offer(Telnet *telnet, unsigned char option, bool is_agreed)
{
    if (option == TELNET_TELOPT_EOR) {
        telnet->takes_eor = is_agreed;
    } else if (option == OPTION_GMCP) {
        telnet->screen.takes_gmcp = is_agreed;
    } else if (option == TELNET_TELOPT_MSSP && is_agreed) {
        send_status(telnet);
    } else if (option == OPTION_CHARSET && is_agreed) {
        send_option_text(telnet, OPTION_CHARSET, "\001;UTF-8"); /* 1 is REQUEST */
    }
}

static void read_subnegotiation(Telnet *telnet, const struct subnegotiate_t *sub)
{
    const unsigned char *bytes = (const unsigned char *)sub->buffer;
    if (sub->telopt == TELNET_TELOPT_NAWS && sub->size == 4) {
        screen_learn_width(&telnet->screen, bytes[0] * 256 + bytes[1]);
    } else if (sub->telopt == TELNET_TELOPT_COMPRESS2) {
        /* libtelnet would inflate all that follows, though it was never agreed. */
        telnet->refusal = "This server takes no compression.\n";
    }
}

static void read_typing(Telnet *telnet, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (line_queue_add(&telnet->lines, bytes[i])) {
            telnet->is_at_prompt = false; /* the client's own echo has started a new line */
        }
    }
    if (telnet->lines.waiting.length > LIMIT_QUEUED_INPUT) {
        telnet->refusal = "Too much input: over 64 KiB of commands were waiting.\n";
    }
}

static void read_command(Telnet *telnet, unsigned char command)
{
    if (command == TELNET_EC) {
        line_queue_add(&telnet->lines, '\b');
    } else if (command == TELNET_EL || command == TELNET_IP) {
        line_queue_erase_line(&telnet->lines);
    }
}

static void on_event(telnet_t *codec, telnet_event_t *event, void *context)
{
    (void)codec;
    Telnet *telnet = context;
    switch (event->type) {
    case TELNET_EV_SEND:
        bytes_add(telnet->output, event->data.buffer, event->data.size);
        break;
    case TELNET_EV_DATA:
        read_typing(telnet, event->data.buffer, event->data.size);
        break;
    case TELNET_EV_IAC:
        read_command(telnet, event->iac.cmd);
        break;
    case TELNET_EV_DO:
    case TELNET_EV_DONT:
        settle_offer(telnet, event->neg.telopt, event->type == TELNET_EV_DO);
        break;
    case TELNET_EV_WILL:
        if (event->neg.telopt == TELNET_TELOPT_TTYPE) {
            ask_type(telnet);
        }
        break;
    case TELNET_EV_TTYPE:
        if (event->ttype.cmd == TELNET_TTYPE_IS) {
            screen_learn_type(&telnet->screen, event->ttype.name);
            ask_type(telnet);
        }
        break;
    case TELNET_EV_SUBNEGOTIATION:
        read_subnegotiation(telnet, &event->sub);
        break;
    case TELNET_EV_WARNING:
    case TELNET_EV_ERROR:
        /* libtelnet would pass on the rest of an over-long subnegotiation as typing. */
        telnet->refusal = "A telnet subnegotiation was malformed, or over 16 KiB.\n";
        break;
    default:
        break;
    }
}

void telnet_open(Telnet *telnet, Bytes *output, const ServerStatus *status)
{
    *telnet = (Telnet){.screen = screen_plain(), .output = output, .status = status};
    telnet->codec = telnet_init(options, on_event, 0, telnet);
    if (!telnet->codec) {
        abort();
    }
    for (const telnet_telopt_t *option = options; option->telopt >= 0; option++) {
        unsigned char offer = option->us == TELNET_WILL ? TELNET_WILL : TELNET_DO;
        telnet_negotiate(telnet->codec, offer, (unsigned char)option->telopt);
    }
}

void telnet_close(Telnet *telnet)
{
    telnet_free(telnet->codec);
    line_queue_free(&telnet->lines);
}

/* libtelnet parses these subnegotiations whether or not they were agreed. Nothing here needs them,
 * so they are renamed, and a stranger's bytes never reach those parsers. */
static unsigned char disarm(const Telnet *telnet, unsigned char byte)
{
    bool names_option = telnet->last_two[0] == TELNET_IAC && telnet->last_two[1] == TELNET_SB;
    bool is_parsed = byte == TELNET_TELOPT_ENVIRON || byte == TELNET_TELOPT_NEW_ENVIRON ||
                     byte == TELNET_TELOPT_MSSP || byte == TELNET_TELOPT_ZMP;
    return names_option && is_parsed ? OPTION_UNASSIGNED : byte;
}

/* A byte at a time, because libtelnet cannot be stopped partway through what it is given. */
void telnet_read(Telnet *telnet, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length && !telnet->refusal; i++) {
        unsigned char byte = disarm(telnet, (unsigned char)bytes[i]);
        telnet->last_two[0] = telnet->last_two[1];
        telnet->last_two[1] = byte;
        telnet_recv(telnet->codec, (const char *)&byte, 1);
    }
}

static void new_line(Telnet *telnet)
{
    telnet_send(telnet->codec, "\r\n", 2);
    telnet->is_at_prompt = false;
}

/* Not through telnet_printf, which corrupts long text. */
void telnet_say(Telnet *telnet, const char *lines)
{
    if (telnet->is_at_prompt) {
        new_line(telnet);
    }
    for (const char *end = strchr(lines, '\n'); end; end = strchr(lines, '\n')) {
        telnet_send(telnet->codec, lines, (size_t)(end - lines));
        new_line(telnet);
        lines = end + 1;
    }
}

void telnet_prompt(Telnet *telnet, const char *prompt)
{
    telnet_say(telnet, "");
    telnet_send(telnet->codec, prompt, strlen(prompt));
    telnet_iac(telnet->codec, telnet->takes_eor ? TELNET_EOR : TELNET_GA);
    telnet->is_at_prompt = true;
}

void telnet_gmcp(Telnet *telnet, const char *message)
{
    if (*message && telnet->screen.takes_gmcp) {
        send_option_text(telnet, OPTION_GMCP, message);
    }
}

/* A client stops its own echo when the server promises one. The promise is not kept. */
void telnet_hide_typing(Telnet *telnet)
{
    telnet_negotiate(telnet->codec, TELNET_WILL, TELNET_TELOPT_ECHO);
}

void telnet_show_typing(Telnet *telnet)
{
    telnet_negotiate(telnet->codec, TELNET_WONT, TELNET_TELOPT_ECHO);
    new_line(telnet); /* Enter was not echoed either */
}
