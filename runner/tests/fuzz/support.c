#include "support.h"

#include "base/files.h"
#include "compare/buffer.h"
#include "compare/poison.h"

#include <stdio.h>

enum { SMALL_BYTES = 16384, VARIANTS_PLANNED = 3 };

static char *scratch;

static void remove_scratch(void)
{
    path_remove(scratch);
}

const char *fuzz_write(Arena *arena, const char *name, const void *data, size_t size)
{
    if (!scratch) {
        scratch = g_dir_make_tmp("clconform-fuzz-XXXXXX", NULL);
        g_assert_nonnull(scratch);
        atexit(remove_scratch);
    }
    const char *path = arena_printf(arena, "%s/%s", scratch, name);
    g_mkdir_with_parents(arena_take(arena, g_path_get_dirname(path)), 0700);
    remove(path); /* file systems flush a file that is truncated and written again */
    FILE *file = fopen(path, "we");
    g_assert_true(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);
    return path;
}

const Type *const *fuzz_types(Arena *arena)
{
    Field *fields = arena_alloc(arena, Field, 3);
    fields[0] = (Field){.name = "a", .type = type_builtin("char")};
    fields[1] = (Field){.name = "b", .type = type_builtin("double")};
    fields[2] = (Field){.name = "c", .type = type_builtin("short"), .length = 2};
    const Type *types[] = {type_builtin("ulong"),
                           type_builtin("int3"),
                           type_builtin("half"),
                           type_builtin("float2"),
                           type_struct(arena, "item", fields, 3, 0, false),
                           NULL};
    return arena_take(arena, g_memdup2(types, sizeof types));
}

static bool accepts(const Memory *memory, const guint8 *bytes)
{
    g_auto(Difference) difference = difference_begin();
    return compare_buffer(memory, memory->expectations->pdata[0], bytes, G_MAXUINT, &difference);
}

void fuzz_check_golden(const Expectation *expectation)
{
    const Values *values = expectation->values;
    if (!values || !values->bytes || values->count * values->type->size > SMALL_BYTES)
        return;
    g_autoptr(Arena) arena = arena_new();
    Memory *memory = memory_new(arena, "out", values->type);
    memory->count = values->count;
    g_ptr_array_add(memory->expectations, (Expectation *)expectation);
    guint8 *bytes = arena_alloc(arena, guint8, memory_bytes(memory));

    values_copy_to(values, bytes);
    bool needs_more_digits = expectation->rules.ulp > 0 && expectation->rules.ulp < 0.5;
    g_assert_true(accepts(memory, bytes) || needs_more_digits);
    poison_fill(memory, bytes);
    bool may_accept_anything =
        values->marks ||
        expectation->rules.integer_slack > scalar_mask(values->type->components->scalar) / 4;
    g_assert_true(!accepts(memory, bytes) || may_accept_anything);
}

static void check_plan(const Plan *plan, Arena *arena)
{
    for (guint i = 0; i < plan->generators->len; i++) {
        const Generator *generator = plan->generators->pdata[i];
        if (generator->values->count * generator->values->type->size <= SMALL_BYTES)
            g_assert_true(generator_run(generator, arena));
    }
    for (guint s = 0; s < plan->steps->len; s++) {
        const GPtrArray *arguments = ((const Step *)plan->steps->pdata[s])->arguments;
        for (guint a = 0; a < arguments->len; a++) {
            const Argument *argument = arguments->pdata[a];
            for (guint c = 0; c < argument->checks->len; c++) {
                const Expectation *expectation = argument->checks->pdata[c];
                const Values *values = expectation->values;
                g_assert_cmpuint(values->count * values->type->size, <=,
                                 memory_bytes(argument->memory));
                fuzz_check_golden(expectation);
            }
        }
    }
}

void fuzz_check_case(CaseKind kind, const char *path)
{
    g_autoptr(Arena) arena = arena_new();
    g_auto(Diagnostics) diagnostics = {0};
    const CaseLocation location = {kind, (char *)path, NULL};
    const Case *opened = case_open(&location, arena, &diagnostics);
    g_assert_true(opened || diagnostics.count);
    for (guint i = 0; opened && i < MIN(opened->variants->len, VARIANTS_PLANNED); i++) {
        const Plan *outline = case_plan(opened, i, PLAN_OUTLINE, arena, &diagnostics);
        const Plan *plan = case_plan(opened, i, PLAN_FULL, arena, &diagnostics);
        g_assert_true(outline || !plan);
        if (plan)
            check_plan(plan, arena);
    }
}
