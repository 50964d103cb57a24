/* The steps that make programs: create, build, compile, link and reload. */
#pragma once

#include "worker/execution.h"

/* Reference-counted, since a later step or a later variant may take it over. */
typedef struct {
    cl_program handle;
    Arena *arena;
    GPtrArray *sources; /* of Source, with their text; empty unless it was made from source */
    char *log;          /* as the driver gave it */
    bool may_flush;     /* its options let subnormals be flushed */
} Program;

Program *program_ref(Program *program);
void program_unref(void *program);

/* Runs the current step. Returns whether the case can go on. */
bool program_run_step(Execution *execution);
/* Adds a program's build log to the result. */
void program_keep_log(Execution *execution, const Program *program);
