/* The convert_ functions and as_type, which share fixtures/builtins/conversion.h. */
#include "conversion.h"

#include "families.h"
#include "manifest.h"
#include "widths.h"

#include <math.h>

/* The functions, one for each width, that differ only in their width. */
typedef struct {
    const char *stem;
    const char *suffix;
    mpfr_rnd_t mode;
    bool saturates;
} Conversion;

typedef const char *(*Convert)(Value source, const Type *target, const Conversion *conversion);

static void reference_to_real(Outcome *outcome, const Call *call)
{
    const Conversion *conversion = call->context;
    MPFR_DECL_INIT(exact, WORKING_PRECISION);
    value_to_mpfr(exact, call->operands[0]);
    allow_rounded(outcome, exact, conversion->mode);
}

/* Magnitudes beyond every integer type come back as 2^100. */
static Wide rounded_to_integer(Value source, mpfr_rnd_t mode)
{
    if (!type_is_real(source.type))
        return source.integer;
    MPFR_DECL_INIT(whole, WORKING_PRECISION);
    value_to_mpfr(whole, source);
    mpfr_rint(whole, whole, mode);
    return (Wide)CLAMP(mpfr_get_d(whole, mode), -0x1p100, 0x1p100);
}

static bool is_in_range(Value source, const Type *target)
{
    return !isnan(source.real) && type_holds(target, rounded_to_integer(source, MPFR_RNDD)) &&
           type_holds(target, rounded_to_integer(source, MPFR_RNDU));
}

/* Unsaturated, an operand out of range is defined only from an integer to an unsigned type. */
static void reference_to_integer(Outcome *outcome, const Call *call)
{
    const Conversion *conversion = call->context;
    const Type *target = outcome_type(outcome);
    Value source = call->operands[0];
    if (conversion->saturates || is_in_range(source, target))
        allow_integer(outcome,
                      isnan(source.real)
                          ? 0
                          : type_saturate(target, rounded_to_integer(source, conversion->mode)));
    else if (!type_is_real(source.type) && !target->is_signed)
        allow_integer(outcome, type_wrap(target, source.integer));
    else
        allow_anything(outcome);
}

const char *rounded_word(Value source, const Type *target, mpfr_rnd_t mode, Flushing flushing)
{
    /* A buffer's `flush` names one type, the narrower, so it cannot speak for a float operand. */
    if (source.type->id == FLOAT && target->id == HALF && value_is_subnormal(source))
        flushing = MAY_ALWAYS_FLUSH;
    Call call = {source.type, 1, {source}, &(Conversion){.mode = mode}};
    return outcome_word(reference_to_real, &call, (Rules){.type = target, .flushing = flushing});
}

static const char *converted_word(Value source, const Type *target, const Conversion *conversion)
{
    if (type_is_real(target))
        return rounded_word(source, target, conversion->mode, FLUSHES_WITH_DEVICE);
    Call call = {source.type, 1, {source}, conversion};
    return outcome_word(reference_to_integer, &call,
                        (Rules){.type = target, .flushing = FLUSHES_WITH_DEVICE});
}

static const char *reinterpreted_word(Value source, const Type *target,
                                      const Conversion *conversion G_GNUC_UNUSED)
{
    return value_text(value_from_bits(target, value_bits(source)));
}

static void add_goldens(const Manifest *manifest, const Type *target, Convert convert,
                        const Conversion *conversions, int count)
{
    FOR_EACH_TYPE (type, manifest->types) {
        const Operands *operands = operands_get(manifest->operands, type);
        GString *golden = manifest_add_golden(manifest, NULL, type);
        for (const Conversion *conversion = conversions; conversion < conversions + count;
             conversion++)
            for (int row = 0; row < operands->set->rows; row++) {
                Value source = *operands_row(operands, row);
                g_string_append_printf(golden, "%s # %s%s(%s)\n",
                                       convert(source, target, conversion), conversion->stem,
                                       conversion->suffix, value_text(source));
            }
    }
}

static void add_kernel(const Manifest *manifest, const Type *target, const Conversion *conversions,
                       int count)
{
    GString *kernel = manifest_add_file(manifest, "kernel.cl");
    g_string_append_printf(kernel, "#define RESULT %s\n", target->name);
    if (manifest->types == REAL_TYPES && !type_is_real(target))
        g_string_append_printf(
            kernel, "#define MAY_FOLD(section, a) (section >= %d || ((a) > %af && (a) < %af))\n",
            ROUNDING_COUNT, target->is_signed ? (double)type_min(target) : 0.0,
            ldexp(1, target->bits - target->is_signed - 1));
    g_string_append(kernel, "#define EACH_FAMILY(DO)");
    for (int i = 0; i < count; i++) {
        g_string_append_printf(kernel, " \\\n    DO(%d", i);
        for (int w = 0; w < WIDTH_COUNT; w++)
            g_string_append_printf(kernel, ",%s%s%s%s", w == 3 ? " \\\n       " : " ",
                                   conversions[i].stem, widths[w].suffix, conversions[i].suffix);
        g_string_append_c(kernel, ')');
    }
    g_string_append(kernel, "\n\n#include \"builtins/conversion.h\"\n");
}

