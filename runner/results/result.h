/* What happened to one variant of one case on one device. */
#pragma once

#include "base/json.h"
#include "base/text.h"

/* In order of how much they say against the run; a result only ever moves up. */
typedef enum {
    STATUS_PASS,
    STATUS_SKIP,
    STATUS_FAIL,
    STATUS_CRASH,
    STATUS_TIMEOUT,
    STATUS_ERROR,
    STATUS_COUNT,
} Status;

extern const Named status_names[];

/* Any string may be NULL. */
typedef struct {
    char *name, *variant, *device;
    Status status;
    double seconds;
    char *message;
    GPtrArray *checks; /* the names of those that failed; for a crash or timeout, its phase */
    char *log;         /* build logs, and what the driver wrote to standard error */

    bool known;      /* the driver's known failures predicted it */
    bool unexpected; /* it fails the gate */
    bool flaky;      /* its attempts differ */
    char *note;      /* a known failure's reason, or why the result is unexpected */

    char *path;    /* the case's directory or file */
    char *rerun;   /* a command */
    char *outputs; /* the directory, in the stored run, that holds what the kernels produced */
    /* NULL, or an object with any of: "phase"; "ulp" {"worst", "bound"}; "attempts", a list of
     * {"status", "checks", "message"}; "ran_before", a list of cases; "varies", true when a known
     * failure that varies allows it. */
    json_t *details;
} Result;

Result *result_new(void);
Result *result_copy(const Result *result);
void result_free(Result *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Result, result_free)

/* Raises the status, adds a paragraph to the message and, unless it is NULL, names a failed check.
 */
void result_report(Result *result, Status status, const char *check, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
/* Keeps at most LIMIT_LOG_BYTES in all. */
void result_add_log(Result *result, const char *text);
void result_set_detail(Result *result, const char *key, json_t *value); /* takes the value */
/* "case" or "case[variant]". */
char *result_title(const Result *result);
/* Names a result among all of a run, the same before and after it is stored. */
char *result_key(const char *name, const char *variant, const char *device);
/* Of Result: the different outcomes of a flake, or else just the one. Only status, checks and
 * message are set. */
GPtrArray *result_outcomes(const Result *result);
/* "fail (out[2], stdout)", or several of these with "or" for a flake. */
char *result_describe(const Result *result);
bool results_agree(const Result *a, const Result *b); /* in status and checks */

json_t *result_to_json(const Result *result);
Result *result_from_json(const json_t *object); /* NULL when it is no result */

static inline const char *status_name(Status status)
{
    return status_names[status].name;
}

/* The driver did something wrong. */
static inline bool status_is_fault(Status status)
{
    return status == STATUS_FAIL || status == STATUS_CRASH || status == STATUS_TIMEOUT;
}
