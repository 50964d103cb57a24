/* Struct layout, against the C compiler and against the rules that define it. */
#include "base/limits.h"
#include "parsed.h"

#include <CL/cl_platform.h>
#include <stdalign.h>

/* The API's types are aligned as the device's are. */
typedef struct __attribute__((aligned(4))) {
    cl_int val1, val2;
    cl_char pad;
} Item;

typedef struct { /* NOLINT(clang-analyzer-optin.performance.Padding): padding is the subject */
    cl_int n;
    cl_int3 v;
    cl_char list[3];
    cl_int w __attribute__((aligned(16)));
} Pack;

typedef struct __attribute__((packed)) {
    cl_char c;
    Item items[2];
    cl_short s __attribute__((aligned(2)));
    cl_double d;
} Packed;

typedef struct __attribute__((aligned(64))) {
    cl_half h;
    Packed packed;
    Pack pack;
    cl_uchar16 u;
} Outer;

#define FIELD(field, of, ...) ((Field){.name = #field, .type = (of), __VA_ARGS__})
#define BUILTIN(field, name, ...) FIELD(field, type_builtin(#name), __VA_ARGS__)

#define ASSERT_LAYOUT(type, Struct, ...)                                                           \
    assert_layout(type, sizeof(Struct), alignof(Struct), (const gsize[4]){__VA_ARGS__})

static void assert_layout(const Type *type, gsize size, gsize alignment, const gsize *offsets)
{
    g_assert_cmpuint(type->size, ==, size);
    g_assert_cmpuint(type->alignment, ==, alignment);
    for (guint i = 0; i < 4; i++)
        g_assert_cmpuint(i < type->field_count ? type->fields[i].offset : 0, ==, offsets[i]);
}

static void assert_component(const Type *type, gsize index, const char *path, gsize offset)
{
    g_autoptr(GString) text = g_string_new(NULL);
    type_append_path(text, type, index);
    g_assert_cmpstr(text->str, ==, path);
    g_assert_cmpuint(type->components[index].offset, ==, offset);
}

static void test_against_the_compiler(void)
{
    g_autoptr(Arena) arena = arena_new();
    Field of_item[] = {BUILTIN(val1, int, ), BUILTIN(val2, int, ), BUILTIN(pad, char, )};
    const Type *item = type_struct(arena, "item", of_item, 3, 4, false);
    ASSERT_LAYOUT(item, Item, 0, offsetof(Item, val2), offsetof(Item, pad));

    Field of_pack[] = {BUILTIN(n, int, ), BUILTIN(v, int3, ), BUILTIN(list, char, .length = 3),
                       BUILTIN(w, int, .aligned = 16)};
    const Type *pack = type_struct(arena, "pack", of_pack, 4, 0, false);
    ASSERT_LAYOUT(pack, Pack, 0, offsetof(Pack, v), offsetof(Pack, list), offsetof(Pack, w));

    Field of_packed[] = {BUILTIN(c, char, ), FIELD(items, item, .length = 2),
                         BUILTIN(s, short, .aligned = 2), BUILTIN(d, double, )};
    const Type *packed = type_struct(arena, "packed", of_packed, 4, 0, true);
    ASSERT_LAYOUT(packed, Packed, 0, offsetof(Packed, items), offsetof(Packed, s),
                  offsetof(Packed, d));

    Field of_outer[] = {BUILTIN(h, half, ), FIELD(packed, packed, ), FIELD(pack, pack, ),
                        BUILTIN(u, uchar16, )};
    const Type *outer = type_struct(arena, "outer", of_outer, 4, 64, false);
    ASSERT_LAYOUT(outer, Outer, 0, offsetof(Outer, packed), offsetof(Outer, pack),
                  offsetof(Outer, u));
    assert_component(outer, 6, ".packed.items[1].val2", offsetof(Outer, packed.items[1].val2));
    assert_component(outer, 13, ".pack.v.z", offsetof(Outer, pack.v.s[2]));
    assert_component(outer, 33, ".u.sf", offsetof(Outer, u.s[15]));
    g_assert_true(type_has_scalar(outer, SCALAR_DOUBLE) && !type_has_float(pack));
}

