#include "compare/unordered.h"

#include "compare/poison.h"
#include "values/text_values.h"

typedef struct {
    const Expectation *expectation;
    const guint8 *bytes;
    gsize period;
} Side;

static const guint8 *element_at(const Side *side, gsize index)
{
    return side->bytes + index % side->period * side->expectation->values->type->size;
}

/* Bits that are equal exactly when the values match. */
static guint64 canonical(const Expectation *expectation, const guint8 *element, gsize c)
{
    const Component *component = &expectation->values->type->components[c];
    Scalar scalar = component->scalar;
    guint64 bits = scalar_load(scalar, element + component->offset);
    if (scalar_is_nan(scalar, bits))
        return scalar_mask(scalar);
    bool is_zero = scalar_is_float(scalar) && scalar_magnitude(scalar, bits) == 0;
    return is_zero && expectation->rules.either_zero ? 0 : bits;
}

static int order_elements(const Expectation *expectation, const guint8 *a, const guint8 *b)
{
    for (gsize c = 0; c < expectation->values->type->component_count; c++) {
        guint64 x = canonical(expectation, a, c), y = canonical(expectation, b, c);
        if (x != y)
            return x < y ? -1 : 1;
    }
    return 0;
}

static int order_indices(const void *a, const void *b, void *data)
{
    const Side *side = data;
    return order_elements(side->expectation, element_at(side, *(const gsize *)a),
                          element_at(side, *(const gsize *)b));
}

static gsize *sorted_indices(Side *side, gsize count)
{
    gsize *indices = g_new(gsize, count);
    for (gsize i = 0; i < count; i++)
        indices[i] = i;
    qsort_r(indices, count, sizeof *indices, order_indices, side);
    return indices;
}

static void show_element(GString *text, const Type *type, const guint8 *element)
{
    text_values_append_element(text, type, element);
    g_string_truncate(text, text->len - 1);
}

static void show_surplus(GString *text, const Memory *memory, const Side *got, gsize index)
{
    const Type *type = got->expectation->values->type;
    const guint8 *element = element_at(got, index);
    guint64 first = scalar_load(type->components->scalar, element + type->components->offset);
    g_string_append_printf(text, "\n  %s[%zu]   ", memory->name, index);
    if (poison_remains(memory, type, index, 0, first))
        g_string_append(text, "never written");
    else
        show_element(g_string_append(text, "unexpected "), type, element);
}

void compare_unordered(const Memory *memory, const Expectation *expectation, const guint8 *bytes,
                       Difference *difference)
{
    const Values *values = expectation->values;
    gsize count = values->count, surplus = 0;
    Side want = {expectation, values->bytes, values->period}, got = {expectation, bytes, count};
    g_autofree gsize *wanted = sorted_indices(&want, count);
    g_autofree gsize *gotten = sorted_indices(&got, count);
    g_autofree bool *missing = g_new0(bool, count);
    for (gsize w = 0, g = 0; w < count || g < count;) {
        int order = w == count   ? 1
                    : g == count ? -1
                                 : order_elements(expectation, element_at(&want, wanted[w]),
                                                  element_at(&got, gotten[g]));
        if (order < 0)
            missing[wanted[w]] = true;
        else if (order > 0 && surplus++ < DIFFERENCES_SHOWN / 2)
            show_surplus(difference->text, memory, &got, gotten[g]);
        w += order <= 0;
        g += order >= 0;
    }
    for (gsize i = 0; i < count; i++) {
        if (!missing[i])
            continue;
        difference_add(difference, i);
        if (difference->count <= DIFFERENCES_SHOWN / 2)
            show_element(g_string_append(difference->text, "\n  missing "), values->type,
                         element_at(&want, i));
    }
}
