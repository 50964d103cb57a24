/* What one variant of a case asks for, as plain data. Every reader yields this, and the one
 * executor runs it. Everything in a plan lives in the arena it was made with; paths are absolute.
 */
#pragma once

#include "plan/opencl_names.h"
#include "values/generate.h"

#define DEFAULT_TIMEOUT_SECONDS 60

typedef struct {
    double ulp, abs, rel; /* for finite floats; 0 allows nothing */
    guint64 integer_slack;
    bool rounded_golden; /* so a ULP is the gap above it, also at a power of two */
    bool either_zero;
    bool unordered;
    bool flush;        /* the values come from arithmetic, which may flush subnormals */
    Scalar flush_type; /* of that arithmetic; SCALAR_NONE for each component's own */
} Rules;

typedef struct {
    const Values *values; /* NULL while a golden is being recorded */
    Rules rules;
    bool unchanged;          /* `values` is the initial data */
    const char *golden_path; /* of a golden being recorded: the file it is, or would be, in */
} Expectation;

/* A buffer or an image. It is created for its first launch and lives to the end of the process. */
typedef struct {
    const char *name;
    const Type *type;
    gsize count;
    const Values *initial;   /* NULL for poison */
    GPtrArray *expectations; /* all that it will be checked against, so poison can avoid them */
    cl_mem_flags access, host;
    cl_mem_object_type image_kind; /* 0 for a buffer */
    cl_image_format format;
    gsize size[3]; /* of an image, padded with 1 */
} Memory;

typedef enum {
    ARGUMENT_VALUE,
    ARGUMENT_MEMORY,
    ARGUMENT_LOCAL,
    ARGUMENT_NULL,
    ARGUMENT_LOCAL_OR_NULL, /* whichever the kernel takes */
    ARGUMENT_SAMPLER,
} ArgumentKind;

typedef struct {
    const char *name;
    ArgumentKind kind;
    const Type *type;
    Position where;
    const Values *value;
    const Memory *memory;
    gsize first, count; /* the elements of a sub-buffer, or `count` of local memory; else 0 */
    GPtrArray *checks;  /* each Expectation that all of `memory` must meet after this launch */
    struct {
        bool normalized;
        cl_addressing_mode addressing;
        cl_filter_mode filter;
    } sampler;
} Argument;

typedef struct {
    const char *name;        /* as the case names it */
    const char *path;        /* where the user has it */
    const char *text;        /* NULL when it is to be read as its step runs */
    const char *included_as; /* of an embedded header */
    bool is_binary;          /* as a driver gave it for CL_PROGRAM_BINARIES */
    bool copied;             /* a copy step makes it, at `name` in the scratch directory */
} Source;

typedef enum {
    STEP_COPY,
    STEP_CREATE,
    STEP_BUILD,
    STEP_COMPILE,
    STEP_LINK,
    STEP_RELOAD,
    STEP_LAUNCH,
    STEP_RESTART,
} StepKind;

typedef struct Step Step;
struct Step {
    StepKind kind;
    Position where;

    Source from;    /* of a copy */
    const char *to; /* relative to the scratch directory */

    GPtrArray *sources;  /* of Source; empty when the program comes from `programs` */
    GPtrArray *headers;  /* of Source */
    GPtrArray *programs; /* the earlier steps whose programs this one builds, links or launches */
    const char *options;
    /* Unless it is 0 or the options have one, -cl-std names the device's OpenCL C, up to this. */
    guint newest_standard;

    const char *kernel; /* NULL for the only one */
    guint dimensions;
    gsize global[3], local[3], offset[3]; /* local[0] is 0 when the driver chooses */
    bool has_offset;
    GPtrArray *arguments;
    bool untyped; /* the types of the arguments only spell their bytes, and need not be the kernel's
                   */
    bool must_differ; /* from at least one of its goldens */

    bool must_fail;
    bool may_reject_options; /* that too counts as the build's refusal */
    cl_int error;            /* the one it must fail with; 0 for a build's ordinary refusal */
    const char *log;         /* a regular expression that a refused build's log must match */
};

typedef struct {
    const char *name;
    guint64 minimum;
} Limit;

typedef struct {
    GPtrArray *extensions, *platform_extensions, *features, *single_fp; /* of strings */
    const char *device_pattern, *platform_pattern; /* regular expressions for names, or NULL */
    GPtrArray *limits;
    guint opencl_c, opencl; /* 120 for 1.2; 0 for any */
    bool images, full_profile;
} Requirements;

typedef struct {
    const char *directory;
    const char *fixtures; /* NULL when there are none */
    /* Builds run in `directory` itself, not in a scratch copy, and get no options of ours. */
    bool in_place;
    bool keeps_log;         /* also when everything passes */
    bool describes_kernels; /* the result holds the signatures of each program built */
    bool has_loop;          /* known only where the reader has seen the source */
    GPtrArray *environment; /* "NAME=value" */
    double timeout;
    Requirements requirements;
    GPtrArray *steps;
    const char *printed;      /* the printf golden; NULL when it is not loaded or not checked */
    const char *printed_path; /* the file it is, or would be, in */
    GPtrArray *generators;    /* to run once it is known that the device has room for their data */
    GPtrArray *files;         /* every file that the plan reads */
} Plan;

Plan *plan_new(Arena *arena, const char *directory);
Step *plan_add_step(Plan *plan, Arena *arena, StepKind kind, Position where);
Argument *step_add_argument(Step *step, Arena *arena, const char *name, Position where);
Memory *memory_new(Arena *arena, const char *name, const Type *type);

/* A guess at its seconds on a CPU driver with a cold cache, good only for ranking plans. */
double plan_cost(const Plan *plan);
guint plan_count_steps(const Plan *plan, StepKind kind);
/* Runs the generators. False after a diagnostic. */
bool plan_generate_data(const Plan *plan, Arena *arena, Diagnostics *diagnostics);
const char *step_kind_name(StepKind kind);
/* Whether it builds or compiles the program of an earlier step, and so makes none of its own. */
bool step_takes_over(const Step *step);
/* The error that counts as the refusal of a step that must fail. */
cl_int step_wanted_error(const Step *step);
bool source_is_il(const Source *source);
gsize step_work_items(const Step *launch);
gsize step_group_items(const Step *launch); /* 0 when the driver chooses */

static inline gsize memory_bytes(const Memory *memory)
{
    return memory->count * memory->type->size;
}

static inline bool rules_have_tolerance(const Rules *rules)
{
    return rules->ulp > 0 || rules->abs > 0 || rules->rel > 0;
}

static inline ValuesRole rules_golden_role(const Rules *rules)
{
    return rules_have_tolerance(rules) ? VALUES_GOLDEN_UNROUNDED : VALUES_GOLDEN;
}
