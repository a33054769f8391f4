/* A window of characters onto a picture of any size. What is put outside it is dropped. */
#pragma once

#include "report/document.h"

/* In columns and rows of text. */
typedef struct {
    int x;
    int y;
    int width;
    int height;
} Window;

typedef struct {
    const char *text; /* NULL for a blank */
    size_t length;    /* 0 for the second column of a wide character */
    Tone tone;
} Glyph;

typedef struct {
    Arena *arena;
    Window window;
    Glyph *glyphs;
} Canvas;

Canvas canvas_new(Arena *arena, Window window);
bool canvas_shows(const Canvas *canvas, int x, int y);

/* The text must be printable, and must last as long as the canvas. */
void canvas_put(Canvas *canvas, int x, int y, const char *text, Tone tone);

/* The same, many times over, for a character that is one column wide. */
void canvas_repeat(Canvas *canvas, int x, int y, const char *character, int times, Tone tone);

/* A row of the window, counted from its top, without the blanks at its end. */
Runs canvas_row(Arena *arena, const Canvas *canvas, int row);
