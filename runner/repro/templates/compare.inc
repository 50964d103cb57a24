#ifdef WITH_COMPARE
#ifdef WITH_NOTES
/* What else holds for one slot of the expected list. They are in order of slot. */
typedef struct {
    size_t slot;
    enum { ANY_VALUE, EXACTLY, OR, OR_IF_FLUSHED } kind;
    long double value;
} Note;

#endif
typedef struct {
    const Type *type;
    size_t count;
    const Data *data;
    bool either_zero; /* +0 and -0 match */
#ifdef WITH_TOLERANCE
    double ulp, abs, rel; /* meeting one is enough */
#endif
#ifdef WITH_FLUSH
    /* Subnormals may become zero: under the build's options, or on a device without them for the
     * floats of this size, which is 0 for each component's own. */
    bool flush, flush_by_options;
    size_t flush_size;
#endif
#ifdef WITH_NOTES
    const Note *notes;
    size_t note_count;
#endif
} Expected;

static long double load(const Memory *memory, const Type *type, size_t slot)
{
    Bits bits = {0};
    Component component = component_at(type, slot);
    memcpy(&bits, memory->bytes + memory->guard + offset_of(type, slot), component.size);
    return from_bits(component, bits);
}

static long double rounded(Component component, long double value)
{
    return from_bits(component, to_bits(component, value));
}

#ifdef WITH_ORDERED
#ifdef WITH_TOLERANCE
static int precision(Component component)
{
    return component.size == 2 ? 11 : component.size == 4 ? 24 : 53;
}

static int min_exponent(Component component)
{
    return component.size == 2 ? -14 : component.size == 4 ? -126 : -1022;
}

/* As the OpenCL C specification defines it: at a power of two, the smaller gap counts. */
static long double ulp_error(Component component, long double got, long double want)
{
    int exponent = min_exponent(component);
    if (fabsl(want) > ldexpl(1, exponent))
        exponent = ilogbl(nextafterl(fabsl(want), 0));
    return fabsl(got - want) / ldexpl(1, exponent - precision(component) + 1);
}

static bool is_near(const Expected *rules, Component component, long double got, long double want)
{
    long double error = fabsl(got - want);
    return (rules->abs > 0 && error <= rules->abs) ||
           (rules->rel > 0 && error <= rules->rel * fabsl(want)) ||
           (rules->ulp > 0 && (double)ulp_error(component, got, want) <= rules->ulp);
}

#endif
#ifdef WITH_FLUSH
static bool flushes(const Expected *rules, Component component)
{
    size_t size = rules->flush_size ? rules->flush_size : component.size;
    cl_device_info query = size == 2   ? 0x1033 /* CL_DEVICE_HALF_FP_CONFIG */
                           : size == 4 ? CL_DEVICE_SINGLE_FP_CONFIG
                                       : CL_DEVICE_DOUBLE_FP_CONFIG;
    cl_device_fp_config config = size == 2 ? 0 : CL_FP_DENORM; /* if the query fails */
    clGetDeviceInfo(device, query, sizeof config, &config, NULL);
    return rules->flush && (rules->flush_by_options || !(config & CL_FP_DENORM));
}

static bool may_be_subnormal(const Expected *rules, Component component, long double want,
                             bool exactly)
{
    long double normal = ldexpl(1, min_exponent(component));
    long double largest = normal - ldexpl(normal, 1 - precision(component));
    return want != 0 &&
           (fabsl(want) < normal || (!exactly && is_near(rules, component, largest, fabsl(want))));
}

#endif
static bool matches(const Expected *rules, Component component, long double got, long double want,
                    bool exactly)
{
    if (component.kind != FLOATING)
        return got == want;
    if (isnan(want))
        return isnan(got);
    if (got == 0 && rules->either_zero && rounded(component, want) == 0)
        return true;
#ifdef WITH_FLUSH
    if (got == 0 && may_be_subnormal(rules, component, want, exactly) && flushes(rules, component))
        return true;
#endif
#ifdef WITH_TOLERANCE
    if (!exactly && isfinite(got) && isfinite(want) && rules->ulp + rules->abs + rules->rel > 0)
        return is_near(rules, component, got, want) ||
               (rules->ulp == 0 && got == rounded(component, want));
#else
    (void)exactly;
#endif
    return got == rounded(component, want) && !signbit(got) == !signbit(want);
}

