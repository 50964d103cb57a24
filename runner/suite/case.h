/* A case in any format: something with variants, each of which yields a plan. */
#pragma once

#include "plan/plan.h"

typedef enum {
    CASE_DIRECTORY,
    CASE_SOURCE_FILE, /* one file to build, as `clconform build` does */
    CASE_SIGNATURES,  /* likewise, to learn the signatures of its kernels */
    CASE_PIGLIT,
    CASE_KIND_COUNT,
} CaseKind;

typedef struct {
    CaseKind kind;
    char *path; /* absolute */
    char *root; /* the directory that holds the nearest enclosing cases/, or NULL */
} CaseLocation;

typedef enum {
    PLAN_OUTLINE, /* the steps and the files they need, without reading any values */
    PLAN_FULL,
    PLAN_RECORD, /* without the goldens that files hold, which need not exist */
} PlanDepth;

typedef struct Case Case;
struct Case {
    Arena *arena;
    const CaseLocation *location;
    const char *about;
    GPtrArray *tags;
    GPtrArray *variants; /* their names; one NULL for a case that has none */
    /* Every plan begins with the same build step, so the variants run together on one program. */
    bool shares_build;

    /* Set by the format's reader. */
    const void *content;
    Plan *(*plan)(const Case *, guint variant, PlanDepth, Arena *, Diagnostics *);
    /* Optional: what is wrong with the case as a whole, given the files its plans read. */
    void (*check_files)(const Case *, GHashTable *files, Diagnostics *);
};

/* NULL when it cannot be read at all. The case lives in `arena`; `location` must outlive it. */
Case *case_open(const CaseLocation *location, Arena *arena, Diagnostics *diagnostics);
/* NULL, with diagnostics, unless the plan is sound. */
Plan *case_plan(const Case *opened, guint variant, PlanDepth depth, Arena *arena,
                Diagnostics *diagnostics);
void case_location_clear(CaseLocation *location);
