/* The baseline for the simulator: the fight of scripts/benchmark/fights.py, with its numbers
 * built in and no rule that it does not need. Prints the party's share of wins, and the mean
 * rounds. */
#include "base/random.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SIDE_SIZE = 4,
    COUNT = 2 * SIDE_SIZE,
};

typedef struct {
    int hp;
    int ac;
    int attack;
    int sides;
    int bonus;
    int threat;
    int multiplier;
} Soldier;

static const Soldier soldiers[2] = {{24, 17, 6, 8, 3, 19, 2}, {22, 15, 5, 12, 4, 20, 3}};

typedef struct {
    Random random;
    int hp[COUNT];
    int order[COUNT];
    int standing[2];
} Melee;

static int roll(Melee *melee, int sides)
{
    return 1 + random_below(&melee->random, sides);
}

static void roll_initiative(Melee *melee)
{
    int rolls[COUNT];
    for (int who = 0; who < COUNT; who++) {
        melee->hp[who] = soldiers[who / SIDE_SIZE].hp;
        rolls[who] = roll(melee, 20 * 1024);
        int place = who;
        for (; place > 0 && rolls[melee->order[place - 1]] < rolls[who]; place--) {
            melee->order[place] = melee->order[place - 1];
        }
        melee->order[place] = who;
    }
    melee->standing[0] = melee->standing[1] = SIDE_SIZE;
}

static void hurt(Melee *melee, int who, int amount)
{
    melee->hp[who] -= amount;
    melee->standing[who / SIDE_SIZE] -= melee->hp[who] < 0;
}

static bool hits(int die, const Soldier *attacker, const Soldier *target)
{
    return die == 20 || (die > 1 && die + attacker->attack >= target->ac);
}

static void take_turn(Melee *melee, int who)
{
    int foes = 1 - who / SIDE_SIZE;
    int target = foes * SIDE_SIZE - 1;
    for (int left = roll(melee, melee->standing[foes]); left > 0;) {
        left -= melee->hp[++target] >= 0;
    }
    const Soldier *attacker = &soldiers[1 - foes];
    int die = roll(melee, 20);
    if (hits(die, attacker, &soldiers[foes])) {
        bool is_critical =
            die >= attacker->threat && hits(roll(melee, 20), attacker, &soldiers[foes]);
        int damage = 0;
        for (int i = is_critical ? attacker->multiplier : 1; i > 0; i--) {
            damage += roll(melee, attacker->sides) + attacker->bonus;
        }
        hurt(melee, target, damage);
    }
    if (melee->hp[who] == 0) {
        hurt(melee, who, 1);
    }
}

/* Gives the rounds that it took. */
static int fight(Melee *melee)
{
    roll_initiative(melee);
    for (int round = 1;; round++) {
        for (int turn = 0; turn < COUNT; turn++) {
            if (melee->hp[melee->order[turn]] >= 0) {
                take_turn(melee, melee->order[turn]);
            }
            if (melee->standing[0] == 0 || melee->standing[1] == 0) {
                return round;
            }
        }
    }
}

int main(int count, char **arguments)
{
    int64_t runs = count > 1 ? strtoll(arguments[1], NULL, 10) : 1;
    Melee melee = {0};
    int64_t wins = 0;
    int64_t rounds = 0;
    for (int64_t run = 0; run < runs; run++) {
        rounds += fight(&melee);
        wins += melee.standing[0] > 0;
    }
    printf("{\"party_wins\": %f, \"rounds_mean\": %f}\n", (double)wins / (double)runs,
           (double)rounds / (double)runs);
    return 0;
}
