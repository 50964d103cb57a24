#include "worker/program.h"

#include "base/limits.h"
#include "plan/build_options.h"
#include "worker/build_log.h"
#include "worker/first_build.h"
#include "worker/program_create.h"

Program *program_ref(Program *program)
{
    return g_rc_box_acquire(program);
}

static void program_clear(void *data)
{
    Program *program = data;
    if (program->handle)
        clReleaseProgram(program->handle);
    arena_free(program->arena);
}

void program_unref(void *program)
{
    g_rc_box_release_full(program, program_clear);
}

static Program *program_new(void)
{
    Program *program = g_rc_box_new0(Program);
    program->arena = arena_new();
    program->sources = arena_list(program->arena);
    return program;
}

static Program *input_program(const Execution *execution, guint index)
{
    return g_hash_table_lookup(execution->programs, execution->step->programs->pdata[index]);
}

static void fetch_log(const Execution *execution, Program *program)
{
    cl_device_id device = execution->session->device;
    size_t size = 0;
    program->log = NULL;
    if (!program->handle ||
        clGetProgramBuildInfo(program->handle, device, CL_PROGRAM_BUILD_LOG, 0, NULL, &size) ||
        size == 0 || size > GIB)
        return;
    program->log = arena_alloc(program->arena, char, size + 1);
    clGetProgramBuildInfo(program->handle, device, CL_PROGRAM_BUILD_LOG, size, program->log, NULL);
}

static const char *readable_log(const Execution *execution, const Program *program)
{
    g_autofree char *log = g_strndup(program->log ? program->log : "", LIMIT_LOG_BYTES + 1);
    return arena_take(execution->arena, build_log_rewrite(log, program->sources, execution->plan));
}

void program_keep_log(Execution *execution, const Program *program)
{
    if (program->log && *program->log)
        result_add_log(execution->result, readable_log(execution, program));
}

/* Embedded headers are programs too. */
static bool create_headers(Execution *execution, GPtrArray *owners, cl_program *handles,
                           const char **names)
{
    const GPtrArray *headers = execution->step->headers;
    for (guint i = 0; i < headers->len; i++) {
        Program *header = program_new();
        g_ptr_array_add(owners, header);
        if (!program_create_from_sources(execution, header, (const Source **)headers->pdata + i, 1))
            return false;
        handles[i] = header->handle;
        names[i] = ((const Source *)headers->pdata[i])->included_as;
    }
    return true;
}

/* What asking the driver to make a program came to. */
typedef struct {
    const char *function; /* NULL when it did not get that far */
    cl_int error;
} Attempt;

static Attempt compile_program(Execution *execution, const Program *program, const char *options)
{
    guint count = execution->step->headers->len;
    g_autoptr(GPtrArray) owners = g_ptr_array_new_with_free_func(program_unref);
    g_autofree cl_program *handles = g_new0(cl_program, count);
    g_autofree const char **names = g_new0(const char *, count);
    if (!create_headers(execution, owners, handles, names))
        return (Attempt){0};
    return (Attempt){"clCompileProgram",
                     clCompileProgram(program->handle, 1, &execution->session->device, options,
                                      count, handles, names, NULL, NULL)};
}

static Attempt link_program(Execution *execution, Program *program, const char *options)
{
    guint count = execution->step->programs->len;
    g_autofree cl_program *inputs = g_new(cl_program, count);
    for (guint i = 0; i < count; i++) {
        inputs[i] = input_program(execution, i)->handle;
        program->may_flush |= input_program(execution, i)->may_flush;
    }
    Attempt attempt = {"clLinkProgram", CL_SUCCESS};
    program->handle = clLinkProgram(execution->session->context, 1, &execution->session->device,
                                    options, count, inputs, NULL, NULL, &attempt.error);
    return attempt;
}

static Attempt ask_driver(Execution *execution, Program *program, const char *options)
{
    if (execution->step->kind == STEP_COMPILE)
        return compile_program(execution, program, options);
    if (execution->step->kind == STEP_LINK)
        return link_program(execution, program, options);
    return (Attempt){
        "clBuildProgram",
        clBuildProgram(program->handle, 1, &execution->session->device, options, NULL, NULL)};
}

