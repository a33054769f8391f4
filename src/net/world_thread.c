#include "net/world_thread.h"

#include "base/heap.h"
#include "db/campaign_file.h"
#include "model/account.h"
#include "net/seat.h"

#include <stdlib.h>

struct WorldThread {
    WorldThreadOptions options;
    uv_thread_t thread;
    Mud *mud;
    Seat *seats;
    Work work; /* for reading accounts; its arena lasts for one turn */
    Error error;
    int64_t file_version; /* when the seats' accounts were last checked */
    bool is_stopping;
};

static const char account_changed[] = "Your account has been changed or removed.\n";
static const char file_unreadable[] = "The campaign cannot be read just now. Try again soon.\n";

static void say_farewell(WorldThread *world, ClientId client, const char *text)
{
    mailbox_post(world->options.outbox, message_new(MESSAGE_FAREWELL, client, text));
}

static void vacate(WorldThread *world, Seat *seat)
{
    if (seat->player) {
        mud_leave(world->mud, seat->player);
        bytes_free(&seat->account);
        bytes_free(&seat->hash);
        *seat = (Seat){0};
    }
}

static void dismiss(WorldThread *world, Seat *seat, const char *reason)
{
    say_farewell(world, seat->client, reason);
    vacate(world, seat);
}

static void look_up(WorldThread *world, const Message *request)
{
    Account account;
    if (!account_look_up(&world->work, bytes_text(&request->text), &account)) {
        say_farewell(world, request->client, file_unreadable);
        return;
    }
    Message *answer = message_new(MESSAGE_ACCOUNT, request->client, "");
    answer->hash = bytes_of(text_or(account.password_hash, ""));
    mailbox_post(world->options.outbox, answer);
}

static void take_over(WorldThread *world, int64_t character)
{
    for (int i = 0; i < world->options.seats; i++) {
        Seat *seat = &world->seats[i];
        if (seat->player && seat->character == character) {
            dismiss(world, seat, "Another login has taken over your character.\n");
        }
    }
}

/* The account is read again, since it may have changed while the password was being checked. */
static void enter(WorldThread *world, Seat *seat, Message *request)
{
    Account account;
    bool is_read = account_look_up(&world->work, bytes_text(&request->text), &account);
    if (!is_read || !text_equal(account.password_hash, bytes_text(&request->hash))) {
        say_farewell(world, request->client, is_read ? account_changed : file_unreadable);
        return;
    }
    take_over(world, account.character.number);
    *seat = (Seat){
        .client = request->client,
        .outbox = world->options.outbox,
        .character = account.character.number,
        .account = bytes_of(account.name),
        .hash = bytes_take(&request->hash),
        .screen = request->screen,
    };
    Entrance entrance = {
        .character = seat->character,
        .account = bytes_text(&seat->account),
        .is_gm = account.is_gm,
        .listener = seat,
    };
    seat->player = mud_enter(world->mud, entrance);
}

/* A client's LEAVE comes before any message of the next in its slot, so the slot is enough. */
static void handle(WorldThread *world, Message *message)
{
    Seat *seat = &world->seats[message->client.slot];
    switch (message->type) {
    case MESSAGE_LOOK_UP:
        look_up(world, message);
        break;
    case MESSAGE_ENTER:
        enter(world, seat, message);
        break;
    case MESSAGE_LINE:
        if (seat->player && !seat->is_done) {
            mud_type(seat->player, bytes_text(&message->text));
        }
        break;
    case MESSAGE_SCREEN:
        seat->screen = message->screen;
        break;
    case MESSAGE_LEAVE:
        vacate(world, seat);
        break;
    case MESSAGE_STOP:
        world->is_stopping = true;
        break;
    default:
        break;
    }
}

/* Removing an account, or changing its password, also ends its play. */
static void dismiss_changed_accounts(WorldThread *world)
{
    int64_t version = 0;
    if (!db_outside_version(&world->work, &version) || version == world->file_version) {
        return;
    }
    for (int i = 0; i < world->options.seats; i++) {
        Seat *seat = &world->seats[i];
        if (!seat->player) {
            continue;
        }
        Account account;
        if (!account_look_up(&world->work, bytes_text(&seat->account), &account)) {
            return; /* the next turn tries again */
        }
        if (!text_equal(account.password_hash, bytes_text(&seat->hash))) {
            dismiss(world, seat, account_changed);
        }
    }
    world->file_version = version;
}

static int64_t now_ms(void)
{
    return (int64_t)(uv_hrtime() / 1000000U);
}

static void run(void *context)
{
    WorldThread *world = context;
    int sleep_ms = 0;
    while (!world->is_stopping) {
        /* All the lines that came during the last turn's sync share this turn's. */
        Message *message = mailbox_take(world->options.inbox, sleep_ms);
        dismiss_changed_accounts(world);
        for (; message; message = message_free(message)) {
            handle(world, message);
        }
        sleep_ms = mud_run(world->mud, now_ms());
        arena_reset(world->work.arena);
    }
    for (int i = 0; i < world->options.seats; i++) {
        vacate(world, &world->seats[i]);
    }
    mud_run(world->mud, now_ms());
    mailbox_post(world->options.outbox, message_new(MESSAGE_STOPPED, (ClientId){0}, ""));
}

static void free_parts(WorldThread *world)
{
    mud_free(world->mud);
    arena_free(world->work.arena);
    free(world->seats);
    free(world);
}

WorldThread *world_thread_start(WorldThreadOptions options)
{
    WorldThread *world = heap_alloc(sizeof *world);
    world->options = options;
    world->seats = heap_alloc((size_t)options.seats * sizeof(Seat));
    world->work = (Work){.db = options.db, .arena = arena_new(), .error = &world->error};
    MudOptions mud_options = {
        .deliver = seat_deliver,
        .is_shared = true,
        .round_ms = options.round_ms,
        .random = options.random,
    };
    world->mud = mud_new(options.db, mud_options);
    if (uv_thread_create(&world->thread, run, world) != 0) {
        free_parts(world);
        return NULL;
    }
    return world;
}

void world_thread_free(WorldThread *world)
{
    if (world) {
        uv_thread_join(&world->thread);
        free_parts(world);
    }
}
