#include "worker/verify.h"

#include "compare/buffer.h"
#include "compare/printed.h"
#include "worker/allocation.h"
#include "worker/evidence.h"
#include "worker/outputs.h"

#include <math.h>

static FlushingTypes flushing_types(const json_t *device, const Program *program)
{
    static const Named configurations[] = {
        {"half_fp", SCALAR_HALF}, {"single_fp", SCALAR_FLOAT}, {"double_fp", SCALAR_DOUBLE}};
    FlushingTypes types = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(configurations); i++)
        if (program->may_flush || !(device_lists(device, configurations[i].name, "denorm") ||
                                    device_left_unanswered(device, configurations[i].name)))
            types |= 1U << configurations[i].value;
    return types;
}

/* Keeps the check that came closest to its bound, or went furthest past it. */
static void note_ulp(Result *result, double worst, double bound)
{
    const json_t *before = json_object_get(result->details, "ulp");
    double before_worst = json_number_value(json_object_get(before, "worst"));
    double before_bound = json_number_value(json_object_get(before, "bound"));
    worst = MIN(worst, 1e300);
    if (!before || worst / bound > before_worst / before_bound)
        result_set_detail(result, "ulp", json_pack("{s:f, s:f}", "worst", worst, "bound", bound));
}

/* Returns whether the memory differs from its golden. */
static bool verify_expectation(Execution *execution, const Allocation *allocation,
                               const Expectation *expectation, FlushingTypes flushing)
{
    const Memory *memory = allocation->memory;
    const guint8 *got = allocation_contents(allocation);
    g_auto(Difference) difference = difference_begin();
    if (execution->step->must_differ)
        return !compare_buffer(memory, expectation, got, flushing, &difference);
    if (!compare_buffer(memory, expectation, got, flushing, &difference)) {
        g_autofree char *check = difference_check_name(&difference, memory->name);
        execution_fail(execution, check, "%s", difference.text->str);
        outputs_keep_memory(execution, memory, expectation, got);
        if (memory->image_kind)
            evidence_add_pictures(execution, memory, expectation, got, flushing);
    }
    if (expectation->rules.ulp > 0)
        note_ulp(execution->result, difference.worst_ulp, expectation->rules.ulp);
    return difference.count > 0;
}

bool verify_memory(Execution *execution, const Program *program)
{
    FlushingTypes flushing = flushing_types(execution->session->description, program);
    const GPtrArray *arguments = execution->step->arguments;
    bool differs = false;
    for (guint a = 0; a < arguments->len; a++) {
        const Argument *argument = arguments->pdata[a];
        if (!argument->memory)
            continue;
        Allocation *allocation = allocation_get(execution, argument->memory);
        if (!allocation_read(execution, allocation))
            return false;
        for (guint c = 0; c < argument->checks->len; c++) {
            const Expectation *expectation = argument->checks->pdata[c];
            if (expectation->golden_path)
                outputs_record(execution, a, c, allocation_contents(allocation), flushing);
            else
                differs |= verify_expectation(execution, allocation, expectation, flushing);
        }
    }
    if (execution->step->must_differ && !differs)
        execution_fail(execution, "launch",
                       "every output matches, but the test is expected to fail");
    return true;
}

void verify_printed(Execution *execution)
{
    const Printed *launches = (const void *)execution->printed->data;
    guint count = execution->printed->len;
    const char *golden = execution->plan->printed;
    g_auto(Difference) difference = difference_begin();
    bool matches = !golden || compare_printed(golden, launches, count, &difference);
    if (!matches) {
        g_autofree char *check = difference_check_name(&difference, "stdout");
        execution_fail(execution, check, "%s", difference.text->str);
        outputs_keep_printed(execution);
    }
    if (execution->order->recording)
        outputs_record_printed(execution);
}
