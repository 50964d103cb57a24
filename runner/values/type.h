/* Scalars, vectors and structs, laid out by OpenCL's rules.
 *
 * Whatever its shape, a type is also a flat list of components: the scalars that hold its value.
 * Padding and the fourth lane of a 3-vector are in no component, so nothing ever looks at them. */
#pragma once

#include "base/arena.h"
#include "values/scalar.h"

typedef struct Type Type;

typedef struct {
    Scalar scalar;
    gsize offset;
} Component;

typedef struct {
    const char *name;
    const Type *type;
    gsize length;  /* of an array; 0 for a plain field */
    gsize aligned; /* 0 for the type's own alignment */
    gsize offset;  /* set by type_struct */
} Field;

struct Type {
    const char *name;
    gsize size, alignment;
    const Component *components;
    gsize component_count;
    guint scalars;       /* the set of (1 << Scalar) among its components */
    const Field *fields; /* NULL unless it is a struct */
    guint field_count;
    guint depth; /* of struct nesting */
};

/* NULL when there is no such type. */
const Type *type_builtin(const char *name);
const Type *type_vector(Scalar scalar, guint lanes);
/* Keeps `fields` and fills in their offsets. NULL when the struct is past the limits. */
const Type *type_struct(Arena *arena, const char *name, Field *fields, guint field_count,
                        gsize aligned, bool packed);

bool type_has_scalar(const Type *type, Scalar scalar);
bool type_has_float(const Type *type);
/* Appends how C would reach a component from a value of the type: "", ".y" or ".list[2]". */
void type_append_path(GString *text, const Type *type, gsize component);

static inline gsize field_repeats(const Field *field)
{
    return MAX(field->length, 1);
}
