#include "net/client.h"

#include "base/heap.h"
#include "net/connection.h"
#include "net/limits.h"

#include <stdlib.h>

enum {
    FAREWELL_PATIENCE_MS = 10000,
    HASTY_PATIENCE_MS = 500,
};

typedef enum {
    STAGE_NAME,
    STAGE_PASSWORD,
    STAGE_CHECKING,
    STAGE_PENALTY, /* the password was wrong, but the client has yet to be told */
    STAGE_READY,
    STAGE_BUSY, /* the world has its line */
    STAGE_ENDED,
} Stage;

struct Client {
    Lobby *lobby;
    ClientId id;
    Stage stage;
    Connection connection;
    Telnet telnet;
    Bytes prompt; /* the latest */
    Bytes name;
    Bytes password; /* until the gate has it */
    Bytes hash;
    int failures;
};

static bool is_playing(const Client *client)
{
    return client->stage == STAGE_READY || client->stage == STAGE_BUSY;
}

static void tell_world(Client *client, MessageType type, const char *text)
{
    Message *message = message_new(type, client->id, text);
    message->screen = client->telnet.screen;
    message->hash = bytes_take(&client->hash); /* there is one only on entering */
    mailbox_post(client->lobby->world, message);
}

static void withdraw(Client *client)
{
    if (is_playing(client)) {
        tell_world(client, MESSAGE_LEAVE, "");
        client->lobby->status.players--;
    } else if (client->stage == STAGE_CHECKING) {
        gate_cancel(client->lobby->gate, client->id);
    }
    client->stage = STAGE_ENDED;
}

static void end(Client *client, const char *farewell)
{
    if (client->stage == STAGE_ENDED) {
        return;
    }
    if (client->stage == STAGE_PASSWORD) {
        telnet_show_typing(&client->telnet);
    }
    withdraw(client);
    telnet_say(&client->telnet, farewell);
    connection_end(&client->connection, FAREWELL_PATIENCE_MS);
}

static void prompt(Client *client, const char *text)
{
    bytes_free(&client->prompt);
    client->prompt = bytes_of(text);
    telnet_prompt(&client->telnet, text);
}

static void ask_name(Client *client)
{
    client->stage = STAGE_NAME;
    bytes_free(&client->name);
    bytes_free(&client->hash);
    prompt(client, "Account: ");
    connection_set_alarm(&client->connection, client->lobby->login_seconds * 1000);
}

static void use_line(Client *client, Bytes *line)
{
    if (client->stage == STAGE_READY) {
        client->stage = STAGE_BUSY;
        tell_world(client, MESSAGE_LINE, bytes_text(line));
    } else if (client->stage == STAGE_PASSWORD) {
        client->stage = STAGE_CHECKING;
        client->password = bytes_take(line);
        telnet_show_typing(&client->telnet);
        tell_world(client, MESSAGE_LOOK_UP, bytes_text(&client->name));
    } else if (line->length > 0) {
        client->stage = STAGE_PASSWORD;
        client->name = bytes_take(line);
        telnet_hide_typing(&client->telnet);
        prompt(client, "Password: ");
    } else {
        telnet_prompt(&client->telnet, bytes_text(&client->prompt));
    }
}

/* A client that is behind with its reading gets no more answers until it has caught up. */
static bool can_take_line(const Client *client)
{
    bool is_asked = client->stage == STAGE_NAME || client->stage == STAGE_PASSWORD ||
                    client->stage == STAGE_READY;
    return is_asked && client->connection.unsent.length == 0;
}

static void take_line(Client *client)
{
    Bytes line;
    LineResult result = line_queue_take(&client->telnet.lines, &line);
    if (result == LINE_TAKEN) {
        use_line(client, &line);
    } else if (result == LINE_TOO_LONG) {
        telnet_say(&client->telnet,
                   "That line is too long, and was ignored: the limit is 4 KiB.\n");
        telnet_prompt(&client->telnet, bytes_text(&client->prompt));
    } else if (client->connection.has_sent_all) {
        end(client, "");
    }
    bytes_free(&line);
}

/* Everything that happens to a client ends here. */
static void move_on(Client *client)
{
    connection_flush(&client->connection);
    if (can_take_line(client)) {
        take_line(client);
        connection_flush(&client->connection);
    }
}

/* Asked before adding more, so that one long answer is never too much. */
static bool keeps_up(Client *client)
{
    if (client->connection.unsent.length <= LIMIT_UNREAD_OUTPUT) {
        return true;
    }
    bytes_free(&client->connection.unsent);
    end(client, "Too much output: over 256 KiB of it was left unread.\n");
    return false;
}

