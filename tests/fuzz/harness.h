/* What every fuzzing target starts with. libFuzzer drives it, or else replay.c does. */
#pragma once

#include "db/db.h"

typedef struct {
    const char *bytes; /* a NUL follows them, so as text they end at the first */
    size_t length;
} Input;

/* Each target defines this. */
void fuzz(Input input);

/* Defined only where something slow must be done before the first input is timed. */
void fuzz_prepare(void) __attribute__((weak));

int LLVMFuzzerInitialize(const int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

/* Emptied after each input. */
extern Arena *arena;

/* Never emptied. */
Arena *lasting_arena(void);

/* A broken property aborts, which makes libFuzzer keep the input. */
#define REQUIRE(property) ((property) ? (void)0 : give_up(__FILE__, __LINE__, #property, ""))
#define REQUIRE_SAME(a, b) require_same(__FILE__, __LINE__, (a), (b))
#define REQUIRE_UNSAID(text, phrase) \
    (volunteers(text, phrase) ? give_up(__FILE__, __LINE__, "never " #phrase, text) : (void)0)
#define REQUIRE_WITHIN(number, low, high) REQUIRE((number) >= (low) && (number) <= (high))

/* For what has no reason to fail, and fills `error` if it does. */
#define REQUIRE_DONE(call, error) \
    ((call) ? (void)0 : give_up(__FILE__, __LINE__, #call, (error)->message))

_Noreturn void give_up(const char *file, int line, const char *what, const char *detail);
void require_same(const char *file, int line, const char *a, const char *b);

bool is_utf8(const char *text);

/* UTF-8 without control characters, other than line breaks. */
bool is_safe_for_terminal(const char *text);

/* Whether the text has the phrase of its own accord. libFuzzer learns what is searched for and puts
 * it into inputs, which a message may then quote. */
bool volunteers(const char *text, const char *phrase);

/* A refusal with a reason: neither silence, nor a failure of the file. */
bool is_refusal(const Error *error);

void for_each_line(const char *text, void (*check)(const char *line));

/* Takes the first line off the input. Targets read their settings from it. */
const char *take_heading(Input *input);
