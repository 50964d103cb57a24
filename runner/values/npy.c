#include "values/npy.h"

#include "base/limits.h"

#include <math.h>

static const char *const codes[SCALAR_NONE] = {"i1", "u1", "i2", "u2", "i4", "u4",
                                               "i8", "u8", "f2", "f4", "f8"};

typedef struct {
    Scalar scalar;
    bool big_endian;
    guint64 count;
    guint long_axes; /* those longer than 1; order matters only with several */
    guint64 row;     /* the length of the last axis, unless it is the only one */
    const guint8 *data;
    gsize size;
} Array;

/* What follows `'key':` in the header's dictionary, or "". */
static const char *header_value(const char *header, const char *key)
{
    const char *at = strstr(header, key);
    return at ? at + strlen(key) + strspn(at + strlen(key), "'\": ") : "";
}

static Scalar scalar_of_dtype(const char *dtype)
{

    if (!*dtype || !strchr("<>|=", *dtype))
        return SCALAR_NONE;
    Scalar scalar = 0;
    while (scalar < SCALAR_NONE &&
           !(g_str_has_prefix(dtype + 1, codes[scalar]) && !g_ascii_isdigit(dtype[3])))
        scalar++;
    return scalar;
}

static bool parse_shape(const char *shape, Array *array)
{
    if (*shape++ != '(')
        return false;
    array->count = 1;
    for (guint axis = 0; *(shape += strspn(shape, " ,L")) != ')'; axis++) {
        char *end;
        guint64 length = g_ascii_strtoull(shape, &end, 10);
        if (!g_ascii_isdigit(*shape) || !g_uint64_checked_mul(&array->count, array->count, length))
            return false;
        array->long_axes += length > 1;
        array->row = axis ? length : 0;
        shape = end;
    }
    return true;
}

/* Returns NULL, or what is wrong. */
static const char *parse_header(const guint8 *bytes, gsize size, Array *array)
{
    if (size < 12 || memcmp(bytes, "\x93NUMPY", 6) != 0 || bytes[6] < 1 || bytes[6] > 3)
        return "not a NumPy .npy file of version 1, 2 or 3";
    Scalar length_type = bytes[6] == 1 ? SCALAR_USHORT : SCALAR_UINT;
    gsize start = 8 + scalar_info[length_type].size, length = scalar_load(length_type, bytes + 8);
    if (length > size - start || length > MIB)
        return "the header is cut short";
    g_autofree char *header = g_strndup((const char *)bytes + start, length);
    const char *dtype = header_value(header, "descr");
    *array = (Array){.scalar = scalar_of_dtype(dtype),
                     .big_endian = *dtype == '>',
                     .data = bytes + start + length,
                     .size = size - start - length};
    if (array->scalar == SCALAR_NONE)
        return "its dtype is not a plain integer or floating-point type";
    if (!parse_shape(header_value(header, "shape"), array))
        return "its shape cannot be read";
    if (array->long_axes > 1 && g_str_has_prefix(header_value(header, "fortran_order"), "True"))
        return "it is in Fortran order; save numpy.ascontiguousarray() of it";
    guint width = scalar_info[array->scalar].size;
    if (array->size % width || array->size / width != array->count)
        return "its size does not match its shape";
    return NULL;
}

static guint64 load_item(const Array *array, gsize index)
{
    guint width = scalar_info[array->scalar].size;
    guint64 bits = scalar_load(array->scalar, array->data + index * width);
    return array->big_endian ? GUINT64_SWAP_LE_BE(bits) >> (64 - 8 * width) : bits;
}

/* NumPy's default types are 64 bits wide, so any type serves where the value survives. */
static bool convert(Scalar from, guint64 bits, Scalar to, ValuesRole role, Number *number)
{
    long double real = scalar_to_real(from, bits);
    *number = (Number){bits, real};
    if (from == to)
        return true;
    if (!scalar_is_float(to)) {
        number->bits = (guint64)scalar_to_integer(from, bits) & scalar_mask(to);
        return !scalar_is_float(from) && scalar_holds_integer(to, scalar_to_integer(from, bits));
    }
    number->bits = scalar_from_real(to, real);
    bool underflows = real != 0 && scalar_magnitude(to, number->bits) == 0;
    return scalar_is_finite(to, number->bits) ? !underflows || role != VALUES_INPUT
                                              : !isfinite(real);
}

static bool has_device_layout(const Array *array, const Type *type)
{
    return !type->fields && type->components->scalar == array->scalar && !array->big_endian &&
           type->component_count != 3 && array->size > 0 && array->size % type->size == 0 &&
           GPOINTER_TO_SIZE(array->data) % 8 == 0;
}

static Values *convert_items(const Array *array, const char *path, ValuesBuilder *builder)
{
    if (!values_have_room(builder, array->count, POSITION_OF_FILE(path)))
        return NULL;
    for (gsize i = 0; i < array->count; i++) {
        Number number;
        Scalar to = values_next_scalar(builder);
        if (!convert(array->scalar, load_item(array, i), to, builder->role, &number)) {
            diagnose(builder->diagnostics, POSITION_OF_FILE(path),
                     "item %zu, of type %s, does not fit %s", i, scalar_info[array->scalar].name,
                     scalar_info[to].name);
            return NULL;
        }
        values_add_number(builder, number, 0);
    }
    return values_finish(builder, POSITION_OF_FILE(path));
}

Values *npy_parse(GBytes *file, const char *path, ValuesBuilder *builder)
{
    Array array;
    const char *problem =
        parse_header(g_bytes_get_data(file, NULL), g_bytes_get_size(file), &array);
    if (!problem && array.row == 4 && builder->type->component_count == 3)
        problem = "it has rows of 4, but an element has 3 components; leave the padding out";
    if (problem) {
        diagnose(builder->diagnostics, POSITION_OF_FILE(path), "%s", problem);
        return NULL;
    }
    if (!has_device_layout(&array, builder->type))
        return convert_items(&array, path, builder);
    Values *values = arena_alloc(builder->arena, Values, 1);
    gsize count = array.size / builder->type->size;
    *values = (Values){.type = builder->type, .count = count, .period = count, .bytes = array.data};
    return values;
}

void npy_begin(GString *file, Scalar scalar, gsize rows, gsize columns)
{
    enum { PREAMBLE = 10, ALIGNMENT = 64 };
    g_string_append_len(file, "\x93NUMPY\1\0\0\0", PREAMBLE);
    g_string_append_printf(file, "{'descr': '<%s', 'fortran_order': False, 'shape': (%zu,",
                           codes[scalar], rows);
    if (columns > 1)
        g_string_append_printf(file, " %zu", columns);
    g_string_append(file, ")}");
    g_string_append_printf(file, "%*s", (int)(ALIGNMENT - file->len % ALIGNMENT), "\n");
    scalar_store(SCALAR_USHORT, (guint8 *)file->str + PREAMBLE - 2, file->len - PREAMBLE);
}
