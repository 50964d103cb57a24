#include "compare/buffer.h"

#include "compare/poison.h"
#include "compare/unordered.h"
#include "values/text_values.h"

#include <math.h>

enum { BLOCK_BYTES = 16384 };

typedef struct {
    const Memory *memory;
    const Expectation *expectation;
    FlushingTypes flushing;
    Difference *difference;
    guint shown;
} Comparison;

static void append_value(GString *text, Scalar scalar, guint64 bits)
{
    scalar_append(text, scalar, bits);
    if (scalar_is_float(scalar) && scalar_is_finite(scalar, bits))
        g_string_append_printf(text, " (%a)", (double)scalar_to_real(scalar, bits));
}

static void show_component(const Comparison *comparison, gsize element, gsize component, gsize slot,
                           guint64 got)
{
    const Values *values = comparison->expectation->values;
    Scalar scalar = values->type->components[component].scalar;
    Number want = match_expected(values, slot);
    Mark marks = values->marks ? values->marks[slot] : 0;
    g_autoptr(GString) place = g_string_new(NULL);
    g_string_printf(place, "%s[%zu]", comparison->memory->name, element);
    type_append_path(place, values->type, component);

    GString *text = comparison->difference->text;
    g_string_append_printf(text, "\n  %-11s   expected %s", place->str,
                           marks & MARK_EXACT ? "exactly " : "");
    append_value(text, scalar, want.bits);
    if (marks & MARK_ALTERNATIVES)
        g_string_append(text, " or an alternative");
    if (poison_remains(comparison->memory, values->type, element, component, got)) {
        g_string_append(text, "   never written");
    } else {
        append_value(g_string_append(text, "   got "), scalar, got);
        if (scalar_is_float(scalar) && scalar_is_finite(scalar, got) && isfinite(want.unrounded))
            g_string_append_printf(
                text, "   %.4g ulp",
                match_ulp_error(&comparison->expectation->rules, scalar, got, want.unrounded));
    }
    g_autofree char *comment = text_values_comment(values, slot);
    if (comment)
        g_string_append_printf(text, "   # %s", comment);
}

/* Negative where a ULP bound has no say. */
static double measure_ulp(const Expectation *expectation, gsize slot, Scalar scalar, guint64 got)
{
    const Values *values = expectation->values;
    if (expectation->rules.ulp == 0 || !scalar_is_float(scalar) || !scalar_is_finite(scalar, got) ||
        (values->marks && values->marks[slot]))
        return -1;
    Number want = match_expected(values, slot);
    return scalar_is_finite(scalar, want.bits)
               ? match_ulp_error(&expectation->rules, scalar, got, want.unrounded)
               : -1;
}

static bool compare_component(const Comparison *comparison, gsize slot, Scalar scalar, guint64 got)
{
    const Expectation *expectation = comparison->expectation;
    double error = measure_ulp(expectation, slot, scalar, got);
    bool is_close = error >= 0 && error <= expectation->rules.ulp;
    /* A value that another rule accepts, such as a flushed one, says nothing about accuracy. */
    if (!is_close && match_component(expectation, slot, scalar, got, comparison->flushing))
        return true;
    comparison->difference->worst_ulp = MAX(comparison->difference->worst_ulp, error);
    return is_close;
}

static void compare_element(Comparison *comparison, gsize element, gsize stored, const guint8 *got)
{
    const Expectation *expectation = comparison->expectation;
    const Type *type = expectation->values->type;
    bool differs = false;
    for (gsize c = 0; c < type->component_count; c++) {
        Scalar scalar = type->components[c].scalar;
        gsize slot = stored * type->component_count + c;
        guint64 bits = scalar_load(scalar, got + type->components[c].offset);
        bool matches = compare_component(comparison, slot, scalar, bits);
        if (!matches && comparison->shown++ < DIFFERENCES_SHOWN)
            show_component(comparison, element, c, slot, bits);
        differs |= !matches;
    }
    if (differs)
        difference_add(comparison->difference, element);
}

/* Equal bytes settle a block, unless the golden has digits that its bytes do not. */
static bool block_is_identical(const Values *values, gsize first, gsize count, const guint8 *got)
{
    gsize size = values->type->size;
    if (values->unrounded)
        return false;
    if (values->period == 1)
        return memcmp(got, values->bytes, size) == 0 &&
               memcmp(got, got + size, (count - 1) * size) == 0;
    return values->period == values->count &&
           memcmp(got, values->bytes + first * size, count * size) == 0;
}

static void compare_in_order(Comparison *comparison, const guint8 *got)
{
    const Values *values = comparison->expectation->values;
    gsize size = values->type->size, block = MAX(BLOCK_BYTES / size, 1);
    for (gsize first = 0; first < values->count; first += block) {
        gsize count = MIN(block, values->count - first);
        if (block_is_identical(values, first, count, got + first * size))
            continue;
        for (gsize e = first, stored = first % values->period; e < first + count; e++) {
            compare_element(comparison, e, stored, got + e * size);
            stored = stored + 1 < values->period ? stored + 1 : 0;
        }
    }
}

static void prepend_summary(const Memory *memory, const Expectation *expectation,
                            Difference *difference)
{
    const Rules *rules = &expectation->rules;
    g_autoptr(GString) summary = g_string_new(NULL);
    g_string_printf(summary, "%s: %zu of %zu elements differ", memory->name, difference->count,
                    expectation->values->count);
    if (expectation->unchanged)
        g_string_append(summary, " from the initial data, which must stay unchanged");
    if (rules->unordered)
        g_string_append(summary, ", in any order");
    if (rules->ulp > 0)
        g_string_append_printf(summary, " (%g ulp allowed)", rules->ulp);
    if (rules->abs > 0)
        g_string_append_printf(summary, " (abs %g allowed)", rules->abs);
    if (rules->rel > 0)
        g_string_append_printf(summary, " (rel %g allowed)", rules->rel);
    g_string_prepend(difference->text, summary->str);
}

bool compare_buffer(const Memory *memory, const Expectation *expectation, const guint8 *got,
                    FlushingTypes flushing, Difference *difference)
{
    Comparison comparison = {memory, expectation, flushing, difference, 0};
    if (expectation->rules.unordered)
        compare_unordered(memory, expectation, got, difference);
    else
        compare_in_order(&comparison, got);
    if (difference->count)
        prepend_summary(memory, expectation, difference);
    return difference->count == 0;
}
