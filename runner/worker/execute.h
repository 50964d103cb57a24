/* The one executor: runs each variant of an order, and sends its result. */
#pragma once

#include "protocol/order.h"
#include "worker/driver.h"

/* Returns whether this process may take another order. */
bool execute_order(const Order *order, Session *session, const char *directory);
