/* The bytes that a client sends, without a socket. Each line is said back to it. */
#include "harness.h"

#include "base/unicode.h"
#include "mud/mud.h"
#include "net/limits.h"
#include "net/telnet.h"

#include <string.h>

enum {
    GREETING_BYTES = 64,
    ANSWER_BYTES_PER_BYTE = 20, /* the MSSP status, for the six bytes that ask for it anew */
};

static void take_lines(Telnet *telnet, Buffer *heard)
{
    Bytes line;
    for (LineResult result = line_queue_take(&telnet->lines, &line); result != LINE_NONE;
         result = line_queue_take(&telnet->lines, &line)) {
        const char *text = result == LINE_TAKEN ? bytes_text(&line) : "(too long)";
        REQUIRE(strlen(text) <= MUD_LINE_MAX && !strpbrk(text, "\r\n\b\x7F"));
        const char *shown = unicode_printable(arena, text);
        REQUIRE(is_safe_for_terminal(shown));
        telnet_say(telnet, text_format(arena, "%s\n", shown));
        telnet_prompt(telnet, "> ");
        buffer_format(heard, "%s\n", text);
        bytes_free(&line);
    }
}

/* All that the server makes of the input, when it comes in packets of this size. */
static const char *heard_in_packets(Input input, size_t size)
{
    static const ServerStatus status = {.players = 3, .started = 1700000000};
    Bytes output = {0};
    Telnet telnet;
    Buffer heard = {.arena = arena};
    telnet_open(&telnet, &output, &status);
    for (size_t done = 0; done < input.length; done += size) {
        size_t length = input.length - done < size ? input.length - done : size;
        telnet_read(&telnet, input.bytes + done, length);
        REQUIRE(output.length <= GREETING_BYTES + ANSWER_BYTES_PER_BYTE * (length + 6));
        REQUIRE(telnet.lines.typing.length <= MUD_LINE_MAX);
        REQUIRE_WITHIN(telnet.screen.width, 20, 250);
        take_lines(&telnet, &heard);
        bytes_free(&output);
    }
    buffer_format(&heard, "%d %d %d %s", telnet.screen.width, telnet.screen.has_color,
                  telnet.screen.takes_gmcp, text_or(telnet.refusal, ""));
    telnet_close(&telnet);
    bytes_free(&output);
    return buffer_text(&heard);
}

void fuzz(Input input)
{
    /* Packets of more than the queue holds are refused, however harmless they are in pieces. */
    REQUIRE_SAME(heard_in_packets(input, 7), heard_in_packets(input, LIMIT_QUEUED_INPUT / 2));
}