static void test_builtins(void)
{
    g_assert_cmpuint(type_builtin("double3")->size, ==, sizeof(cl_double3));
    g_assert_cmpuint(type_builtin("double3")->component_count, ==, 3);
    g_assert_cmpuint(type_builtin("ushort16")->alignment, ==, sizeof(cl_ushort16));
    const char *const none[] = {"",      "int1", "int5", "int04",
                                "int32", "Int",  "bool", "int4294967300"};
    for (gsize i = 0; i < G_N_ELEMENTS(none); i++)
        g_assert_null(type_builtin(none[i]));
}

/* Each field stands at the first aligned byte after the one before, found here by stepping. */
static void assert_follows_the_rules(const Type *type, gsize aligned, bool packed)
{
    gsize end = 0, strictest = MAX(aligned, 1);
    for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
        while ((!packed && end % field->type->alignment) ||
               (field->aligned && end % field->aligned))
            end++;
        g_assert_cmpuint(field->offset, ==, end);
        end += field->type->size * field_repeats(field);
        strictest = MAX(strictest, MAX(field->aligned, packed ? 1 : field->type->alignment));
    }
    while (end % strictest)
        end++;
    g_assert_true(type->size == end && type->alignment == strictest);
    for (gsize c = 0; c < type->component_count; c++) {
        gsize next = c + 1 < type->component_count ? type->components[c + 1].offset : type->size;
        const Component *component = &type->components[c];
        g_assert_cmpuint(component->offset + scalar_info[component->scalar].size, <=, next);
    }
}

static gsize random_alignment(GRand *random)
{
    return g_rand_int_range(random, 0, 4) ? 0 : 1 << g_rand_int_range(random, 0, 8);
}

static const Type *random_type(GRand *random, Arena *arena, int depth)
{
    static const guint lanes[] = {1, 1, 2, 3, 4, 8, 16};
    if (depth == 0) {
        Scalar scalar = g_rand_int_range(random, 0, SCALAR_NONE);
        return type_vector(scalar, lanes[g_rand_int_range(random, 0, G_N_ELEMENTS(lanes))]);
    }
    guint count = g_rand_int_range(random, 1, 6);
    Field *fields = arena_alloc(arena, Field, count);
    for (guint i = 0; i < count; i++) {
        fields[i].type = random_type(random, arena, g_rand_int_range(random, 0, depth));
        fields[i].length = g_rand_int_range(random, 0, 4);
        fields[i].aligned = random_alignment(random);
    }
    gsize aligned = random_alignment(random);
    bool packed = g_rand_boolean(random);
    const Type *type = type_struct(arena, "random", fields, count, aligned, packed);
    assert_follows_the_rules(type, aligned, packed);
    return type;
}

static void test_random_structs(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    for (int i = 0; i < 2000; i++) {
        g_autoptr(Arena) arena = arena_new();
        random_type(random, arena, 3);
    }
}

static void test_sizes_cannot_overflow(void)
{
    g_autoptr(Arena) arena = arena_new();
    Field endless[] = {BUILTIN(a, long16, .length = G_MAXSIZE / 128 + 2)};
    g_assert_null(type_struct(arena, "endless", endless, 1, 0, false));
    Field one[] = {BUILTIN(a, char, )};
    const Type *sparse = type_struct(arena, "sparse", one, 1, LIMIT_ALIGNMENT, false);
    Field many[] = {FIELD(a, sparse, .length = LIMIT_STRUCT_BYTES / LIMIT_ALIGNMENT)};
    g_assert_nonnull(type_struct(arena, "largest", many, 1, 0, false));
    many->length++;
    g_assert_null(type_struct(arena, "larger", many, 1, 0, false));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/layout/against-the-compiler", test_against_the_compiler);
    g_test_add_func("/layout/builtins", test_builtins);
    g_test_add_func("/layout/random-structs", test_random_structs);
    g_test_add_func("/layout/sizes-cannot-overflow", test_sizes_cannot_overflow);
    return g_test_run();
}
