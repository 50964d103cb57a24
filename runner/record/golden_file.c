#include "record/golden_file.h"

#include "values/data_file.h"
#include "values/npy.h"
#include "values/text_values.h"

static guint64 component_bits(const Sample *sample, gsize element, gsize component)
{
    const Type *type = sample->memory->type;
    const Component *part = &type->components[component];
    return scalar_load(part->scalar, sample->bytes[0] + element * type->size + part->offset);
}

/* A tolerance is measured from the digits as written, so there a short decimal that only rounds to
 * the value will not do. Returns whether it wrote hexadecimal instead. */
static bool append_component(GString *text, Scalar scalar, guint64 bits, bool all_digits)
{
    gsize start = text->len;
    scalar_append(text, scalar, bits);
    if (!all_digits || !scalar_is_float(scalar) || !scalar_is_finite(scalar, bits) ||
        strtold(text->str + start, NULL) == scalar_to_real(scalar, bits))
        return false;
    g_string_append_printf(g_string_truncate(text, start), "%a",
                           (double)scalar_to_real(scalar, bits));
    return true;
}

static void append_text_element(GString *text, const Sample *sample, gsize element)
{
    const Type *type = sample->memory->type;
    bool unwritten = false, hexadecimal = false;
    for (gsize c = 0; c < type->component_count; c++) {
        g_string_append(text, c ? " " : "");
        if (sample_never_wrote(sample, element, c)) {
            g_string_append(text, "any");
            unwritten = true;
        } else {
            hexadecimal |= append_component(text, type->components[c].scalar,
                                            component_bits(sample, element, c),
                                            rules_have_tolerance(&sample->rules));
        }
    }
    if (hexadecimal && !unwritten)
        text_values_append_element(g_string_append(text, "  # "), type,
                                   sample->bytes[0] + element * type->size);
    else
        g_string_append(text, unwritten ? "  # never written\n" : "\n");
}

/* Padding holds poison, which must not reach the file. */
static void append_raw_element(GString *file, const Sample *sample, gsize element)
{
    const Type *type = sample->memory->type;
    g_string_set_size(file, file->len + type->size);
    guint8 *at = memset(file->str + file->len - type->size, 0, type->size);
    for (gsize c = 0; c < type->component_count; c++)
        scalar_store(type->components[c].scalar, at + type->components[c].offset,
                     component_bits(sample, element, c));
}

/* An array has one type, so a struct of several takes the widest of their kind. */
static Scalar npy_scalar(const Type *type)
{
    for (gsize c = 1; c < type->component_count; c++)
        if (type->components[c].scalar != type->components->scalar)
            return type_has_float(type) ? SCALAR_DOUBLE : SCALAR_LONG;
    return type->components->scalar;
}

static void append_npy_element(GString *file, const Sample *sample, gsize element)
{
    const Type *type = sample->memory->type;
    Scalar stored = npy_scalar(type);
    for (gsize c = 0; c < type->component_count; c++) {
        Scalar scalar = type->components[c].scalar;
        guint64 bits = component_bits(sample, element, c);
        if (scalar != stored)
            bits = scalar_is_float(stored) ? scalar_from_real(stored, scalar_to_real(scalar, bits))
                                           : (guint64)scalar_to_integer(scalar, bits);
        guint8 item[sizeof bits];
        scalar_store(stored, item, bits);
        g_string_append_len(file, (char *)item, scalar_info[stored].size);
    }
}

GString *golden_file_render(const char *path, const Sample *sample, const char *heading)
{
    const Memory *memory = sample->memory;
    if (!memory) {
        g_autofree char *text = sample_printed_text(sample);
        return g_string_new(text);
    }
    GString *file = g_string_new(NULL);
    void (*append_element)(GString *, const Sample *, gsize) = append_raw_element;
    if (data_file_format(path) == DATA_TEXT) {
        g_string_append_printf(file, "# %s\n", heading);
        append_element = append_text_element;
    } else if (data_file_format(path) == DATA_NPY) {
        npy_begin(file, npy_scalar(memory->type), memory->count, memory->type->component_count);
        append_element = append_npy_element;
    }
    for (gsize e = 0; e < memory->count; e++)
        append_element(file, sample, e);
    return file;
}
