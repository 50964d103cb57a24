#include "scaffold/parameters.h"

#include "base/limits.h"

static const Named *image_kind_of(const char *spelling)
{
    g_autoptr(GString) name = g_string_new(spelling);
    g_string_replace(name, "_depth", "", 0);
    g_string_replace(name, "_t", "", 0);
    const Named *kind = named_find(opencl_image_kinds, name->str);
    return kind ? kind : named_find(opencl_image_kinds, "image2d"); /* for a typedef name */
}

static Takes what_it_takes(const json_t *parameter, const KernelArgument *argument)
{
    gint64 space = json_get_integer(parameter, "space");
    if (g_str_equal(argument->spelling, "sampler_t"))
        return TAKES_SAMPLER;
    if (argument->access != CL_KERNEL_ARG_ACCESS_NONE && !strchr(argument->spelling, '*') &&
        space != CL_KERNEL_ARG_ADDRESS_PRIVATE)
        return TAKES_IMAGE;
    return space == CL_KERNEL_ARG_ADDRESS_LOCAL     ? TAKES_LOCAL
           : space == CL_KERNEL_ARG_ADDRESS_PRIVATE ? TAKES_VALUE
                                                    : TAKES_BUFFER;
}

/* NULL for a pipe or a queue. */
static KernelArgument *read_argument(const json_t *parameter, guint index, Arena *arena)
{
    gint64 qualifiers = json_get_integer(parameter, "qualifiers");
    const char *name = json_get_text(parameter, "name");
    KernelArgument *argument = arena_alloc(arena, KernelArgument, 1);
    *argument = (KernelArgument){
        .name = *name ? name : arena_printf(arena, "argument%u", index + 1),
        .spelling = json_get_text(parameter, "type"),
        .is_const = (qualifiers & CL_KERNEL_ARG_TYPE_CONST) ||
                    json_get_integer(parameter, "space") == CL_KERNEL_ARG_ADDRESS_CONSTANT,
        .access = json_get_integer(parameter, "access"),
    };
    argument->takes = what_it_takes(parameter, argument);
    argument->image_kind = image_kind_of(argument->spelling);
    bool passable =
        !(qualifiers & CL_KERNEL_ARG_TYPE_PIPE) && !g_str_equal(argument->spelling, "queue_t");
    return passable ? argument : NULL;
}

static Kernel *read_kernel(const json_t *described, Arena *arena, const char **problem)
{
    Kernel *kernel = arena_alloc(arena, Kernel, 1);
    *kernel = (Kernel){.name = json_get_text(described, "name"), .arguments = arena_list(arena)};
    for (guint i = 0; i < G_N_ELEMENTS(kernel->local); i++)
        kernel->local[i] =
            json_integer_value(json_array_get(json_object_get(described, "local"), i));
    const json_t *parameters = json_object_get(described, "parameters");
    for (guint i = 0; i < json_array_size(parameters); i++) {
        KernelArgument *argument = read_argument(json_array_get(parameters, i), i, arena);
        if (!argument)
            *problem = arena_printf(arena,
                                    "parameter %u of '%s' is a pipe or a queue, which a case "
                                    "cannot pass",
                                    i + 1, kernel->name);
        g_ptr_array_add(kernel->arguments, argument);
    }
    return kernel;
}

GPtrArray *parameters_read(const KernelQuery *query, const json_t *described, const char *only,
                           const char **problem)
{
    Arena *arena = query->arena;
    GPtrArray *kernels = arena_list(arena), *names = arena_list(arena);
    *problem = NULL;
    for (size_t i = 0; i < json_array_size(described); i++) {
        const char *name = json_get_text(json_array_get(described, i), "name");
        g_ptr_array_add(names, (char *)name);
        if (!only || g_str_equal(name, only))
            g_ptr_array_add(kernels, read_kernel(json_array_get(described, i), arena, problem));
    }
    if (names->len == 0)
        *problem = "the file has no kernel";
    else if (kernels->len == 0)
        *problem = arena_printf(arena, "there is no kernel '%s'; the file's kernels are: %s", only,
                                (char *)arena_take(arena, text_list_join(names, ", ")));
    return *problem ? NULL : kernels;
}

/* Of what a pointer points to, or of a value. */
static const char *element_spelling(const KernelArgument *argument, Arena *arena)
{
    const char *spelling = argument->spelling;
    if (argument->takes != TAKES_VALUE && !strchr(spelling, '*'))
        return arena_printf(arena, "__typeof__(*(%s)0)", spelling);
    return g_strchomp(arena_take(arena, g_strndup(spelling, strcspn(spelling, "*"))));
}

static const Type *as_bytes(const KernelArgument *argument, gsize size, Arena *arena)
{
    Field *bytes = arena_alloc(arena, Field, 1);
    *bytes = (Field){.name = "bytes", .type = type_builtin("uchar"), .length = size};
    const Type *type =
        size && size < LIMIT_STRUCT_COMPONENTS
            ? type_struct(arena, arena_printf(arena, "opaque%zu", size), bytes, 1, 0, false)
            : NULL;
    return type ? type : type_builtin(argument->takes == TAKES_VALUE ? "int" : "uchar");
}

/* The source's own declaration counts only where the compiler agrees about its size. */
static void settle_type(KernelArgument *argument, const TypeFacts *facts,
                        const Declarations *declarations, Arena *arena)
{
    const Type *declared = declarations_find(declarations, facts->spelling);
    bool agrees = declared && (!facts->size || facts->size == declared->size);
    argument->is_guess = !facts->builtin && !agrees;
    argument->type = facts->builtin ? facts->builtin
                     : agrees       ? declared
                                    : as_bytes(argument, facts->size, arena);
}

void parameters_resolve(const KernelQuery *query, const GPtrArray *kernels, const char *source,
                        const Declarations *declarations)
{
    Arena *arena = query->arena;
    GPtrArray *unknown = arena_list(arena), *facts = arena_list(arena);
    for (guint k = 0; k < kernels->len; k++) {
        const GPtrArray *arguments = ((const Kernel *)kernels->pdata[k])->arguments;
        for (guint i = 0; i < arguments->len; i++) {
            KernelArgument *argument = arguments->pdata[i];
            if (argument->takes == TAKES_IMAGE || argument->takes == TAKES_SAMPLER)
                continue;
            const char *spelling = element_spelling(argument, arena);
            argument->is_guess = g_str_equal(spelling, "void");
            argument->type = type_builtin(argument->is_guess ? "uint4" : spelling);
            if (argument->type)
                continue;
            TypeFacts *wanted = arena_alloc(arena, TypeFacts, 1);
            wanted->spelling = spelling;
            g_ptr_array_add(facts, wanted);
            g_ptr_array_add(unknown, argument);
        }
    }
    kernel_query_types(query, source, facts);
    for (guint i = 0; i < unknown->len; i++)
        settle_type(unknown->pdata[i], facts->pdata[i], declarations, arena);
}
