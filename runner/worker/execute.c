#include "worker/execute.h"

#include "base/limits.h"
#include "compare/printed.h"
#include "plan/fit.h"
#include "protocol/channel.h"
#include "worker/allocation.h"
#include "worker/handover.h"
#include "worker/kernel_list.h"
#include "worker/launch.h"
#include "worker/verify.h"
#include "worker/workspace.h"

#include <fenv.h>
#include <sys/resource.h>

/* What the variants of one order have in common. */
typedef struct {
    const Case *opened; /* NULL when it cannot be read */
    Diagnostics diagnostics;
    Program *program;     /* of a case that shares its build, once it is built */
    Result *failed_build; /* or, once that has failed, the result that says so */
} Common;

typedef enum { CASE_FINISHED, CASE_STOPPED, CASE_RESTARTING } Ending;

static bool run_shared_build(Execution *execution, Common *common)
{
    if (common->failed_build) {
        result_free(execution->result);
        execution->result = result_copy(common->failed_build);
        return false;
    }
    if (common->program) {
        g_hash_table_insert(execution->programs, (Step *)execution->step,
                            program_ref(common->program));
        return true;
    }
    if (!program_run_step(execution)) {
        common->failed_build = result_copy(execution->result);
        return false;
    }
    if (!execution->step->must_fail)
        common->program = program_ref(g_hash_table_lookup(execution->programs, execution->step));
    return true;
}

static bool run_step(Execution *execution, Common *common)
{
    const Step *step = execution->step;
    g_autoptr(GError) error = NULL;
    if (step->kind == STEP_COPY)
        return workspace_copy(step, &error) || execution_error(execution, "%s", error->message);
    execution->refused = false;
    bool going = step->kind == STEP_LAUNCH ? launch_run_step(execution)
                 : common->opened->shares_build && execution->step_index == 0
                     ? run_shared_build(execution, common)
                     : program_run_step(execution);
    if (going && execution->plan->describes_kernels)
        kernel_list_report(execution);
    execution_collect_stderr(execution);
    if (going && step->must_fail && !execution->refused)
        execution_fail(execution, step_kind_name(step->kind), "the %s succeeded, but it must %s%s",
                       step_kind_name(step->kind), step->error ? "give " : "be refused",
                       step->error ? opencl_error_name(step->error) : "");
    return going;
}

static Ending run_steps(Execution *execution, Common *common)
{
    const GPtrArray *steps = execution->plan->steps;
    for (; execution->step_index < steps->len; execution->step_index++) {
        execution->step = steps->pdata[execution->step_index];
        if (execution->step->kind == STEP_RESTART)
            return handover_save(execution) ? CASE_RESTARTING : CASE_STOPPED;
        if (!run_step(execution, common))
            return CASE_STOPPED;
    }
    execution->step = NULL;
    verify_printed(execution);
    return CASE_FINISHED;
}

static bool skip_for(Execution *execution, char *reason)
{
    if (arena_take(execution->arena, reason))
        result_report(execution->result, STATUS_SKIP, NULL, "%s", reason);
    return reason != NULL;
}

static bool open_session(Execution *execution)
{
    const char *call = NULL;
    if (execution->session->queue)
        return true;
    execution_enter_phase("load");
    cl_int error = session_open(execution->session, &call);
    return execution_call(execution, error, call);
}

/* Returns whether the plan is to run. */
static bool prepare(Execution *execution, Common *common, bool resuming)
{
    const Order *order = execution->order;
    g_auto(Diagnostics) diagnostics = {0};
    const Plan *plan = execution->plan =
        common->opened
            ? case_plan(common->opened, execution->variant,
                        order->recording ? PLAN_RECORD : PLAN_FULL, execution->arena, &diagnostics)
            : NULL;
    if (!plan || common->diagnostics.count)
        return execution_refuse(execution, diagnostics.count ? &diagnostics : &common->diagnostics);
    if (skip_for(execution, plan_misfit(plan, order->options, execution->session->description)))
        return false;
    if (!plan_generate_data(plan, execution->arena, &diagnostics))
        return execution_refuse(execution, &diagnostics);
    g_autoptr(GError) error = NULL;
    if (!workspace_enter(execution->directory, plan, resuming, &error))
        return execution_error(execution, "%s", error->message);
    return (!resuming || handover_load(execution)) && open_session(execution) &&
           !skip_for(execution, allocation_unsupported_format(execution->session, plan));
}

static void keep_build_logs(Execution *execution)
{
    const GPtrArray *steps = execution->plan->steps;
    for (guint i = 0; i < steps->len; i++) {
        const Program *program = g_hash_table_lookup(execution->programs, steps->pdata[i]);
        /* A build that stopped the case has its log in the message. */
        if (program && steps->pdata[i] != execution->step)
            program_keep_log(execution, program);
    }
}

static void release_objects(Execution *execution, Common *common, bool is_last)
{
    if (g_hash_table_size(execution->programs) > 0 || common->program)
        execution_enter_phase("release");
    g_hash_table_unref(execution->allocations);
    g_hash_table_unref(execution->programs);
    if (is_last)
        g_clear_pointer(&common->program, program_unref);
}

/* A driver that leaks must not grow without bound. */
static bool has_grown_too_much(void)
{
    static long first_peak;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    if (!first_peak)
        first_peak = usage.ru_maxrss;
    return (guint64)(usage.ru_maxrss - first_peak) * KIB > LIMIT_WORKER_GROWTH;
}

static bool execute_variant(Execution *execution, Common *common, bool resuming, bool is_last)
{
    fesetenv(FE_DFL_ENV);
    Ending ending =
        prepare(execution, common, resuming) ? run_steps(execution, common) : CASE_STOPPED;
    Result *result = execution->result;
    if (ending == CASE_STOPPED && result->status == STATUS_PASS) {
        execution_fail(execution, "null", "the driver reported success, but returned no object");
        execution->tainted = true;
    }
    if (execution->plan && (result->status > STATUS_SKIP || execution->plan->keeps_log))
        keep_build_logs(execution);
    else
        g_clear_pointer(&result->log, g_free);
    release_objects(execution, common, is_last);
    if (ending == CASE_RESTARTING) {
        session_close(execution->session);
        channel_send(WORKER_CHANNEL_FD, json_pack("{s:b}", "restart", true));
        return false;
    }
    bool retire = execution->tainted || has_grown_too_much();
    return channel_send(WORKER_CHANNEL_FD, json_pack("{s:o, s:b}", "result", result_to_json(result),
                                                     "retire", retire)) &&
           !retire;
}

bool execute_order(const Order *order, Session *session, const char *directory)
{
    g_autoptr(Arena) case_arena = arena_new();
    Common common = {0};
    common.opened = case_open(&order->location, case_arena, &common.diagnostics);
    bool going = true;
    for (guint i = 0; going && i < order->variants->len; i++) {
        g_autoptr(Arena) arena = arena_new();
        g_autoptr(GArray) printed = g_array_new(FALSE, FALSE, sizeof(Printed));
        Execution execution = {
            .order = order,
            .session = session,
            .directory = directory,
            .variant = g_array_index(order->variants, guint, i),
            .arena = arena,
            .result = result_new(),
            .programs = g_hash_table_new_full(NULL, NULL, NULL, program_unref),
            .allocations = g_hash_table_new_full(NULL, NULL, NULL, allocation_free),
            .printed = printed,
        };
        going = execute_variant(&execution, &common, order->resume && i == 0,
                                i + 1 == order->variants->len);
        result_free(execution.result);
    }
    diagnostics_clear(&common.diagnostics);
    g_clear_pointer(&common.failed_build, result_free);
    return going;
}
