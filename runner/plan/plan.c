#include "plan/plan.h"
#include "base/files.h"

Plan *plan_new(Arena *arena, const char *directory)
{
    Plan *plan = arena_alloc(arena, Plan, 1);
    *plan = (Plan){
        .directory = directory,
        .environment = arena_list(arena),
        .timeout = DEFAULT_TIMEOUT_SECONDS,
        .requirements = {.extensions = arena_list(arena),
                         .platform_extensions = arena_list(arena),
                         .features = arena_list(arena),
                         .single_fp = arena_list(arena),
                         .limits = arena_list(arena)},
        .steps = arena_list(arena),
        .generators = arena_list(arena),
        .files = arena_list(arena),
    };
    return plan;
}

Step *plan_add_step(Plan *plan, Arena *arena, StepKind kind, Position where)
{
    Step *step = arena_alloc(arena, Step, 1);
    *step = (Step){
        .kind = kind,
        .where = where,
        .sources = arena_list(arena),
        .headers = arena_list(arena),
        .programs = arena_list(arena),
        .options = "",
        .dimensions = 1,
        .global = {1, 1, 1},
        .arguments = arena_list(arena),
    };
    g_ptr_array_add(plan->steps, step);
    return step;
}

Argument *step_add_argument(Step *step, Arena *arena, const char *name, Position where)
{
    Argument *argument = arena_alloc(arena, Argument, 1);
    *argument = (Argument){.name = name, .where = where, .checks = arena_list(arena)};
    g_ptr_array_add(step->arguments, argument);
    return argument;
}

Memory *memory_new(Arena *arena, const char *name, const Type *type)
{
    Memory *memory = arena_alloc(arena, Memory, 1);
    *memory = (Memory){
        .name = name,
        .type = type,
        .expectations = arena_list(arena),
        .access = CL_MEM_READ_WRITE,
        .host = CL_MEM_COPY_HOST_PTR,
        .size = {1, 1, 1},
    };
    return memory;
}

double plan_cost(const Plan *plan)
{
    static const double step_seconds[] = {
        [STEP_BUILD] = 0.15,  [STEP_COMPILE] = 0.1, [STEP_LINK] = 0.1,
        [STEP_RELOAD] = 0.05, [STEP_LAUNCH] = 0.05, [STEP_RESTART] = 0.7,
    };
    double seconds = plan->environment->len ? step_seconds[STEP_RESTART] : 0;
    for (guint i = 0; i < plan->steps->len; i++) {
        const Step *step = plan->steps->pdata[i];
        seconds += step_seconds[step->kind] + 1e-8 * (double)step_work_items(step);
    }
    /* A loop may take any time, so the end of a run is left to kernels that have none. */
    seconds += plan->has_loop ? 1 : 0;
    /* A case sets its own timeout because it is slow, or because some drivers hang on it. */
    return seconds + (plan->timeout == DEFAULT_TIMEOUT_SECONDS ? 0 : plan->timeout / 10);
}

guint plan_count_steps(const Plan *plan, StepKind kind)
{
    guint count = 0;
    for (guint i = 0; i < plan->steps->len; i++)
        count += ((const Step *)plan->steps->pdata[i])->kind == kind;
    return count;
}

bool plan_generate_data(const Plan *plan, Arena *arena, Diagnostics *diagnostics)
{
    for (guint i = 0; i < plan->generators->len; i++)
        if (!generator_run(plan->generators->pdata[i], arena))
            return diagnose(diagnostics, POSITION_OF_FILE(plan->directory),
                            "the host has too little memory for this case's data");
    return true;
}

const char *step_kind_name(StepKind kind)
{
    static const char *const names[] = {"copy", "create", "build",  "compile",
                                        "link", "reload", "launch", "restart"};
    return names[kind];
}

bool step_takes_over(const Step *step)
{
    return (step->kind == STEP_BUILD || step->kind == STEP_COMPILE) && step->programs->len > 0;
}

cl_int step_wanted_error(const Step *step)
{
    if (step->error)
        return step->error;
    return step->kind == STEP_COMPILE ? CL_COMPILE_PROGRAM_FAILURE
           : step->kind == STEP_LINK  ? CL_LINK_PROGRAM_FAILURE
                                      : CL_BUILD_PROGRAM_FAILURE;
}

bool source_is_il(const Source *source)
{
    return path_has_extension(source->name, ".spv");
}

static gsize product(const gsize *sizes, guint count)
{
    gsize items = 1;
    for (guint i = 0; i < count; i++)
        if (!g_size_checked_mul(&items, items, sizes[i]))
            return G_MAXSIZE;
    return items;
}

gsize step_work_items(const Step *launch)
{
    return product(launch->global, launch->dimensions);
}

gsize step_group_items(const Step *launch)
{
    return product(launch->local, launch->dimensions);
}
