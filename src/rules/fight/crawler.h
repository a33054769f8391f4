/* The four numbers that the crawler rules go by. */
#pragma once

#include "rules/sheet/routine.h"

typedef enum {
    CRAWLER_HEALTH,
    CRAWLER_ATTACK,
    CRAWLER_DEFENSE,
    CRAWLER_DEXTERITY,
    CRAWLER_STAT_COUNT,
} CrawlerStat;

enum {
    DEPTH_MAX = 14
};

/* The d20 numbers that they follow from, unless they are typed. */
typedef struct {
    int max_hp;
    int ac;
    int dex;
    RoutineList routines;
} CrawlerBasis;

int crawler_stat(CrawlerStat stat, CrawlerBasis basis);

/* 1 for a depth of 0, which is none. */
int depth_multiplier(int depth);
