/* Writes what kernels produced into the order's `outputs` directory, if it has one. A file that
 * cannot be written makes the result an error. */
#pragma once

#include "worker/execution.h"

/* NAME.txt, which reads back as a golden; NAME.bin when it is large. */
void outputs_keep_memory(Execution *execution, const Memory *memory, const Expectation *expectation,
                         const guint8 *got);
/* stdout.txt */
void outputs_keep_printed(Execution *execution);
/* For `record`, under the names in protocol/order.h. */
void outputs_record(Execution *execution, guint argument, guint check, const guint8 *got,
                    FlushingTypes flushing);
void outputs_record_printed(Execution *execution);
