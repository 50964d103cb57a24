/* Loads every driver, each in a worker that then stays for cases, and names the devices. */
#pragma once

#include "supervise/pool.h"

typedef struct {
    Driver *driver;
    guint index;         /* among its driver's devices */
    json_t *description; /* with "id", "index", "driver", "library" and "fingerprint" added */
} Target;

/* Does not wait, so drivers load while the caller reads cases. */
void probe_start(Pool *pool);
/* Returns every Target. A driver that gave none has a problem or just no device. */
GPtrArray *probe_finish(Pool *pool);

static inline const char *target_id(const Target *target)
{
    return json_get_text(target->description, "id");
}
