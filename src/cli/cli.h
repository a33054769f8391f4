/* One run of the command line, and what a subcommand is. */
#pragma once

#include "cli/options.h"
#include "game/game.h"
#include "report/table.h"

enum {
    STATUS_DONE = 0,
    STATUS_REFUSED = 1,
    STATUS_USAGE = 2,
    STATUS_PARTIAL = 3,
};

typedef enum {
    FORMAT_TEXT,
    FORMAT_JSON,
    FORMAT_CSV,
    FORMAT_MARKDOWN,
    FORMAT_HTML,
    FORMAT_DOT,
} Format;

typedef struct {
    const char *name;  /* without its dashes */
    const char *value; /* what to call its value, or NULL if it takes none */
    const char *help;
} Option;

typedef struct {
    const char *name;
    const char *value; /* "" for an option that takes none */
} GivenOption;

typedef enum {
    ACCESS_NONE,  /* needs no campaign, or opens it itself */
    ACCESS_READ,  /* runs inside a read transaction */
    ACCESS_WRITE, /* runs between game_begin and game_commit */
} Access;

typedef struct Verb Verb;

enum {
    ANY_NUMBER = -1
};

typedef struct {
    const char *name;
    const char *usage; /* what follows the name */
    const char *summary;
    const char *details; /* may be NULL */
    const char *example;
    const Option *options; /* ended by a NULL name; may be NULL */
    /* The fixed words that a shell offers. NULL if they are just those that start `usage`. */
    TextList (*choices)(Arena *arena);
    int choices_place; /* which word they are for, from 0 */
    int least_words;
    int most_words;
    Access access;
    bool writes_dot;
    bool takes_players;        /* it obeys `players`; any other refuses --players */
    bool (*prepare)(Cli *cli); /* may be NULL; runs before any lock is taken */
    bool (*run)(Cli *cli);
    /* May be NULL. Once there is a `state`, it runs last of all, after the transaction. */
    void (*finish)(Cli *cli, bool succeeded);
} Subcommand;

struct Cli {
    Work work;
    Game game;
    const Subcommand *command;
    const Verb *verb; /* if the subcommand has verbs, once it is prepared */
    TextList words;   /* after the subcommand's name */
    LIST(GivenOption) options;
    const char *path;
    bool path_given;
    Format format;
    bool players;  /* the result is for the players' eyes */
    Access access; /* the subcommand's, unless `prepare` changes it */
    void *state;   /* the subcommand's own */

    /* A subcommand leaves its result here, to be printed once its transaction has ended. */
    json_t *json;
    json_t *rows;      /* for CSV, where `json` is not an object or an array of them */
    TextList row_keys; /* for CSV, where there may be no rows to take them from */
    Document document;
    const char *dot;
    const char *undo_label; /* NULL leaves it to the events */
    int status;
};

bool cli_count_fits(size_t words, int least, int most);

/* A line to follow the usage where there are too many words, or else "". */
const char *cli_quoting_advice(size_t words, int most);

/* The words from `first` on as one text, so that a time or a name needs no quotes. */
const char *cli_phrase(const Cli *cli, size_t first);

/* The words from `first` on, as FIELD=VALUE. */
bool cli_assignments(Cli *cli, KindId kind, size_t first, Assignments *assignments);

typedef struct {
    KindId kind;
    Value record;
    size_t next_word;
} Subject;

/* Reads KIND REF from the first words. A campaign takes no REF. */
bool cli_subject(Cli *cli, bool whole_name, Subject *subject);

/* An exit has no name, so the two words from `first` on give its location and its direction. */
bool cli_exit(Cli *cli, size_t first, int64_t *id);

/* With --players, all that the subcommand reads from here on is the players' copy. */
bool cli_prepare_for_players(Cli *cli);
bool cli_read_players_copy(Cli *cli, bool for_handout);

/* Whether the result should be left in `json`, as against `document`. */
bool cli_wants_data(const Cli *cli);

/* A line of the result, for people. */
void cli_say(Cli *cli, const char *format, ...) PRINTF_LIKE(2, 3);

void cli_show_table(Cli *cli, const Table *table);

/* The result of a command each of whose events is a new record of this kind. */
bool cli_show_added(Cli *cli, KindId kind);

/* These say what the game has done, and add it to the JSON as `events`. The first is for events
 * that are sentences, as in a fight, and the second for those that are labels in the history. */
void cli_say_events(Cli *cli);
void cli_say_done(Cli *cli);