static void on_received(void *owner, const char *bytes, size_t length)
{
    Client *client = owner;
    if (!keeps_up(client)) {
        return;
    }
    Screen before = client->telnet.screen;
    telnet_read(&client->telnet, bytes, length);
    if (client->telnet.refusal) {
        end(client, client->telnet.refusal);
    } else if (is_playing(client) && !screen_equal(before, client->telnet.screen)) {
        tell_world(client, MESSAGE_SCREEN, "");
    }
    move_on(client);
}

static void on_changed(void *owner)
{
    move_on(owner);
}

static void on_alarm(void *owner)
{
    Client *client = owner;
    if (client->stage != STAGE_PENALTY) {
        end(client, "The time to log in has run out.\n");
        return;
    }
    telnet_say(&client->telnet, "Wrong account or password.\n");
    if (++client->failures < LIMIT_LOGIN_TRIES) {
        ask_name(client);
        move_on(client);
    } else {
        end(client, "Too many failed logins.\n");
    }
}

static void on_closed(void *owner)
{
    Client *client = owner;
    withdraw(client);
    client->lobby->slots[client->id.slot] = NULL;
    telnet_close(&client->telnet);
    bytes_free(&client->prompt);
    bytes_free(&client->name);
    bytes_free(&client->password);
    bytes_free(&client->hash);
    free(client);
}

static void turn_away(uv_stream_t *listener)
{
    static const ConnectionEvents events = {.closed = free};
    Connection *connection = heap_alloc(sizeof *connection);
    connection_accept(connection, listener, &events, connection);
    connection->unsent = bytes_of("The server is full: too many connections. Try later.\r\n");
    connection_end(connection, HASTY_PATIENCE_MS);
}

void client_accept(Lobby *lobby, uv_stream_t *listener)
{
    static const ConnectionEvents events = {on_received, on_changed, on_alarm, on_closed};
    int slot = 0;
    while (slot < lobby->slot_count && lobby->slots[slot]) {
        slot++;
    }
    if (slot == lobby->slot_count) {
        turn_away(listener);
        return;
    }
    Client *client = lobby->slots[slot] = heap_alloc(sizeof *client);
    client->lobby = lobby;
    client->id = (ClientId){slot, ++lobby->last_serial};
    connection_accept(&client->connection, listener, &events, client);
    telnet_open(&client->telnet, &client->connection.unsent, &lobby->status);
    telnet_say(&client->telnet,
               "Welcome to gmkit. Log in with the account that your GM gave you.\n\n");
    ask_name(client);
    move_on(client);
}

Client *client_find(const Lobby *lobby, ClientId id)
{
    Client *client = lobby->slots[id.slot];
    bool is_there = client && client->id.serial == id.serial && client->stage != STAGE_ENDED;
    return is_there ? client : NULL;
}

static void check_password(Client *client, Bytes hash)
{
    client->hash = hash;
    LoginAttempt attempt = {
        .client = client->id,
        .peer = connection_peer(&client->connection),
        .name = bytes_text(&client->name),
        .password = bytes_text(&client->password),
        .hash = bytes_text(&client->hash),
    };
    gate_check(client->lobby->gate, &attempt);
    bytes_free(&client->password);
}

void client_take_verdict(Client *client, bool matches)
{
    if (!matches) {
        client->stage = STAGE_PENALTY;
        connection_set_alarm(&client->connection, FAILED_LOGIN_PAUSE_MS);
        return;
    }
    client->stage = STAGE_BUSY;
    client->lobby->status.players++;
    connection_clear_alarm(&client->connection);
    tell_world(client, MESSAGE_ENTER, bytes_text(&client->name));
}

static void show_reply(Client *client, const Message *reply)
{
    telnet_gmcp(&client->telnet, bytes_text(&reply->vitals));
    telnet_gmcp(&client->telnet, bytes_text(&reply->room));
    telnet_say(&client->telnet, bytes_text(&reply->text));
    prompt(client, bytes_text(&reply->prompt));
    if (reply->answers) {
        client->stage = STAGE_READY;
    }
    move_on(client);
}

void client_receive(Client *client, Message *message)
{
    if (message->type == MESSAGE_ACCOUNT) {
        check_password(client, bytes_take(&message->hash));
    } else if (message->type == MESSAGE_FAREWELL) {
        end(client, bytes_text(&message->text));
    } else if (keeps_up(client)) {
        show_reply(client, message);
    }
}

void client_dismiss_all(Lobby *lobby, const char *farewell)
{
    for (int i = 0; i < lobby->slot_count; i++) {
        if (lobby->slots[i]) {
            end(lobby->slots[i], farewell);
            connection_end(&lobby->slots[i]->connection, HASTY_PATIENCE_MS);
        }
    }
}
