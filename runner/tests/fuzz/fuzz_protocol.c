/* The bytes on a channel, taken both as a supervisor's orders and as a worker's results. */
#include "protocol/channel.h"
#include "protocol/order.h"
#include "results/result.h"
#include "support.h"

enum { CHUNK = 61 };

static void read_order(const json_t *message)
{
    g_auto(Order) order = {0};
    g_auto(Order) again = {0};
    if (!order_from_json(message, &order))
        return;
    g_autoptr(json_t) sent = order_to_json(&order);
    g_assert_true(order_from_json(sent, &again));
    g_assert_cmpstr(order.location.path, ==, again.location.path);
}

static void read_result(const json_t *message)
{
    g_autoptr(Result) result = result_from_json(json_object_get(message, "result"));
    if (!result)
        return;
    g_autoptr(Result) copy = result_copy(result);
    g_assert_true(results_agree(result, copy));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_auto(Inbox) inbox = inbox_begin();
    InboxState state = INBOX_EMPTY;
    for (gsize at = 0; at < size && state == INBOX_EMPTY; at += CHUNK) {
        g_string_append_len(inbox.bytes, (const char *)data + at, MIN(CHUNK, size - at));
        for (json_t *message; (state = inbox_take(&inbox, &message)) == INBOX_MESSAGE;) {
            read_order(message);
            read_result(message);
            json_decref(message);
        }
    }
    return 0;
}
