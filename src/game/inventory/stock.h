/* The items and people that steps on items touch, copied into memory. The owner, whose things they
 * are, is a character, a location or a container. */
#pragma once

#include "game/inventory/ledger.h"
#include "game/step.h"
#include "model/creature/character.h"

/* What a location holds beyond this many stacks is counted, and not listed. */
enum {
    STOCK_LISTED_MAX = 250
};

typedef struct {
    Handle handle;
    Record *item;
    bool was_held;    /* by the owner, at some point */
    Handle left_from; /* the owner's container that it was last in, or 0 */
    bool destroyed;
} Stack;

typedef struct {
    Character *character;
    Record before; /* as it would be without the steps */
} Person;

typedef struct {
    int64_t value_cp;
    double weight_lb;
} Holdings;

typedef struct {
    Work *work;
    const Record *owner;
    Character *actor; /* the owner, if that is a character */
    LIST(Stack *) stacks;
    LIST(Person *) people; /* the actor comes first */
    int64_t unlisted;
    Holdings before; /* the steps */
    Ledger ledger;
    bool is_loot; /* what is sold is then paid for into the takings, and not into a purse */
    int64_t takings_cp;
} Stock;

/* A location or an item is taken as it is given, which may be with changes that are not saved. */
bool stock_open_character(Work *work, int64_t id, Stock *stock);
bool stock_open_location(Work *work, const Record *location, Stock *stock);
bool stock_open_item(Work *work, Record *item, Stock *stock);

/* Between these two, stock_play plays one step, or refuses it and changes nothing. The end derives
 * everybody's sheet. */
void stock_begin_steps(Stock *stock);
bool stock_play(Stock *stock, const Step *step, Outcome *outcome);
void stock_end_steps(Stock *stock);

/* Writes the items, characters and ledger, and merges stacks that have become identical. */
bool stock_write(Stock *stock);

/* Among the stacks in memory, or NULL. */
Stack *stock_find(const Stock *stock, Handle handle);
/* The same, but it reads the item and what surrounds it from the file if need be. */
bool stock_fetch(Stock *stock, Handle handle, Stack **stack);
bool stock_fetch_person(Stock *stock, int64_t id, Character **character);
/* The record of one of the people in memory, or NULL. */
const Record *stock_person(const Stock *stock, int64_t id);
Stack *stock_add(Stock *stock, Handle handle, Record *item);

Stack *stock_container_of(const Stock *stock, const Stack *stack);
const Stack *stock_outermost(const Stock *stock, const Stack *stack);
bool stock_is_within(const Stock *stock, const Stack *stack, const Stack *outer);
/* The id of the character that carries it at any depth, or 0. */
int64_t stock_carrier(const Stock *stock, const Stack *stack);
/* Whether the owner has it, at any depth. */
bool stock_holds(const Stock *stock, const Stack *stack);
/* What a character has equipped, leaving out `besides`, which may be NULL. */
RecordList stock_worn(const Stock *stock, int64_t holder, const Record *besides);
Holdings stock_holdings(const Stock *stock);
/* Where the owner is, or 0. */
int64_t stock_location(const Stock *stock);
/* Marks what the owner has now, so that it stays in view when a step takes it away. */
void stock_note_holdings(Stock *stock);

/* Derives a character's sheet from the stacks as they now lie. */
void stock_derive(const Stock *stock, Character *character);

typedef struct {
    const Stack *stack;
    int depth;
    bool gone; /* the owner no longer has it */
} StockRow;

typedef LIST(StockRow) StockRows;

/* What the owner has or did have, by name, with contents under their containers. */
StockRows stock_rows(Arena *arena, const Stock *stock);

/* An item's place, in a form that tells whether it has moved. */
const char *stock_origin(Arena *arena, const Record *item);
