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
    /* Not 0 to record: this byte is the poison, and outputs are kept in place of their goldens. */
    guint8 recording;
    bool resume; /* the first variant goes on from a restart step */
} Order;

/* The files that a recording leaves: by step, argument and check; and by launch that ran. The
 * result's details hold the FlushingTypes of each, under the same name. */
#define RECORDED_MEMORY "memory-%u-%u-%u.bin"
#define RECORDED_PRINTF "printf-%u.txt"

json_t *order_to_json(const Order *order);
bool order_from_json(const json_t *message, Order *order);
/* For an order that came from order_from_json. */
void order_clear(Order *order);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Order, order_clear)
