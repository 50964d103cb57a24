#ifdef WITH_MEMORY
/* A type is a list of components, the scalars in it. Padding is in none and is never compared.
 * Any component's value is held as a long double, and a "slot" numbers the components of an array.
 */
_Static_assert(sizeof(long double) > 8, "a long double must hold any 64-bit integer");

typedef struct {
    enum { SIGNED, UNSIGNED, FLOATING } kind;
    size_t size, offset;
} Component;

typedef struct {
    size_t size, component_count;
    const Component *components;
} Type;

#ifdef WITH_HALF
#ifdef WITH_FROM_BITS
static long double half_value(unsigned bits)
{
    int exponent = bits >> 10 & 31, fraction = bits & 1023;
    long double magnitude = exponent == 31 ? (fraction ? NAN : INFINITY)
                            : exponent     ? ldexpl(1024 + fraction, exponent - 25)
                                           : ldexpl(fraction, -24);
    return bits & 0x8000 ? -magnitude : magnitude;
}

#endif
static unsigned half_bits(long double value)
{
    unsigned sign = signbit(value) ? 0x8000 : 0;
    if (!(fabsl(value) < 65520))
        return sign | (isnan(value) ? 0x7e00 : 0x7c00);
    int exponent = fabsl(value) < 0x1p-14 ? -14 : ilogbl(value);
    return sign | (((exponent + 14) << 10) + lrintl(ldexpl(fabsl(value), 10 - exponent)));
}

#endif
typedef union {
    cl_ulong integer;
    float single;
    double real;
} Bits;

#ifdef WITH_FROM_BITS
static long double from_bits(Component component, Bits bits)
{
    int unused = 64 - 8 * component.size;
    if (component.kind == SIGNED)
        return (cl_long)(bits.integer << unused) >> unused;
    if (component.kind == UNSIGNED)
        return bits.integer << unused >> unused;
#ifdef WITH_HALF
    if (component.size == 2)
        return half_value(bits.integer);
#endif
    return component.size == 4 ? bits.single : bits.real;
}

#endif
static Bits to_bits(Component component, long double value)
{
    if (component.kind != FLOATING)
        return (Bits){.integer = value < 0 ? (cl_ulong)(cl_long)value : (cl_ulong)value};
#ifdef WITH_HALF
    if (component.size == 2)
        return (Bits){.integer = half_bits(value)};
#endif
    return component.size == 4 ? (Bits){.single = value} : (Bits){.real = value};
}

typedef struct {
    const long double *list; /* repeats after `length` slots */
    size_t length;
#ifdef WITH_RAW
    const unsigned char *bytes; /* the same, with NaN payloads and padding */
#endif
#ifdef WITH_RANGE
    bool is_range;
    long double start, step;
#endif
#ifdef WITH_RANDOM
    bool is_random, has_bounds;
    cl_ulong seed;
    long double min, max;
#endif
} Data;

#ifdef WITH_RANDOM
static long double random_at(const Data *data, Component component, size_t slot)
{
    cl_ulong z = data->seed + (slot + 1) * 0x9e3779b97f4a7c15u; /* SplitMix64 */
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9u;
    z = (z ^ z >> 27) * 0x94d049bb133111ebu;
    z ^= z >> 31;
    if (component.kind != FLOATING) {
        cl_ulong span = data->has_bounds ? (cl_ulong)(data->max - data->min) + 1 : 0;
        return span ? data->min + z % span : from_bits(component, (Bits){z});
    }
    double unit = (z >> 11) * 0x1p-53, low = data->min, high = data->max;
    return data->has_bounds ? fmin(fmax(fma(unit, high, (1 - unit) * low), low), high) : unit;
}

#endif
static Component component_at(const Type *type, size_t slot)
{
    return type->components[slot % type->component_count];
}

static size_t offset_of(const Type *type, size_t slot)
{
    return slot / type->component_count * type->size + component_at(type, slot).offset;
}

static long double value_at(const Data *data, const Type *type, size_t slot)
{
#ifdef WITH_RANGE
    if (data->is_range && component_at(type, slot).kind != FLOATING)
        return data->start + slot * data->step;
    if (data->is_range)
        return slot ? fma(slot, data->step, data->start) : (double)data->start;
#endif
#ifdef WITH_RANDOM
    if (data->is_random)
        return random_at(data, component_at(type, slot), slot);
#endif
    (void)type;
    return data->list[slot % data->length];
}

#endif
