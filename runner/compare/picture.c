#include "compare/picture.h"

#include <math.h>

/* The golden's range becomes black to white, whatever the channel type. */
typedef struct {
    long double low, high;
} Range;

static Range golden_range(const Values *values)
{
    Range range = {0, 0};
    Scalar scalar = values->type->components->scalar;
    for (gsize slot = 0; slot < values->period * values->type->component_count; slot++) {
        long double value = scalar_to_real(scalar, match_expected(values, slot).bits);
        if (isfinite(value))
            range = (Range){MIN(range.low, value), MAX(range.high, value)};
    }
    return range.high > range.low ? range : (Range){0, 1};
}

/* One channel shows as grey; a fourth shows only in the difference. */
static void paint(guint8 *rgba, const Type *type, const guint8 *pixel, Range range)
{
    for (gsize c = 0; c < 3; c++) {
        gsize from = type->component_count == 1 ? 0 : c;
        if (from >= type->component_count)
            continue;
        const Component *component = &type->components[from];
        long double value = scalar_to_real(
            component->scalar, scalar_load(component->scalar, pixel + component->offset));
        long double level = 255 * (value - range.low) / (range.high - range.low);
        rgba[c] = level > 0 ? (guint8)MIN(level, 255) : 0;
    }
    rgba[3] = 255;
}

static bool pixel_differs(const Expectation *expectation, gsize stored, const guint8 *pixel,
                          FlushingTypes flushing)
{
    const Type *type = expectation->values->type;
    for (gsize c = 0; c < type->component_count; c++) {
        Scalar scalar = type->components[c].scalar;
        if (!match_component(expectation, stored * type->component_count + c, scalar,
                             scalar_load(scalar, pixel + type->components[c].offset), flushing))
            return true;
    }
    return false;
}

void pictures_draw(const Memory *image, const Expectation *expectation, const guint8 *got,
                   FlushingTypes flushing, Pictures *pictures)
{
    const Values *values = expectation->values;
    const Type *type = values->type;
    gsize width = image->size[0], height = values->count / width;
    *pictures = (Pictures){.width = MIN(width, PICTURE_SIDE), .height = MIN(height, PICTURE_SIDE)};
    Range range = golden_range(values);
    for (gsize i = 0; i < width * height; i++) {
        gsize at = 4 * (i / width * pictures->height / height * pictures->width +
                        i % width * pictures->width / width);
        guint8 *difference = pictures->pixels[PICTURE_DIFFERENCE] + at;
        gsize stored = i % values->period;
        bool differs = pixel_differs(expectation, stored, got + i * type->size, flushing);
        if (difference[3] && !differs) /* already drawn, and this pixel has no more to show */
            continue;
        difference[0] = differs ? 255 : 0;
        difference[3] = 255;
        paint(pictures->pixels[PICTURE_EXPECTED] + at, type, values->bytes + stored * type->size,
              range);
        paint(pictures->pixels[PICTURE_ACTUAL] + at, type, got + i * type->size, range);
    }
}