static Attempt make_with(Execution *execution, Program *program, OwnOptions own)
{
    g_autofree char *options =
        build_options(execution->plan, execution->step, own, execution->order->options,
                      execution->session->description);
    program->may_flush |= build_options_may_flush(options);
    int claim = first_build_begin(execution, program, options);
    Attempt attempt = ask_driver(execution, program, options);
    first_build_end(claim);
    if (attempt.function)
        fetch_log(execution, program);
    return attempt;
}

static Attempt make(Execution *execution, Program *program)
{
    const json_t *device = execution->session->description;
    if (program->sources->len == 0)
        return make_with(execution, program, OWN_NOTHING);
    if (!build_options_want_signatures(execution->plan, execution->step, device))
        return make_with(execution, program, OWN_INCLUDE_PATH);
    Attempt attempt = make_with(execution, program, OWN_SIGNATURES_TOO);
    /* The source may hold a kernel with no arguments that no step launches. */
    bool is_our_doing = attempt.error && device_is_nvidia(device) && program->log &&
                        strstr(program->log, "Parsing error near '}'");
    return is_our_doing ? make_with(execution, program, OWN_INCLUDE_PATH) : attempt;
}

static bool judge_refusal(Execution *execution, const Program *program)
{
    const char *pattern = execution->step->log;
    g_autofree char *log = text_printable(program->log ? program->log : "", -1);
    if (pattern && !g_regex_match_simple(pattern, log, G_REGEX_MULTILINE, 0))
        execution_fail(execution, "log",
                       "the build was refused, but its log does not match %s:\n%s", pattern,
                       readable_log(execution, program));
    execution->refused = true;
    return true;
}

/* A case that only builds has nothing else to show that the build gave a program. */
static bool confirm_success(Execution *execution, const Program *program, const char *function)
{
    cl_build_status status = CL_BUILD_NONE;
    cl_int error = clGetProgramBuildInfo(program->handle, execution->session->device,
                                         CL_PROGRAM_BUILD_STATUS, sizeof status, &status, NULL);
    if (!execution_call(execution, error, "clGetProgramBuildInfo"))
        return false;
    if (status != CL_BUILD_SUCCESS)
        execution_fail(execution, step_kind_name(execution->step->kind),
                       "%s reported success, but the build status is not CL_BUILD_SUCCESS\n%s",
                       function, readable_log(execution, program));
    return status == CL_BUILD_SUCCESS;
}

static bool judge(Execution *execution, const Program *program, Attempt attempt)
{
    const Step *step = execution->step;
    if (step->must_fail && attempt.error == step_wanted_error(step))
        return judge_refusal(execution, program);
    if (step->may_reject_options && attempt.error == CL_INVALID_BUILD_OPTIONS)
        return judge_refusal(execution, program);
    if (attempt.error == CL_SUCCESS)
        return confirm_success(execution, program, attempt.function);
    execution->tainted |=
        attempt.error == CL_OUT_OF_HOST_MEMORY || attempt.error == CL_OUT_OF_RESOURCES;
    g_autofree char *wanted =
        step->error ? g_strconcat(", not ", opencl_error_name(step->error), NULL) : g_strdup("");
    execution_fail(execution, step_kind_name(step->kind), "%s gave %s%s\n%s", attempt.function,
                   opencl_error_name(attempt.error), wanted, readable_log(execution, program));
    return false;
}

static bool create(Execution *execution, Program *program)
{
    const Step *step = execution->step;
    if (step->kind == STEP_RELOAD)
        return program_create_from_binary(execution, program, input_program(execution, 0));
    return step->kind == STEP_LINK ||
           program_create_from_sources(execution, program, (const Source **)step->sources->pdata,
                                       step->sources->len);
}

bool program_run_step(Execution *execution)
{
    const Step *step = execution->step;
    execution_enter_phase("build");
    bool takes_over = step_takes_over(step);
    Program *program = takes_over ? program_ref(input_program(execution, 0)) : program_new();
    g_hash_table_insert(execution->programs, (Step *)step, program);
    if (!takes_over && !create(execution, program))
        return execution->refused;
    if (step->kind == STEP_CREATE)
        return true;
    Attempt attempt = make(execution, program);
    if (!attempt.function)
        return execution->refused;
    return judge(execution, program, attempt);
}
