/* The state of one plan as it runs, shared by the files that carry out its steps. */
#pragma once

#include "compare/match.h"
#include "protocol/order.h"
#include "results/result.h"
#include "worker/driver.h"

typedef struct {
    const Order *order;
    Session *session;
    const char *directory; /* the worker's scratch directory */
    guint variant;
    const Plan *plan;
    Arena *arena;
    Result *result;

    guint step_index;
    const Step *step;
    bool refused; /* the current step met the error that it must */

    GHashTable *programs;    /* Step -> Program */
    GHashTable *allocations; /* Memory -> Allocation */
    GArray *printed;         /* a Printed for each launch so far */
    gsize printed_bytes;     /* of them all */
    bool tainted;            /* the driver's state is in doubt, so the worker must retire */
} Execution;

/* Tells the supervisor what to blame should the driver crash or hang. */
void execution_enter_phase(const char *phase);
/* Whether an OpenCL call succeeded. If not, the case fails, unless the step asked for that error.
 */
bool execution_call(Execution *execution, cl_int error, const char *function);
/* Fails the case. Where several steps could be meant, the check and the text say which. */
void execution_fail(Execution *execution, const char *check, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
/* The case, or the host, is at fault rather than the driver. Returns false. */
bool execution_error(Execution *execution, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool execution_refuse(Execution *execution, const Diagnostics *diagnostics); /* likewise */
/* `name`, or "step3.name" in a plan with several steps of the current kind. Lives in the arena. */
const char *execution_qualify(const Execution *execution, const char *name);
/* Moves what the driver wrote to standard error into the log; Oclgrind's reports fail the case. */
void execution_collect_stderr(Execution *execution);
