#include "rules/shape/solid.h"

#include "base/scan.h"
#include "rules/shape/shape_text.h"

#include <math.h>

#define CUBIC_INCHES_PER_POUND 28.0 /* as water has */

/* A length of 0 comes from the weight. */
static const struct {
    const char *type;
    Cell block;
    int inches;
} usual_blocks[] = {
    {"armor", {{3, 4, 2}}, 28}, {"clothing", {{3, 4, 1}}, 0}, {"coins", {{8, 8, 1}}, 1},
    {"potion", {{1, 3, 1}}, 4}, {"scroll", {{1, 8, 1}}, 8},   {"shield", {{8, 10, 1}}, 28},
    {"wand", {{1, 11, 1}}, 10}, {"rune", {{3, 4, 1}}, 3},     {"container", {{5, 3, 3}}, 0},
    {"tool", {{2, 5, 1}}, 0},   {NULL, {{2, 3, 2}}, 0},
};

static size_t usual_block(const Sketch *sketch)
{
    size_t i = 0;
    while (usual_blocks[i].type && !text_equal(usual_blocks[i].type, sketch->type)) {
        i++;
    }
    return i;
}

static bool deals(const Sketch *sketch, const char *letter, const char *word)
{
    return has_word(sketch->damage_type, letter) || has_word(sketch->damage_type, word);
}

static const char *weapon_drawing(const Sketch *sketch)
{
    bool pierces = deals(sketch, "P", "piercing");
    bool slashes = deals(sketch, "S", "slashing");
    bool bashes = deals(sketch, "B", "bludgeoning");
    if (slashes && sketch->is_axe) {
        return "C = chop 9 head\nh = bash 0 haft\nCChhhhhhhhh\nCC";
    }
    if (slashes && bashes) {
        return "S = slash 5 blade\nB = bash 5 head\nh = bash 0 haft\nBBhhhhhhhhh\nSS";
    }
    if (slashes) {
        return pierces ? "P = pierce 5 point\nS = slash 5 blade\nh = bash 0 hilt\nPSSSSSSShhh"
                       : "P = pierce 1 point\nS = slash 9 blade\nh = bash 0 hilt\nPSSSSSSShhh";
    }
    if (pierces) {
        return bashes ? "P = pierce 5 spike\nB = bash 5 head\nh = bash 0 haft\nPBBhhhhhhhh"
                      : "P = pierce 9 point\nh = bash 0 haft\nPPhhhhhhhhh";
    }
    return "B = bash 9 head\nh = bash 0 haft\nBBBhhhhhhhh";
}

Shape sketch_shape(const Sketch *sketch)
{
    Shape weapon;
    Error unused;
    if (text_equal(sketch->type, "weapon") &&
        shape_parse(weapon_drawing(sketch), &weapon, &unused)) {
        return weapon;
    }
    return shape_block(usual_blocks[usual_block(sketch)].block);
}

/* At Medium size; 0 where the weight is the better guide. */
static int usual_inches(const Sketch *sketch)
{
    if (text_equal(sketch->type, "weapon")) {
        if (sketch->is_two_handed) {
            return 66;
        }
        return sketch->is_light ? 18 : 38;
    }
    int inches = usual_blocks[usual_block(sketch)].inches;
    if (inches > 0 || sketch->pounds > 0) {
        return inches;
    }
    return text_equal(sketch->type, "container") ? 60 : 3;
}

int64_t sketch_length(const Sketch *sketch, const Shape *shape)
{
    int inches = usual_inches(sketch);
    if (inches > 0) {
        return length_resized((int64_t)inches * INCH, SIZE_MEDIUM, sketch->size);
    }
    /* A container is mostly air. */
    double bulk = text_equal(sketch->type, "container") ? 40 : 1;
    double cell = cbrt(sketch->pounds * CUBIC_INCHES_PER_POUND * bulk / shape_volume(shape));
    return length_from_inches(ceil(cell * shape_longest_side(shape)));
}

bool length_parse(const char *text, int64_t *length)
{
    double inches = 0;
    if (!scan_amount(&text, &inches) || inches * INCH < 1 || inches > LENGTH_MAX_IN) {
        return false;
    }
    *length = length_from_inches(inches);
    static const char *const units[] = {"", "\"", "in", "in.", "inch", "inches", NULL};
    skip_spaces(&text);
    return text_index(units, text) >= 0;
}

int64_t length_from_inches(double inches)
{
    return llround(fmax(1, fmin(inches, LENGTH_MAX_IN) * INCH));
}

int64_t length_resized(int64_t length, int from_size, int to_size)
{
    return length_from_inches(ldexp((double)length / INCH, to_size - from_size));
}

static const char *length_format(Arena *arena, int64_t length)
{
    return text_format(arena, "%.7g", (double)length / INCH);
}

const char *solid_measures(Arena *arena, const Solid *solid)
{
    const int *side = solid->shape.size.along;
    int longest = shape_longest_side(&solid->shape);
    int shortest = min_int(side[AXIS_X], min_int(side[AXIS_Y], side[AXIS_Z]));
    int middle = side[AXIS_X] + side[AXIS_Y] + side[AXIS_Z] - longest - shortest;
    /* Rounded up, so that what is said to be 10 in. wide passes an opening of 10. */
    return text_format(arena, "%s x %s x %s in.", length_format(arena, solid->length),
                       length_format(arena, (solid->length * middle + longest - 1) / longest),
                       length_format(arena, (solid->length * shortest + longest - 1) / longest));
}
