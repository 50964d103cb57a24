/* What one device gave for one golden, in two runs with different poison. */
#pragma once

#include "compare/match.h"
#include "supervise/probe.h"

enum { SAMPLE_RUNS = 2 };
/* Far apart as integers and as floats of any width, and never a NaN. */
extern const guint8 sample_poison[SAMPLE_RUNS];

typedef struct {
    const Target *target;
    const char *variant; /* NULL when the case has none */
    const char *label;   /* the device, and the variant */

    const Memory *memory; /* NULL for printf */
    Rules rules;
    FlushingTypes flushing;
    const guint8 *bytes[SAMPLE_RUNS];

    GArray *printed[SAMPLE_RUNS]; /* a Printed for each launch */
} Sample;

/* Whether a component held the poison after both runs. */
bool sample_never_wrote(const Sample *sample, gsize element, gsize component);
/* NULL, or the elements with such a component, as in "3 of 16 elements: out[13-15]". */
char *sample_unwritten_elements(const Sample *sample);
bool sample_wrote_nothing(const Sample *sample);

/* Each returns NULL, or why not. */
char *sample_runs_differ(const Sample *sample);
/* Reads the golden as `run` would. With `strictly`, `any` matches only what was never written. */
char *sample_refused_by(const Sample *sample, const char *golden_path, bool strictly);

/* The printf output as a golden: the lines of several work-items are sorted. */
char *sample_printed_text(const Sample *sample);