static bool accepts(const Expected *expected, size_t slot, long double got)
{
    Component component = component_at(expected->type, slot);
    bool exactly = false;
#ifdef WITH_NOTES
    size_t stored = expected->note_count ? slot % expected->data->length : 0, first = 0;
    for (size_t end = expected->note_count; first < end;)
        if (expected->notes[(first + end) / 2].slot < stored)
            first = (first + end) / 2 + 1;
        else
            end = (first + end) / 2;
    for (size_t i = first; i < expected->note_count && expected->notes[i].slot == stored; i++) {
        const Note *note = &expected->notes[i];
        Expected rules = *expected;
        bool counts = note->kind == OR;
#ifdef WITH_FLUSH
        counts |= note->kind == OR_IF_FLUSHED && flushes(expected, component);
        rules.either_zero |= note->kind == OR_IF_FLUSHED;
#endif
        exactly |= note->kind == EXACTLY;
        if (note->kind == ANY_VALUE ||
            (counts && matches(&rules, component, got, note->value, exactly)))
            return true;
    }
#endif
    return matches(expected, component, got, value_at(expected->data, expected->type, slot),
                   exactly);
}

static void show_difference(const Memory *memory, const Expected *expected, size_t slot)
{
    const Type *type = expected->type;
    Component component = component_at(type, slot);
    long double want = value_at(expected->data, type, slot), got = load(memory, type, slot);
    fprintf(stderr, "%s[%zu]", memory->name, slot / type->component_count);
    if (type->component_count > 1)
        fprintf(stderr, ", component %zu", slot % type->component_count);
    int digits = component.size == 8 ? 17 : 9;
    if (component.kind == FLOATING)
        fprintf(stderr, ": expected %.*Lg (%a), got %.*Lg (%a)", digits, want, (double)want, digits,
                got, (double)got);
    else
        fprintf(stderr, ": expected %.0Lf, got %.0Lf", want, got);
#ifdef WITH_TOLERANCE
    if (component.kind == FLOATING && isfinite(got) && isfinite(want))
        fprintf(stderr, ", off by %.4Lg ulp", ulp_error(component, got, want));
#endif
    Bits poison = {0x0101010101010101u * memory->poison};
    fputs(!memory->initial && got == from_bits(component, poison) ? " (never written)\n" : "\n",
          stderr);
}

static void compare(const Memory *memory, const Expected *expected)
{
    size_t slots = expected->count * expected->type->component_count, wrong = 0;
    for (size_t slot = 0; slot < slots; slot++)
        if (!accepts(expected, slot, load(memory, expected->type, slot)) && wrong++ < 8)
            show_difference(memory, expected, slot);
    if (wrong)
        REPORT("%s: %zu of %zu values differ\n", memory->name, wrong, slots);
}

#endif
#ifdef WITH_UNORDERED
static const Expected *being_sorted;

static int order_elements(const void *first, const void *second)
{
    const long double *a = first, *b = second;
    for (size_t c = 0; c < being_sorted->type->component_count; c++) {
        int order = isnan(a[c]) || isnan(b[c])  ? !isnan(b[c]) - !isnan(a[c])
                    : a[c] != b[c]              ? (a[c] > b[c]) - (a[c] < b[c])
                    : being_sorted->either_zero ? 0
                                                : !signbit(a[c]) - !signbit(b[c]);
        if (order)
            return order;
    }
    return 0;
}

static void compare_in_any_order(const Memory *memory, const Expected *expected)
{
    const Type *type = expected->type;
    size_t width = type->component_count, slots = expected->count * width;
    long double *want = allocate(slots * sizeof *want), *got = allocate(slots * sizeof *got);
    for (size_t slot = 0; slot < slots; slot++) {
        want[slot] = rounded(component_at(type, slot), value_at(expected->data, type, slot));
        got[slot] = load(memory, type, slot);
    }
    being_sorted = expected;
    qsort(want, expected->count, width * sizeof *want, order_elements);
    qsort(got, expected->count, width * sizeof *got, order_elements);
    size_t slot = 0;
    while (slot < slots && order_elements(want + slot, got + slot) == 0)
        slot += width;
    if (slot < slots)
        REPORT("%s: once sorted, element %zu differs: expected %.20Lg, got %.20Lg\n", memory->name,
               slot / width, want[slot], got[slot]);
    free(want);
    free(got);
}

#endif
#endif
