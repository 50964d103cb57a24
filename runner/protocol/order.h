/* What the supervisor asks of a worker. It names a case rather than carrying its data, so the
 * reading and comparing of large goldens is spread over the workers. */
#pragma once

#include "base/json.h"
#include "suite/case.h"

typedef struct {
    CaseLocation location;
    guint device;     /* among the worker's own */
    GArray *variants; /* of guint */
    char *options;    /* added to every build */
    char *outputs;    /* NULL, or where to keep a failure's outputs, in a directory per variant */
    /* Not 0 to record: nothing is compared, this byte is the poison, and every output is kept. */
    guint8 recording;
    bool resume; /* the first variant goes on from a restart step */
} Order;

json_t *order_to_json(const Order *order);
bool order_from_json(const json_t *message, Order *order);
/* For an order that came from order_from_json. */
void order_clear(Order *order);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Order, order_clear)
