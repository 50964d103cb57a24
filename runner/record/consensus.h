/* Decides what is to become of one golden, given all of its samples. Writes nothing to the case. */
#pragma once

#include "record/recording.h"

typedef enum {
    VERDICT_NEEDLESS,  /* printf, with nothing printed */
    VERDICT_KEEP,      /* it exists, and every device meets it */
    VERDICT_WRITE,     /* it is missing */
    VERDICT_REPLACE,   /* it exists, and the devices agree on something else */
    VERDICT_UNVOUCHED, /* it is missing, and no device ran for it */
    VERDICT_REFUSE,
} VerdictKind;

typedef struct {
    VerdictKind kind;
    const char *detail;   /* why it is refused, or how a replacement differs */
    const Sample *sample; /* that gives `contents` */
    const GString *contents;
    const char *devices; /* that vouch for it */
    guint drivers;       /* of those devices */
} Verdict;

/* `scratch` is a directory for trying out contents. What the verdict holds lives in `arena`. */
Verdict consensus_reach(const Golden *golden, const char *case_directory, const char *scratch,
                        Arena *arena);
