/* What one client may ask of the server. docs/limits.md states them all. */
#pragma once

enum {
    LIMIT_QUEUED_INPUT = 64 * 1024, /* bytes */
    LIMIT_UNREAD_OUTPUT = 256 * 1024,
    LIMIT_LOGIN_TRIES = 3,
    LIMIT_HASHES_AT_ONCE = 2,
    FAILED_LOGIN_PAUSE_MS = 1000,

    /* These two can be set. */
    DEFAULT_CONNECTIONS = 2000,
    DEFAULT_LOGIN_SECONDS = 60,
};
