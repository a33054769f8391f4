/* All that a GM needs of one zone at the table. */
#pragma once

#include "model/creature/character.h"
#include "model/world/encounter.h"
#include "report/document.h"
#include "report/json.h"
#include "report/map/plan.h"

typedef struct {
    const Room *room; /* with its number */
    Record *location;
    RecordList exits;
    LIST(Character *) npcs; /* the living, by group and then by falling CR */
    RecordList items;       /* lying there, at any depth */
    RecordList cues;
} KeyedRoom;

typedef struct {
    int64_t group;
    const Room *room;
    EncounterRating rating;
} KeyedEncounter;

typedef struct {
    bool for_players; /* then it has no NPCs, items, cues, encounters or treasure */
    Record *zone;
    Graph graph;
    MapPlan plan;
    LIST(KeyedRoom) rooms; /* by number */
    LIST(KeyedEncounter) encounters;
    RatingScale scale;
    json_t *treasure; /* the zone's part of the treasure report, or NULL */
} Booklet;

/* For players, the work must be on their copy. Release it even after a failure. */
bool booklet_load(Work *work, int64_t zone, bool for_players, Booklet *booklet);
void booklet_release(Booklet *booklet);

enum {
    MAP_AS_FIGURES = 0 /* in place of the width of a map in characters */
};

bool booklet_to_document(Work *work, const Booklet *booklet, int map_width, Document *document);

/* {zone, rooms, encounters, treasure}. The caller releases it, even after a failure. */
bool booklet_to_json(Work *work, const Booklet *booklet, json_t **json);
