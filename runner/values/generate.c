#include "values/generate.h"

#include <math.h>

const char *parameter_parse(const char *text, Parameter *parameter)
{
    Number number = {0};
    const char *problem = literal_parse(text, SCALAR_DOUBLE, 0, &number);
    /* Doubles, because long double differs between hosts. */
    parameter->real = scalar_to_real(SCALAR_DOUBLE, number.bits);
    parameter->is_integer = !literal_parse_integer(text, &parameter->integer);
    if (problem)
        return problem;
    return isfinite(parameter->real) ? NULL : "is not finite";
}

static double range_real(const Generator *generator, gsize slot)
{
    double start = (double)generator->start.real;
    return slot == 0 ? start : fma((double)slot, (double)generator->step.real, start);
}

static WideInteger range_integer(const Generator *generator, gsize slot)
{
    return generator->start.integer + (WideInteger)slot * generator->step.integer;
}

static Parameter range_at(const Generator *generator, gsize slot)
{
    return (Parameter){range_real(generator, slot), range_integer(generator, slot),
                       generator->start.is_integer && generator->step.is_integer};
}

static const char *check_bound(Parameter bound, Scalar scalar)
{
    if (!scalar_is_float(scalar) && !bound.is_integer)
        return "an integer type needs whole numbers";
    bool fits = scalar_is_float(scalar)
                    ? scalar_is_finite(scalar, scalar_from_real(scalar, bound.real))
                    : scalar_holds_integer(scalar, bound.integer);
    return fits ? NULL : "a value does not fit the type";
}

const char *generator_check(const Generator *generator)
{
    const Type *type = generator->values->type;
    gsize count = generator->values->count;
    bool is_range = generator->kind == GENERATE_RANGE;
    if (!is_range && !generator->has_bounds)
        return NULL;
    Parameter low = generator->min, high = generator->max;
    if (!is_range &&
        (low.is_integer && high.is_integer ? low.integer > high.integer : low.real > high.real))
        return "min is above max";
    const char *problem = NULL;
    for (gsize c = 0; !problem && c < type->component_count; c++) {
        if (is_range) {
            low = range_at(generator, c);
            high = range_at(generator, (count - 1) * type->component_count + c);
        }
        problem = check_bound(low, type->components[c].scalar);
        if (!problem)
            problem = check_bound(high, type->components[c].scalar);
    }
    return problem;
}

static guint64 splitmix64(guint64 seed, gsize slot)
{
    guint64 z = seed + (slot + 1) * 0x9e3779b97f4a7c15U;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9U;
    z = (z ^ z >> 27) * 0x94d049bb133111ebU;
    return z ^ z >> 31;
}

static double real_at(const Generator *generator, gsize slot)
{
    if (generator->kind == GENERATE_RANGE)
        return range_real(generator, slot);
    double unit = (double)(splitmix64(generator->seed, slot) >> 11) * 0x1p-53;
    if (!generator->has_bounds)
        return unit;
    /* Weighting each bound cannot overflow, as max - min could. */
    double low = (double)generator->min.real, high = (double)generator->max.real;
    double value = fma(unit, high, (1 - unit) * low);
    return CLAMP(value, low, high);
}

static guint64 integer_at(const Generator *generator, gsize slot)
{
    if (generator->kind == GENERATE_RANGE)
        return (guint64)range_integer(generator, slot);
    guint64 random = splitmix64(generator->seed, slot);
    guint64 span = (guint64)(generator->max.integer - generator->min.integer) + 1;
    if (!generator->has_bounds || span == 0)
        return random;
    return (guint64)generator->min.integer + random % span;
}

bool generator_run(const Generator *generator, Arena *arena)
{
    const Type *type = generator->values->type;
    gsize count = generator->values->count, slots = count * type->component_count;
    ValuesRole role = generator->role;
    guint8 *bytes = arena_take(arena, g_try_malloc0_n(count, type->size));
    long double *unrounded = NULL;
    if (role == VALUES_GOLDEN_UNROUNDED)
        unrounded = arena_take(arena, g_try_new0(long double, slots));
    if (!bytes || (role == VALUES_GOLDEN_UNROUNDED && !unrounded))
        return false;

    for (gsize element = 0, slot = 0; element < count; element++) {
        for (gsize c = 0; c < type->component_count; c++, slot++) {
            Scalar scalar = type->components[c].scalar;
            double real = scalar_is_float(scalar) ? real_at(generator, slot) : 0;
            scalar_store(scalar, bytes + element * type->size + type->components[c].offset,
                         scalar_is_float(scalar) ? scalar_from_real(scalar, real)
                                                 : integer_at(generator, slot));
            if (unrounded)
                unrounded[slot] = real;
        }
    }
    generator->values->bytes = bytes;
    generator->values->unrounded = unrounded;
    return true;
}
