#include "values/type.h"

#include "base/limits.h"

enum { MAX_LANES = 16 };

typedef struct {
    Type type;
    Component components[MAX_LANES];
    char name[16];
} Builtin;

static void builtin_init(Builtin *builtin, Scalar scalar, guint lanes)
{
    const ScalarInfo *info = &scalar_info[scalar];
    gsize size = (gsize)info->size * (lanes == 3 ? 4 : lanes);
    g_snprintf(builtin->name, sizeof builtin->name, "%s%.0u", info->name, lanes == 1 ? 0 : lanes);
    for (gsize lane = 0; lane < lanes; lane++)
        builtin->components[lane] = (Component){scalar, lane * info->size};
    builtin->type = (Type){.name = builtin->name,
                           .size = size,
                           .alignment = size,
                           .components = builtin->components,
                           .component_count = lanes,
                           .scalars = 1U << scalar};
}

const Type *type_vector(Scalar scalar, guint lanes)
{
    static Builtin builtins[SCALAR_NONE][MAX_LANES + 1];
    if (lanes == 0 || (lanes > 4 && lanes != 8 && lanes != 16))
        return NULL;
    Builtin *builtin = &builtins[scalar][lanes];
    if (!builtin->type.name)
        builtin_init(builtin, scalar, lanes);
    return &builtin->type;
}

const Type *type_builtin(const char *name)
{
    for (Scalar scalar = 0; scalar < SCALAR_NONE; scalar++) {
        if (!g_str_has_prefix(name, scalar_info[scalar].name))
            continue;
        const char *suffix = name + strlen(scalar_info[scalar].name);
        const Type *type = type_vector(scalar, *suffix ? strtoul(suffix, NULL, 10) : 1);
        return type && g_str_equal(type->name, name) ? type : NULL;
    }
    return NULL;
}

static gsize round_up(gsize size, gsize alignment)
{
    return (size + alignment - 1) / alignment * alignment;
}

static bool lay_out(Type *type, Field *fields, bool packed)
{
    for (Field *field = fields; field < fields + type->field_count; field++) {
        if (field_repeats(field) > LIMIT_STRUCT_COMPONENTS)
            return false;
        gsize alignment = MAX(packed ? 1 : field->type->alignment, field->aligned);
        field->offset = round_up(type->size, alignment);
        type->size = field->offset + field->type->size * field_repeats(field);
        type->alignment = MAX(type->alignment, alignment);
        type->component_count += field->type->component_count * field_repeats(field);
        type->scalars |= field->type->scalars;
        type->depth = MAX(type->depth, field->type->depth + 1);
        if (type->component_count > LIMIT_STRUCT_COMPONENTS || type->size > LIMIT_STRUCT_BYTES)
            return false;
    }
    type->size = round_up(type->size, type->alignment);
    return type->depth <= LIMIT_NESTING;
}

static Component *append_components(Component *next, const Field *field)
{
    const Type *type = field->type;
    for (gsize i = 0; i < field_repeats(field); i++)
        for (gsize c = 0; c < type->component_count; c++)
            *next++ = (Component){type->components[c].scalar,
                                  field->offset + i * type->size + type->components[c].offset};
    return next;
}

const Type *type_struct(Arena *arena, const char *name, Field *fields, guint field_count,
                        gsize aligned, bool packed)
{
    Type *type = arena_alloc(arena, Type, 1);
    *type = (Type){
        .name = name, .alignment = MAX(aligned, 1), .fields = fields, .field_count = field_count};
    if (field_count > LIMIT_STRUCT_FIELDS || !lay_out(type, fields, packed))
        return NULL;
    Component *next = arena_alloc(arena, Component, type->component_count);
    type->components = next;
    for (guint i = 0; i < field_count; i++)
        next = append_components(next, &fields[i]);
    return type;
}

bool type_has_scalar(const Type *type, Scalar scalar)
{
    return type->scalars & 1U << scalar;
}

bool type_has_float(const Type *type)
{
    return type_has_scalar(type, SCALAR_FLOAT) || type_has_scalar(type, SCALAR_DOUBLE) ||
           type_has_scalar(type, SCALAR_HALF);
}

void type_append_path(GString *text, const Type *type, gsize component)
{
    if (!type->fields && type->component_count > 4)
        g_string_append_printf(text, ".s%zx", component);
    else if (!type->fields && type->component_count > 1)
        g_string_append_printf(text, ".%c", "xyzw"[component]);
    for (guint i = 0; type->fields && i < type->field_count; i++) {
        const Field *field = &type->fields[i];
        gsize each = field->type->component_count;
        if (component < each * field_repeats(field)) {
            g_string_append_printf(text, ".%s", field->name);
            if (field->length)
                g_string_append_printf(text, "[%zu]", component / each);
            type_append_path(text, field->type, component % each);
            return;
        }
        component -= each * field_repeats(field);
    }
}
