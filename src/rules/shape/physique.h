/* A creature's body, as openings and garments meet it. */
#pragma once

#include "rules/shape/shape_turn.h"
#include "rules/shape/solid.h"

typedef struct {
    int size;
    bool is_quadruped;
} Physique;

/* The block that it fills when it squeezes, which is three quarters of its measures. */
Solid physique_squeezed(Physique physique);

/* What a slot's garments go around, on a Medium biped. */
typedef struct {
    const char *slot;
    int girth_in;  /* 0 where they only hang or rest */
    int length_in; /* of a usual garment */
    bool is_trunk;
} BodyPart;

/* NULL for a slot in which things are held or stowed, and not worn. */
const BodyPart *body_part_of(const char *slot);

typedef enum {
    WEAR_FITS,
    WEAR_TOO_TIGHT,
    WEAR_TOO_LOOSE,
    WEAR_WRONG_FORM,
} Wear;

/* Turns the garment so that its hollow runs along the body, and lays the two over each other.
 * One with no hollow is judged by its length. */
Wear garment_overlay(const Solid *garment, const BodyPart *part, Physique physique,
                     Orientation *orientation);
