/* What a plan needs of a device, stated or implied, as data: `run` tests it against a device's
 * description, and `repro` writes the same tests as C. */
#pragma once

#include "plan/plan.h"

typedef enum {
    NEED_FLAG,       /* it is true, or not empty */
    NEED_LISTED,     /* it holds `word` */
    NEED_MATCH,      /* it matches the regular expression `word` */
    NEED_AT_LEAST,   /* `number` */
    NEED_BUFFER,     /* room for `number` bytes and their guard zones */
    NEED_ALIGNMENT,  /* a sub-buffer may begin at byte `number` */
    NEED_LOCAL_SIZE, /* of `number` in `dimension` */
    NEED_OPENCL,     /* `number` is the version */
    NEED_OPENCL_C,
    NEED_INT64,
} NeedKind;

typedef struct {
    NeedKind kind;
    const char *key;  /* of the device property that decides it */
    const char *what; /* for people, where the other fields do not say it */
    const char *word;
    guint64 number;
    guint dimension;
} Need;

/* Of Need. `options` are those added to every build. */
GArray *plan_needs(const Plan *plan, const char *options);
/* What follows "needs" in a sentence. */
char *need_describe(const Need *need);
