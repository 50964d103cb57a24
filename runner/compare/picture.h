/* An image that failed, as three small RGBA pictures for people to look at. */
#pragma once

#include "compare/match.h"

enum { PICTURE_SIDE = 64 };

typedef enum { PICTURE_EXPECTED, PICTURE_ACTUAL, PICTURE_DIFFERENCE, PICTURE_COUNT } PictureKind;

/* Layers and slices lie one below the other. A larger image is sampled, but no difference is lost.
 */
typedef struct {
    gsize width, height;
    guint8 pixels[PICTURE_COUNT][PICTURE_SIDE * PICTURE_SIDE * 4];
} Pictures;

/* The expectation's elements must be the image's pixels. */
void pictures_draw(const Memory *image, const Expectation *expectation, const guint8 *got,
                   FlushingTypes flushing, Pictures *pictures);
