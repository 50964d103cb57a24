/* Types and values, as definitions in the program. */
#include "compare/match.h"
#include "repro/writer.h"
#include "values/text_values.h"

/* Generated data is listed up to the first; finding a comment takes time by the golden's length. */
enum { MOST_LISTED_SLOTS = 64, MOST_COMMENTED_ELEMENTS = 2000, LINE_WIDTH = 96 };

const char *repro_type(Repro *repro, const Type *type)
{
    const char *name = g_hash_table_lookup(repro->defined, type);
    if (name)
        return name;
    name = repro_name(repro, type, "type", type->name);
    g_string_append_printf(repro->data, "\nstatic const Type %s = {%zu, %zu, (const Component[]){",
                           name, type->size, type->component_count);
    for (gsize c = 0; c < type->component_count; c++) {
        Scalar scalar = type->components[c].scalar;
        const char *kind = scalar_is_float(scalar)         ? "FLOATING"
                           : scalar_info[scalar].is_signed ? "SIGNED"
                                                           : "UNSIGNED";
        const char *gap = type->component_count == 1 ? "" : c % 4 ? " " : "\n    ";
        g_string_append_printf(repro->data, "%s%s{%s, %u, %zu}", c ? "," : "", gap, kind,
                               scalar_info[scalar].size, type->components[c].offset);
    }
    g_string_append(repro->data, "}};\n");
    if (type_has_scalar(type, SCALAR_HALF))
        repro_need(repro, "HALF");
    return name;
}

static const Generator *generator_of(const Repro *repro, const Values *values)
{
    const GPtrArray *generators = repro->plan->generators;
    for (guint i = 0; i < generators->len; i++)
        if (((const Generator *)generators->pdata[i])->values == values)
            return generators->pdata[i];
    return NULL;
}

static void append_parameter(GString *c, const char *field, Parameter parameter)
{
    g_string_append_printf(c, ", .%s = ", field);
    c_append_real(c, parameter.is_integer && parameter.integer ? (long double)parameter.integer
                                                               : parameter.real);
}

static void append_formula(Repro *repro, const Generator *generator)
{
    GString *c = repro->data;
    if (generator->kind == GENERATE_RANGE) {
        repro_need(repro, "RANGE");
        append_parameter(g_string_append(c, ".is_range = true"), "start", generator->start);
        append_parameter(c, "step", generator->step);
        return;
    }
    repro_need(repro, "RANDOM FROM_BITS");
    g_string_append_printf(c, ".is_random = true, .seed = %" G_GUINT64_FORMAT "u", generator->seed);
    if (generator->has_bounds) {
        append_parameter(g_string_append(c, ", .has_bounds = true"), "min", generator->min);
        append_parameter(c, "max", generator->max);
    }
}

static void append_slot(GString *c, const Values *values, gsize slot)
{
    Scalar scalar = values->type->components[slot % values->type->component_count].scalar;
    Number number = match_expected(values, slot);
    if (values->unrounded && scalar_is_float(scalar))
        c_append_real(c, number.unrounded);
    else
        c_append_scalar(c, scalar, number.bits);
}

/* Scalars fill their lines; a larger element, or one that follows a comment, begins a new one. */
static void append_list(GString *c, const Values *values)
{
    gsize width = values->type->component_count, line = 0;
    g_string_append(c, ".list = (const long double[]){");
    for (gsize slot = 0; slot < values->period * width; slot++) {
        if ((width > 1 && slot % width == 0) || c->len - line > LINE_WIDTH - 24)
            line = g_string_append(c, "\n   ")->len;
        append_slot(g_string_append_c(c, ' '), values, slot);
        g_string_append_c(c, ',');
        bool ends_element = (slot + 1) % width == 0 && values->period <= MOST_COMMENTED_ELEMENTS;
        g_autofree char *comment = ends_element ? text_values_comment(values, slot) : NULL;
        if (comment) {
            c_append_comment_text(g_string_append(c, " /* "), comment);
            g_string_append(c, " */");
            line = 0;
        }
    }
    g_string_append_printf(c, "\n}, .length = %zu", values->period * width);
}

/* Whether the numbers alone give the same bytes, as they do without NaN payloads and padding. */
static bool numbers_say_all(const Values *values)
{
    const Type *type = values->type;
    g_autofree guint8 *rebuilt = g_malloc0(type->size);
    for (gsize e = 0; e < values->period; e++) {
        const guint8 *element = values->bytes + e * type->size;
        for (gsize c = 0; c < type->component_count; c++) {
            Scalar scalar = type->components[c].scalar;
            guint64 bits = scalar_load(scalar, element + type->components[c].offset);
            if (scalar_is_nan(scalar, bits) &&
                scalar_magnitude(scalar, bits) !=
                    (scalar_infinity(scalar) | (guint64)1 << (scalar_info[scalar].precision - 2)))
                return false;
            scalar_store(scalar, rebuilt + type->components[c].offset, bits);
        }
        if (memcmp(rebuilt, element, type->size) != 0)
            return false;
    }
    return true;
}

const char *repro_values(Repro *repro, const Values *values, const char *name, bool is_input)
{
    const char *identifier = g_hash_table_lookup(repro->defined, values);
    if (identifier)
        return identifier;
    identifier = repro_name(repro, values, is_input ? "initial" : "golden", name);
    GString *c = repro->data;
    g_string_append_printf(c, "\nstatic const Data %s = {", identifier);
    const Generator *generator = generator_of(repro, values);
    if (generator && values->count * values->type->component_count > MOST_LISTED_SLOTS)
        append_formula(repro, generator);
    else
        append_list(c, values);
    if (is_input && !numbers_say_all(values)) {
        repro_need(repro, "RAW");
        c_append_bytes(g_string_append(c, ", .bytes = (const unsigned char[]){"), values->bytes,
                       values->period * values->type->size);
        g_string_append(c, "\n}");
    }
    g_string_append(c, "};\n");
    return identifier;
}

static void append_typed_value(GString *c, const Values *value)
{
    const Type *type = value->type;
    Scalar scalar = type->components->scalar;
    g_string_append_printf(c, "sizeof(cl_%s), (cl_%s[%zu]){", type->name, scalar_info[scalar].name,
                           type->size / scalar_info[scalar].size);
    for (gsize i = 0; i < type->component_count; i++) {
        guint64 bits = match_expected(value, i).bits;
        g_string_append(c, i ? ", " : "");
        if (scalar == SCALAR_HALF ||
            (scalar_info[scalar].size == 8 && !scalar_is_float(scalar) && bits >> 63))
            g_string_append_printf(c, "(cl_%s)0x%" G_GINT64_MODIFIER "x", scalar_info[scalar].name,
                                   bits);
        else if (scalar_is_float(scalar))
            c_append_scalar(c, scalar, bits);
        else
            scalar_append(c, scalar, bits);
    }
    g_string_append_c(c, '}');
}

void repro_append_value(GString *c, const Values *value)
{
    const Type *type = value->type;
    if (!type->fields && numbers_say_all(value)) {
        append_typed_value(c, value);
        return;
    }
    g_autoptr(GString) numbers = g_string_new(NULL);
    text_values_append_element(numbers, type, value->bytes);
    g_string_append_printf(c, "%zu, (unsigned char[]){ /* ", type->size);
    c_append_comment_text(c, numbers->str);
    c_append_bytes(g_string_append(c, " */"), value->bytes, type->size);
    g_string_append_c(c, '}');
}
