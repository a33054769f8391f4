/* A shape at its real size. Lengths are whole hundredths of an inch, so that fits are exact. */
#pragma once

#include "base/error.h"
#include "rules/shape/shape.h"
#include "rules/sheet/creature.h"

enum {
    INCH = 100,
    LENGTH_MAX_IN = 99999,
};

typedef struct {
    Shape shape;    /* trimmed, with some matter */
    int64_t length; /* of its longest side */
} Solid;

/* What is known of a thing that has no shape, or no length. */
typedef struct {
    const char *type;        /* "weapon"; may be NULL */
    const char *damage_type; /* "P or S"; may be NULL */
    bool is_axe;
    bool is_light;
    bool is_two_handed;
    double pounds; /* of one; 0 when not known */
    int size;
} Sketch;

Shape sketch_shape(const Sketch *sketch);
int64_t sketch_length(const Sketch *sketch, const Shape *shape);

/* Takes "42", "7.5", "1/2 in." and 30". */
bool length_parse(const char *text, int64_t *length);
int64_t length_from_inches(double inches);

/* Each step of size doubles a length. */
int64_t length_resized(int64_t length, int from_size, int to_size);

/* "42 x 11.45 x 3.82 in.", the longest first. */
const char *solid_measures(Arena *arena, const Solid *solid);
