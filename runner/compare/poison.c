#include "compare/poison.h"

#include <math.h>
#include <wchar.h>

/* As floats of any width: large and negative, large and positive, a NaN, about one, and zero. */
static const guint8 candidates[] = {0xCD, 0x5A, 0xFF, 0x3C, 0x00};

enum { BLOCK_ELEMENTS = 4096, GUARD_PERIOD = 127 };

static guint64 repeated(guint8 byte, Scalar scalar)
{
    return byte * 0x0101010101010101U & scalar_mask(scalar);
}

static bool is_checked_by_position(const Expectation *expectation, const Type *type)
{
    return expectation->values && expectation->values->type == type &&
           !expectation->rules.unordered;
}

static bool is_accepted(const Memory *memory, gsize element, gsize component, guint64 bits)
{
    const Type *type = memory->type;
    for (guint i = 0; i < memory->expectations->len; i++) {
        const Expectation *expectation = memory->expectations->pdata[i];
        if (!is_checked_by_position(expectation, type))
            continue;
        const Values *values = expectation->values;
        gsize slot = element % values->period * type->component_count + component;
        if (!(values->marks && (values->marks[slot] & MARK_ANY)) &&
            match_component(expectation, slot, type->components[component].scalar, bits, G_MAXUINT))
            return true;
    }
    return false;
}

static guint64 choose(const Memory *memory, gsize element, gsize component, guint8 usual)
{
    Scalar scalar = memory->type->components[component].scalar;
    guint64 bits = repeated(usual, scalar);
    gsize preferred = sizeof candidates;
    for (gsize i = 0; i < preferred + 256 && is_accepted(memory, element, component, bits); i++)
        bits = repeated(i < preferred ? candidates[i] : i - preferred, scalar);
    return bits;
}

/* An unordered golden rules a value out wherever it stands. */
static guint8 usual_byte(const Memory *memory)
{
    bool taken[256] = {false};
    for (guint i = 0; i < memory->expectations->len; i++) {
        const Expectation *expectation = memory->expectations->pdata[i];
        const Values *values = expectation->values;
        for (gsize e = 0; values && expectation->rules.unordered && e < values->period; e++) {
            const Component *first = values->type->components;
            guint64 bits =
                scalar_load(first->scalar, values->bytes + e * values->type->size + first->offset);
            taken[bits & 0xff] |= bits == repeated(bits & 0xff, first->scalar);
        }
    }
    guint8 byte = candidates[0];
    for (guint tries = 0; tries < 256 && taken[byte]; tries++)
        byte--;
    return byte;
}

/* Such a tolerance cannot reach the usual poison, which is large and negative, from a golden that
 * is less than a quarter as negative. */
static bool tolerance_is_modest(const Rules *rules, Scalar scalar)
{
    return scalar_is_float(scalar) && rules->rel < 0.5 &&
           rules->ulp < ldexp(1, scalar_info[scalar].precision - 2) &&
           rules->abs < -scalar_to_real(scalar, repeated(candidates[0], scalar)) / 2;
}

static bool holds_float_near_poison(Scalar scalar, const guint8 *bytes, gsize size)
{
    const ScalarInfo *info = &scalar_info[scalar];
    guint64 quarter = repeated(candidates[0], scalar) - ((guint64)1 << info->precision);
    for (gsize at = 0; at < size; at += info->size)
        if (scalar_load(scalar, bytes + at) >= quarter)
            return true;
    return false;
}

/* A fast and cautious test, so that large goldens need no look at each component. */
static bool block_may_accept(const Expectation *expectation, gsize first, gsize count, guint8 usual)
{
    const Values *values = expectation->values;
    const Type *type = values->type;
    const Rules *rules = &expectation->rules;
    if (type->fields || values->alternatives || rules->integer_slack || usual != candidates[0])
        return true;
    bool repeats = values->period < values->count;
    const guint8 *bytes = values->bytes + (repeats ? 0 : first * type->size);
    gsize size = (repeats ? values->period : count) * type->size;
    Scalar scalar = type->components->scalar;
    if (rules_have_tolerance(rules))
        return !tolerance_is_modest(rules, scalar) || holds_float_near_poison(scalar, bytes, size);
    if (scalar_info[scalar].size < sizeof(wchar_t))
        return memchr(bytes, usual, size);
    return wmemchr((const void *)bytes, (wchar_t)repeated(usual, SCALAR_UINT),
                   size / sizeof(wchar_t));
}

static bool block_needs_choices(const Memory *memory, gsize first, gsize count, guint8 usual)
{
    for (guint i = 0; i < memory->expectations->len; i++) {
        const Expectation *expectation = memory->expectations->pdata[i];
        if (is_checked_by_position(expectation, memory->type) &&
            block_may_accept(expectation, first, count, usual))
            return true;
    }
    return false;
}

void poison_fill(const Memory *memory, guint8 *bytes)
{
    const Type *type = memory->type;
    guint8 usual = usual_byte(memory);
    memset(bytes, usual, memory_bytes(memory));
    for (gsize first = 0; first < memory->count; first += BLOCK_ELEMENTS) {
        gsize count = MIN(BLOCK_ELEMENTS, memory->count - first);
        if (!block_needs_choices(memory, first, count, usual))
            continue;
        for (gsize e = first; e < first + count; e++)
            for (gsize c = 0; c < type->component_count; c++)
                scalar_store(type->components[c].scalar,
                             bytes + e * type->size + type->components[c].offset,
                             choose(memory, e, c, usual));
    }
}

bool poison_remains(const Memory *memory, const Type *type, gsize element, gsize component,
                    guint64 got)
{
    return !memory->initial && type == memory->type &&
           got == choose(memory, element, component, usual_byte(memory));
}

/* Never 0x00 or 0xFF, the bytes that a stray write most often holds. */
static guint8 guard_byte(gsize offset, guint salt)
{
    return 0x80 + ((guint)offset * 37 + salt * 11) % GUARD_PERIOD;
}

void guard_fill(guint8 *zone, gsize size, guint salt)
{
    for (gsize i = 0; i < MIN(size, GUARD_PERIOD); i++)
        zone[i] = guard_byte(i, salt);
    bytes_repeat(zone, GUARD_PERIOD, size);
}

bool guard_damaged(const guint8 *zone, gsize size, guint salt, gsize *first, gsize *last)
{
    /* In a zone that still repeats itself, the first period speaks for the rest. */
    bool repeats =
        size > GUARD_PERIOD && memcmp(zone, zone + GUARD_PERIOD, size - GUARD_PERIOD) == 0;
    bool damaged = false;
    for (gsize i = 0; i < size && (damaged || !repeats || i < GUARD_PERIOD); i++) {
        if (zone[i] == guard_byte(i, salt))
            continue;
        if (!damaged)
            *first = i;
        *last = i;
        damaged = true;
    }
    return damaged;
}
