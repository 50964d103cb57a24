#include "values/data_file.h"

#include "base/files.h"
#include "base/limits.h"
#include "values/npy.h"
#include "values/text_values.h"

static Values *raw_values(GBytes *file, const char *path, const ValuesBuilder *builder)
{
    const Type *type = builder->type;
    gsize size;
    const guint8 *bytes = g_bytes_get_data(file, &size);
    if (size == 0 || size % type->size) {
        diagnose(builder->diagnostics, POSITION_OF_FILE(path),
                 "%zu bytes cannot make whole elements of %s, which takes %zu", size, type->name,
                 type->size);
        return NULL;
    }
    Values *values = arena_alloc(builder->arena, Values, 1);
    gsize count = size / type->size;
    *values = (Values){.type = type, .count = count, .period = count, .bytes = bytes};
    return values;
}

DataFormat data_file_format(const char *path)
{
    return path_has_extension(path, ".bin")   ? DATA_RAW
           : path_has_extension(path, ".npy") ? DATA_NPY
                                              : DATA_TEXT;
}

Values *data_file_read(const char *path, ValuesBuilder *builder, gsize count)
{
    DataFormat format = data_file_format(path);
    if (format == DATA_TEXT) {
        const char *text = arena_take(builder->arena,
                                      file_read_text(path, LIMIT_TEXT_BYTES, builder->diagnostics));
        return text ? text_values_parse(text, path, builder, count) : NULL;
    }
    GBytes *file = file_map(path, LIMIT_BUFFER_BYTES, builder->diagnostics);
    if (!arena_adopt(builder->arena, file, (GDestroyNotify)g_bytes_unref))
        return NULL;
    return format == DATA_RAW ? raw_values(file, path, builder) : npy_parse(file, path, builder);
}