/* Fills `conversions` with every rounding mode, then for an integer type with each saturated. */
static int list_conversions(const Type *target, Conversion *conversions)
{
    int count = type_is_real(target) ? ROUNDING_COUNT : 2 * ROUNDING_COUNT;
    for (int i = 0; i < count; i++) {
        const Rounding *rounding = &roundings[i % ROUNDING_COUNT];
        bool saturates = i >= ROUNDING_COUNT;
        bool truncates_by_default = rounding == roundings && !type_is_real(target);
        conversions[i] = (Conversion){text("convert_%s", target->name),
                                      text("%s%s", saturates ? "_sat" : "", rounding->suffix),
                                      truncates_by_default ? MPFR_RNDZ : rounding->mode, saturates};
    }
    return count;
}

static const char *conversion_fields(Manifest *manifest, const Type *target)
{
    if (manifest->types != REAL_TYPES)
        return text("buffer: %s", target->name);
    FOR_EACH_TYPE (source, REAL_TYPES) {
        const Type *narrower =
            type_is_real(target) && target->bits < source->bits ? target : source;
        manifest_set_variable(manifest, source, "NARROWER", narrower->name);
    }
    return text("buffer: %s, flush: $NARROWER", target->name);
}

static void add_conversion_case(const char *kind, TypeSet sources, const Type *target)
{
    Manifest manifest = {
        .family = "conversion",
        .name = text("%s-to-%s", kind, target->name),
        .about = text("convert_%s is right in every rounding mode%s.", target->name,
                      type_is_real(target) ? "" : ", with and without saturation"),
        .reference = "Explicit Conversions",
        .types = sources,
        .operands = text("%s-%s", kind, type_is_real(target) ? "ties" : "limits"),
        .requires = target->id == FLOAT ? "profile: full" : target->requires,
        .local = 16,
        .smoke = sources == REAL_TYPES && target->id == UCHAR,
    };
    Conversion conversions[2 * ROUNDING_COUNT];
    int count = list_conversions(target, conversions);
    add_kernel(&manifest, target, conversions, count);
    add_goldens(&manifest, target, converted_word, conversions, count);
    manifest_add_operands(&manifest);
    manifest_add_results(&manifest, "scalar " VECTOR_RESULTS " literal",
                         conversion_fields(&manifest, target), NULL);
    manifest_finish(&manifest);
}

void add_conversion_cases(void)
{
    FOR_EACH_TYPE (target, ALL_TYPES) {
        add_conversion_case("integer", INTEGER_TYPES, target);
        add_conversion_case("real", REAL_TYPES, target);
    }
}

static TypeSet others_of_same_size(const Type *target)
{
    TypeSet set = 0;
    FOR_EACH_TYPE (type, ALL_TYPES)
        if (type != target && type->bits == target->bits)
            set |= ONLY(type->id);
    return set;
}

static void add_reinterpret_case(const Type *target)
{
    const Conversion conversion = {.stem = text("as_%s", target->name), .suffix = ""};
    Manifest manifest = {
        .family = "reinterpret",
        .name = conversion.stem,
        .about = text("%s keeps the bits of each component, also from a 4-vector to a 3-vector.",
                      conversion.stem),
        .reference = "Reinterpreting Data as Another Type",
        .types = others_of_same_size(target),
        .operands = "patterns",
        .options = text("-DFOUR_TO_THREE=%s3", conversion.stem),
        .requires = target->requires,
        .local = 16,
        .smoke = target->id == FLOAT,
    };
    add_kernel(&manifest, target, &conversion, 1);
    add_goldens(&manifest, target, reinterpreted_word, &conversion, 1);
    manifest_add_operands(&manifest);
    manifest_add_results(&manifest, "scalar " VECTOR_RESULTS " vec3_from_vec4 literal",
                         text("buffer: %s", target->name), NULL);
    manifest_finish(&manifest);
}

void add_reinterpret_cases(void)
{
    FOR_EACH_TYPE (target, ALL_TYPES)
        add_reinterpret_case(target);
}
