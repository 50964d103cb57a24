/* The process that loads one driver and runs cases on it until its supervisor hangs up. */
#pragma once

/* `arguments` are the supervisor's pid, the driver's library, the worker's own scratch directory,
 * and the root of the driver caches. */
int worker_main(char **arguments);
