/* The items and people that an inventory change touches, copied into memory. Steps are played
 * here and only read the file, so a form's preview needs no lock; a commit plays the same steps
 * under the lock, and then writes the result. */
#pragma once

#include "game/game.h"
#include "model/character.h"

typedef struct {
    Handle handle;
    Record *item;
    bool was_carried; /* by the actor, at some point */
    Handle left_from; /* the actor's container that it was last in, or 0 */
} Stack;

typedef struct {
    Character *character;
    Record before; /* as it would be without the steps */
} Person;

/* What became of one step. */
typedef struct {
    Handle stack;        /* that it acted on; 0 if it failed */
    Handle displaced;    /* from a slot, or 0 */
    const char *text;    /* "drop 2 Torch at Old Mill" */
    const char *note;    /* "drop at Old Mill" */
    const char *problem; /* why it cannot be done, or NULL */
} Outcome;

typedef struct {
    Work *work;
    Character *actor;
    LIST(Stack *) stacks;
    LIST(Person *) people; /* the actor comes first */
    LIST(Outcome) outcomes;
} Stock;

/* Plays a command's assignments and steps, and derives everybody's sheet. A step that is refused
 * is passed over and has a `problem`; it is not a failure of the plan. */
bool stock_plan(Work *work, const Command *command, Stock *stock);

/* Writes the items and characters, and merges stacks that have become identical. */
bool stock_write(Stock *stock);

/* Among the stacks in memory, or NULL. */
Stack *stock_find(const Stock *stock, Handle handle);

/* The same, but it reads the item and what surrounds it from the file if need be. */
bool stock_fetch(Stock *stock, Handle handle, Stack **stack);
bool stock_fetch_person(Stock *stock, int64_t id, Character **character);
Stack *stock_add(Stock *stock, Handle handle, Record *item);

Stack *stock_container_of(const Stock *stock, const Stack *stack);
bool stock_is_within(const Stock *stock, const Stack *stack, const Stack *outer);

/* The id of the character that carries it at any depth, or 0. */
int64_t stock_carrier(const Stock *stock, const Stack *stack);

/* Derives a character's sheet from the stacks as they now lie. */
void stock_derive(const Stock *stock, Character *character);

typedef struct {
    const Stack *stack;
    int depth;
    bool gone; /* dropped or traded away */
} StockRow;

typedef LIST(StockRow) StockRows;

/* What the actor carries or did carry, by name, with contents under their containers. */
StockRows stock_rows(const Stock *stock);

/* An item's place, in a form that tells whether it has moved. */
const char *stock_origin(Arena *arena, const Record *item);

/* Plays one step, or refuses it and changes nothing. */
bool stock_play(Stock *stock, const Step *step, Outcome *outcome);
